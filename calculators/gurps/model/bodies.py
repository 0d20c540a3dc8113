"""What a fighter's body is made of, and which parts it has. The defaults are a human's."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from cornerman.kit import Dice

from .damage import DamageType
from .locations import BRAIN, FIN, TAIL, WING, Location


class Substance(StrEnum):
    LIVING = auto()
    UNLIVING = auto()
    HOMOGENOUS = auto()
    DIFFUSE = auto()


class Missing(StrEnum):
    """The parts that Injury Tolerance can remove: No Brain, No Vitals and so on."""

    BRAIN = auto()
    VITALS = auto()
    EYES = auto()
    NECK = auto()
    HEAD = auto()
    BLOOD = auto()


class Fragility(StrEnum):
    UNNATURAL = auto()
    BRITTLE = auto()
    COMBUSTIBLE = auto()
    EXPLOSIVE = auto()
    FLAMMABLE = auto()


class Regeneration(StrEnum):
    """The kinds of Regeneration that are fast enough to heal during a fight."""

    VERY_FAST = auto()
    EXTREME = auto()


@dataclass(frozen=True)
class Vulnerability:
    weakness: str
    """The weakness, in the sheet's words."""
    multiplier: int
    damage_types: frozenset[DamageType] = frozenset()
    """The damage types that the weakness names. With none, as for silver, the GM says which blows count."""


@dataclass(frozen=True, kw_only=True)
class BodyPart:
    """One hit location of a sheet's own table."""

    place: Location
    penalty: int = 0
    count: int = 1
    """How many the body has, such as 4 for a horse's legs."""
    wounds_as: Location | None = None
    """The human location whose wounding rules it uses. A sheet's own location with none uses the torso's."""
    own_dr: int | None = None
    """The bone's share of the sheet's DR here, if it differs from the rules'. A skull with no DR has 0."""


@dataclass(frozen=True)
class RandomHit:
    """One row of a sheet's table of random hits."""

    up_to: int
    place: Location
    label: str = ""
    """The row's own name, if it says more than the location does, such as "left arm"."""


@dataclass(frozen=True, kw_only=True)
class Anatomy:
    substance: Substance = Substance.LIVING
    missing: frozenset[Missing] = frozenset()
    size: int = 0
    """The Size Modifier."""
    parts: tuple[BodyPart, ...] = ()
    """The body's own hit locations. Empty for a human, whose locations are in the rules."""
    random_hits: tuple[RandomHit, ...] = ()
    """The body's own table of random hits, in order. Empty to use the rules' table."""
    random_dice: Dice | None = None
    damage_reduction: int = 1
    vulnerabilities: tuple[Vulnerability, ...] = ()
    fragile: frozenset[Fragility] = frozenset()
    supernatural_durability: bool = False
    unkillable: int = 0
    regeneration: Regeneration | None = None
    berserk: int | None = None
    """The self-control number, if they have Berserk."""

    def __hash__(self) -> int:
        return hash((self.substance, self.size, len(self.parts)))

    def part(self, place: Location) -> BodyPart | None:
        return next((each for each in self.parts if each.place is place), None)

    def lacks(self, missing: Missing) -> bool:
        return missing in self.missing or missing in _IMPLIED.get(self.substance, ())

    def wounds_as(self, place: Location) -> Location:
        """The human location whose rules apply to a wound here."""
        part = self.part(place)
        place = (part and part.wounds_as) or place
        return place if place in _HUMANS else _LIKE.get(place, Location.TORSO)

    def nearest(self, place: Location) -> Location:
        """The location itself if the body has it, or else the closest one that it has."""
        places = self.places
        instead = (Location.FACE,) if place is Location.EYE else ()
        return next(each for each in (place, *instead, Location.TORSO, *places) if each in places)

    @property
    def weaknesses(self) -> list[str]:
        """The weaknesses that need the GM to say whether a blow counts."""
        named = [each.weakness for each in self.vulnerabilities if not each.damage_types]
        return named or [UNNAMED_WEAKNESS] * self.supernatural_durability

    @cached_property
    def has_arms(self) -> bool:
        """Whether it has a limb to punch or grab with, whatever the sheet calls it. A tail is not one."""
        own = (each.place for each in self.parts if each.wounds_as is Location.ARM and each.place is not TAIL)
        return any(place in self.places for place in (Location.ARM, *own))

    @cached_property
    def places(self) -> list[Location]:
        """The locations that can be targeted on this body."""
        own = [each.place for each in self.parts] or list(Location)
        gone = {place for missing in self.missing for place in _GONE.get(missing, ())}
        has = [place for place in own if place not in gone]
        wholes = {*has, *([Location.ARM] if Location.LEG in has else [])}
        within = [place for place, whole in WITHIN.items() if whole in wholes]
        known = [place for place in Location if place in (within if place in WITHIN else has)]
        others = [place for place in dict.fromkeys(has) if place not in _HUMANS]
        return [*known, *others] or [Location.TORSO]


WITHIN = {
    Location.JAW: Location.FACE,
    Location.NOSE: Location.FACE,
    Location.EAR: Location.FACE,
    Location.SPINE: Location.TORSO,
    Location.LIMB_ARTERY: Location.ARM,
    Location.NECK_ARTERY: Location.NECK,
}
"""The locations that Martial Arts adds, which no sheet lists, each with the part that it lies in."""
UNNAMED_WEAKNESS = "Their weakness"
HUMAN = Anatomy()
_HUMANS = frozenset(Location)
_LIKE = {WING: Location.ARM, TAIL: Location.HAND, FIN: Location.HAND, BRAIN: Location.SKULL}
_IMPLIED = {
    Substance.HOMOGENOUS: (Missing.BRAIN, Missing.VITALS),
    Substance.DIFFUSE: (Missing.BRAIN, Missing.VITALS, Missing.BLOOD),
}
_GONE = {
    Missing.EYES: (Location.EYE,),
    Missing.NECK: (Location.NECK,),
    Missing.HEAD: (Location.SKULL, Location.FACE),
}
