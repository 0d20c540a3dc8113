"""Who wins when two fighters trade blows, each always attacking in the same way.

The first to fail a knockdown roll, be crippled or reach 0 HP loses. Each roll, defense and wound comes from
the fight's own code; this module caches them for `attrition` to add up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from cornerman.kit import Rules
from cornerman.kit.procedure import Replayer

from .anatomy import check_aim
from .attacks.aiming import Aim, Hit, astray_from, most_deceptive
from .attacks.attack_roll import attempt_at, declared
from .attacks.threat import Threat
from .attacks.turn import Turn
from .attrition import AttackOdds, Chances, MinorWound, WoundOdds, chances
from .blows import hit_odds
from .copies import copy_with
from .defenses.options import Defense, ToDefend, best_defenses
from .fight.forecast import Forecast, forecast
from .fight.legal_acts import act_menus
from .fight.scenes import turn_of
from .health import is_reeling
from .locations import Location
from .maneuvers import Facing
from .scene.bout import Bout
from .scene.state import Pose, Scene
from .scene.steps import Act, Style
from .strikes import commit
from .wounds import Shock

MOST_WORK = 1_500_000
"""The most work that is spent on solving every plan. Two humans take about a fifth of it."""
_SHORTLIST_WORK = 500_000
_SHORTEST_LIST = 2
_WORK_PER_STATE = 25
"""The fixed work for each state. Each total that the damage dice can show adds one more."""
_PLACES = 12
"""Chances that agree to this many decimal places are a tie."""


class Tactic(NamedTuple):
    target: Location = Location.TORSO
    style: Style = Style()


PLAIN_BLOW = Tactic()
_Guard = int | None
"""The victim's injury as they defend, or None against the first blow of the fight."""


@dataclass(frozen=True)
class Plan:
    tactic: Tactic
    aim: Aim
    """The attack as it is made with no shock."""
    wins: Chances

    @property
    def rank(self) -> float:
        """Sorts the best first, by the mean of striking first and second."""
        return -round(self.wins.mean, _PLACES)


@dataclass(frozen=True)
class Duel:
    chosen: Plan
    plain: Plan
    plans: list[Plan]
    """The plans, best first: every way to attack or, if that is too much work, the most promising."""
    ways: int
    """How many ways to attack there are."""


def having_attacked(rules: Rules, scene: Scene, who: int, move: str) -> Scene:
    """The scene after this fighter has attacked, which can cost them a Parry."""
    bout, act = Bout(Replayer(()), rules, scene), Act(move=move, foe=scene.foes_of(who)[0])
    commit(bout, act, attempt_at(turn_of(rules, scene, who), act))
    return scene.amended(who, pose=bout[who].pose)


