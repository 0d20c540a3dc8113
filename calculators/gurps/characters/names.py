"""What the name of a skill says about it, and the names of the traits and locations that a sheet keeps."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from cornerman.kit import Skill
from cornerman.kit.sheet import SkillUse

from ..model.fighters import weapon_skills
from ..model.fighters.fighter import UnarmedSkill
from ..model.locations import Location

COMBAT_REFLEXES = "Combat Reflexes"
TRAINED_BY_A_MASTER = "Trained by a Master"
WEAPON_MASTER = "Weapon Master"
ENHANCED_PARRY = "Enhanced Parry"
FEARLESSNESS = "Fearlessness"
FEARFULNESS = "Fearfulness"
UNFAZEABLE = "Unfazeable"
ENHANCED_TIME_SENSE = "Enhanced Time Sense"
HIGH_PAIN_THRESHOLD = "High Pain Threshold"
LOW_PAIN_THRESHOLD = "Low Pain Threshold"
HARD_TO_KILL = "Hard to Kill"
HARD_TO_SUBDUE = "Hard to Subdue"
FIT = "Fit"
VERY_FIT = "Very Fit"
EXTRA_ATTACK = "Extra Attack"
AMBIDEXTERITY = "Ambidexterity"
LEVELLED_TRAITS = (ENHANCED_PARRY, FEARLESSNESS, FEARFULNESS, HARD_TO_KILL, HARD_TO_SUBDUE, EXTRA_ATTACK)
LIMITED_TRAITS = (WEAPON_MASTER, ENHANCED_PARRY)
"""Traits that apply only with the skills that they cover."""
TRAITS = (
    *(COMBAT_REFLEXES, ENHANCED_TIME_SENSE, TRAINED_BY_A_MASTER, WEAPON_MASTER, UNFAZEABLE),
    *(HIGH_PAIN_THRESHOLD, LOW_PAIN_THRESHOLD, FIT, VERY_FIT, *LEVELLED_TRAITS, AMBIDEXTERITY),
)

EDITION = 1
"""The version of the file readers. Version 1 reads bodies, hands and ranged weapons."""
ARMORED = (
    *(Location.TORSO, Location.VITALS, Location.GROIN, Location.ARM, Location.LEG, Location.HAND),
    *(Location.FOOT, Location.SKULL, Location.FACE, Location.NECK, Location.EYE),
)

GRAPPLING = {"judo", "sumo wrestling", "wrestling"}
UNARMED_SKILLS = {
    "boxing": UnarmedSkill.BOXING,
    "brawling": UnarmedSkill.BRAWLING,
    "karate": UnarmedSkill.KARATE,
    "judo": UnarmedSkill.JUDO,
    "sumo wrestling": UnarmedSkill.SUMO,
    "wrestling": UnarmedSkill.WRESTLING,
}
UNARMED = set(UNARMED_SKILLS)
BARE_HANDED = {"dx", *UNARMED}
FENCING = {skill.replace("-", " ") for skill in weapon_skills.FENCING}
SWORDS = {*weapon_skills.ONE_HANDED_SWORDS, "two handed sword"}
BLOCKING = {"cloak", "shield"}
FLAILS = {skill.replace("-", " ") for skill in weapon_skills.FLAILS}
CANNOT_PARRY = BLOCKING | {"garrote", "lance"}
ONLY_SWUNG = {
    "axe/mace",
    "flail",
    "force whip",
    "kusari",
    "monowire whip",
    "two handed axe/mace",
    "two handed flail",
    "whip",
}
MELEE = {
    *UNARMED,
    *FENCING,
    *SWORDS,
    *CANNOT_PARRY,
    *ONLY_SWUNG,
    "force sword",
    "jitte/sai",
    "knife",
    "polearm",
    "spear",
    "staff",
    "tonfa",
}
DIFFICULTIES = {skill.replace("-", " "): each for skill, each in weapon_skills.DIFFICULTIES.items()}
"""The difficulty of each weapon skill that defaults to DX."""
RANGED = {
    "artillery",
    "beam weapons",
    "blowpipe",
    "bolas",
    "bow",
    "crossbow",
    "gunner",
    "guns",
    "innate attack",
    "lasso",
    "liquid projector",
    "net",
    "sling",
    "spear thrower",
    "throwing",
    "throwing art",
    "thrown weapon",
}
# GCS tags these as combat skills, but no one attacks with them.
NEVER_AN_ATTACK = {"fast draw", "parry missile weapons"}
OF_USE_IN_A_FIGHT = {*NEVER_AN_ATTACK, "acrobatics", "escape", "jumping", "leadership", "tactics"}
# Built on a melee skill, but not rolled as one attack.
SUPPORTING_TECHNIQUES = {
    "breakfall",
    "combination",
    "dual weapon attack",
    "evade",
    "feint",
    "retain weapon",
}


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Normalizes a name's case, hyphens and spacing, and removes its tech level."""
    text = re.sub(r"/tl[\d+^]*", "", text.casefold())
    return re.sub(r" ?/ ?", "/", " ".join(re.sub(r"[-‐‑–]", " ", text).split()))


