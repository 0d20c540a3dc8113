"""A menu of the attacks that a character can drill or improve: the fight's, and their other skills'."""

from collections.abc import Iterator
from typing import NamedTuple

from cornerman.kit import Rules, Sheet

from ..characters import names, questions
from ..characters.attacks import attack_with
from ..characters.combinations import attack_for
from ..characters.lines import lines_of, usual_move
from ..characters.names import known_as
from ..characters.warnings import no_fighting_skill
from ..model.fight.policy import obvious_act
from ..model.fight.scenes import YOU, armed_for_melee, face_off, turn_of
from ..model.fighters.fighter import Attack, Fighter, UnarmedSkill
from ..model.fighters.figures import MOVES_WITH
from ..model.fighters.moves import Move
from ..model.locations import Location
from ..views.fight.names import move_name
from .seated import Seated


class Choice(NamedTuple):
    name: str
    level: int
    attack: Attack
    target: Location | None = None
    """The target, if this is a Targeted Attack."""


def choices_of(you: Seated, foe: Seated | None = None, *wanted: str) -> list[Choice]:
    """The attacks on the menu, the fight's default first. A skill `wanted` by name gives its usual attack."""
    rules, sheet, fighter = you.rules, you.sheet, you.fighter
    assert sheet
    if warning := no_fighting_skill(sheet):
        you.warn(warning)
    scene = face_off(rules, fighter, foe.fighter if foe else Fighter(name=""))
    now = turn_of(rules, armed_for_melee(rules, scene, YOU))
    profile, obvious = now.me.profile, obvious_act(now).move
    # Without their DX, a grapple at DX is not known.
    is_known = fighter.dx or profile.grapple.unarmed_skill
    attacks = [each for each in profile.plain_attacks if is_known or each is not profile.grapple]
    if judo := profile.unarmed(UnarmedSkill.JUDO):
        attacks.append(Attack(name=Move.THROW, level=judo, skill="Judo", move=Move.THROW, unarmed=True))
    attacks += list(_with_other_skills(rules, sheet, attacks))
    attacks.sort(key=lambda each: each.name != obvious)
    choices = [Choice(move_name(each.name), each.level, each) for each in attacks]
    for each in fighter.techniques:
        if each.move is Move.TECHNIQUE:
            unarmed = names.plain(each.skill) in names.UNARMED
            own = Attack(name=each.name, level=each.level, skill=each.skill, move=each.move, unarmed=unarmed)
            choices.append(Choice(each.name, each.level, own))
        elif attack := attack_for(attacks, each.skill, each.move):
            aimed = None if each.target is Location.TORSO else each.target
            choices.append(Choice(each.name, each.level, attack, aimed))
    for line in lines_of(rules, sheet) if any(wanted) else ():
        if line.entry.name in wanted and not line.is_technique:
            skill, level = line.skill.name, line.entry.level
            alike = [each for each in attacks if each.level == level]
            usual = attack_for(alike, skill, line.move) or next(
                (each for each in alike if each.skill == skill), None
            )
            choices.append(
                Choice(line.entry.name, level, usual or attack_with(rules, sheet, line.entry, line.move))
            )
    return choices


def _with_other_skills(rules: Rules, sheet: Sheet, known: list[Attack]) -> Iterator[Attack]:
    for skill in questions.usable_skills(rules, sheet):
        if kind := names.UNARMED_SKILLS.get(known_as(skill)):
            lacking = (move for move in MOVES_WITH[kind] if not attack_for(known, skill.name, move))
            yield from (attack_with(rules, sheet, skill, move) for move in lacking)
        elif all(each.skill != skill.name for each in known):
            yield attack_with(rules, sheet, skill, usual_move(skill))
