"""What a sheet lacks, or holds in a form that the calculators cannot use, and what to do about it."""

import re
from collections.abc import Iterator

from cornerman.kit import Rules, Sheet

from ..model.fighters.fighter import Fighter
from . import names, questions
from .body_traits import DAMAGE_REDUCTION, INJURY_TOLERANCE
from .coverage import covers
from .derived import LABELS, derived_figures
from .names import first_few
from .weapons import every_weapon, titles


def warnings_for(rules: Rules, sheet: Sheet, fighter: Fighter) -> Iterator[str]:
    yield from filter(
        None, [_lacking(sheet, fighter), no_fighting_skill(sheet), _unread_damage(sheet, fighter)]
    )
    if derived := derived_figures(rules, sheet):
        listed = ", ".join(f"{LABELS[name]} {value}" for name, value in derived.items())
        load = (
            " That Dodge allows for no load."
            if "dodge" in derived and "encumbrance" not in sheet.attributes
            else ""
        )
        yield f"Not in the file, and so worked out by the rules: {listed}.{load}"
    yield from _ranged(sheet)
    if questions.is_from_an_earlier_reader(sheet):
        yield (
            "This character was saved before body traits, size, hit locations, flexible armor, two-handed "
            "and ranged weapons were read. If they have any of those, open their file again."
        )
    yield from _traits(sheet)
    yield from sheet.notes


def no_fighting_skill(sheet: Sheet) -> str:
    """A warning if no skill is recognized as a fighting skill, as on a sheet in another language."""
    known = [*questions.melee_skills(sheet), *questions.art_skills(sheet), *questions.ranged_skills(sheet)]
    if known or not questions.unknown_skills(sheet):
        return ""
    return (
        "None of this fighter's skills is known here as a fighting skill, so they count as untrained. If one "
        "is, say so on the Characters page."
    )


def _lacking(sheet: Sheet, fighter: Fighter) -> str:
    figures = {
        "ST": fighter.st,
        "DX": fighter.dx,
        "HT": fighter.ht,
        "Will": fighter.will,
        "HP": fighter.hp,
        "Basic Speed": fighter.basic_speed,
        "Dodge": fighter.dodge,
        "thrust": fighter.thrust,
        "swing": fighter.swing,
        "DR": fighter.armor or None,
    }
    missing = ", ".join(name for name, value in figures.items() if value is None)
    if not sheet.whole:
        return (
            f"This character was saved when less was kept. Not known: {missing}{missing and ', '}weapons, "
            "shield, and traits such as High Pain Threshold. Each Parry is from skill alone. Open the file "
            "again, or edit or correct the character."
        )
    return missing and f"The sheet gives no {missing}. Correct the character, or type it where it is asked."


def _ranged(sheet: Sheet) -> Iterator[str]:
    rates = ((each.name, each.table.get("rate_of_fire", "")) for each in sheet.ranged_weapons)
    if named := first_few([name for name, rate in rates if re.search("[0-9] ?[x×] ?[0-9]", rate)]):
        yield f"Each shot is played as one projectile, and the rest are left to the GM, for: {named}."
    accuracies = ((each.name, each.table.get("accuracy", "")) for each in sheet.ranged_weapons)
    if named := first_few(
        [f"{name} ({acc})" for name, acc in accuracies if re.search(r"[0-9] ?\+ ?[1-9]", acc)]
    ):
        yield f"Aim adds only the first figure of Acc. Add a scope's bonus as a modifier, for: {named}."


def _unread_damage(sheet: Sheet, fighter: Fighter) -> str:
    listed = set(titles(every_weapon(sheet)))
    attacks = (each for each in (*fighter.attacks, *fighter.ranged_attacks) if each.name in listed)
    named = first_few([each.name for each in attacks if not (each.dice and each.damage_type)])
    return named and f"You will be asked for the damage of: {named}. Only the likes of 2d+1(2) cut are read."


def _traits(sheet: Sheet) -> Iterator[str]:
    skills = [*sheet.skills, *questions.attributes_as_skills(sheet, "dx")]
    for trait in dict.fromkeys(trait for trait in sheet.traits if trait.levels):
        if trait.name == INJURY_TOLERANCE and not trait.covers:
            yield "This Injury Tolerance names no kind, so it does nothing. Correct the body traits."
        elif trait.name == INJURY_TOLERANCE:
            yield f"Injury Tolerance ({trait.covers}) is left to the GM."
        elif trait.name == DAMAGE_REDUCTION and trait.covers:
            yield f"This Damage Reduction is only against {trait.covers}, so it is left to the GM."
        elif trait.name in names.LIMITED_TRAITS and not any(covers(trait, skill) for skill in skills):
            title = f"{trait.name} ({trait.covers})" if trait.covers else trait.name
            yield f"{title} names none of this fighter's skills. Correct it, or set it in a calculator."
