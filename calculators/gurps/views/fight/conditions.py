"""A fighter's conditions and weapons, in a few words each."""

from collections.abc import Iterator

from cornerman.kit import signed

from ...model.scene.conditions import HEAD_OR_NECK, LEG, Affliction, Condition
from ...model.scene.hands import Hand, shots_left
from ...model.scene.state import Combatant
from ...model.scene.steps import SHIELD, Where
from ..working import name_of

WHERE = {
    Where.MAIN: "In hand",
    Where.OFF: "In the off hand",
    Where.CARRIED: "Carried",
    Where.DROPPED: "Dropped",
    Where.ELSEWHERE: "Kept elsewhere",
    Where.BROKEN: "Broken",
}
_LIMBS: dict[str, str] = {Hand.MAIN: "weapon arm", Hand.OFF: "off arm", LEG: "leg", HEAD_OR_NECK: "head"}
_EFFECTS = {
    Affliction.OFF_BALANCE: "no more actions",
    Affliction.GUARD_DOWN: "Evaluate and Feint count double",
    Affliction.DAZED: "must Do Nothing",
    Affliction.USELESS_LEG: "cannot stand",
    Affliction.BEATEN: "through the foe's next turn",
    Affliction.ON_FIRE: "the GM deals the damage",
}


def item_name(item: str) -> str:
    return item.capitalize() if item == SHIELD else item or "Weapon"


def condition_name(condition: Condition) -> str:
    if condition.kind is Affliction.USELESS_ARM:
        return f"{_LIMBS[condition.limb].capitalize()} useless"
    return condition.name or name_of(condition.kind)


def condition_told(condition: Condition) -> str:
    """A condition in words, with its effect and how long it lasts."""
    limb = f" with the {_LIMBS[condition.limb]}" if condition.limb else ""
    modifiers = {
        f"attacks{limb}": condition.attack,
        condition.guard.capitalize() or "defenses": condition.defense,
        "damage": condition.damage,
    }
    effects = [
        *filter(None, [_EFFECTS.get(condition.kind)]),
        *(f"{what} {signed(by)}" for what, by in modifiers.items() if by),
    ]
    if condition.turns == 1:
        effects.append("through their next turn" if condition.lasts_the_turn else "until their next turn")
    elif condition.name and condition.turns is not None:
        effects.append(
            f"through their next {condition.turns} turns" if condition.turns else "through this turn"
        )
    elif condition.turns:
        effects.append(f"for {condition.turns - 1} more turns")
    return condition_name(condition) + (f" ({', '.join(effects)})" if effects else "")


def weapon_marks(me: Combatant) -> Iterator[str]:
    """The state of each weapon in words. Nothing if the only weapon is in hand and ready."""
    for grip in me.grips:
        name = item_name(grip.item)
        weapons = (each for each in me.profile.fighter.ranged_attacks if each.item == grip.item)
        if any(each.item == grip.item for each in me.loads):
            left = max((shots_left(me, each) or 0 for each in weapons), default=0)
            yield f"{name}: {left} left" if left else f"{name} empty"
        if grip.where in (Where.DROPPED, Where.BROKEN):
            yield f"{name} {WHERE[grip.where].lower()}"
        elif grip.is_in_hand and not grip.is_ready:
            yield f"{name} unready"
        elif grip.is_in_hand and (len(me.grips) > 1 or grip.where is Where.OFF):
            yield f"{name} {WHERE[grip.where].lower()}"
