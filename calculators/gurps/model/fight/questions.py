"""What a fight can be waiting for."""

from dataclasses import dataclass

from cornerman.kit import Dice, Ruling

from ..combination_play import Landed
from ..damage import Damage
from ..defender import Threat
from ..fighter import Attack
from ..maneuvers import Maneuver
from ..modifiers import Modifier, Total
from ..riposte import Parried
from ..rolls import SuccessRoll
from ..untrained import Conduct
from .events import NOBODY, Act, Effect, Means, Purpose, Topic
from .scene import Counter, Hold


@dataclass(frozen=True)
class Series:
    """A Rapid Strike or a Combination that is under way."""

    name: str
    foe: int
    counter: Counter | None
    """The Riposte that it opened with, which reaches every part of a Combination."""
    landed: Landed = ()


@dataclass(frozen=True)
class ToAct:
    """It holds how far the turn has gone."""

    who: int
    urge: Conduct | None = None
    """What fear has settled for them. FRIGHTENED is backing off."""
    opening: Act | None = None
    attacks_left: int = 0
    """Besides the rest of a series."""
    series: Series | None = None
    series_spent: bool = False
    fresh_hold: Hold | None = None

    def is_feint(self, act: Act) -> bool:
        return act.maneuver is Maneuver.FEINT or (act.maneuver is Maneuver.ALL_OUT_FEINT and not self.opening)


@dataclass(frozen=True, kw_only=True)
class Incoming:
    attacker: int
    threat: Threat
    attack: Attack | None = None
    """None for a ram or a throw."""
    limb: str = ""
    parried: Parried = Parried.BODY
    turned_aside: str = ""
    """The defender's limb that the attacker's Riposte has opened."""
    rammed: bool = False
    """Their own body is driven at something, which only a Dodge or a free hand can stop."""


@dataclass(frozen=True)
class ToGuard:
    who: int
    incoming: Incoming
    tried: Means | None = None
    """The first of a double defense."""


@dataclass(frozen=True)
class ToDecide:
    who: int
    topic: Topic
    effects: tuple[Effect, ...]
    """The likeliest comes first."""
    table_roll: int | None = None


@dataclass(frozen=True)
class ToRoll:
    who: int
    purpose: Purpose
    dice: Dice | None
    """None where the book has the figure, so that only the GM can give it."""
    target: Total | None = None
    roll: SuccessRoll | None = None
    damage: Damage | None = None
    rulings: tuple[Ruling, ...] = ()
    bonuses: tuple[Modifier, ...] = ()
    """What the GM must add to the book's damage."""

    @property
    def is_adjustable(self) -> bool:
        """An attack or a defense takes its modifier as it is chosen."""
        return self.roll is not None and self.purpose not in (Purpose.ATTACK, Purpose.DEFENSE)

    @property
    def is_an_amount(self) -> bool:
        return self.purpose in (Purpose.DAMAGE, Purpose.INJURY)


@dataclass(frozen=True)
class Standstill:
    """Fewer than two sides can fight."""

    who: int = NOBODY


Question = ToAct | ToGuard | ToDecide | ToRoll | Standstill
