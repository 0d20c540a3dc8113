"""Checks that house rules break no calculator and reverse no range. They may make an example illegal."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy

from cornerman.kit import Number, Refusal, number
from cornerman.kit.calculator import Calculator
from cornerman.kit.engine import NUMBER_ERRORS, Engine
from cornerman.kit.rules import GameData

from .book import Book, Game
from .documents import Location
from .problems import Problem
from .prose import CHANGE

_RANGE = re.compile(r"(?<![\d−])(\d+)(?:–| to )(\d+)")


def check_house_rules(book: Book) -> Iterator[Problem]:
    for game in book.games.values():
        yield from _backward_ranges(game)
        trials = [(each, each.example) for each in game.calculators.values()]
        for example in (example for rule in game.rules.values() for example in rule.examples):
            trials.append((game.calculators[f"{game.id}/{example.calculator}"], example.inputs))
        for calculator, inputs in trials:
            yield from unworkable(game, calculator, inputs)


def unworkable(game: Game, calculator: Calculator, inputs: Mapping[str, object]) -> list[Problem]:
    """If the calculator fails on these inputs, reports which house-ruled numbers are the cause."""
    if not (cause := _failure(calculator, game.data, inputs)):
        return []
    places: list[tuple[str, ...]] = []
    for slug, rule in game.rules.items():
        for name in {change.name for change in game.changes(slug)}:
            mended = deepcopy(game.data)
            mended["rules"][slug]["numbers"][name] = rule.numbers[name]
            if not _failure(calculator, mended, inputs):
                places.append(("numbers", f"{game.id}/{slug}", name))
    return _blame(game, places, f"would leave {calculator.id} unable to work: {cause}.")


def _backward_ranges(game: Game) -> Iterator[Problem]:
    """Finds prose such as 19–18, and blames each changed number that stands at one of its ends."""
    changes = [change for slug in game.rules for change in game.changes(slug)]
    for rule in game.rules.values() if changes else ():
        marked = rule.model_dump_json()
        ours, books = (_RANGE.finditer(CHANGE.sub(rf"\g<{side}>", marked)) for side in ("house", "book"))
        as_printed = {found[0] for found in books}
        for found in ours:
            if int(found[1]) > int(found[2]) and found[0] not in as_printed:
                ends = (int(found[1]), int(found[2]))
                places = [("numbers", each.rule, each.name) for each in changes if each.house in ends]
                message = f"would leave {rule.title} with the range “{found[0]}”, which runs backwards."
                yield from _blame(game, places, message)


def _blame(game: Game, places: Sequence[Location], message: str) -> list[Problem]:
    return [game.house.document.problem(place, message) for place in places or [("numbers",)]]


def _failure(calculator: Calculator, data: GameData, inputs: Mapping[str, object]) -> str:
    try:
        engine = Engine(calculator, data)
        for field in (each.field for each in engine.inputs):
            if isinstance(field, Number) and field.least > field.most:
                return f"{field.label} would run from {number(field.least)} to {number(field.most)}"
        engine.answer(inputs)
    except Refusal:
        pass
    except NUMBER_ERRORS as error:
        return str(error) or type(error).__name__
    return ""
