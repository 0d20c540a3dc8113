"""One fighter's turn, from the maneuver to the roll to recover from stun."""

from dataclasses import replace

from ..combination_play import is_over
from ..health import consciousness_target, ht_target
from ..maneuvers import ATTACKS, Maneuver
from .acts import act_menus
from .attacking import attack
from .bout import Bout, CutShort
from .contests import feint, wrestle
from .effects import put_out
from .events import RAPID_STRIKE, Act, EndTurn, Purpose, Special, Status
from .happenings import Chose, Corrected, News
from .injury import lose_breath
from .nerves import urge_of
from .onsets import counter_for
from .order import next_turn
from .questions import Series, ToAct
from .repertoire import Repertoire
from .routines import combination_of, links_of
from .scene import Edge, Posed

RAPID_STRIKE_ATTACKS = 2


def take_turn(bout: Bout) -> None:
    bout.scene = next_turn(bout.scene)
    who = bout.actor = bout.scene.actor
    bout.change(who, pose=Posed())
    earned = Edge()
    try:
        earned = _maneuver(bout, ToAct(who, urge_of(bout, who)))
        if any(hold.chokes for hold in bout.scene.holds_on(who)):
            lose_breath(bout, who)
    except CutShort:
        if isinstance(bout.taken[-1], EndTurn):
            bout.tell(Corrected(who, EndTurn()))
    bout.change(who, smarting=bout[who].fresh_wounds, fresh_wounds=(), shock_set=0, edge=earned)


def _maneuver(bout: Bout, turn: ToAct) -> Edge:
    """What it earns for the next turn."""
    who, act = turn.who, _choose(bout, turn)
    was_stunned = bout[who].stunned
    bout.change(who, pose=Posed(maneuver=act.maneuver, favors=act.favors, limp=act.limp))
    if not (act.limp or _stays_conscious(bout, who)):
        return Edge()
    if act.posture:
        bout.change(who, posture=act.posture)
    if was_stunned and bout.check(who, Purpose.STUN, ht_target(bout.rules, bout[who].body)).succeeded:
        bout.change(who, stunned=False)
        bout.note(News.RECOVERS, who)
    edge = bout[who].edge
    if act.maneuver is Maneuver.READY:
        # One thing at a time, and the weapon first.
        bout.change(who, disarmed=False, shield_unready=bout[who].disarmed and bout[who].shield_unready)
    elif act.maneuver is Maneuver.EVALUATE:
        return Edge(foe=act.foe, evaluate=(edge.evaluate if edge.foe == act.foe else 0) + 1)
    elif act.maneuver is Maneuver.FEINT:
        return feint(bout, _still_legal(bout, turn, act), act)
    elif act.maneuver in ATTACKS:
        _attacks(bout, turn, act)
    return Edge()


def _choose(bout: Bout, turn: ToAct) -> Act:
    bout.foes = ()
    act = bout.ask(turn, Act)
    act_menus(Repertoire(bout.rules, bout.scene, turn)).check(act)
    bout.tell(Chose(turn, act))
    bout.foes = (act.foe, act.second_foe)
    return act


def _stays_conscious(bout: Bout, who: int) -> bool:
    target = consciousness_target(bout.rules, bout[who].body)
    if target and not bout.check(who, Purpose.CONSCIOUSNESS, target).succeeded:
        put_out(bout, who, Status.UNCONSCIOUS)
    return bout[who].is_in


def _still_legal(bout: Bout, turn: ToAct, act: Act) -> Repertoire:
    """The GM can change things between a choice and its roll, while a roll to stay conscious is wanted."""
    now = Repertoire(bout.rules, bout.scene, turn)
    if turn.opening is None and len(bout.taken) > 1:
        standing = replace(act, posture=None)
        if act_menus(now).settled(standing) != standing:
            raise CutShort
    return now


def _attacks(bout: Bout, turn: ToAct, act: Act) -> None:
    me = bout[turn.who]
    doubled = act.maneuver in (Maneuver.ALL_OUT_DOUBLE, Maneuver.ALL_OUT_FEINT)
    turn = replace(turn, attacks_left=1 + doubled + (me.profile.fighter.traits.extra_attacks or 0))
    bout.change(me.id, habit=act)
    while act.move != Special.NOTHING:
        turn = _one_attack(bout, _still_legal(bout, turn, act), act)
        now = Repertoire(bout.rules, bout.scene, turn)
        if not (turn.series or turn.attacks_left) or not now.moves:
            break
        act = _choose(bout, turn)
    if turn.series:
        _end_series(bout, turn.who, turn.series)


def _one_attack(bout: Bout, now: Repertoire, act: Act) -> ToAct:
    """How far the turn has gone once it is made."""
    turn, me = now.turn, now.me
    spent = 0 if turn.series else 2 if act.move == Special.GRAPPLE_BOTH else 1
    turn = replace(turn, opening=turn.opening or act, attacks_left=turn.attacks_left - spent)
    if now.is_feint(act):
        won = feint(bout, now, act)
        evaluate = me.edge.evaluate if me.edge.foe == act.foe else 0
        bout.change(me.id, edge=replace(me.edge, foe=won.foe, feint=won.feint, evaluate=evaluate))
        return turn
    landed = wrestle(bout, now, act) if now.is_contest(act) else attack(bout, now, act)
    if landed and act.move == Special.GRAPPLE:
        turn = replace(turn, fresh_hold=bout.scene.holds[-1])
    if act.series:
        so_far = turn.series or Series(act.series, act.foe, counter_for(now, act))
        series = replace(so_far, landed=(*so_far.landed, landed))
        turn = replace(turn, series=series, series_spent=True)
        if not _goes_on(Repertoire(bout.rules, bout.scene, turn), series):
            _end_series(bout, me.id, series)
            turn = replace(turn, series=None)
    # Only the turn's first attack can be a Riposte.
    if me.edge.counters:
        bout.change(me.id, edge=replace(bout[me.id].edge, counters=()))
    return turn


def _goes_on(now: Repertoire, series: Series) -> bool:
    if series.name == RAPID_STRIKE:
        return len(series.landed) < RAPID_STRIKE_ATTACKS
    routine = now.me.routines[series.name]
    if is_over(links_of(combination_of(now.rules, now.me.profile, routine)), series.landed):
        return False
    return series.foe in now.moves.get(routine.parts[len(series.landed)].move, ())


def _end_series(bout: Bout, who: int, series: Series) -> None:
    me, use = bout[who], (series.name, series.foe)
    if routine := me.routines.get(series.name):
        bout.change(who, shown={**me.shown, use: me.shown.get(use, 0) + 1})
        if len(series.landed) < len(routine.parts) and bout[series.foe].is_in:
            bout.note(News.SERIES_BROKEN, who)
