"""Replays the dice rolled so far, so that a tracker reads as one straight story."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .dice import Dice
from .refusal import Refusal
from .result import Log, NextRoll

_REPLAYED = "A changed input applies to earlier rolls too: change it back, or undo rolls."


class _OutOfRolls(Exception):
    pass


class Tape:
    """Tell the story inside `with tape.playing():`. It stops at the first die that is not yet rolled."""

    def __init__(self, rolls: Sequence[int]) -> None:
        self.next_roll: NextRoll | None = None
        self.entries: list[str] = []
        self._rolls = rolls
        self._used = 0
        self._since_last_roll: list[str] = []

    @contextmanager
    def playing(self) -> Iterator[None]:
        try:
            yield
        except _OutOfRolls:
            return
        if self._used < len(self._rolls):
            raise Refusal(
                "rolls",
                f"Roll {self._used + 1} comes after the end. {_REPLAYED}",
            )

    def draw(self, dice: Dice, prompt: str, *, confirm: str = "") -> int:
        if self._used == len(self._rolls):
            self.next_roll = NextRoll(prompt, dice, confirm)
            raise _OutOfRolls
        roll = self._rolls[self._used]
        self._used += 1
        self._since_last_roll.clear()
        if not dice.least <= roll <= dice.most:
            allowed = f"from {dice.show(dice.least)} to {dice.show(dice.most)}"
            raise Refusal(
                "rolls",
                f"Roll {self._used} is on {dice.name}, so it must be {allowed}, not {roll}. {_REPLAYED}",
            )
        return roll

    def take_marker(self, marker: int) -> bool:
        """Takes a number that no die shows off the tape, if it comes next. An Action puts one there."""
        found = marker in self._rolls[self._used : self._used + 1]
        if found:
            self._used += 1
            self._since_last_roll.clear()
        return found

    def record(self, entry: str) -> None:
        self._since_last_roll.append(entry)
        self._file(entry)

    def _file(self, entry: str) -> None:
        self.entries.append(entry)

    def log(self, title: str = "What happened") -> list[Log]:
        """A block for the result, once there is something to tell."""
        return [Log(title, self.entries, " ".join(self._since_last_roll))] if self.entries else []
