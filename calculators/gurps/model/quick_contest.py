"""The Quick Contest, and the Feint that is a form of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cornerman.kit import Odds, Rules, odds, remembered

from .dice_rolls import Purpose, Roller, TargetRoll, make
from .modifiers import Modifier, Total, Why
from .rolls import Outcome


class Effort(NamedTuple):
    """One side's roll in a contest. The greater Effort wins."""

    succeeded: bool
    margin: int


@dataclass(frozen=True, kw_only=True)
class ContestRoll(TargetRoll[Effort]):
    def outcome(self, total: int) -> Effort:
        return Effort(total <= self.roll.success_up_to, self.roll.skill - total)

    def ruled(self, outcome: Outcome) -> Effort:
        """The Effort for an outcome that the GM sets: the least margin, or the greatest for a critical."""
        total = {
            Outcome.CRITICAL_SUCCESS: self.dice.least,
            Outcome.SUCCESS: self.roll.success_up_to,
            Outcome.FAILURE: self.roll.success_up_to + 1,
            Outcome.CRITICAL_FAILURE: self.dice.most,
        }[outcome]
        return Effort(outcome.succeeded, self.roll.skill - total)


ContestProcedure = Callable[[Roller, Roller, ContestRoll, ContestRoll], int]


def quick_contest(we_roll: Roller, they_roll: Roller, ours: ContestRoll, theirs: ContestRoll) -> int:
    """Rolls a Quick Contest, and returns our margin: below 0 is a loss, and 0 if we cannot roll."""
    effort = we_roll(ours)
    return victory(effort, they_roll(theirs)) if ours.can_roll else 0


def feint_contest(we_roll: Roller, they_roll: Roller, ours: ContestRoll, theirs: ContestRoll) -> int:
    """Rolls a Feint, and returns the size of the foe's penalty. The foe rolls only if we succeed."""
    effort = we_roll(ours)
    return feint_margin(effort, they_roll(theirs)) if effort.succeeded else 0


def regular_contest(we_roll: Roller, they_roll: Roller, ours: ContestRoll, theirs: ContestRoll) -> int:
    """Rolls one turn of a Regular Contest: 1 if only we succeed, -1 if only they do, and otherwise 0."""
    return we_roll(ours).succeeded - they_roll(theirs).succeeded


def victory(ours: Effort, theirs: Effort) -> int:
    if ours == theirs:
        return 0
    lead = ours.margin - theirs.margin
    return max(lead, 1) if ours > theirs else min(lead, -1)


def feint_margin(ours: Effort, theirs: Effort) -> int:
    return max(ours.margin - (theirs.margin if theirs.succeeded else 0), 0) if ours.succeeded else 0


@remembered
def margins(rules: Rules, contest: ContestProcedure, ours: int, theirs: int) -> Odds[int]:
    rolls = (
        ContestRoll.against(rules, Purpose.CONTEST, Total.of(Modifier(Why.SKILL, ours)), forced=False),
        ContestRoll.against(rules, Purpose.RESIST, Total.of(Modifier(Why.SKILL, theirs))),
    )
    return odds(lambda play: contest(partial(make, play), partial(make, play), *rolls))


def chance_to_gain(rules: Rules, contest: ContestProcedure, ours: int, theirs: int) -> float:
    """The chance that a contest between these two scores ends with a margin above 0."""
    return margins(rules, contest, ours, theirs).chance(lambda margin: margin > 0)
