"""The choices that a fight can be waiting for. A defense is asked for with `defenses.ToDefend`."""

from dataclasses import dataclass

from ..dice_rolls import NOBODY, Purpose
from ..maneuvers import Maneuver
from ..modifiers import Modifier
from .state import Conduct, Hold, RiposteSet
from .steps import Act, Effect, Topic

Landed = tuple[bool, ...]
"""For each attack that has been made, whether it landed."""


@dataclass(frozen=True)
class Series:
    """A Rapid Strike or a Combination that is under way."""

    name: str
    foe: int
    counter: RiposteSet | None
    """The Riposte that it opened with, which reaches every part of a Combination."""
    landed: Landed = ()
    acts: tuple[Act, ...] = ()


@dataclass(frozen=True)
class ToAct:
    """Asks a fighter to act, and records how far their turn has gone."""

    who: int
    urge: Conduct | None = None
    """What fear makes them do, if anything. FRIGHTENED means backing off."""
    opening: Act | None = None
    attacks_left: int = 0
    """The attacks that are left, not counting the rest of a series."""
    series: Series | None = None
    series_spent: bool = False
    fresh_hold: Hold | None = None
    interrupts: int = NOBODY
    """The foe who has set off their Wait."""
    is_a_stop_hit: bool = False

    def is_feint(self, act: Act) -> bool:
        return act.maneuver is Maneuver.FEINT or (act.maneuver is Maneuver.ALL_OUT_FEINT and not self.opening)


@dataclass(frozen=True)
class ToDecide:
    who: int
    topic: Topic
    effects: tuple[Effect, ...]
    """The effects that the GM can choose from, the likeliest first."""
    table_roll: int | None = None


@dataclass(frozen=True)
class ToLookUp:
    """Damage that only the book has, so the GM gives it."""

    who: int
    purpose: Purpose
    bonuses: tuple[Modifier, ...] = ()
    """What the GM must add to the book's figure."""


@dataclass(frozen=True)
class Standstill:
    """The fight cannot go on, because fewer than two sides can fight."""

    who: int = NOBODY
