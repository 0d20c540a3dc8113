"""A calculator's inputs on the command line: a flag for each, and a file of them."""

import sys
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import click

from cornerman.book import Problems
from cornerman.book.documents import Document, parse_document, read_document
from cornerman.kit import Refusal, Rows, Switch, typed
from cornerman.kit.engine import Engine
from cornerman.kit.inputs import Input, unflatten
from cornerman.kit.wording import quoted


def gather_inputs(engine: Engine, words: Sequence[str], file: str | None) -> dict[str, object]:
    """Merges the inputs from flags and from a file. A flag overrides the file."""
    flags = _from_flags(engine, words)
    from_file = unflatten(_from_file(file)) if file else {}
    return {key: value for key, value in from_file.items() if typed.as_name(key) not in flags} | flags


def calculator_help(engine: Engine) -> str:
    command = _command(engine)
    return command.get_help(click.Context(command, info_name=f"cornerman calc {engine.calculator.id}"))


def _command(engine: Engine) -> click.Command:
    return click.Command(
        engine.calculator.id,
        params=[_flag(each, engine.layout.givers.get(each.name)) for each in engine.inputs],
        help=engine.calculator.question,
        add_help_option=False,
        context_settings={"token_normalize_func": lambda flag: flag.lower().replace("_", "-")},
    )


def _flag(each: Input, seat: str | None) -> click.Option:
    names = [f"--{each.name.replace('_', '-')}", each.name]
    label = each.field.label.removesuffix(".")
    if isinstance(each.field, Switch):
        return click.Option(names, is_flag=False, flag_value="true", metavar="[false]", help=f"{label}.")
    text = f"{label}: {each.field.allowed}."
    if each.required:
        text += f" Required without --{seat}." if seat else " Required."
    if isinstance(each.field, Rows):
        text += " Repeat the flag for each, as 'name=value, name=value'."
    return click.Option(names, multiple=isinstance(each.field, Rows), metavar="VALUE", help=text)


def _from_flags(engine: Engine, words: Sequence[str]) -> dict[str, object]:
    try:
        given = _command(engine).make_context(engine.calculator.id, list(words)).params
    except click.UsageError as error:
        name = typed.as_name(getattr(error, "option_name", "inputs")).strip("_")
        raise Refusal(name, error.format_message()) from error
    return {
        name: [row for text in value for row in _rows(name, text)] if isinstance(value, tuple) else value
        for name, value in given.items()
        if value not in (None, ())
    }


def _rows(name: str, text: str) -> list[object]:
    """Parses one row written as `skill=Karate, move=punch`, or several as JSON or YAML."""
    if text.lstrip().startswith(("[", "{")):
        rows = _data(parse_document(BytesIO(text.encode(errors="replace")), f"--{name}"))
        return rows if isinstance(rows, list) else [rows]
    pairs = [pair.partition("=") for pair in text.split(",") if pair.strip()]
    if not all(equals for _, equals, _ in pairs):
        raise Refusal(name, f"Write each as 'name=value, name=value', not {quoted(text)}.")
    return [{key: value for key, _, value in pairs}]


def _from_file(file: str) -> dict[str, object]:
    document = (
        parse_document(sys.stdin.buffer, "standard input") if file == "-" else read_document(Path(file))
    )
    data = _data(document)
    if not isinstance(data, dict):
        raise Problems([document.problem((), "must hold inputs by name, such as “skill: 14”.")])
    return data


def _data(document: Document) -> object:
    if document.duplicates:
        raise Problems(document.duplicates)
    return document.data
