"""A dice procedure's exact odds, in whole-number weights."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import lcm
from typing import Any, Generic, TypeVar

from .dice import Dice
from .procedure import Event, OutOfRolls, Play, Procedure, Purpose, Replayer

T = TypeVar("T")
State = TypeVar("State")
_Groups = tuple[int, list[tuple[Any, int]]]
"""How many ways a roll can fall, and each result with the ways that give it."""


@dataclass(frozen=True)
class Odds(Generic[T]):
    weights: Mapping[T, int]
    """Each outcome that can happen, with its share of the total."""
    total: int

    def chance(self, test: Callable[[T], object]) -> float:
        return sum(weight for outcome, weight in self.weights.items() if test(outcome)) / self.total

    def mean(self, measure: Callable[[T], int]) -> float:
        return sum(weight * measure(outcome) for outcome, weight in self.weights.items()) / self.total


def odds(procedure: Procedure[Any, Any, T], rolls: Sequence[int] = ()) -> Odds[T]:
    """How a procedure ends, given the rolls so far. Its outcomes must be hashable.

    It must come to an end however the dice fall. One that repeats is a Loop.
    """
    return Odds(*_Explorer().explore(procedure, rolls))


@dataclass(frozen=True)
class Loop(Generic[Purpose, Event, State]):
    """A procedure that repeats one step. Its odds follow each state once, however many ways lead to it."""

    start: State
    step: Callable[[Play[Purpose, Event], State], State]
    is_over: Callable[[State], bool]
    progress: Callable[[State], int]
    """Rises with every step that changes the state and does not end the loop."""

    def __call__(self, play: Play[Purpose, Event]) -> State:
        state = self.start
        while not self.is_over(state):
            state = self.step(play, state)
        return state

    def odds(self, rolls: Sequence[int] = ()) -> Odds[State]:
        """The states that it ends in, given the rolls so far."""
        explorer, step = _Explorer(), self.step
        state, rolls = self._resume(rolls)
        if self.is_over(state):
            return Odds({state: 1}, 1)
        weights, total = {state: 1}, 1
        ties = count()
        waiting = [(self.progress(state), next(ties), state)]
        while waiting:
            progress, _, state = heappop(waiting)
            branches, ways = explorer.explore(step, rolls, state)
            if rolls:
                # The rest of a step that is under way may lead back to its start.
                rolls, progress = (), progress - 1
            else:
                # A step that changes nothing is taken again, so the other branches share its weight.
                ways -= branches.pop(state, 0)
            if not ways:
                raise ValueError(f"the loop never leaves {state}")
            if weights[state] % ways:
                # More than this step needs, so that the next few divide evenly too.
                scale = ways**8
                weights, total = {each: weight * scale for each, weight in weights.items()}, total * scale
            share = weights.pop(state) // ways
            for after, weight in branches.items():
                if after in weights:
                    weights[after] += share * weight
                    continue
                weights[after] = share * weight
                if not self.is_over(after):
                    if (later := self.progress(after)) <= progress:
                        raise ValueError(f"the loop makes no progress from {state} to {after}")
                    heappush(waiting, (later, next(ties), after))
        return Odds(weights, total)

    def _resume(self, rolls: Sequence[int]) -> tuple[State, Sequence[int]]:
        """The state after the last whole step, and the rolls made since."""
        play, state, used = Replayer(rolls), self.start, 0
        try:
            while used < len(rolls) and not self.is_over(state):
                state, used = self.step(play, state), play.used
        except OutOfRolls:
            pass
        return state, rolls[used:]


class _Explorer:
    """The Play that takes every branch in turn. Each run repeats a known path, and then breaks new ground."""

    def __init__(self) -> None:
        self._groups: dict[tuple[Dice, Callable[[int], Any]], _Groups] = {}

    def explore(
        self, procedure: Callable[..., T], rolls: Sequence[int], *args: object
    ) -> tuple[dict[T, int], int]:
        """Each outcome's weight, and their total."""
        self._paths: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 1)]
        ends = []
        while self._paths:
            self._path, self._weight, self._out_of = self._paths.pop()
            self._depth = 0
            self._given = Replayer(rolls) if rolls else None
            ends.append((procedure(self, *args), self._weight, self._out_of))
        total = lcm(*{out_of for _, _, out_of in ends})
        weights: dict[T, int] = {}
        for outcome, weight, out_of in ends:
            weights[outcome] = weights.get(outcome, 0) + weight * (total // out_of)
        return weights, total

    def roll(self, purpose: object, dice: Dice, read: Callable[[int], Any] = int) -> Any:
        if (given := self._given) and given.used < len(given.rolls):
            return given.roll(purpose, dice, read)
        path, depth = self._path, self._depth
        self._depth += 1
        if depth < len(path):
            return path[depth]
        outcomes, groups = self._groups.get((dice, read)) or self._group(dice, read)
        out_of = self._out_of * outcomes
        for result, ways in groups:
            self._paths.append(((*path, result), self._weight * ways, out_of))
        self._path, self._weight, self._out_of = self._paths.pop()
        return self._path[depth]

    def tell(self, event: object) -> None:
        pass

    def take_marker(self, marker: int) -> bool:
        return self._given is not None and self._given.take_marker(marker)

    def _group(self, dice: Dice, read: Callable[[int], Any]) -> _Groups:
        groups: dict[Any, int] = {}
        for total, ways in dice.ways.items():
            result = read(total)
            groups[result] = groups.get(result, 0) + ways
        found = self._groups[dice, read] = (dice.outcomes, list(groups.items()))
        return found
