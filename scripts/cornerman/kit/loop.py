"""A dice procedure that goes from state to state, such as a struggle. Its odds merge equal states."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import Any, Generic, Never, TypeVar

from .enumeration import Odds, odds
from .procedure import Event, OutOfSteps, Play, Procedure, Purpose, Replayer

T = TypeVar("T")
State = TypeVar("State")


@dataclass(frozen=True)
class Step(Generic[Purpose, Event, State, T]):
    rolls: Procedure[Purpose, Event, T]
    """The step's rolls. They cannot see the state, so their odds are worked out once for many states."""
    then: Callable[[Play[Never, Event], State, T], State]
    """Gives the next state from the rolls' outcome. It may report events, but must not roll."""


@dataclass(frozen=True)
class Loop(Generic[Purpose, Event, State, T]):
    start: State
    step: Callable[[State], Step[Purpose, Event, State, Any]]
    ending: Callable[[State], T | None]
    """Gives the loop's outcome for a state, or None if the loop goes on."""
    progress: Callable[[State], Any]
    """A sort key for states. Any order gives the same odds, but one that steps follow is quickest."""

    def __call__(self, play: Play[Purpose, Event]) -> T:
        state = self.start
        while (ending := self.ending(state)) is None:
            state = self._advance(play, state)
        return ending

    def odds(self, rolls: Sequence[int] = ()) -> Odds[T]:
        """The odds of each outcome, given the rolls so far."""
        state, rolls = self._resume(rolls)
        if (ending := self.ending(state)) is not None:
            return Odds({ending: 1}, 1)
        return _Sweep(self).run(state, rolls)

    def _advance(self, play: Play[Purpose, Event], state: State) -> State:
        step = self.step(state)
        return step.then(play, state, step.rolls(play))

    def _resume(self, rolls: Sequence[int]) -> tuple[State, Sequence[int]]:
        """The state after the last whole step, and the rolls made since."""
        play, state, used = Replayer(rolls), self.start, 0
        with suppress(OutOfSteps):
            while used < len(rolls) and self.ending(state) is None:
                state, used = self._advance(play, state), play.used
        return state, rolls[used:]


class _SilentPlay(Replayer):
    """The Play for `Step.then` while odds are worked out."""

    def tell(self, event: object) -> None:
        pass


class _Sweep(Generic[State, T]):
    """Works out a Loop's odds, by passing each state's weight on to the next states until all have ended."""

    def __init__(self, loop: Loop[Any, Any, State, T]) -> None:
        self._loop = loop
        self._silent = _SilentPlay(())
        self._odds_of = cache(odds)
        self._waiting: dict[State, int] = {}
        self._endings: dict[T, int] = {}
        self._ways_out: dict[State, Odds[State]] = {}

    def run(self, start: State, rolls: Sequence[int]) -> Odds[T]:
        loop, waiting, endings, silent = self._loop, self._waiting, self._endings, self._silent
        waiting[start] = 1
        queue, arrivals, visited = [(loop.progress(start), 0, start)], count(1), set()
        while queue:
            state = heappop(queue)[-1]
            step = loop.step(state)
            then = step.then
            if rolls:
                outcomes, rolls = odds(step.rolls, rolls), ()
            elif state in visited:
                outcomes, then = self._way_out(state), lambda play, state, after: after
            else:
                visited.add(state)
                outcomes = self._odds_of(step.rolls)
            share = self._take(state, outcomes.total)
            for outcome, ways in outcomes.weights.items():
                after = then(silent, state, outcome)
                if after in waiting:
                    waiting[after] += share * ways
                elif (ending := loop.ending(after)) is None:
                    waiting[after] = share * ways
                    heappush(queue, (loop.progress(after), next(arrivals), after))
                else:
                    endings[ending] = endings.get(ending, 0) + share * ways
        return Odds(endings, sum(endings.values()))

    def _take(self, state: State, ways: int) -> int:
        """Takes a state off the waiting list, and gives its weight divided by `ways`."""
        weight = self._waiting.pop(state)
        share, remainder = divmod(weight, ways)
        if not remainder:
            return share
        # More than this step needs, so that the next few divide evenly too.
        scale: int = ways**16
        for weights in (self._waiting, self._endings):
            _multiply(weights, scale)
        return weight * (scale // ways)

    def _way_out(self, state: State) -> Odds[State]:
        """The odds of the next states from a state that recurs, with the cycles through it solved away."""
        step = self._loop.step(state)
        exits = Counter[State]()
        for outcome, ways in self._odds_of(step.rolls).weights.items():
            exits[step.then(self._silent, state, outcome)] += ways
        self._ways_out.pop(state, None)
        while solved := self._ways_out.keys() & exits.keys():
            back = solved.pop()
            weight, onward = exits.pop(back), self._ways_out[back]
            _multiply(exits, onward.total)
            exits.update({after: weight * ways for after, ways in onward.weights.items()})
        del exits[state]
        if not exits:
            raise ValueError(f"the loop never leaves {state}")
        self._ways_out[state] = Odds(exits, exits.total())
        return self._ways_out[state]


def _multiply(weights: dict[Any, int], factor: int) -> None:
    for key in weights:
        weights[key] *= factor
