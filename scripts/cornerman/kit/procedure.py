"""A procedure of a game is written once, with no wording, and one of three drivers runs it.

It is a plain function of a `Play`, which it asks for each roll and each choice, and tells of each event.
`replay` answers from saved steps, `odds` answers in every way that the dice can fall, and `sample` answers
with seeded dice. A procedure must depend on nothing else that changes, since each may run it many times.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar, overload

from .dice import Dice
from .refusal import Refusal
from .result import Log, NextRoll

T = TypeVar("T")
Purpose = TypeVar("Purpose")
"""What a roll is for: one of a game's own types, holding all that a view needs to ask for it."""
Event = TypeVar("Event")
Purpose_contra = TypeVar("Purpose_contra", contravariant=True)
Event_contra = TypeVar("Event_contra", contravariant=True)
Purpose_co = TypeVar("Purpose_co", covariant=True)

Policy = Callable[[Any, Any], Any]
"""A function that makes a choice, given the question and the state of the game."""

_REPLAYED = "A changed input applies to earlier rolls too: change it back, or undo rolls."


class Play(Protocol[Purpose_contra, Event_contra]):
    @overload
    def roll(self, purpose: Purpose_contra, dice: Dice) -> int: ...
    @overload
    def roll(self, purpose: Purpose_contra, dice: Dice, read: Callable[[int], T]) -> T:
        """Rolls, and returns the total or `read(total)`. Totals that read alike are one branch of the
        odds."""

    def choose(self, question: object, state: object) -> Any:
        """The policy's choice or, in a replay that has no policy, the next saved step."""

    def tell(self, event: Event_contra) -> None: ...

    def take_marker(self, marker: int) -> bool:
        """Consumes the next saved roll if it is this marker, a number that an Action adds and no die
        shows."""


Procedure = Callable[[Play[Purpose, Event]], T]


@dataclass(frozen=True)
class Wanted(Generic[Purpose_co]):
    purpose: Purpose_co
    dice: Dice


@dataclass(frozen=True)
class Rolled(Generic[Purpose_co]):
    purpose: Purpose_co
    dice: Dice
    total: int


@dataclass(frozen=True)
class Replay(Generic[Purpose, Event, T]):
    events: Sequence[Rolled[Purpose] | Event]
    latest: Sequence[Rolled[Purpose] | Event]
    """The last roll, and the events that followed it."""
    wanted: Wanted[Purpose] | None
    outcome: T | None
    """The procedure's result, or None while it is waiting for a roll."""

    def next_roll(self, prompt: Callable[[Purpose], str]) -> NextRoll | None:
        return NextRoll(prompt(self.wanted.purpose), self.wanted.dice) if self.wanted else None

    def log(self, words: Callable[[Rolled[Purpose] | Event], str], title: str = "What happened") -> list[Log]:
        """The log as a block for the result, or nothing if it is empty. Events with no words are left out."""
        entries = list(filter(None, map(words, self.events)))
        return [Log(title, entries, " ".join(filter(None, map(words, self.latest))))] if entries else []


def no_policy(question: object, _: object) -> Any:
    raise TypeError(f"the procedure asks for a choice, {question!r}: give it a policy")


def replay(
    procedure: Procedure[Purpose, Event, T], rolls: Sequence[int], policy: Policy = no_policy
) -> Replay[Purpose, Event, T]:
    """Plays as far as the rolls go. A roll that is impossible, or comes after the end, is a Refusal."""
    play = Replayer(rolls, policy)
    try:
        outcome, wanted = procedure(play), None
    except OutOfSteps as stop:
        outcome, wanted = None, stop.wanted
    play.refuse_spare_rolls()
    return Replay(play.events, play.latest, wanted, outcome)


class OutOfSteps(Exception):
    def __init__(self, wanted: Any) -> None:
        self.wanted = wanted
        """What the procedure is waiting for: a Wanted for a roll, or a question for a choice."""


class Replayer:
    """The Play that answers from saved steps. A roll's step is its total, or anything that `int` takes."""

    def __init__(self, steps: Sequence[Any], policy: Policy | None = None) -> None:
        self.steps = steps
        self.used = 0
        self.events: list[Any] = []
        self.latest: list[Any] = []
        """The events since the last step was taken."""
        self._policy = policy

    @property
    def coming(self) -> Any:
        """The next step, or None."""
        return self.steps[self.used] if self.used < len(self.steps) else None

    def take(self) -> Any:
        self.used += 1
        self.latest = []
        return self.steps[self.used - 1]

    def roll(self, purpose: Any, dice: Dice, read: Callable[[int], Any] = int) -> Any:
        if self.coming is None:
            raise OutOfSteps(Wanted(purpose, dice))
        total = int(self.take())
        if not dice.least <= total <= dice.most:
            allowed = f"from {dice.show(dice.least)} to {dice.show(dice.most)}"
            message = f"Roll {self.used} is on {dice.name}, so it must be {allowed}, not {total}."
            raise Refusal("rolls", f"{message} {_REPLAYED}")
        self.tell(Rolled(purpose, dice, total))
        return read(total)

    def choose(self, question: object, state: object) -> Any:
        if self._policy:
            return self._policy(question, state)
        if self.coming is None:
            raise OutOfSteps(question)
        return self.take()

    def tell(self, event: Any) -> None:
        self.events.append(event)
        self.latest.append(event)

    def take_marker(self, marker: int) -> bool:
        found: bool = self.coming == marker
        if found:
            self.take()
        return found

    def refuse_spare_rolls(self) -> None:
        if self.coming is not None:
            raise Refusal("rolls", f"Roll {self.used + 1} comes after the end. {_REPLAYED}")
