"""The Quick Contest, and the Feint that is a form of it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from .rolls import SuccessRoll


class ContestRoll(NamedTuple):
    """One side's roll. The greater of two wins."""

    succeeded: bool
    margin: int


def victory(ours: ContestRoll, theirs: ContestRoll) -> int:
    """The margin that we win by. Below 0, we lose."""
    if ours == theirs:
        return 0
    lead = ours.margin - theirs.margin
    return max(lead, 1) if ours > theirs else min(lead, -1)


def feint_margin(ours: ContestRoll, theirs: ContestRoll) -> int:
    """The size of the foe's penalty."""
    return max(ours.margin - (theirs.margin if theirs.succeeded else 0), 0) if ours.succeeded else 0


@lru_cache(maxsize=256)
def chance_to_gain(
    ours: SuccessRoll, theirs: SuccessRoll, margin: Callable[[ContestRoll, ContestRoll], int]
) -> float:
    """That `margin` is above 0."""

    def results(roll: SuccessRoll) -> list[tuple[ContestRoll, int]]:
        return [
            (ContestRoll(t <= roll.success_up_to, roll.skill - t), ways) for t, ways in roll.dice.ways.items()
        ]

    against = results(theirs)
    wins = sum(ways * other for one, ways in results(ours) for two, other in against if margin(one, two) > 0)
    return wins / (ours.dice.outcomes * theirs.dice.outcomes)
