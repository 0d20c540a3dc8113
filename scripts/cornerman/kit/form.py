"""A calculator's inputs: the values that were typed, and those that come from the chosen characters."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from . import typed
from .inputs import Input, flatten, parse_all
from .lists import Rows
from .refusal import Fault, Refusal
from .seats import Menu, Seat, cells_of, given_by
from .sheet import Sheet
from .wording import quoted

T = TypeVar("T")
Loader = Callable[[object, str], Sheet]
Entry = tuple[str, int | None]
"""A name in a menu, and the level to show beside it."""
_MOST_WORDS_UNSAID = 2
"""The most words that a match may add, so that "Punch" does not match "TA (Boxing Punch/Face)"."""


@dataclass(frozen=True)
class Offered:
    options: Mapping[str, str]
    """Each option's name and label. A choice is stored by name, so it survives a change of level."""
    chosen: str


class Layout:
    """The parts of a calculator's form that never change: its inputs and its seats."""

    def __init__(self, inputs: tuple[Input, ...]) -> None:
        self.inputs = inputs
        self.cells = cells_of(inputs)
        self.seats = {each.name: each.field for each in inputs if isinstance(each.field, Seat)}
        self.givers = dict(given_by(self.cells))
        """The seat that supplies each input, by its name in a link."""


