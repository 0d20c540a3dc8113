"""Runs a procedure with seeded dice, for odds that have too many branches to enumerate."""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from random import Random
from typing import Any, TypeVar

from .dice import Dice
from .procedure import Policy, Procedure, no_policy

T = TypeVar("T")


def sample(procedure: Procedure[Any, Any, T], seed: int | str, policy: Policy = no_policy) -> Iterator[T]:
    """Yields the outcome of one run after another, forever. The same seed gives the same outcomes."""
    play = _Sampler(Random(seed), policy)
    while True:
        yield procedure(play)


class _Sampler:
    def __init__(self, random: Random, policy: Policy) -> None:
        self._random = random.random
        self._policy = policy

    def roll(self, purpose: object, dice: Dice, read: Callable[[int], Any] = int) -> Any:
        least, chances = _chances_up_to(dice.count, dice.sides, dice.adds, dice.first_face)
        return read(least + bisect(chances, self._random()))

    def choose(self, question: object, state: object) -> Any:
        return self._policy(question, state)

    def tell(self, event: object) -> None:
        pass

    def take_marker(self, marker: int) -> bool:
        return False


@cache
def _chances_up_to(*fields: Any) -> tuple[int, list[float]]:
    """The least total, and the chance to roll each total or less. A Dice would be slower to look up."""
    dice = Dice(*fields)
    return dice.least, [ways / dice.outcomes for ways in accumulate(dice.ways.values())]
