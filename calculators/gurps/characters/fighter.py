"""The questions that calculators ask of a character. Lists of skills run best first, without techniques."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from cornerman.kit import Sheet, Skill
from cornerman.kit.typed import as_name

from . import names
from .coverage import covers
from .names import family, plain, qualifier


@dataclass(frozen=True)
class Attack:
    """`move` and `target` are spelt like inputs, but a sheet may name one that no calculator offers."""

    skill: Skill
    move: str
    target: str
    level: int


def melee_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: skill.use == "melee")


def ranged_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: skill.use == "ranged")


def parrying_skills(sheet: Sheet) -> list[Skill]:
    return [skill for skill in melee_skills(sheet) if family(skill.name) not in names.CANNOT_PARRY]


def unarmed_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: family(skill.name) in names.UNARMED)


def grappling_skills(sheet: Sheet) -> list[Skill]:
    return _best_first(sheet, lambda skill: family(skill.name) in names.GRAPPLING)


def art_skills(sheet: Sheet) -> list[Skill]:
    """Combat Art and Sport skills, but for those of ranged weapons, which teach no melee options."""
    return _best_first(sheet, lambda skill: names.art_or_sport_of(skill.name) not in (None, *names.RANGED))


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


def improved_attacks(sheet: Sheet) -> list[Attack]:
    """Kicking and Targeted Attacks that are built on a melee skill, best first."""
    skills = melee_skills(sheet)
    attacks = (_attack(technique, skills) for technique in sheet.skills if technique.base is not None)
    return sorted(filter(None, attacks), key=lambda attack: -attack.level)


def _best_first(sheet: Sheet, wanted: Callable[[Skill], bool]) -> list[Skill]:
    best: dict[str, Skill] = {}
    for skill in sorted(sheet.skills, key=lambda skill: -skill.level):
        if skill.base is None and wanted(skill):
            best.setdefault(skill.name, skill)
    return list(best.values())


def _levels_with(sheet: Sheet, name: str, skill: Skill) -> int:
    return sum(trait.levels for trait in sheet.traits if trait.name == name and covers(trait, skill))


def _attack(technique: Skill, skills: list[Skill]) -> Attack | None:
    kind, details, base = (
        family(technique.name),
        plain(qualifier(technique.name)),
        plain(technique.base or ""),
    )
    for skill in skills:
        name = plain(skill.name)
        # A Targeted Attack with a kick may be built on Kicking. Then only its name gives the skill.
        if base != name and not (family(base) == "kicking" and details.startswith(f"{name} ")):
            continue
        if kind == "kicking":
            return Attack(skill, "kick", "torso", technique.level)
        # The last slash, since a skill may hold one too: "Axe/Mace Swing/Skull".
        move, slash, target = details.removeprefix(name).rpartition("/")
        if kind in ("targeted attack", "ta") and slash and move:
            return Attack(skill, as_name(move), _singular(as_name(target)), technique.level)
    return None


def _singular(target: str) -> str:
    return re.sub(r"^(arm|leg|hand|eye|ear)s$", r"\1", target).replace("arteries", "artery")
