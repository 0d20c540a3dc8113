"""Reads a character saved by GCS (GURPS Character Sheet), in format 2 or later."""

from dataclasses import replace

from cornerman.kit import Dice, Sheet

from ..names import EDITION
from .dropped import Dropped
from .gcs_body import read_body
from .gcs_defenses import pounds, read_dodge, shield_dbs
from .gcs_document import open_character
from .gcs_skills import read_skills
from .gcs_traits import other_dodge_bonus, read_traits, unprinted_bare_parry
from .gcs_weapons import equipped, read_weapons
from .node import Node
from .rows import gender_in, readable_dice

ATTRIBUTES = ("st", "dx", "iq", "ht", "will", "per", "fright_check", "hp", "fp", "basic_move")


def read_gcs(content: bytes) -> Sheet:
    character, dropped = open_character(content), Dropped()
    scores = {row["attr_id"].text.lower(): row["calc"] for row in character["attributes"]}
    # Format 2 calls its traits advantages.
    traits = [*character["traits"].rows(), *character["advantages"].rows()]
    armed = [*traits, *character["equipment"].rows(), *character["other_equipment"].rows()]
    skills = read_skills(character["skills"], armed, dropped)
    attributes = _attributes(character, scores) | read_dodge(character, scores)
    attributes |= gender_in(character["profile"]["gender"].text)
    if size := character["profile"]["SM"].number:
        attributes["size"] = size
    shields = shield_dbs(equipped(character))
    attributes["shield_db"] = max(shields, default=0)
    if "calc" not in character and (bonus := other_dodge_bonus(traits)):
        attributes["other_dodge_bonus"] = bonus
    if unprinted := unprinted_bare_parry(traits):
        attributes["unprinted_bare_parry"] = unprinted
    measures = {
        "basic_speed": scores.get("basic_speed", Node(None))["value"].measure,
        "basic_lift": pounds(character["calc"]["basic_lift"].text),
    }
    # Format 2 calls the body its hit locations.
    table = character["settings"]["body_type" if "body_type" in character["settings"] else "hit_locations"]
    body, body_notes = read_body(table, [*traits, *equipped(character)])
    dice = readable_dice(thrust=character["calc"]["thrust"].text, swing=character["calc"]["swing"].text)
    if body.places and (random_dice := Dice.parse(table["roll"].text)):
        dice["random_hit"] = str(random_dice)
    arms = read_weapons(character, traits, skills, attributes.get("dx"), dropped)
    sheet = Sheet(
        game="gurps",
        name=character["profile"]["name"].text,
        attributes=attributes,
        skills=skills,
        traits=read_traits(traits),
        file_id=character["id"].text,
        measures={name: value for name, value in measures.items() if value is not None},
        dice=dice,
        weapons=list(arms.melee),
        ranged_weapons=list(arms.ranged),
        spare_weapons=list(arms.spare),
        armor=body.armor,
        body=body.places,
        flexible=body.flexible,
        notes=[*dropped.notes(), *body_notes],
        whole=True,
        edition=EDITION,
    )
    return _defending_at_less(sheet, sum(shields) - attributes["shield_db"])


def _defending_at_less(sheet: Sheet, spare_db: int) -> Sheet:
    """Takes the DB of spare shields off each defense, since only the best shield counts."""
    dodges = {name: n - spare_db for name, n in sheet.attributes.items() if name.startswith("dodge")}
    weapons = [
        replace(each, parry=each.parry and each.parry - spare_db, block=each.block and each.block - spare_db)
        for each in sheet.weapons
    ]
    return replace(sheet, attributes={**sheet.attributes, **dodges}, weapons=weapons)


def _attributes(character: Node, scores: dict[str, Node]) -> dict[str, int]:
    values = {name: calc["value"].number for name, calc in scores.items()}
    found = {name: value for name in ATTRIBUTES if (value := values.get(name)) is not None}
    striking = values.get("striking_st") or found.get("st")
    if striking is not None:
        striking += character["calc"]["striking_st_bonus"].number or 0
        if striking != found.get("st"):
            found["striking_st"] = striking
    return found
