"""What points can buy, and at what price."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntFlag, auto
from functools import cache
from typing import NamedTuple

from cornerman.kit import Rules, remembered

from ..attacks.combinations import (
    FEWEST_ATTACKS,
    MOST_ATTACKS,
    combination_penalty,
    combination_technique,
    is_usable,
)
from ..attacks.series import RAPID_STRIKE_ATTACKS
from ..fighters.masters import rapid_strike_penalty
from ..fighters.moves import Move
from ..fighters.techniques import HardTechnique


class Buy(IntFlag):
    NOTHING = 0
    SKILL = auto()
    TARGETED_ATTACK = auto()
    TECHNIQUE = auto()
    """Kicking, or a strike such as Knee Strike."""
    COMBINATION = auto()


@cache
def kinds_of(skill: bool, technique: bool, combination: bool) -> tuple[Buy, Buy]:
    """Those kinds, without a Targeted Attack and with one."""
    kinds = Buy(Buy.SKILL * skill + Buy.TECHNIQUE * technique + Buy.COMBINATION * combination)
    return kinds, kinds | Buy.TARGETED_ATTACK


class Levels(NamedTuple):
    bought: int
    price: int


NO_LEVELS = Levels(0, 0)


@dataclass(frozen=True)
class Drill:
    """How a turn is used: for one attack, a Rapid Strike or a Combination."""

    attacks: int
    penalty: int = 0
    """The penalty before any levels are bought."""
    levels: Levels = NO_LEVELS
    is_combination: bool = False
    each_hand: bool = False


def levels_of(technique: HardTechnique, held: int = 0) -> list[Levels]:
    """Each number of levels that can be added to those `held`, from 0, with its price."""
    paid = technique.cost(held)
    return [Levels(total - held, technique.cost(total) - paid) for total in technique.steps[held:]]


@remembered
def drills(rules: Rules, master: bool, move: Move | None) -> list[Drill]:
    """Each way to use a turn, simplest first."""
    return list(_drills(rules, master, move))


def _drills(rules: Rules, master: bool, move: Move | None) -> Iterator[Drill]:
    yield Drill(1)
    yield Drill(RAPID_STRIKE_ATTACKS, rapid_strike_penalty(rules, master))
    for count in range(FEWEST_ATTACKS, MOST_ATTACKS + 1):
        usual, two_fisted = (combination_penalty(rules, count, master, each).value for each in (False, True))
        each_hand = move is Move.PUNCH and two_fisted > usual
        penalty = two_fisted if each_hand else usual
        technique = combination_technique(rules, count, penalty)
        for levels in levels_of(technique):
            if is_usable(technique, count, levels.bought, master):
                yield Drill(count, penalty, levels, is_combination=True, each_hand=each_hand)
