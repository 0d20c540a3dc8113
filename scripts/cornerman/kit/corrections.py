"""The user's corrections to a character who came from a file.

They are stored apart from the sheet, so each can be undone, and they survive loading a newer file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType

from .fields import Choice, Field, Number, Switch
from .inputs import Input
from .refusal import Fault, Refusal
from .rules import Rules
from .sheet import Sheet


@dataclass(frozen=True)
class Correctable:
    """One figure of a sheet. A game lists them with `correctables`, and applies them with `corrected`."""

    name: str
    """The key that the correction is stored under. It must stay the same in newer files and releases."""
    field: Field
    value: object
    """The sheet's own value, or None."""
    group: str
    """The heading that it is listed under."""

    def as_control(self) -> dict[str, object]:
        return {
            "name": self.name,
            "label": self.field.label,
            "hint": self.field.hint,
            "group": self.group,
            "value": self.field.spell(self.value),
            "isSwitch": isinstance(self.field, Switch),
            "isCount": isinstance(self.field, Number) and self.field.least >= 0,
            "options": self.field.options if isinstance(self.field, Choice) else None,
        }


def correctables(game: ModuleType, rules: Rules, sheet: Sheet) -> Sequence[Correctable]:
    return game.correctables(rules, sheet) if hasattr(game, "correctables") else ()


def corrected(game: ModuleType, rules: Rules, sheet: Sheet, corrections: Mapping[str, str]) -> Sheet:
    """The sheet with corrections applied. Blank ones, and ones for figures that it lacks, are ignored."""
    values, faults = {}, list[Fault]()
    for each in correctables(game, rules, sheet) if corrections else ():
        try:
            if (value := Input(each.name, each.field).parse(corrections.get(each.name))) is not None:
                values[each.name] = value
        except Refusal as refusal:
            faults += refusal.faults
    if faults:
        raise Refusal.of(faults)
    return game.corrected(rules, sheet, values) if values else sheet
