"""The Wait maneuver: whether a foe's act sets it off, and the Stop Hit."""

from typing import Any

from ..attacks.aiming import Hit
from ..attacks.attack_roll import Attempt, attempt_at
from ..attacks.turn import Turn
from ..blows import HitRoll
from ..copies import copy_with
from ..dice_rolls import measure
from ..maneuvers import Maneuver
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.questions import ToAct
from ..scene.state import Edge
from ..scene.steps import Act, Effect, Topic
from ..strikes import commit, resolve
from ..wounds import Shock

_NO_BONUSES: dict[str, Any] = {"evaluate": 0, "feint": 0, "aim": 0, "braced": False}


def begin_waiting(bout: Bout, who: int) -> Edge:
    """Returns the bonuses that are kept for the response."""
    me = bout[who]
    # A condition that ends with this turn still changes the response, but no defense.
    conditions = (
        each._replace(turns=1, lasts_the_turn=False, defense=0)
        if each.turns == 0 and (each.attack or each.damage)
        else each
        for each in me.conditions
    )
    bout.change(who, pose=me.pose._replace(shock=me.shock.size(bout.rules)), conditions=tuple(conditions))
    return Edge(foe=me.edge.foe, **{name: getattr(me.edge, name) for name in _NO_BONUSES})


def begin_responding(bout: Bout, who: int) -> None:
    """The response is the rest of the turn of the Wait, so any wound since then counts for the next."""
    me = bout[who]
    bout.change(who, shock=Shock(me.pose.shock, least=me.pose.shock), later_shock=me.shock)


def end_responding(bout: Bout, who: int) -> None:
    bout.change(who, shock=bout[who].later_shock, later_shock=Shock())
    end_waiting(bout, who)


def end_waiting(bout: Bout, who: int) -> None:
    bout.change(who, edge=copy_with(bout[who].edge, **_NO_BONUSES))


def response(bout: Bout, now: Turn, act: Act, who: int) -> Effect:
    """How a fighter who may be waiting responds to an act. Only the players know the trigger, so it asks."""
    waiter = bout[who]
    if waiter.pose.maneuver is not Maneuver.WAIT or waiter.side == now.me.side:
        return Effect.NONE
    theirs = Turn(bout.rules, bout.scene, ToAct(who, interrupts=now.me.id))
    if act.maneuver is Maneuver.DO_NOTHING or not theirs.moves:
        return Effect.NONE
    if act.foe != who or not act.move:
        return bout.decide(who, Topic.WAIT, Effect.NONE, Effect.INTERRUPTS)
    is_plain = act.move in now.me.profile.strikes and not (now.is_feint(act) or act.way or act.series)
    can_strike = any(now.me.id in theirs.moves.get(move, ()) for move in waiter.profile.strikes)
    stop_hit = [Effect.STOP_HIT] if is_plain and can_strike and not bout.rules.stop_hit.off else []
    return bout.decide(who, Topic.WAIT, Effect.INTERRUPTS, *stop_hit, Effect.NONE)


def stop_hit(waiter: Turn, reply: Act, bout: Bout, now: Turn, act: Act) -> bool:
    """Plays a Stop Hit: both roll to hit before either defends. Returns whether the attacker's blow lands."""
    sides = [(now, act, attempt_at(now, act)), (waiter, reply, attempt_at(waiter, reply))]
    rolls: list[tuple[Hit, int]] = []
    for turn, each, made in sides:
        commit(bout, each, made)
        rolls.append(measure(bout.roller(turn.me.id), HitRoll.of(made.aim)))
    efforts = [margin if hit in (Hit.CRITICAL, Hit.HIT) else None for hit, margin in rolls]
    landed = []
    for place, (turn, each, made) in enumerate(sides):
        ours, theirs, limb = efforts[place], efforts[1 - place], sides[1 - place][2].threat.limb
        hit, is_worse = rolls[place][0], theirs is None or (ours is not None and theirs <= ours)
        if is_worse and hit.threatens:
            bout.note(News.WORSE_ROLL, each.foe)
        threat = made.threat._replace(stop_hit=limb) if is_worse else made.threat
        landed.append(resolve(bout, turn, each, Attempt(made.aim, threat), hit))
    return landed[0]
