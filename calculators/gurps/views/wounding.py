"""How a blow became an injury, in words. Each trait that changed a number is named."""

from collections.abc import Iterator
from typing import cast

from cornerman.kit import Note, Rule, Rules, number, times, unofficial

from ..model.bodies import Fragility, Missing
from ..model.health import dead_at_multiple
from ..model.modifiers import Detail
from ..model.wounding import Changed
from ..model.wounds import Wound
from .working import spoken

_LEAVE_DR = {
    Changed.DIVISOR: "the armor divisor",
    Changed.CHINKS: "a chink",
    Changed.CRITICAL_DR: "the critical hit",
}


def wound_told(wound: Wound) -> str:
    rolled = wound.basic_damage // wound.blow.critical.multiplier
    sentences = [
        rolled != wound.blow.damage and f"It counts as {rolled}.",
        rolled != wound.basic_damage and f"The critical hit makes it {wound.basic_damage}.",
        armor_told(wound),
        wound.penetrating and wound.dr_met and f"DR {wound.dr_met} leaves {wound.penetrating}.",
        multiplied(wound) if wound.multiplied else _stopped(wound),
        wound.major and "A major wound.",
    ]
    return " ".join(each for each in sentences if each)


def armor_told(wound: Wound) -> str:
    """A sentence on how the DR was changed. Blank if it was not."""
    changes = [
        f"{each.amount} with {_LEAVE_DR[each.reason]}" for each in wound.causes if each.reason in _LEAVE_DR
    ]
    return f"DR {wound.blow.dr + wound.own_dr} counts as {', then '.join(changes)}." if changes else ""


def multiplied(wound: Wound) -> str:
    """The arithmetic from the damage that got past DR to the HP lost."""
    blow, causes = wound.blow, {each.reason: each for each in wound.causes}
    if wound.penetrating:
        rounding = (
            wound.multiplied * 100 * wound.divisor - wound.penetrating * wound.percent * wound.vulnerability
        )
        rounded = ", rounded down" if rounding < 0 else ", the least possible" if rounding else ""
        multiplier = f"×1/{wound.divisor}" if wound.divisor > 1 else times(wound.percent)
        body = causes.get(Changed.SUBSTANCE) or causes.get(Changed.MISSING_PART)
        why = f" ({trait_name(body.detail)})" if body else ""
        weak = f", and ×{wound.vulnerability} for Vulnerability," if wound.vulnerability > 1 else ""
        lost = "FP" if wound.fatigue else "injury"
        opening = (
            f"{wound.penetrating} {multiplier} for {spoken(blow.damage_type)} to the {spoken(blow.location)}"
            f"{why}{weak} is {wound.multiplied} {lost}{rounded}."
        )
    else:
        opening = f"DR {wound.dr_met} stops it, but is flexible: blunt trauma is {wound.multiplied} injury."
    reduced, capped = causes.get(Changed.DAMAGE_REDUCTION), causes.get(Changed.DIFFUSE)
    sentences = [
        opening,
        reduced and f"Damage Reduction leaves {reduced.amount}.",
        capped and f"A Diffuse body takes only {capped.amount}.",
        wound.injury < wound.full_injury and f"The {spoken(blow.location)} takes only {wound.injury}.",
        wound.fatigue
        and wound.injury
        and f"With {number(blow.fp_left or 0)} FP to lose, that costs {wound.injury} HP too.",
    ]
    return " ".join(each for each in sentences if each)


def trait_name(trait: Detail | None) -> str:
    name = spoken(trait).capitalize()
    return f"No {name}" if isinstance(trait, Missing) else name


def body_notes(rules: Rules, wound: Wound) -> Iterator[Note]:
    """What the victim's traits and armor change besides the injury, and the rulings that they rest on."""
    anatomy, reasons = wound.victim.anatomy, [each.reason for each in wound.causes]
    if anatomy.supernatural_durability and wound.injury:
        yield Note("Supernatural Durability: no shock, stun or knockout.", rules.supernatural_durability)
    if anatomy.unkillable and wound.victim.hp_now <= -wound.victim.hp:
        yield Note("Unkillable: no death rolls.", rules.unkillable)
    if Changed.BLUNT_TRAUMA in reasons:
        yield unofficial(rules.flexible_armor.ruling.blunt_trauma)
    if wound.blow.divisor < 1 and not wound.blow.dr + wound.own_dr:
        yield unofficial(rules.armor_divisors.ruling.no_dr)


def why_dead(rules: Rules, wound: Wound) -> Note:
    anatomy = wound.victim.anatomy
    if anatomy.supernatural_durability and not anatomy.unkillable:
        return Note("Supernatural Durability does not save them from this.", rules.supernatural_durability)
    if anatomy.unkillable:
        trait, rule = "Unkillable 1: at", cast(Rule, rules.unkillable)
    elif Fragility.UNNATURAL in anatomy.fragile:
        trait, rule = "Fragile (Unnatural): at", rules.fragile
    else:
        trait, rule = "At", rules.losing_hp
    return Note(f"{trait} −{dead_at_multiple(rules, anatomy)}×HP or less, death needs no roll.", rule)


def _stopped(wound: Wound) -> str:
    return f"DR {wound.dr_met} stops it." if wound.basic_damage else "No injury."
