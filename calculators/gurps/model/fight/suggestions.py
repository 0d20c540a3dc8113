"""The obvious next choice. No saved fight depends on it."""

from dataclasses import replace

from cornerman.kit import Rules

from ..anatomy import wounding_percent
from ..fighter import Attack
from ..locations import Location
from ..maneuvers import Facing, Maneuver, Posture
from ..rolls import success_roll
from .acts import act_menus
from .events import Act, Choice, Decide, Special, Style
from .guards import Guards
from .onsets import counter_for, onset
from .questions import ToAct, ToDecide, ToGuard
from .repertoire import Repertoire
from .replay import Fight


def suggestion(rules: Rules, fight: Fight) -> Choice | None:
    """None unless the fight is waiting for a choice."""
    match fight.question:
        case ToAct() as turn:
            return _act(Repertoire(rules, fight.scene, turn))
        case ToGuard() as asked:
            return Guards(rules, fight.scene, asked).best()
        case ToDecide(topic=topic, effects=effects):
            return Decide(topic, effects[0])
    return None


def _act(now: Repertoire) -> Act:
    """The same attack as last time, unless there is a reason for another."""
    me, turn, menus = now.me, now.turn, act_menus(now)
    habit = turn.opening or me.habit or Act()
    draft = replace(habit, posture=Posture.STANDING, modifier=habit.modifier if turn.opening else 0)
    if turn.opening and not turn.series:
        draft = replace(draft, series="")
    pinned = now.scene.is_pinned(me.id)
    if (
        not turn.opening
        and me.posture not in (Posture.STANDING, Posture.KNEELING)
        and not now.scene.holds_by(me.id)
    ):
        draft = replace(draft, maneuver=Maneuver.ATTACK if pinned else Maneuver.CHANGE_POSTURE)
    elif not turn.opening and (me.disarmed or me.shield_unready):
        draft = replace(draft, maneuver=Maneuver.READY)
    elif (counter := me.edge.counter) and not turn.opening:
        draft = replace(draft, foe=counter.foe, style=Style())
    elif me.edge.foe in now.foes:
        draft = replace(draft, foe=me.edge.foe)
    if draft.foe not in now.foes and now.foes:
        draft = replace(draft, foe=_next_foe(now), facing=Facing.FRONT)
    held = now.scene.holds_by(me.id, draft.foe)
    if draft.move not in now.moves or (held and draft.move == Special.GRAPPLE):
        draft = replace(
            draft, move=_follow_up(now, draft), target=held[-1].location if held else Location.TORSO
        )
    act = menus.settled(draft)
    if me.edge.counter and act.move and not counter_for(now, act):
        ripostes = (menus.settled(replace(act, move=strike.name)) for strike in _by_worth(now, act.foe))
        act = next((each for each in ripostes if counter_for(now, each)), act)
    if act.move in now.moves and not now.is_contest(act) and not onset(now, act).aim.roll.can_roll:
        act = menus.settled(replace(act, target=Location.TORSO, series="", style=Style(telegraphic=True)))
    return act


def _next_foe(now: Repertoire) -> int:
    """One who is attacking this fighter, or else whoever has the fewest attackers."""
    fighters = now.scene.fighters
    aims = {each.id: each.habit.foe for each in fighters if each.habit and each.is_in}
    return min(now.foes, key=lambda foe: (aims.get(foe) != now.me.id, list(aims.values()).count(foe)))


def _follow_up(now: Repertoire, draft: Act) -> str:
    held = [] if now.turn.opening else [Special.STRANGLE, Special.TAKEDOWN, Special.PIN]
    moves = [*held, *(strike.name for strike in _by_worth(now, draft.foe))]
    return next((move for move in moves if draft.foe in now.moves.get(move, ())), "")


def _by_worth(now: Repertoire, foe: int) -> list[Attack]:
    """By a rough measure of the injury that each does to the torso."""
    rules = now.rules

    def worth(strike: Attack) -> float:
        dice, kind = strike.dice, strike.damage_type
        if not (dice and kind and foe):
            return -1
        dr = now.scene[foe].profile.fighter.dr(rules, Location.TORSO, kind) or 0
        past_dr = sum(max(total - dr, 0) * ways for total, ways in dice.ways.items()) / dice.outcomes
        hits = success_roll(rules, strike.level).p_success
        return hits * past_dr * wounding_percent(rules, Location.TORSO, kind)

    return sorted(
        (each for each in now.me.profile.strikes.values() if each.name in now.moves), key=worth, reverse=True
    )
