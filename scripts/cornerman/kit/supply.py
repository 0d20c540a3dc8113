"""What a character supplies to a calculator, given the user's picks from their sheet."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .calculator import Fill
from .rules import Rules
from .sheet import Sheet, Skill
from .wording import spelt


@dataclass(frozen=True)
class Menu:
    label: str
    options: Mapping[str, str]
    """Each skill's name, with its text. A pick is kept by name, so that it follows a change of level."""
    chosen: str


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
    typed: Mapping[str, str]
    form: Mapping[str, str]
    unused: Collection[str]
    menus: list[Menu] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __call__(self, label: str, skills: Sequence[Skill]) -> Skill | None:
        if not skills or label in self.unused:
            return None
        offered: dict[str, Skill] = {}
        for skill in skills:
            offered.setdefault(skill.name, skill)
        options = {name: f"{name} {skill.level or ''}".strip() for name, skill in offered.items()}
        chosen = self.picks.get(label, skills[0].name)
        if chosen not in offered:
            options[chosen] = f"{chosen} (not available)"
        self.menus.append(Menu(label, options, chosen))
        return offered.get(chosen)

    def warn(self, text: str) -> None:
        self.warnings.append(text)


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
) -> Supplied:
    """`picks` names a skill for each menu's label. `unused` labels the rows of a list that are not in use."""
    own, whole = _Watched(typed), _Watched({**(form or {}), **typed})
    picker = _Picker(picks, own, whole, unused)
    inputs = {name: spelt(value) for name, value in fill(rules, sheet, picker).items()}
    reads = None if own.was_listed or whole.was_listed else sorted(own.read | whole.read)
    return Supplied(inputs, picker.menus, picker.warnings, reads)
