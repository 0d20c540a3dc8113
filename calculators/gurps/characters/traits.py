"""The traits that a user sets, in the hand-entry form or as a correction."""

from collections.abc import Mapping, Sequence
from typing import Any

from cornerman.kit import Choice, Field, Number, Sheet, Switch, Text, Trait

from ..model.fighters.fighter import Fitness, PainThreshold
from . import body_traits, names, questions
from .body_traits import BodyText, spelt_traits, typed_traits
from .fighter import FITNESSES, PAIN_THRESHOLDS, traits_of
from .names import plain
from .places import PlacesText

_PAIN = {PainThreshold.NORMAL: "Normal", PainThreshold.HIGH: "High", PainThreshold.LOW: "Low"}
_FITNESS = {Fitness.NORMAL: "Normal", Fitness.FIT: names.FIT, Fitness.VERY_FIT: names.VERY_FIT}
FIELDS: Mapping[str, Field] = {
    "combat_reflexes": Switch(names.COMBAT_REFLEXES),
    "trained_by_a_master": Switch(names.TRAINED_BY_A_MASTER, more=True),
    "weapon_master": Text("Weapon Master with", hint="Skills, such as “Rapier, Knife”, or “all”.", more=True),
    "enhanced_parry": Text("Enhanced Parry with", hint="A skill, “bare hands” or “all”.", more=True),
    "enhanced_parry_levels": Number("Levels of Enhanced Parry", 1, 10, more=True),
    "pain_threshold": Choice("Pain threshold", {str(key): text for key, text in _PAIN.items()}, more=True),
    "fitness": Choice("Fitness", {str(key): text for key, text in _FITNESS.items()}, more=True),
    "hard_to_kill": Number(names.HARD_TO_KILL, 0, 20, more=True),
    "hard_to_subdue": Number(names.HARD_TO_SUBDUE, 0, 20, more=True),
    "extra_attack": Number(names.EXTRA_ATTACK, 0, 10, more=True),
    "fearlessness": Number("Levels of Fearlessness", 0, 20, more=True),
    "unfazeable": Switch(names.UNFAZEABLE, more=True),
    "ambidexterity": Switch(names.AMBIDEXTERITY, more=True),
    "body": BodyText(
        "Body traits",
        hint="Such as “Unliving, No Blood, Fragile (Brittle), Vulnerability (Fire x2)”, or “none”.",
        more=True,
    ),
}
BODY_FIELDS: Mapping[str, Field] = {
    "size": Number("Size Modifier", -20, 20, more=True),
    "places": PlacesText(
        "Hit locations", hint="Such as “torso, skull, 4 legs, tail on 17-18”, or “human”.", more=True
    ),
    "male": Switch("Male", hint="It matters to a blow to the groin.", more=True),
}
_COUNTED = {
    "ambidexterity": names.AMBIDEXTERITY,
    "combat_reflexes": names.COMBAT_REFLEXES,
    "trained_by_a_master": names.TRAINED_BY_A_MASTER,
    "hard_to_kill": names.HARD_TO_KILL,
    "hard_to_subdue": names.HARD_TO_SUBDUE,
    "extra_attack": names.EXTRA_ATTACK,
    "fearlessness": names.FEARLESSNESS,
    "unfazeable": names.UNFAZEABLE,
}
_CHOSEN: Mapping[str, Mapping[str, str]] = {"pain_threshold": PAIN_THRESHOLDS, "fitness": FITNESSES}


def trait_values(sheet: Sheet) -> dict[str, object]:
    """What each of the fields would show for this sheet."""
    traits, enhanced = traits_of(sheet), _first_enhanced_parry(sheet.traits)
    mastered = (trait.covers for trait in sheet.traits if trait.name == names.WEAPON_MASTER)
    return {
        "combat_reflexes": traits.combat_reflexes,
        "trained_by_a_master": questions.trait_levels(sheet, names.TRAINED_BY_A_MASTER) > 0,
        "weapon_master": ", ".join(mastered) or None,
        "enhanced_parry": enhanced and enhanced.covers,
        "enhanced_parry_levels": enhanced and enhanced.levels,
        "pain_threshold": traits.pain_threshold,
        "fitness": traits.fitness,
        "hard_to_kill": traits.hard_to_kill,
        "hard_to_subdue": traits.hard_to_subdue,
        "extra_attack": traits.extra_attacks,
        "fearlessness": questions.fearlessness(sheet),
        "unfazeable": traits.unfazeable,
        "ambidexterity": traits.ambidextrous,
        "body": spelt_traits(sheet.traits) or None,
    }


def with_values(traits: Sequence[Trait], values: Mapping[str, Any]) -> list[Trait]:
    """The traits, changed as `values` says. One that is turned off stays, at level 0."""
    given = [Trait(name, int(values[key])) for key, name in _COUNTED.items() if key in values]
    for key, options in _CHOSEN.items():
        given += (Trait(name, int(values[key] == value)) for name, value in options.items() if key in values)
    if "weapon_master" in values:
        given.append(_limited(names.WEAPON_MASTER, 1, values["weapon_master"]))
    replaced = {trait.name for trait in given}
    if "body" in values:
        given += typed_traits(values["body"])
        replaced.update(body_traits.NAMES)
    if values.get("combat_reflexes") is False:
        replaced.add(names.ENHANCED_TIME_SENSE)
    kept = [trait for trait in traits if trait.name not in replaced]
    if "enhanced_parry" in values or "enhanced_parry_levels" in values:
        old = _first_enhanced_parry(traits) or Trait(names.ENHANCED_PARRY)
        kept = [trait for trait in kept if trait is not old]
        levels = values.get("enhanced_parry_levels", old.levels)
        given.append(_limited(old.name, levels, values.get("enhanced_parry", old.covers)))
    return [*given, *kept]


def _first_enhanced_parry(traits: Sequence[Trait]) -> Trait | None:
    return next((trait for trait in traits if trait.name == names.ENHANCED_PARRY and trait.levels), None)


def _limited(name: str, levels: int, covers: str) -> Trait:
    return Trait(name, 0) if plain(covers) in ("", "no", "none") else Trait(name, levels, covers)
