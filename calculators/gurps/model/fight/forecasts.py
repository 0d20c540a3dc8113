"""The exact odds of an act, against the foe's best defense."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from cornerman.kit import Rules, Ruling

from ..attacks import Aim
from ..blows import Harm, Prospects, landing_odds, prospects
from ..defenses import Defense
from ..locations import Location
from ..quick_contest import chance_to_gain, feint_margin, victory
from ..rolls import SuccessRoll, success_roll
from ..wounds import rulings_at
from .contests import Contest, contest_for
from .events import Act, Means, Special
from .guards import Guards
from .onsets import Onset, counter_for, damage, for_the_second_foe, onset, ram
from .questions import Incoming, ToGuard
from .repertoire import RAMS, Repertoire
from .routines import combination_of


@dataclass(frozen=True)
class Forecast:
    chance: float | None
    """That it lands or wins; for two grapples, that both hold. None where the book has the rule."""
    onset: Onset | None = None
    defenses: tuple[Defense, ...] = ()
    contest: Contest | None = None

    @property
    def can_roll(self) -> bool:
        return not self.onset or self.onset.aim.roll.can_roll


class Forecaster:
    """For one moment of one turn, in which many acts meet the same few defenses."""

    def __init__(self, now: Repertoire) -> None:
        self._now = now
        self._best = cache(self._best_defenses)

    def __call__(self, act: Act) -> Forecast | None:
        now = self._now
        if act.move not in now.moves:
            return None
        if now.is_contest(act):
            contest = contest_for(now, act)
            return Forecast(_chance_to_win(now, act, contest), contest=contest)
        made = onset(now, act)
        defenses = self._best(act.foe, made.incoming)
        if act.move == Special.RAM:
            defenses += self._best(act.second_foe, for_the_second_foe(made))
        chance = _chance_to_land(now.rules, made.aim, defenses)
        if act.move == Special.GRAPPLE_BOTH:
            second = onset(now, replace(act, foe=act.second_foe, target=act.second_target))
            chance *= _chance_to_land(now.rules, second.aim, self._best(act.second_foe, second.incoming))
        return Forecast(chance, made, defenses)

    def harm(self, act: Act, forecast: Forecast) -> Prospects | None:
        """Of a strike whose damage is known. A critical hit counts as normal damage."""
        now, made = self._now, forecast.onset
        strike, dealt = now.me.profile.strikes.get(act.move), damage(now, act)
        if not (made and strike and strike.damage_type and dealt):
            return None
        foe = now.scene[act.foe]
        dr_at = {at: foe.profile.fighter.dr(now.rules, at, strike.damage_type) or 0 for at in Location}
        harm = Harm(now.rules, dealt.dice, strike.damage_type, foe.body, dr_at=dr_at)
        return prospects(now.rules, made.aim, [each.roll for each in forecast.defenses], harm)

    def rulings(self, act: Act, forecast: Forecast) -> Iterator[Ruling]:
        now, rules, strike = self._now, self._now.rules, self._now.me.profile.strikes.get(act.move)
        if forecast.contest:
            yield from forecast.contest.rulings
        if act.move == Special.STRANGLE:
            yield rules.grappling.ruling.when_fp_go
        if routine := now.me.routines.get(act.series):
            yield from combination_of(rules, now.me.profile, routine).rulings
            yield rules.combinations.ruling.bonus_stacks
            if counter_for(now, act):
                yield rules.riposte.ruling.into_a_combination
        if not forecast.onset:
            return
        yield from forecast.onset.aim.rulings
        if act.move in (*RAMS, Special.GRAPPLE_BOTH):
            yield from ram(now, act).rulings
        elif act.move == Special.GRAPPLE:
            yield rules.grappling.ruling.which_arm
        elif strike and strike.damage_type and act.target:
            yield from rulings_at(rules, now.scene[act.foe].body, act.target, strike.damage_type)

    def _best_defenses(self, foe: int, incoming: Incoming, tried: Means | None = None) -> tuple[Defense, ...]:
        """Two, for a double defense."""
        guards = Guards(self._now.rules, self._now.scene, ToGuard(foe, incoming, tried))
        best = guards.best()
        if not (offer := guards.legal(best).get(best.means)):
            return ()
        return (offer.defense, *(self._best(foe, incoming, best.means) if guards.defends_twice else ()))


def _chance_to_land(rules: Rules, aim: Aim, defenses: tuple[Defense, ...]) -> float:
    rolls = tuple(each.roll for each in defenses)
    known, key = _chances_under(rules), (aim.roll, bool(aim.near_miss), rolls)
    if key not in known:
        known[key] = landing_odds(rules, replace(aim, target=Location.TORSO), rolls).chance(bool)
    return known[key]


@lru_cache(maxsize=4)
def _chances_under(_: Rules) -> dict[tuple[SuccessRoll, bool, tuple[SuccessRoll, ...]], float]:
    return {}


def _chance_to_win(now: Repertoire, act: Act, contest: Contest) -> float | None:
    if contest.outright:
        return 1
    if contest.ours.value < now.rules.success_roll.lowest_skill:
        return 0
    if contest.theirs is None or act.move == Special.PIN:
        return None
    ours, theirs = (
        success_roll(now.rules, each.value, forced=True) for each in (contest.ours, contest.theirs)
    )
    return chance_to_gain(ours, theirs, feint_margin if now.is_feint(act) else victory)
