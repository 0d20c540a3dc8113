"""How a fight refuses an event."""

from collections.abc import Sequence
from enum import Enum, auto

MOST_FIGHTERS = 50
MOST_STEPS = 10_000
MODIFIERS = range(-20, 21)
AMOUNTS = range(1001)


class Fault(Enum):
    NOT_WANTED = auto()
    """The fight is waiting for something else."""
    NOT_ALLOWED = auto()
    IMPOSSIBLE_ROLL = auto()
    FIGURES_MISSING = auto()
    TOO_MANY_FIGHTERS = auto()
    TOO_MANY_STEPS = auto()
    NEEDS_POINTS = auto()


class Misstep(Exception):
    """`subject` is the field, the dice or the fighter at fault."""

    def __init__(self, fault: Fault, subject: str = "", allowed: Sequence[object] = ()) -> None:
        super().__init__(fault, subject, allowed)
        self.fault = fault
        self.subject = subject
        self.allowed = allowed


def require(subject: str, value: object, allowed: Sequence[object]) -> None:
    if value not in allowed:
        raise Misstep(Fault.NOT_ALLOWED, subject, allowed)
