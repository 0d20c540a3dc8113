"""What the journal needs from a game. `Position` is the game's own type for a fight as it stands."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from .entries import Json, Place, Sentence

Position = TypeVar("Position")
MOST_STEPS = 10_000


class Report(NamedTuple):
    """The result of the last step. Entry describes the fields."""

    heading: str
    told: Sequence[Sentence]
    start: Json
    now: Json


class Game(ABC, Generic[Position]):
    @abstractmethod
    def begin(self) -> Position: ...

    @abstractmethod
    def take(self, position: Position, step: Json, *, is_new: bool) -> Position:
        """Plays a step, or raises a Refusal if it does not fit. Only a new step is checked against the
        rules."""

    @abstractmethod
    def reopen(self, start: Json, steps: Sequence[Json], now: Json) -> Position:
        """Resumes a saved turn from its steps. The scene must end as `now`, even if the rules have
        changed."""

    @abstractmethod
    def report(self, position: Position) -> Report: ...

    @abstractmethod
    def depth(self, position: Position) -> int:
        """How many steps the turn under way has had."""

    @abstractmethod
    def place(self, position: Position) -> Place:
        """The question that the fight is waiting on. Its `what` is blank if there is none."""

    @abstractmethod
    def names(self, position: Position) -> Sequence[str]: ...

    @abstractmethod
    def is_correction(self, step: Json) -> bool:
        """Whether the step is a correction, which answers no question and so fits at any time."""

    def steps_to_reach(self, position: Position, hp: Sequence[int]) -> Sequence[Json]:
        """For a fight of format 1, which kept only each fighter's last HP: the steps that restore those."""
        return ()
