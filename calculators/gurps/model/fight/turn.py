"""One fighter's turn, from the maneuver to the roll to recover from stun."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from ..attacks.series import goes_on, series_after
from ..attacks.turn import Turn, rule_of_hold
from ..copies import copy_with
from ..dice_rolls import NOBODY
from ..grappling.contests import feint
from ..injury.odd_bodies import regenerate
from ..injury.staying_up import finds_the_will, lose_fp, stays_conscious
from ..maneuvers import ATTACKS, Maneuver, Posture
from ..play import Shape
from ..scene.bout import Bout, CutShort
from ..scene.conditions import Affliction, after_a_foes_turn, as_a_turn_begins, as_a_turn_ends
from ..scene.events import Chose, News
from ..scene.hands import is_restricted
from ..scene.questions import Series, ToAct
from ..scene.state import Edge, Nerves, Pose, Scene
from ..scene.steps import DISARM, NO_MORE, WHIRLWIND, Act, Effect, Status
from ..strikes import strike
from ..techniques import disarm, play_move, twist_locks
from ..wounds import Shock
from .fear import face_fear, urge_of
from .legal_acts import act_menus
from .order import break_a_tie, next_turn
from .ready import ready, with_the_item_named
from .standing import change_posture
from .surprise import recover
from .waiting import begin_responding, begin_waiting, end_responding, end_waiting, response, stop_hit

_NO_EDGE, _FRESH_POSE, _NO_SHOCK = Edge(), Pose(), Shock()
_asking, _posing = cache(ToAct), cache(Pose)
Attacker = Callable[[Bout, Turn, Act], bool]


def play_on(bout: Bout) -> None:
    """Plays the next turn, or a roll that must come before it."""
    scene, bout.actor, untested = bout.scene, NOBODY, Nerves.UNTESTED
    if afraid := [each.id for each in scene.fighters if each.nerves is untested and each.is_in]:
        face_fear(bout, afraid[0])
    elif not break_a_tie(bout):
        _take_turn(bout)


def make_attack(bout: Bout, now: Turn, act: Act) -> bool:
    """Plays one attack of any kind. Returns whether it lands or wins."""
    attack = now.attack(act.move)
    if attack and act.way == DISARM:
        return disarm(bout, now, act, attack)
    rule = attack.rule if attack else now.rule(act.move)
    return play_move(bout, now, act, rule) if rule else strike(bout, now, act)


def turn_ended(scene: Scene, who: int, earned: Edge = _NO_EDGE) -> Scene:
    """Ends a fighter's turn: shock wears off, and an Evaluate, a Feint or a Riposte is spent."""
    for each in scene.fighters:
        if each.conditions and each.has(Affliction.BEATEN):
            gone = [one.id for one in scene.fighters if not one.is_in]
            scene = scene.amended(each.id, conditions=after_a_foes_turn(each.conditions, who, gone))
    me = scene[who]
    if me.edge is earned and me.shock == me.later_shock == _NO_SHOCK and not me.conditions:
        return scene
    conditions = as_a_turn_ends(me.conditions)
    return scene.amended(who, shock=me.later_shock, later_shock=_NO_SHOCK, edge=earned, conditions=conditions)


def _take_turn(bout: Bout) -> None:
    bout.scene = next_turn(bout.scene)
    who = bout.actor = bout.scene.actor
    if bout[who].pose.maneuver is Maneuver.WAIT:
        end_waiting(bout, who)
    me = bout[who]
    conditions = me.conditions and as_a_turn_begins(me.conditions)
    bout.change(who, pose=_FRESH_POSE, conditions=conditions, recent_injury=0)
    earned, earlier = _NO_EDGE, len(me.edge.clashes)
    with suppress(CutShort):
        if bout.scene.holds and not bout[who].stunned:
            twist_locks(bout, Turn(bout.rules, bout.scene, ToAct(who)))
        if bout.scene.is_contested:
            earned = _maneuver(bout, _asking(who, urge_of(bout, who)))
        if bout.scene.holds and (chokes := [hold for hold in bout.scene.holds_on(who) if hold.chokes]):
            locks = filter(None, (rule_of_hold(bout.rules, bout.scene, hold) for hold in chokes))
            lost = max((each.figures.fp_per_turn for each in locks), default=0)
            lose_fp(bout, who, lost or bout.rules.grappling.strangle_fp, News.CHOKES)
        if bout[who].is_in:
            regenerate(bout, who)
    if clashes := bout[who].edge.clashes[earlier:]:
        earned = copy_with(earned, clashes=clashes)
    for each in bout[who].conditions:
        if each.name and each.turns == 0:
            bout.note(News.CONDITION_ENDS, who, detail=each.name)
    bout.scene = turn_ended(bout.scene, who, earned)


