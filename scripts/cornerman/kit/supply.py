"""What a character supplies to a calculator, given the user's picks from their sheet."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .calculator import Fill
from .rules import Rules
from .sheet import Sheet, Skill
from .wording import spelt

_WORTH_OF_LEVEL = 0.45
"""The same level says a little less than half of the same words do."""


@dataclass(frozen=True)
class Menu:
    label: str
    options: Mapping[str, str]
    """Each skill's name, with its text. A pick is kept by name, so that it follows a change of level."""
    chosen: str
    adapts: bool
    """Its first option is the best for the form as it stands, so it is not held until the user picks."""
    described: str
    """The chosen skill, for another calculator's menu to find its nearest."""


@dataclass(frozen=True)
class Supplied:
    inputs: Mapping[str, str]
    menus: Sequence[Menu]
    warnings: Sequence[str]
    reads: Sequence[str] | None
    """The inputs that it depends on, or None for all. The page asks again only when one of them changes."""


@dataclass
class _Picker:
    picks: Mapping[str, str]
    like: Mapping[str, str]
    typed: Mapping[str, str]
    form: Mapping[str, str]
    unused: Collection[str]
    has_read: Callable[[], bool]
    menus: list[Menu] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __call__(self, label: str, skills: Sequence[Skill]) -> Skill | None:
        if not skills or label in self.unused:
            return None
        offered: dict[str, Skill] = {}
        for skill in skills:
            offered.setdefault(skill.name, skill)
        options = {name: f"{name} {skill.level or ''}".strip() for name, skill in offered.items()}
        chosen = self.picks[label] if label in self.picks else self._unpicked(label, skills).name
        if chosen not in offered:
            options[chosen] = f"{chosen} (not available)"
        described = _described(offered[chosen]) if chosen in offered else chosen
        self.menus.append(Menu(label, options, chosen, self.has_read(), described))
        return offered.get(chosen)

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def _unpicked(self, label: str, skills: Sequence[Skill]) -> Skill:
        text = self.like.get(label) or (not self.menus and self.like.get(""))
        if not text:
            return skills[0]
        nearest = max(skills, key=lambda skill: _likeness(skill, text))
        # A defense's level differs from one attack to the next, and that is no news.
        if not (self.has_read() or text.endswith(f" {nearest.level}") or _likeness(nearest, text) == 1):
            self.warn(f"{text} is not offered here.")
        return nearest


def _described(skill: Skill) -> str:
    base = f" ({skill.base})" if skill.base and skill.base not in skill.name else ""
    return f"{skill.name}{base} {skill.level}"


def _likeness(skill: Skill, text: str) -> float:
    """One menu's "Punch (Karate) 16" is another's "Karate 16"."""
    ours, theirs = (
        {word[:4] for word in re.findall(r"[^\W\d]+", each.lower())} for each in (_described(skill), text)
    )
    words = len(ours & theirs) / max(len(ours | theirs), 1)
    return words + _WORTH_OF_LEVEL * text.endswith(f" {skill.level}")


class _Watched(Mapping[str, str]):
    """Inputs that note which of them a fill has looked at."""

    def __init__(self, inputs: Mapping[str, str]) -> None:
        self._inputs = inputs
        self.read: set[str] = set()
        self.was_listed = False

    def __getitem__(self, name: str) -> str:
        self.read.add(name)
        return self._inputs[name]

    def __iter__(self) -> Iterator[str]:
        self.was_listed = True
        return iter(self._inputs)

    def __len__(self) -> int:
        return len(list(iter(self)))


def supplied_by(
    fill: Fill,
    rules: Rules,
    sheet: Sheet,
    picks: Mapping[str, str],
    typed: Mapping[str, str],
    unused: Collection[str] = (),
    form: Mapping[str, str] | None = None,
    like: Mapping[str, str] | None = None,
) -> Supplied:
    """`picks` names a skill for each menu's label. `unused` labels the rows of a list that are not in use.

    `like` describes picks made in another calculator. There, the label "" means the first menu.
    """
    own, whole = _Watched(typed), _Watched({**(form or {}), **typed})
    picker = _Picker(picks, like or {}, own, whole, unused, lambda: bool(own.read or whole.read))
    inputs = {name: spelt(value) for name, value in fill(rules, sheet, picker).items()}
    reads = None if own.was_listed or whole.was_listed else sorted(own.read | whole.read)
    return Supplied(inputs, picker.menus, picker.warnings, reads)
