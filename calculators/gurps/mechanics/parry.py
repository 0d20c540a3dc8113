"""Parry, from skill."""

from cornerman.kit import Rules, Sum, Term


def base_parry(rules: Rules, skill: int, enhanced_parry: int) -> Sum:
    from_skill = rules.parry.base + skill // rules.parry.skill_divisor
    enhanced = enhanced_parry * rules.enhanced_parry.bonus_per_level
    return Sum(
        "Base Parry",
        [
            Term(f"From skill {skill}", from_skill, rules.parry),
            Term("Enhanced Parry", enhanced, rules.enhanced_parry),
        ],
    )


def reflexes(rules: Rules, combat_reflexes: bool) -> Term:
    bonus = rules.combat_reflexes.defense_bonus if combat_reflexes else 0
    return Term("Combat Reflexes", bonus, rules.combat_reflexes)
