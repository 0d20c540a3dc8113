"""The menus that fills share, and what the user has typed over a fill."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import TypeVar

from cornerman.kit import Pick, Sheet, Skill
from cornerman.kit.typed import as_name
from cornerman.kit.wording import spelt

from ..lines import Line
from ..warnings import no_fighting_skill

T = TypeVar("T")
Named = TypeVar("Named", bound=StrEnum)
Inputs = dict[str, object]


def pick_from(pick: Pick, label: str, things: Sequence[T], entry: Callable[[T], Skill]) -> T | None:
    """`entry` is a thing's name and number in the menu."""
    entries = [entry(thing) for thing in things]
    chosen = pick(label, entries)
    return things[entries.index(chosen)] if chosen else None


def pick_line(pick: Pick, label: str, lines: Sequence[Line]) -> Line | None:
    return pick_from(pick, label, lines, lambda line: line.entry)


def warn_if_unskilled(pick: Pick, sheet: Sheet) -> None:
    if warning := no_fighting_skill(sheet):
        pick.warn(warning)


def given(pick: Pick, name: str, kind: type[Named]) -> Named | None:
    return next((each for each in kind if each == as_name(pick.form.get(name, ""))), None)


def in_force(pick: Pick, name: str, supplied: object) -> str:
    """An input as the calculator will get it."""
    return as_name(pick.typed.get(name, spelt(supplied)))


def is_overridden(pick: Pick, supplied: Mapping[str, object]) -> bool:
    """Whether the user has changed any of these, so that what the sheet derives from them no longer holds."""
    return any(pick.typed.get(name, spelt(value)).strip() != spelt(value) for name, value in supplied.items())
