"""The percentile check."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto

from cornerman.kit import Dice, Rules, Ruling

from .scores import Modifier, Reason, Score, other, share_of, total

PERCENTILE = Dice(1, 100, first_face=0)


class Outcome(StrEnum):
    LUCKY = auto()
    SUCCESS = auto()
    FAILURE = auto()
    BAD = auto()


PASSES = (Outcome.LUCKY, Outcome.SUCCESS)


class Difficulty(StrEnum):
    FULL = auto()
    HALF = auto()
    QUARTER = auto()


class CheckFor(StrEnum):
    ANYTHING = auto()
    ATTACK = auto()
    GRAB = auto()
    SQUEEZE = auto()
    ESCAPE = auto()
    STAYING_AWAKE = auto()
    CRUSHING_BLOW = auto()
    DISARM = auto()
    FEINT = auto()
    FOLLOW_UP = auto()
    INCAPACITATE = auto()
    MEDITATION = auto()
    FIRST_ATTACK = auto()
    SECOND_ATTACK = auto()
    DISPLAY = auto()
    RESISTING = auto()
    RECOVERING = auto()
    KEEPING_WEAPON = auto()
    WITHSTANDING = auto()


class Check:
    """Which rolls give which outcome, at one target."""

    def __init__(self, rules: Rules, purpose: CheckFor, *score: Modifier) -> None:
        self.purpose = purpose
        self.score: Score = score
        self.target = total(score)
        self._rules = rules
        faces = PERCENTILE.faces
        success_from = _clamp(rules.check.lucky_break_up_to + 1, faces.start, faces.stop)
        bad_from = _clamp(rules.check.bad_break_from, success_from, faces.stop)
        failure_from = _clamp(self.target + 1, faces.start, faces.stop)
        self._breaks_defy_target = not success_from <= failure_from <= bad_from
        if rules.readings.breaks_follow_score:
            success_from, bad_from = min(success_from, failure_from), max(bad_from, failure_from)
        else:
            failure_from = _clamp(failure_from, success_from, bad_from)
        self.rolls = {
            Outcome.LUCKY: range(faces.start, success_from),
            Outcome.SUCCESS: range(success_from, failure_from),
            Outcome.FAILURE: range(failure_from, bad_from),
            Outcome.BAD: range(bad_from, faces.stop),
        }
        self.passing_rolls = range(faces.start, failure_from)
        self.passes: Callable[[int], bool] = self.passing_rolls.__contains__

    def outcome(self, roll: int) -> Outcome:
        for outcome, rolls in self.rolls.items():
            if roll in rolls:
                return outcome
        raise ValueError(f"{PERCENTILE.name} cannot show {roll}")

    def chance(self, outcome: Outcome) -> float:
        return len(self.rolls[outcome]) / PERCENTILE.outcomes

    @property
    def p_pass(self) -> float:
        return len(self.passing_rolls) / PERCENTILE.outcomes

    @property
    def rulings(self) -> Iterator[Ruling]:
        """The rulings that affect this check's target or odds."""
        yield from (modifier.ruling for modifier in self.score if modifier.ruling)
        ruling = self._rules.check.ruling
        yield ruling.breaks if self._breaks_defy_target else ruling.equal_passes


def plain_check(
    rules: Rules, score: int, difficulty: Difficulty = Difficulty.FULL, modifier: int = 0
) -> Check:
    """A check of a skill or an attribute, outside any technique."""
    match difficulty:
        case Difficulty.FULL:
            start = Modifier(Reason.SCORE, score)
        case Difficulty.HALF:
            start = share_of(rules, Reason.SCORE, score, rules.check.half_divisor)
        case Difficulty.QUARTER:
            start = share_of(rules, Reason.SCORE, score, rules.check.quarter_divisor)
    return Check(rules, CheckFor.ANYTHING, start, other(rules, modifier))


def _clamp(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))
