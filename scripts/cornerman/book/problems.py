"""Faults in the user's files, gathered so that one run reports them all."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    key: str
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, (place, self.key, self.message)))


class Problems(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence to end a message about a name that does not exist."""
    names = list(known)
    ending_alike = [each for each in names if each.endswith(f"/{name}")]
    nearest = ending_alike or get_close_matches(name, names, n=1, cutoff=0)
    return (
        f"The nearest is {' or '.join(f'“{each}”' for each in nearest)}."
        if nearest
        else "None is allowed here."
    )
