"""The Dodge and the shield of a GCS character."""

import re
from collections.abc import Iterable, Mapping

from ..weapons import score_in
from .gcs_traits import attribute_bonuses
from .node import Node

# GCS saves a Dodge for each level of encumbrance, but not the level. These multiples of Basic Lift end each.
_LOAD_LIMITS = (1, 2, 3, 6)
_POUNDS = {"": 1, "lb": 1, "#": 1, "oz": 1 / 16, "kg": 2, "g": 1 / 500, "tn": 2000, "t": 2000}
_WEIGHT = re.compile(r"([0-9]{1,12}(?:\.[0-9]+)?) ?(.*)")


def read_dodge(character: Node, scores: Mapping[str, Node]) -> dict[str, int]:
    """`dodge`; or, where the saved one may have been halved, the `dodge_modifier` to one from Basic Speed."""
    saved, level = list(character["calc"]["dodge"]), _encumbrance(character)
    if level is None:
        return {}
    if level >= len(saved) or (dodge := saved[level].number) is None:
        return {"encumbrance": level} if level else {}
    if not any(_is_depleted(scores[pool]) for pool in ("hp", "fp") if pool in scores):
        return {"encumbrance": level, "dodge": dodge}
    modifier = (character["calc"]["dodge_bonus"].number or 0) - level
    own_base = scores["dodge"]["value"].number if "dodge" in scores else None
    fresh = {"dodge_modifier": modifier} if own_base is None else {"dodge": own_base + modifier}
    return {"encumbrance": level} | fresh


def _is_depleted(pool: Node) -> bool:
    """Whether GCS has halved Dodge for this pool of HP or FP. It also does so for a pool of 0."""
    most, now = pool["value"].number or 0, pool["current"].number
    return most <= 0 or (now is not None and now < most)


def _encumbrance(character: Node) -> int | None:
    weights = [pounds(row["calc"]["extended_weight"].text or "0") for row in character["equipment"]]
    load, lift = sum(filter(None, weights)), pounds(character["calc"]["basic_lift"].text)
    if None in weights or (load and lift is None):
        return None
    return sum(round(load, 4) > round((lift or 0) * limit, 4) for limit in _LOAD_LIMITS)


def pounds(text: str) -> float | None:
    found = _WEIGHT.fullmatch(text.replace(",", "").lower())
    return float(found[1]) * _POUNDS[found[2]] if found and found[2] in _POUNDS else None


def shield_dbs(equipment: Iterable[Node]) -> list[int]:
    """Each shield's DB, taken from what it adds to all three defenses. GCS has no field for it."""
    bonuses = map(attribute_bonuses, filter(_is_shield, equipment))
    return [max(0, min(each["dodge"], each["parry"], each["block"])) for each in bonuses]


def _is_shield(row: Node) -> bool:
    """Whether an item is a shield. Enchanted armor also has DB, but needs no hand."""
    words = " ".join(each.text for each in (row["description"], *row["tags"], *row["categories"]))
    blocks = (score_in(weapon["calc"]["block"].text) for weapon in row["weapons"])
    return any(blocks) or bool(re.search("shield|buckler|cloak", words, re.IGNORECASE))
