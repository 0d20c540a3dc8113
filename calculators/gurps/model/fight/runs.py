"""The exact odds of one turn's attacks in a row: a Rapid Strike, a Combination, or just one.

Each attack meets the foe's best defense as the earlier ones have left it, with the retreat taken, the parries
spent and the rhythm broken. Here nobody is hurt or loses their footing meanwhile: `played_runs` adds that.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, cached_property
from math import inf
from typing import NamedTuple

from cornerman.kit import Rules
from cornerman.kit.procedure import Replayer

from ..attacks.aiming import Aim, Hit, astray_from
from ..attacks.combination_play import is_over
from ..attacks.series import goes_on, series_after
from ..attacks.turn import Turn
from ..blows import Harm, hit_odds
from ..copies import copy_with
from ..locations import Location
from ..rolls import Outcome, SuccessRoll
from ..scene.questions import Landed
from ..scene.state import Scene
from ..scene.steps import Act, Style
from .forecast import Forecast, forecast
from .legal_acts import act_menus
from .policy import policy
from .scenes import FOE, turn_of
from .staged import UNEVENTFUL, Settled, Staged


class Measure(StrEnum):
    """What to maximize over a turn: the chance that any attack lands or knocks down, or the total injury."""

    LANDS = auto()
    INJURY = auto()
    KNOCKDOWN = auto()


@dataclass(frozen=True)
class Planned:
    act: Act
    needs: tuple[int, ...] = ()
    """The positions of the attacks that must land first, besides a throw's grapple."""
    defense: int | None = None
    """A typed score that the foe has against this attack alone."""

    def within(self, series: str, modifier: int = 0) -> "Planned":
        act = copy_with(self.act, series=series, modifier=self.act.modifier + modifier)
        return copy_with(self, act=act)


class Ending(NamedTuple):
    """How one attack ended, as far as that affects the next."""

    landed: bool
    drew_a_defense: bool


ENDINGS = (Ending(False, False), Ending(False, True), Ending(True, False), Ending(True, True))


class Try(NamedTuple):
    """One way to make an attack."""

    style: Style
    chances: tuple[float, ...]
    """The chances of a stopped hit, a critical, a hit that lands, and a miss by 1 that is stopped or
    lands."""

    @classmethod
    def of(cls, style: Style, aim: Aim, defense: SuccessRoll | None) -> "Try":
        hits, p_stops = hit_odds(aim, ()), defense.p_success if defense else 0
        critical, hit, near = (hits.weights.get(each, 0) / hits.total for each in _THREATS)
        return cls(
            style, (hit * p_stops, critical, hit * (1 - p_stops), near * p_stops, near * (1 - p_stops))
        )

    @property
    def by_ending(self) -> tuple[float, ...]:
        stopped, undefended, hit, near_stopped, near = self.chances
        return max(1 - sum(self.chances), 0), stopped + near_stopped, undefended, hit + near


_THREATS = (Hit.CRITICAL, Hit.HIT, Hit.NEAR_MISS)
Payoff = tuple[float, float | None]
"""What an attack is worth on its target, and on a miss by 1 if that can hit anything."""


def best_try(tries: Sequence[Try], payoff: Payoff, later: Sequence[float], adds: bool) -> tuple[float, Try]:
    """The best try, and the worth of it and the attacks after it. A tie goes to the first.

    `later` gives the rest's worth for each ending. Injury `adds` up, but a chance counts only once."""
    (on_target, astray), (missed, stopped, undefended, hit) = payoff, later
    share = 1 if adds else 1 - hit
    if_stopped, if_hit = stopped - missed, on_target * share + hit - missed
    if_critical = on_target * (1 if adds else 1 - undefended) + undefended - missed
    if_near_stopped, if_near = (0, 0) if astray is None else (if_stopped, astray * share + hit - missed)
    most, best = -inf, tries[0]
    for each in tries:
        a, b, c, d, e = each.chances
        if (
            worth := a * if_stopped + b * if_critical + c * if_hit + d * if_near_stopped + e * if_near
        ) > most:
            most, best = worth, each
    return missed + most, best


def _worth_at(harm: Harm | None, location: Location, measure: Measure) -> float:
    """The worth of an attack that has landed at this location."""
    if measure is Measure.LANDS or not harm:
        return float(measure is Measure.LANDS)
    worth = 0.0
    for total, ways in harm.dice.ways.items():
        wound = harm.wound_of(total, location)
        worth += ways * (wound.injury if measure is Measure.INJURY else wound.dead or wound.p_fails_knockdown)
    return worth / harm.dice.outcomes


