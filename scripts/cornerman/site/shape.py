"""What the page's scripts are told of a form. See `Shape` in docs/assets/js/types/python.d.ts."""

from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from cornerman.book import Book
from cornerman.kit import Choice, Menu, Rolls, Rows, Seat, Switch
from cornerman.kit.engine import Engine
from cornerman.kit.inputs import Input
from cornerman.kit.seats import cells_named
from cornerman.kit.tray import dice_input

from . import views
from .embeds import Embed, homes_of, standalone
from .forms import Control, controls_for

MOST_RELATED = 6


class Share(TypedDict):
    """One of our inputs goes `to` one of another calculator's, `when` our inputs have these values."""

    to: str
    when: dict[str, Sequence[str]]


def form_shape(controls: Sequence[Control]) -> dict[str, Any]:
    singles = list(_singles(controls))
    return {
        "start": {each.name: each.value for each in singles},
        "defaults": {each.name: each.default for each in singles if each.default is not None},
        "lists": {
            each.name: {
                "label": each.field.label,
                "least": each.field.least,
                "most": each.field.most,
                "count": sum(row.in_use for row in each.rows),
            }
            for each in controls
            if isinstance(each.field, Rows)
        },
        "clearedBy": {each.name: each.field.cleared_by for each in singles if each.field.cleared_by},
        "sharedBy": {each.name: each.field.shared_by for each in singles if each.field.shared_by},
    }


def calculator_shape(book: Book, embed: Embed) -> dict[str, Any]:
    engine = embed.engine
    about, dice = engine.calculator, dice_input(engine)
    game = book.games[about.game]
    controls = controls_for(engine.own_inputs, embed.start)
    form, homes = form_shape(controls), homes_of(book, engine)
    # What a link leaves out means the same on every page, whatever that page starts with.
    example = _start(standalone(engine))
    required = {name: text for name, text in example.items() if text != form["start"][name]}
    starts = {address: _start(home) for address, home in homes.items() if home.start != embed.start}
    return form | {
        "defaults": required | form["defaults"],
        "id": about.id,
        "title": about.title,
        "prefix": embed.prefix,
        "rulings": {each.name: each.default for each in engine.ruling_inputs},
        "dice": dice.name if dice else "",
        "endedBy": dice.field.ended_by if dice and isinstance(dice.field, Rolls) else "",
        "keepsRolls": [each.name for each in _singles(controls) if each.field.keeps_rolls],
        "tracker": about.tracker,
        **_seats_shape(embed),
        "stock": views.stock_in_forms(game),
        "homes": {address: home.prefix for address, home in homes.items()},
        "startsOtherwise": {
            address: [name for name, text in start.items() if text != form["start"][name]]
            for address, start in starts.items()
        },
    }


def _seats_shape(embed: Embed) -> dict[str, Any]:
    layout = embed.engine.layout
    cells, givers = layout.cells, layout.givers
    in_sight = [name for seat in layout.seats.values() for name in cells_named(seat.in_sight, cells)]
    # Any character has a skill to put in place of the example's. Few have the shield that a page is about.
    shown_off = [
        name
        for name in embed.lead
        if name in givers and (not cells[name].required or _is_choice(cells[name]))
    ]
    return {
        "seats": list(layout.seats),
        "seatsOfExample": sorted({givers[name] for name in shown_off}),
        "givers": givers,
        "figures": [name for name in givers if name not in in_sight],
        "menus": {
            name: {"seat": menu.seat, "gives": cells_named(menu.gives, cells, name), "adapts": menu.adapts}
            for name, each in cells.items()
            if isinstance(menu := each.field, Menu)
        },
    }


def _is_choice(each: Input) -> bool:
    return isinstance(each.field, Choice)


def stage_shape(book: Book, engine: Engine) -> dict[str, Any]:
    about = engine.calculator
    return {
        "id": about.id,
        "title": about.title,
        "rulings": {each.name: each.default for each in engine.ruling_inputs},
        "stock": views.stock_names(book.games[about.game]),
        "record": about.record,
        "example": about.example_steps,
        "inputs": [each.name for each in engine.own_inputs],
    }


def related(book: Book, engine: Engine) -> list[tuple[Engine, dict[str, Share]]]:
    """The calculators that ask for most of the same figures, each with the inputs that follow to it."""
    figures = {each.name for each in engine.own_inputs if not isinstance(each.field, Switch | Menu)}
    found = []
    for other in book.engines.values():
        if other is engine or other.calculator.game != engine.calculator.game or other.rule.off:
            continue
        shared = dict(_shares(engine, other))
        if figures & shared.keys():
            found.append((other, shared))
    found.sort(key=lambda each: (-len(figures & each[1].keys()), each[0].calculator.title))
    return found[:MOST_RELATED]


def _shares(sender: Engine, taker: Engine) -> Iterator[tuple[str, Share]]:
    ours, theirs = _by_meaning(sender), _by_meaning(taker)
    for meaning, given in ours.items():
        if taken := theirs.get(meaning):
            wanted = {ours[each].name: texts for each, texts in taken.field.takes_if.items() if each in ours}
            yield given.name, Share(to=taken.name, when={**given.field.means_if, **wanted})


def _by_meaning(engine: Engine) -> dict[str, Input]:
    """A calculator's inputs by their meaning. A menu's meaning is its name, unless it gives another."""
    meanings = (
        (each.field.means or (isinstance(each.field, Menu) and each.name), each) for each in engine.own_inputs
    )
    return {meaning: each for meaning, each in meanings if meaning}


def _start(embed: Embed) -> dict[str, str]:
    return {each.name: each.value for each in _singles(controls_for(embed.engine.own_inputs, embed.start))}


def _singles(controls: Sequence[Control]) -> Iterator[Control]:
    for each in controls:
        if isinstance(each.field, Rows):
            yield from (control for row in each.rows for control in row.controls)
        elif not isinstance(each.field, Seat):
            yield each
