"""A character, reduced to what calculators can use. This is the form in which one is stored."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, Self

from .stored import restored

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
    """The attribute that its level comes from."""
    points: int | None = None
    """Spent on a technique."""


@dataclass(frozen=True)
class Trait:
    name: str
    levels: int = 1
    covers: str = ""
    """What it is limited to, in the sheet's own words."""


@dataclass(frozen=True)
class Weapon:
    """One way to attack in melee, with the figures that the sheet prints for it."""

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
    """Whatever else the game's rules ask of a weapon."""


@dataclass(frozen=True)
class Sheet:
    """A figure that is not known is left out."""

    game: str
    name: str
    attributes: Mapping[str, int]
    skills: Sequence[Skill] = ()
    traits: Sequence[Trait] = ()
    file_id: str = ""
    """What the character's own file calls them, which stays the same from one save of it to the next."""
    measures: Mapping[str, float] = field(default_factory=dict)
    """Attributes that may have a fraction."""
    dice: Mapping[str, str] = field(default_factory=dict)
    """Attributes that are dice."""
    weapons: Sequence[Weapon] = ()
    armor: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """For each part of the body, its protection against "all" damage and against any kind that differs."""
    notes: Sequence[str] = ()
    """Warnings that the figures themselves would not show, such as a row of the file that was dropped."""
    whole: bool = False
    """False if it was saved when sheets kept little but skills, so that it may be missing traits."""

    @classmethod
    def from_json(cls, data: object) -> Self:
        """A stored or imported sheet, or a Refusal that says what is wrong with it."""
        return restored(cls, data, "sheet")


class Pick(Protocol):
    typed: Mapping[str, str]
    """The inputs that the user typed over the sheet's, for a fill whose other inputs depend on them."""
    form: Mapping[str, str]
    """Every input as it would stand without this fill: the page's own, the other role's, and those typed."""
    unused: Collection[str]
    """The labels of the rows of a list that are not in use, such as "Attack 3"."""

    def __call__(self, label: str, skills: Sequence[Skill]) -> Skill | None:
        """Offers the user a menu of skills, and returns their choice: the first, until they choose.

        None if there is none to offer, or if their choice has gone from the sheet.
        """

    def warn(self, text: str) -> None:
        """Tells the user, beside the menus, of something that the sheet lacks or that the fill leaves out."""
