"""How things stand at one moment of a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

from cornerman.kit import Rules

from ..copies import changed, copy_with
from ..dice_rolls import NOBODY
from ..fighters.fighter import Fighter
from ..fighters.profile import Profile, profile_of
from ..health import Victim, victim_of
from ..locations import Location
from ..maneuvers import Maneuver, Posture
from ..wounds import Shock
from .conditions import Affliction, Condition
from .grips import first_grips
from .orders import Orders
from .steps import Act, Footwork, Grip, Kind, Routine, Status

_FIGHTING = Status.FIGHTING
"""An enum's member is slow to look up, and this one is wanted many times a turn."""


class Automated(StrEnum):
    """The groups of rules that the site plays. A fight from an earlier release leaves newer ones to the
    GM."""

    CRITICAL_TABLES = auto()
    CRIPPLED_LIMBS = auto()
    FATIGUE = auto()
    HANDS = auto()
    """Flails, a shield that is not ready, and the time to pick a weapon up."""
    MOVES = auto()
    """Close strikes' damage, missed kicks, pins, throws from a hold, being held, and fright."""


class Nerves(StrEnum):
    STEADY = auto()
    UNTESTED = auto()
    """A Fright Check is due."""
    SHAKY = auto()
    """Each turn needs a Coin Toss."""


class Conduct(StrEnum):
    UNAFRAID = auto()
    READY = auto()
    FRIGHTENED = auto()
    STEADY = auto()
    ATTACKS = auto()
    DEFENDS = auto()


class Parried(StrEnum):
    """What a parried attack was made with."""

    HAND = auto()
    TWO_HANDS = auto()
    SHIELD = auto()
    BODY = auto()


class Pose(NamedTuple):
    """What a fighter has done since their turn began. A limb is a Hand, or the name of a weapon's Parry."""

    maneuver: Maneuver = Maneuver.ATTACK
    favors: Kind | None = None
    limp: bool = False
    attacked_with: frozenset[str] = frozenset()
    kicked: bool = False
    bashed: bool = False
    parries: tuple[str, ...] = ()
    """The limb that made each Parry this turn."""
    blocks: int = 0
    footwork: Footwork = Footwork.NONE
    retreated_from: int = NOBODY
    committed_defense: int | None = None
    """A penalty to defend that replaces a Committed Attack's usual one."""
    has_tumbled: bool = False
    """They have tried an Acrobatic Dodge."""
    shock: int = 0
    """The size of the shock on the turn of a Wait, which its response still suffers."""


class Clash(NamedTuple):
    """A defense that worked, between a fighter and a foe."""

    foe: int
    kind: Kind
    is_own: bool
    """The fighter made it, and not the foe."""


class Stun(NamedTuple):
    """A stun that a HT roll does not end, such as mental stun."""

    score: int | None
    """The score to roll against to recover. With None, it ends when its time is up."""
    is_fright: bool = False
    seconds: int = 0
    """The seconds before the first roll to recover."""
    bonus: int = 0
    grows: bool = False
    is_physical_too: bool = False
    """A blow has stunned them as well, and only a HT roll ends that."""


class Load(NamedTuple):
    """The state of a ranged weapon that is not fully loaded."""

    item: str
    fired: int
    turns: int = 0
    """The turns spent on reloading so far."""


@dataclass(frozen=True, kw_only=True)
class RiposteSet:
    """A Riposte that has been set up."""

    foe: int
    penalty: int
    weapon: str
    """The Parry that was used. Blank for a bare hand."""
    parried: Parried
    turned_aside: str
    """The foe's limb that was parried."""


@dataclass(frozen=True, kw_only=True)
class Edge:
    """The bonuses that a fighter has earned for their next turn, as from Evaluate, Feint or Riposte."""

    foe: int = NOBODY
    evaluate: int = 0
    feint: int = 0
    counters: tuple[RiposteSet, ...] = ()
    may_throw: frozenset[int] = frozenset()
    """Foes parried with Judo."""
    clashes: tuple[Clash, ...] = ()
    aim: int = 0
    """The turns spent on Aim."""
    braced: bool = False

    def after_aiming(self, foe: int, *, braced: bool) -> "Edge":
        """Turns of Aim add up only against the same foe."""
        return Edge(foe=foe, aim=self.aim * (self.foe == foe) + 1, braced=braced)


