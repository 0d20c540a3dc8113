"""A character, reduced to what calculators can use. This is the form in which one is stored."""

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Literal, Self

from .refusal import Refusal
from .stored import restored

PACKED = re.compile(r".*~1~([\w-]*)", re.ASCII | re.DOTALL)
"""A sheet in a link: the character's name, the version of this form, and deflated JSON in base64url."""
MOST_UNPACKED_BYTES = 2_000_000

SkillUse = Literal["melee", "ranged", "other"]


@dataclass(frozen=True)
class Skill:
    name: str
    level: int
    use: SkillUse = "other"
    base: str | None = None
    """For a technique, the skill that it is built on."""
    rank: int | None = None
    """The degree of training, in a game that counts it apart from the score."""
    stands_for: str = ""
    """The skill that the game's rules know it as, if its own name does not say."""
    attribute: str = ""
    """The attribute that its level is based on."""
    points: int | None = None
    """The points spent on a technique."""


@dataclass(frozen=True)
class Trait:
    name: str
    levels: int = 1
    covers: str = ""
    """What it is limited to, in the sheet's own words."""


@dataclass(frozen=True)
class Weapon:
    """One way to attack, with the figures that the sheet prints for it."""

    name: str
    level: int
    usage: str = ""
    """Tells apart the ways to use one weapon, such as "Swung" and "Thrust"."""
    skill: str = ""
    """The skill or attribute that its level comes from."""
    damage: str = ""
    reach: str = ""
    parry: int | None = None
    block: int | None = None
    tags: Sequence[str] = ()
    """Other properties that the game's rules need, as tags."""
    pounds: float | None = None
    table: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Its line of the game's weapon table, by column. These figures do not depend on who holds it."""


@dataclass(frozen=True)
class Place:
    """One row of a character's own table of hit locations."""

    id: str
    label: str = ""
    """Such as "left arm"."""
    penalty: int | None = None
    """The penalty to hit it. None means the usual penalty from the rules."""
    rolls: str = ""
    """The rolls for a random hit that strike it, such as "6-7"."""
    count: int = 1
    """How many of the body's parts the row stands for."""
    wounds_as: str = ""


@dataclass(frozen=True)
class Sheet:
    """A character's figures. Any that is unknown is left out."""

    game: str
    name: str
    attributes: Mapping[str, int]
    skills: Sequence[Skill] = ()
    traits: Sequence[Trait] = ()
    file_id: str = ""
    """The character's id in their own file, which stays the same each time that file is saved."""
    measures: Mapping[str, float] = field(default_factory=dict)
    """Attributes that may have a fraction."""
    dice: Mapping[str, str] = field(default_factory=dict)
    """Attributes that are dice."""
    weapons: Sequence[Weapon] = ()
    """The melee attacks."""
    armor: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """For each part of the body, its protection against "all" damage and against any kind that differs."""
    notes: Sequence[str] = ()
    """Warnings that the figures themselves would not show, such as a row of the file that was dropped."""
    whole: bool = False
    """False for a sheet saved by release 1.0, which kept little but skills, so traits may be missing."""
    edition: int = 0
    """The version of the file reader. An older sheet can then warn of what it lacks."""
    body: Sequence[Place] = ()
    """The character's own hit locations. Empty for the game's usual body."""
    flexible: Sequence[str] = ()
    """The parts of the body whose armor is not rigid."""
    ranged_weapons: Sequence[Weapon] = ()
    spare_weapons: Sequence[Weapon] = ()
    """Melee weapons that are not in use, or whose figures the file does not work out."""
    gear: Sequence[str] = ()
    """The keys of weapons and armor that were given from the game's own lists."""

    def __hash__(self) -> int:
        return hash(self.name)

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Validates a stored or imported sheet, or raises a Refusal that says what is wrong."""
        return restored(cls, data, "sheet")

    def __str__(self) -> str:
        """The sheet as text for a link, so that a Handoff can carry a character."""
        return self._in_a_link

    def linked_as(self, text: str) -> Self:
        """Makes links use this text for the sheet, such as a stock name. A changed copy does not inherit
        it."""
        vars(self)["_in_a_link"] = text
        return self

    @cached_property
    def _in_a_link(self) -> str:
        deflated = zlib.compress(json.dumps(asdict(self), separators=(",", ":")).encode(), 9)
        digits = b2a_base64(deflated, newline=False).decode().translate(str.maketrans("+/", "-_", "="))
        return f"{self.name}~1~{digits}"

    @classmethod
    def unpacked(cls, text: str, input: str) -> "Sheet":
        digits = text.rpartition("~")[2].translate(str.maketrans("-_", "+/"))
        try:
            inflating = zlib.decompressobj()
            content = inflating.decompress(a2b_base64(f"{digits}=="), MOST_UNPACKED_BYTES)
            if not inflating.eof:
                raise ValueError("it is cut short")
            data = json.loads(content)
            kind = Snapshot if isinstance(data, dict) and "model" in data else cls
            return kind.from_json(data).linked_as(text)
        except (ValueError, zlib.error, RecursionError, Refusal) as error:
            message = "The character in this link is cut short or damaged. Ask for the link again."
            raise Refusal(input, message) from error


@dataclass(frozen=True)
class Snapshot(Sheet):
    """A character with no saved sheet, such as a fighter in mid-fight. It is used only in links."""

    model: Mapping[str, Any] = field(default_factory=dict)
    """The whole character, in the game's stored form. The other fields are only an outline."""

    __hash__ = Sheet.__hash__
