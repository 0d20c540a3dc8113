"""A dice procedure's exact odds, in whole-number weights."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import lcm
from typing import Any, Generic, TypeVar

from .dice import Dice
from .procedure import Policy, Procedure, Replayer, no_policy

MOST_ROLLS = 100
MOST_PATHS = 200_000

T = TypeVar("T")
_Groups = tuple[int, list[tuple[Any, int]]]
"""A roll's total number of ways, and each result with the number of ways that give it."""


@dataclass(frozen=True)
class Odds(Generic[T]):
    weights: Mapping[T, int]
    """Each outcome that can happen, with its share of the total."""
    total: int

    def chance(self, test: Callable[[T], object]) -> float:
        return sum(weight for outcome, weight in self.weights.items() if test(outcome)) / self.total

    def mean(self, measure: Callable[[T], int]) -> float:
        return sum(weight * measure(outcome) for outcome, weight in self.weights.items()) / self.total


def odds(procedure: Procedure[Any, Any, T], rolls: Sequence[int] = (), policy: Policy = no_policy) -> Odds[T]:
    """The odds of each outcome of a procedure, given the rolls so far. Outcomes must be hashable.

    Raises ValueError past MOST_ROLLS rolls or MOST_PATHS paths. Write such a procedure as a Loop."""
    return _Explorer(rolls, policy).explore(procedure)


class _Explorer:
    """The Play that tries every branch. Each run repeats a known path, and then takes a new branch."""

    def __init__(self, rolls: Sequence[int], policy: Policy) -> None:
        self._rolls = rolls
        self._policy = policy
        self._groups: dict[tuple[Dice, Callable[[int], Any]], _Groups] = {}
        self._paths: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 1)]

    def explore(self, procedure: Procedure[Any, Any, T]) -> Odds[T]:
        ends: list[tuple[T, int, int]] = []
        while self._paths:
            if len(ends) == MOST_PATHS:
                raise ValueError(f"the procedure can go over {MOST_PATHS} ways: use Loop.odds")
            self._path, self._weight, self._out_of = self._paths.pop()
            self._depth = 0
            self._given = Replayer(self._rolls) if self._rolls else None
            ends.append((procedure(self), self._weight, self._out_of))
        total = lcm(*{out_of for _, _, out_of in ends})
        weights: dict[T, int] = {}
        for outcome, weight, out_of in ends:
            weights[outcome] = weights.get(outcome, 0) + weight * (total // out_of)
        return Odds(weights, total)

    def roll(self, purpose: object, dice: Dice, read: Callable[[int], Any] = int) -> Any:
        if (given := self._given) and given.coming is not None:
            return given.roll(purpose, dice, read)
        path, depth = self._path, self._depth
        self._depth += 1
        if depth < len(path):
            return path[depth]
        if depth == MOST_ROLLS:
            raise ValueError(f"the procedure can take over {MOST_ROLLS} rolls: use Loop.odds")
        outcomes, groups = self._groups.get((dice, read)) or self._group(dice, read)
        out_of = self._out_of * outcomes
        for result, ways in groups:
            self._paths.append(((*path, result), self._weight * ways, out_of))
        self._path, self._weight, self._out_of = self._paths.pop()
        return self._path[depth]

    def choose(self, question: object, state: object) -> Any:
        return self._policy(question, state)

    def tell(self, event: object) -> None:
        pass

    def take_marker(self, marker: int) -> bool:
        return self._given is not None and self._given.take_marker(marker)

    def _group(self, dice: Dice, read: Callable[[int], Any]) -> _Groups:
        ways, groups = dice.ways, dict[Any, int]()
        for result, totals in groupby(ways, read):
            groups[result] = groups.get(result, 0) + sum(map(ways.__getitem__, totals))
        found = self._groups[dice, read] = (dice.outcomes, list(groups.items()))
        return found
