"""The questions that calculators ask of a character. Lists of skills run best first, without techniques."""

from collections.abc import Callable

from cornerman.kit import Sheet, Skill

from . import names
from .coverage import covers
from .names import family

ATTRIBUTE_NAMES = {"st": "ST", "dx": "DX", "iq": "IQ", "ht": "HT", "will": "Will"}


def melee_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: skill.use == "melee")


def ranged_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: skill.use == "ranged")


def parrying_skills(sheet: Sheet) -> list[Skill]:
    return [skill for skill in melee_skills(sheet) if family(skill.name) not in names.CANNOT_PARRY]


def grappling_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: family(skill.name) in names.GRAPPLING)


def art_skills(sheet: Sheet) -> list[Skill]:
    """Combat Art and Sport skills, but for those of ranged weapons, which teach no melee options."""
    return _best_first(sheet, lambda skill: names.art_or_sport_of(skill.name) not in (None, *names.RANGED))


def techniques(sheet: Sheet) -> list[Skill]:
    return sorted((skill for skill in sheet.skills if skill.base is not None), key=lambda skill: -skill.level)


def attributes_as_skills(sheet: Sheet, *keys: str) -> list[Skill]:
    """For a menu of things to roll against."""
    return [Skill(ATTRIBUTE_NAMES[key], sheet.attributes[key]) for key in keys if key in sheet.attributes]


def striking_st(sheet: Sheet) -> int | None:
    """The ST that sets damage."""
    return sheet.attributes.get("striking_st", sheet.attributes.get("st"))


def trait_levels(sheet: Sheet, name: str) -> int:
    return sum(trait.levels for trait in sheet.traits if trait.name == name)


def has_combat_reflexes(sheet: Sheet) -> bool:
    return trait_levels(sheet, names.COMBAT_REFLEXES) > 0


def fearlessness(sheet: Sheet) -> int:
    return trait_levels(sheet, names.FEARLESSNESS)


def enhanced_parry(sheet: Sheet, skill: Skill) -> int:
    return _levels_with(sheet, names.ENHANCED_PARRY, skill)


def is_master(sheet: Sheet, skill: Skill) -> bool:
    """Trained by a Master, or a Weapon Master whose sheet says that it covers this skill."""
    return bool(
        trait_levels(sheet, names.TRAINED_BY_A_MASTER) or _levels_with(sheet, names.WEAPON_MASTER, skill)
    )


def _best_first(sheet: Sheet, wanted: Callable[[Skill], bool]) -> list[Skill]:
    best: dict[str, Skill] = {}
    for skill in sorted(sheet.skills, key=lambda skill: -skill.level):
        if skill.base is None and wanted(skill):
            best.setdefault(skill.name, skill)
    return list(best.values())


def _levels_with(sheet: Sheet, name: str, skill: Skill) -> int:
    return sum(trait.levels for trait in sheet.traits if trait.name == name and covers(trait, skill))
