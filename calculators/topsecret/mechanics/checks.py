"""The percentile check, and the half and quarter scores that it may use."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from cornerman.kit import Dice, Rules

Outcome = Literal["lucky", "success", "failure", "bad"]
OUTCOMES: dict[Outcome, str] = {
    "lucky": "Lucky Break",
    "success": "Success",
    "failure": "Failure",
    "bad": "Bad Break",
}
PASSES: tuple[Outcome, ...] = ("lucky", "success")
PERCENTILE = Dice(1, 100, first_face=0)


@dataclass(frozen=True)
class Check:
    """Which rolls give which outcome, at one target."""

    target: int
    rolls: dict[Outcome, range]

    def outcome(self, roll: int) -> Outcome:
        return next(outcome for outcome, rolls in self.rolls.items() if roll in rolls)

    @cached_property
    def chances(self) -> dict[Outcome, float]:
        return {outcome: len(rolls) / PERCENTILE.outcomes for outcome, rolls in self.rolls.items()}

    @property
    def passing_rolls(self) -> range:
        return range(self.rolls["failure"].start)

    @property
    def p_pass(self) -> float:
        return len(self.passing_rolls) / PERCENTILE.outcomes

    @property
    def call(self) -> str:
        """What to tell the player. It differs from the target where a break overrides that."""
        if not self.passing_rolls:
            return "no roll can pass"
        return f"roll {PERCENTILE.show(self.passing_rolls[-1])} or less"


def check_at(rules: Rules, target: int) -> Check:
    faces = PERCENTILE.faces
    success_from = _clamp(rules.check.lucky_break_up_to + 1, faces.start, faces.stop)
    bad_from = _clamp(rules.check.bad_break_from, success_from, faces.stop)
    if rules.readings.breaks_follow_score:
        failure_from = _clamp(target + 1, faces.start, faces.stop)
        success_from, bad_from = min(success_from, failure_from), max(bad_from, failure_from)
    else:
        failure_from = _clamp(target + 1, success_from, bad_from)
    return Check(
        target,
        {
            "lucky": range(faces.start, success_from),
            "success": range(success_from, failure_from),
            "failure": range(failure_from, bad_from),
            "bad": range(bad_from, faces.stop),
        },
    )


def share(rules: Rules, score: int, divisor: int) -> int:
    """A half or quarter score."""
    return score // divisor if rules.readings.fractions_round_down else divided_up(score, divisor)


def divided_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)


def _clamp(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))
