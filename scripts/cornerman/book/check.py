"""Checks that the rules and the calculators agree."""

import inspect
import json
import math
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from cornerman import content
from cornerman.kit import Refusal, Rules
from cornerman.kit.calculator import Calculator
from cornerman.kit.engine import Engine
from cornerman.kit.rules import plays_of

from .book import Book, Game
from .discovery import CodeError, calculator_source, code_folder, crash
from .house_check import check_house_rules
from .load import load_book, under_house_rules
from .models import GAME_FORMAT
from .problems import Problem, Problems, UnknownName, suggestion, warn
from .unread import unread
from .wiring import wiring_faults

TOLERANCE = 5e-5
"""Expected odds may be rounded to four places."""


def checked_book(folder: Path = content.RULES, house_rules: Path | None = None) -> Book:
    """Loads the book and runs its worked examples. Their expected values assume no house rules."""
    book = load_book(folder)
    ours = under_house_rules(book, house_rules) if house_rules else book
    problems = [problem for game in book.games.values() for problem in _check_game(game)]
    if house_rules and not problems:
        problems += check_house_rules(ours)
    if problems:
        raise Problems(problems)
    return ours


def matches(got: object, expected: object) -> bool:
    if isinstance(expected, list):
        return (
            isinstance(got, list | tuple) and len(got) == len(expected) and all(map(matches, got, expected))
        )
    if isinstance(expected, float) and isinstance(got, int | float):
        return math.isclose(got, expected, abs_tol=TOLERANCE)
    return got == expected


def _check_game(game: Game) -> Iterator[Problem]:
    if unplayable := list(_check_plays(game)):
        yield from unplayable
        return
    engines, mismatches = {}, list(unread(game))
    for calculator in game.calculators.values():
        try:
            engines[calculator.id] = _engine(game, calculator)
        except Exception as error:
            yield crash(calculator.id, error)
    for calculator_id, engine in engines.items():
        try:
            mismatches += _check_examples(game, engine)
            # A user's folder runs the calculators that ship, whose names are checked already.
            for fault in () if game.files.is_overlay else wiring_faults(engine, engines):
                yield Problem(calculator_source(calculator_id), 0, "", fault)
        except Exception as error:
            yield crash(calculator_id, error)
    # The calculators may have been corrected since an older folder was written.
    if game.files.is_overlay and game.about.format < GAME_FORMAT:
        warn(sorted(mismatches))
    else:
        yield from mismatches


def _check_plays(game: Game) -> Iterator[Problem]:
    """Checks each rule's `play` key with the game's own `read_play`, in its `model/play.py`."""
    rules = Rules(game.id, game.data)
    for rule, play in plays_of(rules):
        document = game.files.rules[rule.slug]
        if not (code_folder(game.id) / "model/play.py").exists():
            yield document.problem(("play",), "means nothing in this game.")
            continue
        try:
            import_module(f"calculators.{code_folder(game.id).name}.model.play").read_play(rules, rule, play)
        except Refusal as refusal:
            yield from (document.problem((fault.input,), fault.message) for fault in refusal.faults)


def _engine(game: Game, calculator: Calculator) -> Engine:
    if not calculator.pages:
        raise CodeError("pages= is empty. Give the file name of the calculator's own rule.")
    for names, known, what in (
        (calculator.pages, game.rules, "rule"),
        (calculator.rulings, game.data["rulings"], "switch"),
    ):
        for name in names:
            if name not in known:
                raise CodeError(f"“{name}” is not a {what}. {suggestion(name, known)}")
    engine = Engine(calculator, game.data)
    _, *parameters = inspect.signature(calculator.function).parameters.values()
    for each in parameters:
        is_input = any(each.name == declared.name for declared in engine.own_inputs)
        if each.kind is each.KEYWORD_ONLY and each.default is each.empty and not is_input:
            raise CodeError(f"the parameter “{each.name}” needs a field, as in Annotated[int, Number(...)].")
    return engine


def _check_examples(game: Game, engine: Engine) -> Iterator[Problem]:
    calculator = engine.calculator
    try:
        json.dumps(engine.answer(calculator.example).result.values, default=_not_json)
    except Refusal as refusal:
        # A user's numbers may fairly make the calculator's own example illegal.
        if not game.files.is_overlay:
            raise CodeError(f"example= is refused. {refusal}") from refusal
    for slug, rule in game.rules.items():
        # Its examples expect the numbers that ship.
        if slug in game.files.borrowed:
            continue
        document = game.files.rules[slug]
        if rule.lead and f"{game.id}/{rule.lead.calculator}" == calculator.id:
            try:
                engine.answer({**calculator.example, **rule.lead.inputs})
            except Refusal as refusal:
                yield from (document.problem(("lead", "inputs", f.input), f.message) for f in refusal.faults)
        for place, example in enumerate(rule.examples):
            if f"{game.id}/{example.calculator}" != calculator.id:
                continue
            try:
                values = engine.answer(example.inputs).result.values
            except Refusal as refusal:
                yield from (
                    document.problem(("examples", place, "inputs", f.input), f.message)
                    for f in refusal.faults
                )
                continue
            for name, expected in example.expect.items():
                location = ("examples", place, "expect", name)
                if name not in values:
                    yield document.problem(
                        location, UnknownName(f"is not a value of {calculator.id}.", name, values)
                    )
                elif not matches(values[name], expected):
                    yield document.problem(
                        location, f"expects {expected}, but {calculator.id} gives {values[name]}."
                    )


def _not_json(value: object) -> None:
    raise CodeError(f"values= holds a {type(value).__name__}. Give numbers, text, lists, dicts or None.")