class Offense:
    """One fighter's blows at the other, with a strike whose damage is known. A bad tactic is IllegalChoice.

    The scene is one of `having_attacked`, as it is for every blow but the first.
    """

    def __init__(self, rules: Rules, scene: Scene, who: int, move: str, tactic: Tactic) -> None:
        self._rules = rules
        self._plain = Act(move=move, foe=scene.foes_of(who)[0], facing=Facing.UNSTATED)
        self._now = turn_of(rules, scene.amended(self._plain.foe, pose=Pose()), who)
        self.tactic = tactic
        self.attack = scene[who].profile.strikes[move]
        self.victim = scene[self._plain.foe].body
        assert self.attack.damage_type
        if not self.attack.tight_beam:
            check_aim(rules, tactic.target, self.attack.damage_type)
        opening = self.forecast(tactic)
        assert opening.harm
        self.harm = opening.harm
        self._exchanging = scene
        self._wound_odds = cache(self._find_wound_odds)
        self._skill_at = cache(lambda target: self.aim_of(Tactic(target)).skill.value)
        self._astray = cache(lambda target: astray_from(target, self.victim.anatomy))
        self._defenses = cache(self._find_defenses)
        self._shocked = cache(lambda size: turn_of(rules, scene.amended(who, shock=Shock(least=size)), who))
        self._by_skill: dict[object, dict[_Guard, tuple[float, float]]] = {}
        self._by_rolls: dict[object, tuple[float, float]] = {}

    @property
    def is_harmless(self) -> bool:
        """Whether the striker's own tactic can never hurt the victim."""
        return not self.attack_odds(self.tactic, 0).p_first_has_effect

    def act(self, tactic: Tactic) -> Act:
        return copy_with(self._plain, target=tactic.target, style=tactic.style)

    def aim_of(self, tactic: Tactic) -> Aim:
        return attempt_at(self._now, self.act(tactic)).aim

    def forecast(self, tactic: Tactic, *, later: bool = False) -> Forecast:
        """The forecast for the fight's first blow, or for a `later` one while both fighters are unhurt."""
        now = Turn(self._rules, self._exchanging, self._now.asked) if later else self._now
        made = forecast(now, self.act(tactic))
        assert made
        return made

    def tactics(self) -> Iterator[Tactic]:
        """Each tactic that is legal face to face, in the order that breaks a tie."""
        menus = act_menus(self._now)
        for target in filter(None, menus.options("target", copy_with(self._plain, facing=Facing.FRONT))):
            yield from (Tactic(target, style) for style in menus.options("style", self.act(Tactic(target))))

    def most_shock(self, target: Location) -> int:
        return max(
            (wound.shock for odds in self._aimed_and_stray(target) for wound in odds.wounds), default=0
        )

    def attack_odds(self, tactic: Tactic, most_shock: int) -> AttackOdds:
        """The odds of a tactic's blows. `most_shock` is the worst shock that the striker can suffer."""
        by_shock = [self._landing(tactic, shock) for shock in range(most_shock + 1)]
        landings = {guard: tuple(each[guard] for each in by_shock) for guard in set(self._guards)}
        by_injury = tuple(landings[guard] for guard in self._guards)
        return AttackOdds(*self._aimed_and_stray(tactic.target), by_injury, by_shock[0][None])

    @cached_property
    def _guards(self) -> list[int]:
        """For each amount of the victim's injury, a representative amount at which they defend the same."""
        bodies = (copy_with(self.victim, injury=injury) for injury in range(self.victim.hp))
        return [self.victim.hp - 1 if is_reeling(self._rules, body) else 0 for body in bodies]

    def _landing(self, tactic: Tactic, shock: int) -> dict[_Guard, tuple[float, float]]:
        """The chances to land. A harder target is rolled just like an easier one under shock, so they share a
        cache."""
        key = self._skill_at(tactic.target) - shock, tactic.style, not self._astray(tactic.target)
        if key not in self._by_skill:
            now, act = self._shocked(shock), self.act(tactic)
            # Shock takes away the Deceptive levels that no longer fit.
            if shock and (levels := tactic.style.deceptive):
                fitting = min(levels, most_deceptive(self._rules, declared(now, act)))
                act = copy_with(act, style=Style(deceptive=fitting))
            aimed, threat = attempt_at(now, act)
            met = self._defenses(threat)
            self._by_skill[key] = {guard: self._lands(aimed, met[guard]) for guard in met}
        return self._by_skill[key]

    def _find_defenses(self, threat: Threat) -> dict[_Guard, tuple[Defense, ...]]:
        foe, scenes = self._plain.foe, dict[_Guard, Scene]({None: self._now.scene})
        for injury in set(self._guards):
            scenes[injury] = self._exchanging.amended(foe, body=copy_with(self.victim, injury=injury))
        return {guard: best_defenses(self._rules, scenes[guard], ToDefend(foe, threat)) for guard in scenes}

    def _lands(self, aimed: Aim, defenses: tuple[Defense, ...]) -> tuple[float, float]:
        key = aimed.roll, aimed.near_miss is None, *(each.roll.ways_to_succeed for each in defenses)
        if key not in self._by_rolls:
            found = hit_odds(aimed, [each.roll for each in defenses])
            self._by_rolls[key] = (
                found.chance(lambda hit: hit and hit is not Hit.NEAR_MISS),
                found.chance(lambda hit: hit is Hit.NEAR_MISS),
            )
        return self._by_rolls[key]

    def _aimed_and_stray(self, target: Location) -> tuple[WoundOdds, WoundOdds]:
        return self._wound_odds(target), self._wound_odds(self._astray(target))

    def _find_wound_odds(self, location: Location | None) -> WoundOdds:
        if location is None:
            return WoundOdds(self.victim.hp)
        hurts, decisive, lesser = self.harm.odds_at(location), 0, Counter[tuple[int, int]]()
        for hurt, ways in hurts.weights.items():
            if hurt.knocked_down or hurt.wound.crippled or hurt.wound.victim.hp_now <= 0:
                decisive += ways
            elif hurt.wound.injury:
                lesser[hurt.wound.injury, -hurt.wound.shock] += ways
        wounds = tuple(MinorWound(*wound, ways / hurts.total) for wound, ways in lesser.items())
        return WoundOdds(self.victim.hp, decisive / hurts.total, wounds)


def duel(ours: Offense, theirs: Offense) -> Duel:
    """Solves the duel for each of our tactics. The foe keeps to one tactic."""
    foes_tactic = theirs.tactic
    our_shock = theirs.most_shock(foes_tactic.target)
    their_blows = cache(lambda most_shock: theirs.attack_odds(foes_tactic, most_shock))
    # Many plans come to the same, such as an arm and a leg.
    wins = cache(chances)

    @cache
    def blows(tactic: Tactic) -> tuple[AttackOdds, AttackOdds]:
        return ours.attack_odds(tactic, our_shock), their_blows(ours.most_shock(tactic.target))

    @cache
    def weigh(tactic: Tactic) -> Plan:
        return Plan(tactic, ours.aim_of(tactic), wins(*blows(tactic)))

    def rough_chance(tactic: Tactic) -> float:
        return round(wins(*(each.coarse for each in blows(tactic))).mean, _PLACES)

    tactics = every = list(ours.tactics())
    if len(every) * (work := _work(ours, theirs)) > MOST_WORK:
        distinct = dict.fromkeys(map(blows, sorted(every, key=rough_chance, reverse=True)))
        kept = list(distinct)[: max(_SHORTLIST_WORK // work, _SHORTEST_LIST)]
        tactics = [each for each in every if blows(each) in kept or each in (PLAIN_BLOW, ours.tactic)]
    plans = sorted(map(weigh, tactics), key=lambda plan: plan.rank)
    return Duel(weigh(ours.tactic), weigh(PLAIN_BLOW), plans, len(every))


def _work(one: Offense, other: Offense) -> int:
    """An estimate of the work to solve one plan."""
    totals = len(one.harm.dice.ways) + len(other.harm.dice.ways)
    return one.victim.hp * other.victim.hp * (_WORK_PER_STATE + totals)
