"""Plays a technique out from the dice rolled so far, keeping its log and its headline."""

from collections.abc import Sequence

from cornerman.kit import Dice, Tape, counted, number

from .checks import OUTCOMES, PASSES, PERCENTILE, Check, Outcome

NO_ROLL = -1
"""Stands among the rolls for a turn without one, so that undo and links treat it like any other."""


class Story(Tape):
    def __init__(self, rolls: Sequence[int]) -> None:
        super().__init__(rolls)
        self.outcomes: dict[str, Outcome] = {}
        """The latest outcome of each check, by its name."""
        self.latest_check: Check | None = None
        """The check that waits for its roll, or else the last one made."""
        self.turn = 0
        """Stays 0 in a story that is not told by turns."""
        self._logged_turn = 0
        self._ending = ""

    @property
    def headline(self) -> str:
        return self.next_roll.prompt if self.next_roll else self._ending

    def check(self, name: str, check: Check, *, breaks: bool = True, confirm: str = "") -> Outcome:
        """Without `breaks`, the log tells a break as a plain pass or failure."""
        self.latest_check = check
        roll = self.draw(PERCENTILE, f"{name}: {check.call}", confirm=confirm)
        outcome = self.outcomes[name] = check.outcome(roll)
        verdict = OUTCOMES[outcome] if breaks else "passed" if outcome in PASSES else "failed"
        self.record(f"{name}: {PERCENTILE.show(roll)} against {number(check.target)}, {verdict}.")
        return outcome

    def passes(self, name: str, check: Check) -> bool:
        return self.check(name, check, breaks=False) in PASSES

    def roll(self, name: str, dice: Dice) -> int:
        total = self.draw(dice, f"{name}: roll {number(dice.name)}")
        self.record(f"{name}: {number(total)} on {number(dice.name)}.")
        return total

    def feet(self, name: str, dice: Dice) -> str:
        """Rolls how far a weapon flies."""
        return counted(self.roll(name, dice), "foot", "feet")

    def skips_roll(self) -> bool:
        return self.take_marker(NO_ROLL)

    def _file(self, entry: str) -> None:
        """Once turns are counted, each turn is one entry."""
        if not self.turn:
            super()._file(entry)
        elif self.turn == self._logged_turn:
            self.entries[-1] += f" {entry}"
        else:
            self._logged_turn = self.turn
            super()._file(f"Turn {self.turn}. {entry}")

    def end(self, headline: str, entry: str) -> None:
        self._ending = headline
        self.record(entry)
