"""A character's figures by name, as `cornerman character --json` prints them."""

from collections.abc import Sequence
from dataclasses import asdict

from cornerman.kit import Rules, Sheet, Skill

from ..model.bodies import Anatomy
from ..model.fighters.fighter import Attack, Fighter, PainThreshold, Weapon
from ..model.fighters.notation import WrittenDamage
from ..model.fighters.repertoire import rule_for
from ..model.play import Shape
from . import names, questions
from .defenses import dodge_of
from .derived import derived_figures
from .weapons import every_weapon, titled

_PUBLIC_ATTRIBUTES = (
    "st",
    "dx",
    "iq",
    "ht",
    "will",
    "per",
    "fright_check",
    "striking_st",
    "hp",
    "fp",
    "basic_move",
)


def values_of(rules: Rules, sheet: Sheet, fighter: Fighter, warnings: Sequence[str]) -> dict[str, object]:
    attributes = {name: sheet.attributes[name] for name in _PUBLIC_ATTRIBUTES if name in sheet.attributes}
    melee, pain = questions.melee_skills(sheet), fighter.traits.pain_threshold
    return {
        "name": sheet.name,
        "attributes": {**attributes, **sheet.measures},
        "dodge": dodge_of(rules, sheet),
        "derived": derived_figures(rules, sheet),
        "encumbrance": sheet.attributes.get("encumbrance"),
        "block": fighter.block,
        "shield_db": fighter.shield_db,
        "thrust": sheet.dice.get("thrust"),
        "swing": sheet.dice.get("swing"),
        "dr": {str(location): armor.dr for location, armor in fighter.armor.items()},
        "dr_against": {str(at): dict(armor.against) for at, armor in fighter.armor.items() if armor.against},
        "flexible": [str(at) for at, armor in fighter.armor.items() if armor.flexible],
        "body": _body(fighter.anatomy),
        "male": fighter.male,
        "attacks": [
            {
                "name": title,
                "level": weapon.level,
                "damage": weapon.damage or None,
                "reach": weapon.reach or None,
                "parry": weapon.parry,
                "block": weapon.block,
            }
            for title, weapon in titled(sheet.weapons)
        ],
        "ranged_attacks": [
            {"name": each.name, "level": each.level, "damage": _damage(sheet, each), **asdict(each.ranged)}
            for each in fighter.ranged_attacks
            if each.ranged
        ],
        "weapons": [_weapon(fighter, weapon) for weapon in fighter.weapons],
        "skills": [{"name": skill.name, "level": skill.level} for skill in sheet.skills],
        "techniques": [
            {"name": each.name, "level": each.level, "played": _played(rules, sheet, each)}
            for each in questions.techniques(sheet)
        ],
        "combat_reflexes": fighter.traits.combat_reflexes,
        "trained_by_a_master": questions.trait_levels(sheet, names.TRAINED_BY_A_MASTER) > 0,
        "high_pain_threshold": None if pain is None else pain is PainThreshold.HIGH,
        "weapon_master": questions.trait_levels(sheet, names.WEAPON_MASTER) > 0,
        "master_with": [skill.name for skill in melee if questions.is_master(sheet, skill)],
        "enhanced_parry": {
            skill.name: levels
            for skill in questions.parrying_skills(sheet)
            if (levels := questions.enhanced_parry(sheet, skill))
        },
        "fearlessness": questions.fearlessness(sheet),
        "traits": [asdict(trait) for trait in sheet.traits if trait.levels],
        "warnings": list(warnings),
    }


def _damage(sheet: Sheet, attack: Attack) -> str | None:
    """An attack's damage as text: the sheet's own, if it prints one."""
    printed = next((each.damage for title, each in titled(every_weapon(sheet)) if title == attack.name), "")
    worked_out = WrittenDamage(dice=attack.dice, divisor=attack.divisor, type=attack.damage_type)
    return printed or (str(worked_out) if attack.dice else None)


def _weapon(fighter: Fighter, weapon: Weapon) -> dict[str, object]:
    uses = (each for each in (*fighter.attacks, *fighter.ranged_attacks) if each.item == weapon.name)
    keys = ("name", "level", "two_handed", "unreadies")
    return asdict(weapon) | {"uses": [{key: getattr(each, key) for key in keys} for each in uses]}


def _body(anatomy: Anatomy) -> dict[str, object]:
    return asdict(anatomy) | {
        "missing": sorted(anatomy.missing),
        "fragile": sorted(anatomy.fragile),
        "random_dice": anatomy.random_dice and str(anatomy.random_dice),
        "vulnerabilities": [
            asdict(each) | {"damage_types": sorted(each.damage_types)} for each in anatomy.vulnerabilities
        ],
    }


def _played(rules: Rules, sheet: Sheet, technique: Skill) -> str | None:
    if technique not in questions.fighting_techniques(sheet):
        return None
    rule = rule_for(rules, technique.name)
    return "rule" if rule and rule.shape is not Shape.BY_HAND else "generic"
