"""The exact odds of an act, against the foe's best defense."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from cornerman.kit import Dice, Odds, Rules, Ruling, remembered

from ..attacks.aiming import Aim, Hit
from ..attacks.attack_roll import (
    Attempt,
    attempt_at,
    blow_in,
    counter_for,
    damage,
    for_the_second_foe,
    ram_damage,
)
from ..attacks.ramming import ram_rulings
from ..attacks.routines import combination_of
from ..attacks.threat import Threat
from ..attacks.turn import Turn
from ..blows import Harm, Prospects, blended, burst_odds, burst_prospects, hit_odds, prospects, random_places
from ..copies import copy_with
from ..defenses.options import Defense, ToDefend, best_defenses
from ..fighters.fighter import Ranged
from ..fighters.profile import Profile
from ..grappling.contests import Contest, contest_for, contest_to_disarm, contest_to_fool, move_contest
from ..health import Victim
from ..injury.harm import against_armor
from ..locations import Location
from ..maneuvers import Maneuver, Posture
from ..modifiers import Total
from ..play import RAMS, TWOFERS, Prize, Shape
from ..quick_contest import chance_to_gain, margins, quick_contest
from ..rolls import SuccessRoll, defense_roll, success_roll
from ..scene.steps import DISARM, WHIRLWIND, Act, Kind
from ..techniques import chance_to_disarm
from ..wounding import Blow
from ..wounds import rulings_at


class Way(NamedTuple):
    chance: float
    aim: Aim
    defenses: tuple[SuccessRoll, ...]


@dataclass(frozen=True)
class Forecast:
    """The odds of one attack. A critical hit counts as normal damage."""

    now: Turn
    act: Act
    chance: float | None
    """The chance to land or win; for two grapples, that both hold. None if only the book has the rule."""
    attempt: Attempt | None = None
    defenses: tuple[Defense, ...] = ()
    contest: Contest | None = None
    then: Contest | None = None
    """A contest that follows the roll to hit or, for a Spinning Kick, comes before it."""
    ways: tuple[Way, ...] = ()
    """Each case, when an earlier roll changes the roll to hit or the defense."""

    @property
    def can_roll(self) -> bool:
        return not self.attempt or self.attempt.aim.roll.can_roll

    @property
    def p_contest(self) -> float:
        """That its Quick Contest is won or, with the foe's side unknown, that the fighter's roll succeeds."""
        if self.ways or not (contest := self.contest or self.then):
            return 1
        if self.act.way == DISARM:
            return chance_to_disarm(self.now.rules, contest.ours.value, (contest.theirs or Total()).value)
        chance = _chance_to_win(self.now, self.act, contest)
        return success_roll(self.now.rules, contest.ours.value).p_success if chance is None else chance

    @cached_property
    def harm(self) -> Harm | None:
        """The Harm of a strike, or None if its damage is not known."""
        now, act = self.now, self.act
        strike, dealt = now.strike(act.move), damage(now, act)
        if not (self.attempt and strike and strike.damage_type and dealt):
            return None
        foe = now.scene[act.foe]
        aimed = blow_in(now, act, strike, act.target or Location.TORSO)
        return _harm(now.rules, dealt.dice, aimed, foe.body, foe.profile, foe.corroded)

    @cached_property
    def prospects(self) -> Prospects | None:
        if not (self.attempt and self.harm):
            return None
        rules, harm = self.now.rules, self.harm
        if bursts := _bursts(self.now, self.act, self.attempt, self.defenses):
            return burst_prospects(rules, self.attempt.aim, bursts, harm)
        if self.ways:
            return blended(
                (each.chance, prospects(rules, each.aim, each.defenses, harm)) for each in self.ways
            )
        return prospects(self.now.rules, self.attempt.aim, [each.roll for each in self.defenses], self.harm)

    @property
    def rulings(self) -> Iterator[Ruling]:
        now, act, rules = self.now, self.act, self.now.rules
        if self.contest:
            yield from self.contest.rulings
        if now.asked.interrupts and (now.me.edge.aim or now.me.edge.evaluate or now.me.edge.feint):
            yield rules.wait.ruling.keeps_a_bonus
        if routine := now.me.routines.get(act.series):
            yield from combination_of(rules, now.me.profile, routine).rulings
            yield rules.combinations.ruling.bonus_stacks
            if counter_for(now, act):
                yield rules.riposte.ruling.into_a_combination
        if not self.attempt:
            return
        yield from self.attempt.aim.rulings
        strike = now.strike(act.move)
        if strike and strike.ranged:
            yield from _ranged_rulings(now, act, strike.ranged)
        if now.shape(act.move) in (*RAMS, *TWOFERS):
            yield from ram_rulings(now, act, ram_damage(now, act).dice.count)
        elif now.shape(act.move) is Shape.GRAPPLE:
            yield rules.grappling.ruling.which_arm
        elif strike and strike.damage_type and act.target:
            yield from rulings_at(rules, now.scene[act.foe].body, act.target, strike.damage_type)


def forecast(now: Turn, act: Act) -> Forecast | None:
    """The odds of an act, or None if it is not a move that the fighter can make."""
    if act.move not in now.moves:
        return None
    if now.is_contest(act):
        contest = contest_for(now, act)
        return Forecast(now, act, _chance_to_win(now, act, contest), contest=contest)
    made = attempt_at(now, act)
    defenses = _best(now, act.foe, made.threat)
    shape = now.shape(act.move) if act.second_foe else None
    if shape is Shape.RAM_INTO_FOE:
        defenses += _best(now, act.second_foe, for_the_second_foe(made))
    chance = _chance_to_land(made, defenses)
    if shape is Shape.GRAPPLE_BOTH:
        second = attempt_at(now, replace(act, foe=act.second_foe, target=act.second_target))
        chance *= _chance_to_land(second, _best(now, act.second_foe, second.threat))
    if bursts := _bursts(now, act, made, defenses):
        chance = bursts.chance(lambda burst: burst[1] > 0)
    then, ways = _second_contest(now, act), _ways(now, act, made, defenses)
    if ways:
        chance = sum(each.chance * hit_odds(each.aim, each.defenses).chance(bool) for each in ways)
    elif then:
        chance *= Forecast(now, act, None, then=then).p_contest
    return Forecast(now, act, chance, made, defenses, then=then, ways=ways)


def _second_contest(now: Turn, act: Act) -> Contest | None:
    attack = now.attack(act.move)
    if attack and act.way == DISARM:
        return contest_to_disarm(now, attack, act.foe)
    if not (attack and (rule := attack.rule)):
        return None
    if rule.shape is Shape.ATTACK_THEN_CONTEST:
        return move_contest(now, act, rule)
    return contest_to_fool(now, act) if rule.words.opens_with_a_contest and attack.is_a_strike else None


def _ways(now: Turn, act: Act, made: Attempt, defenses: tuple[Defense, ...]) -> tuple[Way, ...]:
    rules, rule, rolls = now.rules, now.rule(act.move), tuple(each.roll for each in defenses)
    if act.series == WHIRLWIND:
        places = random_places(rules, made.aim.anatomy, act.facing)
        aims = {at: attempt_at(now, replace(act, target=at)).aim for at in places.weights}
        return tuple(Way(ways / places.total, aims[at], rolls) for at, ways in places.weights.items())
    first = _second_contest(now, act) if rule and rule.shape is Shape.STRIKE else None
    if not (first and first.theirs):
        return ()
    won = margins(rules, quick_contest, first.ours.value, first.theirs.value)
    return tuple(
        Way(
            ways / won.total,
            made.aim,
            tuple(defense_roll(rules, each.score.value - margin) for each in defenses),
        )
        for margin, ways in won.weights.items()
    )


def _bursts(
    now: Turn, act: Act, made: Attempt, defenses: tuple[Defense, ...]
) -> Odds[tuple[Hit, int]] | None:
    if not (act.shots > 1 and made.threat.ranged):
        return None
    rolls = tuple((each.roll, each.kind in (Kind.DODGE, Kind.SCORE)) for each in defenses)
    return burst_odds(now.rules, made.aim, rolls, made.threat.ranged, act.shots)


def _ranged_rulings(now: Turn, act: Act, weapon: Ranged) -> Iterator[Ruling]:
    rules = now.rules
    if act.yards == weapon.half_damage:
        yield rules.range.ruling.exactly_half_range
    if now.me.posture is not Posture.STANDING:
        yield rules.ranged_attacks.ruling.own_posture
    if now.me.edge.aim and act.maneuver is Maneuver.MOVE_AND_ATTACK:
        yield rules.aim.ruling.on_the_move


def _best(now: Turn, foe: int, threat: Threat) -> tuple[Defense, ...]:
    return best_defenses(now.rules, now.scene, ToDefend(foe, threat))


def _chance_to_land(made: Attempt, defenses: tuple[Defense, ...]) -> float:
    return hit_odds(made.aim, [each.roll for each in defenses]).chance(bool)


@remembered
def _harm(
    rules: Rules, dice: Dice, aimed: Blow, body: Victim, foe: Profile, corroded: tuple[Location, ...]
) -> Harm:
    def fitted(blow: Blow) -> Blow:
        chinks = aimed.chinks and blow.location is aimed.location
        landed = copy_with(aimed, damage=blow.damage, location=blow.location, chinks=chinks)
        return against_armor(rules, foe, corroded, landed)

    return Harm(rules, dice, aimed.damage_type, body, fitted=fitted)


def _chance_to_win(now: Turn, act: Act, contest: Contest) -> float | None:
    if contest.outright:
        return 1
    if contest.ours.value < now.rules.success_roll.lowest_skill:
        return 0
    is_left_to_the_gm = (
        not now.plays_moves and (rule := now.rule(act.move)) and Prize.PINNED in rule.words.on_win
    )
    if contest.theirs is None or is_left_to_the_gm:
        return None
    return chance_to_gain(now.rules, contest.procedure, contest.ours.value, contest.theirs.value)
