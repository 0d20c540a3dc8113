"""Finds the best way to spend each number of points on one skill, and on what is built on it.

It tries every set of levels with a turn that repeats one strike. `Lesson.mixed` then varies a build's turn.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product
from operator import itemgetter
from typing import NamedTuple

from ..attacks.turn import Turn
from ..bodies import HUMAN
from ..fight.runs import Measure
from ..fight.scenes import FOE, YOU, face_off, turn_of
from ..fighters.fighter import Attack
from ..fighters.moves import Move
from ..fighters.skill_cost import raises
from ..fighters.techniques import targeted_attack
from ..fighters.training import has_full_options
from ..locations import Location
from ..scene.steps import Act, Style
from .purchases import NO_LEVELS, Buy, Drill, Levels, drills, kinds_of, levels_of
from .ring import Ring
from .student import Student
from .weighing import PLACES, Guard, Scales, Strike, Stroke, does_known_harm

_HANDS = 2


class Part(NamedTuple):
    """One attack of a turn."""

    attack: Attack
    """As it is before the points are spent."""
    target: Location
    stroke: Stroke

    def raised(self, levels: int) -> "Part":
        return Part(self.attack, self.target, Stroke(self.stroke.level + levels, self.stroke.payoff))


class Build(NamedTuple):
    """One way to spend points, with the turn that makes the most of it."""

    worth: float
    price: int
    buys: Buy
    lesson: "Lesson"
    skill: Levels
    aiming: Levels
    technique: Levels
    drill: Drill
    lead: Part
    """The attack that the Targeted Attack and the technique are bought for."""
    parts: tuple[Part, ...]
    style: Style
    """The best way to make the first attack."""

    @property
    def student(self) -> Student:
        return self.lesson.search.student

    @property
    def levels(self) -> dict[Buy, Levels]:
        return dict(zip(Buy, (self.skill, self.aiming, self.technique, self.drill.levels), strict=True))


Found = dict[tuple[Buy, int], Build]
"""The best build for each set of purchases, at each price. A tie goes to the first, which is simpler."""


class _Raise(NamedTuple):
    price: int
    skill: Levels
    technique: Levels
    drill: Drill


class Search:
    """What does not change as the student's skill rises. Its strikes go by name."""

    def __init__(self, ring: Ring, student: Student, measure: Measure, only: Location | None) -> None:
        rules = ring.rules
        self.ring, self.student, self.measure = ring, student, measure
        self.scene = ring.scene(student.with_skill(rules, 0), student.attacks[0])
        self.strikes = {
            each.attack.name: each for each in _strikes(ring, turn_of(rules, self.scene), student)
        }
        self.ladders = {name: student.ladder(rules, each.attack) for name, each in self.strikes.items()}
        self.targets = {name: list(_targets(each, only)) for name, each in self.strikes.items()}
        self.guard = cache(self._guard)

    def _guard(self, names: tuple[str, ...], is_combination: bool) -> Guard:
        """Strikes that meet the same defenses when repeated stand for one another in a mixed turn."""
        if len(set(names)) > 1:
            repeated = {name: self.guard((name,) * len(names), is_combination) for name in self.strikes}
            first_with = {guard: name for name, guard in reversed(repeated.items())}
            if (alike := tuple(first_with[repeated[name]] for name in names)) != names:
                return self.guard(alike, is_combination)
        return self.ring.guard(self.scene, [self.strikes[name].attack for name in names], is_combination)

    def add_builds(self, found: Found, budget: int) -> None:
        rules, student, profile = self.ring.rules, self.student, self.scene[YOU].profile

        def stage(raised: Levels) -> tuple[int, bool]:
            is_trained = has_full_options(rules, profile.dx, student.skill + raised.bought, None)
            return student.damage_gain(rules, raised.bought), is_trained or profile.full_options

        steps = map(Levels._make, enumerate(raises(rules, budget, student.points_in_skill(rules))))
        for _, alike in groupby(steps, stage):
            levels = list(alike)
            Lesson(self, levels[0].bought).add_builds(found, levels, budget)


