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


class Aims(StrEnum):
    AS_BEFORE = auto()
    """At first, that is a plain attack at the torso."""
    FOR_MOST_INJURY = auto()
    """The best strike, target and style against the foe's defense, chosen afresh each turn."""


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
    aims: Aims = Aims.AS_BEFORE
    retreats: Retreats = Retreats.ALWAYS
    flees: Flees = Flees.NEVER
