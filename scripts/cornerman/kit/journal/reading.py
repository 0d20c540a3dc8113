"""Opens the text of a saved fight."""

from dataclasses import dataclass
from typing import Any

from ..refusal import Refusal
from ..stored import restored
from ..wording import counted
from .entries import Entry, Place, Sentence
from .game import Game, Position
from .journal import FORMAT, Journal, Waiting, parsed
from .tap import Tap


@dataclass(frozen=True)
class _Header:
    format: int
    hp: tuple[int, ...] = ()
    """Each fighter's last HP. Only fights that the page saved in format 1 have it."""


class SavedGame(Game[Position]):
    """A game that opens its saved fights."""

    def __init__(self) -> None:
        self.empty = self._last_read = Journal(self)

    def read(self, text: str) -> Journal[Position]:
        return self.remember(read(text, self._last_read))

    def remember(self, journal: Journal[Position]) -> Journal[Position]:
        """Caches the journal, since the next text to be read probably shares most of its lines."""
        self._last_read = journal
        return journal


def is_saved(text: str) -> bool:
    return text.startswith('{"format"')


def read(text: str, known: Journal[Position]) -> Journal[Position]:
    """Opens a saved fight. Lines that it shares with the journal `known` are not read again."""
    first, *lines = filter(str.strip, text.split("\n"))
    header = _header_in(first)
    journal, *shared = reversed(list(known.back()))
    misfits: list[str] = []
    for place, line in enumerate(lines):
        if place < len(shared) and shared[place].previous is journal and shared[place].line == line:
            journal = shared[place]
        elif "\t{" in line:
            journal = _with_record(journal, line)
        else:
            journal = _with_steps_played(journal, line, misfits if header.hp else None)
    tap = Tap(journal)
    for step in journal.game.steps_to_reach(journal.position, header.hp):
        tap.take(step, is_new=False)
    tap.drop(misfits)
    return tap.finish() if tap.has_changed_anything else journal


def _header_in(line: str) -> _Header:
    given = parsed(line)
    if isinstance(given, dict) and given.get("format") not in range(1, FORMAT + 1):
        raise Refusal("steps", "This fight was saved by a later version of the site. Reload to update it.")
    return restored(_Header, given, "steps")


def _with_record(journal: Journal[Position], line: str) -> Journal[Position]:
    steps, record = map(parsed, line.split("\t", 1))
    try:
        kept = int(record.get("kept", journal.steps))
        last = journal.entry(kept) if kept else None
        for step, saved in zip(steps, record["entries"], strict=True):
            last = Entry.from_json(last, step, saved)
        waiting = tuple(
            Waiting(dict(step), Place(tuple(map(int, when)), str(what)), str(summary))
            for step, (when, what), summary in record.get("waiting", ())
        )
        dropped = tuple(map(str, record.get("dropped", ())))
    except (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError):
        raise Refusal("steps", f"What was saved about step {journal.steps + 1} is damaged.") from None
    return Journal(journal.game, journal, line, last, kept, waiting, dropped)


def _with_steps_played(journal: Journal[Position], line: str, misfits: list[str] | None) -> Journal[Position]:
    """Replays a line of format 1, which has only steps.

    A fight that the page saved always opens. A step of it that does not fit is kept in `misfits`, until a
    later step can say so in the log.
    """
    given: Any = parsed(line)
    steps, tap = given if isinstance(given, list) else [given], Tap(journal)
    for step in steps:
        left_out = f"Left out: {counted(len(misfits or ()), 'saved step')} that today's rules cannot play."
        try:
            tap.take(step, is_new=False, opening=(Sentence(left_out, is_upshot=True),) if misfits else ())
        except Refusal as refusal:
            if misfits is None:
                number = journal.steps + len(tap.entries) + 1
                raise Refusal("steps", f"Step {number} cannot be played. {refusal}") from None
            misfits.append(f"A saved step. {refusal}")
        else:
            if misfits:
                misfits.clear()
    is_as_given = given is steps and len(steps) == len(tap.entries) and "\t" not in line
    return tap.finish(line if is_as_given else "")
