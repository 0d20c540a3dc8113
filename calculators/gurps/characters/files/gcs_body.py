"""The hit locations and the armor of a GCS character."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..armor import Totals
from ..places import place_id
from .body import Body, body_from, place_row, table_of
from .gcs_traits import features_of
from .node import Node

_MOST_KINDS_OF_DR = 12
_FLEXIBLE = re.compile(r"(?<!not )(?<!non-)\bflexible\b|\btough skin\b", re.IGNORECASE)
_EVERYWHERE = ("all", "full body")


def read_body(table: Node, worn: Iterable[Node]) -> tuple[Body, list[str]]:
    """The body, and a note for each location whose sides differ in DR. `worn` holds rows that may give DR."""
    layers = [layer for row in worn for layer in _layers(row)]
    rows, sides, flexible = [], defaultdict[str, list[Totals]](list), dict[str, bool]()
    for location, outer in _locations(table):
        name, calc = location["id"].text, location["calc"]
        rolls = "" if outer else calc["roll_range"].text
        rows.append(
            row := place_row(name, location["table_name"].text, location["hit_penalty"].number, rolls)
        )
        if row.id and (dr := _totals(calc["dr"])):
            sides[row.id].append(dr)
            over = [is_soft for place, is_soft in layers if place in (row.id, *outer, *_EVERYWHERE)]
            flexible[row.id] = bool(over) and all(over) and any(dr.values())
    armor = {at: min(each, key=lambda dr: dr["all"]) for at, each in sides.items()}
    notes = [
        f"DR differs from one {at} to another. The lowest, {dr['all']}, is used."
        for at, dr in armor.items()
        if any(side["all"] != dr["all"] for side in sides[at])
    ]
    return body_from(table_of(rows, table["name"].text), armor, [at for at in armor if flexible[at]]), notes


def _locations(table: Node) -> Iterator[tuple[Node, tuple[str, ...]]]:
    """Each location in order, with the locations that contain it."""
    pending = [(location, tuple[str, ...]()) for location in reversed(list(table["locations"]))]
    while pending:
        location, outer = pending.pop()
        yield location, outer
        within = (*outer, place_id(location["id"].text))
        pending += ((each, within) for each in reversed(list(location["sub_table"]["locations"])))


def _totals(dr: Node) -> Totals:
    """A location's DR by damage type. The file stores each type as a difference from "all"."""
    amounts = {Node(kind).text.lower(): n for kind, amount in dr.items() if (n := amount.number) is not None}
    if not amounts:
        return {} if dr.number is None else {"all": max(0, dr.number)}
    most = amounts.pop("all", 0)
    others = [(kind, more) for kind, more in amounts.items() if more][:_MOST_KINDS_OF_DR]
    return {"all": max(0, most)} | {kind: max(0, most + more) for kind, more in others}


def _layers(row: Node) -> list[tuple[str, bool]]:
    """Each place that a trait or an item protects, and whether it is flexible, which only its words say."""
    bonuses = [each for each in features_of(row) if each["type"].text == "dr_bonus"]
    places = [place_id(at.text) for each in bonuses for at in (each["location"], *each["locations"])]
    if not bonuses and row["name"].text.lower().startswith(("damage resistance", "tough skin")):
        places = [_EVERYWHERE[0]]
    words = [row[key].text for key in ("name", "description", "notes", "local_notes")] if places else []
    is_soft = bool(_FLEXIBLE.search(" ".join([*words, *(m["name"].text for m in row["modifiers"].rows())])))
    return [(place, is_soft) for place in places]
