"""The `cornerman` command."""

import io
import sys

import click

from cornerman.book import Problems
from cornerman.commands.build import build, serve
from cornerman.commands.calc import calc
from cornerman.commands.character import character
from cornerman.commands.check import check
from cornerman.kit import counted


@click.group(commands=[serve, build, check, calc, character])
@click.version_option(package_name="cornerman")
def cornerman() -> None:
    """A rules reference for tabletop martial arts."""


def main() -> None:
    # Answers use − and –, which the default encoding of a Windows pipe cannot hold.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        cornerman()
    except Problems as found:
        sys.exit(f"{found}\n{counted(len(found.problems), 'problem')} found.")
