"""The attacks that a character can make, each with its move, its target and its level."""

import re
from dataclasses import dataclass

from cornerman.kit import Rules, Sheet, Skill
from cornerman.kit.typed import as_name

from ..mechanics.combinations import MOVES
from ..mechanics.locations import CANNOT_BE_GRAPPLED
from . import fighter, names
from .names import family, plain, qualifier


@dataclass(frozen=True)
class Attack:
    entry: Skill
    """The line of the sheet that is rolled against."""
    skill: Skill
    """The skill behind a technique. For a plain attack, the entry itself."""
    move: str
    target: str | None = "torso"

    @property
    def is_aimed(self) -> bool:
        """Its level already pays for a hit location."""
        return self.target not in ("torso", None)


def attacks_of(rules: Rules, sheet: Sheet) -> list[Attack]:
    """Skills, then techniques, then bare DX. Only moves and targets that the calculators offer."""
    # A shield or a garrote is seldom the attack that a fighter opens with.
    skills = sorted(fighter.melee_skills(sheet), key=lambda skill: family(skill.name) in names.CANNOT_PARRY)
    techniques = filter(None, (_with_technique(each, skills) for each in fighter.techniques(sheet)))
    return [
        *(Attack(skill, skill, _usual_move(skill)) for skill in skills),
        *(attack for attack in techniques if _is_offered(rules, attack)),
        *(Attack(dx, dx, "punch") for dx in fighter.attributes_as_skills(sheet, "dx")),
    ]


def _usual_move(skill: Skill) -> str:
    name = family(skill.name)
    if name in names.GRAPPLING or name == "garrote":
        return "grapple"
    if name in names.UNARMED:
        return "punch"
    return "swing" if name in names.ONLY_SWUNG else "thrust"


def _with_technique(technique: Skill, skills: list[Skill]) -> Attack | None:
    kind, details = family(technique.name), plain(qualifier(technique.name))
    skill = next((skill for skill in skills if _is_built_on(technique, skill)), None)
    if skill is None or kind in names.SUPPORTING_TECHNIQUES:
        return None
    if kind == "kicking":
        return Attack(technique, skill, "kick")
    if kind == "judo throw":
        return Attack(technique, skill, "throw", None)
    if kind in ("targeted attack", "ta"):
        # The last slash, since a skill may hold one too: "Axe/Mace Swing/Skull".
        move, _, target = details.removeprefix(plain(skill.name)).rpartition("/")
        return Attack(technique, skill, as_name(move), _singular(as_name(target)))
    return Attack(technique, skill, "technique", "torso" if names.is_strike(kind) else None)


def _is_built_on(technique: Skill, skill: Skill) -> bool:
    base, name = plain(technique.base or ""), plain(skill.name)
    # A Targeted Attack with a kick may be built on Kicking. Then only its name gives the skill.
    if family(base) == "kicking":
        return plain(qualifier(technique.name)).startswith(f"{name} ")
    return base == name


def _singular(target: str) -> str:
    return re.sub(r"^(arm|leg|hand|eye|ear)s$", r"\1", target).replace("arteries", "artery")


def _is_offered(rules: Rules, attack: Attack) -> bool:
    if attack.move == "grapple" and attack.target in CANNOT_BE_GRAPPLED:
        return False
    return attack.move in MOVES and attack.target in (None, *rules.hit_locations.table.penalty)
