"""The questions that calculators ask of a character. Lists of skills run best first, without techniques."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from cornerman.kit import Dice, Rules, Sheet, Skill

from ..model.fighters.figures import level_from_art
from . import names
from .coverage import covers
from .names import known_as

ATTRIBUTE_NAMES = {"st": "ST", "dx": "DX", "iq": "IQ", "ht": "HT", "will": "Will"}


def melee_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: skill.use == "melee")


def usable_skills(rules: Rules, sheet: Sheet) -> list[Skill]:
    """The melee skills, with any that does better by default from an Art or Sport skill."""
    best: dict[str, Skill] = {}
    own = {known_as(skill): skill for skill in reversed(melee_skills(sheet))}
    defaults = [
        replace(own.get(kind, Skill(names.title(kind), 0, "melee")), level=level_from_art(rules, art.level))
        for art in art_skills(sheet)
        if (kind := _art_of(art))
    ]
    for skill in sorted([*melee_skills(sheet), *defaults], key=lambda skill: -skill.level):
        best.setdefault(skill.name, skill)
    return [skill for skill in best.values() if skill.level > 0]


def ranged_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: skill.use == "ranged")


def parrying_skills(sheet: Sheet) -> list[Skill]:
    return [skill for skill in melee_skills(sheet) if known_as(skill) not in names.CANNOT_PARRY]


def grappling_skills(rules: Rules, sheet: Sheet) -> list[Skill]:
    return [skill for skill in usable_skills(rules, sheet) if known_as(skill) in names.GRAPPLING]


def art_skills(sheet: Sheet) -> list[Skill]:
    """The Combat Art and Sport skills, except those for ranged weapons, which teach no melee options."""
    return _best_first(sheet, lambda skill: _art_of(skill) not in (None, *names.RANGED))


def unknown_skills(sheet: Sheet) -> list[Skill]:
    """The skills that might be for fighting, though the site does not know their names."""

    def is_in_doubt(skill: Skill) -> bool:
        return names.known_use(skill.name) is None and (skill.use != "other" or skill.attribute in ("", "dx"))

    return _best_first(sheet, is_in_doubt)


def attribute_of(skill: Skill) -> str:
    """The attribute that a skill is based on. For any melee skill, that is DX."""
    return skill.attribute or ("dx" if skill.use == "melee" or _art_of(skill) in names.MELEE else "")


def techniques(sheet: Sheet) -> list[Skill]:
    return sorted((skill for skill in sheet.skills if skill.base is not None), key=lambda skill: -skill.level)


def fighting_techniques(sheet: Sheet) -> list[Skill]:
    """Every technique that could be for fighting: of a combat skill, a Parry, ST, DX or Acrobatics."""
    bases = {*names.MELEE, *names.RANGED, "st", "dx", "dodge", "parry", "block", "acrobatics", "kicking"}
    bases |= {names.family(skill.name) for skill in (*melee_skills(sheet), *art_skills(sheet))}
    return [
        each
        for each in techniques(sheet)
        if each.use != "other" or re.sub(" (parry|block)$", "", names.family(each.base or "")) in bases
    ]


def attributes_as_skills(sheet: Sheet, *keys: str) -> list[Skill]:
    """These attributes as Skills, for a menu of things to roll against."""
    return [Skill(ATTRIBUTE_NAMES[key], sheet.attributes[key]) for key in keys if key in sheet.attributes]


def striking_st(sheet: Sheet) -> int | None:
    """The ST that sets damage."""
    return sheet.attributes.get("striking_st", sheet.attributes.get("st"))


def dice_of(sheet: Sheet, name: str) -> Dice | None:
    """The sheet's "thrust" or "swing" damage."""
    return Dice.parse_six_sided(sheet.dice.get(name, ""))


def trait_levels(sheet: Sheet, name: str) -> int:
    return sum(trait.levels for trait in sheet.traits if trait.name == name)


def has_combat_reflexes(sheet: Sheet) -> bool:
    return any(trait_levels(sheet, name) for name in (names.COMBAT_REFLEXES, names.ENHANCED_TIME_SENSE))


def fearlessness(sheet: Sheet) -> int:
    return trait_levels(sheet, names.FEARLESSNESS)


def knows_of(sheet: Sheet, *traits: str) -> bool:
    """Whether the sheet says if the character has a trait. Level 0 records that they do not."""
    return sheet.whole or any(trait.name in traits for trait in sheet.traits)


def is_from_an_earlier_reader(sheet: Sheet) -> bool:
    """Whether an older reader made this sheet from a file. Sheets typed in that day have no IQ or file id."""
    return sheet.whole and sheet.edition < names.EDITION and bool("iq" in sheet.attributes or sheet.file_id)


def enhanced_parry(sheet: Sheet, skill: Skill) -> int:
    return _levels_with(sheet, names.ENHANCED_PARRY, skill)


def is_master(sheet: Sheet, skill: Skill) -> bool:
    """Trained by a Master, or a Weapon Master whose sheet says that it covers this skill."""
    return trait_levels(sheet, names.TRAINED_BY_A_MASTER) > 0 or is_weapon_master(sheet, skill)


def is_weapon_master(sheet: Sheet, skill: Skill) -> bool:
    return _levels_with(sheet, names.WEAPON_MASTER, skill) > 0


def best_level(skills: Iterable[Skill]) -> int | None:
    return max((skill.level for skill in skills), default=None)


def _art_of(skill: Skill) -> str | None:
    return names.art_or_sport_of(skill.stands_for or skill.name)


def _best_first(sheet: Sheet, wanted: Callable[[Skill], bool]) -> list[Skill]:
    best: dict[str, Skill] = {}
    for skill in sorted(sheet.skills, key=lambda skill: -skill.level):
        if skill.base is None and wanted(skill):
            best.setdefault(skill.name, skill)
    return list(best.values())


def _levels_with(sheet: Sheet, name: str, skill: Skill) -> int:
    return sum(trait.levels for trait in sheet.traits if trait.name == name and covers(trait, skill))
