"""The modifiers that add up to a check's target, each with its reason."""

from dataclasses import dataclass
from enum import Enum, auto

from cornerman.kit import Rule, Rules, Ruling


class Reason(Enum):
    SCORE = auto()
    STYLE = auto()
    MARTIAL_ARTS = auto()
    WEAPON_SKILL = auto()
    ATTACKER_SKILL = auto()
    VICTIM_SKILL = auto()
    CON = auto()
    WIL = auto()
    TECHNIQUE = auto()
    """The usual penalty of the modifier's own rule."""
    OTHER = auto()
    WOOD = auto()
    BRICK = auto()
    FIRST_ATTACK = auto()
    SECOND_ATTACK = auto()
    OWN_PENALTY = auto()
    """The penalty of the technique that follows a Feint or a Meditation."""
    IN_PLACE_OF_PENALTY = auto()
    LESSENED = auto()
    """A technique's penalty, after Meditation."""
    INCAPACITATED = auto()
    GM = auto()
    ATTACK_BONUS = auto()
    DISTRACTED = auto()
    DISTRACTED_TECHNIQUE = auto()


@dataclass(frozen=True)
class Share:
    whole: int
    divisor: int


@dataclass(frozen=True)
class Modifier:
    reason: Reason
    amount: int
    rule: Rule | None = None
    share: Share | None = None
    """What was divided to give the amount."""
    units: int = 0
    """The number of units, such as hits or inches, that the amount is for."""
    ruling: Ruling | None = None
    """The ruling that settled the amount, if one had to."""


Score = tuple[Modifier, ...]
"""A starting number and its modifiers."""


def total(score: Score) -> int:
    return sum(modifier.amount for modifier in score)


def share_of(rules: Rules, reason: Reason, score: int, divisor: int) -> Modifier:
    """A half or quarter score."""
    amount = score // divisor if rules.readings.fractions_round_down else divided_up(score, divisor)
    ruling = rules.check.ruling.rounding if score % divisor else None
    return Modifier(reason, amount, rules.check, Share(score, divisor), ruling=ruling)


def blend(rules: Rules, style: int, weapon_skill: int, divisor: int) -> Score:
    """The score of an agent who uses a fighting style and a weapon together."""
    return (
        share_of(rules, Reason.STYLE, style, divisor),
        share_of(rules, Reason.WEAPON_SKILL, weapon_skill, divisor),
    )


def technique(rule: Rule, penalty: int) -> Modifier:
    return Modifier(Reason.TECHNIQUE, penalty, rule)


def other(rules: Rules, modifier: int) -> Modifier:
    return Modifier(Reason.OTHER, modifier, rules.check)


def divided_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)
