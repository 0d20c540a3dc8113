"""The `cornerman` command."""

import sys

import click

from cornerman.book import Problems
from cornerman.commands.build import build
from cornerman.commands.calc import calc
from cornerman.commands.character import character
from cornerman.commands.check import check
from cornerman.commands.serve import serve
from cornerman.commands.terminal import InertOutput
from cornerman.kit import counted


@click.group(commands=[serve, build, check, calc, character])
@click.version_option(package_name="cornerman")
def cornerman() -> None:
    """A rules reference for tabletop martial arts."""


def main() -> None:
    sys.stdout, sys.stderr = InertOutput(sys.stdout), InertOutput(sys.stderr)
    try:
        # Without `color`, click drops some escape codes, and so hides what the file holds.
        cornerman(color=True)
    except Problems as found:
        sys.exit(f"{found}\n{counted(len(found.problems), 'problem')} found.")
