"""What an attack does with the body or the weapon."""

from enum import StrEnum, auto


class Move(StrEnum):
    PUNCH = auto()
    KICK = auto()
    BITE = auto()
    THRUST = auto()
    SWING = auto()
    GRAPPLE = auto()
    THROW = auto()
    TECHNIQUE = auto()
    """Any other, such as a Knee Strike. It goes in place of the skill, at its own level."""
