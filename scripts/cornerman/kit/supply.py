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
        self._read: set[str] = set()
        self._was_listed = False

    def __getitem__(self, name: str) -> str:
        self._read.add(name)
        return self._inputs[name]

    def __iter__(self) -> Iterator[str]:
        self._was_listed = True
        return iter(self._inputs)

    def __len__(self) -> int:
        return len(list(iter(self)))

    def looks_like(self, others: Mapping[str, str]) -> bool:
        if self._was_listed and list(others) != list(self._inputs):
            return False
        return all(others.get(name) == self._inputs.get(name) for name in self._read)


@dataclass
class Supplier:
    """A long sheet takes a while, so it is read again only when an input that the fill looked at changes."""

    fill: Fill
    rules: Rules
    sheet: Sheet
    picks: Mapping[str, str]
    unused: Collection[str]
    _last: tuple[_Watched, _Watched, Supplied] | None = None

    def __call__(self, typed: Mapping[str, str], form: Mapping[str, str]) -> Supplied:
        form = {**form, **typed}
        if not (self._last and self._last[0].looks_like(typed) and self._last[1].looks_like(form)):
            watched = _Watched(typed), _Watched(form)
            picker = _Picker(self.picks, *watched, self.unused)
            inputs = {name: spelt(value) for name, value in self.fill(self.rules, self.sheet, picker).items()}
            self._last = (*watched, Supplied(inputs, picker.menus, picker.warnings))
        return self._last[2]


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
    return Supplier(fill, rules, sheet, picks, unused)(typed, form or {})
