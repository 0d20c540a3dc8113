"""How each hit location differs: what can aim there, its own DR, its multiplier and its crippling."""

from enum import StrEnum, auto

from cornerman.kit import Rules

from .bodies import HUMAN, Anatomy
from .damage import DamageType
from .errors import Breach, IllegalChoice
from .locations import BEAST_PLACES, BRAIN, Location, all_targets


class BadAim(Breach):
    WRONG_DAMAGE = auto()
    NO_SUCH_PLACE = auto()
    ONLY_FROM_THE_FRONT = auto()
    ONLY_FROM_BEHIND = auto()


class Maiming(StrEnum):
    CRIPPLED = auto()
    """Crippled or, for an eye, blinded."""
    BROKEN = auto()
    SEVERED = auto()
    BROKEN_OFF = auto()
    """A Brittle limb that has broken off. It counts as crippled too."""


PAIR = 2
LIMBS = (Location.ARM, Location.LEG)
EXTREMITIES = (Location.HAND, Location.FOOT)
PARTS_OF_THE_FACE = (Location.JAW, Location.NOSE, Location.EAR)
ARTERIES = {Location.LIMB_ARTERY: Location.ARM, Location.NECK_ARTERY: Location.NECK}
"""Each artery's location, with the part that it runs through. An arm and a leg wound alike."""
SENSITIVE = (Location.SKULL, Location.FACE, Location.EYE, Location.VITALS, Location.SPINE, *PARTS_OF_THE_FACE)
"""The locations where less than a major wound can knock the victim down."""
CANNOT_AIM = {
    Location.EYE: (DamageType.CRUSHING, DamageType.CUTTING),
    Location.VITALS: (DamageType.CUTTING,),
    Location.LIMB_ARTERY: (DamageType.CRUSHING,),
    Location.NECK_ARTERY: (DamageType.CRUSHING,),
}
POINTED = (
    DamageType.IMPALING,
    DamageType.SMALL_PIERCING,
    DamageType.PIERCING,
    DamageType.LARGE_PIERCING,
    DamageType.HUGE_PIERCING,
)
_ALIKE_EVERYWHERE = (DamageType.TOXIC, DamageType.FATIGUE)
_NEED_A_POINT = (Location.EYE, *ARTERIES, Location.VITALS)
_LESSENED_IN_A_LIMB = (DamageType.IMPALING, DamageType.LARGE_PIERCING, DamageType.HUGE_PIERCING)


def check_aim(rules: Rules, target: Location, damage_type: DamageType) -> None:
    if damage_type in CANNOT_AIM.get(target, ()):
        raise IllegalChoice(BadAim.WRONG_DAMAGE, rules.wounds_by_location, target=target, type=damage_type)


def check_place(rules: Rules, target: Location, anatomy: Anatomy) -> None:
    """Refuses a target that this body lacks. A body with no sheet may have any location that the rules
    name."""
    if target in anatomy.places:
        return
    if anatomy.parts or target in HUMAN.places or target not in (*BEAST_PLACES, *all_targets(rules)):
        raise IllegalChoice(BadAim.NO_SUCH_PLACE, rules.animal_locations, target=target)


def can_aim(damage_type: DamageType | None, target: Location, *, tight_beam: bool = False) -> bool:
    """Whether this damage type can target the location. Fire needs a tight beam for eye, vitals or artery."""
    if damage_type in (*_ALIKE_EVERYWHERE, DamageType.BURNING, DamageType.CORROSION):
        return tight_beam or target not in _NEED_A_POINT
    return damage_type not in CANNOT_AIM.get(target, ())


def struck_on_a_near_miss(target: Location) -> Location | None:
    """What a miss by 1 hits."""
    if HUMAN.wounds_as(target) in (Location.TORSO, *LIMBS, *EXTREMITIES):
        return None
    return ARTERIES.get(target, Location.TORSO)


def own_dr(rules: Rules, location: Location, anatomy: Anatomy = HUMAN) -> int:
    """The DR that bone adds to armor at this location."""
    if (part := anatomy.part(location)) and part.own_dr is not None:
        return part.own_dr
    if location is BRAIN:
        return rules.animal_locations.brain_dr
    if location is Location.SKULL:
        return rules.wounds_by_location.skull_dr
    return rules.wounds_by_location.spine_dr if location is Location.SPINE else 0


def wounding_percent(rules: Rules, location: Location, damage_type: DamageType) -> int:
    """The wounding multiplier, as a percentage."""
    places = rules.wounds_by_location
    usual = rules.damage.table.wounding_percent[damage_type]
    if damage_type in _ALIKE_EVERYWHERE:
        return usual
    if damage_type is DamageType.CORROSION and location in (Location.FACE, Location.NECK, *PARTS_OF_THE_FACE):
        return rules.damage_types.corrosion_face_percent
    if location in ARTERIES:
        return wounding_percent(rules, ARTERIES[location], damage_type) + places.artery_extra_percent
    if location in (Location.SKULL, Location.EYE):
        return places.skull_percent
    if location is Location.NECK:
        return places.table.neck_percent.get(damage_type, usual)
    if location is Location.VITALS and damage_type in (*POINTED, DamageType.BURNING):
        return places.vitals_percent if damage_type in POINTED else places.vitals_burning_percent
    if location in (*LIMBS, *EXTREMITIES) and damage_type in _LESSENED_IN_A_LIMB:
        return places.limb_percent
    return usual


def least_to_maim(rules: Rules, location: Location, hp: int, count: int = 1) -> int | None:
    """The least injury that cripples or breaks this part, if any does. The body has `count` of them."""
    if count > PAIR and location in (*LIMBS, *EXTREMITIES) and not rules.readings.many_limbs_as_two:
        percent = 100 if location in LIMBS else rules.animal_locations.many_extremities_percent
        return hp * 100 // (count * percent) + 1
    match location:
        case Location.ARM | Location.LEG:
            divisor = rules.crippling.limb_divisor
        case Location.HAND | Location.FOOT:
            divisor = rules.crippling.extremity_divisor
        case Location.EYE:
            divisor = rules.wounds_by_location.blinding_divisor
        case Location.SPINE:
            divisor = rules.wounds_by_location.spine_divisor
        case Location.NOSE:
            divisor = rules.wounds_by_location.nose_divisor
        case Location.EAR:
            divisor = rules.wounds_by_location.ear_divisor
        case _:
            return None
    return hp // divisor + 1


def maiming(
    rules: Rules, location: Location, damage_type: DamageType, hp: int, injury: int, count: int = 1
) -> Maiming | None:
    """Whether an injury cripples or breaks the part. `injury` is the amount before any limit."""
    least = least_to_maim(rules, location, hp, count)
    if least is None or injury < least:
        return None
    if location not in PARTS_OF_THE_FACE:
        return Maiming.CRIPPLED
    if damage_type is DamageType.CUTTING and injury >= least * rules.wounds_by_location.severing_multiplier:
        return Maiming.SEVERED
    return Maiming.BROKEN if location is Location.NOSE else None


def most_injury(
    rules: Rules, location: Location, damage_type: DamageType, hp: int, count: int = 1
) -> int | None:
    """The most HP that one blow here can take, if there is a limit."""
    if location is Location.EAR and damage_type is DamageType.CUTTING:
        return max(hp // rules.wounds_by_location.ear_divisor, rules.damage.least_injury)
    return least_to_maim(rules, location, hp, count) if location in (*LIMBS, *EXTREMITIES) else None
