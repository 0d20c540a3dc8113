"""Reads a character saved by GCS (GURPS Character Sheet), in format 2 or later."""

from cornerman.kit import Sheet

from .dropped import Dropped
from .gcs_defenses import read_armor, read_dodge, shield_db
from .gcs_document import open_character
from .gcs_skills import read_skills
from .gcs_traits import read_traits, unprinted_bare_parry
from .gcs_weapons import equipped, read_weapons
from .node import Node
from .rows import readable_dice

ATTRIBUTES = ("st", "dx", "iq", "ht", "will", "fright_check", "hp", "fp", "basic_move")


def read_gcs(content: bytes) -> Sheet:
    character, dropped = open_character(content), Dropped()
    scores = {row["attr_id"].text.lower(): row["calc"] for row in character["attributes"]}
    # Format 2 calls its traits advantages.
    traits = [*character["traits"].rows(), *character["advantages"].rows()]
    armed = [*traits, *character["equipment"].rows(), *character["other_equipment"].rows()]
    skills = read_skills(character["skills"], armed, dropped)
    attributes = _attributes(character, scores) | read_dodge(character, scores)
    attributes["shield_db"] = shield_db(equipped(character))
    if unprinted := unprinted_bare_parry(traits):
        attributes["unprinted_bare_parry"] = unprinted
    speed = scores.get("basic_speed", Node(None))["value"].measure
    armor, armor_notes = read_armor(character["settings"])
    return Sheet(
        game="gurps",
        name=character["profile"]["name"].text,
        attributes=attributes,
        skills=skills,
        traits=read_traits(traits),
        file_id=character["id"].text,
        measures={} if speed is None else {"basic_speed": speed},
        dice=readable_dice(thrust=character["calc"]["thrust"].text, swing=character["calc"]["swing"].text),
        weapons=read_weapons(character, traits, skills, attributes.get("dx"), dropped),
        armor=armor,
        notes=[*dropped.notes(), *armor_notes],
        whole=True,
    )


def _attributes(character: Node, scores: dict[str, Node]) -> dict[str, int]:
    values = {name: calc["value"].number for name, calc in scores.items()}
    found = {name: value for name in ATTRIBUTES if (value := values.get(name)) is not None}
    striking = values.get("striking_st") or found.get("st")
    if striking is not None:
        striking += character["calc"]["striking_st_bonus"].number or 0
        if striking != found.get("st"):
            found["striking_st"] = striking
    return found
