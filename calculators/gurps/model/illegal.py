"""How the model says that the rules forbid a choice."""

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
    """`place` counts from 1, and says which of several attacks or foes is at fault."""

    def __init__(self, breach: Breach, rule: Rule, *, place: int = 1, **details: Detail) -> None:
        super().__init__(breach, rule.id, details)
        self.breach = breach
        self.rule = rule
        self.place = place
        self.details = details
