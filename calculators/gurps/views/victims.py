"""The inputs that describe a blow and its victim, which the calculators of damage share."""

from typing import Any

from cornerman.kit import Choice, Measure, Number, Switch

from ..model.anatomy import BadAim
from ..model.bodies import Substance
from ..model.damage import DamageType
from ..model.fighters.fighter import Fitness
from .damage_types import TypeChoice
from .refusals import Messages
from .working import name_of

MOST_HP = 1000
MOST_DR = 200
ARMOR_ONLY = "We add the skull's bone."

BODY = (
    *("hp", "ht", "dr", "male", "fitness", "hard_to_kill", "hard_to_subdue"),
    *("high_pain_threshold", "low_pain_threshold"),
)
"""The inputs that a victim's sheet gives."""

ODD_BODY = ("body", "flexible", "vulnerability", "damage_reduction")
"""The further inputs that Attack and Injury take, for unusual bodies."""

BAD_AIM: Messages = {
    BadAim.NO_SUCH_PLACE: "That body has no {target}. Pick another place.",
    BadAim.WRONG_DAMAGE: "The {target} cannot be the target of {type} damage. Change the place or the type.",
    BadAim.ONLY_FROM_THE_FRONT: "The {target} can be struck only from the front.",
    BadAim.ONLY_FROM_BEHIND: "The {target} can be struck only from behind.",
}


def type_field(**extras: Any) -> Choice:
    return TypeChoice("Damage type", {each: name_of(each) for each in DamageType}, **extras)


def hp_field(label: str, **extras: Any) -> Number:
    return Number(label, 1, MOST_HP, start=10, **extras)


def hp_now_field(label: str, seat: str = "fighter", **extras: Any) -> Number:
    return Number(label, -5 * MOST_HP, MOST_HP, hint="Blank: unhurt.", cleared_by=[seat], **extras)


def fp_now_field(label: str, seat: str = "fighter", **extras: Any) -> Number:
    others = [each for each in DamageType if each is not DamageType.FATIGUE]
    hint = "Blank: the sheet's FP, or else HT."
    return Number(label, -MOST_HP, MOST_HP, hint=hint, cleared_by=[seat], hide_if={"type": others}, **extras)


def dr_field(label: str, **extras: Any) -> Number:
    return Number(label, 0, MOST_DR, **extras)


def trait_field(label: str, **extras: Any) -> Switch:
    return Switch(label, more=True, keeps_rolls=True, **extras)


def male_field(label: str, **extras: Any) -> Switch:
    return Switch(label, hint="For a hit to the groin.", more=True, keeps_rolls=True, **extras)


def st_field(label: str) -> Number:
    return Number(label, 1, 1000, start=10, hint="For knockback.", more=True, keeps_rolls=True)


def levels_field(label: str) -> Number:
    return Number(label, 0, 20, more=True, keeps_rolls=True)


def fitness_field(label: str, **extras: Any) -> Choice:
    names: dict[str, str] = {Fitness.NORMAL: "Ordinary", Fitness.FIT: "Fit", Fitness.VERY_FIT: "Very Fit"}
    return Choice(label, names, more=True, keeps_rolls=True, **extras)


FOE_FITNESS = fitness_field("Foe's fitness", means="foe_fitness")
FOE_HIGH_PAIN = trait_field("Foe has High Pain Threshold", means="foe_high_pain")
FOE_LOW_PAIN = trait_field("Foe has Low Pain Threshold", means="foe_low_pain")
FOE_MALE = male_field("Foe is male", means="foe_male")


SUBSTANCE = Choice("Body", {each: name_of(each) for each in Substance}, more=True)
FLEXIBLE = Switch("That armor is flexible", hint="Such as mail.", more=True)
VULNERABILITY = Number("Vulnerability", 1, 4, hint="Its multiplier for this blow.", more=True)
DAMAGE_REDUCTION = Number("Damage Reduction", 1, 4, hint="Its divisor.", more=True)
DIVISOR = Measure("Armor divisor", 0.1, 100, hint="Such as 2 or 0.5.", more=True)
