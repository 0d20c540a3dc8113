"""What a procedure tells as it plays, beside its rolls. The log is made of these."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from cornerman.kit import Rule

from ..dice_rolls import NOBODY
from ..wounds import Wound
from .conditions import Condition
from .questions import ToAct, ToDecide
from .steps import Act, Adjust, Correction, Defend, Effect, EndTurn, Overrule


class News(Enum):
    CANNOT_ROLL = auto()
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
    TIRES = auto()
    OUT_FOR_NOW = auto()
    BLOWS_UP = auto()
    HEALS = auto()
    GOES_BERSERK = auto()
    CORRODED = auto()
    DROPS = auto()
    BREAKS = auto()
    UNREADY = auto()
    FLIES = auto()
    DRAWS_FAST = auto()
    REACHES = auto()
    DEAFENED = auto()
    SCARRED = auto()
    CANNOT_FLY = auto()
    LOCKS = auto()
    PINS = auto()
    PAIN_ONLY = auto()
    HALF_DAMAGE = auto()
    HITS = auto()
    RELOADS = auto()
    LOADED = auto()
    THROWS = auto()
    LOSES_AIM = auto()
    TAKES_THE_BLOW = auto()
    SHIELDS_NOBODY = auto()
    FOOLED = auto()
    FORESEEN = auto()
    STANDS = auto()
    SITS = auto()
    FROZEN = auto()
    STRAINS = auto()
    HITS_THE_WEAPON = auto()
    WORSE_ROLL = auto()
    NO_SURPRISE = auto()
    NO_KNOCKOUT = auto()
    NOTHING_TO_DROP = auto()
    INITIATIVE = auto()
    CONDITION_ENDS = auto()
    CUT_SHORT = auto()


@dataclass(frozen=True)
class Noted:
    news: News
    who: int
    other: int = NOBODY
    detail: int | str = 0


class Chose(NamedTuple):
    asked: ToAct
    act: Act
    springs: bool = False
    """They try to stand straight from lying."""


class Defended(NamedTuple):
    who: int
    defend: Defend


@dataclass(frozen=True)
class Overruled:
    who: int
    step: Overrule


@dataclass(frozen=True)
class Afflicted:
    who: int
    condition: Condition


@dataclass(frozen=True)
class TableResult:
    """A row of one of the critical tables."""

    table: Rule
    row: str


@dataclass(frozen=True)
class Wounded:
    who: int
    wound: Wound
    shock: int
    """The size of the shock penalty from all their wounds."""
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
