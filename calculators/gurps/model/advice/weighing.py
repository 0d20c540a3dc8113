"""Quick figures for the searches, which weigh thousands of attacks.

An attack's worth depends on three things: the level rolled, the foe's defense, and what a hit is worth. Each
is asked of the fight's own functions once, and remembered apart from the others. Nobody is hurt or falls
between one turn's attacks. Tests hold the figures equal to the fight's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from cornerman.kit import Dice, Rules, remembered
from cornerman.kit.procedure import Replayer

from ..attacks.aiming import Aim, astray_from
from ..attacks.attack_roll import attempt_at, blow_in, damage
from ..attacks.series import series_after
from ..attacks.styles import styles_at
from ..attacks.threat import Threat
from ..attacks.turn import Turn
from ..blows import random_places
from ..copies import copy_with
from ..defenses.options import ToDefend, defenses_in, having_defended
from ..fight.legal_acts import act_menus
from ..fight.runs import ENDINGS, Measure, Payoff, Try, best_try
from ..fighters.fighter import Attack
from ..fighters.profile import Profile
from ..health import Victim
from ..injury.harm import against_armor
from ..locations import Location
from ..rolls import SuccessRoll, defense_roll
from ..scene.bout import Bout
from ..scene.steps import Act
from ..strikes import follow_through
from ..wounding import Blow
from ..wounds import wounds_from

PLACES = 9
"""Worth is rounded to this many decimals, so that an error of floating point never breaks a tie."""
_NOTHING_LATER = (0.0,) * len(ENDINGS)


@dataclass(frozen=True, eq=False)
class Guard:
    """The foe's best defense against an attack. Equal guards are one object, which is quick to hash."""

    score: int | None
    after: tuple["Guard | None", ...] = ()
    """Against the next attack, for each of the ENDINGS. None where it cannot be made."""


_guard = cache(Guard)


def guard_against(now: Turn, acts: Sequence[Act], foes: Sequence[Profile] = ()) -> Guard:
    """The foe's Guard against one turn's attacks. `foes` has a profile for each, if typed scores differ."""
    known: dict[object, Guard | None] = {}

    def at(now: Turn, place: int) -> Guard:
        if foes:
            now = Turn(now.rules, now.scene.amended(acts[place].foe, profile=foes[place]), now.asked)
        threat = attempt_at(now, acts[place]).threat
        options = defenses_in(now.rules, now.scene, ToDefend(acts[place].foe, threat))
        best = options.legal(options.best).get(options.best.means)
        later = turns_after(now, acts[place], threat) if place + 1 < len(acts) else ()
        return _guard(best.score.value if best else None, tuple(then(each, place + 1) for each in later))

    def then(now: Turn, place: int) -> Guard | None:
        act, series = acts[place], now.asked.series
        failures = series.landed.count(False) if series and now.part_of(act) else 0
        if (key := (place, failures, now.scene[act.foe].pose)) not in known:
            known[key] = at(now, place) if can_follow(now, acts[place - 1], act) else None
        return known[key]

    return at(now, 0)


def turns_after(now: Turn, act: Act, threat: Threat) -> list[Turn]:
    """For each of the ENDINGS of a strike, the moment when the next is made."""
    rules, me, bout = now.rules, now.me, Bout(Replayer(()), now.rules, now.scene)
    if act.posture or me.edge.counters:
        bout.change(me.id, posture=act.posture or me.posture, edge=copy_with(me.edge, counters=()))
    if threat.attack:
        follow_through(bout, me.id, threat.attack)
    scene = defended = bout.scene
    options = defenses_in(rules, scene, ToDefend(act.foe, threat))
    if best := options.legal(options.best).get(options.best.means):
        defended = scene.having(having_defended(scene[act.foe], threat, options.best, best))
    series = (series_after(now, act, landed) if act.series else None for landed in (False, True))
    asked = [copy_with(now.asked, opening=now.asked.opening or act, series=each) for each in series]
    return [Turn(rules, defended if each.drew_a_defense else scene, asked[each.landed]) for each in ENDINGS]


def can_follow(now: Turn, before: Act, act: Act) -> bool:
    """False if the attack before has left the weapon unready."""
    attack = now.attack(before.move)
    return not (attack and attack.unreadies) or act.move in now.moves


class Stroke(NamedTuple):
    """One attack of a turn, as numbers."""

    level: int
    """The level before Telegraphic or Deceptive."""
    payoff: Payoff

    def outdoes(self, other: "Stroke") -> bool:
        """It is worth at least as much against any defense, with any modifier on both."""
        (on_target, near), (theirs, their_near) = self.payoff, other.payoff
        if on_target < theirs or self.level < other.level:
            return False
        if self.level > other.level:
            return their_near is None or on_target >= their_near
        return their_near is None or (near is not None and near >= their_near)


