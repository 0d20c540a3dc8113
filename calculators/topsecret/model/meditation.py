"""Meditating before a fight, or to heal after one."""

from dataclasses import dataclass
from enum import StrEnum, auto

from cornerman.kit import Rules

from .checks import Check, CheckFor, Outcome
from .effects import Effects
from .rolls import Amount, Rolling, amount_of, not_negative, outcome_of
from .scores import Modifier, Reason, Score, other, technique, total


@dataclass(frozen=True)
class Focus:
    """The modifiers that the agent fights with after one outcome of meditating."""

    outcome: Outcome
    attack: int
    technique: Score


class Preparation:
    def __init__(self, rules: Rules, skill: int, technique_penalty: int, *, modifier: int = 0) -> None:
        """`technique_penalty` is a size, such as 20."""
        self.check = _check(rules, skill, modifier)
        self.focuses = {outcome: _focus(rules, outcome, skill, technique_penalty) for outcome in Outcome}

    def play(self, play: Rolling) -> Focus:
        return self.focuses[outcome_of(play, self.check)]


class Harm(StrEnum):
    BRUISE = auto()
    WOUND = auto()


@dataclass(frozen=True)
class Recovery:
    outcome: Outcome
    healed: int = 0
    slowed: int = 0
    is_capped: bool = False
    """The dice would have healed more damage than the fight did."""


class Healing:
    def __init__(
        self, rules: Rules, skill: int, harm: Harm, *, damage: int | None = None, modifier: int = 0
    ) -> None:
        """`damage` is what this fight did, if known."""
        self.check = _check(rules, skill, modifier)
        self.harm = harm
        self.damage = damage
        self.delay = delay_of(rules, harm)
        self.lucky_extra = rules.meditation.lucky_extra_healed
        if harm is Harm.BRUISE:
            self.healed, self.slowed = (
                rules.meditation.dice.bruise_healed,
                rules.meditation.dice.bruise_slowed,
            )
        else:
            self.healed, self.slowed = rules.meditation.dice.wound_healed, rules.meditation.dice.wound_slowed

    def play(self, play: Rolling) -> Recovery:
        outcome = outcome_of(play, self.check)
        if outcome is Outcome.FAILURE:
            return Recovery(outcome)
        if outcome is Outcome.BAD:
            return Recovery(outcome, slowed=self._capped(amount_of(play, Amount.SLOWED, self.slowed)))
        extra = self.lucky_extra if outcome is Outcome.LUCKY else 0
        points = not_negative(play.roll(Amount.HEALED, self.healed) + extra)
        healed = self._capped(points)
        return Recovery(outcome, healed, is_capped=healed < points)

    def _capped(self, points: int) -> int:
        return points if self.damage is None else min(points, self.damage)


def delay_of(rules: Rules, harm: Harm) -> int:
    """How long a Bad Break delays healing: hours for a bruise, and days for a wound."""
    rule = rules.meditation
    return not_negative(rule.bruise_extra_hours if harm is Harm.BRUISE else rule.wound_extra_days)


def _check(rules: Rules, skill: int, modifier: int) -> Check:
    penalty = technique(rules.meditation, rules.meditation.penalty)
    return Check(
        rules, CheckFor.MEDITATION, Modifier(Reason.MARTIAL_ARTS, skill), penalty, other(rules, modifier)
    )


def _focus(rules: Rules, outcome: Outcome, skill: int, penalty: int) -> Focus:
    effects, own = Effects(meditation=outcome), Modifier(Reason.OWN_PENALTY, -penalty, rules.meditation)
    score = (Modifier(Reason.MARTIAL_ARTS, skill), *effects.on_technique(rules, own))
    return Focus(outcome, skill + total(effects.on_attack(rules)), score)
