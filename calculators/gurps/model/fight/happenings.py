"""What a fight's log is made of."""

from dataclasses import dataclass
from enum import Enum, auto

from ..barred import Barred
from ..quick_contest import ContestRoll
from ..rolls import Outcome
from ..wounds import Wound
from .events import NOBODY, Act, Adjust, Correction, Defend, Effect, EndTurn
from .questions import ToAct, ToDecide, ToRoll


class News(Enum):
    CANNOT_ROLL = auto()
    NEAR_MISS = auto()
    NORMAL_DAMAGE = auto()
    HELPLESS = auto()
    HOLDS = auto()
    BREAKS_FREE = auto()
    FALLS = auto()
    KNOCKED_DOWN = auto()
    KNOCKED_BACK = auto()
    STUNNED = auto()
    RECOVERS = auto()
    UNCONSCIOUS = auto()
    COLLAPSED = auto()
    MORTALLY_WOUNDED = auto()
    DEAD = auto()
    SHIELD_UNREADY = auto()
    RIPOSTE_SET = auto()
    FEINT_WORKS = auto()
    NOTHING_GAINED = auto()
    LOSES_OUTRIGHT = auto()
    HURTS_SELF = auto()
    CHOKES = auto()
    SPENT = auto()
    SLIPS = auto()
    HEAVY_BODY = auto()
    SERIES_BROKEN = auto()
    LASHES_OUT = auto()
    COVERS_UP = auto()
    LOCATED = auto()


@dataclass(frozen=True)
class Noted:
    news: News
    who: int
    other: int = NOBODY
    detail: int | str = 0


@dataclass(frozen=True)
class Chose:
    asked: ToAct
    act: Act


@dataclass(frozen=True)
class Guarded:
    who: int
    defend: Defend


@dataclass(frozen=True)
class Unguarded:
    who: int
    barred: Barred


@dataclass(frozen=True)
class Rolled:
    asked: ToRoll
    total: int
    outcome: Outcome | None = None
    overruled: bool = False
    """The total is then a stand-in, unless it is an amount."""

    @property
    def succeeded(self) -> bool:
        return bool(self.outcome and self.outcome.succeeded)

    @property
    def effort(self) -> ContestRoll:
        return ContestRoll(self.succeeded, self.asked.roll.skill - self.total if self.asked.roll else 0)


@dataclass(frozen=True)
class Wounded:
    who: int
    wound: Wound
    shock: int
    """From all their wounds, as a size."""
    as_given: bool
    """The GM gave the injury itself, so the blow's type and place are stand-ins."""


@dataclass(frozen=True)
class Decided:
    asked: ToDecide
    effect: Effect


@dataclass(frozen=True)
class Corrected:
    who: int
    event: Correction | Adjust | EndTurn


Happening = Noted | Chose | Guarded | Unguarded | Rolled | Wounded | Decided | Corrected
