"""Inputs that many GURPS calculators ask for, so that all accept the same ranges."""

from typing import Any

from cornerman.kit import Number, Rules, Switch, signed


def level_field(label: str, **extras: Any) -> Number:
    """A skill, an attribute or a defense."""
    return Number(label, 1, 40, start=10, **extras)


def defense_field() -> Number:
    return level_field("Foe's defense", hint="Their best, with shield and retreat.")


def modifier_field(label: str = "Other modifiers", **extras: Any) -> Number:
    return Number(label, -20, 20, **extras)


def points_field() -> Number:
    return Number("Points spent", 0, 99)


def master_field(**extras: Any) -> Switch:
    hint = "Weapon Master must cover every attack."
    return Switch("Trained by a Master or Weapon Master", hint=hint, **extras)


def telegraphic_field(rules: Rules) -> Switch:
    label = f"Telegraphic Attack ({signed(rules.telegraphic_attack.to_hit)})"
    return Switch(label, option=rules.telegraphic_attack)
