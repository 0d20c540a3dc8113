"""A run of attacks as the fight plays it: each finds the fighters as earlier wounds and falls left them.

Playing every path would take minutes, so paths that leave the same state are merged. An attack is played in
two parts, and each is remembered without what it does not depend on: its rolls without the foe's exact HP,
and its wound without the defenses that the foe has used.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from math import prod
from operator import attrgetter
from typing import Any, NamedTuple

from cornerman.kit import Odds, Play, Rules, odds, remembered

from ..attacks.aiming import Aim, Hit, astray_from
from ..attacks.combination_play import is_over
from ..attacks.series import goes_on
from ..attacks.turn import Turn
from ..blows import Harm, HitRoll, Landing, roll_defense
from ..copies import copy_with
from ..dice_rolls import make
from ..health import is_reeling
from ..locations import Location
from ..rolls import Outcome, SuccessRoll
from ..scene.questions import Landed, Series, ToAct
from ..scene.state import Hold, Pose, Scene
from ..scene.steps import Act, Style
from ..strikes import land_blow
from .forecast import Forecast, forecast
from .legal_acts import act_menus
from .policy import policy
from .runs import Measure, Planned, Run, Stage, Try, with_score
from .scenes import FOE, YOU
from .staged import Settled, Staged

_LASTING = (
    "status",
    "posture",
    "stunned",
    "grips",
    "shield_unready",
    "crippled",
    "conditions",
    "corroded",
    "fp",
)
"""What one attack can change about either fighter that matters to the next."""
_lasting = attrgetter(*_LASTING)


class State(NamedTuple):
    landed: Landed
    you: tuple[Any, ...]
    foe: tuple[Any, ...]
    holds: tuple[Hold, ...]
    pose: Pose
    """The foe's Pose. The fields below describe the foe too."""
    injury: int
    is_berserk: bool
    is_down: bool
    """The latest blow has knocked them down or put them out."""

    @classmethod
    def of(cls, scene: Scene, landed: Landed, is_down: bool = False) -> "State":
        foe = scene[FOE]
        fighters = _lasting(scene[YOU]), _lasting(foe)
        return cls(landed, *fighters, scene.holds, foe.pose, foe.body.injury, foe.body.is_berserk, is_down)


Chances = list[tuple[State, float]]


class _Exchange:
    """One attack up to its wound, for all the states that differ only in the foe's exact HP."""

    def __init__(self, plain: Forecast) -> None:
        self.plain = plain
        self.chances = cache(self._chances)
        self.after = cache(self._after)

    @cached_property
    def styles(self) -> list[Style]:
        return act_menus(self.plain.now).options("style", self.plain.act)

    def _chances(self, style: Style) -> dict[Settled, float]:
        now, act = self.plain.now, self.plain.act
        made = self.plain if style == act.style else forecast(now, copy_with(act, style=style))
        assert made
        rolls = Odds({Settled(Hit.HIT): 1}, 1)
        if made.attempt:
            rolls = _first_rolls(now.rules, made.attempt.aim, next((d.roll for d in made.defenses), None))
        found = defaultdict[Settled, float](float)
        for settled, ways in rolls.weights.items():
            wins = made.p_contest if settled.works else 1
            found[settled] += ways / rolls.total * wins
            if wins < 1:
                found[settled._replace(wins=False)] += ways / rolls.total * (1 - wins)
        return found

    def _after(self, settled: Settled) -> Chances:
        return _ways_it_ends(self.plain, lambda bout: bout.attack(settled))


