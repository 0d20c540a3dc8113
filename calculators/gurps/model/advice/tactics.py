"""Which way of attacking is likeliest to land."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cornerman.kit import Rule, Rules, remembered

from ..attacks.aiming import Aim, astray_from
from ..attacks.attack_roll import attempt_at
from ..attacks.turn import Turn
from ..bodies import HUMAN
from ..copies import copy_with
from ..defenses.options import Defense
from ..fight.forecast import forecast
from ..fight.legal_acts import act_menus
from ..fight.played_runs import PlayedRun
from ..fight.runs import ENDINGS, Measure, Payoff, Planned, best_try
from ..locations import Location
from ..maneuvers import Maneuver, rule_of
from ..modifiers import Total
from ..scene.steps import RAPID_STRIKE, Act, Style
from .outlook import attacks_in
from .weighing import Scales, Stroke, guard_against, tries_at


class Plan(NamedTuple):
    act: Act
    aim: Aim
    p_lands: float
    defense: Defense | None


class Tradeoff(NamedTuple):
    act: Act
    skill: Total
    """Before the act's style."""
    p_lands: float
    """The chance to land. For two attacks, it is the chance that at least one does."""


def plans(now: Turn, act: Act) -> list[Plan]:
    """The act in each legal style, best first."""
    return sorted(
        (_plan(now, way) for way in act_menus(now).varied(act, "style")), key=lambda it: -it.p_lands
    )


def tradeoffs(now: Turn, act: Act) -> Iterator[Tradeoff]:
    """Plans that give up defense or accuracy for a better chance, each in its best style."""
    rules, scales = now.rules, Scales(now, Measure.LANDS)
    maneuvers = (Maneuver.COMMITTED_DETERMINED, Maneuver.ALL_OUT_DETERMINED, Maneuver.ALL_OUT_DOUBLE)
    offers: list[tuple[Act, Rule | None]] = [
        (replace(act, series=RAPID_STRIKE), rules.rapid_strike),
        *((replace(act, maneuver=each), rule_of(rules, each)) for each in maneuvers),
    ]
    payoff = _landing(act.target and astray_from(act.target, now.scene[act.foe].body.anatomy))
    for offer in (offer for offer, rule in offers if now.may_use(rule)):
        acts, skill = attacks_in(now, offer), attempt_at(now, offer).aim.skill
        chance, best = scales.in_one_style(
            (Stroke(skill.value, payoff),) * len(acts), guard_against(now, acts)
        )
        styled = copy_with(offer, style=best.style)
        # With a character, two attacks count what a failed first one costs, such as a fall after a kick.
        if len(acts) > 1 and chance and any(each.profile.fighter.dx for each in now.scene.fighters):
            plan = [Planned(copy_with(styled, target=act.target or Location.TORSO))] * len(acts)
            chance = PlayedRun(rules, now.scene, plan, None, wounds=False).worth(Measure.LANDS)
        yield Tradeoff(styled, skill, chance)


@remembered
def best_by_scores(rules: Rules, skill: int, defense: int, target: Location | None, trained: bool) -> Style:
    """The best style for a skill against a defense. Both scores already include every other modifier."""
    payoff = _landing(target and astray_from(target, HUMAN))
    return best_try(tries_at(rules, skill, defense, trained), payoff, [0] * len(ENDINGS), adds=False)[1].style


def _landing(astray: Location | None) -> Payoff:
    return 1, 1 if astray else None


def _plan(now: Turn, act: Act) -> Plan:
    ahead = forecast(now, act)
    aimed = ((ahead and ahead.attempt) or attempt_at(now, act)).aim
    return Plan(
        act, aimed, (ahead and ahead.chance) or 0.0, next(iter(ahead.defenses if ahead else ()), None)
    )