def _maneuver(bout: Bout, turn: ToAct, *, has_rolled: bool = False) -> Edge:
    """Plays the fighter's maneuver. Returns the bonuses that it earns for their next turn.

    `has_rolled` says that this turn's rolls to stay conscious and to act are already made.
    """
    who, act = turn.who, _choose(bout, turn)
    was_stunned = bout[who].stunned
    if bout[who].pose != (pose := _posing(act.maneuver, act.favors, act.limp)):
        bout.change(who, pose=pose)
    if not (has_rolled or act.limp or stays_conscious(bout, who)):
        return _NO_EDGE
    if not (has_rolled or act.maneuver is Maneuver.DO_NOTHING or finds_the_will(bout, who)):
        return _NO_EDGE
    if act.posture and change_posture(bout, Turn(bout.rules, bout.scene, turn), act):
        return _maneuver(bout, turn, has_rolled=True)
    if was_stunned:
        recover(bout, who)
    first = make_attack if turn.interrupts else _spring_waits(bout, turn, act)
    if act.maneuver in ATTACKS:
        _attacks(bout, turn, act, first)
        return _NO_EDGE
    edge = bout[who].edge
    match act.maneuver:
        case Maneuver.READY:
            return _maneuver(bout, turn, has_rolled=True) if ready(bout, who, act) else _NO_EDGE
        case Maneuver.MOVE if act.flees:
            bout.change(who, status=Status.FLED)
        case Maneuver.EVALUATE:
            return Edge(foe=act.foe, evaluate=edge.evaluate * (edge.foe == act.foe) + 1)
        case Maneuver.AIM:
            bout.scene = bout.scene.apart(who, act.foe, act.yards or 0)
            return edge.after_aiming(act.foe, braced=act.braced)
        case Maneuver.WAIT:
            return begin_waiting(bout, who)
        case Maneuver.FEINT:
            return feint(bout, _still_legal(bout, turn, act), act)
    return _NO_EDGE


def _spring_waits(bout: Bout, turn: ToAct, act: Act) -> Attacker:
    """Plays each Wait that this act sets off. A Stop Hit changes how its first attack is made."""
    wait = Maneuver.WAIT
    for who in [each.id for each in bout.scene.fighters if each.pose.maneuver is wait]:
        effect = response(bout, Turn(bout.rules, bout.scene, turn), act, who)
        if effect is Effect.NONE:
            continue
        interruption = ToAct(who, interrupts=turn.who, is_a_stop_hit=effect is Effect.STOP_HIT)
        begin_responding(bout, who)
        if effect is Effect.STOP_HIT:
            try:
                reply = _choose(bout, interruption)
            except CutShort:
                end_responding(bout, who)
                raise
            bout.change(who, pose=bout[who].pose._replace(maneuver=reply.maneuver))
            bout.foes = (act.foe,)
            waiter = Turn(bout.rules, bout.scene, interruption)
            end_responding(bout, who)
            # The GM may have stunned them since they answered.
            if waiter.strike(reply.move):
                return partial(stop_hit, waiter, reply)
            continue
        # The wound is dealt before the foe's attack, so its shock counts against that attack.
        bout.actor = who
        try:
            _maneuver(bout, interruption, has_rolled=True)
        except CutShort:
            bout.change(who, pose=bout[who].pose._replace(maneuver=Maneuver.ATTACK))
        end_responding(bout, who)
        bout.actor, bout.foes, bout.was_corrected = turn.who, (act.foe, act.second_foe), True
        if bout[turn.who].stunned or not bout[turn.who].is_in:
            raise CutShort
    return make_attack


