"""What a fighter has in hand as they join, and how that changes."""

from cornerman.kit import Rules

from ..anatomy import wounding_percent
from ..fighters.fighter import Attack, Missile
from ..fighters.profile import Profile, is_held_in_hand
from ..locations import Location
from ..rolls import success_roll
from .steps import Grip, Where


def first_grips(rules: Rules, profile: Profile, *, shoots: bool = True) -> tuple[Grip, ...]:
    """They hold the weapon that does most, and one that leaves a hand for a shield if they have one.

    One who shoots better than they fight holds the bow or the gun.
    """
    fighter = profile.fighter

    def worth(attack: Attack) -> tuple[bool, float]:
        dice, kind = attack.dice, attack.damage_type
        mean = (
            (dice.least + dice.most) * wounding_percent(rules, Location.TORSO, kind) if dice and kind else 0
        )
        return not (attack.two_handed and fighter.shield_db), mean * success_roll(
            rules, attack.level
        ).p_success

    left_behind = {each.name for each in fighter.weapons if not each.carried}
    armed = [
        each for each in profile.strikes.values() if each.item in profile.items and is_held_in_hand(each)
    ]
    put_away = left_behind | {each.name for each in fighter.weapons if not each.equipped}
    best = max((each for each in armed if each.item not in put_away), key=worth, default=None)
    fired = (
        each for each in fighter.ranged_attacks if each.ranged and each.ranged.kind is not Missile.THROWN
    )
    shot = max(
        (each for each in fired if each.item and each.item not in put_away),
        key=lambda each: each.level,
        default=None,
    )
    if shoots and shot and (not best or shot.level > best.level):
        best = shot
    return tuple(
        Grip(
            item,
            Where.MAIN
            if best and item == best.item
            else Where.ELSEWHERE
            if item in left_behind
            else Where.CARRIED,
        )
        for item in profile.items
    )


def with_grips(grips: tuple[Grip, ...], *moved: Grip) -> tuple[Grip, ...]:
    """The grips after these weapons move. A weapon that comes into a hand makes it drop what it held."""
    for new in moved:
        grips = tuple(
            new
            if old.item == new.item
            else Grip(old.item, Where.DROPPED)
            if new.is_in_hand and old.where is new.where
            else old
            for old in grips
        )
    return grips


def dropped(grips: tuple[Grip, ...], *hands: Where) -> tuple[Grip, ...]:
    """The grips with these hands emptied, or both if none is given."""
    emptied = hands or (Where.MAIN, Where.OFF)
    return tuple(Grip(each.item, Where.DROPPED) if each.where in emptied else each for each in grips)
