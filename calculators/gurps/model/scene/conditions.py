"""Conditions: whatever hampers a fighter for a while, with its modifiers and its end."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from cornerman.kit import Rule, Rules

from ..dice_rolls import NOBODY
from ..modifiers import Modifier
from .reasons import InPlay

LEG, HEAD_OR_NECK = "leg", "neck"
"""The names of limbs other than the two Hands."""


class Affliction(StrEnum):
    OFF_BALANCE = auto()
    GUARD_DOWN = auto()
    BACK_TURNED = auto()
    STRAINED = auto()
    TORN_MUSCLE = auto()
    IN_PAIN = auto()
    BROKEN_CLAWS = auto()
    DAZED = auto()
    USELESS_ARM = auto()
    USELESS_LEG = auto()
    CRIPPLED_TAIL = auto()
    CRIPPLED_FIN = auto()
    ON_FIRE = auto()
    OPEN = auto()
    GUARD_BEATEN = auto()
    BEATEN = auto()
    """Suffering from a Beat. It ends with the next turn of the foe who made it."""
    FLINCHING = auto()
    NO_RETREAT = auto()
    NO_DODGE = auto()
    NAMED = auto()
    """A condition that the GM names, such as darkness or a spell."""


class Condition(NamedTuple):
    kind: Affliction
    attack: int = 0
    defense: int = 0
    damage: int = 0
    limb: str = ""
    """The only limb that it affects, or blank for all."""
    foe: int = NOBODY
    turns: int | None = None
    """It ends when this many more of their turns have begun. None lasts for the whole fight."""
    lasts_the_turn: bool = False
    """It ends when the last of those turns is over, and not as it begins."""
    guard: str = ""
    """The only Kind of defense that it affects, or blank for all."""
    rule: str = ""
    """The file name of the rule that brought it, where its kind does not say."""
    name: str = ""
    """The GM's name for it, if it is a named condition."""


def rule_for(rules: Rules, kind: Affliction) -> Rule:
    match kind:
        case Affliction.OFF_BALANCE:
            return rules.critical_miss_table
        case Affliction.DAZED:
            return rules.critical_head_blow_table
        case Affliction.USELESS_ARM | Affliction.USELESS_LEG:
            return rules.crippling
        case Affliction.CRIPPLED_TAIL | Affliction.CRIPPLED_FIN:
            return rules.animal_locations
        case Affliction.ON_FIRE:
            return rules.fragile
    return rules.unarmed_critical_miss_table


def modifiers_from(
    rules: Rules,
    conditions: Iterable[Condition],
    to: Literal["attack", "defense", "damage"],
    limb: str = "",
    guard: str = "",
) -> tuple[Modifier, ...]:
    return tuple(
        Modifier(InPlay.CONDITION, getattr(each, to), None, each.name)
        if each.name
        else Modifier(InPlay.CONDITION, getattr(each, to), source_of(rules, each), each.kind)
        for each in conditions
        if getattr(each, to) and each.limb in ("", limb) and each.guard in ("", guard)
    )


def source_of(rules: Rules, condition: Condition) -> Rule:
    """The rule behind a condition. A saved fight may name one that has since been removed."""
    return getattr(rules, condition.rule.replace("-", "_"), None) or rule_for(rules, condition.kind)


def as_a_turn_begins(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    older = (each if each.turns is None else each._replace(turns=each.turns - 1) for each in conditions)
    return tuple(each for each in older if each.turns != 0 or each.lasts_the_turn)


def as_a_turn_ends(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    return tuple(each for each in conditions if each.turns != 0)


def after_a_foes_turn(conditions: Iterable[Condition], foe: int, gone: list[int]) -> tuple[Condition, ...]:
    """The conditions after a foe's turn. A Beat ends with its maker's next turn, or when they are out."""

    def aged(each: Condition) -> Condition | None:
        if each.kind is not Affliction.BEATEN or each.foe not in (foe, *gone):
            return each
        return None if each.lasts_the_turn or each.foe in gone else each._replace(lasts_the_turn=True)

    return tuple(filter(None, map(aged, conditions)))