def _choose(bout: Bout, turn: ToAct) -> Act:
    bout.foes = ()
    act = bout.choose(turn, Act)
    bout.was_corrected = False
    me = bout[turn.who]
    springs = me.posture is Posture.LYING and act.posture is Posture.STANDING
    bout.tell(Chose(turn, with_the_item_named(me, act), springs))
    bout.foes = (act.foe, act.second_foe)
    return act


def _still_legal(bout: Bout, turn: ToAct, act: Act) -> Turn:
    """Checks that the act is still legal. The GM can change things during the roll to stay conscious."""
    now = Turn(bout.rules, bout.scene, turn)
    if turn.opening is None and bout.was_corrected:
        standing = replace(act, posture=None)
        if act_menus(now).settled(standing) != standing:
            raise CutShort
    return now


def _attacks(bout: Bout, turn: ToAct, act: Act, first: Attacker) -> None:
    me = bout[turn.who]
    doubled = act.maneuver in (Maneuver.ALL_OUT_DOUBLE, Maneuver.ALL_OUT_FEINT)
    turn = copy_with(turn, attacks_left=1 + doubled + (me.profile.fighter.traits.extra_attacks or 0))
    is_forced = is_restricted(bout.scene, me)
    if me.habit is not act or me.habit_was_forced != is_forced:
        bout.change(me.id, habit=act, habit_was_forced=is_forced)
    while act.move != NO_MORE:
        turn = _one_attack(bout, _still_legal(bout, turn, act), act, make_attack if turn.opening else first)
        if not ((turn.series or turn.attacks_left) and Turn(bout.rules, bout.scene, turn).moves):
            break
        act = _choose(bout, turn)
    if turn.series:
        _end_series(bout, turn.who, turn.series)


def _one_attack(bout: Bout, now: Turn, act: Act, attack: Attacker) -> ToAct:
    """Plays one attack of a turn. Returns how far the turn has then gone."""
    turn, me = now.asked, now.me
    spent = 0 if turn.series else 2 if act.second_foe and now.shape(act.move) is Shape.GRAPPLE_BOTH else 1
    if act.series == WHIRLWIND:
        spent = turn.attacks_left
    turn = copy_with(turn, opening=turn.opening or act, attacks_left=turn.attacks_left - spent)
    if now.is_feint(act):
        won = feint(bout, now, act)
        evaluate = me.edge.evaluate if me.edge.foe == act.foe else 0
        bout.change(me.id, edge=replace(me.edge, foe=won.foe, feint=won.feint, evaluate=evaluate))
        return turn
    landed = attack(bout, now, act)
    if landed and act.hands and now.shape(act.move) is Shape.GRAPPLE:
        turn = copy_with(turn, fresh_hold=bout.scene.holds[-1])
    if act.series:
        series = series_after(now, act, landed)
        turn = copy_with(turn, series=series, series_spent=True)
        if not goes_on(Turn(bout.rules, bout.scene, turn), series):
            _end_series(bout, me.id, series)
            turn = copy_with(turn, series=None)
    # Only the turn's first attack can be a Riposte.
    if me.edge.counters:
        bout.change(me.id, edge=replace(bout[me.id].edge, counters=()))
    return turn


def _end_series(bout: Bout, who: int, series: Series) -> None:
    me = bout[who]
    if routine := me.routines.get(series.name):
        bout.change(who, shown={**me.shown, series.name: (*me.shown.get(series.name, ()), series.foe)})
        if len(series.landed) < len(routine.parts) and bout[series.foe].is_in:
            bout.note(News.SERIES_BROKEN, who)
