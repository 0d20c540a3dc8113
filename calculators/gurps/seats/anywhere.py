"""The seats of the calculators in which a blow may be aimed anywhere."""

from dataclasses import replace

from ..model.damage import DamageType
from ..model.fighters.armor import bare_dr
from ..model.fighters.fighter import Attack
from ..model.fighters.techniques import targeted_levels
from ..model.locations import Location
from ..views.by_place import ByPlace
from .seated import Seated


def take_targeted(seated: Seated, name: str, own: Attack, attack: Attack) -> None:
    """Gives them `attack`, with the Targeted Attacks that this input lists or else those of their `own`."""
    held: ByPlace = tuple(targeted_levels(seated.rules, seated.fighter, own).items())
    seated.arm(attack, dict(seated.form.figure(name, held)))


def take_armor(seated: Seated, against: DamageType | None) -> None:
    """Reads the armor inputs. A typed DR replaces the torso's, and that of each location with the same DR."""
    rules, fighter = seated.rules, seated.fighter
    torso = fighter.dr(rules, Location.TORSO, against)
    if seated.sheet and seated.is_typed("dr"):
        dr = seated.figure("dr", torso)
        armor = {
            at: replace(worn, dr=dr + bare_dr(rules, at, fighter.anatomy), against={})
            for at, worn in fighter.armor.items()
            if fighter.dr(rules, at, against) == torso and at is not Location.TORSO
        }
        seated.change(armor={**fighter.armor, **armor})
    elif seated.sheet and torso is None:
        seated.warn("The sheet gives no DR, so none is counted until you type it.")
    seated.take_armor(None, against)
