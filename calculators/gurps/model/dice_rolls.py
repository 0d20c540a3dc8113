"""The rolls that a procedure asks for. Each says what it is for, and what a total means."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Generic, Never, Protocol, Self, TypeVar, cast

from cornerman.kit import Dice, Play, Rules, Ruling

from .modifiers import Modifier, Total
from .rolls import Outcome, SuccessRoll, success_roll

T = TypeVar("T")
NOBODY = 0


class Purpose(StrEnum):
    """What a roll is for."""

    TURN_ORDER = auto()
    FRIGHT = auto()
    COIN_TOSS = auto()
    CONSCIOUSNESS = auto()
    ATTACK = auto()
    DEFENSE = auto()
    PARRY_STRIKE = auto()
    CONTEST = auto()
    RESIST = auto()
    CRITICAL_TABLE = auto()
    LOCATION = auto()
    DAMAGE = auto()
    INJURY = auto()
    """The injury from an attack whose damage type is not known."""
    KNOCKDOWN = auto()
    KNOCKBACK = auto()
    DEATH = auto()
    THROWN = auto()
    STUN = auto()
    SELF_CONTROL = auto()
    CATCH_FIRE = auto()
    EXHAUSTION = auto()
    FAST_DRAW = auto()
    KEEP_HOLD = auto()
    BREAKAGE = auto()
    BALANCE = auto()
    DISTANCE = auto()
    FLINCH = auto()
    KEEP_AIM = auto()
    ACROBATICS = auto()
    SHIELDING = auto()
    MENTAL_STUN = auto()
    FRIGHT_TABLE = auto()
    SECONDS = auto()
    INITIATIVE = auto()
    STAT_BLOCK = auto()


@dataclass(frozen=True, kw_only=True)
class ToRoll(Generic[T]):
    purpose: Purpose
    dice: Dice
    who: int = NOBODY
    """The number of the fighter who rolls, in a scene."""
    rulings: tuple[Ruling, ...] = ()

    @property
    def can_roll(self) -> bool:
        return True

    def outcome(self, total: int) -> T:
        raise NotImplementedError


class Roller(Protocol):
    def __call__(self, asked: ToRoll[T], /) -> T: ...


@dataclass(frozen=True, kw_only=True)
class PlainRoll(ToRoll[int]):
    def outcome(self, total: int) -> int:
        return total


@dataclass(frozen=True, kw_only=True)
class TargetRoll(ToRoll[T]):
    """A success roll."""

    target: Total
    roll: SuccessRoll
    is_measured: bool = False
    """Whether the result includes the margin. See `measure`."""

    @classmethod
    def against(
        cls, rules: Rules, purpose: Purpose, target: Total, *, forced: bool = True, **details: Any
    ) -> Self:
        """Makes the roll for a target. Unless it is `forced`, it fails unrolled if the target is too low."""
        roll = success_roll(rules, target.value, forced=forced)
        return cls(purpose=purpose, dice=roll.dice, target=target, roll=roll, **details)

    @property
    def can_roll(self) -> bool:
        return self.roll.can_roll

    @property
    def is_adjustable(self) -> bool:
        """Whether the GM may still add a modifier. Attacks and defenses take theirs when they are chosen."""
        return self.purpose not in (Purpose.ATTACK, Purpose.DEFENSE)

    def ruled(self, outcome: Outcome) -> T:
        """The result when the GM sets the outcome, and no dice are rolled."""
        raise NotImplementedError

    def adjusted(self, rules: Rules, modifier: Modifier) -> Self:
        return self._retargeted(rules, self.target.plus(modifier))

    def _retargeted(self, rules: Rules, target: Total) -> Self:
        return replace(self, target=target, roll=success_roll(rules, target.value, forced=True))


@dataclass(frozen=True, kw_only=True)
class Check(TargetRoll[Outcome]):
    def outcome(self, total: int) -> Outcome:
        return self.roll.outcome(total)

    def ruled(self, outcome: Outcome) -> Outcome:
        return outcome


def make(play: Play[ToRoll[Any], Never], asked: ToRoll[T]) -> T:
    if isinstance(asked, TargetRoll):
        if not asked.roll.can_roll:
            return cast(T, as_ruled(asked, Outcome.FAILURE))
        if asked.is_measured:
            skill = asked.roll.skill
            return cast(T, play.roll(asked, asked.dice, lambda total: (asked.outcome(total), skill - total)))
    return play.roll(asked, asked.dice, asked.outcome)


def measure(roll: Roller, asked: TargetRoll[T]) -> tuple[T, int]:
    """Makes a roll, and returns its result and margin. The margin is 0 or more at or under the target."""
    return cast(tuple[T, int], roll(replace(asked, is_measured=True)))


def as_ruled(asked: TargetRoll[Any], outcome: Outcome) -> object:
    """The result of a roll whose outcome the GM sets. Its margin is the smallest that gives that outcome."""
    result = asked.ruled(outcome)
    return (result, 0 if outcome.succeeded else -1) if asked.is_measured else result
