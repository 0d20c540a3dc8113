"""Runs a procedure with seeded dice, for odds that have too many branches to enumerate."""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeVar

from .dice import Dice
from .procedure import Policy, Procedure, no_policy

T = TypeVar("T")
_DEVIATIONS = 1.959964
"""The standard deviations on each side of the middle 95% of a normal curve."""


class Estimate(NamedTuple):
    """A chance, from how often something happened in some number of runs."""

    times: int
    runs: int

    @property
    def chance(self) -> float:
        return self.times / self.runs

    @property
    def bounds(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest for few runs, and near 0 or 1."""
        extra = _DEVIATIONS**2
        middle = (self.times + extra / 2) / (self.runs + extra)
        reach = _DEVIATIONS * sqrt(self.times * (1 - self.chance) + extra / 4) / (self.runs + extra)
        return max(middle - reach, 0), min(middle + reach, 1)

    @property
    def margin(self) -> float:
        """The wider side of that interval."""
        return max(abs(bound - self.chance) for bound in self.bounds)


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