def _strikes(ring: Ring, now: Turn, student: Student) -> list[Strike]:
    """Without any technique that another strike matches at every price."""

    def reach(strike: Strike) -> list[tuple[int, int]]:
        return [(each.price, strike.level + each.bought) for each in student.ladder(now.rules, strike.attack)]

    def matches(one: Strike, other: Strike) -> bool:
        is_as_handy = one.attack.move is Move.PUNCH or other.attack.move is not Move.PUNCH
        is_as_cheap = all(
            any(p <= price and n >= level for p, n in reach(one)) for price, level in reach(other)
        )
        return is_as_handy and is_as_cheap and one.hits_as_hard(other)

    kept = [
        Strike(now, ring.act(each))
        for each in student.attacks
        if each.name in now.moves and does_known_harm(each)
    ]
    techniques = [Strike(now, _aimed(each)) for each in student.techniques(now)]
    for strike in sorted(
        techniques, key=lambda it: (-it.dice.most, -it.level, it.attack.move is not Move.PUNCH)
    ):
        kept = [each for each in kept if not matches(strike, each) or matches(each, strike)]
        kept += [strike] * (not any(matches(each, strike) for each in kept))
    return kept


def _aimed(technique: Attack) -> Act:
    own = technique.rule.words.targets if technique.rule else ()
    return Act(move=technique.name, foe=FOE, target=own[0] if own else Location.TORSO)


def _targets(strike: Strike, only: Location | None) -> Iterator[tuple[Location, int, list[Levels]]]:
    """Each with the level rolled there, and the levels of Targeted Attack that can be added."""
    rules, profile, attack = strike.now.rules, strike.now.me.profile, strike.attack
    for at in (at for at in strike.targets if at and only in (None, at)):
        can_buy = at in HUMAN.places and attack in profile.fighter.attacks and not rules.targeted_attack.off
        technique, held = (
            targeted_attack(rules, at, False)[1] if can_buy else None,
            profile.targeted(rules, attack, at),
        )
        yield at, strike.level + strike.penalty(at), levels_of(technique, held) if technique else [NO_LEVELS]


