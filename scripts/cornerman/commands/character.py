import json
import sys
from dataclasses import replace
from pathlib import Path

import click

from cornerman.book import load_book
from cornerman.book.discovery import register_package
from cornerman.kit import Refusal, Result, Rules, Table
from cornerman.kit.loading import characters_of
from cornerman.kit.plain import as_text

from .options import json_option
from .refusals import refuse


@click.command()
@click.argument("file")
@json_option
def character(file: str, as_json: bool) -> None:
    """Print what a GCS or GCA 5 character file gives the calculators.

    FILE is a .gcs or .gca5 file, or - for standard input.
    """
    game = load_book(calculators=()).games["gurps"]
    register_package()
    characters = characters_of(game.id)
    try:
        # One byte over the limit is enough for the reader to refuse it.
        content = _first_bytes(file, characters.MOST_BYTES + 1)
        sheet = characters.read(content, "" if file == "-" else Path(file).stem)
    except Refusal as refusal:
        refuse(refusal.faults, as_json)
    result = characters.describe(Rules(game.id, game.data, {}), sheet)
    click.echo(json.dumps(result.values) if as_json else as_text(_unfolded(result)))


def _first_bytes(file: str, count: int) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(count)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(count)
    except OSError as error:
        raise Refusal(
            "file", f"Cannot read {file}: {error.strerror}. Give the path of a .gcs or .gca5 file."
        ) from error


def _unfolded(result: Result) -> Result:
    """The result with every table unfolded, since a terminal cannot open a fold."""
    blocks = [replace(block, folded=False) if isinstance(block, Table) else block for block in result.blocks]
    return replace(result, blocks=blocks)
