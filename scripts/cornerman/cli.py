"""The `cornerman` command."""

import gc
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
    # Most of what a command makes lives until it ends, so frequent collections only cost time.
    gc.set_threshold(100_000)
    sys.stdout, sys.stderr = InertOutput(sys.stdout), InertOutput(sys.stderr)
    try:
        # Without `color`, click drops some escape codes, and so hides what the file holds.
        cornerman(color=True)
    except Problems as found:
        sys.exit(f"{found}\n{counted(len(found.problems), 'problem')} found.")
