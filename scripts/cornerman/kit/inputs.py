"""A function's annotated parameters, read as a form."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from . import typed
from .fields import Field
from .refusal import Fault, Refusal
from .rules import Rules
from .wording import quoted


@dataclass(frozen=True)
class Input:
    name: str
    field: Field
    required: bool = False
    default: object = None

    def parse(self, raw: object) -> object:
        if typed.is_blank(raw):
            if self.required:
                raise self.field.ask_for(self.name)
            return self.default
        value = self.field.parse(self.name, raw)
        option = self.field.option
        if option and option.off and value != self.default:
            raise Refusal(self.name, f"{option.title} is turned off by the house rules.", option)
        return value


def inputs_of(function: Callable[..., object], rules: Rules) -> tuple[Input, ...]:
    """A function's inputs. A field may be a function of the rules, if its range or labels depend on them."""
    inputs = []
    for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
        for declared in getattr(parameter.annotation, "__metadata__", ()):
            field = declared if isinstance(declared, Field) else declared(rules)
            required = parameter.default is inspect.Parameter.empty
            inputs.append(Input(name, field, required, None if required else parameter.default))
    return tuple(inputs)


def parse_all(inputs: tuple[Input, ...], raw: Mapping[str, object], *, check: bool = True) -> dict[str, Any]:
    """Parses every input, or raises one Refusal with every fault. `check` also compares them."""
    names = [each.name for each in inputs]
    given: dict[str, object] = {}
    faults = []
    for key, value in raw.items():
        name = typed.as_name(key)
        if name not in names:
            faults.append(Fault(key, f"{quoted(key)} is not an input. The inputs are {', '.join(names)}."))
        elif name in given:
            faults.append(Fault(name, f"{quoted(name)} is given twice."))
        given[name] = value
    values = {}
    for each in inputs:
        try:
            values[each.name] = each.parse(given.get(each.name))
        except Refusal as refusal:
            faults += refusal.faults
    if faults:
        raise Refusal.of(faults)
    for each in inputs if check else ():
        each.field.check_against(each.name, given.get(each.name), values)
    return values


def flatten(inputs: tuple[Input, ...], values: Mapping[str, object]) -> dict[str, str]:
    """Parsed values as the text of a form or a query string."""
    return {
        name: text
        for each in inputs
        for name, text in each.field.flatten(each.name, values[each.name]).items()
    }


def unflatten(flat: Mapping[str, object]) -> dict[str, object]:
    """Gathers `attacks.1.skill` and its like into lists of rows."""
    values: dict[str, object] = {}
    lists: dict[str, dict[str, dict[str, object]]] = {}
    for key, text in flat.items():
        match key.split(".", 2):
            case [name, row, column]:
                lists.setdefault(name, {}).setdefault(row, {})[column] = text
            case _:
                values[key] = text
    for name, rows in lists.items():
        values[name] = [rows[row] for row in sorted(rows, key=lambda row: row.zfill(9))]
    return values
