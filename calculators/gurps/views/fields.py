"""Inputs that many GURPS calculators ask for, so that all accept the same ranges."""

from collections.abc import Callable, Collection
from typing import Any

from cornerman.kit import Choice, Number, Rules, Switch, signed

from ..model.attacks.delivery import MOST_LEVELS_TRIED
from ..model.locations import CANNOT_BE_GRAPPLED, Location, all_targets
from ..model.targets import grapple_at, strike_at
from .working import name_of

LESS_FOR_A_GRAPPLE = "A grapple's penalty is smaller."


def level_field(label: str, **extras: Any) -> Number:
    """A field for a skill, an attribute or a defense."""
    return Number(label, 1, 40, start=10, **extras)


def dx_field(label: str = "Your DX", **extras: Any) -> Number:
    return level_field(label, means="dx", **extras)


def defense_field(hint: str = "Their best, with shield and retreat.", **extras: Any) -> Number:
    return level_field("Foe's defense", hint=hint, means="foe_defense", **extras)


def modifier_field(label: str = "Other modifiers", **extras: Any) -> Number:
    return Number(label, -20, 20, keeps_rolls=True, **extras)


def points_field(label: str) -> Number:
    return Number(label, 0, 99)


def master_field(**extras: Any) -> Switch:
    hint = "Weapon Master must cover every attack."
    return Switch("Trained by a Master or Weapon Master", hint=hint, means="master", **extras)


def reflexes_field(**extras: Any) -> Switch:
    return Switch("Combat Reflexes", means="combat_reflexes", **extras)


def telegraphic_field(**extras: Any) -> Callable[[Rules], Switch]:
    return lambda rules: Switch(
        f"Telegraphic Attack ({signed(rules.telegraphic_attack.to_hit)})",
        option=rules.telegraphic_attack,
        **extras,
    )


def deceptive_field(**extras: Any) -> Callable[[Rules], Number]:
    def field(rules: Rules) -> Number:
        to_hit, defense = (
            rules.deceptive_attack.to_hit_per_level,
            rules.deceptive_attack.foe_defense_per_level,
        )
        hint = f"Each is {signed(to_hit)} to hit and {signed(defense)} to the defense."
        most = rules.deceptive_attack.most_levels or MOST_LEVELS_TRIED
        return Number("Deceptive levels", 0, most, hint=hint, option=rules.deceptive_attack, **extras)

    return field


def no_grip_if(**condition: str) -> dict[str, dict[str, list[str]]]:
    """A target menu's `barred_if`, where these inputs make the attack a grapple."""
    return {target: {name: [value] for name, value in condition.items()} for target in CANNOT_BE_GRAPPLED}


def target_field(
    label: str,
    *,
    grapple: bool = False,
    barred: Collection[Location] = (),
    added_rows: bool = False,
    **extras: Any,
) -> Callable[[Rules], Choice]:
    """Gives a `Location`, each labeled with its penalty to strike or to grapple.

    `added_rows` also offers those that a group has added to the table, of which only the penalty is known.
    """
    left_off = (*barred, *(CANNOT_BE_GRAPPLED if grapple else ()))

    def labeled(rules: Rules, target: Location) -> str:
        if target in left_off:
            return f"{name_of(target)} (not allowed)"
        penalty = grapple_at(rules, target) if grapple else strike_at(rules, target)
        return f"{name_of(target)} ({signed(penalty.amount)})"

    def field(rules: Rules) -> Choice:
        targets = all_targets(rules) if added_rows else Location
        return Choice(label, {each: labeled(rules, each) for each in targets}, barred=left_off, **extras)

    return field
