"""Hit locations."""

import re
from enum import StrEnum, auto
from typing import cast

from cornerman.kit import Rules

_OWN_ID = re.compile(r"[^\W_][\w -]{0,39}")


class Location(StrEnum):
    """A hit location. The members are a human's; others are made from an id, as in `Location("tail")`."""

    TORSO = auto()
    ARM = auto()
    LEG = auto()
    VITALS = auto()
    GROIN = auto()
    HAND = auto()
    FOOT = auto()
    FACE = auto()
    NECK = auto()
    SKULL = auto()
    EYE = auto()
    JAW = auto()
    NOSE = auto()
    EAR = auto()
    SPINE = auto()
    LIMB_ARTERY = auto()
    NECK_ARTERY = auto()

    @classmethod
    def _missing_(cls, value: object) -> "Location | None":
        if not (isinstance(value, str) and _OWN_ID.fullmatch(value)):
            return None
        place = str.__new__(cls, value)
        place._name_, place._value_ = value.upper(), value
        return cast(Location, cls._value2member_map_.setdefault(value, place))


BEAST_PLACES = TAIL, WING, FIN, BRAIN = tuple(map(Location, ("tail", "wing", "fin", "brain")))
CANNOT_BE_GRAPPLED = (Location.VITALS, Location.EYE)


def all_targets(rules: Rules) -> list[Location]:
    """Every row of the table, including any that a group has added to its own copy of the rules."""
    return list(map(Location, rules.hit_locations.table.penalty))
