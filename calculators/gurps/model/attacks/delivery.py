"""The three ways to deliver one attack: plain, Telegraphic and Deceptive."""

from dataclasses import dataclass
from enum import StrEnum, auto

from cornerman.kit import Rule, Rules

from ..errors import Forbidden, IllegalChoice
from ..modifiers import Modifier, Why
from ..rolls import SuccessRoll, success_roll

MOST_LEVELS_TRIED = 30
"""Stops a house rule that makes Deceptive Attack free from offering endless levels."""


class Delivery(StrEnum):
    PLAIN = auto()
    TELEGRAPHIC = auto()
    DECEPTIVE = auto()


@dataclass(frozen=True)
class AttackOption:
    delivery: Delivery
    to_hit: Modifier
    foe_defense: Modifier
    levels: int = 0

    def __hash__(self) -> int:
        return self.to_hit.amount

    @property
    def rule(self) -> Rule | None:
        return self.to_hit.rule

    def unaided(self, effective_skill: int) -> int:
        """The skill without Telegraphic Attack's bonus, which is what critical hits use."""
        return effective_skill - (self.to_hit.amount if self.delivery is Delivery.TELEGRAPHIC else 0)


PLAIN = AttackOption(Delivery.PLAIN, Modifier(Why.OTHER, 0), Modifier(Why.OTHER, 0))


def telegraphic_option(rules: Rules) -> AttackOption:
    return AttackOption(
        Delivery.TELEGRAPHIC,
        Modifier(Why.TELEGRAPHIC, rules.telegraphic_attack.to_hit, rules.telegraphic_attack),
        Modifier(Why.TELEGRAPHIC, rules.telegraphic_attack.foe_defense, rules.telegraphic_attack),
    )


def deceptive_option(rules: Rules, levels: int) -> AttackOption:
    if not levels:
        return PLAIN
    to_hit = levels * rules.deceptive_attack.to_hit_per_level
    foe_defense = levels * rules.deceptive_attack.foe_defense_per_level
    return AttackOption(
        Delivery.DECEPTIVE,
        Modifier(Why.DECEPTIVE, to_hit, rules.deceptive_attack, levels),
        Modifier(Why.DECEPTIVE, foe_defense, rules.deceptive_attack, levels),
        levels,
    )


def most_deceptive_levels(rules: Rules, skill: int) -> int:
    """The most levels of Deceptive Attack at a `skill` that includes every other modifier."""
    tried = range(1, min(rules.deceptive_attack.most_levels or MOST_LEVELS_TRIED, MOST_LEVELS_TRIED) + 1)
    room = skill - rules.deceptive_attack.lowest_skill
    return max(
        (levels for levels in tried if room + levels * rules.deceptive_attack.to_hit_per_level >= 0),
        default=0,
    )


def declared_option(rules: Rules, *, telegraphic: bool = False, deceptive: int = 0) -> AttackOption:
    """The option for an attacker whose skill is not known, so no limit is checked."""
    if telegraphic and deceptive:
        raise IllegalChoice(Forbidden.TELEGRAPHIC_AND_DECEPTIVE, rules.telegraphic_attack)
    return telegraphic_option(rules) if telegraphic else deceptive_option(rules, deceptive)


def choose_option(rules: Rules, skill: int, *, telegraphic: bool = False, deceptive: int = 0) -> AttackOption:
    """The option, checked against a `skill` that includes every other modifier."""
    option = declared_option(rules, telegraphic=telegraphic, deceptive=deceptive)
    if deceptive and deceptive > (most := most_deceptive_levels(rules, skill)):
        if most and most == rules.deceptive_attack.most_levels:
            raise IllegalChoice(Forbidden.DECEPTIVE_PAST_CAP, rules.deceptive_attack, most=most)
        floor = rules.deceptive_attack.lowest_skill
        raise IllegalChoice(
            Forbidden.DECEPTIVE_BELOW_FLOOR, rules.deceptive_attack, floor=floor, skill=skill, most=most
        )
    return option


def legal_options(rules: Rules, skill: int) -> list[AttackOption]:
    """The options that are legal at this skill and not turned off, in the order that breaks a tie."""
    most = 0 if rules.deceptive_attack.off else most_deceptive_levels(rules, skill)
    return [
        PLAIN,
        *([] if rules.telegraphic_attack.off else [telegraphic_option(rules)]),
        *(deceptive_option(rules, levels) for levels in range(1, most + 1)),
    ]


def attack_roll(rules: Rules, effective_skill: int, option: AttackOption = PLAIN) -> SuccessRoll:
    """The roll to hit. `effective_skill` already includes the option's modifier."""
    unaided = option.unaided(effective_skill)
    fumbles_unaided = unaided != effective_skill and rules.readings.telegraphic_fumbles_without_bonus
    return success_roll(
        rules, effective_skill, critical_skill=unaided, fumble_skill=unaided if fumbles_unaided else None
    )