@dataclass(frozen=True, eq=False)
class Stage:
    """One attack of a run, as things stand after one way that the earlier ones can go."""

    plain: Forecast
    after: tuple["Stage | None", ...]
    """The next Stage for each of the ENDINGS."""

    @cached_property
    def tries(self) -> list[Try]:
        """Each legal way to make this attack."""
        now, act = self.plain.now, self.plain.act
        return list(map(self.try_with, act_menus(now).options("style", act)))

    def try_with(self, style: Style) -> Try:
        now, act = self.plain.now, self.plain.act
        made = self.plain if style == act.style else forecast(now, copy_with(act, style=style))
        assert made
        if not made.attempt:
            return Try(style, (0, made.p_contest, 0, 0, 0))
        rolled = Try.of(style, made.attempt.aim, made.defenses[0].roll if made.defenses else None)
        if (wins := made.p_contest) == 1:
            return rolled
        stopped, critical, hit, *_ = rolled.chances
        return Try(style, (stopped + hit * (1 - wins), critical * wins, hit * wins, 0, 0))


def stages(rules: Rules, scene: Scene, plan: Sequence[Planned]) -> Stage:
    """The first Stage of a plan, which leads to the rest. Its attack must be one that the fighter can
    make."""
    known: dict[object, Stage | None] = {}
    foes = [with_score(scene, each.defense)[FOE].profile for each in plan]

    def stage(now: Turn, so_far: Landed) -> Stage | None:
        now = Turn(rules, now.scene.amended(FOE, profile=foes[len(so_far)]), now.asked)
        plain = forecast(now, plan[len(so_far)].act)
        return Stage(plain, tuple(after(plain, each) for each in ENDINGS)) if plain else None

    def after(made: Forecast, ending: Ending) -> Stage | None:
        series = series_after(made.now, made.act, ending.landed)
        if is_over([each.needs for each in plan], series.landed):
            return None
        scene = _left_by(made, ending)
        if (key := (series.landed, scene[FOE].pose)) not in known:
            now = Turn(rules, scene, copy_with(made.now.asked, opening=plan[0].act, series=series))
            known[key] = stage(now, series.landed) if goes_on(now, series) else None
        return known[key]

    first = stage(turn_of(rules, scene), ())
    assert first, "the first attack is one of their moves"
    return first


def with_score(scene: Scene, defense: int | None) -> Scene:
    """The scene with the foe's defenses replaced by this typed score, if there is one."""
    foe = scene[FOE].profile
    typed = copy_with(foe, fighter=copy_with(foe.fighter, defense=defense))
    return scene if defense is None else scene.amended(FOE, profile=typed)


class Run:
    """A series of attacks. With a `goal`, each is plain, Telegraphic or Deceptive, whichever is then best."""

    def __init__(
        self, rules: Rules, scene: Scene, plan: Sequence[Planned], goal: Measure | None = None
    ) -> None:
        self.plan = plan
        self.first = stages(rules, scene, plan)
        self._goal = goal
        self._best = cache(self._weigh)

    def worth(self, measure: Measure) -> float:
        return self._best(self.first, measure)[0]

    def try_at(self, stage: Stage) -> Try:
        return self._best(stage, self._goal)[1] if self._goal else stage.try_with(stage.plain.act.style)

    @cached_property
    def endings(self) -> dict[Landed, float]:
        """The chance of each way that the run can go."""
        found = defaultdict[Landed, float](float)
        waiting: list[tuple[Stage | None, Landed, float]] = [(self.first, (), 1)]
        for stage, so_far, chance in waiting:
            if not stage:
                found[so_far] += chance
                continue
            ways = zip(ENDINGS, stage.after, self.try_at(stage).by_ending, strict=True)
            waiting += [(after, (*so_far, each.landed), chance * share) for each, after, share in ways]
        return found

    @cached_property
    def p_each(self) -> list[float]:
        ways = self.endings.items()
        return [sum(p for landed, p in ways if any(landed[at : at + 1])) for at in range(len(self.plan))]

    @property
    def p_all(self) -> float:
        return self.endings.get((True,) * len(self.plan), 0)

    @property
    def unbroken(self) -> list[Stage]:
        """The Stage of each attack, when all those before it have landed."""
        found = [self.first]
        while after := found[-1].after[-1]:
            found.append(after)
        return found

    def _weigh(self, stage: Stage, measure: Measure) -> tuple[float, Try]:
        tries = stage.tries if measure is self._goal else [self.try_at(stage)]
        later = [self._best(after, measure)[0] if after else 0 for after in stage.after]
        payoff = payoff_of(stage.plain, stage.plain.act.target or Location.TORSO, measure)
        return best_try(tries, payoff, later, measure is Measure.INJURY)


def payoff_of(made: Forecast, target: Location, measure: Measure) -> Payoff:
    """The Payoff of an attack, if it were aimed at this target."""
    harm, astray = made.harm, astray_from(target, made.now.scene[FOE].body.anatomy)
    return _worth_at(harm, target, measure), _worth_at(harm, astray, measure) if astray else None


def _left_by(made: Forecast, ending: Ending) -> Scene:
    hit = Hit.HIT if ending.drew_a_defense else Hit.CRITICAL if ending.landed else Hit.MISS
    bout = Staged(Replayer((), policy(made.now.rules)), made, UNEVENTFUL)
    bout.attack(Settled(hit, Outcome.FAILURE if ending.landed else Outcome.SUCCESS, ending.landed))
    return bout.scene
