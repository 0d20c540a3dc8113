"""The Ready maneuver: drawing a weapon, picking one up, and readying a weapon or a shield again."""

from dataclasses import replace

from ..dice_rolls import Purpose
from ..injury.effects import dx_penalties, move_weapon
from ..maneuvers import Maneuver
from ..modifiers import Modifier, Total, Why
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.grips import with_grips
from ..scene.hands import Hand, grip_on, is_armed, is_useless
from ..scene.reasons import InPlay
from ..scene.state import Automated, Combatant, Load
from ..scene.steps import SHIELD, Act, Effect, Grip, Topic, Where

_FIRST = [Where.MAIN, Where.OFF, Where.DROPPED, Where.CARRIED, Where.ELSEWHERE]


def unready_items(me: Combatant) -> list[str]:
    """The items that need a Ready, the most urgent first. A shield comes before a second weapon."""
    spent = {each.item for each in me.loads}
    grips = [
        each
        for each in me.grips
        if each.where in _FIRST and not (each.is_in_hand and each.is_ready and each.item not in spent)
    ]
    grips.sort(key=lambda each: (not each.turns, _FIRST.index(each.where)))
    pressing = [each.item for each in grips if each.is_in_hand or not is_armed(me)]
    others = [each.item for each in grips if each.item not in pressing]
    return [*pressing, *[SHIELD] * me.shield_unready, *others]


def hands_for(me: Combatant, item: str) -> list[bool]:
    """The hands that an item may be readied in: False for the main hand, and True for the off hand."""
    grip = grip_on(me, item)
    if item == SHIELD or grip.is_in_hand:
        return [item != SHIELD and grip.where is Where.OFF]
    hands = [Hand.MAIN] if item in me.profile.two_handed_items or not item else list(Hand)
    return [hand is Hand.OFF for hand in hands if not is_useless(me, hand)]


def with_the_item_named(me: Combatant, act: Act) -> Act:
    if act.maneuver is not Maneuver.READY or act.item:
        return act
    return replace(act, item=next(iter(unready_items(me)), ""))


def in_that_hand(me: Combatant, act: Act) -> list[Grip]:
    """What a Ready will make the fighter drop, once the weapon is in hand."""
    item, where = with_the_item_named(me, act).item, Where.OFF if act.off_hand else Where.MAIN
    takes_a_hand = act.maneuver is Maneuver.READY and item != SHIELD
    return [each for each in me.grips if takes_a_hand and each.where is where and each.item != item]


def ready(bout: Bout, who: int, act: Act) -> bool:
    """Readies an item. Returns True if a Fast-Draw made that free, so that the turn is still to come."""
    me, item = bout[who], with_the_item_named(bout[who], act).item
    if item == SHIELD:
        bout.change(who, shield_unready=False)
        return False
    grip, weapon = grip_on(me, item), me.profile.weapon(item)
    if bout.scene.holds_on(who) and Automated.MOVES in bout.scene.plays:
        dx = Total.of(Modifier(InPlay.DX, me.profile.dx, bout.rules.while_grappled), *dx_penalties(bout, who))
        if not bout.check(who, Purpose.KEEP_HOLD, dx):
            move_weapon(bout, who, Grip(item, Where.DROPPED), News.DROPS)
            return False
    if grip.is_in_hand and grip.is_ready and any(each.item == item for each in me.loads):
        _reload(bout, me, item)
        return False
    is_on_the_ground = grip.where in (Where.DROPPED, Where.ELSEWHERE) and Automated.HANDS in bout.scene.plays
    if is_on_the_ground and not _gets_it_in_hand(bout, who, grip):
        move_weapon(bout, who, grip._replace(turns=grip.turns + 1), News.REACHES)
        return False
    is_free = False
    if grip.where is Where.CARRIED and weapon and weapon.fast_draw:
        skill = Total.of(Modifier(Why.SKILL, weapon.fast_draw), *dx_penalties(bout, who))
        is_free = bout.check(who, Purpose.FAST_DRAW, skill, forced=False)
    # The last attack was chosen without this weapon, so it is no guide to the next.
    held = Grip(item, Where.OFF if act.off_hand else Where.MAIN)
    bout.change(
        who,
        grips=with_grips(me.grips, held),
        habit_was_forced=me.habit_was_forced or grip.where is Where.CARRIED,
    )
    if is_free:
        bout.note(News.DRAWS_FAST, who)
    return is_free


def _reload(bout: Bout, me: Combatant, item: str) -> None:
    load = next(each for each in me.loads if each.item == item)
    weapon = next(
        each.ranged
        for each in me.profile.fighter.ranged_attacks
        if each.item == item and each.ranged and each.ranged.shots
    )
    if (left := weapon.reload - load.turns - 1) > 0:
        load = load._replace(turns=load.turns + 1)
        bout.note(News.RELOADS, me.id, detail=left)
    else:
        load = Load(item, load.fired - 1 if weapon.reloads_each else 0)
        bout.note(News.LOADED, me.id, detail=(weapon.shots or 0) - load.fired)
    others = (each for each in me.loads if each.item != item)
    bout.change(me.id, loads=(*others, *[load] * (load.fired > 0)))


def _gets_it_in_hand(bout: Bout, who: int, grip: Grip) -> bool:
    if bout.rules.readings.gm_counts_picking_up:
        return bout.decide(who, Topic.PICKING_UP, Effect.HAS_IT, Effect.NONE) is Effect.HAS_IT
    return grip.turns + 1 >= bout.rules.ready.turns_to_pick_up