class Form:
    """The parsed inputs, named as in a link. A calculator receives it through a parameter named `form`."""

    def __init__(self, layout: Layout, raw: Mapping[str, object], character: Loader) -> None:
        self.character = character
        """`form.character(text, input)` reads a character as a seat does, or refuses that input."""
        self.figures: dict[str, str] = {}
        """What the sheets give each input, whether or not something was typed over it."""
        self.menus: dict[str, Offered] = {}
        self.warnings: list[str] = []
        self.faults: list[Fault] = []
        """Choices that the sheet does not offer. They are raised only after every menu has been filled."""
        self.layout = layout
        raw = {key: self._seated(typed.as_name(key), value) for key, value in raw.items()}
        self._raw = dict(_flat(raw))
        self._supplied = {name for name, seat in layout.givers.items() if self._sheet_in(seat)}
        self.inputs = tuple(map(self._relaxed, layout.inputs)) if self._supplied else layout.inputs
        self.values = parse_all(self.inputs, raw, check=not self._supplied)

    def is_typed(self, name: str) -> bool:
        return self._raw.get(name) is not None

    def figure(self, name: str, own: T | None) -> T:
        """What was typed for this input or else `own`, the sheet's figure, which the page then shows.

        If there is neither, an optional input takes its default and a required one is refused.
        """
        each, seat = self.layout.cells[name], self.layout.givers[name]
        sheet, text = self._sheet_in(seat), self._raw.get(name)
        if sheet:
            spelt = "" if own is None else own if isinstance(own, str) else each.field.spell(own)
            self.figures[name] = str(spelt)
        if sheet and text is None:
            text, lacking = self.figures[name], f"Not known for {sheet.name}: {each.field.label}."
            if not text and each.required:
                on_page = f"{lacking} Type it in, or add it under Characters."
                raise Refusal.of([Fault(name, f"{lacking} Give it as {name}.", on_page=on_page)])
            if not text and each.default:
                self.figures[name] = each.field.spell(each.default)
            if not text and each.default not in (None, ()):
                self.warn(f"{lacking} Check it.")
        value: Any = replace(each, name=name).parse(text)
        return value  # type: ignore[no-any-return]

    def pick(self, name: str, things: Sequence[T], entry: Callable[[T], Entry] | None = None) -> T | None:
        """Offers these in a Menu, and returns the one that it names or else the first.

        Each has a `name` and a `level`, unless `entry` gives them. None if there is nothing to choose.
        """
        menu = self.layout.cells[name].field
        assert isinstance(menu, Menu), f"{name} is not a Menu"
        offered: dict[str, tuple[T, str]] = {}
        for thing in things:
            title, level = (entry or _name_and_level)(thing)
            offered.setdefault(title, (thing, f"{title} {level or ''}".strip()))
        options = {title: text for title, (_, text) in offered.items()}
        wanted = " ".join(str(self._raw.get(name) or "").split())
        if not (sheet := self._sheet_in(menu.seat)) or not (options or wanted):
            return None
        chosen = _named(wanted, options) if wanted else next(iter(options))
        if chosen is None and menu.adapts and options:
            chosen = next(iter(options))
            self.warn(f"{wanted} is not open to {sheet.name} now, so {chosen} is used.")
        elif chosen is None:
            self.menus[name] = Offered(options | {wanted: f"{wanted} (not available)"}, wanted)
            lacks = f"{sheet.name} has no {quoted(wanted)} for “{menu.label}”."
            listed = f" Choose from: {'; '.join(options)}." if options else ""
            self.faults.append(Fault(name, lacks + listed, on_page=f"{lacks} Choose another."))
            return None
        elif wanted and wanted.casefold() not in (chosen.casefold(), options[chosen].casefold()):
            self.warn(f"{quoted(wanted)} is taken to mean {chosen}.")
        self.menus[name] = Offered(options, chosen)
        return offered[chosen][0]

    def warn(self, text: str) -> None:
        """Shows a warning about a sheet, beside the characters' names."""
        if text not in self.warnings:
            self.warnings.append(text)

    @property
    def link(self) -> dict[str, str]:
        """The inputs for a link to this answer: the characters, and every value that they do not supply."""
        is_seated = any(map(self._sheet_in, self.layout.seats))
        return {
            name: text
            for name, text in flatten(self.inputs, self.values).items()
            if (self.is_typed(name) or name not in self._supplied)
            and (is_seated or not isinstance(self.layout.cells[name].field, Seat | Menu))
        }

    def check_figures(self) -> None:
        """Checks the typed values against the sheets' figures, as `parse_all` does against other inputs."""
        plain = [each for each in self.inputs if self._supplied and each.name in self.layout.cells]
        known = {name: text for name, text in self.figures.items() if text and not self.is_typed(name)}
        values = self.values | {
            each.name: each.parse(known[each.name]) for each in plain if each.name in known
        }
        for each in plain:
            each.field.check_against(each.name, self._raw.get(each.name), values)

    def under(self, **values: object) -> Self:
        """A copy of the form with other values, and with its own figures, menus, warnings and faults."""
        other = copy(self)
        other.values = self.values | values
        other.figures, other.menus, other.warnings, other.faults = {}, {}, [], []
        return other

    def _seated(self, name: str, raw: object) -> object:
        is_named = name in self.layout.seats and not typed.is_blank(raw) and not isinstance(raw, Sheet)
        return self.character(raw, name) if is_named else raw

    def _sheet_in(self, seat: str) -> Sheet | None:
        sheet = self._raw.get(seat)
        return sheet if isinstance(sheet, Sheet) else None

    def _relaxed(self, each: Input, row: str = "") -> Input:
        """The input, made optional if a sheet supplies it."""
        if isinstance(rows := each.field, Rows):
            columns = tuple(self._relaxed(column, f"{each.name}.1.") for column in rows.columns)
            if any(column.required for column in columns) or not each.required:
                return replace(each, field=replace(rows, columns=columns))
            rows = replace(rows, columns=columns)
            return Input(each.name, rows, default=rows.parse(each.name, [{}] * rows.least))
        return replace(each, required=False) if row + each.name in self._supplied else each


def _flat(raw: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for key, value in raw.items():
        name = typed.as_name(key)
        yield name, value
        for place, row in enumerate(value if isinstance(value, list) else (), 1):
            if isinstance(row, dict):
                yield from ((f"{name}.{place}.{typed.as_name(column)}", row[column]) for column in row)


def _name_and_level(thing: Any) -> Entry:
    return thing.name, thing.level


def _named(wanted: str, options: Mapping[str, str]) -> str | None:
    """The option with this name, or else the closest by words: "Karate" matches "Punch (Karate)"."""
    if wanted in options:
        return wanted

    def words(text: str) -> set[str]:
        return set(re.findall(r"[^\W\d]+", text.casefold()))

    ours = words(wanted)
    near = [name for name in options if ours and (ours <= words(name) or set() < words(name) <= ours)]
    nearest = min(near, key=lambda name: len(ours ^ words(name)), default=None)
    return nearest if nearest and len(words(nearest) - ours) <= _MOST_WORDS_UNSAID else None
