"""Parry from skill, and the bonuses that reach every defense."""

from cornerman.kit import Rules

from ..modifiers import Modifier, Total, Why


def base_parry(rules: Rules, skill: int, enhanced_parry: int = 0) -> Total:
    """Parry from skill and Enhanced Parry, before the weapon, Combat Reflexes and a shield."""
    from_skill = rules.parry.base + skill // rules.parry.skill_divisor
    enhanced = enhanced_parry * rules.enhanced_parry.bonus_per_level
    return Total.of(
        Modifier(Why.PARRY_FROM_SKILL, from_skill, rules.parry, skill),
        Modifier(Why.ENHANCED_PARRY, enhanced, rules.enhanced_parry),
    )


def whole_parry(rules: Rules, skill: int, enhanced: int, weapon: int, has_reflexes: bool, db: int) -> Total:
    return base_parry(rules, skill, enhanced).plus(
        Modifier(Why.WEAPON_PARRY, weapon, rules.parry),
        reflexes(rules, has_reflexes),
        Modifier(Why.SHIELD, db, rules.shield_db),
    )


def reflexes(rules: Rules, combat_reflexes: bool) -> Modifier:
    bonus = rules.combat_reflexes.defense_bonus if combat_reflexes else 0
    return Modifier(Why.COMBAT_REFLEXES, bonus, rules.combat_reflexes)
