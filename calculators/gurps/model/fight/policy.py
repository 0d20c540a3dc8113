"""The default choices: the page's red button, the foe's best defense, and what the odds assume."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cornerman.kit import Rules
from cornerman.kit.procedure import Policy

from ..attacks.attack_roll import attempt_at, counter_for
from ..attacks.turn import Turn
from ..copies import copy_with
from ..defenses.options import ToDefend, defenses_in
from ..dice_rolls import NOBODY
from ..health import is_reeling
from ..locations import Location
from ..maneuvers import ATTACKS, Facing, Maneuver, Posture
from ..play import Prize, Shape, hold_moves
from ..rolls import success_roll
from ..scene.conditions import Affliction
from ..scene.hands import ARMS, LEGS, Hand, grip_on, is_disarmed, is_restricted, is_useless, shots_left
from ..scene.menus import Menus
from ..scene.orders import Aims, Boldness, Flees, Quarry
from ..scene.questions import ToAct, ToDecide
from ..scene.state import Combatant, Scene
from ..scene.steps import Act, Choice, Decide, Defend, Overrule, Style, Where
from .best_aim import aimed_for_injury
from .legal_acts import act_menus
from .ready import unready_items
from .standing import acrobatic_stand
from .worth import FAR_BETTER, best_strike, better_weapon, by_worth, is_slight, is_thrown, worth

if TYPE_CHECKING:
    from .history import Fight

_LIKELY = 0.5
_MANEUVERS = {
    Boldness.CAUTIOUS: (Maneuver.DEFENSIVE,),
    Boldness.BOLD: (Maneuver.COMMITTED_DETERMINED, Maneuver.COMMITTED_STRONG),
    Boldness.RECKLESS: (Maneuver.ALL_OUT_DETERMINED, Maneuver.ALL_OUT_STRONG),
}


def obvious_choice(rules: Rules, question: object, scene: Scene) -> Choice | None:
    match question:
        case ToDefend():
            return defenses_in(rules, scene, question).best
        case ToAct():
            return obvious_act(Turn(rules, scene, question))
        case ToDecide(topic=topic, effects=effects):
            return Decide(topic, effects[0])
    return None


def policy(rules: Rules) -> Policy:
    """The Policy for `odds`, `sample` and `replay`. Damage that only the book has counts as 0."""

    def choose(question: Any, scene: Scene) -> Choice | Overrule:
        return obvious_choice(rules, question, scene) or Overrule(question.purpose, amount=0)

    return choose


def suggestion(rules: Rules, fight: "Fight") -> Choice | None:
    """The default choice, or None if the fight is not waiting for a choice."""
    return obvious_choice(rules, fight.question, fight.scene)


def nearest_legal(rules: Rules, fight: "Fight", draft: Choice) -> Choice:
    """The legal choice closest to a draft. A new modifier can rule out, say, a level of Deceptive Attack."""
    match fight.question, draft:
        case ToAct() as turn, Act() as act:
            return act_menus(Turn(rules, fight.scene, turn)).settled(act)
        case ToDefend() as asked, Defend() as defend:
            return defenses_in(rules, fight.scene, asked).menus.settled(defend)
    return draft


def obvious_act(now: Turn) -> Act:
    """The default act: the same attack as last time, unless orders or the scene call for another."""
    menus, draft = act_menus(now), _as_before(now)
    if wants_to_flee(now.rules, now.me) and draft.maneuver is not Maneuver.CHANGE_POSTURE:
        away = menus.settled(Act(maneuver=Maneuver.MOVE, flees=True, posture=draft.posture))
        if away.flees:
            return away
    act = menus.settled(_with_a_move(now, draft))
    if now.me.edge.counters and act.move and not counter_for(now, act):
        ripostes = (menus.settled(replace(act, move=strike.name)) for strike in by_worth(now, act.foe))
        act = next((each for each in ripostes if counter_for(now, each)), act)
    elif not (now.asked.opening or now.asked.interrupts):
        act = _reconsidered(now, menus, act)
    if not now.asked.opening:
        act = _as_boldly_as_ordered(now, menus, act)
    if now.me.orders.aims is Aims.FOR_MOST_INJURY:
        act = aimed_for_injury(now, menus, act)
    if act.move in now.moves and not now.is_contest(act) and not attempt_at(now, act).aim.roll.can_roll:
        return menus.settled(replace(act, target=Location.TORSO, series="", style=Style(telegraphic=True)))
    return act


def obvious_foe(scene: Scene, me: Combatant) -> int:
    """The foe whom the fighter attacks by default."""
    wanted = [me.edge.foe, me.orders.foe]
    for counter in me.edge.counters:
        wanted.insert(0, counter.foe)
    if me.habit and (me.orders.quarry is Quarry.WHOEVER_ATTACKS or scene.are_locked(me.id, me.habit.foe)):
        wanted.append(me.habit.foe)
    for foe in wanted:
        if foe and (them := scene[foe]).is_in and them.side != me.side:
            return foe
    foes = scene.foes_of(me.id)
    match me.orders.quarry:
        case Quarry.WEAKEST:
            return min(foes, key=lambda foe: scene[foe].body.hp_now, default=NOBODY)
        case Quarry.STRONGEST:
            return max(foes, key=lambda foe: scene[foe].body.hp_now, default=NOBODY)
    aims = {each.id: each.habit.foe for each in scene.fighters if each.habit and each.is_in}
    return min(foes, key=lambda foe: (aims.get(foe) != me.id, list(aims.values()).count(foe)), default=NOBODY)


def wants_to_flee(rules: Rules, me: Combatant) -> bool:
    match me.orders.flees:
        case Flees.NEVER:
            return False
        case Flees.WHEN_HURT:
            return me.body.injury > 0
        case Flees.WHEN_REELING:
            return is_reeling(rules, me.body)
        case Flees.AT_ZERO:
            return me.body.hp_now <= 0


def _as_before(now: Turn) -> Act:
    me, turn = now.me, now.asked
    if turn.opening:
        draft = turn.opening if turn.series else replace(turn.opening, series="")
        draft = copy_with(draft, effort=draft.effort and bool(turn.series))
        foe = draft.foe if draft.foe in now.foes and not me.edge.counters else obvious_foe(now.scene, me)
    else:
        # Where they stood, and what the GM made of it, were for that turn alone.
        habit, foe = me.habit or Act(), obvious_foe(now.scene, me)
        # A technique or a special way to attack was for its moment.
        was_special = habit.way or (
            habit.move not in me.profile.strikes
            and now.attack(habit.move)
            and now.rule(habit.move)
            and not habit.series
        )
        if was_special or (me.habit_was_forced and not is_restricted(now.scene, me)):
            habit = Act(foe=habit.foe)
        draft = copy_with(
            habit,
            maneuver=_need(now) or habit.maneuver,
            posture=_posture(now),
            facing=Facing.FRONT,
            modifier=0,
            effort=False,
            yards=None,
        )
    if turn.interrupts:
        return copy_with(draft, foe=turn.interrupts)
    if any(each.foe == foe for each in me.edge.counters):
        draft = copy_with(draft, style=Style())
    if foe != draft.foe:
        draft = copy_with(draft, foe=foe, facing=Facing.FRONT)
    theirs = now.scene[foe].conditions if foe else ()
    is_turned_away = any((each.kind, each.foe) == (Affliction.BACK_TURNED, me.id) for each in theirs)
    return copy_with(draft, facing=Facing.BEHIND) if is_turned_away else draft


def _reconsidered(now: Turn, menus: Menus[Act], act: Act) -> Act:
    """Replaces an attack that is far from the best, if the foe is new or it has proved barely to hurt."""
    habit, usual = now.me.habit, worth(now, act)
    is_a_new_foe = not habit or habit.foe != act.foe
    # A shot that needs no weapon is never a first choice, since it may be a spell.
    has_a_power = any(not each.item for each in now.me.profile.fighter.ranged_attacks)
    if usual is None or not (is_a_new_foe or has_a_power or not usual or is_slight(now, act)):
        return act
    # A first blow stays at the torso, as in the calculators.
    best, other = best_strike(now, act.foe) if habit or now.ranged(act.move) else (usual, act)
    if (item := better_weapon(now, act.foe, max(best, usual))) is not None and not now.is_held:
        drawing = menus.settled(Act(maneuver=Maneuver.READY, item=item, posture=act.posture))
        if (drawing.maneuver, drawing.item) == (Maneuver.READY, item):
            return drawing
    if best > FAR_BETTER * usual:
        return menus.settled(replace(other, maneuver=act.maneuver, posture=act.posture))
    return act


def _as_boldly_as_ordered(now: Turn, menus: Menus[Act], act: Act) -> Act:
    """The act with the best legal maneuver of those that the fighter's boldness calls for."""
    maneuvers = _MANEUVERS.get(now.me.orders.boldness, ()) if act.maneuver in ATTACKS else ()
    drafts = (menus.settled(replace(act, maneuver=maneuver)) for maneuver in maneuvers)
    legal = [each for each in drafts if each.maneuver in maneuvers and each.move == act.move]
    return max(legal, key=lambda each: worth(now, each) or 0, default=act)


