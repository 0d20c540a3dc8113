"""The lines of a sheet that can be rolled as an attack, each with its move and its target."""

import re
from dataclasses import dataclass

from cornerman.kit import Rules, Sheet, Skill
from cornerman.kit.typed import as_name

from ..model.fighters.figures import MOVES_WITH
from ..model.fighters.moves import Move
from ..model.locations import CANNOT_BE_GRAPPLED, Location
from . import names, questions
from .names import family, known_as, plain, qualifier
from .weapons import Tag, is_unarmed, move_of, numbered, skill_of

MOVES = {str(move): move for move in Move}
LOCATIONS = {str(location): location for location in Location}


@dataclass(frozen=True)
class Line:
    entry: Skill
    """The skill, technique or weapon that is rolled against."""
    skill: Skill
    """The skill behind a technique, or behind a weapon with a level of its own. Otherwise the entry."""
    move: Move
    target: Location | None = Location.TORSO

    @property
    def is_technique(self) -> bool:
        return self.entry.base is not None

    @property
    def is_aimed(self) -> bool:
        """Whether its level already includes a hit location's penalty."""
        return self.target not in (Location.TORSO, None)


def lines_of(rules: Rules, sheet: Sheet) -> list[Line]:
    """The sheet's lines: skills and weapons, then techniques, then plain DX."""
    skills = questions.usable_skills(rules, sheet)
    basic = [*(Line(skill, skill, usual_move(skill)) for skill in skills), *_weapons(sheet, skills)]
    # A shield or a garrote is seldom the attack that a fighter opens with.
    basic.sort(key=lambda line: (known_as(line.skill) in names.CANNOT_PARRY, -line.entry.level))
    return [
        *basic,
        *filter(None, (_technique(each, skills) for each in questions.techniques(sheet))),
        *(Line(dx, dx, Move.PUNCH) for dx in questions.attributes_as_skills(sheet, "dx")),
    ]


def everything_rolled(rules: Rules, sheet: Sheet) -> list[Skill]:
    """Everything that can be rolled against: attacks, then other skills, then attributes."""
    others = sorted(sheet.skills, key=lambda skill: (skill.use == "other", skill.name))
    attributes = questions.attributes_as_skills(sheet, *questions.ATTRIBUTE_NAMES)
    return [*(line.entry for line in lines_of(rules, sheet)), *others, *attributes]


def usual_move(skill: Skill) -> Move:
    kind = known_as(skill)
    if kind in names.GRAPPLING or kind == "garrote":
        return Move.GRAPPLE
    if kind in names.UNARMED:
        return Move.PUNCH
    return Move.SWING if kind in names.ONLY_SWUNG else Move.THRUST


def can_make(skill: str, move: Move) -> bool:
    """Whether a skill of this name makes that move. One that is not known here may make any."""
    kind = known_as(Skill(skill, 0))
    if move is Move.TECHNIQUE or kind not in names.MELEE | names.BARE_HANDED:
        return True
    if kind == "dx":
        return move in (Move.PUNCH, Move.KICK, Move.BITE, Move.GRAPPLE)
    if unarmed := names.UNARMED_SKILLS.get(kind):
        return move is Move.BITE or move in MOVES_WITH[unarmed]
    return move in (Move.THRUST, Move.SWING, Move.GRAPPLE)


def skills_without(move: Move) -> list[str]:
    """The known skills that cannot make this move, in lower case, with and without their hyphens."""
    unable = (each for each in names.MELEE | names.BARE_HANDED if not can_make(each, move))
    return sorted({spelling for each in unable for spelling in (each, names.title(each).lower())})


def move_and_target(words: str) -> tuple[Move, Location] | None:
    """Parses `Swing/Skull` in a Targeted Attack or a Combination. None unless the site has both parts."""
    # The last slash, since a skill may hold one too: "Axe/Mace Swing/Skull".
    before, _, after = words.rpartition("/")
    singular = re.sub(r"^(arm|leg|hand|eye|ear)s$", r"\1", as_name(after)).replace("arteries", "artery")
    move, target = MOVES.get(as_name(before)), LOCATIONS.get(singular)
    if move is None or target is None or (move is Move.GRAPPLE and target in CANNOT_BE_GRAPPLED):
        return None
    return move, target


def _weapons(sheet: Sheet, skills: list[Skill]) -> list[Line]:
    """Lines for weapons whose level matches no skill on the sheet: those at default, or with a bonus."""
    listed = {(skill.name, skill.level) for skill in skills}
    found: dict[tuple[str, int], tuple[Skill, Move]] = {}
    for weapon in sorted(sheet.weapons, key=lambda weapon: -weapon.level):
        skill = skill_of(sheet, weapon)
        is_listed = (skill.name, weapon.level) in listed and Tag.AT_DEFAULT not in weapon.tags
        if not (is_listed or is_unarmed(weapon, skill)):
            found.setdefault((weapon.name, weapon.level), (skill, move_of(weapon) or usual_move(skill)))
    taken = {skill.name for skill in skills}
    titles = numbered(f"{name} (as carried)" if name in taken else name for name, _ in found)
    return [
        Line(Skill(title, level, "melee"), skill, move)
        for title, ((_, level), (skill, move)) in zip(titles, found.items(), strict=True)
    ]


def _technique(technique: Skill, skills: list[Skill]) -> Line | None:
    kind, details = known_as(technique), plain(qualifier(technique.name))
    skill = next((skill for skill in skills if _is_built_on(technique, skill)), None)
    if skill is None or kind in names.SUPPORTING_TECHNIQUES:
        return None
    if kind == "kicking":
        return Line(technique, skill, Move.KICK)
    if kind == "judo throw":
        return Line(technique, skill, Move.THROW, None)
    if kind in ("targeted attack", "ta"):
        aim = move_and_target(details.removeprefix(plain(skill.name)))
        return Line(technique, skill, *aim) if aim else None
    return Line(technique, skill, Move.TECHNIQUE, Location.TORSO if names.is_strike(kind) else None)


def _is_built_on(technique: Skill, skill: Skill) -> bool:
    base, name = plain(technique.base or ""), plain(skill.name)
    # A Targeted Attack with a kick may be built on Kicking. Then only its name gives the skill.
    if family(base) == "kicking":
        return plain(qualifier(technique.name)).startswith(f"{name} ")
    return base == name
