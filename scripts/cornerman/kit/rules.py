"""One game's numbers, relations and rulings, as a calculator reads them.

Always spell a read out in full, as `rules.riposte.lowest_parry`: `cornerman check` finds these in the
source, and reports a name that the YAML lacks and a number that nothing reads.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Literal, TypedDict, TypeVar

from .dice import Dice

T = TypeVar("T")
Verdict = Literal["allowed", "no_benefit", "barred"]
Figure = int | str | dict[str, int] | dict[str, str]
"""A number, dice, or a table of either."""


class RelationData(TypedDict):
    verdict: Verdict
    note: str


class RuleData(TypedDict):
    title: str
    numbers: dict[str, Figure]
    house_changes: dict[str, str]
    """For each number that a house rule changes, a sentence that says so."""
    off: bool
    relations: dict[str, RelationData]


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
        return self._find(name)


@dataclass(frozen=True)
class Relation:
    verdict: Verdict
    note: str


class Rule:
    """Whole numbers are attributes. Other figures are under `dice`, `table` and `dice_table`."""

    def __init__(self, game: str, slug: str, data: RuleData, on_house_change: Callable[[str], None]) -> None:
        self.slug = slug
        self.id = f"{game}/{slug}"
        self.title = data["title"]
        self.off = data["off"]
        self.dice = ByName(lambda name: _dice(self._figure(name)))
        self.table: ByName[Mapping[str, int]] = ByName(self._figure)
        self.dice_table = ByName(lambda name: {key: _dice(text) for key, text in self._figure(name).items()})
        self._data = data
        self._on_house_change = on_house_change

    def __getattr__(self, name: str) -> int:
        figure = int(self._figure(name))
        setattr(self, name, figure)
        return figure

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def relation(self, other: "Rule") -> Relation:
        """Whether two options go together. Nothing forbids a pair that the rules do not mention."""
        found = self._data["relations"].get(other.slug)
        return Relation(**found) if found else Relation("allowed", "")

    def _figure(self, name: str) -> Any:
        if name.startswith("_") or name not in self._data["numbers"]:
            raise AttributeError(f"no number named {name}")
        if name in self._data["house_changes"]:
            self._on_house_change(self._data["house_changes"][name])
        return self._data["numbers"][name]


class Rules:
    """Each rule is an attribute, and `readings` says which switchable rulings take their other reading."""

    def __init__(self, game: str, data: GameData, readings: Mapping[str, bool]) -> None:
        self.readings = ByName(readings.__getitem__)
        self.house_changes_read: dict[str, Rule] = {}
        self._game = game
        self._data = data

    def __getattr__(self, name: str) -> Rule:
        slug = name.replace("_", "-")
        if name.startswith("_") or slug not in self._data["rules"]:
            raise AttributeError(f"no rule named {name}")

        def remember(change: str) -> None:
            self.house_changes_read[change] = rule

        rule = Rule(self._game, slug, self._data["rules"][slug], remember)
        setattr(self, name, rule)
        return rule

    def __getitem__(self, slug: str) -> Rule:
        return self.__getattr__(slug)


@cache
def _dice(text: str) -> Dice:
    dice = Dice.parse(text)
    if dice is None:
        raise TypeError(f"{text} is not dice")
    return dice
