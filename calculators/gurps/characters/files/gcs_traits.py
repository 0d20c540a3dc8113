"""The traits of a GCS character that calculators use."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cornerman.kit import Skill, Trait

from ..body_traits import Written, body_traits
from ..coverage import covers
from ..names import COMBAT_REFLEXES, ENHANCED_PARRY, LEVELLED_TRAITS, LIMITED_TRAITS
from .node import Node
from .rows import joined, trait_named

# Modifiers that set Weapon Master's price, and do not say which weapons.
_BREADTH = re.compile(r"(?:one|two) weapons?|(?:small|medium|large) class", re.IGNORECASE)
_COST_OF_ALL_PARRIES = 10
# A trait that does just this is Combat Reflexes in another language, or includes it.
_REFLEXES = {"dodge": 1, "parry": 1, "block": 1, "fright_check": 2}


def read_traits(rows: Iterable[Node]) -> list[Trait]:
    traits = (each for row in rows if not row.is_container for each in (_trait(row), *_body_traits(row)))
    return [trait for trait in traits if trait and trait.levels > 0]


def attribute_bonuses(row: Node) -> Counter[str]:
    """The attribute bonuses from a trait or a piece of equipment, with its modifiers."""
    bonuses = Counter[str]()
    for feature in features_of(row):
        is_on = row["switched_on"].is_true or not feature["switchable"].is_true
        if is_on and feature["type"].text == "attribute_bonus":
            bonuses[feature["attribute"].text.lower()] += feature["amount"].number or 0
    return bonuses


def other_dodge_bonus(rows: Iterable[Node]) -> int:
    """The Dodge bonus from traits such as Enhanced Dodge, for a file that prints no Dodge."""
    bonuses = ((attribute_bonuses(row), _levels(row, 1)) for row in rows if _trait(row) is None)
    return sum(each["dodge"] * max(1, levels) for each, levels in bonuses)


def unprinted_bare_parry(rows: Iterable[Node]) -> int:
    """The bonus from Enhanced Parry (Bare hands), which GCS's library leaves out of every printed Parry."""
    reminders = (
        row for row in rows if {f["type"].text for f in features_of(row)} == {"conditional_modifier"}
    )
    traits = read_traits(reminders)
    return sum(t.levels for t in traits if t.name == ENHANCED_PARRY and covers(t, Skill("DX", 0)))


def features_of(row: Node) -> Iterator[Node]:
    for holder in (row, *row["modifiers"].rows()):
        yield from holder["features"]


def _trait(row: Node) -> Trait | None:
    trait = trait_named(row["name"].filled(row))
    if trait is None:
        return Trait(COMBAT_REFLEXES) if _REFLEXES.items() <= attribute_bonuses(row).items() else None
    if trait.name in LEVELLED_TRAITS:
        trait = replace(trait, levels=_levels(row, trait.levels))
    if trait.name not in LIMITED_TRAITS:
        return trait
    said = joined([trait.covers, *_said_by_modifiers(row), *_skills_given_a_bonus(row)])
    if not said and trait.name == ENHANCED_PARRY and row["points_per_level"].number == _COST_OF_ALL_PARRIES:
        said = "All parries"
    return replace(trait, covers=said or joined([_notes(row, row)]))


def _body_traits(row: Node) -> list[Trait]:
    modifiers = [each for each in row["modifiers"].rows() if not each.is_container]
    written = Written(
        name=row["name"].filled(row),
        modifiers=[f"{each['name'].filled(each, row)} {each['levels'].positive or ''}" for each in modifiers],
        notes=[_notes(row, each) for each in (row, *modifiers)],
        levels=_levels(row, 0),
        self_control=row["cr"].positive or 0,
    )
    return body_traits(written)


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
