"""A fight after some number of taps. Each tap is a line of its text, and Undo takes back a line."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, Generic, NamedTuple

from ..refusal import Refusal
from ..wording import quoted
from .entries import Entry, Json, Place, Sentence, named, patched
from .game import Game, Position

FORMAT = 2
_COMPACT = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False)


class Waiting(NamedTuple):
    """A later step that must be played again, because an earlier one was changed."""

    step: Json
    place: Place
    summary: str


class Passage(NamedTuple):
    """A section of the log: a turn, or something between turns."""

    heading: str
    entries: list[Entry]


@dataclass(frozen=True, eq=False, repr=False)
class Journal(Generic[Position]):
    game: Game[Position]
    previous: "Journal[Position] | None" = None
    """The journal as it was before the last tap."""
    line: str = ""
    last: Entry | None = None
    kept: int = 0
    """How many of the entries came before the last tap."""
    waiting: tuple[Waiting, ...] = ()
    dropped: tuple[str, ...] = ()
    """The steps that the last tap dropped, because they no longer fit."""
    known_position: Position | None = field(default=None, kw_only=True)

    @cached_property
    def position(self) -> Position:
        return self.known_position or _position_after(self.game, self.last)

    @cached_property
    def names(self) -> list[str]:
        return list(self.game.names(self.position))

    @property
    def steps(self) -> int:
        return self.last.number if self.last else 0

    @property
    def text(self) -> str:
        lines = [each.line for each in self.back() if each.previous]
        return "\n".join([compact({"format": FORMAT}), *reversed(lines)])

    def back(self) -> Iterator["Journal[Position]"]:
        """This journal and each earlier state of it, latest first."""
        journal: Journal[Position] | None = self
        while journal:
            yield journal
            journal = journal.previous

    def entries(self) -> Iterator[Entry]:
        """The entries, latest first."""
        return self.last.back() if self.last else iter(())

    def entry(self, number: object) -> Entry:
        if found := next((each for each in self.entries() if each.number == number), None):
            return found
        raise Refusal("steps", f"This fight has no step {quoted(number)}.")

    def position_before(self, entry: Entry) -> Position:
        return _position_after(self.game, entry.previous)

    def passages(self) -> Iterator[Passage]:
        """The passages, latest first."""
        entries: list[Entry] = []
        for entry in self.entries():
            entries.append(entry)
            if entry.heading is not None:
                yield Passage(named(entry.heading, self.names), entries[::-1])
                entries = []

    def latest_entries(self) -> list[Entry]:
        """The entries that the last tap added, in order."""
        return list(islice(self.entries(), max(self.steps - self.kept, 0)))[::-1]

    def latest(self) -> list[Sentence]:
        """The sentences that the last tap added."""
        return self.briefly(each for entry in self.latest_entries() for each in entry.told)

    def briefly(self, told: Iterable[Sentence]) -> list[Sentence]:
        """Fills in the names, and leaves out the working."""
        said = (each for each in told if each.text)
        return [Sentence(each.worded(self.names, in_full=False), is_upshot=each.is_upshot) for each in said]

    def log(self) -> list[str]:
        """A line for each passage, in order."""
        lines = []
        for heading, entries in self.passages():
            if told := " ".join(each.worded(self.names) for entry in entries for each in entry.told):
                lines.append(f"{heading}: {told}" if heading else told)
        return lines[::-1]


def _position_after(game: Game[Position], entry: Entry | None) -> Position:
    if entry is None:
        return game.begin()
    steps = [each.step for each in islice(entry.back(), max(entry.depth, 0))]
    return game.reopen(entry.start, steps[::-1], patched(entry.start, entry.changes))


def compact(data: object) -> str:
    return _COMPACT.encode(data)


def parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("steps", f"{quoted(text)} cannot be read as a step.") from None
