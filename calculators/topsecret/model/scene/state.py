"""The state of a scene. Agents are numbered from 1, in the order that they joined."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from ..checks import Outcome

NOBODY = 0


class StyleName(StrEnum):
    ORIENTAL_MARTIAL_ARTS = auto()
    BOXING = auto()
    WRESTLING = auto()
    BASIC_MELEE = auto()


@dataclass(frozen=True)
class Style:
    name: StyleName
    score: int
    level: int | None = None


@dataclass(frozen=True)
class Weapon:
    name: str
    score: int
    ranged: bool = False


@dataclass(frozen=True)
class Agent:
    """An agent's figures. None means unknown."""

    name: str
    styles: tuple[Style, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    con: int | None = None
    wil: int | None = None


class Status(StrEnum):
    FIGHTING = auto()
    UNCONSCIOUS = auto()
    DEAD = auto()
    LEFT = auto()


class Kind(StrEnum):
    """The kinds of condition. Each says which fields of a Condition it uses."""

    MEDITATION = auto()
    """Uses `outcome`."""
    FEINT = auto()
    """Uses `outcome`, the `other` agent, and `text` for the follow-up. A blank allows any follow-up."""
    INCAPACITATED = auto()
    LOST_TURN = auto()
    INITIATIVE = auto()
    """`amount` is the modifier."""
    DROPPED = auto()
    """`amount` is the distance to the weapon, in feet."""
    WATCHING = auto()
    """Watching the `other` agent's display, whose result is `outcome`."""
    OVERAWED = auto()
    """Overawed by the `other` agent."""
    BRACED = auto()
    """`outcome` is the result of the Withstand Blow check."""
    CHOKED = auto()
    """Choked by the `other` agent. `amount` is the number of squeezes so far."""
    SLOW_HEALING = auto()
    """`amount` is the points to heal, and `text` is the kind of harm."""
    OWN = auto()
    """A condition that the GM made up. `text` names it, and `amount` is added to attacks and defenses."""


@dataclass(frozen=True)
class Condition:
    kind: Kind
    turns: int = 0
    """How many of the agent's turns it has left. 0 means that it lasts until something ends it."""
    outcome: Outcome | None = None
    other: int = NOBODY
    amount: int = 0
    text: str = ""


@dataclass(frozen=True)
class Member:
    id: int
    side: str
    agent: Agent
    con_lost: int = 0
    bruise: int = 0
    wound: int = 0
    status: Status = Status.FIGHTING
    conditions: tuple[Condition, ...] = ()
    turns: int = 0
    """The number of turns that the agent has had."""
    has_healed: bool = False

    @property
    def con(self) -> int:
        return max((self.agent.con or 0) - self.con_lost, 0)

    @property
    def is_in(self) -> bool:
        return self.status is Status.FIGHTING

    def all(self, kind: Kind) -> list[Condition]:
        return [each for each in self.conditions if each.kind is kind]

    def has(self, kind: Kind, other: int = NOBODY) -> Condition | None:
        return next((each for each in self.all(kind) if other in (NOBODY, each.other)), None)


BETWEEN_TWO = (Kind.CHOKED, Kind.WATCHING, Kind.OVERAWED)
"""The conditions that end when the other agent is out of the fight."""


@dataclass(frozen=True)
class Scene:
    members: tuple[Member, ...] = ()
    turn: int = 0
    """The number of turns begun, by all agents together."""
    actor: int = NOBODY
    """The agent who took the latest turn."""
    is_ended: bool = False

    def __getitem__(self, who: int) -> Member:
        return self.members[who - 1]

    def victims_of(self, who: int, kind: Kind = Kind.CHOKED) -> list[Member]:
        return [each for each in self.members if each.has(kind, who)]

    def amended(self, who: int, **changes: Any) -> "Scene":
        me = replace(self[who], **changes)
        if me.status in (Status.DEAD, Status.LEFT):
            me = replace(me, conditions=())

        def freed(member: Member) -> Member:
            ended = (each for each in member.conditions if each.other == who and each.kind in BETWEEN_TWO)
            return member if me.is_in else replace(member, conditions=without(member.conditions, ended))

        return replace(self, members=tuple(me if each.id == who else freed(each) for each in self.members))


def without(conditions: Iterable[Condition], ended: Iterable[Condition]) -> tuple[Condition, ...]:
    """The conditions without those that ended. Of two equal conditions, each ending removes only one."""
    left = list(conditions)
    for each in ended:
        if each in left:
            left.remove(each)
    return tuple(left)
