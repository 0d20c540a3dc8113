"""Replays the dice rolled so far as one straight story, for a tracker that needs no model and no odds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .dice import Dice
from .procedure import OutOfRolls, Replayer
from .result import Log, NextRoll


class Tape:
    """Tell the story inside `with tape.playing():`. It stops at the first die that is not yet rolled."""

    def __init__(self, rolls: Sequence[int]) -> None:
        self.next_roll: NextRoll | None = None
        self.entries: list[str] = []
        self._play = Replayer(rolls)

    @contextmanager
    def playing(self) -> Iterator[None]:
        try:
            yield
        except OutOfRolls as stop:
            self.next_roll = stop.wanted.purpose
        self._play.refuse_spare_rolls()

    def draw(self, dice: Dice, prompt: str, *, confirm: str = "") -> int:
        return int(self._play.roll(NextRoll(prompt, dice, confirm), dice))

    def take_marker(self, marker: int) -> bool:
        """Takes a number that no die shows off the tape, if it comes next. An Action puts one there."""
        return self._play.take_marker(marker)

    def record(self, entry: str) -> None:
        self._play.tell(entry)
        self.entries.append(entry)

    def log(self, title: str = "What happened") -> list[Log]:
        """A block for the result, once there is something to tell."""
        latest = " ".join(event for event in self._play.latest if isinstance(event, str))
        return [Log(title, self.entries, latest)] if self.entries else []
