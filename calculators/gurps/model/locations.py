"""Hit locations, as targets of a strike or of a grapple."""

from enum import StrEnum, auto

from cornerman.kit import Rules

from .illegal import Forbidden, IllegalChoice
from .modifiers import Modifier, Why


class Location(StrEnum):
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


CANNOT_BE_GRAPPLED = (Location.VITALS, Location.EYE)


def strike_at(rules: Rules, target: Location) -> Modifier:
    return Modifier(Why.LOCATION, rules.hit_locations.table.penalty[target], rules.hit_locations, target)


def grapple_at(rules: Rules, target: Location, *, place: int = 1) -> Modifier:
    if target in CANNOT_BE_GRAPPLED:
        raise IllegalChoice(Forbidden.GRAPPLE_TARGET, rules.hit_locations, place=place, target=target)
    penalty = rules.hit_locations.table.penalty[target] // rules.hit_locations.grapple_divisor
    return Modifier(Why.GRAPPLED_LOCATION, penalty, rules.hit_locations, target)
