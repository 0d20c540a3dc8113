"""Works out which skills a trait or a weapon covers, from its words. Unknown words cover none."""

import re
from collections.abc import Iterator

from cornerman.kit import Skill, Trait

from .names import BARE_HANDED, ENHANCED_PARRY, FENCING, MELEE, SWORDS, UNARMED, family, known_as, plain

_ALL_WEAPONS = {"all", "all weapons", "all melee weapons", "all muscle powered weapons"}
_ALL_PARRIES = {"all", "all parries"}
# Classes of weapon, and weapons whose skill has another name.
_SKILLS_FOR = {
    "axe": {"axe/mace"},
    "bare hand": BARE_HANDED,
    "barehanded": BARE_HANDED,
    "buckler": {"shield"},
    "dagger": {"knife"},
    "fencing": FENCING,
    "greataxe": {"two handed axe/mace"},
    "greatsword": {"two handed sword"},
    "halberd": {"polearm"},
    "jitte": {"jitte/sai"},
    "katana": {"broadsword", "two handed sword"},
    "knives": {"knife"},
    "longsword": {"broadsword", "two handed sword"},
    "mace": {"axe/mace"},
    "one handed sword": SWORDS - {"two handed sword"},
    "quarterstaff": {"staff"},
    "sabre": {"saber"},
    "sai": {"jitte/sai"},
    "swords": SWORDS,
    "unarmed": BARE_HANDED,
}


def covers(trait: Trait, skill: Skill) -> bool:
    names = {family(skill.base or skill.name), known_as(skill)}
    phrases = set(_phrases(trait.covers))
    if trait.name == ENHANCED_PARRY and phrases & _ALL_PARRIES:
        return True
    if phrases & _ALL_WEAPONS:
        return skill.use == "melee" and not names & UNARMED
    return any(names & _skills_meant(phrase) for phrase in phrases)


def skills_for_weapon(name: str) -> list[str]:
    """The families of skill that a weapon's name points to: a Large Knife and a Dagger both to Knife."""
    words = family(name).split()
    endings = (" ".join(words[start:]) for start in range(len(words)))
    return next((sorted(found) for ending in endings if (found := _skills_meant(ending) & MELEE)), [])


def _phrases(words: str) -> Iterator[str]:
    """Splits words into whole phrases, since "Sword" inside "Force Sword" means something else."""
    # An exception could take back any of the rest.
    if re.search(r"\b(?:except|but|not)\b", plain(words)):
        return
    for phrase in re.split(r"[,;&+()]|\b(?:and|or)\b", plain(words)):
        phrase = phrase.strip(" .")
        yield from [phrase] if phrase.removesuffix("s") in MELEE else phrase.split("/")


def _skills_meant(phrase: str) -> set[str]:
    phrase = re.sub(r"^(?:all|any) | weapons?$", "", phrase)
    spellings = {phrase, phrase.removesuffix("s")}
    return spellings.union(*(_SKILLS_FOR.get(spelling, ()) for spelling in spellings))
