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
    is_unexplained: bool = False
    """Whether it is a split that the sheet does not explain. It is then held as mail."""

    def as_ruled(self, rules: Rules) -> "Armor":
        if not (self.is_unexplained and rules.readings.split_dr_as_ballistic):
            return self
        lower = self.against.get(DamageType.CRUSHING, self.dr)
        stopped = (each for each in DamageType if each is DamageType.CUTTING or each.endswith("piercing"))
        return Armor(lower, dict.fromkeys(stopped, self.dr), self.flexible)


def bare_dr(rules: Rules, location: Location, anatomy: Anatomy = HUMAN) -> int:
    """The DR that a sheet shows at this location for an unarmored body."""
    if (part := anatomy.part(location)) and part.own_dr is not None:
        return part.own_dr
    if location is BRAIN:
        return rules.animal_locations.brain_dr
    return rules.wounds_by_location.skull_dr if location is Location.SKULL else 0
