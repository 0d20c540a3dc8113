"""The Withstand Blow technique: bracing against one blow."""

from dataclasses import dataclass

from cornerman.kit import Rules

from .checks import PASSES, Check, CheckFor, Outcome
from .effects import NO_EFFECTS, Effects
from .rolls import Rolling, not_negative, outcome_of
from .scores import Modifier, Reason, other, technique


@dataclass(frozen=True)
class Blow:
    damage: int
    turns: int = 0
    """How long its effect lasts, if it is a technique."""


class WithstandBlow:
    def __init__(
        self, rules: Rules, skill: int, blow: Blow, *, modifier: int = 0, effects: Effects = NO_EFFECTS
    ) -> None:
        penalty = effects.on_technique(rules, technique(rules.withstand_blow, rules.withstand_blow.penalty))
        self.check = Check(
            rules, CheckFor.WITHSTANDING, Modifier(Reason.STYLE, skill), *penalty, other(rules, modifier)
        )
        self.taken = {outcome: withstood(rules, outcome, blow) for outcome in Outcome}

    def play(self, play: Rolling) -> Blow:
        return self.taken[outcome_of(play, self.check)]


def withstood(rules: Rules, outcome: Outcome, blow: Blow) -> Blow:
    rule = rules.withstand_blow
    if outcome not in PASSES:
        return Blow(not_negative(blow.damage + rule.bad_extra_damage * (outcome is Outcome.BAD)), blow.turns)
    divisor = rule.lucky_damage_divisor if outcome is Outcome.LUCKY else rule.damage_divisor
    return Blow(blow.damage // divisor, blow.turns and blow.turns // rule.duration_divisor)
