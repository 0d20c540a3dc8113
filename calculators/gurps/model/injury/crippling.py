"""The effects of a crippled arm or leg."""

from dataclasses import replace

from ..anatomy import PAIR
from ..dice_rolls import Purpose
from ..locations import FIN, TAIL, WING, Location
from ..maneuvers import Posture
from ..modifiers import Modifier, Total
from ..scene.bout import Bout
from ..scene.conditions import Affliction, Condition
from ..scene.events import News
from ..scene.grips import with_grips
from ..scene.hands import ARMS, LEGS, Hand, is_armed, is_useless
from ..scene.reasons import InPlay
from ..scene.state import Automated, Combatant
from ..scene.steps import Topic, Where
from .effects import afflict, drop_weapons, dx_penalties, fall, leave_to_the_book

CRIPPLING = {
    **dict.fromkeys(ARMS, Affliction.USELESS_ARM),
    **dict.fromkeys(LEGS, Affliction.USELESS_LEG),
    TAIL: Affliction.CRIPPLED_TAIL,
    FIN: Affliction.CRIPPLED_FIN,
}


def cripple(bout: Bout, who: int, at: Location, side: Hand | None = None, turns: int | None = None) -> None:
    """With no `side`, it is a limb that still works, and the weapon arm before the other."""
    me, rule = bout[who], bout.rules.animal_locations
    limb = me.body.anatomy.wounds_as(at)
    if Automated.CRIPPLED_LIMBS not in bout.scene.plays:
        _ask_the_gm(bout, who, at)
    elif at is TAIL:
        afflict(bout, who, Condition(Affliction.CRIPPLED_TAIL, attack=rule.crippled_tail_dx, turns=turns))
    elif at is FIN:
        afflict(bout, who, Condition(Affliction.CRIPPLED_FIN, attack=rule.crippled_fin_dx, turns=turns))
    elif at is WING:
        bout.note(News.CANNOT_FLY, who)
    elif limb in (*ARMS, *LEGS):
        lost = [each for each in me.conditions if each.kind is CRIPPLING[limb]]
        side = side or next((each for each in Hand if all(one.limb != each for one in lost)), None)
        if side and side not in _lost_for_good(me, CRIPPLING[limb]):
            (lose_an_arm if limb in ARMS else lose_a_leg)(bout, who, side, turns)


def side_of(at: Location, *, off_side: bool) -> Hand | None:
    """The side for a part that the GM or a form says is crippled."""
    return Hand.OFF if off_side and at in ARMS else None


def is_beyond_use(me: Combatant, at: Location) -> bool:
    """Whether this part is crippled, and so is the other of its pair."""
    kind = CRIPPLING.get(at) if at in (*ARMS, *LEGS) else None
    return at in me.crippled and (not kind or len(_lost_for_good(me, kind)) >= PAIR)


def _lost_for_good(me: Combatant, kind: Affliction) -> set[str]:
    return {each.limb for each in me.conditions if each.kind is kind and each.turns is None}


def crippled_parts(me: Combatant) -> tuple[tuple[Location, ...], bool]:
    """The places to cripple to leave someone as this fighter is, and whether the arm is the off one."""
    places = [at for at in me.crippled if at not in (*ARMS, *LEGS)]
    for pair in (ARMS, LEGS):
        hit = [at for at in me.crippled if at in pair]
        places += pair if hit and is_beyond_use(me, hit[0]) else hit[:1]
    return tuple(places), _lost_for_good(me, Affliction.USELESS_ARM) == {Hand.OFF}


def lose_an_arm(bout: Bout, who: int, hand: Hand, turns: int | None = None) -> None:
    """Makes an arm useless. It drops its weapon, unless a DX roll keeps a two-handed one in the other
    hand."""
    me, other = bout[who], Hand.OFF if hand is Hand.MAIN else Hand.MAIN
    afflict(bout, who, Condition(Affliction.USELESS_ARM, limb=hand, turns=turns))
    in_both = [each for each in me.grips if each.is_in_hand and each.item in me.profile.two_handed_items]
    if not in_both:
        drop_weapons(bout, who, Where(hand.value))
    elif not is_useless(me, other) and bout.check(who, Purpose.KEEP_HOLD, dx_target(bout, who)):
        bout.change(who, grips=with_grips(me.grips, in_both[0]._replace(where=Where(other.value))))
    else:
        drop_weapons(bout, who)
    if bout.scene.hands_on(who) > sum(not is_useless(bout[who], each) for each in Hand):
        last = bout.scene.holds_by(who)[-1]
        eased = bout.scene.with_holds_changed([last], hands=last.hands - 1)
        bout.scene = replace(eased, holds=tuple(each for each in eased.holds if each.hands))


def lose_a_leg(bout: Bout, who: int, side: str = "", turns: int | None = None) -> None:
    afflict(bout, who, Condition(Affliction.USELESS_LEG, limb=side, turns=turns))
    if bout[who].posture is not Posture.SITTING:
        fall(bout, who)


def dx_target(bout: Bout, who: int) -> Total:
    return Total.of(Modifier(InPlay.DX, bout[who].profile.dx), *dx_penalties(bout, who))


def _ask_the_gm(bout: Bout, who: int, at: Location) -> None:
    """Leaves a crippled limb's effect to the GM, unless the fighter is already disarmed or lying down."""
    if at in ARMS and is_armed(bout[who]):
        leave_to_the_book(bout, who, Topic.CRIPPLED_ARM)
    elif at in LEGS and bout[who].posture is not Posture.LYING:
        leave_to_the_book(bout, who, Topic.CRIPPLED_LEG)
