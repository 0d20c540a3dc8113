"""Steeling oneself against one blow."""

from dataclasses import dataclass

from cornerman.kit import Rules

from .checks import Check, CheckFor, Outcome
from .rolls import Rolling, not_negative, outcome_of
from .scores import Modifier, Reason, other, technique


@dataclass(frozen=True)
class Blow:
    damage: int
    turns: int = 0
    """How long its effect lasts, if it is a technique."""


class WithstandBlow:
    def __init__(self, rules: Rules, skill: int, blow: Blow, *, modifier: int = 0) -> None:
        penalty = technique(rules.withstand_blow, rules.withstand_blow.penalty)
        self.check = Check(
            rules, CheckFor.WITHSTANDING, Modifier(Reason.STYLE, skill), penalty, other(rules, modifier)
        )
        shortened = blow.turns and blow.turns // rules.withstand_blow.duration_divisor
        self.taken = {
            Outcome.LUCKY: Blow(blow.damage // rules.withstand_blow.lucky_damage_divisor, shortened),
            Outcome.SUCCESS: Blow(blow.damage // rules.withstand_blow.damage_divisor, shortened),
            Outcome.FAILURE: blow,
            Outcome.BAD: Blow(not_negative(blow.damage + rules.withstand_blow.bad_extra_damage), blow.turns),
        }

    def play(self, play: Rolling) -> Blow:
        return self.taken[outcome_of(play, self.check)]
