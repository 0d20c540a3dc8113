"""Checks that each input, value or switch that a calculator names in a string exists."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import get_args

from cornerman.kit import PLACE, Choice, Field, Handoff, Number, Refusal, Result, Rolls, Rows, Switch
from cornerman.kit.engine import Engine
from cornerman.kit.inputs import Input
from cornerman.kit.seats import Menu, Seat, SeatName, cells_named
from cornerman.kit.wording import spelt

from .problems import suggestion

Inputs = Sequence[Input]
MOST_TRIALS = 6
"""The most inputs to try, since some answers are slow. The tests try many more."""


def wiring_faults(engine: Engine, engines: Mapping[str, Engine]) -> Iterator[str]:
    calculator = engine.calculator
    yield from form_faults(engine.inputs)
    peers = (each for each in engines.values() if each.calculator.game == calculator.game)
    meanings = {each.field.means: each.field for peer in peers for each in peer.inputs if each.field.means}
    for each in engine.inputs:
        yield from _condition_faults(f"takes_if of {each.name}", each.field.takes_if, meanings, "a meaning")
    yield from _seat_faults(engine)
    read: set[str] = set()
    for result, read_in_trial in _trials(engine):
        read |= read_in_trial
        yield from result_faults(result, engine, engines)
    for switch in read - set(calculator.rulings):
        yield f"reads the switch “{switch}”. Add it to rulings=, or a player's choice of it is ignored."


def _seat_faults(engine: Engine) -> Iterator[str]:
    layout = engine.layout
    yield from _unknown("a Seat", layout.seats, get_args(SeatName), "a seat")
    known = {".".join(name.split(".")[::2]) for name in layout.cells}
    for name, each in layout.cells.items():
        if isinstance(field := each.field, Seat | Menu):
            named = [*field.gives, *getattr(field, "in_sight", ())]
            unknown = [one for one in named if not cells_named([one], layout.cells, name)]
            yield from _unknown(f"the field of {name}", unknown, known, "an input")
        if isinstance(field, Menu):
            yield from _unknown(f"seat of {name}", [field.seat], layout.seats, "a seat")


def form_faults(inputs: Inputs, outer: Inputs = ()) -> Iterator[str]:
    fields = {each.name: each.field for each in (*outer, *inputs)}
    for each in inputs:
        field = each.field
        yield from _condition_faults(f"hide_if of {each.name}", field.hide_if, fields)
        yield from _condition_faults(f"means_if of {each.name}", field.means_if, fields)
        yield from _unknown(
            f"cleared_by of {each.name}", field.cleared_by, [*fields, *get_args(SeatName)], "an input"
        )
        yield from _unknown(f"shared_by of {each.name}", filter(None, [field.shared_by]), fields, "an input")
        match field:
            case Choice():
                barred = filter(None, [*field.barred, *field.barred_if])
                yield from _unknown(f"barred or barred_if of {each.name}", barred, field.options, "an option")
                for condition in field.barred_if.values():
                    yield from _condition_faults(f"barred_if of {each.name}", condition, fields)
            case Rolls() if field.ended_by:
                yield from _unknown(f"ended_by of {each.name}", [field.ended_by], fields, "an input")
            case Rows():
                yield from form_faults(field.columns, (*inputs, Input(PLACE, Number("Row", 1, field.most))))


def _condition_faults(
    place: str, condition: Mapping[str, Sequence[str]], fields: Mapping[str, Field], kind: str = "an input"
) -> Iterator[str]:
    yield from _unknown(place, condition, fields, kind)
    for name, values in condition.items():
        if options := _options(fields.get(name)):
            yield from _unknown(place, filter(None, values), options, f"a value of {name}")


def _options(field: Field | None) -> Collection[str]:
    if isinstance(field, Switch):
        return (spelt(True), spelt(False))
    return field.options if isinstance(field, Choice) else ()


def _trials(engine: Engine) -> Iterator[tuple[Result, set[str]]]:
    """Runs the example, then varies one box or menu at a time. Yields each result and the switches read."""
    changes = [{}, *({each.name: one} for each in engine.inputs for one in _options(each.field))]
    tried: list[object] = []
    for change in changes:
        if len(tried) == MOST_TRIALS:
            return
        with suppress(Refusal):
            form = engine.form({**engine.calculator.example, **change})
            if form.values not in tried:
                tried.append(form.values)
                result, rules = engine.run(form)
                yield result, rules.switches_read


def result_faults(result: Result, engine: Engine, engines: Mapping[str, Engine]) -> Iterator[str]:
    yield from _unknown("keeps=", filter(None, [engine.calculator.keeps]), result.values, "a value")
    yield from _unknown_inputs("blanks", result.blanks, engine.inputs)
    for action in result.actions:
        yield from _unknown_inputs(f"the action “{action.label}”", action.sets, engine.inputs)
    for block in (*result.lead, *result.blocks):
        if isinstance(block, Handoff):
            yield from _unknown("a Handoff", [block.calculator], engines, "a calculator")
            if target := engines.get(block.calculator):
                yield from _unknown_inputs(f"the Handoff to {block.calculator}", block.inputs, target.inputs)


def _unknown_inputs(place: str, names: Iterable[str], inputs: Inputs) -> Iterator[str]:
    """Reports each name that is not an input. Names are as in a query string: `attacks.2.target`."""
    known = [each.name for each in inputs]
    for each in inputs:
        if isinstance(rows := each.field, Rows):
            known += (f"{each.name}.{row + 1}.{c.name}" for row in range(rows.most) for c in rows.columns)
    return _unknown(place, names, known, "an input")


def _unknown(place: str, names: Iterable[str], known: Collection[str], what: str) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"{place} names “{name}”, which is not {what}. {suggestion(name, known)}"
