from cornerman.kit import Rules

from ..model import rolls


def success_roll(rules: Rules, skill: int, *, is_defense: bool = False) -> rolls.SuccessRoll:
    return rolls.success_roll(rules, skill, forced=is_defense)
