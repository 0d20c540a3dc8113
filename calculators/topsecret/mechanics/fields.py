"""Inputs that many Top Secret/S.I. calculators ask for, so that all accept the same ranges."""

from typing import Any

from cornerman.kit import Number, Rules


def score_field(label: str, **extras: Any) -> Number:
    """A skill or an attribute."""
    return Number(label, 1, 150, step=5, start=50, **extras)


def modifier_field(label: str = "Other modifiers", *, more: bool = True) -> Number:
    return Number(label, -150, 150, step=5, more=more)


def penalty_field(label: str) -> Number:
    """The size of another technique's normal penalty."""
    return Number(label, 0, 150, step=5, hint="As listed for that technique")


def damage_field(label: str, **extras: Any) -> Number:
    return Number(label, 0, 200, **extras)


def level_field(rules: Rules) -> Number:
    return Number("Style level", rules.skills.lowest_level, rules.skills.highest_level)
