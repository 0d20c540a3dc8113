"""Inputs that many Top Secret/S.I. calculators ask for, so that all accept the same ranges."""

from typing import Any

from cornerman.kit import Number, Rules


def score_field(label: str, **extras: Any) -> Number:
    """A field for a skill or an attribute."""
    return Number(label, 1, 150, step=5, start=50, **extras)


def style_field(label: str = "Style skill") -> Number:
    return score_field(label, means="any_style_skill")


def trained_style_field() -> Number:
    return score_field("Style skill", hint="Not Basic Melee", means="trained_style_skill")


def martial_arts_field() -> Number:
    return score_field("Martial arts skill", means="martial_arts_skill")


def weapon_field() -> Number:
    return score_field("Weapon skill", means="weapon_skill")


def modifier_field(label: str = "Other modifiers", *, more: bool = True) -> Number:
    return Number(label, -150, 150, step=5, more=more, keeps_rolls=True)


def penalty_field(label: str, hint: str, **extras: Any) -> Number:
    """A field for the size of another technique's usual penalty."""
    return Number(label, 0, 150, step=5, is_size=True, hint=hint, keeps_rolls=True, **extras)


def damage_field(label: str, **extras: Any) -> Number:
    return Number(label, 0, 200, **extras)


def level_field(rules: Rules, **extras: Any) -> Number:
    return Number(
        "Style level", rules.skills.lowest_level, rules.skills.highest_level, means="style_level", **extras
    )
