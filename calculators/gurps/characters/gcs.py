"""Reads a character saved by GCS (GURPS Character Sheet), in format 2 or later.

Every level is the one that GCS computed and saved under `calc`. Nothing is worked out from points.
"""

from cornerman.kit import Sheet

from .document import open_character
from .gcs_skills import read_skills
from .gcs_traits import read_traits
from .node import Node

ATTRIBUTES = ("st", "dx", "iq", "ht", "will", "fright_check")


def read(content: bytes, name: str = "") -> Sheet:
    """`name` serves if the file gives none. Refuses anything but a character with computed levels."""
    character = open_character(content)
    # Format 2 calls its traits advantages.
    traits = [*character["traits"].rows(), *character["advantages"].rows()]
    armed = [*traits, *character["equipment"].rows(), *character["other_equipment"].rows()]
    return Sheet(
        game="gurps",
        name=character["profile"]["name"].text or name or "Unnamed fighter",
        attributes=_attributes(character),
        skills=read_skills(character["skills"], armed),
        traits=read_traits(traits),
        file_id=character["id"].text,
    )


def _attributes(character: Node) -> dict[str, int]:
    values = {row["attr_id"].text.lower(): row["calc"]["value"].number for row in character["attributes"]}
    found = {name: value for name in ATTRIBUTES if (value := values.get(name)) is not None}
    if "st" in found and (bonus := character["calc"]["striking_st_bonus"].number):
        found["striking_st"] = found["st"] + bonus
    return found