class Lesson:
    """The student's strikes, at levels of skill that give the same damage and the same options."""

    def __init__(self, search: Search, raised: int) -> None:
        rules = search.ring.rules
        profile = face_off(rules, search.student.with_skill(rules, raised))[YOU].profile if raised else None
        self.search = search
        self._now = turn_of(rules, search.scene.amended(YOU, profile=profile) if profile else search.scene)
        scales = Scales(self._now, search.measure)
        self._weigh = scales.plainly if search.student.shoots else scales.weigh
        self._aims = {name: self._aims_with(strike) for name, strike in search.strikes.items()}
        self._best_aims = cache(self._weigh_aims)
        self._best_mix = cache(self._mix)

    def add_builds(self, found: Found, skills: Sequence[Levels], budget: int) -> None:
        for name in self._aims:
            for (kinds, added, guard), way in self._raises(name, skills, budget).items():
                for aiming, worth, lead, style in self._best_aims(name, added, guard, way.drill.attacks):
                    key = buys, price = kinds[aiming.bought > 0], way.price + aiming.price
                    if price <= budget and (key not in found or worth > found[key].worth):
                        bought, parts = (
                            (way.skill, aiming, way.technique, way.drill),
                            (lead,) * way.drill.attacks,
                        )
                        found[key] = Build(worth, price, buys, self, *bought, lead, parts, style)

    def mixed(self, build: Build) -> Build:
        """With the best turn that `_mix` finds for what it has bought."""
        drill = build.drill
        added = build.skill.bought + drill.penalty + drill.levels.bought
        turn = drill.attacks, drill.is_combination, drill.each_hand
        worth, parts, style = self._best_mix(build.lead, added, build.technique.bought, *turn)
        return build._replace(worth=worth, parts=parts, style=style) if worth > build.worth else build

    def _raises(
        self, name: str, skills: Sequence[Levels], budget: int
    ) -> dict[tuple[tuple[Buy, Buy], int, Guard], _Raise]:
        """The cheapest way to add each number of levels, by its kinds of purchase and its turn."""
        now, rules, search = self._now, self._now.rules, self.search
        attack, cheapest = search.strikes[name].attack, dict[tuple[tuple[Buy, Buy], int, Guard], _Raise]()
        turns = [
            (drill, search.guard((name,) * drill.attacks, drill.is_combination))
            for drill in drills(rules, attack.master, attack.move)
            if drill.attacks == 1
            or (
                not attack.ranged
                and now.may_use(rules.combinations if drill.is_combination else rules.rapid_strike)
            )
        ]
        for skill, technique, (drill, guard) in product(skills, search.ladders[name], turns):
            if (price := skill.price + technique.price + drill.levels.price) <= budget:
                added = skill.bought + technique.bought + drill.penalty + drill.levels.bought
                key = kinds_of(skill.bought > 0, technique.bought > 0, drill.levels.bought > 0), added, guard
                if key not in cheapest or price < cheapest[key].price:
                    cheapest[key] = _Raise(price, skill, technique, drill)
        return cheapest

    def _aims_with(self, before: Strike) -> dict[Levels, list[Part]]:
        """By the levels of Targeted Attack, less each aim that one no dearer outdoes."""
        strike, search = Strike(self._now, before.act), self.search
        every = [
            (
                aiming,
                Part(before.attack, at, Stroke(level + aiming.bought, strike.payoffs(at)[search.measure])),
            )
            for at, level, steps in search.targets[before.attack.name]
            for aiming in steps
        ]
        aims, kept = dict[Levels, list[Part]](), list[Stroke]()
        for aiming, part in sorted(
            every, key=lambda it: (it[0].price, -it[1].stroke.level, -it[1].stroke.payoff[0])
        ):
            if not any(each.outdoes(part.stroke) for each in kept):
                kept.append(part.stroke)
                aims.setdefault(aiming, []).append(part)
        return aims

    def _weigh_aims(
        self, name: str, added: int, guard: Guard, count: int
    ) -> list[tuple[Levels, float, Part, Style]]:
        """The best target for each number of levels of Targeted Attack."""
        found, weigh = [], self._weigh
        for aiming, parts in self._aims[name].items():
            weighed = [
                weigh((Stroke(level + added, payoff),) * count, guard) for _, _, (level, payoff) in parts
            ]
            worths = [round(worth, PLACES) for worth, _ in weighed]
            at = worths.index(max(worths))
            found.append((aiming, worths[at], parts[at].raised(added), weighed[at][1].style))
        return found

    def _mix(
        self, lead: Part, added: int, technique: int, count: int, is_combination: bool, each_hand: bool
    ) -> tuple[float, tuple[Part, ...], Style]:
        """Starts from the lead repeated, and changes one attack at a time for as long as that does better."""
        own = lead.attack
        others = [
            part.raised(added + technique * (name == own.name))
            for name, aims in self._aims.items()
            for part in aims.get(NO_LEVELS, ())
            if part.attack.master == own.master
        ]
        others = [it for it in others if it.attack is not own or not lead.stroke.outdoes(it.stroke)]

        def weigh(parts: tuple[Part, ...]) -> tuple[float, tuple[Part, ...], Style]:
            attacks, _, strokes = zip(*parts, strict=True)
            if each_hand and [each.move for each in attacks].count(Move.PUNCH) < _HANDS:
                return 0, parts, Style()
            worth, first = self._weigh(
                strokes, self.search.guard(tuple([it.name for it in attacks]), is_combination)
            )
            return round(worth, PLACES), parts, first.style

        best = weigh((lead,) * count)
        while True:
            parts = best[1]
            places = [at for at in range(count) if lead in parts[:at] + parts[at + 1 :]]
            changed = (weigh((*parts[:at], each, *parts[at + 1 :])) for at in places for each in others)
            if (better := max(changed, key=itemgetter(0), default=best))[0] <= best[0]:
                return best
            best = better