def family(name: str) -> str:
    """A skill's name without its specialty: `Guns/TL8 (Pistol)` gives `guns`."""
    return plain(name.partition("(")[0])


def known_as(skill: Skill) -> str:
    """The skill's family, or the family of the skill that the user says it stands for."""
    return family(skill.stands_for or skill.name)


def title(family: str) -> str:
    """A family's name, capitalized as on a sheet."""
    return re.sub(r"^(Two|Main) ", r"\1-", family.title())


def skill_key(name: str) -> str:
    """The model's key for a skill: "two-handed sword", "guns (pistol)". A melee skill loses its specialty."""
    kind = title(family(name)).lower().replace("fast draw", "fast-draw")
    return f"{kind} ({qualifier(name).lower()})" if qualifier(name) and family(name) not in MELEE else kind


def first_few(names: Sequence[str], most: int = 6) -> str:
    """The first few names and a count of the rest, for a warning."""
    return "; ".join([*names[:most], f"{len(names) - most} more"] if len(names) > most else names)


def qualifier(name: str) -> str:
    """The text in a name's parentheses."""
    return name.partition("(")[2].removesuffix(")").strip()


def art_or_sport_of(name: str) -> str | None:
    """The combat skill behind `Judo Sport` or `Combat Art (Judo)`. None for any other kind of skill."""
    found = re.fullmatch(r"(.+?) (?:art|sport)(?:(?:/| or )sport)?", family(name))
    if found is None or family(name) in RANGED:
        return None
    if found[1] == "combat":
        return family(qualifier(name))
    return found[1] if found[1] in MELEE | RANGED else None


def is_strike(technique: str) -> bool:
    """Whether a technique is a blow that can target a hit location, unlike a lock, a sweep or a disarm."""
    name = family(technique)
    blows = r"\b(?:butt|elbow|fist|kick|knee|punch|strike|uppercut)\b"
    return bool(re.search(blows, name)) and name != "sweeping kick"


def known_use(name: str) -> SkillUse | None:
    """Whether a skill is melee, ranged or other. None if its name does not tell."""
    if family(name) in MELEE:
        return "melee"
    if family(name) in RANGED:
        return "ranged"
    if family(name) in NEVER_AN_ATTACK or art_or_sport_of(name) is not None:
        return "other"
    return None


def with_uses_of_bases(skills: Sequence[Skill]) -> list[Skill]:
    """Gives each technique the use (melee, ranged or other) of its base skill."""
    uses = {family(skill.name): skill.use for skill in skills if skill.base is None}
    return [replace(s, use=uses.get(family(s.base), s.use)) if s.base else s for s in skills]
