"""One tap's worth of steps, which Undo takes back together."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from typing import Generic

from ..refusal import Refusal
from .entries import Entry, Json, Sentence, difference
from .game import MOST_STEPS, Position
from .journal import Journal, Waiting, compact

TOO_LONG = f"A fight holds up to {MOST_STEPS:,} steps. Copy the log, and start a new fight."
_CHANGED = Sentence("[GM] Changed:")


class Tap(Generic[Position]):
    def __init__(self, journal: Journal[Position]) -> None:
        self.position = journal.position
        self.entries: list[Entry] = []
        self.journal = journal
        """As it was before this tap."""
        self._game = journal.game
        self._base = journal.last
        """The entry that this tap's first step follows."""
        self._waiting = list(journal.waiting)
        self._dropped: list[str] = []

    @property
    def has_changed_anything(self) -> bool:
        return bool(self.entries or self._dropped) or self._base is not self.journal.last

    @property
    def has_waiting_steps(self) -> bool:
        return bool(self._waiting)

    @property
    def is_full(self) -> bool:
        last = self.entries[-1] if self.entries else self._base
        return bool(last and last.number >= MOST_STEPS)

    def take(self, step: Json, *, is_new: bool = True, opening: tuple[Sentence, ...] = ()) -> None:
        game, before, previous = self._game, self.position, self.entries[-1] if self.entries else self._base
        number = previous.number + 1 if previous else 1
        if self.is_full:
            raise Refusal("steps", TOO_LONG)
        self.position = game.take(before, step, is_new=is_new)
        report, depth = game.report(self.position), game.depth(self.position)
        entry = Entry(
            previous=previous,
            number=number,
            step=step,
            place=game.place(before),
            heading=None if game.depth(before) else report.heading,
            told=(*opening, *report.told),
            start=report.start,
            depth=depth,
            changes=difference(report.start, report.now) if depth else {},
        )
        self.entries.append(entry)

    def change(self, entry: Entry, replacement: Json | None) -> None:
        """Replaces an earlier step, or takes it out. The later steps wait to be played again."""
        names = self.journal.names
        later = reversed(list(takewhile(lambda each: each is not entry, self.journal.entries())))
        self._waiting[:0] = (Waiting(each.step, each.place, each.summary(names)) for each in later)
        self._base, self.position = entry.previous, self.journal.position_before(entry)
        if replacement:
            self.take(replacement, opening=(_CHANGED,))

    def drop(self, summaries: Iterable[str]) -> None:
        self._dropped += summaries

    def drop_waiting(self) -> None:
        self.drop(each.summary for each in self._waiting)
        self._waiting = []

    def finish(self, steps_as_given: str = "") -> Journal[Position]:
        self._play_waiting_steps()
        kept = self._base.number if self._base else 0
        extras = {"waiting": self._waiting, "dropped": self._dropped}
        record = {
            **({} if self._base is self.journal.last else {"kept": kept}),
            "entries": [each.as_json() for each in self.entries],
            **{key: each for key, each in extras.items() if each},
        }
        steps = steps_as_given or compact([each.step for each in self.entries])
        return Journal(
            self._game,
            self.journal,
            f"{steps}\t{compact(record)}",
            self.entries[-1] if self.entries else self._base,
            kept,
            tuple(self._waiting),
            tuple(self._dropped),
            known_position=self.position,
        )

    def _play_waiting_steps(self) -> None:
        """Replays the waiting steps, up to a question that none answers, such as a defense against a new
        hit."""
        while self._waiting:
            place, first = self._game.place(self.position), self._waiting[0]
            is_passed = not place.what or first.place.when < place.when
            if not (is_passed or any(each.place == place for each in self._waiting)):
                return
            del self._waiting[0]
            if first.place == place or self._game.is_correction(first.step):
                with suppress(Refusal):
                    self.take(first.step)
                    continue
            self._dropped.append(first.summary)
