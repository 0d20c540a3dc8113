"""Fills for weighing where points do most."""

from collections.abc import Iterator
from dataclasses import dataclass

from cornerman.kit import Dice, Pick, Rules, Sheet, Skill
from cornerman.kit.typed import yes_or_no

from ...model.damage import DamageType
from ...model.fighter import Attack
from ...model.figures import PUNCHING_SKILLS
from ...model.locations import Location
from ...model.means import Means, means_of
from ...model.moves import Move
from ...model.spending.student import Style
from ...views.by_place import by_place_text
from ...views.victims import trait_inputs
from .. import names, questions
from ..attacks import attacks_of, bare_damage
from ..fighter import fighter_of
from ..lines import lines_of
from .defenses import scores_against
from .picking import Inputs, given, is_overridden, pick_from, warn_if_unskilled


@dataclass(frozen=True)
class _Study:
    """An attack whose skill can be raised."""

    entry: Skill
    skill: Skill
    style: Style
    damage: Dice | None
    damage_type: DamageType | None
    means: Means = Means.PUNCH
    kick_damage: Dice | None = None


def student(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    warn_if_unskilled(pick, sheet)
    studies = sorted(_studies(rules, sheet), key=lambda each: -each.entry.level)
    study = pick_from(pick, "Improve", studies, lambda each: each.entry)
    if study is None:
        return {"skill": None, "damage": None, "dx": sheet.attributes.get("dx")}
    held = [
        line.entry.name for line in lines_of(rules, sheet) if line.is_technique and line.skill == study.skill
    ]
    if held:
        pick.warn(f"These techniques on the sheet are not counted: {', '.join(held)}.")
    return {
        "style": study.style,
        "skill": study.entry.level,
        "damage": study.damage,
        "type": study.damage_type,
        "kick_damage": None if is_overridden(pick, {"damage": study.damage}) else study.kick_damage,
        "swung": study.means in (Means.SWING, Means.FLAIL),
        "flail": study.means is Means.FLAIL,
        "dx": sheet.attributes.get("dx"),
        "master": questions.is_master(sheet, study.skill),
    }


def sparring_partner(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    foe = fighter_of(rules, sheet)
    armor = {place: foe.dr(rules, place, given(pick, "type", DamageType)) for place in names.ARMORED}
    torso = armor[Location.TORSO]
    if None in armor.values():
        pick.warn("The sheet does not give the DR of every location. Check the foe's DR below.")
    defense, *kicked = scores_against(rules, sheet, pick, _attacks_made(pick))
    is_stale = is_overridden(pick, {"defense": defense})
    return {
        "defense": defense,
        "kick_defense": None if is_stale else next((score for score in kicked if score != defense), None),
        "hp": foe.hp,
        "ht": foe.ht,
        "dr": torso,
        "other_dr": by_place_text(
            [(place, dr) for place, dr in armor.items() if dr is not None and dr != torso]
        ),
        **trait_inputs(foe.traits),
    }


def _attacks_made(pick: Pick) -> list[Means]:
    style = given(pick, "style", Style) or Style.WEAPON
    if style.unarmed_skill:
        return [Means.PUNCH, Means.KICK] if style.kicks else [Means.PUNCH]
    if yes_or_no(pick.form.get("flail")):
        return [Means.FLAIL]
    return [Means.SWING if yes_or_no(pick.form.get("swung")) else Means.THRUST]


def _studies(rules: Rules, sheet: Sheet) -> Iterator[_Study]:
    attacks = attacks_of(rules, sheet)
    for skill in questions.usable_skills(rules, sheet):
        own = [attack for attack in attacks if attack.skill == skill.name]
        unarmed = names.UNARMED_SKILLS.get(names.known_as(skill))
        if unarmed in PUNCHING_SKILLS:
            yield _bare_handed(rules, sheet, skill, Style(str(unarmed)), own)
        elif unarmed is None:
            style = Style.WEAPON_MASTER if questions.is_weapon_master(sheet, skill) else Style.WEAPON
            for attack in own:
                entry = Skill(attack.name, attack.level)
                yield _Study(entry, skill, style, attack.dice, attack.damage_type, means_of(attack))


def _bare_handed(rules: Rules, sheet: Sheet, skill: Skill, style: Style, listed: list[Attack]) -> _Study:
    """The sheet's own figures come first, since they know of claws and boots."""
    punch, kick = (
        next((each for each in listed if each.move is move), None) for move in (Move.PUNCH, Move.KICK)
    )
    return _Study(
        skill,
        skill,
        style,
        punch.dice if punch else bare_damage(rules, sheet, skill, Move.PUNCH),
        punch.damage_type if punch else DamageType.CRUSHING,
        kick_damage=kick.dice if kick else bare_damage(rules, sheet, skill, Move.KICK),
    )
