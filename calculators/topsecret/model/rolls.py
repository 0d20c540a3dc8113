"""The rolls that a technique asks for."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Never

from cornerman.kit import Dice, Play

from .checks import PERCENTILE, Check, Outcome


class Amount(StrEnum):
    """What a roll measures, when it is not a check."""

    CHOKE_DAMAGE = auto()
    ESCAPE_DAMAGE = auto()
    FOE_WEAPON_FEET = auto()
    OWN_WEAPON_FEET = auto()
    DROPPED_FEET = auto()
    HAMPERED_TURNS = auto()
    WATCHING_TURNS = auto()
    HEALED = auto()
    SLOWED = auto()


Purpose = Check | Amount
Rolling = Play[Purpose, Never]
"""The Play for a procedure that reports no events but its rolls."""


@dataclass(frozen=True)
class NewTurn:
    """The event that starts each turn of a technique that takes several."""


def outcome_of(play: Rolling, check: Check) -> Outcome:
    return play.roll(check, PERCENTILE, check.outcome)


def passes(play: Rolling, check: Check) -> bool:
    """Rolls a check on which Lucky and Bad Breaks count as a plain pass or failure."""
    return play.roll(check, PERCENTILE, check.passes)


def amount_of(play: Rolling, amount: Amount, dice: Dice) -> int:
    return play.roll(amount, dice, not_negative)


def not_negative(amount: int) -> int:
    """The amount, or 0 if house rules have made it negative."""
    return max(0, amount)