class PlayedRun(Run):
    """Its stages are the run while nobody is hurt. Without `wounds`, the foe is never hurt."""

    def __init__(
        self, rules: Rules, scene: Scene, plan: Sequence[Planned], goal: Measure | None, *, wounds: bool
    ) -> None:
        super().__init__(rules, scene, plan, goal)
        self._rules, self._scene, self.wounds = rules, scene, wounds
        self._profiles = [with_score(scene, each.defense)[FOE].profile for each in plan]
        self._exchanges: dict[State, _Exchange | None] = {}
        self._wounded: dict[tuple[State, Location], Chances] = {}
        self._body = cache(lambda injury: copy_with(scene[FOE].body, injury=injury))
        self._reels = cache(lambda injury: is_reeling(rules, self._body(injury)))
        self._gain = cache(self._gain_of)
        self._from = cache(self._worth_from)
        self._after = cache(self._states_after)

    def worth(self, measure: Measure) -> float:
        return self._from(State.of(self._scene, ()), measure)[0]

    def try_at(self, stage: Stage) -> Try:
        scene, series = stage.plain.now.scene, stage.plain.now.asked.series
        return stage.try_with(self._style(State.of(scene, series.landed if series else ())))

    @cached_property
    def endings(self) -> dict[Landed, float]:
        found, waiting = defaultdict[Landed, float](float), {State.of(self._scene, ()): 1.0}
        while waiting:
            states, waiting = waiting, defaultdict(float)
            for state, chance in states.items():
                if not (exchange := self._exchange(state)):
                    found[state.landed] += chance
                    continue
                for settled, share in exchange.chances(self._style(state)).items():
                    if len(state.landed) + 1 == len(self.plan):
                        found[*state.landed, settled.works] += chance * share
                    for after, part in self._after(state, settled):
                        waiting[after] += chance * share * part
        return found

    def _style(self, state: State) -> Style:
        if self._goal or not (exchange := self._exchange(state)):
            return self._from(state, self._goal or Measure.LANDS)[1]
        return exchange.plain.act.style

    def _worth_from(self, state: State, measure: Measure) -> tuple[float, Style]:
        """Of the attacks to come, with the way to make the next. A tie goes to the plainer."""
        if not (exchange := self._exchange(state)):
            return 0, Style()

        @cache
        def worth(settled: Settled) -> float:
            if settled.works and measure is Measure.LANDS:
                return 1
            at, gain = self._wound_at(exchange, settled), 0.0
            if at and measure is not Measure.LANDS:
                gain = self._gain(exchange.plain.harm, state.injury, at, measure)
            standing = (
                each
                for each in self._after(state, settled)
                if measure is Measure.INJURY or not each[0].is_down
            )
            return gain + sum(share * self._from(after, measure)[0] for after, share in standing)

        styles = exchange.styles if measure is self._goal else [self._style(state)]
        worths = [sum(p * worth(each) for each, p in exchange.chances(style).items()) for style in styles]
        return max(worths), styles[worths.index(max(worths))]

    def _exchange(self, state: State) -> _Exchange | None:
        """None if the run is over."""
        key = state._replace(injury=self._reels(state.injury), is_down=False)
        if key not in self._exchanges:
            now = None if is_over([each.needs for each in self.plan], state.landed) else self._turn(state)
            is_open = now and (not now.asked.series or goes_on(now, now.asked.series))
            made = _forecast(now, self.plan[len(state.landed)].act) if now and is_open else None
            self._exchanges[key] = _Exchange(made) if made else None
        return self._exchanges[key]

    def _turn(self, state: State) -> Turn:
        place, acts = len(state.landed), tuple(each.act for each in self.plan)
        scene = self._scene.amended(YOU, **dict(zip(_LASTING, state.you, strict=True))).amended(
            FOE,
            **dict(zip(_LASTING, state.foe, strict=True)),
            profile=self._profiles[place],
            pose=state.pose,
            body=copy_with(self._body(state.injury), is_berserk=state.is_berserk),
            recent_injury=state.injury,
        )
        series = Series(acts[0].series, FOE, None, state.landed, acts[:place]) if place else None
        asked = ToAct(YOU, opening=acts[0] if place else None, series=series)
        return Turn(self._rules, copy_with(scene, holds=state.holds), asked)

    def _wound_at(self, exchange: _Exchange, settled: Settled) -> Location | None:
        if not (self.wounds and settled.works and exchange.plain.harm):
            return None
        at = exchange.plain.act.target or Location.TORSO
        return astray_from(at, self._scene[FOE].body.anatomy) if settled.hit is Hit.NEAR_MISS else at

    def _states_after(self, state: State, settled: Settled) -> Chances:
        """The chance of each state after this attack. Empty after the last attack."""
        exchange, landed = self._exchange(state), (*state.landed, settled.works)
        if not exchange or len(landed) == len(self.plan):
            return []

        def ways() -> Iterator[tuple[State, float]]:
            at = self._wound_at(exchange, settled)
            for rolled, chance in exchange.after(settled):
                rolled = rolled._replace(landed=state.landed, injury=state.injury)
                for after, share in self._wound(exchange.plain, rolled, at) if at else [(rolled, 1)]:
                    yield after._replace(landed=landed, pose=rolled.pose), chance * share

        return list(ways())

    def _wound(self, made: Forecast, state: State, at: Location) -> Chances:
        key = state._replace(landed=(True,) * len(state.landed), pose=Pose()), at
        if key not in self._wounded:
            now, strike = self._turn(state), made.now.strike(made.act.move)
            assert strike
            self._wounded[key] = _ways_it_ends(
                copy_with(made, now=now),
                lambda bout: land_blow(bout, now, made.act, strike, Landing(Hit.HIT, at), FOE),
            )
        return self._wounded[key]

    def _gain_of(self, harm: Harm, injury: int, at: Location, measure: Measure) -> float:
        worth = 0.0
        for total, ways in harm.dice.ways.items():
            wound = harm.wound_of(total, at, self._body(injury))
            if measure is Measure.INJURY:
                worth += ways * wound.injury
            else:
                lives = (not wound.dead) * prod(each.unaided.p_success for each in wound.death_rolls)
                worth += ways * (1 - lives * (1 - wound.p_fails_knockdown))
        return worth / harm.dice.outcomes


def _forecast(now: Turn, act: Act) -> Forecast | None:
    """An attack is made plainly if a fall has left too little skill for its Deceptive levels."""
    is_legal = not act.style.deceptive or act.style in act_menus(now).options("style", act)
    return forecast(now, act if is_legal else copy_with(act, style=Style()))


def _ways_it_ends(made: Forecast, procedure: Callable[[Staged], None]) -> Chances:
    def played(play: Play[Any, Any]) -> State:
        procedure(bout := Staged(play, made))
        return State.of(bout.scene, (), FOE in bout.knocked_down or not bout[FOE].is_in)

    ends = odds(played, policy=policy(made.now.rules))
    return [(state, ways / ends.total) for state, ways in ends.weights.items()]


@remembered
def _first_rolls(_: Rules, aim: Aim, defense: SuccessRoll | None) -> Odds[Settled]:
    def rolled(play: Play[Any, Any]) -> Settled:
        hit = make(play, HitRoll.of(aim))
        if not (defense and hit.threatens) or hit is Hit.CRITICAL:
            return Settled(hit)
        outcome = roll_defense(partial(make, play), defense)
        return Settled(hit, Outcome.SUCCESS if outcome.succeeded else outcome)

    return odds(rolled)
