"""A Combination in play: the foe's defense as it goes on, and when it stops short."""

from collections.abc import Collection, Sequence
from enum import auto

from cornerman.kit import Rules

from ..modifiers import Modifier, Reason, Total
from ..scene.questions import Landed


class AgainstCombination(Reason):
    SEEN_BEFORE = auto()
    RHYTHM_BROKEN = auto()


def foe_defense_bonus(rules: Rules, use: int, so_far: Landed) -> Total:
    """The foe's bonus to defend against a Combination. `use` counts its uses on this foe, from 1."""
    rule = rules.combinations
    repeat = rule.defense_against_repeat if use >= rule.repeat_from_use else 0
    failures = so_far.count(False)
    counted = 1 if failures > 1 and not rules.readings.defense_bonus_stacks else failures
    return Total.of(
        Modifier(AgainstCombination.SEEN_BEFORE, repeat, rule),
        Modifier(AgainstCombination.RHYTHM_BROKEN, counted * rule.defense_after_failure, rule),
    )


def is_over(setups: Sequence[Collection[int | None]], so_far: Landed) -> bool:
    """`setups` has, for each attack, the places of those that must land first.

    A failed setup ends it at once, even if another attack comes before the follow-up.
    """
    failed = {place for place, landed in enumerate(so_far, 1) if not landed}
    return len(so_far) == len(setups) or any(map(failed.intersection, setups))
