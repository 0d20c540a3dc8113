"""Who wins when two fighters trade blows, each always attacking in the same way.

The first to fail a knockdown roll, be crippled or reach 0 HP loses. Each roll, defense and wound comes from
the fight's own code; this module caches them for `attrition` to add up."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from cornerman.kit import Dice, Rules, remembered
from cornerman.kit.procedure import Replayer

from .anatomy import check_aim
from .attacks.aiming import Aim, astray_from
from .attacks.attack_roll import attempt_at
from .attacks.delivery import AttackOption
from .attacks.styles import aim_at, most_deceptive_at, styles_at
from .attacks.turn import Turn
from .attrition import AttackOdds, Chances, MinorWound, WoundOdds, chances
from .blows import on_and_off_target
from .copies import copy_with
from .defenses.options import ToDefend, best_defenses
from .fight.forecast import Forecast, forecast
from .fight.legal_acts import act_menus
from .fight.scenes import turn_of
from .health import Victim, is_reeling
from .locations import Location
from .maneuvers import Facing
from .rolls import SuccessRoll
from .scene.bout import Bout
from .scene.state import Pose, Scene
from .scene.steps import Act, Style
from .strikes import commit
from .wounding import Blow
from .wounds import wounds_from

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
    option: AttackOption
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
        self._threat = attempt_at(self._now, self._plain).threat
        self._is_trained = scene[who].profile.full_options or rules.untrained_fighters.off
        self._aimed_and_stray = cache(self._find_aimed_and_stray)
        self._skill_at = cache(lambda target: self.aim_of(Tactic(target)).skill.value)
        self._defenses = cache(self._find_defenses)
        self._landings = cache(self._find_landings)
        self.most_shock = cache(self._most_shock)

    @property
    def is_harmless(self) -> bool:
        """Whether the striker's own tactic can never hurt the victim."""
        return not self.attack_odds(self.tactic, 0).p_first_has_effect

    def act(self, tactic: Tactic) -> Act:
        return copy_with(self._plain, target=tactic.target, style=tactic.style)

    def aim_of(self, tactic: Tactic) -> Aim:
        return attempt_at(self._now, self.act(tactic)).aim

    def option_of(self, tactic: Tactic) -> AttackOption:
        return aim_at(self._rules, self._skill_at(tactic.target), tactic.style).option

    def forecast(self, tactic: Tactic, *, later: bool = False) -> Forecast:
        """The forecast for the fight's first blow, or for a `later` one while both fighters are unhurt."""
        now = Turn(self._rules, self._exchanging, self._now.asked) if later else self._now
        made = forecast(now, self.act(tactic))
        assert made
        return made

    def tactics(self) -> Iterator[Tactic]:
        """Each tactic that is legal face to face, in the order that breaks a tie."""
        targets = act_menus(self._now).options("target", copy_with(self._plain, facing=Facing.FRONT))
        for at in filter(None, targets):
            yield from (
                Tactic(at, style) for style in styles_at(self._rules, self._skill_at(at), self._is_trained)
            )

    def attack_odds(self, tactic: Tactic, most_shock: int) -> AttackOdds:
        """The odds of a tactic's blows. `most_shock` is the worst shock that the striker can suffer."""
        aimed, stray, can_stray = self._aimed_and_stray(tactic.target)
        # A harder target is rolled just like an easier one under shock.
        level, style = self._skill_at(tactic.target), tactic.style
        by_shock = [self._landings(level - shock, style, can_stray) for shock in range(most_shock + 1)]
        landings = {guard: tuple([each[guard] for each in by_shock]) for guard in set(self._guards)}
        return AttackOdds(aimed, stray, tuple(map(landings.__getitem__, self._guards)), by_shock[0][None])

    def _most_shock(self, target: Location) -> int:
        aimed, stray, _ = self._aimed_and_stray(target)
        return max((wound.shock for wound in (*aimed.wounds, *stray.wounds)), default=0)

    @cached_property
    def _guards(self) -> list[int]:
        """For each amount of the victim's injury, a representative amount at which they defend the same."""
        bodies = (copy_with(self.victim, injury=injury) for injury in range(self.victim.hp))
        return [self.victim.hp - 1 if is_reeling(self._rules, body) else 0 for body in bodies]

    def _find_landings(self, level: int, style: Style, can_stray: bool) -> dict[_Guard, tuple[float, float]]:
        """The chances to land where it is aimed, and astray."""
        if style.deceptive:
            # Shock takes away the Deceptive levels that no longer fit.
            style = Style(deceptive=min(style.deceptive, most_deceptive_at(self._rules, level)))
        aimed = aim_at(self._rules, level, style)
        found = {guard: on_and_off_target(aimed, met) for guard, met in self._defenses(aimed.option).items()}
        return {guard: (hit, near * can_stray) for guard, (hit, near) in found.items()}

    def _find_defenses(self, option: AttackOption) -> dict[_Guard, list[SuccessRoll]]:
        foe, scenes = self._plain.foe, dict[_Guard, Scene]({None: self._now.scene})
        for injury in set(self._guards):
            scenes[injury] = self._exchanging.amended(foe, body=copy_with(self.victim, injury=injury))
        asked = ToDefend(foe, self._threat._replace(option=option))
        return {at: [each.roll for each in best_defenses(self._rules, scenes[at], asked)] for at in scenes}

    def _find_aimed_and_stray(self, target: Location) -> tuple[WoundOdds, WoundOdds, bool]:
        """With whether a miss by 1 hits anything."""

        def at(place: Location) -> WoundOdds:
            return _wound_odds(self._rules, self.victim, self.harm.wound_of(0, place).blow, self.harm.dice)

        astray = astray_from(target, self.victim.anatomy)
        return at(target), at(astray) if astray else WoundOdds(self.victim.hp), astray is not None


@remembered
def _wound_odds(rules: Rules, victim: Victim, blow: Blow, dice: Dice) -> WoundOdds:
    decisive, lesser, wound_from = (
        0.0,
        defaultdict[tuple[int, int], float](float),
        wounds_from(rules, victim, blow),
    )
    for total, ways in dice.ways.items():
        wound = wound_from(total)
        ends = 1 if wound.dead or wound.crippled or wound.victim.hp_now <= 0 else wound.p_fails_knockdown
        decisive += ways * ends
        if wound.injury and ends < 1:
            lesser[wound.injury, -wound.shock] += ways * (1 - ends)
    wounds = tuple(MinorWound(*wound, ways / dice.outcomes) for wound, ways in lesser.items())
    return WoundOdds(victim.hp, decisive / dice.outcomes, wounds)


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
        return Plan(tactic, ours.option_of(tactic), wins(*blows(tactic)))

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
