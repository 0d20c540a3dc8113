"""A character, reduced to what calculators can use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, Self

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


@dataclass(frozen=True)
class Trait:
    name: str
    levels: int = 1
    covers: str = ""
    """What it is limited to, in the sheet's own words."""


@dataclass(frozen=True)
class Sheet:
    game: str
    name: str
    attributes: Mapping[str, int]
    skills: Sequence[Skill] = ()
    traits: Sequence[Trait] = ()
    file_id: str = ""
    """What the character's own file calls them, which stays the same from one save of it to the next."""

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        skills = [Skill(**skill) for skill in data["skills"]]
        traits = [Trait(**trait) for trait in data["traits"]]
        return cls(data["game"], data["name"], data["attributes"], skills, traits, data.get("file_id", ""))


class Pick(Protocol):
    typed: Mapping[str, str]
    """The inputs that the user typed over the sheet's, for a fill whose other inputs depend on them."""

    def __call__(self, label: str, skills: Sequence[Skill]) -> Skill | None:
        """Offers the user a menu of skills, and returns their choice: the first, until they choose.

        None if there is none to offer, or if their choice has gone from the sheet.
        """