def _posture(now: Turn) -> Posture:
    """The posture to rise to. An Acrobatic Stand is tried from lying only if it is likely to work."""
    springs = now.me.posture is Posture.LYING and acrobatic_stand(now)
    is_unlikely = springs and success_roll(now.rules, springs.value).p_success < _LIKELY
    return Posture.KNEELING if is_unlikely else Posture.STANDING


def _need(now: Turn) -> Maneuver | None:
    """The maneuver that the fighter needs before attacking again, such as standing up, if any."""
    me, scene = now.me, now.scene
    grounded = any(scene[hold.victim].posture is Posture.LYING for hold in scene.holds_by(me.id))
    if scene.is_pinned(me.id):
        return Maneuver.ATTACK
    if me.posture not in (Posture.STANDING, Posture.KNEELING) and not (
        grounded or _is_crippled(me, LEGS) or me.has(Affliction.USELESS_LEG)
    ):
        return Maneuver.CHANGE_POSTURE
    is_unready = is_disarmed(me) or me.shield_unready or not all(each.is_ready for each in me.grips)
    if me.loads and not now.is_held:
        held = (each for each in me.profile.fighter.ranged_attacks if grip_on(me, each.item).is_in_hand)
        is_unready = is_unready or any(shots_left(me, each) == 0 for each in held)
    is_hurt = _is_crippled(me, ARMS) or is_useless(me, Hand.MAIN)
    first = unready_items(me)[:1] if is_unready and not is_hurt else []
    return Maneuver.READY if any(grip_on(me, each).where is not Where.ELSEWHERE for each in first) else None


