"""Tries every way to spend the points, for a turn that repeats one strike at one target."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

from cornerman.kit import Rules

from ..anatomy import CANNOT_AIM, BadAim
from ..illegal import IllegalChoice
from ..locations import Location
from ..moves import Move
from ..skills import raises
from ..techniques import kicking, targeted_attack
from .purchases import NO_LEVELS, Buy, Levels, Routine, levels_of, routines
from .sparring import Bonuses, Payoff, Sparring
from .student import Strike, Student

FACING_TARGETS = tuple(target for target in Location if target is not Location.SPINE)
PLACES = 9
"""Worth is rounded to this many, so that no point is spent on an error of floating point."""


class Build(NamedTuple):
    """One way to spend points, with the turn that makes the most of it."""

    worth: float
    price: int
    skill: Levels
    kicking: Levels
    aiming: Levels
    routine: Routine
    strike: Strike
    target: Location
    level: int
    """Of each attack, before Telegraphic or Deceptive."""

    @property
    def levels(self) -> dict[Buy, Levels]:
        return dict(zip(Buy, (self.skill, self.aiming, self.kicking, self.routine.levels), strict=True))

    @property
    def buys(self) -> Buy:
        skill, aiming, kicks, drill = self.skill, self.aiming, self.kicking, self.routine.levels
        return _kinds(skill.bought > 0, aiming.bought > 0, kicks.bought > 0, drill.bought > 0)


@cache
def _kinds(*held: bool) -> Buy:
    """`held` is in the order of `Buy`."""
    return Buy(sum(kind.value for kind in compress(Buy, held)))


class _Targets:
    """Where one strike does most, for each number of levels in a Targeted Attack."""

    def __init__(self, rules: Rules, sparring: Sparring, strike: Strike, targets: Sequence[Location]) -> None:
        self._sparring = sparring
        self._aims: dict[Levels, list[tuple[Location, Payoff, int]]] = {}
        for target in targets:
            location, technique = targeted_attack(rules, target, grapple=False)
            payoff = sparring.payoff(strike, target)
            for aiming in [NO_LEVELS] if rules.targeted_attack.off else levels_of(technique):
                self._aims.setdefault(aiming, []).append((target, payoff, location.amount + aiming.bought))
        self.best = cache(self._best)

    def _best(self, level: int, bonuses: Bonuses) -> list[tuple[Levels, float, Location, int]]:
        """`level` is before the target. Each entry ends with the level that is rolled."""
        found = []
        for aiming, aims in self._aims.items():
            worths = [self._sparring.best(payoff, level + change, bonuses)[0] for _, payoff, change in aims]
            most = max(worths)
            target, _, change = aims[worths.index(most)]
            found.append((aiming, round(most, PLACES), target, level + change))
        return found


def builds(
    rules: Rules, student: Student, sparring: Sparring, budget: int, only: Location | None = None
) -> Iterator[Build]:
    """Every set of levels that the budget affords, each at its best target, or at the `only` one."""

    @cache
    def targets_of(strike: Strike) -> _Targets:
        legal = [
            at
            for at in ([only] if only else FACING_TARGETS)
            if strike.damage_type not in CANNOT_AIM.get(at, ())
        ]
        return _Targets(rules, sparring, strike, legal)

    if only and all(each.damage_type in CANNOT_AIM.get(only, ()) for each in student.strikes(rules, 0)):
        raise IllegalChoice(
            BadAim.WRONG_DAMAGE, rules.wounds_by_location, target=only, type=student.damage_type
        )
    turns = {
        each.move: list(routines(rules, student.master, each.move)) for each in student.strikes(rules, 0)
    }
    for skill in map(Levels._make, enumerate(raises(rules, budget, student.invested))):
        for strike, kicks, level in _strikes(rules, student, skill.bought):
            targets = targets_of(strike)
            for routine in turns[strike.move]:
                price = skill.price + kicks.price + routine.levels.price
                if price > budget:
                    continue
                untargeted = level + routine.penalty + routine.levels.bought
                for aiming, worth, target, rolled in targets.best(untargeted, routine.bonuses):
                    if price + aiming.price <= budget:
                        yield Build(
                            worth, price + aiming.price, skill, kicks, aiming, routine, strike, target, rolled
                        )


def _strikes(rules: Rules, student: Student, raised: int) -> Iterator[tuple[Strike, Levels, int]]:
    """Each with its levels of Kicking, and its level."""
    for strike in student.strikes(rules, raised):
        if strike.move is not Move.KICK:
            yield strike, NO_LEVELS, student.skill + raised
            continue
        for kicks in levels_of(kicking(rules)):
            yield strike, kicks, student.skill + raised + rules.kicking.penalty + kicks.bought
