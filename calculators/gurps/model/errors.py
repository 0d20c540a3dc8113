"""How the model refuses a choice that the rules forbid, or a step that cannot come next."""

from collections.abc import Sequence
from enum import Enum, auto

from cornerman.kit import Rule

from .modifiers import Detail


class Breach(Enum):
    """What is wrong with a choice. A module with breaches of its own lists them in a subclass."""


class Forbidden(Breach):
    """The breaches that many rules share."""

    GRAPPLE_TARGET = auto()
    TELEGRAPHIC_AND_DECEPTIVE = auto()
    DECEPTIVE_BELOW_FLOOR = auto()
    DECEPTIVE_PAST_CAP = auto()


class IllegalChoice(Exception):
    """A choice that the rules forbid. `place`, from 1, says which of several attacks or foes is at fault."""

    def __init__(self, breach: Breach, rule: Rule, *, place: int = 1, **details: Detail) -> None:
        super().__init__(breach, rule.id, details)
        self.breach = breach
        self.rule = rule
        self.place = place
        self.details = details


MOST_FIGHTERS = 50
MODIFIERS = range(-20, 21)
AMOUNTS = range(1001)
LONGEST_NAME = 40
MOST_NAMED_CONDITIONS = 10


class Fault(Enum):
    NOT_WANTED = auto()
    """The fight is waiting for something else."""
    NOT_ALLOWED = auto()
    IMPOSSIBLE_ROLL = auto()
    FIGURES_MISSING = auto()
    TOO_MANY_FIGHTERS = auto()
    NEEDS_POINTS = auto()
    BAD_NAME = auto()
    TOO_MANY_CONDITIONS = auto()


class Misstep(Exception):
    """A step that cannot come next. `subject` is the field, the dice or the fighter at fault."""

    def __init__(self, fault: Fault, subject: str = "", allowed: Sequence[object] = ()) -> None:
        super().__init__(fault, subject, allowed)
        self.fault = fault
        self.subject = subject
        self.allowed = allowed


def require(subject: str, value: object, allowed: Sequence[object]) -> None:
    if value not in allowed:
        raise Misstep(Fault.NOT_ALLOWED, subject, allowed)
