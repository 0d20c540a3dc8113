"""Meditating before a fight, or to heal after one."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from cornerman.kit import Rules

from .checks import PASSES, Check, CheckFor, Outcome
from .rolls import Amount, Rolling, amount_of, not_negative, outcome_of
from .scores import Modifier, Reason, Score, Share, divided_up, other, technique


@dataclass(frozen=True)
class Focus:
    """How the agent fights after one outcome."""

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
    """The dice healed more than the fight did."""


class Healing:
    def __init__(
        self, rules: Rules, skill: int, harm: Harm, *, damage: int | None = None, modifier: int = 0
    ) -> None:
        """`damage` is what this fight did, if known."""
        self.check = _check(rules, skill, modifier)
        self.harm = harm
        self.damage = damage
        self.lucky_extra = rules.meditation.lucky_extra_healed
        if harm is Harm.BRUISE:
            self.healed, self.slowed = (
                rules.meditation.dice.bruise_healed,
                rules.meditation.dice.bruise_slowed,
            )
            self.delay = not_negative(rules.meditation.bruise_extra_hours)
        else:
            self.healed, self.slowed = rules.meditation.dice.wound_healed, rules.meditation.dice.wound_slowed
            self.delay = not_negative(rules.meditation.wound_extra_days)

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


def _check(rules: Rules, skill: int, modifier: int) -> Check:
    penalty = technique(rules.meditation, rules.meditation.penalty)
    return Check(
        rules, CheckFor.MEDITATION, Modifier(Reason.MARTIAL_ARTS, skill), penalty, other(rules, modifier)
    )


def _focus(rules: Rules, outcome: Outcome, skill: int, penalty: int) -> Focus:
    bonus = {
        Outcome.LUCKY: rules.meditation.lucky_attack_bonus,
        Outcome.SUCCESS: rules.meditation.attack_bonus,
        Outcome.FAILURE: 0,
        Outcome.BAD: rules.meditation.bad_penalty,
    }[outcome]
    score = (Modifier(Reason.MARTIAL_ARTS, skill), *_technique_modifiers(rules, outcome, penalty))
    if outcome in PASSES and rules.readings.meditation_gives_both:
        ruling = rules.meditation.ruling.lucky_with_both if outcome is Outcome.LUCKY else None
        score += (Modifier(Reason.ATTACK_BONUS, bonus, rules.meditation, ruling=ruling),)
    return Focus(outcome, skill + bonus, score)


def _technique_modifiers(rules: Rules, outcome: Outcome, penalty: int) -> Score:
    own = Modifier(Reason.OWN_PENALTY, -penalty, rules.meditation)
    match outcome:
        case Outcome.LUCKY:
            is_waived = -penalty >= rules.meditation.lucky_waived_penalty
            amount = 0 if is_waived else rules.meditation.lucky_technique_penalty
            return (Modifier(Reason.IN_PLACE_OF_PENALTY, amount, rules.meditation),)
        case Outcome.SUCCESS:
            divisor = rules.meditation.technique_penalty_divisor
            ruling = rules.meditation.ruling.rounding if penalty % divisor else None
            amount = -divided_up(penalty, divisor)
            return (replace(own, amount=amount, share=Share(penalty, divisor), ruling=ruling),)
        case Outcome.FAILURE:
            return (own,)
        case Outcome.BAD:
            return (
                own,
                Modifier(Reason.DISTRACTED, rules.meditation.bad_penalty, rules.meditation),
                Modifier(
                    Reason.DISTRACTED_TECHNIQUE, rules.meditation.bad_technique_penalty, rules.meditation
                ),
            )