@dataclass(frozen=True, kw_only=True, eq=False)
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
    stun: Stun | None = None
    loads: tuple[Load, ...] = ()
    grips: tuple[Grip, ...] = ()
    shield_unready: bool = False
    crippled: tuple[Location, ...] = ()
    conditions: tuple[Condition, ...] = ()
    corroded: tuple[Location, ...] = ()
    """The corroded armor's locations, listed once for each point of DR that is gone."""
    recent_injury: int = 0
    """The injury taken since their turn began, for Berserk."""
    shock: Shock = field(default_factory=Shock)
    """The shock that applies to their current turn, or to their next."""
    later_shock: Shock = field(default_factory=Shock)
    """The shock from wounds taken during their own turn, which applies only to the next."""
    pose: Pose = field(default_factory=Pose)
    edge: Edge = Edge()
    routines: Mapping[str, Routine] = field(default_factory=dict)
    shown: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """For each Combination, the foe of each use so far."""
    habit: Act | None = None
    """The attack that they last opened a turn with."""
    habit_was_forced: bool = False
    """They were held or disarmed when they chose `habit`, so they may have had no better choice."""
    usual_footwork: Footwork = Footwork.RETREAT
    """The footwork that they last chose when they were free to choose."""
    orders: Orders = Orders()  # noqa: RUF009
    site_plays: bool = False
    """The site makes their choices and rolls without being asked."""
    attack_modifier: int = 0
    defense_modifier: int = 0

    @property
    def is_in(self) -> bool:
        return self.status is _FIGHTING

    def has(self, kind: Affliction) -> bool:
        return any(each.kind is kind for each in self.conditions)


@dataclass(frozen=True)
class Hold:
    holder: int
    victim: int
    location: Location
    hands: int
    chokes: bool = False
    pins: bool = False
    technique: str = ""
    """The name of the holder's move, for a lock or a choke."""
    tries: int = 0
    """The number of tries to break free of it."""
    next_try: int = 0
    """The first round in which a pinned victim may try again."""
    has_crippled: bool = False


class Distance(NamedTuple):
    one: int
    other: int
    yards: int


@dataclass(frozen=True)
class Scene:
    fighters: tuple[Combatant, ...] = ()
    holds: tuple[Hold, ...] = ()
    distances: tuple[Distance, ...] = ()
    order: tuple[int, ...] = ()
    """The fighters' numbers in turn order. Empty while a new fighter has yet to be placed."""
    round: int = 0
    actor: int = NOBODY
    has_begun: bool = False
    """Somebody has made a choice or a roll."""
    plays: frozenset[Automated] = frozenset(Automated)

    def __getitem__(self, who: int) -> Combatant:
        return self.fighters[who - 1]

    @property
    def sides_in(self) -> set[str]:
        return {each.side for each in self.fighters if each.is_in}

    @property
    def is_contested(self) -> bool:
        """Whether two sides can still fight."""
        side = None
        for each in self.fighters:
            if each.status is _FIGHTING and each.side != side:
                if side is not None:
                    return True
                side = each.side
        return False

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
        return bool(self.holds and (self.holds_by(one, other) or self.holds_by(other, one)))

    def yards_between(self, one: int, other: int) -> int | None:
        """The distance between two fighters at the last shot, if there was one."""
        return next((each.yards for each in self.distances if {each.one, each.other} == {one, other}), None)

    def apart(self, one: int, other: int, yards: int) -> "Scene":
        kept = (each for each in self.distances if {each.one, each.other} != {one, other})
        return copy_with(self, distances=(*kept, Distance(one, other, yards)))

    def having(self, fighter: Combatant) -> "Scene":
        """The scene with this fighter updated. One who is out of the fight neither holds nor is held."""
        fighters = [*self.fighters]
        fighters[fighter.id - 1] = fighter
        if not self.holds or fighter.is_in:
            return changed(self, {"fighters": tuple(fighters)})
        holds = tuple(each for each in self.holds if fighter.id not in (each.holder, each.victim))
        return copy_with(self, fighters=tuple(fighters), holds=holds)

    def amended(self, who: int, **changes: object) -> "Scene":
        return self.having(changed(self.fighters[who - 1], changes))

    def joined(self, rules: Rules, side: str, fighter: Fighter) -> "Scene":
        profile, body = profile_of(rules, fighter), victim_of(fighter)
        assert body, "a profile needs HP and HT"
        nerves = Nerves.UNTESTED if profile.fearful else Nerves.STEADY
        newcomer = Combatant(
            id=len(self.fighters) + 1,
            side=side,
            profile=profile,
            body=body,
            fp=profile.fp,
            nerves=nerves,
            grips=first_grips(rules, profile),
        )
        return copy_with(self, fighters=(*self.fighters, newcomer), order=())

    def released(self, holder: int, victim: int = NOBODY) -> "Scene":
        dropped = self.holds_by(holder, victim)
        return replace(self, holds=tuple(hold for hold in self.holds if hold not in dropped))

    def with_holds_changed(self, holds: list[Hold], **changes: Any) -> "Scene":
        after = (replace(hold, **changes) if hold in holds else hold for hold in self.holds)
        return replace(self, holds=tuple(after))
