"""Reads a character saved by GURPS Character Assistant 5."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cornerman.kit import Sheet, Skill, Trait

from .. import names
from ..body_traits import Written, body_traits
from ..names import known_use, with_uses_of_bases
from .dropped import Dropped, Lack
from .gca_body import read_body
from .gca_combat import current_loadout, full_name, is_built_on_parry, read_weapons
from .gca_document import CHILDREN, open_character
from .node import Node
from .rows import (
    USE_BY_TAG,
    attribute_in,
    gender_in,
    joined,
    points_in,
    readable_dice,
    technique_name,
    trait_named,
)

ATTRIBUTES = {
    "st": "ST",
    "dx": "DX",
    "iq": "IQ",
    "ht": "HT",
    "will": "Will",
    "per": "Perception",
    "size": "Size Modifier",
    "fright_check": "Fright Check",
    "hp": "Hit Points",
    "fp": "Fatigue Points",
    "basic_move": "Basic Move",
    "striking_st": "Striking ST",
}
_MEASURES = {"basic_speed": "Basic Speed", "basic_lift": "Basic Lift"}
_TRAIT_LISTS = ("advantages", "perks", "disadvantages", "features")


def read_gca(content: bytes) -> Sheet:
    character, dropped = open_character(content), Dropped()
    lists, loadout = character["traits"], current_loadout(character)
    scores = {row["name"].text: row["score"] for row in lists["attributes"][CHILDREN]}
    db = max(0, _score(scores, "DB") or 0, loadout["shielddb"].number or 0)
    unprinted_db = 0 if character["settings"]["applydbtoactivedefenses"].number else db
    attributes = _attributes(scores, unprinted_db) | {"shield_db": db}
    attributes |= gender_in(character["vitals"]["gender"].text or character["vitals"]["sex"].text)
    measures = {key: scores.get(name, Node(None)).measure for key, name in _MEASURES.items()}
    skills = with_uses_of_bases(list(_skills(lists["skills"], dropped)))
    arms = read_weapons(lists, loadout, unprinted_db, dropped)
    body, notes = read_body(character, loadout)
    if unprinted_db:
        notes.append(f"DB {db} has been added to the file's Dodge and Parry. Check them against GCA.")
    traits = (each for kind in _TRAIT_LISTS for row in lists[kind][CHILDREN] for each in _traits(row))
    return Sheet(
        game="gurps",
        name=character["name"].text,
        attributes=attributes,
        skills=skills,
        traits=[trait for trait in traits if trait.levels > 0],
        measures={key: value for key, value in measures.items() if value is not None},
        dice=_basic_damage(character, _score(scores, "Striking ST") or attributes.get("st")),
        weapons=list(arms.melee),
        ranged_weapons=list(arms.ranged),
        spare_weapons=list(arms.spare),
        armor=body.armor,
        body=body.places,
        flexible=body.flexible,
        notes=[*dropped.notes(), *notes],
        whole=True,
        edition=names.EDITION,
    )


def _score(scores: Mapping[str, Node], name: str) -> int | None:
    return scores[name].number if name in scores else None


def _attributes(scores: Mapping[str, Node], unprinted_db: int) -> dict[str, int]:
    found = {key: score for key, name in ATTRIBUTES.items() if (score := _score(scores, name)) is not None}
    if found.get("striking_st") == found.get("st"):
        found.pop("striking_st", None)
    if (dodge := _score(scores, "Dodge")) is not None:
        found["encumbrance"] = abs(_score(scores, "Encumbrance Penalty") or 0)
        found["dodge"] = dodge - found["encumbrance"] + unprinted_db
    return found


def _basic_damage(character: Node, st: int | None) -> dict[str, str]:
    """Thrust and swing, from the damage table in the file."""
    row = next((row for row in character["basicdamages"][CHILDREN] if row["st"].number == st), Node(None))
    return readable_dice(
        thrust=f"{row['thbase'].number}d{row['thadd'].number or 0:+}",
        swing=f"{row['swbase'].number}d{row['swadd'].number or 0:+}",
    )


def _skills(rows: Node, dropped: Dropped) -> Iterator[Skill]:
    for row in rows[CHILDREN]:
        name, level = full_name(row), row["level"].positive
        if not name or level is None:
            dropped.add(Lack.SKILL_LEVEL if name else Lack.NAME, name)
            continue
        categories = row["cat"].text.lower()
        use = known_use(name) or next((u for c, u in USE_BY_TAG.items() if c in categories), "other")
        if row["type"].text.lower().startswith(("tech", "combo")):
            base = row["calcs"]["deffrom"].text or row["nameext"].text
            base += " Parry" if is_built_on_parry(row) else ""
            yield Skill(technique_name(name, base), level, use, base, points=points_in(row))
        else:
            yield Skill(name, level, use, attribute=attribute_in(row["type"].text))


def _traits(row: Node) -> list[Trait]:
    level = row["level"].number or 0
    # The first of these names is for level 1, unless it is in brackets.
    level_names = [name.strip() for name in row["calcs"]["levelnames"].text.split(",") if "[" not in name]
    level_name = level_names[level - 1] if 0 < level <= len(level_names) else ""
    # Very Fit is the second level of Fit.
    trait = trait_named(level_name) or trait_named(full_name(row))
    if trait is None:
        modifiers = [level_name, *map(full_name, row["modifiers"][CHILDREN])]
        return body_traits(Written(name=full_name(row), modifiers=modifiers, levels=level))
    if trait.name == names.WEAPON_MASTER and level_name.lower().startswith("all"):
        return [replace(trait, covers=joined([trait.covers, level_name]))]
    return [replace(trait, levels=level if trait.name in names.LEVELLED_TRAITS else min(level, 1))]
