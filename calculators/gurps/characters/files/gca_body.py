"""The hit locations and the armor of a GCA character."""

import re
from collections.abc import Iterable

from ..armor import UNEXPLAINED, Totals
from ..damage_words import types_meant
from ..places import place_id, places_of
from .body import Body, body_from, place_row, table_of
from .gca_document import CHILDREN, KEY
from .node import Node

_DR = re.compile(r"([0-9]{1,6})(?:/([0-9]{1,6}))?")


def read_body(character: Node, loadout: Node) -> tuple[Body, list[str]]:
    """The loadout's body, or else the character's, and a note for any DR that cannot be read."""
    table = (loadout if "hitlocationtable" in loadout else character)["hitlocationtable"]
    rows = [
        place_row(line["location"].text, "", line["penalty"].number, line["roll"].text)
        for line in table[CHILDREN]
    ]
    body = table_of(rows, table["name"].text)
    bare, worn = _dr_texts(character), _dr_texts(loadout)
    has_tough_skin = any(
        "tough skin" in each["name"].text.lower()
        for trait in character["traits"]["advantages"][CHILDREN]
        for each in (trait, *trait["modifiers"][CHILDREN])
    )
    armor, flexible, unread = {}, [], []
    for at in dict.fromkeys([*(row.id for row in body), *map(str, places_of(body))]):
        text = worn.get(at) or bare.get(at, "")
        found = _DR.fullmatch(re.sub(r"\*|\[.*?\]| ", "", text))
        if found is None:
            unread += [f"{at} {text[:20]}"] if text else []
            continue
        first, second = int(found[1]), int(found[2] or found[1])
        armor[at] = _split(max(first, second), min(first, second), _note(character, loadout, at))
        if first and ("*" in text or (has_tough_skin and text == bare.get(at))):
            flexible.append(at)
    notes = [f"This DR cannot be read: {', '.join(unread)}. Correct it."] if unread else []
    return body_from(body, armor, flexible), notes


def _dr_texts(holder: Node) -> dict[str, str]:
    """The DR of each location as text. "Arms" comes before "Left Arm", and is used for both."""
    parts = reversed(list(holder["body"][CHILDREN]))
    return {place_id(part["name"].text): part["dr"].text for part in parts if part["dr"].text}


def _note(character: Node, loadout: Node, place: str) -> str:
    """The note on the split-DR armor that is worn at this location."""
    carried = {item[KEY].text for item in loadout["items"][CHILDREN]}
    items = [
        row["armordata"]
        for row in character["traits"]["equipment"][CHILDREN]
        if "/" in row["armordata"]["chardr"].text + row["armordata"]["dr"].text
        and ("name" not in loadout or row[KEY].text in carried)
    ]

    def covering(wanted: Iterable[str]) -> list[Node]:
        texts = ((item, item["charlocation"].text or item["location"].text) for item in items)
        return [item for item, text in texts if set(wanted) & set(map(place_id, text.split(",")))]

    found = covering([place, "torso" if place == "vitals" else place]) or covering(
        ["all", "full suit", "body", "limbs", "head", "skin"]
    )
    return found[0]["drnotes"].text.lower() if found else ""


def _split(higher: int, lower: int, note: str) -> Totals:
    """Reads a split DR. A note may name the damage for one figure; if not, the lower is against crushing."""
    if higher == lower:
        return {"all": higher}
    clause = next((each for each in re.split(r";|\. ", note) if re.search("higher|lower|first", each)), "")
    named = ", ".join(word for word in re.findall(r"[a-z]+", clause.split("(")[0]) if types_meant(word))
    if re.search("higher|first", clause):
        return {"all": lower} | ({named: higher} if named else {})
    return {"all": higher, named or UNEXPLAINED: lower}
