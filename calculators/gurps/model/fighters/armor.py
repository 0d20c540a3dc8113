"""DR by hit location."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from cornerman.kit import Rules

from ..bodies import HUMAN, WITHIN, Anatomy
from ..damage import DamageType
from ..locations import BRAIN, Location


def with_what_they_cover(armor: Iterable[tuple[Location, int]]) -> dict[Location, int]:
    """DR by location, with the face's copied to the jaw and so on, unless that part has its own."""
    given, covers = dict(armor), WITHIN | {Location.VITALS: Location.TORSO}
    return {place: given[cover] for place, cover in covers.items() if cover in given} | given


@dataclass(frozen=True)
class Armor:
    """The armor at one location, as a sheet totals it. The skull's includes the skull's own DR."""

    dr: int
    against: Mapping[DamageType, int] = field(default_factory=dict)
    """The DR against each damage type that differs."""
    flexible: bool = False


def bare_dr(rules: Rules, location: Location, anatomy: Anatomy = HUMAN) -> int:
    """The DR that a sheet shows at this location for an unarmored body."""
    if (part := anatomy.part(location)) and part.own_dr is not None:
        return part.own_dr
    if location is BRAIN:
        return rules.animal_locations.brain_dr
    return rules.wounds_by_location.skull_dr if location is Location.SKULL else 0
