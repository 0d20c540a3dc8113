"""Which way of attacking is likeliest to land."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cornerman.kit import Rule, Rules, remembered

from ..attacks.aiming import Aim, Declared, aim, deliveries
from ..attacks.attack_roll import attempt_at
from ..attacks.turn import Turn
from ..blows import hit_odds
from ..defenses.options import Defense, ToDefend, defenses_in, having_defended
from ..fight.forecast import forecast
from ..fight.legal_acts import act_menus
from ..fight.played_runs import PlayedRun
from ..fight.runs import Measure, Planned
from ..fighters.training import may_use
from ..locations import Location
from ..maneuvers import Maneuver, rule_of
from ..rolls import defense_roll
from ..scene.steps import RAPID_STRIKE, Act


class Plan(NamedTuple):
    act: Act
    aim: Aim
    defense: Defense | None
    p_lands: float
    """The chance to land. For two attacks, it is the chance that at least one does."""


def plans(now: Turn, act: Act) -> list[Plan]:
    """The act in each legal style, best first."""
    return sorted(
        (_plan(now, way) for way in act_menus(now).varied(act, "style")), key=lambda it: -it.p_lands
    )


def tradeoffs(now: Turn, act: Act) -> Iterator[Plan]:
    """Plans that give up defense or accuracy for a better chance, each in its best style."""
    rules = now.rules
    maneuvers = (Maneuver.COMMITTED_DETERMINED, Maneuver.ALL_OUT_DETERMINED, Maneuver.ALL_OUT_DOUBLE)
    offers: list[tuple[Act, Rule | None]] = [
        (replace(act, series=RAPID_STRIKE), rules.rapid_strike),
        *((replace(act, maneuver=each), rule_of(rules, each)) for each in maneuvers),
    ]
    for offer, rule in offers:
        if now.may_use(rule):
            yield _as_played(now, plans(now, offer)[0])


def _as_played(now: Turn, plan: Plan) -> Plan:
    """With a character, two attacks count what a failed first one costs, such as a fall after a kick."""
    is_a_pair = plan.act.series or plan.act.maneuver is Maneuver.ALL_OUT_DOUBLE
    if not (is_a_pair and plan.p_lands and any(each.profile.fighter.dx for each in now.scene.fighters)):
        return plan
    run = PlayedRun(now.rules, now.scene, [Planned(plan.act)] * 2, None, wounds=False)
    return plan._replace(p_lands=run.worth(Measure.LANDS))


@remembered
def best_by_scores(rules: Rules, skill: int, defense: int, target: Location | None, trained: bool) -> Aim:
    """The best style for a skill against a defense. Both scores already include every other modifier."""

    def chance(way: Aim) -> float:
        return hit_odds(way, [defense_roll(rules, defense + way.option.foe_defense.amount)]).chance(bool)

    return max(_styles(rules, skill, target, trained), key=chance)


@remembered
def _styles(rules: Rules, skill: int, target: Location | None, trained: bool) -> list[Aim]:
    ways = (
        aim(rules, each) for each in deliveries(rules, Declared(skill=skill, target=target, aim_paid=True))
    )
    return [it for it in ways if not it.option.rule or may_use(rules, it.option.rule, full_options=trained)]


def _plan(now: Turn, act: Act) -> Plan:
    ahead = forecast(now, act)
    aimed, threat = (ahead and ahead.attempt) or attempt_at(now, act)
    defense = next(iter(ahead.defenses), None) if ahead else None
    lands = (ahead and ahead.chance) or 0.0
    if not (act.series or act.maneuver is Maneuver.ALL_OUT_DOUBLE):
        return Plan(act, aimed, defense, lands)
    # A foe who stops the first attack has used up a Parry or a Block for the second.
    misses, then = hit_odds(aimed, []).chance(lambda hit: not hit), lands
    if defense:
        made = defenses_in(now.rules, now.scene, ToDefend(act.foe, threat)).best
        scene = now.scene.having(having_defended(now.scene[act.foe], threat, made, defense))
        second = forecast(Turn(now.rules, scene, now.asked), act)
        then = (second and second.chance) or 0.0
    return Plan(act, aimed, defense, lands + misses * lands + (1 - lands - misses) * then)
