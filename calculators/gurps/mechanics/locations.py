"""Hit locations, as targets of a strike or of a grapple."""

from collections.abc import Callable, Collection
from typing import Any

from cornerman.kit import Choice, Refusal, Rules, Term, signed

CANNOT_BE_GRAPPLED = ("vitals", "eye")


def location_name(target: str) -> str:
    return target.replace("_", " ").capitalize()


def target_field(
    label: str, *, grapple: bool = False, barred: Collection[str] = (), **extras: Any
) -> Callable[[Rules], Choice]:
    """An illegal target stays on the menu, so that choosing it brings up the rule that forbids it."""

    def labeled(rules: Rules, target: str) -> str:
        if target in barred or (grapple and target in CANNOT_BE_GRAPPLED):
            return f"{location_name(target)} (not allowed)"
        penalty = _grapple_penalty(rules, target) if grapple else rules.hit_locations.table.penalty[target]
        return f"{location_name(target)} ({signed(penalty)})"

    return lambda rules: Choice(
        label, {target: labeled(rules, target) for target in rules.hit_locations.table.penalty}, **extras
    )


def strike_at(rules: Rules, target: str) -> Term:
    return Term(location_name(target), rules.hit_locations.table.penalty[target], rules.hit_locations)


def grapple_at(rules: Rules, target: str, blame: str) -> Term:
    """`blame` is the input to refuse if the target cannot be grappled."""
    if target in CANNOT_BE_GRAPPLED:
        raise Refusal(
            blame, f"A grapple cannot target the {target}. Pick another location.", rules.hit_locations
        )
    return Term(f"{location_name(target)}, grappled", _grapple_penalty(rules, target), rules.hit_locations)


def _grapple_penalty(rules: Rules, target: str) -> int:
    return rules.hit_locations.table.penalty[target] // rules.hit_locations.grapple_divisor
