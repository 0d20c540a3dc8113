"""Inputs that hold several values: rows of fields, and the dice rolled so far."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from . import typed
from .fields import Field, Number
from .inputs import Input, flatten, inputs_of, parse_all
from .refusal import Fault, Refusal
from .rules import Rules
from .wording import quoted

PLACE = "#"
"""In a row's `hide_if` or `barred_if`, this names the number of the row."""


@dataclass(frozen=True)
class Rows(Field):
    """A list of `row`, a dataclass whose fields are annotated like a calculator's parameters."""

    row: Callable[..., object]
    least: int
    most: int
    columns: tuple[Input, ...]

    @classmethod
    def of(cls, label: str, row: Callable[..., object], least: int, most: int) -> Callable[[Rules], "Rows"]:
        """A function that makes the field from the rules. `label` names one row, such as "Attack"."""
        return lambda rules: cls(label, row, least, most, inputs_of(row, rules))

    @property
    def allowed(self) -> str:
        names = ", ".join(column.name for column in self.columns)
        return f"a list of {self.least} to {self.most}, each with {names}"

    def parse(self, name: str, raw: object) -> tuple[object, ...]:
        if not isinstance(raw, list) or not all(isinstance(row, dict) for row in raw):
            raise self.refuse(name, raw)
        if not self.least <= len(raw) <= self.most:
            raise Refusal(name, f"Give {self.least} to {self.most} {self.label.lower()}s, not {len(raw)}.")
        rows, faults = [], list[Fault]()
        for place, row in enumerate(raw, 1):
            try:
                rows.append(self.row(**parse_all(self.columns, row)))
            except Refusal as refusal:
                faults += (self._in_row(name, place, fault) for fault in refusal.faults)
        if faults:
            raise Refusal.of(faults)
        return tuple(rows)

    def flatten(self, name: str, value: Any) -> dict[str, str]:
        return {
            f"{name}.{place}.{column}": text
            for place, row in enumerate(value, 1)
            for column, text in flatten(self.columns, vars(row)).items()
        }

    def _in_row(self, name: str, place: int, fault: Fault) -> Fault:
        row = f"{self.label} {place}: "
        on_page = fault.on_page and row + fault.on_page
        return Fault(f"{name}.{place}.{fault.input}", row + fault.message, fault.rule, on_page)


@dataclass(frozen=True)
class Roll(Number):
    """A single roll, which the page offers to make."""


@dataclass(frozen=True)
class Rolls(Field):
    """Every result so far, in order. A replay checks each against the die that it was rolled on."""

    label: str = "Rolls so far"
    most: int = 1000
    ended_by: str = ""
    """A switch that stops the sequence. Undo clears it before it takes back a roll."""

    @property
    def allowed(self) -> str:
        return f"up to {self.most} whole numbers, such as 40, 4"

    def parse(self, name: str, raw: object) -> tuple[int, ...]:
        items = raw if isinstance(raw, list) else split_rolls(str(raw))
        if len(items) > self.most:
            raise Refusal(name, f"{self.label} holds at most {self.most} rolls, not {len(items)}.")
        rolls = []
        for place, item in enumerate(items, 1):
            roll = typed.whole_number(item)
            if roll is None:
                raise Refusal(name, f"Roll {place} must be a whole number, not {quoted(item)}.")
            rolls.append(roll)
        return tuple(rolls)

    def spell(self, value: Any) -> str:
        return ",".join(map(str, value))


def split_rolls(text: str) -> Sequence[str]:
    return re.findall(r"[^\s,;\[\]]+", text)
