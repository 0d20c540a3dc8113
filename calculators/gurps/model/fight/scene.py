"""How things stand at one moment of a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from cornerman.kit import Rules

from ..defender import Footwork, Kind
from ..health import Victim
from ..locations import Location
from ..maneuvers import Maneuver, Posture
from ..riposte import Parried
from ..wounds import Wound, total_shock
from .events import NOBODY, Act, Routine, Status
from .profile import Profile


class Nerves(StrEnum):
    STEADY = auto()
    UNTESTED = auto()
    """A Fright Check is due."""
    SHAKY = auto()
    """Each turn needs a Coin Toss."""


@dataclass(frozen=True, kw_only=True)
class Posed:
    """What a fighter has done since their turn began. A limb is a Hand, or the name of a weapon's Parry."""

    maneuver: Maneuver = Maneuver.ATTACK
    favors: Kind | None = None
    limp: bool = False
    attacked_with: frozenset[str] = frozenset()
    kicked: bool = False
    bashed: bool = False
    parries: Mapping[str, int] = field(default_factory=dict)
    """By limb."""
    blocks: int = 0
    footwork: Footwork = Footwork.NONE
    retreated_from: int = NOBODY


@dataclass(frozen=True, kw_only=True)
class Counter:
    """A Riposte that has been set up."""

    foe: int
    penalty: int
    weapon: str
    """The Parry that was used. Blank for a bare hand."""
    parried: Parried
    turned_aside: str
    """The foe's limb."""


@dataclass(frozen=True, kw_only=True)
class Edge:
    """What a fighter has earned for their next turn."""

    foe: int = NOBODY
    evaluate: int = 0
    feint: int = 0
    counters: tuple[Counter, ...] = ()
    may_throw: frozenset[int] = frozenset()
    """Foes parried with Judo."""


@dataclass(frozen=True, kw_only=True)
class Combatant:
    id: int
    side: str
    profile: Profile
    body: Victim
    fp: int
    nerves: Nerves
    status: Status = Status.FIGHTING
    tie_breaks: tuple[int, ...] = ()
    posture: Posture = Posture.STANDING
    stunned: bool = False
    disarmed: bool = False
    shield_unready: bool = False
    crippled: tuple[Location, ...] = ()
    smarting: tuple[Wound, ...] = ()
    """The wounds whose shock they feel on this turn of theirs, or on the one to come."""
    fresh_wounds: tuple[Wound, ...] = ()
    """Taken during their own turn, and so not felt until the next."""
    shock_set: int = 0
    """By the GM, in place of the wounds before it."""
    pose: Posed = field(default_factory=Posed)
    edge: Edge = Edge()
    routines: Mapping[str, Routine] = field(default_factory=dict)
    shown: Mapping[tuple[str, int], int] = field(default_factory=dict)
    """How often they have used each Combination on each foe."""
    habit: Act | None = None
    """The attack that they last opened a turn with."""
    attack_modifier: int = 0
    defense_modifier: int = 0

    @property
    def is_in(self) -> bool:
        return self.status is Status.FIGHTING

    def shock(self, rules: Rules) -> int:
        """The size of the penalty."""
        if not (self.shock_set and self.smarting):
            return self.shock_set - total_shock(rules, self.smarting)
        # It counts toward the cap as one more wound would.
        as_a_wound = replace(self.smarting[0], shock=-self.shock_set)
        return max(self.shock_set, -total_shock(rules, (*self.smarting, as_a_wound)))


@dataclass(frozen=True)
class Hold:
    holder: int
    victim: int
    location: Location
    hands: int
    chokes: bool = False
    pins: bool = False


@dataclass(frozen=True)
class Scene:
    fighters: tuple[Combatant, ...] = ()
    holds: tuple[Hold, ...] = ()
    order: tuple[int, ...] = ()
    """Empty while a newcomer has yet to be placed."""
    round: int = 0
    actor: int = NOBODY

    def __getitem__(self, who: int) -> Combatant:
        return self.fighters[who - 1]

    @property
    def sides_in(self) -> set[str]:
        return {each.side for each in self.fighters if each.is_in}

    def foes_of(self, who: int) -> list[int]:
        side = self[who].side
        return [each.id for each in self.fighters if each.is_in and each.side != side]

    def holds_by(self, holder: int, victim: int = NOBODY) -> list[Hold]:
        return [hold for hold in self.holds if hold.holder == holder and victim in (NOBODY, hold.victim)]

    def holds_on(self, victim: int) -> list[Hold]:
        return [hold for hold in self.holds if hold.victim == victim]

    def hands_on(self, holder: int, victim: int = NOBODY) -> int:
        return sum(hold.hands for hold in self.holds_by(holder, victim))

    def is_pinned(self, who: int) -> bool:
        return any(hold.pins for hold in self.holds_on(who))

    def are_locked(self, one: int, other: int) -> bool:
        return bool(self.holds_by(one, other) or self.holds_by(other, one))

    def having(self, fighter: Combatant) -> "Scene":
        """One who is out of the fight neither holds nor is held."""
        fighters = (*self.fighters[: fighter.id - 1], fighter, *self.fighters[fighter.id :])
        kept = (h for h in self.holds if fighter.is_in or fighter.id not in (h.holder, h.victim))
        return Scene(fighters, tuple(kept), self.order, self.round, self.actor)

    def released(self, holder: int, victim: int = NOBODY) -> "Scene":
        dropped = self.holds_by(holder, victim)
        return replace(self, holds=tuple(hold for hold in self.holds if hold not in dropped))

    def changing(self, holds: list[Hold], **changes: Any) -> "Scene":
        changed = (replace(hold, **changes) if hold in holds else hold for hold in self.holds)
        return replace(self, holds=tuple(changed))
