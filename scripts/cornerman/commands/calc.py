import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from cornerman import content
from cornerman.book import Book, Problems, load_book
from cornerman.book.check import checked_book
from cornerman.book.discovery import calculator_files
from cornerman.book.house_check import unworkable
from cornerman.book.problems import suggestion
from cornerman.kit import Dice, Note, Refusal, Rule, Sum
from cornerman.kit.engine import NUMBER_ERRORS, Answer, Engine
from cornerman.kit.plain import as_text
from cornerman.kit.wording import quoted

from .calc_inputs import calculator_help, gather_inputs
from .options import house_rules_option, json_option, rules_option
from .refusals import refuse


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[ID] [--INPUT VALUE]...")
@click.option(
    "--inputs", "inputs_file", metavar="FILE", help="Read inputs from JSON or YAML; - is standard input."
)
@json_option
@house_rules_option
@rules_option
@click.option("--help", "wants_help", is_flag=True, help="Show this message or, after an ID, its inputs.")
def calc(
    words: tuple[str, ...],
    inputs_file: str | None,
    as_json: bool,
    house_rules: Path | None,
    rules: Path,
    wants_help: bool,
) -> None:
    """Run a calculator, or list them all."""
    if wants_help and not words:
        click.echo(click.get_current_context().get_help())
        return
    try:
        with _blaming("house_rules" if house_rules else "rules"):
            book = _load(rules, house_rules, words[0] if words else "")
        if not words:
            click.echo(_listing(book, as_json))
            return
        engine = _find(book, words[0])
        if wants_help:
            click.echo(calculator_help(engine))
            return
        with _blaming("inputs"):
            raw = gather_inputs(engine, words[1:], inputs_file)
        answer = _answer(book, engine, raw)
    except Refusal as refusal:
        refuse(refusal.faults, as_json)
    warnings = [*map(Note, answer.form.warnings), *answer.result.warnings]
    answer = replace(answer, result=replace(answer.result, warnings=warnings))
    click.echo(_as_json(answer) if as_json else as_text(answer.result))


@contextmanager
def _blaming(option: str) -> Iterator[None]:
    try:
        yield
    except Problems as problems:
        raise Refusal(option, str(problems)) from problems


def _load(rules: Path, house_rules: Path | None, typed: str) -> Book:
    if rules != content.RULES:
        return checked_book(rules, house_rules)
    # Checking takes several times as long, and the rules that ship have passed it.
    game, _, name = _as_id(typed).partition("/")
    is_known = game in (each.name for each in rules.iterdir()) and name in calculator_files(game)
    return load_book(rules, house_rules, [f"{game}/{name}"] if is_known else None)


def _as_id(typed: str) -> str:
    return typed.lower().replace("_", "-").strip("/")


def _find(book: Book, typed: str) -> Engine:
    calculator_id = _as_id(typed)
    engines = {_as_id(name): engine for name, engine in book.engines.items()}
    if calculator_id not in engines:
        raise Refusal(
            "calculator", f"{quoted(typed)} is not a calculator. {suggestion(calculator_id, book.engines)}"
        )
    return engines[calculator_id]


def _answer(book: Book, engine: Engine, raw: dict[str, object]) -> Answer:
    try:
        return engine.answer(raw, files=True)
    except NUMBER_ERRORS as error:
        if not book.house:
            raise
        problems = unworkable(book.games[engine.calculator.game], engine.calculator, raw)
        raise Refusal("house_rules", str(Problems(problems))) from error


def _listing(book: Book, as_json: bool) -> str:
    calculators = [engine.calculator for engine in book.engines.values()]
    if as_json:
        return json.dumps(
            {"calculators": [{"id": c.id, "title": c.title, "question": c.question} for c in calculators]}
        )
    width = max((len(each.id) for each in calculators), default=0)
    return "\n".join(f"{each.id:{width}}  {each.question}" for each in calculators)


def _as_json(answer: Answer) -> str:
    result = answer.result
    told = {
        name: getattr(result, name)
        for name in ("values", "headline", "facts", "warnings", "working", "next_roll")
    }
    form = answer.form
    chosen = {name: menu.chosen for name, menu in form.menus.items()}
    return json.dumps(told | {"inputs": answer.inputs, "figures": chosen | form.figures}, default=_jsonable)


def _jsonable(value: Any) -> object:
    match value:
        case Rule():
            return value.id
        case Dice():
            return value.name
        case Sum():
            return {"title": value.title, "terms": value.terms, "total": value.shown_as or value.total}
    return vars(value)
