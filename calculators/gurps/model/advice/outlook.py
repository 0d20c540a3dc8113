"""The odds of all the strikes that one choice leads to, from the fight's forecast of each."""

from collections.abc import Sequence
from typing import NamedTuple

from ..attacks.aiming import Hit
from ..attacks.series import RAPID_STRIKE_ATTACKS, series_after
from ..attacks.turn import Turn
from ..blows import hit_odds
from ..copies import copy_with
from ..fight.forecast import forecast
from ..fight.legal_acts import act_menus
from ..maneuvers import Maneuver
from ..scene.steps import DUAL_WEAPON, Act
from .weighing import can_follow, turns_after


class Outlook(NamedTuple):
    """A turn's odds, with one field for each `Measure`."""

    lands: float = 0
    """The chance that any of the attacks lands."""
    injury: float = 0
    knockdown: float = 0


def attacks_in(now: Turn, act: Act) -> list[Act]:
    """The act, and the rest of the series or the All-Out (Double) that it opens, made in the same way."""
    if now.asked.series:
        return [act]
    again = copy_with(act, posture=None)
    if routine := now.me.routines.get(act.series):
        nearest, rest = now.scene[act.foe].body.anatomy.nearest, routine.parts[1:]
        return [act, *(copy_with(again, move=each.move, target=nearest(each.target)) for each in rest)]
    if act.series == DUAL_WEAPON:
        asked = copy_with(now.asked, opening=act, series=series_after(now, act, landed=True))
        again = act_menus(Turn(now.rules, now.scene, asked)).settled(again)
    is_double = act.maneuver is Maneuver.ALL_OUT_DOUBLE and not now.asked.opening
    return [act, *[again] * (RAPID_STRIKE_ATTACKS - 1)] if act.series or is_double else [act]


def outlook(now: Turn, acts: Sequence[Act]) -> Outlook:
    """Each is a strike whose damage is known. Nobody is hurt or falls until the last has been made."""
    act, rest = acts[0], acts[1:]
    made = forecast(now, act_menus(now).settled(act, "shots") if now.asked.series else act)
    if not (made and made.attempt and made.harm and (own := made.prospects)):
        return Outlook()
    if not rest:
        return Outlook(own.p_lands, own.mean_injury, own.p_knockdown)
    missed, stopped, critical, hit = (
        outlook(each, rest) if can_follow(each, act, rest[0]) else Outlook()
        for each in turns_after(now, act, made.attempt.threat)
    )
    rolls = hit_odds(made.attempt.aim, ())
    p_missed, p_critical = rolls.chance(lambda it: not it), rolls.chance(lambda it: it is Hit.CRITICAL)
    p_stopped, p_hit = 1 - p_missed - own.p_lands, own.p_lands - p_critical
    on_target = made.harm.prospects_at(act.target) if act.target else own
    felled = p_critical * on_target.p_knockdown / (on_target.p_lands or 1)
    lands, injury, knockdown = (p_missed * a + p_stopped * b for a, b in zip(missed, stopped, strict=True))
    injury += p_critical * critical.injury + p_hit * hit.injury
    knockdown += (p_critical - felled) * critical.knockdown + (
        p_hit - own.p_knockdown + felled
    ) * hit.knockdown
    return Outlook(own.p_lands + lands, own.mean_injury + injury, own.p_knockdown + knockdown)
