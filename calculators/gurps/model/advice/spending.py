"""The best build of each kind, at every budget, over all of a fighter's skills."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from ..anatomy import can_aim, check_aim, check_place
from ..damage import DamageType
from ..fight.runs import Measure, Planned
from ..fighters.fighter import Fighter
from ..locations import Location
from ..scene.state import Scene
from .purchases import Buy
from .ring import Ring
from .search import Build, Found, Search
from .student import Student

HORIZONS = (20, 40)
"""Budgets are searched up to the next of these, to show what more points would buy."""
CLOSE = 0.92
"""A build has its turn varied if it is worth this share of the best at its price."""


@dataclass(frozen=True)
class Advice:
    students: Sequence[Student]
    """One for each skill that is weighed."""
    ring: Ring
    measure: Measure
    budget: int
    alone: Mapping[Buy, Sequence[Build]]
    """For each kind of purchase that is open to the fighter, its best build at each budget from 0."""
    overall: Sequence[Build]
    ranking: Sequence[Build]
    """The builds at the budget, best first. Each beats the best one that buys fewer kinds of thing."""

    @property
    def best(self) -> Build:
        return self.overall[self.budget]

    @property
    def free(self) -> Build:
        return self.overall[0]

    @property
    def no_gain(self) -> list[Buy]:
        """The kinds of purchase that gain nothing by themselves, within the budget."""
        return [kind for kind, best in self.alone.items() if best[self.budget].worth <= self.free.worth]

    def trained(self, build: Build) -> Fighter:
        attack, target, _ = build.lead
        levels = build.skill.bought, attack, build.technique.bought, target, build.aiming.bought
        return build.student.trained(self.ring.rules, *levels)

    def turn(self, build: Build) -> tuple[Scene, list[Planned]]:
        """The scene and the plan for a build's turn, once the points are spent."""
        scene = self.ring.scene(self.trained(build), build.lead.attack)
        return self.ring.turn(scene, [each[:2] for each in build.parts], build.drill)


def advise(
    ring: Ring, students: Sequence[Student], measure: Measure, budget: int, only: Location | None = None
) -> Advice:
    """With `only`, every attack is aimed there."""
    if only:
        attacks = [attack for each in students for attack in each.attacks]
        if not any(can_aim(each.damage_type, only, tight_beam=each.tight_beam) for each in attacks):
            check_aim(ring.rules, only, attacks[0].damage_type or DamageType.CRUSHING)
        check_place(ring.rules, only, ring.foe.anatomy)
    horizon = next((each for each in HORIZONS if each > budget), budget)
    found, kinds = _searched(ring, tuple(students), measure, horizon, only)
    found = _with_mixed(found, _best_of_each(found, budget).values())
    return Advice(
        students,
        ring,
        measure,
        budget,
        alone={kind: _by_budget(found, kind, horizon) for kind in kinds},
        overall=_by_budget(found, ~Buy.NOTHING, horizon),
        ranking=_ranking(found, budget),
    )


@lru_cache(maxsize=2)
def _searched(
    ring: Ring, students: tuple[Student, ...], measure: Measure, horizon: int, only: Location | None
) -> tuple[Found, list[Buy]]:
    """The builds, and the kinds of purchase that are open. It is kept, since players step through budgets."""
    rules, found = ring.rules, Found()
    searches = [Search(ring, each, measure, only) for each in students]
    for search in searches:
        search.add_builds(found, horizon)
    is_open = {
        Buy.SKILL: True,
        Buy.TARGETED_ATTACK: not rules.targeted_attack.off,
        Buy.TECHNIQUE: any(
            each.style.kicks or each.has_techniques for each in students if each.style.unarmed_skill
        ),
        Buy.COMBINATION: not rules.combinations.off,
    }
    kinds = [Buy.SKILL] if students[0].shoots else [kind for kind in Buy if is_open[kind]]
    best = _by_budget(found, ~Buy.NOTHING, horizon)
    close = [each for each in found.values() if each.worth >= best[each.price].worth * CLOSE]
    alone = (build for kind in kinds for build in _by_budget(found, kind, horizon))
    return _with_mixed(found, (*close, *alone)), kinds


def _with_mixed(found: Found, builds: Iterable[Build]) -> Found:
    return found | {(each.buys, each.price): each.lesson.mixed(each) for each in builds}


def _merit(build: Build) -> tuple[float, int, int, int]:
    """No two builds that are kept tie, so the headline and the ranking agree on the best."""
    return build.worth, -build.price, -build.buys.bit_count(), -build.buys


def _better(one: Build, other: Build) -> Build:
    return max(one, other, key=_merit)


def _by_budget(found: Found, allowed: Buy, horizon: int) -> list[Build]:
    best, barred = [found[Buy.NOTHING, 0]] * (horizon + 1), ~allowed.value
    for (buys, price), build in found.items():
        if not int(buys) & barred and _merit(build) > _merit(best[price]):
            best[price] = build
    return list(accumulate(best, _better))


def _best_of_each(found: Found, budget: int) -> dict[Buy, Build]:
    """For each set of purchases."""
    affordable = (each for each in found.values() if each.price <= budget)
    return {each.buys: each for each in sorted(affordable, key=_merit)}


def _ranking(found: Found, budget: int) -> list[Build]:
    best = _best_of_each(found, budget)
    worthwhile = (
        build
        for buys, build in best.items()
        if all(
            _merit(build) > _merit(other) for fewer, other in best.items() if fewer != buys and fewer in buys
        )
    )
    return sorted(worthwhile, key=_merit, reverse=True)
