"""Totals that keep each modifier and its reason, so that the working can be shown."""

from dataclasses import dataclass
from enum import Enum, auto

from cornerman.kit import Dice, Rule

Detail = int | str | Dice | Enum
"""What a view needs in order to word a reason or a refusal, such as the ST or the location."""


class Reason(Enum):
    """Why a modifier applies. A module with reasons of its own lists them in a subclass."""


class Why(Reason):
    """The reasons that many rules share."""

    RULE = auto()
    """The modifier is labeled with its rule's title."""
    SKILL = auto()
    DEFENSE = auto()
    OTHER = auto()
    LOCATION = auto()
    GRAPPLED_LOCATION = auto()
    TELEGRAPHIC = auto()
    DECEPTIVE = auto()
    EVALUATE = auto()
    FEINT = auto()
    PARRY_FROM_SKILL = auto()
    ENHANCED_PARRY = auto()
    WEAPON_PARRY = auto()
    COMBAT_REFLEXES = auto()
    SHIELD = auto()
    THRUST = auto()
    SWING = auto()
    GIVEN_DAMAGE = auto()


@dataclass(frozen=True)
class Modifier:
    reason: Reason
    amount: int
    rule: Rule | None = None
    detail: Detail | None = None


@dataclass(frozen=True)
class Total:
    """A starting number and its modifiers, in order."""

    parts: tuple[Modifier, ...] = ()

    @classmethod
    def of(cls, *parts: Modifier) -> "Total":
        return cls(parts)

    @property
    def value(self) -> int:
        return sum(part.amount for part in self.parts)

    @property
    def is_modified(self) -> bool:
        return any(part.amount for part in self.parts[1:])

    def plus(self, *parts: Modifier) -> "Total":
        return Total((*self.parts, *parts))
