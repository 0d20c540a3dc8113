"""Which hands a fighter has free, and what they can attack with. A shield is on the off arm."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto

from cornerman.kit import Rules

from ..anatomy import PAIR
from ..fighters.fighter import Attack, Parry
from ..fighters.moves import Move
from ..locations import Location
from ..modifiers import Modifier
from ..play import Limb
from .conditions import HEAD_OR_NECK, LEG, Affliction
from .reasons import InPlay
from .state import Combatant, Scene
from .steps import Grip, Where

HEAD = (Location.FACE, Location.SKULL)
ARMS = (Location.ARM, Location.HAND)
LEGS = (Location.LEG, Location.FOOT)


class Hand(StrEnum):
    MAIN = auto()
    OFF = auto()


_BOTH = (Hand.MAIN, Hand.OFF)
_HAND_AT = {Where.MAIN: Hand.MAIN, Where.OFF: Hand.OFF}
_LOST = (Where.DROPPED, Where.BROKEN)
_STRIKES_WITH: dict[Limb | None, Location] = {
    Limb.LEG: Location.LEG,
    Limb.ELBOW: Location.ARM,
    Limb.HEAD: Location.SKULL,
}


def free_hands(scene: Scene, me: Combatant) -> Sequence[Hand]:
    """The hands that work, and hold neither a foe nor a shield. The off hand is the first to take a hold."""
    hands: Sequence[Hand] = _BOTH[:1] if carries_shield(me) else _BOTH
    if me.conditions:
        hands = [hand for hand in hands if not is_useless(me, hand)]
    return hands[: max(len(hands) - scene.hands_on(me.id), 0)] if scene.holds else hands


def striking_hands(scene: Scene, me: Combatant) -> Sequence[Hand]:
    """The free hands that no foe is holding. The main hand is the first to be seized."""
    if not scene.holds:
        return free_hands(scene, me)
    seized = _BOTH[: sum(hold.location in ARMS for hold in scene.holds_on(me.id))]
    return [hand for hand in free_hands(scene, me) if hand not in seized]


def bare_hands(scene: Scene, me: Combatant) -> list[Hand]:
    full = [_HAND_AT.get(each.where) for each in me.grips]
    return [hand for hand in free_hands(scene, me) if hand not in full]


def is_useless(me: Combatant, hand: Hand) -> bool:
    return any(each.kind is Affliction.USELESS_ARM and each.limb == hand for each in me.conditions)


def is_armed(me: Combatant) -> bool:
    return any(each.is_in_hand for each in me.grips)


def is_disarmed(me: Combatant) -> bool:
    """Whether the fighter had a weapon, and now holds none."""
    places = {each.where for each in me.grips}
    return places.isdisjoint(_HAND_AT) and not places.isdisjoint(_LOST)


def grip_on(me: Combatant, item: str) -> Grip:
    """Where a weapon is. One that is not listed, as for a typed Parry, counts as in the main hand."""
    return next((each for each in me.grips if each.item == item), None) or Grip(item, Where.MAIN)


def carries_shield(me: Combatant) -> bool:
    """Whether the fighter's shield is in use. It is put aside while the off hand is on a weapon."""
    if not me.profile.fighter.shield_db:
        return False
    both = me.profile.two_handed_items
    return not any(
        each.where is Where.OFF or (each.where is Where.MAIN and each.item in both) for each in me.grips
    )


def can_use_shield(me: Combatant) -> bool:
    """Whether the fighter can block or bash with a shield. A typed Block needs no DB."""
    is_aside = me.profile.fighter.shield_db and not carries_shield(me)
    return not (is_aside or me.shield_unready or is_useless(me, Hand.OFF))


def wielding_hand(me: Combatant, use: Attack | Parry, hands: Sequence[Hand]) -> Hand | None:
    """The hand that has the weapon ready for this use, if it is among `hands`."""
    grip = grip_on(me, use.item)
    hand = _HAND_AT.get(grip.where)
    if use.two_handed and (len(hands) < len(_BOTH) or sum(each.is_in_hand for each in me.grips) > 1):
        return None
    return hand if grip.is_ready and hand in hands else None


def is_clumsy(me: Combatant, hand: Hand | None) -> bool:
    return hand is Hand.OFF and not me.profile.fighter.traits.ambidextrous


