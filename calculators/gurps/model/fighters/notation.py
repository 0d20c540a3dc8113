"""Reads the columns of a weapon table, as the book and the sheets write them."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from cornerman.kit import Dice
from cornerman.kit.typed import measurement, tidy

from ..damage import DamageType
from .fighter import CLOSE
from .moves import Move

ABBREVIATIONS = {
    DamageType.CRUSHING: "cr",
    DamageType.CUTTING: "cut",
    DamageType.IMPALING: "imp",
    DamageType.SMALL_PIERCING: "pi-",
    DamageType.PIERCING: "pi",
    DamageType.LARGE_PIERCING: "pi+",
    DamageType.HUGE_PIERCING: "pi++",
    DamageType.BURNING: "burn",
    DamageType.CORROSION: "cor",
    DamageType.TOXIC: "tox",
    DamageType.FATIGUE: "fat",
}
DAMAGE_TYPES = {
    word: kind for kind, short in ABBREVIATIONS.items() for word in (short, kind.replace("_", " "))
}
_ADDS = r" ?[+-] ?[0-9]{1,2}"
_DAMAGE = re.compile(
    rf"(?:(?P<dice>[0-9]{{1,2}}d6?(?:{_ADDS})?)|(?P<basis>sw(?:ing)?|thr(?:ust)?)(?P<adds>{_ADDS})?)"
    r" ?(?:\((?P<divisor>[0-9./]{1,5})\))? ?(?P<type>.*?)(?P<beam> \(?(?:tight[ -]beam|tbb)\)?)?"
)


@dataclass(frozen=True, kw_only=True)
class WrittenDamage:
    """Damage as written: either `dice`, or a `basis` with its `adds`. With neither, it could not be read."""

    dice: Dice | None = None
    basis: Move | None = None
    adds: int = 0
    divisor: float = 1
    type: DamageType | None = None
    tight_beam: bool = False

    def __str__(self) -> str:
        divisor = f"({self.divisor:g})" if self.divisor != 1 else ""
        words = [f"{self.dice}{divisor}", self.type and ABBREVIATIONS[self.type], self.tight_beam and "tbb"]
        return " ".join(word for word in words if word)


class Grip(Enum):
    ONE_HAND = auto()
    TWO_HANDS = auto()
    UNWIELDY = auto()
    """Two hands, and it may be unready after an attack."""


@dataclass(frozen=True)
class Strength:
    least: int | None = None
    grip: Grip = Grip.ONE_HAND


@dataclass(frozen=True)
class WrittenParry:
    """A Parry as written: a score on a sheet, or a modifier in a weapon table."""

    number: int
    fencing: bool
    unbalanced: bool


def damage_in(text: str) -> WrittenDamage:
    """Parses `2d+1 cut`, `3d(2) pi` or `sw+1 cr`. With more text, which may change the dice, it gives only a
    type."""
    found = _DAMAGE.fullmatch(tidy(text))
    if found and found["type"] in (*DAMAGE_TYPES, "") and (divisor := measurement(found["divisor"] or 1)):
        return WrittenDamage(
            dice=Dice.parse_six_sided(found["dice"] or ""),
            basis=(found["basis"] and (Move.SWING if found["basis"].startswith("sw") else Move.THRUST))
            or None,
            adds=int((found["adds"] or "0").replace(" ", "")),
            divisor=divisor,
            type=DAMAGE_TYPES.get(found["type"]),
            tight_beam=bool(found["beam"]),
        )
    words = re.findall(r"[a-z]+(?:\++|-)?", tidy(text))
    return WrittenDamage(type=next((DAMAGE_TYPES[word] for word in words if word in DAMAGE_TYPES), None))


def reach_in(text: str) -> frozenset[int] | None:
    """Parses a reach: `C`, `C,1`, `1-2*` or `C, 1-3`."""
    reach: set[int] = set()
    for part in re.sub(r"[ *]", "", tidy(text)).replace("c", str(CLOSE)).split(","):
        found = re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", part)
        if found is None:
            return None
        reach.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return frozenset(reach) or None


def parry_in(text: str) -> WrittenParry | None:
    """Parses a Parry: `12`, `11F` or `-1U`. None for `No`."""
    found = re.match(r"([+-]?[0-9]{1,3})(?![0-9]) ?([fu]{0,2})", tidy(text))
    return WrittenParry(int(found[1]), "f" in found[2], "u" in found[2]) if found else None


def strength_in(text: str) -> Strength:
    """Parses a weapon's ST: `10`; `12†` or `12 2H`; `13‡` or `13 2HU`."""
    text = tidy(text)
    least = re.match(r"[0-9]{1,3}(?![0-9h])", text)
    marks = {Grip.UNWIELDY: ("‡", "2hu"), Grip.TWO_HANDS: ("†", "2h")}
    grip = next((grip for grip, signs in marks.items() if any(sign in text for sign in signs)), Grip.ONE_HAND)
    return Strength(int(least[0]) or None if least else None, grip)
