"""What both readers do with a row, once they have its words."""

import re
from collections.abc import Iterable

from cornerman.kit import Dice, Trait
from cornerman.kit.sheet import SkillUse

from .. import names
from .node import LONGEST_TEXT, PLACEHOLDER, Node

USE_BY_TAG: dict[str, SkillUse] = {"melee combat": "melee", "ranged combat": "ranged"}
_KEPT = {name.lower(): name for name in names.TRAITS}
# "Enhanced Parry (Rapier)" as the library has it, or as players retype it: "Enhanced Parry 2: Rapier".
_TRAIT = re.compile(
    rf"(?P<name>{'|'.join(_KEPT)}) ?(?P<levels>\d{{1,2}})? ?(?:[(\[:;,–—-](?P<covers>.*))?",
    re.IGNORECASE | re.ASCII,
)


def trait_named(text: str) -> Trait | None:
    """Parses a trait's name. None if it is not a trait that a sheet keeps."""
    found = _TRAIT.fullmatch(text)
    if found is None:
        return None
    name = _KEPT[found["name"].lower()]
    levels = int(found["levels"] or 1) if name in names.LEVELLED_TRAITS else 1
    return Trait(name, levels, joined([found["covers"] or ""]) if name in names.LIMITED_TRAITS else "")


def joined(phrases: Iterable[str]) -> str:
    """Joins phrases, without repeats or placeholders that were never filled in."""
    bare = (re.sub(r"[()\[\]]", ",", PLACEHOLDER.sub("", phrase)).split(",") for phrase in phrases)
    distinct = {part.strip().casefold(): part.strip() for parts in bare for part in parts if part.strip()}
    return ", ".join(distinct.values())[:LONGEST_TEXT]


def qualified(name: str, *specializations: str) -> str:
    given = ", ".join(filter(None, specializations))
    return f"{name} ({given})" if name and given else name


def technique_name(name: str, base: str) -> str:
    """A technique's name with its base skill, as in Kicking (Karate). A Targeted Attack already has one."""
    return name if "(" in name else qualified(name, base)


def points_in(row: Node) -> int | None:
    points = row["points"].number
    return None if points is None else max(0, points)


def attribute_in(difficulty: str) -> str:
    """The attribute in a skill's difficulty: `DX/H` gives "dx"."""
    attribute, slash, _ = difficulty.lower().partition("/")
    return attribute if slash else ""


def gender_in(text: str) -> dict[str, int]:
    """Whether the fighter is male, which is all that the rules ask. A blank counts as male."""
    is_not = re.match(r"f|w|girl|she|muj|ж|n/?a\b|no|neut|sexless|genderless|it\b", text.casefold())
    return {"male": 0} if is_not else {}


def readable_dice(**texts: str) -> dict[str, str]:
    return {name: str(dice) for name, text in texts.items() if (dice := Dice.parse_six_sided(text))}