def uses_a_hand(attack: Attack) -> bool:
    if attack.rule:
        return attack.unarmed and attack.rule.words.uses in (Limb.HAND, Limb.TWO_HANDS)
    return attack.unarmed and (attack.move in (Move.PUNCH, Move.GRAPPLE) or bool(attack.weapon))


def uses_a_leg(attack: Attack) -> bool:
    return attack.move is Move.KICK or _limb(attack) in (Limb.LEG, Limb.FOOT)


def _limb(attack: Attack) -> Limb | None:
    return attack.rule.words.uses if attack.rule and attack.unarmed else None


def striking_part(attack: Attack) -> Location:
    bodily: dict[Move | None, Location] = {Move.KICK: Location.FOOT, Move.BITE: Location.FACE}
    return _STRIKES_WITH.get(_limb(attack)) or bodily.get(attack.move, Location.HAND)


def parried_part(attack: Attack) -> Location:
    """The attacker's body part that a weapon's parry may wound."""
    if attack.move is Move.BITE or _limb(attack) is Limb.HEAD:
        return Location.FACE
    return Location.LEG if uses_a_leg(attack) else Location.ARM


def usable_attacks(scene: Scene, me: Combatant, attacks: Iterable[Attack] = ()) -> Iterator[Attack]:
    """The attacks that the fighter can make now, out of `attacks` or else their plain ones."""
    hands = striking_hands(scene, me)
    lame = sum(each.kind is Affliction.USELESS_LEG for each in me.conditions)
    can_kick = lame + sum(hold.location in LEGS for hold in scene.holds_on(me.id)) < PAIR
    for attack in attacks or me.profile.plain_attacks:
        if attack.shield:
            is_usable = can_use_shield(me)
        elif attack.innate or (attack.ranged and not attack.item):
            is_usable = True
        elif not attack.unarmed:
            is_usable = wielding_hand(me, attack, hands) is not None
        elif uses_a_hand(attack) or _limb(attack) is Limb.ELBOW:
            is_usable = bool(hands)
        else:
            is_usable = can_kick or not uses_a_leg(attack)
        if is_usable:
            yield attack


def shots_left(me: Combatant, attack: Attack) -> int | None:
    """The shots left in a weapon. None if it never runs out."""
    held = attack.ranged.shots if attack.ranged and attack.item else None
    return held and max(held - sum(each.fired for each in me.loads if each.item == attack.item), 0)


def body_part_for(scene: Scene, me: Combatant, attack: Attack | None) -> str:
    """The limb behind an attack, as a Condition names it."""
    if attack and attack.shield:
        return Hand.OFF
    if attack and not attack.unarmed:
        return _HAND_AT.get(grip_on(me, attack.item).where, Hand.MAIN)
    if attack and not uses_a_hand(attack) and _limb(attack) is not Limb.ELBOW:
        anatomy, part = me.body.anatomy, parried_part(attack)
        if part is Location.FACE or not (anatomy.has_arms or Location.LEG in anatomy.places):
            return HEAD_OR_NECK
        if part is Location.LEG or not anatomy.has_arms:
            return LEG
    hands = striking_hands(scene, me) or _BOTH
    return hands[-1] if is_armed(me) or (attack and attack.move is Move.GRAPPLE) else hands[0]


def limb_for(scene: Scene, me: Combatant, attack: Attack) -> str:
    """The limb or weapon that makes the attack, if it could also parry."""
    return body_part_for(scene, me, attack) if uses_a_hand(attack) else attack.weapon


def is_hampered(scene: Scene, who: int, attack: Attack | None = None) -> bool:
    """Whether a hold penalizes this attack. One on the torso penalizes all, and one on the head a bite."""
    places = (Location.TORSO, *(HEAD if attack and parried_part(attack) is Location.FACE else ()))
    return any(hold.location in places for hold in scene.holds_on(who))


def hampering(rules: Rules, scene: Scene, who: int) -> Modifier:
    """The penalty to DX and DX-based skills for being held."""
    return Modifier(
        InPlay.GRAPPLED, rules.defense_while_grappling.dx * is_hampered(scene, who), rules.grappling
    )


def is_restricted(scene: Scene, me: Combatant) -> bool:
    """Whether the fighter is disarmed, holding or held, which may rule out their usual attack."""
    return is_disarmed(me) or bool(scene.holds and (scene.holds_on(me.id) or scene.holds_by(me.id)))
