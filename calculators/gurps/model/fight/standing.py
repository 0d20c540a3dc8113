"""Changing posture, with an Acrobatic Stand for those who can try one."""

from ..attacks.turn import Turn
from ..dice_rolls import Check, Purpose
from ..fighters.repertoire import levels_in
from ..maneuvers import Maneuver, Posture
from ..modifiers import Modifier, Total, Why
from ..play import move_rules
from ..rolls import Outcome
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.hands import hampering
from ..scene.steps import Act

_LOW = (Posture.LYING, Posture.SITTING, Posture.CRAWLING)


def acrobatic_stand(now: Turn) -> Total | None:
    """The target for an Acrobatic Stand, or None if the fighter cannot try one."""
    rules, me, fighter = now.rules, now.me, now.me.profile.fighter
    rule = move_rules(rules).get(rules.acrobatic_stand) if me.posture in _LOW and now.plays_moves else None
    if not (rule and (levels := levels_in(fighter, rule))):
        return None
    total = Total.of(
        Modifier(Why.RULE, levels[0].level, rule.page),
        Modifier(Why.RULE, fighter.encumbrance * rules.encumbrance.per_level, rules.encumbrance),
        Modifier(Why.RULE, -me.shock.size(rules), rules.shock),
        hampering(rules, now.scene, me.id),
    )
    return total if total.value >= rules.success_roll.lowest_skill else None


def change_posture(bout: Bout, now: Turn, act: Act) -> bool:
    """Changes posture. Returns True if that was only a step, so that the turn is still to come."""
    who, was = now.me.id, now.me.posture
    springs = act.maneuver is Maneuver.CHANGE_POSTURE and act.posture is Posture.STANDING
    if not (springs and (target := acrobatic_stand(now))):
        bout.change(who, posture=act.posture)
        return False
    outcome = bout.roll(who, Check.against(bout.rules, Purpose.ACROBATICS, target))
    if was is Posture.LYING and not outcome.succeeded:
        sits = outcome is Outcome.FAILURE
        bout.change(who, posture=Posture.SITTING if sits else was)
        bout.note(News.SITS if sits else News.NOTHING_GAINED, who)
        return False
    bout.change(who, posture=Posture.STANDING)
    is_a_step = outcome is Outcome.CRITICAL_SUCCESS if was is Posture.LYING else outcome.succeeded
    if is_a_step:
        bout.note(News.STANDS, who)
    return is_a_step