class Scales:
    """Weighs the strokes of a turn, for a fighter with this one's training."""

    def __init__(self, now: Turn, measure: Measure) -> None:
        trained = now.me.profile.full_options or now.rules.untrained_fighters.off
        self._adds = measure is Measure.INJURY
        self.tries = cache(lambda level, score: tries_at(now.rules, level, score, trained))
        self.weigh = cache(self._weigh)

    def plainly(self, strokes: tuple[Stroke, ...], guard: Guard) -> tuple[float, Try]:
        """Neither Deceptive nor Telegraphic, as a shot must be."""
        return self.weigh(strokes, guard, 0)

    def in_one_style(self, strokes: tuple[Stroke, ...], guard: Guard) -> tuple[float, Try]:
        """The best style to keep to, for strokes that have the same level."""
        each_style = (self.weigh(strokes, guard, at) for at in range(len(self.tries(strokes[0].level, None))))
        return max(each_style, key=lambda each: round(each[0], PLACES))

    def _weigh(self, strokes: tuple[Stroke, ...], guard: Guard, *style: int) -> tuple[float, Try]:
        """Their worth, and how to make the first. Each is in its best style, or in the one at this index."""
        (level, payoff), rest, weigh = strokes[0], strokes[1:], self.weigh
        later = [weigh(rest, it, *style)[0] if it else 0 for it in guard.after] if rest else _NOTHING_LATER
        tries = self.tries(level, guard.score)
        return best_try([tries[style[0]]] if style else tries, payoff, later, self._adds)


@remembered
def tries_at(rules: Rules, level: int, score: int | None, trained: bool) -> list[Try]:
    """Each legal style, plain first, where both figures have every other modifier in them."""

    def met_by(aimed: Aim) -> SuccessRoll | None:
        return None if score is None else defense_roll(rules, score + aimed.option.foe_defense.amount)

    return [Try.of(style, aimed, met_by(aimed)) for style, aimed in styles_at(rules, level, trained).items()]


class Strike:
    """An act whose damage is known, wherever it may be aimed."""

    def __init__(self, now: Turn, act: Act) -> None:
        attack, dealt = now.strike(act.move), damage(now, act)
        assert attack
        assert dealt
        self.now, self.act, self.attack, self.dice = now, act, attack, dealt.dice
        self.level = level_of(now, act)
        self._foe = now.scene[act.foe]
        self.payoffs = cache(self._payoffs)
        self._worths = cache(self._worths_at)

    @cached_property
    def targets(self) -> list[Location | None]:
        """The legal targets. None means a random location."""
        return act_menus(self.now).options("target", self.act)

    @cached_property
    def guard(self) -> Guard:
        return guard_against(self.now, [self.act])

    def penalty(self, at: Location | None, *, chinks: bool = False) -> int:
        """The change in level for aiming at this location in place of the act's own target."""
        return level_of(self.now, copy_with(self.act, target=at, chinks=chinks)) - self.level

    def hits_as_hard(self, other: "Strike") -> bool:
        """Whether this is as good as the other technique at all of its targets, against no better a
        defense."""
        ours, theirs, rule = self.attack, other.attack, other.attack.rule
        if not rule or rule.maneuvers or rule.words.pays_for_the_target or ours.ranged:
            return False
        return (
            (ours.damage_type, ours.divisor, self.dice.count)
            == (theirs.damage_type, theirs.divisor, other.dice.count)
            and self.dice.most >= other.dice.most
            and (self.guard.score or 0) <= (other.guard.score or 0)
            and set(other.targets) <= set(self.targets)
        )

    def _payoffs(self, at: Location | None, chinks: bool = False) -> Mapping[Measure, Payoff]:
        if at is None:
            places = random_places(self.now.rules, self._foe.body.anatomy, self.act.facing)
            shares = [
                (ways / places.total, self._worths(each, False)) for each, ways in places.weights.items()
            ]
            return {it: (sum(share * worths[it] for share, worths in shares), None) for it in Measure}
        astray = astray_from(at, self._foe.body.anatomy)
        aimed, near = self._worths(at, chinks), self._worths(astray, False) if astray else {}
        return {measure: (worth, near.get(measure)) for measure, worth in aimed.items()}

    def _worths_at(self, at: Location, chinks: bool) -> Mapping[Measure, float]:
        now, foe = self.now, self._foe
        blow = copy_with(self._blow, location=at, chinks=chinks)
        return _worths(
            now.rules, foe.body, against_armor(now.rules, foe.profile, foe.corroded, blow), self.dice
        )

    @cached_property
    def _blow(self) -> Blow:
        return blow_in(self.now, self.act, self.attack, Location.TORSO)


def does_known_harm(attack: Attack | None) -> bool:
    return bool(attack and attack.is_a_strike and attack.dice and attack.damage_type)


def level_of(now: Turn, act: Act) -> int:
    return attempt_at(now, act).aim.skill.value


@remembered
def _worths(rules: Rules, victim: Victim, blow: Blow, dice: Dice) -> Mapping[Measure, float]:
    """The worth, by each Measure, of a blow that has landed."""
    injury = knockdown = 0.0
    wound_from = wounds_from(rules, victim, blow)
    for total, ways in dice.ways.items():
        suffered = wound_from(total)
        injury += ways * suffered.injury
        knockdown += ways * (suffered.dead or suffered.p_fails_knockdown)
    return {
        Measure.LANDS: 1.0,
        Measure.INJURY: injury / dice.outcomes,
        Measure.KNOCKDOWN: knockdown / dice.outcomes,
    }
