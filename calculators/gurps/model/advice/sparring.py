"""What one turn's attacks are worth against the foe, when each is made in the best way.

A search asks this thousands of times, so it remembers what `fight.runs` says of the foe, apart from the level
that is rolled against. A test holds the two equal.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from cornerman.kit import Rules

from ..attacks.aiming import Aim, astray_from, open_from
from ..attacks.attack_roll import attempt_at
from ..copies import copy_with
from ..fight.legal_acts import act_menus
from ..fight.runs import Measure, Payoff, Planned, Stage, Try, best_try, stages
from ..fight.scenes import FOE, YOU, face_off, turn_of
from ..fighters.fighter import Attack, Fighter
from ..fighters.moves import Move
from ..locations import Location
from ..maneuvers import Facing
from ..rolls import defense_roll
from ..scene.state import Scene
from ..scene.steps import RAPID_STRIKE, Act, Routine, RoutinePart, Style
from .purchases import Drill

COMBINATION = "Combination"


@dataclass(frozen=True)
class Ring:
    """The scene in which the student faces the foe."""

    rules: Rules
    scene: Scene
    kick_defense: int | None = None
    """A typed score that the foe has against kicks alone."""

    def with_fighter(self, fighter: Fighter) -> Scene:
        return self.scene.amended(YOU, profile=face_off(self.rules, fighter)[YOU].profile)

    def turn(self, scene: Scene, attack: Attack, at: Location, drill: Drill) -> tuple[Scene, list[Planned]]:
        """The scene and the plan for a turn that repeats one strike at one target."""
        series = COMBINATION if drill.is_combination else RAPID_STRIKE if drill.attacks > 1 else ""
        parts = (RoutinePart(attack.name, at),) * drill.attacks
        routines = {series: Routine(series, parts, drill.levels.price, drill.each_hand)}
        act = Act(series=series, move=attack.name, foe=FOE, target=at)
        planned = Planned(act, defense=self.kick_defense if attack.move is Move.KICK else None)
        return scene.amended(YOU, routines=routines if drill.is_combination else {}), [
            planned
        ] * drill.attacks


@dataclass(frozen=True, eq=False)
class Guard:
    """A Stage of a run, reduced to the foe's scores. Equal ones share one object."""

    score: int | None
    after: tuple["Guard | None", ...]


class Sparring:
    """Works out the worth of turns, with the options that the student has in this scene."""

    def __init__(self, ring: Ring, scene: Scene, attack: Attack, measure: Measure) -> None:
        self._ring = ring
        self._now = turn_of(ring.rules, scene)
        # Aimed where a miss by 1 is told apart. `best_try` ignores it where it hits nothing.
        body = scene[FOE].body.anatomy
        at = next(
            (each for each in body.places if open_from(each, Facing.FRONT) and astray_from(each, body)), None
        )
        self._act = Act(move=attack.name, foe=FOE, target=at or Location.TORSO)
        self._level = attempt_at(self._now, self._act).aim.skill.value
        self._adds = measure is Measure.INJURY
        self.best = cache(self._best)
        self._guards: dict[object, Guard] = {}
        self._alike = cache(Guard)
        self._tries = cache(self._tries_at)
        self._aims = cache(self._aims_at)
        self._defense = cache(lambda score: defense_roll(ring.rules, score))

    def may_use(self, drill: Drill) -> bool:
        rule = self._ring.rules.combinations if drill.is_combination else self._ring.rules.rapid_strike
        return drill.attacks == 1 or self._now.may_use(rule)

    def guard(self, attack: Attack, drill: Drill) -> Guard:
        if (key := (attack.name, drill.attacks, drill.is_combination)) not in self._guards:
            turn = self._ring.turn(self._now.scene, attack, Location.TORSO, drill)
            self._guards[key] = self._guard_of(stages(self._ring.rules, *turn))
        return self._guards[key]

    def _guard_of(self, stage: Stage) -> Guard:
        score = next((each.score.value for each in stage.plain.defenses), None)
        return self._alike(score, tuple(each and self._guard_of(each) for each in stage.after))

    def _best(self, payoff: Payoff, level: int, guard: Guard) -> tuple[float, Try]:
        """The worth of the attacks to come, all at `level`, and how to make the next."""
        later = [self.best(payoff, level, each)[0] if each else 0 for each in guard.after]
        tries = self._tries(level, guard.score)
        return best_try(tries, payoff, later, self._adds)

    def _tries_at(self, level: int, score: int | None) -> Sequence[Try]:
        return [
            Try.of(
                style, aim, None if score is None else self._defense(score + aim.option.foe_defense.amount)
            )
            for style, aim in self._aims(level)
        ]

    def _aims_at(self, level: int) -> list[tuple[Style, Aim]]:
        act = copy_with(self._act, modifier=level - self._level)
        styles = act_menus(self._now).options("style", act)
        return [(style, attempt_at(self._now, copy_with(act, style=style)).aim) for style in styles]
