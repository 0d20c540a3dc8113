"""The controls of the fight's page. One that makes a move carries it, as JSON, in `data-move`."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ..fields import Choice, Number, Switch
from ..inputs import Input
from ..tags import Html, Part, joined, tag


def button(label: Part, move: Mapping[str, object], *, primary: bool = False, submits: bool = False) -> Html:
    return tag(
        "button",
        label,
        type="submit" if submits else "button",
        class_="cm-button cm-primary" if primary else "cm-button",
        data_move=json.dumps(move),
        data_once=True,
    )


def labeled(label: str, control: Html, hint: str = "") -> Html:
    return tag(
        "div", tag("label", tag("span", label, hint and tag("small", hint)), control), class_="cm-field"
    )


def select(name: str, label: str, options: Mapping[Any, str], chosen: object = None) -> Html:
    listed = (tag("option", text, value=value, selected=value == chosen) for value, text in options.items())
    return labeled(label, tag("select", listed, name=name))


def number_box(name: str, label: str, value: object = "", *, least: int = 0, hint: str = "") -> Html:
    box = tag("input", name=name, value=value, inputmode="numeric", data_least=least, autocomplete="off")
    return labeled(label, box, hint)


def switch(name: str, label: str, on: bool) -> Html:
    box = tag("input", type="checkbox", name=name, value="true", checked=on)
    return tag("div", tag("label", box, tag("span", label), class_="cm-switch"), class_="cm-field")


def grid(*fields: Part) -> Html:
    return tag("div", fields, class_="cm-fields")


def fold(title: str, *content: Part, id: str) -> Html:
    """A <details> element. Its id keeps it open or shut when the page is redrawn."""
    return tag("details", tag("summary", title), content, class_="cm-fold", id=id)


def typed_fields(inputs: Iterable[Input]) -> Html:
    def control(each: Input) -> Html:
        field, value = each.field, each.field.spell(each.default)
        if isinstance(field, Choice):
            return select(each.name, field.label, field.options, each.default)
        if isinstance(field, Switch):
            return switch(each.name, field.label, bool(each.default))
        if isinstance(field, Number):
            return number_box(each.name, field.label, value, hint=field.hint)
        return labeled(field.label, tag("input", name=each.name, value=value), field.hint)

    return joined(map(control, inputs))
