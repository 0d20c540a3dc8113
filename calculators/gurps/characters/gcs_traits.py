"""The few traits of a GCS character that calculators use."""

import re
from collections.abc import Iterable, Iterator

from cornerman.kit import Trait

from .names import COMBAT_REFLEXES, ENHANCED_PARRY, FEARLESSNESS, TRAINED_BY_A_MASTER, WEAPON_MASTER
from .node import LONGEST_TEXT, PLACEHOLDER, Node

_KEPT = {
    name.lower(): name
    for name in (COMBAT_REFLEXES, TRAINED_BY_A_MASTER, WEAPON_MASTER, ENHANCED_PARRY, FEARLESSNESS)
}
# "Enhanced Parry (Rapier)" as the library has it, or as players retype it: "Enhanced Parry 2: Rapier".
_NAME = re.compile(
    rf"(?P<name>{'|'.join(_KEPT)}) ?(?P<levels>\d{{1,2}})? ?(?:[(\[:;,–—-](?P<covers>.*))?",
    re.IGNORECASE | re.ASCII,
)
# Modifiers that set Weapon Master's price, and do not say which weapons.
_BREADTH = re.compile(r"(?:one|two) weapons?|(?:small|medium|large) class", re.IGNORECASE)
_COST_OF_ALL_PARRIES = 10


def read_traits(rows: Iterable[Node]) -> list[Trait]:
    traits = (_trait(row) for row in rows if not row.is_container)
    return [trait for trait in traits if trait and trait.levels > 0]


def _trait(row: Node) -> Trait | None:
    found = _NAME.fullmatch(row["name"].filled(row))
    if found is None:
        return None
    name = _KEPT[found["name"].lower()]
    levels = _levels(row, int(found["levels"] or 1)) if name in (ENHANCED_PARRY, FEARLESSNESS) else 1
    if name not in (ENHANCED_PARRY, WEAPON_MASTER):
        return Trait(name, levels)
    covers = _joined([found["covers"] or "", *_said_by_modifiers(row), *_skills_given_a_bonus(row)])
    if not covers and name == ENHANCED_PARRY and row["points_per_level"].number == _COST_OF_ALL_PARRIES:
        covers = "All parries"
    return Trait(name, levels, covers or _joined([_notes(row, row)]))


def _levels(row: Node, in_name: int) -> int:
    for levels in (row["calc"]["current_level"].number, row["levels"].number):
        if levels is not None:
            return levels
    # GCS leaves out a zero.
    return 0 if "can_level" in row else in_name


def _said_by_modifiers(trait: Node) -> Iterator[str]:
    for modifier in trait["modifiers"].rows():
        # Some releases keep a modifier's replacements on it, and others on its trait.
        name = modifier["name"].filled(modifier, trait)
        if not modifier.is_container and not _BREADTH.fullmatch(name):
            yield name
        yield _notes(trait, modifier)


def _notes(trait: Node, row: Node) -> str:
    return row["local_notes"].filled(row, trait) or row["notes"].filled(row, trait)


def _skills_given_a_bonus(trait: Node) -> Iterator[str]:
    for row in (trait, *trait["modifiers"].rows()):
        for feature in row["features"]:
            if feature["selection_type"].text == "weapons_with_required_skill":
                criterion = feature["name"]
                if criterion["compare"].text == "is":
                    yield criterion.filled(row, trait)


def _joined(phrases: Iterable[str]) -> str:
    """Each phrase once. A placeholder that was never filled in says nothing."""
    bare = (re.sub(r"[()\[\]]", ",", PLACEHOLDER.sub("", phrase)).split(",") for phrase in phrases)
    distinct = {part.strip().casefold(): part.strip() for parts in bare for part in parts if part.strip()}
    return ", ".join(distinct.values())[:LONGEST_TEXT]
