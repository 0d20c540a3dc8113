"""Riposte: a penalty taken on a Parry, which the foe then takes against the counterattack."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from cornerman.kit import Rules

from ..attacks.threat import Threat
from ..fighters.fighter import Parry
from ..modifiers import Modifier, Reason, Total, Why
from ..scene.state import Parried, RiposteSet


class Guard(StrEnum):
    """What the foe may meet the counterattack with."""

    PARRY = auto()
    """A Parry with the hand that attacked, if a hand did."""
    OTHER_HAND = auto()
    BLOCK = auto()
    DODGE = auto()
    OTHER = auto()
    """Any defense that the Riposte has not opened."""


OPENED_BY: Mapping[Parried, tuple[Guard, ...]] = {
    Parried.HAND: (Guard.PARRY,),
    Parried.TWO_HANDS: (Guard.PARRY, Guard.OTHER_HAND),
    Parried.SHIELD: (Guard.BLOCK,),
    Parried.BODY: (Guard.DODGE,),
}
"""The defenses that take the full penalty."""


class Riposting(Reason):
    IN_FULL = auto()
    IN_PART = auto()


@dataclass(frozen=True)
class Opening:
    """What a Riposte that succeeds does to the foe, for the first attack of the next turn."""

    opened: tuple[Guard, ...]
    in_full: Total
    in_part: Total
    in_a_contest: Modifier

    def on(self, guard: Guard) -> Total:
        return self.in_full if guard in self.opened else self.in_part


def opening(rules: Rules, penalty: int, parried: Parried, feint: int = 0) -> Opening:
    adds_up = rules.riposte.relation(rules.feint).verdict == "allowed"
    feinted = Modifier(Why.FEINT, -feint if adds_up else 0, rules.feint)
    full = Modifier(Riposting.IN_FULL, -penalty, rules.riposte)
    part = Modifier(Riposting.IN_PART, -(penalty // rules.riposte.other_defense_divisor), rules.riposte)
    return Opening(OPENED_BY[parried], Total.of(full, feinted), Total.of(part, feinted), part)


def most_penalty(rules: Rules, base: Total) -> int:
    return max(0, base.value - rules.riposte.lowest_parry)


def riposte_from(threat: Threat, parry: Parry, penalty: int) -> RiposteSet:
    weapon = "" if parry.unarmed else parry.name
    return RiposteSet(
        foe=threat.attacker, penalty=penalty, weapon=weapon, parried=threat.parried, turned_aside=threat.limb
    )