def _is_crippled(me: Combatant, places: tuple[Location, ...]) -> bool:
    return any(at in places for at in me.crippled)


def _with_a_move(now: Turn, draft: Act) -> Act:
    """The draft with its move chosen. A grapple or a takedown that has worked is followed up."""
    held = now.scene.holds_by(now.me.id, draft.foe)
    is_down = bool(held) and now.scene[draft.foe].posture is not Posture.STANDING
    last = hold_moves(now.rules).get(draft.move) if held else None
    has_worked = last and (last.shape is Shape.GRAPPLE or (is_down and Prize.FALLS in last.words.on_win))
    if draft.move in now.moves and not has_worked and (not now.me.edge.aim or now.ranged(draft.move)):
        return draft
    wanted = (
        (Prize.STRANGLED, Prize.PINNED if is_down else Prize.FALLS) if held and not now.asked.opening else ()
    )
    in_the_hold = (
        name for prize in wanted for name, rule in hold_moves(now.rules).items() if prize in rule.words.on_win
    )
    target = held[-1].location if held else Location.TORSO
    # A weapon is thrown only after an Aim, since it is then gone.
    shots = (
        each.name
        for each in now.me.profile.fighter.ranged_attacks
        if now.me.edge.aim or (each.item and not is_thrown(each))
    )
    moves = [*in_the_hold, *shots, *(strike.name for strike in by_worth(now, draft.foe, target))]
    move = next((move for move in moves if draft.foe in now.moves.get(move, ())), "")
    return replace(draft, move=move, target=target)
