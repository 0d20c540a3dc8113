"""One game's numbers, relations and rulings, as a calculator reads them.

A read is spelt `rules.riposte.lowest_parry`. mypy reports a name that the YAML lacks.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Generic, Literal, TypedDict, TypeVar, cast

from .dice import Dice

T = TypeVar("T")
Verdict = Literal["allowed", "no_benefit", "barred"]
Figure = int | str | dict[str, int] | dict[str, str]
"""A number, dice, or a table of either."""
LARGEST_FIGURE = 1000
Sentence = str | list[tuple[dict[str, bool], str]]
"""Plain text or, if switches change it, the text for each setting of them."""


class RelationData(TypedDict):
    verdict: Verdict
    note: Sentence


class CitedData(TypedDict):
    """A ruling that has an id. Its other reading is under its switch."""

    question: str
    text: Sentence
    switch: str | None


class RuleData(TypedDict):
    title: str
    numbers: dict[str, Figure]
    catalog: dict[str, list[dict[str, str]]]
    """For each thing by name, its lines, each with a text for every column."""
    play: dict[str, Any]
    """The rule's `play` key, which says how a fight plays it."""
    house_changes: dict[str, str]
    """For each number that a house rule changes, a sentence that says so."""
    off: bool
    relations: dict[str, RelationData]
    rulings: dict[str, CitedData]
    outcomes: dict[str, Sentence]


class RulingData(TypedDict):
    rule: str
    question: str
    other: str
    house_choice: bool


class GameData(TypedDict):
    rules: dict[str, RuleData]
    rulings: dict[str, RulingData]


class ByName(Generic[T]):
    def __init__(self, find: Callable[[str], T]) -> None:
        self._find = find

    def __getattr__(self, name: str) -> T:
        try:
            found = self._find(name)
        except KeyError:
            raise AttributeError(f"nothing named {name}") from None
        setattr(self, name, found)
        return found


class _NumberWithNames(int, ByName[T]):
    """A number that also has names under it, for a rule with a number called `ruling` or `outcome`."""

    def __new__(cls, figure: int, find: Callable[[str], T]) -> "_NumberWithNames[T]":
        return super().__new__(cls, figure)

    def __init__(self, figure: int, find: Callable[[str], T]) -> None:
        self._find = find


@dataclass(frozen=True)
class Relation:
    verdict: Verdict
    note: str


@dataclass(frozen=True)
class Ruling:
    """The site's answer to a question that the source leaves open."""

    rule: "Rule"
    question: str
    text: str
    """The reading in force."""
    switched: bool


class Rule:
    """Whole numbers are attributes. Other figures are under `dice`, `table` and `dice_table`."""

    def __init__(self, rules: "Rules", slug: str) -> None:
        data = rules._data["rules"][slug]
        self.slug = slug
        self.id = f"{rules._game}/{slug}"
        self.title = data["title"]
        self.off = data["off"]
        self.dice = ByName(lambda name: _dice(self._figure(name)))
        self.table: ByName[Mapping[str, int]] = ByName(self._figure)
        self.dice_table: ByName[Mapping[str, Dice]] = ByName(
            lambda name: {key: _dice(text) for key, text in self._figure(name).items()}
        )
        self._data = data
        self._rules = rules

    def __getattr__(self, name: str) -> int:
        figure = int(self._figure(name))
        setattr(self, name, figure)
        return figure

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def ruling(self) -> ByName[Ruling]:
        """The rule's rulings, by `id`."""
        return self._by_name("ruling", self._ruling)

    @cached_property
    def outcome(self) -> ByName[str]:
        """The plain text of each key under `outcomes`."""
        return self._by_name("outcome", lambda key: self._rules._text(self._data["outcomes"][key]))

    @property
    def catalog(self) -> Mapping[str, Sequence[Mapping[str, str]]]:
        return self._data["catalog"]

    def relation(self, other: "Rule") -> Relation:
        """Whether two options go together. Nothing forbids a pair that the rules do not mention."""
        found = self._data["relations"].get(other.slug)
        return (
            Relation(found["verdict"], self._rules._text(found["note"])) if found else Relation("allowed", "")
        )

    def _by_name(self, name: str, find: Callable[[str], T]) -> ByName[T]:
        if isinstance(self._data["numbers"].get(name), int):
            return _NumberWithNames(self._figure(name), find)
        return ByName(find)

    def _ruling(self, name: str) -> Ruling:
        cited = self._data["rulings"][name]
        if (switch := cited["switch"]) and self._rules._reading(switch):
            return Ruling(self, cited["question"], self._rules._data["rulings"][switch]["other"], True)
        return Ruling(self, cited["question"], self._rules._text(cited["text"]), False)

    def _figure(self, name: str) -> Any:
        if name.startswith("_") or name not in self._data["numbers"]:
            raise AttributeError(f"no number named {name}")
        if name in self._data["house_changes"]:
            self._rules.house_changes_read[self._data["house_changes"][name]] = self
        return self._data["numbers"][name]


class Rules:
    """Each rule is an attribute, and `readings` says which switchable rulings take their other reading."""

    def __init__(self, game: str, data: GameData, readings: Mapping[str, bool] | None = None) -> None:
        """A switch that `readings` leaves out keeps its setting from the house rules."""
        self.readings = ByName(self._reading)
        self.house_changes_read: dict[str, Rule] = {}
        self.switches_read: set[str] = set()
        self._chosen = readings or {}
        self._game = game
        self._data = data

    def __getattr__(self, name: str) -> Rule:
        slug = name.replace("_", "-")
        if name.startswith("_") or slug not in self._data["rules"]:
            raise AttributeError(f"no rule named {name}")
        rule = Rule(self, slug)
        setattr(self, name, rule)
        return rule

    def __getitem__(self, slug: str) -> Rule:
        return cast(Rule, getattr(self, slug.replace("-", "_")))

    def _reading(self, switch: str) -> bool:
        self.switches_read.add(switch)
        return self._chosen.get(switch, self._data["rulings"][switch]["house_choice"])

    def _text(self, sentence: Sentence) -> str:
        if isinstance(sentence, str):
            return sentence
        return next(text for when, text in sentence if when == {name: self._reading(name) for name in when})


def plays_of(rules: Rules) -> Iterator[tuple[Rule, Mapping[str, Any]]]:
    """Each rule that has a `play` key, with that key's value."""
    return ((rules[slug], data["play"]) for slug, data in rules._data["rules"].items() if data["play"])


def figures_of(rule: Rule, wanted: Callable[[str], bool]) -> dict[str, Figure]:
    """Looks up a rule's numbers by name, for code that reads those names from the rule itself."""
    return {name: rule._figure(name) for name in rule._data["numbers"] if wanted(name)}


@cache
def _dice(text: str) -> Dice:
    dice = Dice.parse(text)
    if dice is None:
        raise TypeError(f"{text} is not dice")
    return dice
