"""Damage from ST, and what is added to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from cornerman.kit import Dice, Rule, Rules

from .copies import copy_with
from .modifiers import Detail, Modifier, Reason, Why


class DamageType(StrEnum):
    CRUSHING = auto()
    CUTTING = auto()
    IMPALING = auto()
    SMALL_PIERCING = auto()
    PIERCING = auto()
    LARGE_PIERCING = auto()
    HUGE_PIERCING = auto()
    BURNING = auto()
    CORROSION = auto()
    TOXIC = auto()
    FATIGUE = auto()


@dataclass(frozen=True)
class Damage:
    """Damage dice, with the reason for the base dice and a list of bonuses."""

    base: Dice
    reason: Reason = Why.GIVEN_DAMAGE
    rule: Rule | None = None
    detail: Detail | None = None
    bonuses: tuple[Modifier, ...] = ()

    @property
    def adds(self) -> int:
        return self.base.adds + sum([bonus.amount for bonus in self.bonuses])

    @property
    def dice(self) -> Dice:
        return self.base + sum([bonus.amount for bonus in self.bonuses])

    def plus(self, *bonuses: Modifier) -> "Damage":
        return copy_with(self, bonuses=(*self.bonuses, *bonuses))


def thrust(rules: Rules, st: int) -> Damage:
    return Damage(_for_st(rules.thrust_damage.dice_table.by_st, st), Why.THRUST, rules.thrust_damage, st)


def swing(rules: Rules, st: int) -> Damage:
    return Damage(_for_st(rules.swing_damage.dice_table.by_st, st), Why.SWING, rules.swing_damage, st)


def top_st(rules: Rules) -> int:
    """The highest ST on the thrust table."""
    return max(map(_top_of, rules.thrust_damage.dice_table.by_st))


def _for_st(table: Mapping[str, Dice], st: int) -> Dice:
    return next(dice for row, dice in table.items() if st <= _top_of(row))


def _top_of(row: str) -> int:
    """The highest ST of a row, which is named for its range, such as "9-10"."""
    return int(row.rpartition("-")[2])
