"""A calculator as the page first shows it: its form, and its example already answered."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from cornerman.kit import Choice, Field, Measure, Number, Refusal, Result, Roll, Rolls, Rows, Switch
from cornerman.kit.engine import Engine
from cornerman.kit.inputs import Input
from cornerman.kit.markup import Rendered, refusal_html, result_html, working_html
from cornerman.kit.seats import Menu, Seat
from cornerman.kit.stage import StageRequest
from cornerman.kit.tray import dice_input, tray_state
from cornerman.kit.wording import spelt


@dataclass(frozen=True)
class Control:
    name: str
    field: Field
    value: str
    default: str | None
    """Its value in a link that omits it. A required input has none, and keeps the example's value."""
    rows: Sequence["Row"] = ()
    in_tray: bool = False
    """The dice tray sets it, so its own control is only for corrections."""

    @property
    def kind(self) -> str:
        """The kind of control to draw. A game's subclass of a field gets that field's control."""
        kinds = (Roll, Number, Measure, Switch, Choice, Rows, Rolls, Seat, Menu, type(self.field))
        return next(kind for kind in kinds if isinstance(self.field, kind)).__name__.lower()

    @property
    def folded(self) -> bool:
        is_untouched = not any(row.in_use for row in self.rows) if self.rows else self.value == self.default
        return self.in_tray or (self.field.more and is_untouched)


@dataclass(frozen=True)
class Row:
    controls: Sequence[Control]
    in_use: bool


@dataclass(frozen=True)
class Shown:
    html: Rendered
    result: Result | None = None
    inputs: Mapping[str, str] | None = None
    switches: Collection[str] = ()
    """The switches that can change the answer."""


def controls_for(inputs: Sequence[Input], values: Mapping[str, object], prefix: str = "") -> list[Control]:
    controls = []
    in_tray = [
        name for each in inputs if isinstance(each.field, Rolls) for name in (each.name, each.field.ended_by)
    ]
    for each in inputs:
        default = None if each.required else each.field.spell(each.default)
        given = values.get(each.name)
        if isinstance(each.field, Rows):
            rows = list(_rows(each.name, each.field, given if isinstance(given, Sequence) else ()))
            controls.append(Control(each.name, each.field, "", default, rows))
        else:
            text = ",".join(map(str, given)) if isinstance(given, list | tuple) else spelt(given)
            if isinstance(each.field, Choice) and each.required and not text:
                text = next(iter(each.field.options))
            controls.append(
                Control(
                    prefix + each.name,
                    each.field,
                    text or default or "",
                    default,
                    in_tray=each.name in in_tray,
                )
            )
    return controls


def _rows(name: str, field: Rows, given: Sequence[Mapping[str, object]]) -> Iterator[Row]:
    """Every row that the list may hold. All are in the page, so that adding one never waits for Python."""
    for place in range(field.most):
        values = given[min(place, len(given) - 1)] if given else {}
        controls = controls_for(field.columns, values, f"{name}.{place + 1}.")
        yield Row(controls, in_use=place < max(len(given), field.least))


def show(engine: Engine, inputs: Mapping[str, object], root: str) -> Shown:
    """The answer as HTML. If house rules make the example illegal, it is the refusal."""
    try:
        answer = engine.answer(inputs)
    except Refusal as refusal:
        return Shown(refusal_html(refusal.faults, root), switches=engine.calculator.rulings)
    html = result_html(answer.result, root, answer.departures)
    return Shown(html, answer.result, answer.inputs, frozenset(answer.rules.switches_read))


def calculator_view(engine: Engine, start: Mapping[str, object], root: str) -> dict[str, object]:
    shown = show(engine, start, root)
    dice, controls = dice_input(engine), controls_for(engine.own_inputs, start)
    return {
        "seats": [each for each in controls if each.kind == "seat"],
        "menus": [each for each in controls if each.kind == "menu"],
        "controls": [each for each in controls if each.kind not in ("seat", "menu")],
        "rulings": controls_for(engine.ruling_inputs, {}),
        "shown": shown,
        "dice": dice and dice.name,
        "tray": shown.result and tray_state(engine, shown.result),
    }


def stage_view(engine: Engine, root: str) -> dict[str, object]:
    """A stage's first drawing. If house rules make the example illegal, the page opens empty."""
    stage, rules = engine.calculator.stage, engine.rules()
    assert stage
    try:
        staged = stage(rules, StageRequest(root=root, inputs={"steps": engine.calculator.example_steps}))
    except Refusal:
        staged = stage(rules, StageRequest(root=root, inputs={}))
    return {"staged": staged, "rulings": controls_for(engine.ruling_inputs, {})}


def under_each_reading(
    engine: Engine, inputs: Mapping[str, object], root: str
) -> list[tuple[dict[str, bool], Shown]]:
    """A worked example, under each way of setting the switches that change its answer or its working."""
    house = {each.name: bool(each.default) for each in engine.ruling_inputs if each.name not in inputs}

    @cache
    def shown(flipped: frozenset[str]) -> Shown:
        return show(engine, {**inputs, **{name: on != (name in flipped) for name, on in house.items()}}, root)

    @cache
    def printed(flipped: frozenset[str]) -> object:
        each = shown(flipped)
        return each.html["answer"], each.result and working_html(each.result.working, root)

    def changes(name: str, flipped: frozenset[str]) -> bool:
        return name in shown(flipped).switches and printed(flipped) != printed(flipped | {name})

    # Only the switches that matter are multiplied out, since the fight has a dozen.
    mattering, settings = list[str](), [frozenset[str]()]
    while found := next(
        (name for name in house if name not in mattering and any(changes(name, each) for each in settings)),
        None,
    ):
        mattering.append(found)
        settings += [each | {found} for each in settings]
    return [({name: house[name] != (name in each) for name in mattering}, shown(each)) for each in settings]
