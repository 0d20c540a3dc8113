"""Faults in the user's files, gathered so that one run reports them all."""

import logging
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import groupby

MOST_SHOWN = 10
"""The most faults that are shown for one file. The rest are only counted."""
_LONGEST_NAME = 100


class UnknownName(ValueError):
    """A name that does not exist. Finding the closest valid name is slow, so that waits until it is shown."""

    def __init__(self, message: str, name: str, known: Collection[str]) -> None:
        super().__init__(message)
        self.name, self.known = name, known


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    key: str
    message: str
    unknown: UnknownName | None = field(default=None, compare=False)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        key = self.key if len(self.key) <= _LONGEST_NAME else f"{self.key[:_LONGEST_NAME]}…"
        told = ": ".join(filter(None, (place, key, self.message)))
        return f"{told} {suggestion(self.unknown.name, self.unknown.known)}" if self.unknown else told


class Problems(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))

    def __str__(self) -> str:
        return "\n".join(_lines(self.problems))


@contextmanager
def gathering(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Problems as found:
        problems += found.problems


def warn(problems: Iterable[Problem]) -> None:
    """Logs faults that do not stop a file from loading."""
    for line in _lines(problems):
        logging.getLogger("cornerman").warning("Warning: %s", line)


def _lines(problems: Iterable[Problem]) -> Iterator[str]:
    for file, group in groupby(problems, lambda problem: problem.file):
        in_file = list(group)
        yield from map(str, in_file[:MOST_SHOWN])
        if len(in_file) > MOST_SHOWN:
            yield f"{file}: and {len(in_file) - MOST_SHOWN:,} more."


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence to end a message about a name that does not exist."""
    names = list(known)
    ending_alike = [each for each in names if each.endswith(f"/{name}")]
    nearest = ending_alike or get_close_matches(name[:_LONGEST_NAME], names, n=1, cutoff=0)
    return f"The nearest is {' or '.join(f'“{each}”' for each in nearest)}." if nearest else "There are none."
