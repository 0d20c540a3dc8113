"""The blows that a character can strike: the sheet's weapons, and what anyone can do without one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cornerman.kit import Dice, Rules, Sheet, Skill, Weapon

from ..model.damage import DamageType
from ..model.fighters.equipment import is_light_flail, usefulness
from ..model.fighters.fighter import CLOSE, Attack, Parry
from ..model.fighters.figures import (
    KICKING_SKILLS,
    PUNCHING_SKILLS,
    basic_damage,
    unarmed_bonus,
    unarmed_damage,
    weapon_master_bonus,
)
from ..model.fighters.moves import Move
from ..model.fighters.notation import damage_in, reach_in
from . import names, questions
from .defenses import from_skill, printed_parries
from .lines import lines_of, usual_move
from .names import known_as
from .weapons import Tag, is_unarmed, item_of, move_of, numbered, own_skill, skill_of, titles


def attacks_of(rules: Rules, sheet: Sheet) -> list[Attack]:
    """The character's attacks: weapons, best first, and then unarmed blows."""
    listed = zip(titles(sheet.weapons), sheet.weapons, printed_parries(rules, sheet), strict=True)
    attacks = [_listed(sheet, *each) for each in listed]
    if not sheet.weapons:
        armed = (s for s in questions.usable_skills(rules, sheet) if known_as(s) not in names.UNARMED)
        attacks += (_with_skill(rules, sheet, skill, usual_move(skill)) for skill in armed)
    if not any(Tag.NATURAL in weapon.tags for weapon in sheet.weapons):
        attacks += _punch_and_kick(rules, sheet)
    distinct = numbered(attack.name for attack in attacks)
    attacks = [replace(attack, name=name) for attack, name in zip(attacks, distinct, strict=True)]
    return sorted(attacks, key=usefulness)


def _listed(sheet: Sheet, title: str, weapon: Weapon, parry: Parry | None) -> Attack:
    skill = skill_of(sheet, weapon)
    damage = damage_in(weapon.damage)
    return Attack(
        name=title,
        level=weapon.level,
        skill=skill.name,
        move=move_of(weapon),
        dice=damage.dice,
        damage_type=damage.type,
        divisor=damage.divisor,
        tight_beam=damage.tight_beam,
        reach=reach_in(weapon.reach),
        weapon=parry.name if parry else "",
        unarmed=is_unarmed(weapon, skill),
        unarmed_skill=names.UNARMED_SKILLS.get(known_as(skill)),
        master=questions.is_master(sheet, skill),
        flail=names.family(own_skill(sheet, weapon)) in names.FLAILS,
        light_flail=is_light_flail(weapon.name),
        shield=weapon.block is not None or known_as(skill) in names.BLOCKING,
        item=item_of(sheet, weapon),
        innate=Tag.INNATE in weapon.tags and not is_unarmed(weapon, skill),
    )


def _with_skill(rules: Rules, sheet: Sheet, skill: Skill, move: Move) -> Attack:
    """An attack made from a skill alone, so its damage is unknown."""
    parry = from_skill(rules, sheet, skill)
    return Attack(
        name=skill.name,
        level=skill.level,
        skill=skill.name,
        move=move,
        weapon="" if move is Move.KICK or known_as(skill) in names.CANNOT_PARRY else parry.name,
        unarmed=parry.unarmed,
        unarmed_skill=parry.unarmed_skill,
        master=parry.master,
        flail=known_as(skill) in names.FLAILS,
        shield=known_as(skill) in names.BLOCKING,
    )


def _punch_and_kick(rules: Rules, sheet: Sheet) -> Iterator[Attack]:
    skills = [*questions.usable_skills(rules, sheet), *questions.attributes_as_skills(sheet, "dx")]
    for move, suited in ((Move.PUNCH, PUNCHING_SKILLS), (Move.KICK, KICKING_SKILLS)):
        blows = [
            _blow(rules, sheet, skill, move)
            for skill in skills
            if known_as(skill) == "dx" or names.UNARMED_SKILLS.get(known_as(skill)) in suited
        ]
        if blows:
            yield max(blows, key=lambda blow: (blow.level, blow.dice.adds if blow.dice else 0))


def _blow(rules: Rules, sheet: Sheet, skill: Skill, move: Move) -> Attack:
    is_kick = move is Move.KICK
    return replace(
        _with_skill(rules, sheet, skill, move),
        name=move.capitalize(),
        level=kicking_level(rules, sheet, skill) if is_kick else skill.level,
        dice=bare_damage(rules, sheet, skill, move),
        damage_type=DamageType.CRUSHING,
        reach=frozenset({CLOSE, rules.unarmed_strikes.kick_reach} if is_kick else {CLOSE}),
    )


def attack_with(rules: Rules, sheet: Sheet, skill: Skill, move: Move) -> Attack:
    """Builds an attack from a skill, for a move that the sheet does not list."""
    made = _blow if move in (Move.PUNCH, Move.KICK) else _with_skill
    attack = made(rules, sheet, skill, move)
    return replace(attack, name=f"{move.title()} ({skill.name})") if attack.unarmed else attack


def kicking_level(rules: Rules, sheet: Sheet, skill: Skill) -> int:
    kicks = (line for line in lines_of(rules, sheet) if (line.skill, line.move) == (skill, Move.KICK))
    improved = questions.best_level(line.entry for line in kicks if not line.is_aimed)
    return improved or skill.level + rules.kicking.penalty


def bare_damage(rules: Rules, sheet: Sheet, skill: Skill, move: Move) -> Dice | None:
    """The damage of a punch or a kick with this skill."""
    thrust, dx = questions.dice_of(sheet, "thrust"), sheet.attributes.get("dx")
    if not (thrust or sheet.whole):
        # Release 1.0 kept ST, but no dice.
        thrust = basic_damage(rules, questions.striking_st(sheet) or 0, move)
    if thrust is None or dx is None:
        return None
    return unarmed_damage(rules, thrust, move, names.UNARMED_SKILLS.get(known_as(skill)), skill.level - dx)


def damage_bonus(rules: Rules, sheet: Sheet, weapon: Weapon) -> int:
    """What skill adds to each die of this weapon's damage."""
    skill, dx = skill_of(sheet, weapon), sheet.attributes.get("dx")
    if dx is None or Tag.AT_DEFAULT in weapon.tags:
        return 0
    if questions.is_weapon_master(sheet, skill):
        return weapon_master_bonus(rules, skill.level - dx)
    return unarmed_bonus(rules, names.UNARMED_SKILLS.get(known_as(skill)), skill.level - dx)


def other_attacks(rules: Rules, sheet: Sheet, attacks: Sequence[Attack], wanted: str) -> Iterator[Attack]:
    """Attacks for the skills and techniques that `attacks` lacks, and for any that is `wanted` by name."""
    for line in lines_of(rules, sheet):
        alike = [each for each in attacks if each.skill == line.skill.name]
        if (
            line.entry.name == wanted
            or not (alike or line.is_technique)
            or line.move in (Move.TECHNIQUE, Move.THROW)
        ):
            move = Move.TECHNIQUE if line.move in (Move.GRAPPLE, Move.THROW) else line.move
            own = alike[0] if alike and not line.is_technique else _with_skill(rules, sheet, line.skill, move)
            yield replace(own, name=line.entry.name, level=line.entry.level)
