"""The default choices: the page's red button, the foe's best defense, and what the odds assume."""

from dataclasses import replace
from typing import Any

from cornerman.kit import Rules, remembered
from cornerman.kit.procedure import Policy

from ..anatomy import can_aim
from ..attacks.aiming import open_from
from ..attacks.attack_roll import attempt_at, blow_of, counter_for
from ..attacks.turn import Turn
from ..copies import copy_with
from ..defenses.options import ToDefend, defenses_in
from ..dice_rolls import NOBODY
from ..fighters.fighter import Attack, Missile
from ..fighters.moves import Special
from ..fighters.profile import Profile
from ..health import victim_of
from ..injury.harm import against_armor
from ..locations import Location
from ..maneuvers import Facing, Maneuver, Posture
from ..rolls import success_roll
from ..scene.conditions import Affliction
from ..scene.hands import ARMS, LEGS, Hand, grip_on, is_disarmed, is_restricted, is_useless, shots_left
from ..scene.questions import ToAct, ToDecide
from ..scene.state import Combatant, Scene
from ..scene.steps import Act, Choice, Decide, Defend, Overrule, Style, Where
from ..wounds import wound
from .history import Fight
from .legal_acts import act_menus
from .ready import unready_items
from .standing import acrobatic_stand

_LIKELY = 0.5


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


def suggestion(rules: Rules, fight: Fight) -> Choice | None:
    """The default choice, or None if the fight is not waiting for a choice."""
    return obvious_choice(rules, fight.question, fight.scene)


def nearest_legal(rules: Rules, fight: Fight, draft: Choice) -> Choice:
    """The legal choice closest to a draft. A new modifier can rule out, say, a level of Deceptive Attack."""
    match fight.question, draft:
        case ToAct() as turn, Act() as act:
            return act_menus(Turn(rules, fight.scene, turn)).settled(act)
        case ToDefend() as asked, Defend() as defend:
            return defenses_in(rules, fight.scene, asked).menus.settled(defend)
    return draft


def obvious_act(now: Turn) -> Act:
    """The default act: the same attack as last time, unless there is a reason for another."""
    menus = act_menus(now)
    act = menus.settled(_with_a_move(now, _as_before(now)))
    if now.me.edge.counters and act.move and not counter_for(now, act):
        ripostes = (
            menus.settled(replace(act, move=strike.name))
            for strike in _by_worth(now, act.foe, Location.TORSO)
        )
        act = next((each for each in ripostes if counter_for(now, each)), act)
    if act.move in now.moves and not now.is_contest(act) and not attempt_at(now, act).aim.roll.can_roll:
        return menus.settled(replace(act, target=Location.TORSO, series="", style=Style(telegraphic=True)))
    return act


def _as_before(now: Turn) -> Act:
    me, turn = now.me, now.asked
    if turn.opening:
        draft = turn.opening if turn.series else replace(turn.opening, series="")
        draft = copy_with(draft, effort=draft.effort and bool(turn.series))
    else:
        # Where they stood, and what the GM made of it, were for that turn alone.
        habit = me.habit or Act()
        # A technique or a special way to attack was for its moment.
        was_special = habit.way or (
            now.rule(habit.move) and habit.move not in me.profile.strikes and not habit.series
        )
        if was_special or (me.habit_was_forced and not is_restricted(now.scene, me)):
            habit = Act(foe=habit.foe)
        maneuver = _need(now) or habit.maneuver
        draft = copy_with(
            habit,
            maneuver=maneuver,
            posture=_posture(now),
            facing=Facing.FRONT,
            modifier=0,
            effort=False,
            yards=None,
        )
    if turn.interrupts:
        return copy_with(draft, foe=turn.interrupts)
    if opened := [each.foe for each in me.edge.counters if each.foe in now.foes]:
        draft = replace(draft, foe=opened[-1], style=Style())
    elif me.edge.foe in now.foes:
        draft = replace(draft, foe=me.edge.foe)
    if draft.foe not in now.foes:
        draft = replace(draft, foe=_next_foe(now), facing=Facing.FRONT)
    theirs = now.scene[draft.foe].conditions if draft.foe else ()
    is_turned_away = any((each.kind, each.foe) == (Affliction.BACK_TURNED, me.id) for each in theirs)
    return replace(draft, facing=Facing.BEHIND) if is_turned_away else draft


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
    has_worked = (held and draft.move == Special.GRAPPLE) or (is_down and draft.move == Special.TAKEDOWN)
    if draft.move in now.moves and not has_worked and (not now.me.edge.aim or now.ranged(draft.move)):
        return draft
    in_the_hold = (
        [] if now.asked.opening else [Special.STRANGLE, Special.PIN if is_down else Special.TAKEDOWN]
    )
    target = held[-1].location if held else Location.TORSO
    # A weapon is thrown only after an Aim, since it is then gone.
    shots = (
        each.name
        for each in now.me.profile.fighter.ranged_attacks
        if each.ranged and (now.me.edge.aim or (each.item and each.ranged.kind is not Missile.THROWN))
    )
    moves = [*in_the_hold, *shots, *(strike.name for strike in _by_worth(now, draft.foe, target))]
    move = next((move for move in moves if draft.foe in now.moves.get(move, ())), "")
    return replace(draft, move=move, target=target)


def _next_foe(now: Turn) -> int:
    """The foe to attack next: one who is attacking this fighter, or else whoever has the fewest attackers."""
    fighters = now.scene.fighters
    aims = {each.id: each.habit.foe for each in fighters if each.habit and each.is_in}
    return min(
        now.foes, key=lambda foe: (aims.get(foe) != now.me.id, list(aims.values()).count(foe)), default=NOBODY
    )


def _by_worth(now: Turn, foe: int, at: Location) -> list[Attack]:
    """The fighter's strikes, ranked by the chance to hit times the injury at this location."""

    def worth(strike: Attack) -> float:
        if strike.rule or not (strike.dice and strike.damage_type and foe and open_from(at, Facing.FRONT)):
            return -1
        them = now.scene[foe]
        place = them.body.anatomy.nearest(at if can_aim(strike.damage_type, at) else Location.TORSO)
        hits = attempt_at(now, Act(move=strike.name, foe=foe, target=place)).aim.roll.p_success
        return hits * _mean_injury(now.rules, strike, them.profile, place)

    usable = (each for each in now.me.profile.strikes.values() if each.name in now.moves)
    return sorted(usable, key=worth, reverse=True)


@remembered
def _mean_injury(rules: Rules, strike: Attack, foe: Profile, at: Location) -> float:
    body, dice = victim_of(foe.fighter), strike.dice
    if not (body and dice):
        return 0
    blow = against_armor(rules, foe, (), blow_of(Act(), strike, at))
    wounds = ((wound(rules, body, replace(blow, damage=total)), ways) for total, ways in dice.ways.items())
    return sum((each.injury + each.fatigue) * ways for each, ways in wounds) / dice.outcomes
