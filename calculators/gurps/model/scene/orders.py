"""Standing orders: how a fighter fights whenever the site chooses for them. They are tactics, not rules."""

from enum import StrEnum, auto
from typing import NamedTuple

from ..dice_rolls import NOBODY


class Quarry(StrEnum):
    WHOEVER_ATTACKS = auto()
    """Or else the foe with the fewest attackers."""
    WEAKEST = auto()
    """The foe with the fewest HP left."""
    STRONGEST = auto()
    """The foe with the most HP left."""


class Boldness(StrEnum):
    CAUTIOUS = auto()
    STEADY = auto()
    BOLD = auto()
    RECKLESS = auto()


class Retreats(StrEnum):
    ALWAYS = auto()
    WHEN_HURT = auto()
    NEVER = auto()


class Flees(StrEnum):
    NEVER = auto()
    WHEN_HURT = auto()
    WHEN_REELING = auto()
    AT_ZERO = auto()


class Orders(NamedTuple):
    quarry: Quarry = Quarry.WHOEVER_ATTACKS
    foe: int = NOBODY
    """Attacked before any other, for as long as that foe is in the fight."""
    boldness: Boldness = Boldness.STEADY
    retreats: Retreats = Retreats.ALWAYS
    flees: Flees = Flees.NEVER
