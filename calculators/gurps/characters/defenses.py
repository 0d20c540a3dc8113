"""A character's Dodge, Parries and Block: as the sheet prints them, or else from skill."""

from dataclasses import replace

from cornerman.kit import Rules, Sheet, Skill, Weapon

from ..model.fighters.fighter import Parry
from ..model.fighters.figures import base_block, base_dodge, defense_bonus
from ..model.fighters.parry import base_parry
from . import names, questions
from .names import known_as
from .weapons import Tag, is_unarmed, item_of, numbered, own_skill, skill_of

BARE_HANDS = "Bare hands"


def dodge_of(rules: Rules, sheet: Sheet) -> int | None:
    speed, modifier = sheet.measures.get("basic_speed"), sheet.attributes.get("dodge_modifier")
    if "dodge" in sheet.attributes or speed is None or modifier is None:
        return sheet.attributes.get("dodge")
    return base_dodge(rules, speed) + modifier


def block_of(rules: Rules, sheet: Sheet) -> int | None:
    printed = [weapon.block for weapon in sheet.weapons if weapon.block is not None]
    skill = questions.best_level(s for s in questions.melee_skills(sheet) if known_as(s) in names.BLOCKING)
    if printed or skill is None or not sheet.attributes.get("shield_db"):
        return max(printed, default=None)
    return base_block(rules, skill) + bonus_to_defenses(rules, sheet)


def bonus_to_defenses(rules: Rules, sheet: Sheet) -> int:
    return defense_bonus(rules, questions.has_combat_reflexes(sheet), sheet.attributes.get("shield_db", 0))


def parries_of(rules: Rules, sheet: Sheet) -> list[Parry]:
    """The Parries that the fighter is ready to make, best first."""
    printed = [parry for parry in printed_parries(rules, sheet) if parry]
    skills = [skill for skill in _parrying_skills(rules, sheet) if _is_ready(sheet, skill)]
    by_name: dict[str, Parry] = {}
    for parry in (*printed, *(from_skill(rules, sheet, skill) for skill in skills)):
        by_name.setdefault(parry.name, parry)
    return sorted(by_name.values(), key=lambda parry: (-parry.score, parry.unarmed, parry.name == BARE_HANDS))


def spare_parries(rules: Rules, sheet: Sheet) -> list[Parry]:
    """The Parries from skill alone, for weapons that the sheet does not show in hand."""
    held = {skill_of(sheet, weapon).name for weapon in sheet.weapons}
    skills = (skill for skill in _parrying_skills(rules, sheet) if skill.name not in held)
    return [from_skill(rules, sheet, skill) for skill in skills if not _is_ready(sheet, skill)]


def printed_parries(rules: Rules, sheet: Sheet) -> list[Parry | None]:
    """The printed Parry of each weapon. A weapon's usages share one Parry, unless their figures differ."""
    found = [_printed(rules, sheet, weapon) for weapon in sheet.weapons]
    distinct = sorted(dict.fromkeys(filter(None, found)), key=lambda parry: -parry.score)
    titles = dict(zip(distinct, numbered(parry.name for parry in distinct), strict=True))
    return [parry and replace(parry, name=titles[parry]) for parry in found]


def from_skill(rules: Rules, sheet: Sheet, skill: Skill) -> Parry:
    kind, enhanced = known_as(skill), questions.enhanced_parry(sheet, skill)
    return Parry(
        name=BARE_HANDS if kind == "dx" else skill.name,
        score=base_parry(rules, skill.level, enhanced).value + bonus_to_defenses(rules, sheet),
        level=skill.level,
        enhanced_parry=enhanced,
        fencing=kind in names.FENCING,
        knife=kind == "knife",
        unarmed=_is_bare(skill),
        unarmed_skill=names.UNARMED_SKILLS.get(kind),
        master=questions.is_master(sheet, skill),
    )


def _printed(rules: Rules, sheet: Sheet, weapon: Weapon) -> Parry | None:
    if weapon.parry is None:
        return None
    skill = skill_of(sheet, weapon)
    expected = from_skill(rules, sheet, replace(skill, level=weapon.level))
    unarmed = is_unarmed(weapon, skill)
    score = weapon.parry + (sheet.attributes.get("unprinted_bare_parry", 0) if unarmed else 0)
    return replace(
        expected,
        name=expected.name if Tag.NATURAL in weapon.tags else weapon.name,
        score=score,
        weapon_modifier=score - expected.score,
        fencing=Tag.FENCING in weapon.tags,
        unbalanced=Tag.UNBALANCED in weapon.tags,
        unarmed=unarmed,
        item=item_of(sheet, weapon),
        knife=own_skill(sheet, weapon) == "Knife",
    )


def _parrying_skills(rules: Rules, sheet: Sheet) -> list[Skill]:
    skills = [s for s in questions.usable_skills(rules, sheet) if known_as(s) not in names.CANNOT_PARRY]
    return [*skills, *questions.attributes_as_skills(sheet, "dx")]


def _is_bare(skill: Skill) -> bool:
    return known_as(skill) in names.BARE_HANDED


def _is_ready(sheet: Sheet, skill: Skill) -> bool:
    if not _is_bare(skill):
        # A sheet that lists no weapons does not say which are in hand.
        return not sheet.weapons
    # A wolf has Brawling, but nothing to parry with.
    natural = [weapon for weapon in sheet.weapons if Tag.NATURAL in weapon.tags]
    return not natural or any(weapon.parry is not None for weapon in natural)
