"""The Dodge, shield and armor of a GCS character."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from ...model.locations import Location
from .gcs_traits import attribute_bonuses
from .node import Node

# GCS saves a Dodge for each level of encumbrance, but not the level. These multiples of Basic Lift end each.
_LOAD_LIMITS = (1, 2, 3, 6)
_POUNDS = {"": 1, "lb": 1, "#": 1, "oz": 1 / 16, "kg": 2, "g": 1 / 500, "tn": 2000, "t": 2000}
_WEIGHT = re.compile(r"([0-9]{1,12}(?:\.[0-9]+)?) ?(.*)")
_MOST_KINDS_OF_DR = 12


def read_dodge(character: Node, scores: Mapping[str, Node]) -> dict[str, int]:
    """`dodge`; or, where the saved one may have been halved, the `dodge_modifier` to one from Basic Speed."""
    saved, level = list(character["calc"]["dodge"]), _encumbrance(character)
    if level is None or level >= len(saved) or (dodge := saved[level].number) is None:
        return {}
    if not any(_is_depleted(scores[pool]) for pool in ("hp", "fp") if pool in scores):
        return {"encumbrance": level, "dodge": dodge}
    modifier = (character["calc"]["dodge_bonus"].number or 0) - level
    own_base = scores["dodge"]["value"].number if "dodge" in scores else None
    fresh = {"dodge_modifier": modifier} if own_base is None else {"dodge": own_base + modifier}
    return {"encumbrance": level} | fresh


def _is_depleted(pool: Node) -> bool:
    """GCS halves Dodge for one who is reeling or tired, and takes a pool of 0 for that too."""
    most, now = pool["value"].number or 0, pool["current"].number
    return most <= 0 or (now is not None and now < most)


def _encumbrance(character: Node) -> int | None:
    weights = [_pounds(row["calc"]["extended_weight"].text or "0") for row in character["equipment"]]
    load, lift = sum(filter(None, weights)), _pounds(character["calc"]["basic_lift"].text)
    if None in weights or (load and lift is None):
        return None
    return sum(round(load, 4) > round((lift or 0) * limit, 4) for limit in _LOAD_LIMITS)


def _pounds(text: str) -> float | None:
    found = _WEIGHT.fullmatch(text.replace(",", "").lower())
    return float(found[1]) * _POUNDS[found[2]] if found and found[2] in _POUNDS else None


def shield_db(equipment: Iterable[Node]) -> int:
    """It has no field: a shield is whatever adds to all three defenses."""
    bonuses = map(attribute_bonuses, equipment)
    return sum(max(0, min(each["dodge"], each["parry"], each["block"])) for each in bonuses)


def read_armor(settings: Node) -> tuple[dict[str, dict[str, int]], list[str]]:
    """The DR at each location, and a note for each whose left and right differ."""
    sides: dict[str, list[dict[str, int]]] = defaultdict(list)
    # Format 2 calls the body its hit locations.
    pending = [*settings["body_type"]["locations"], *settings["hit_locations"]["locations"]]
    while pending:
        location = pending.pop()
        pending += location["sub_table"]["locations"]
        if dr := _totals(location["calc"]["dr"]):
            sides[location["id"].text.lower()].append(dr)
    armor = {str(at): min(sides[at], key=lambda dr: dr["all"]) for at in Location if at in sides}
    notes = [
        f"DR differs from one {at} to another. The lowest, {dr['all']}, is used."
        for at, dr in armor.items()
        if any(side["all"] != dr["all"] for side in sides[at])
    ]
    return armor, notes


def _totals(dr: Node) -> dict[str, int]:
    """In the file, each kind of damage has its difference from "all"."""
    amounts = {Node(kind).text.lower(): n for kind, amount in dr.items() if (n := amount.number) is not None}
    if not amounts:
        return {} if dr.number is None else {"all": max(0, dr.number)}
    most = amounts.pop("all", 0)
    others = [(kind, more) for kind, more in amounts.items() if more][:_MOST_KINDS_OF_DR]
    return {"all": max(0, most)} | {kind: max(0, most + more) for kind, more in others}
