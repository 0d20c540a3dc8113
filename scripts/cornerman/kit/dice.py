"""Dice, and the exact number of ways to roll each total."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Self

from .typed import tidy

MOST_DICE = 20
MOST_SIDES = 100
_NOTATION = re.compile(r"([0-9]{0,2})d([0-9]{0,3})([+-][0-9]{1,2})?")


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int | None = None
    """The number of sides. None means six, for dice that are written as `1d-1`."""
    adds: int = 0
    first_face: int = 1
    """The lowest face: 0 for percentile dice that are read from 00."""

    @classmethod
    def parse(cls, typed: object) -> Self | None:
        found = _NOTATION.fullmatch(tidy(typed).replace(" ", ""))
        if not found:
            return None
        dice = cls(int(found[1] or 1), int(found[2]) if found[2] else None, int(found[3] or 0))
        return dice if 1 <= dice.count <= MOST_DICE and 2 <= len(dice.faces) <= MOST_SIDES else None

    @classmethod
    def parse_six_sided(cls, typed: object) -> Self | None:
        """Parses `2d+1` or `2d6+1`. Both give dice that are written `2d+1`."""
        dice = cls.parse(typed)
        return cls(dice.count, adds=dice.adds) if dice and len(dice.faces) == 6 else None

    def __hash__(self) -> int:
        return self.count + 64 * self.adds

    def __str__(self) -> str:
        return f"{self.count}d{self.sides or ''}{f'{self.adds:+}' if self.adds else ''}"

    def __add__(self, adds: int) -> Self:
        return type(self)(self.count, self.sides, self.adds + adds, self.first_face)

    @property
    def name(self) -> str:
        """The name that players use: `d6`, `2d6`, `1d`."""
        return str(self).removeprefix("1") if self.count == 1 and self.sides else str(self)

    @property
    def faces(self) -> range:
        return range(self.first_face, self.first_face + (6 if self.sides is None else self.sides))

    @property
    def least(self) -> int:
        return self.count * self.faces[0] + self.adds

    @property
    def most(self) -> int:
        return self.count * self.faces[-1] + self.adds

    @property
    def ways(self) -> Mapping[int, int]:
        """How many of the `outcomes` give each total."""
        return _ways(self)

    @property
    def outcomes(self) -> int:
        return int(len(self.faces) ** self.count)

    def show(self, total: int) -> str:
        """A total as the dice show it: percentile dice keep their leading zero."""
        return f"{total:02}" if self.first_face == 0 else str(total)


@cache
def _ways(dice: Dice) -> Mapping[int, int]:
    ways, sides = [1], len(dice.faces)
    for _ in range(dice.count):
        # One more die: each total gathers a window of the earlier ones, a difference of running sums.
        below = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [upto - before for before, upto in zip(below, below[sides:], strict=False)]
    return dict(enumerate(ways, dice.least))
