"""The best build of each kind, at every budget."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from cornerman.kit import Rules

from ..fight.runs import Measure, Planned
from ..fighters.fighter import Fighter
from ..locations import Location
from ..scene.state import Scene
from .purchases import Buy
from .search import Build, builds
from .sparring import Ring
from .student import Student

HORIZONS = (20, 40)
"""Budgets are searched up to the next of these, to show what more points would buy."""


@dataclass(frozen=True)
class Advice:
    student: Student
    ring: Ring
    measure: Measure
    budget: int
    alone: Mapping[Buy, Sequence[Build]]
    """For each kind of purchase that is open to the student, its best build at each budget from 0."""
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
        levels = (
            build.skill.bought,
            build.attack.name,
            build.kicking.bought,
            build.target,
            build.aiming.bought,
        )
        return self.student.trained(self.ring.rules, *levels)

    def turn(self, build: Build) -> tuple[Scene, list[Planned]]:
        """The scene and the plan for a build's turn, once the points are spent."""
        scene = self.ring.with_fighter(self.trained(build))
        return self.ring.turn(scene, build.attack, build.target, build.drill)


def advise(
    ring: Ring, student: Student, measure: Measure, budget: int, only: Location | None = None
) -> Advice:
    horizon = next((each for each in HORIZONS if each > budget), budget)
    found = _best_at_each_price(builds(ring, student, measure, horizon, only))

    def by_budget(allowed: Buy) -> list[Build]:
        sets = [prices for buys, prices in found.items() if buys in allowed]
        exact = ([prices[price] for prices in sets if price in prices] for price in range(horizon + 1))
        start = found[Buy.NOTHING][0]
        return list(accumulate(exact, lambda so_far, more: _best([so_far, *more]), initial=start))[1:]

    overall = by_budget(~Buy.NOTHING)
    return Advice(
        student,
        ring,
        measure,
        budget,
        alone={kind: by_budget(kind) for kind in _open_to(ring.rules, student)},
        overall=overall,
        ranking=_ranking(found, budget),
    )


def _merit(build: Build) -> tuple[float, int, int]:
    return build.worth, -build.price, -len(build.buys)


def _best(candidates: Iterable[Build]) -> Build:
    return max(candidates, key=_merit)


def _best_at_each_price(candidates: Iterable[Build]) -> dict[Buy, dict[int, Build]]:
    """The best build at each price, for each set of purchases. A tie goes to the first, which is simpler."""
    found: dict[Buy, dict[int, Build]] = {}
    for build in candidates:
        prices = found.setdefault(build.buys, {})
        if build.price not in prices or build.worth > prices[build.price].worth:
            prices[build.price] = build
    return found


def _ranking(found: Mapping[Buy, Mapping[int, Build]], budget: int) -> list[Build]:
    affordable = {
        buys: [each for each in prices.values() if each.price <= budget] for buys, prices in found.items()
    }
    best = {buys: _best(each) for buys, each in affordable.items() if each}
    worthwhile = (
        build
        for buys, build in best.items()
        if all(
            _merit(build) > _merit(other) for fewer, other in best.items() if fewer != buys and fewer in buys
        )
    )
    return sorted(worthwhile, key=_merit, reverse=True)


def _open_to(rules: Rules, student: Student) -> list[Buy]:
    is_open = {
        Buy.SKILL: True,
        Buy.TARGETED_ATTACK: not rules.targeted_attack.off,
        Buy.KICKING: student.style.kicks,
        Buy.COMBINATION: not rules.combinations.off,
    }
    return [kind for kind in Buy if is_open[kind]]
