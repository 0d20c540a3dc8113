"""The figures of a sheet that follow from its attributes, skills and traits."""

from enum import StrEnum, auto

from cornerman.kit import Dice, Rules

from ..damage import swing, thrust, top_st
from .fighter import UnarmedSkill
from .moves import Move
from .parry import reflexes

PUNCHING_SKILLS = (UnarmedSkill.BOXING, UnarmedSkill.BRAWLING, UnarmedSkill.KARATE)
KICKING_SKILLS = (UnarmedSkill.BRAWLING, UnarmedSkill.KARATE)
MOVES_WITH = {
    **dict.fromkeys(PUNCHING_SKILLS, (Move.PUNCH,)),
    **dict.fromkeys(KICKING_SKILLS, (Move.PUNCH, Move.KICK)),
    **dict.fromkeys((UnarmedSkill.SUMO, UnarmedSkill.WRESTLING), (Move.GRAPPLE,)),
    UnarmedSkill.JUDO: (Move.GRAPPLE, Move.THROW),
}


class Difficulty(StrEnum):
    EASY = auto()
    AVERAGE = auto()
    HARD = auto()


def basic_speed(rules: Rules, dx: int, ht: int) -> float:
    return (dx + ht) / rules.secondary_characteristics.speed_divisor


def base_dodge(rules: Rules, speed: float) -> int:
    return rules.dodge.base + int(speed)


def base_block(rules: Rules, skill: int) -> int:
    return rules.block.base + skill // rules.block.skill_divisor


def defense_bonus(rules: Rules, combat_reflexes: bool, shield_db: int) -> int:
    """What Dodge, Parry and Block all gain."""
    return reflexes(rules, combat_reflexes).amount + shield_db


def fright_bonus(rules: Rules, combat_reflexes: bool, fearlessness: int) -> int:
    """The bonus to Fright Checks. Fearfulness counts as negative Fearlessness."""
    steady = rules.combat_reflexes.fright_bonus if combat_reflexes else 0
    return steady + fearlessness * rules.fright_check.fearlessness_per_level


def basic_damage(rules: Rules, st: int, move: Move) -> Dice | None:
    """Swing for a swing, and thrust for any other move. None for a ST that is off the table."""
    if not 1 <= st <= top_st(rules):
        return None
    return (swing if move is Move.SWING else thrust)(rules, st).dice


def unarmed_damage(rules: Rules, thrust: Dice, move: Move, skill: UnarmedSkill | None, over_dx: int) -> Dice:
    """The damage of a punch or a kick, for a skill that is `over_dx` levels above DX."""
    adds = rules.unarmed_strikes.kick_damage if move is Move.KICK else rules.unarmed_strikes.punch_damage
    return thrust + adds + thrust.count * unarmed_bonus(rules, skill, over_dx)


def unarmed_bonus(rules: Rules, skill: UnarmedSkill | None, over_dx: int) -> int:
    """An unarmed skill's bonus to each die of damage."""
    if skill is UnarmedSkill.BRAWLING:
        return _step(over_dx, (rules.brawling.bonus_over_dx, rules.brawling.damage_per_die))
    if skill is UnarmedSkill.BOXING:
        return _step(
            over_dx,
            (rules.boxing.greater_over_dx, rules.boxing.greater_damage_per_die),
            (rules.boxing.lesser_over_dx, rules.boxing.lesser_damage_per_die),
        )
    if skill is UnarmedSkill.KARATE:
        return _step(
            over_dx,
            (rules.karate.greater_over_dx, rules.karate.greater_damage_per_die),
            (0, rules.karate.lesser_damage_per_die),
        )
    return 0


def weapon_master_bonus(rules: Rules, over_dx: int) -> int:
    """Weapon Master's bonus to each die of damage."""
    return _step(
        over_dx,
        (rules.weapon_master.greater_over_dx, rules.weapon_master.greater_damage_per_die),
        (rules.weapon_master.lesser_over_dx, rules.weapon_master.lesser_damage_per_die),
    )


def wrestling_st(rules: Rules, over_dx: int) -> int:
    return _step(
        over_dx,
        (rules.wrestling.greater_over_dx, rules.wrestling.greater_st),
        (rules.wrestling.lesser_over_dx, rules.wrestling.lesser_st),
    )


def weapon_default(rules: Rules, dx: int, difficulty: Difficulty) -> int:
    return dx + rules.combat_skills.table.default[difficulty]


def level_from_art(rules: Rules, art_skill: int) -> int:
    """A combat skill's default from its Art or Sport form."""
    return art_skill + rules.untrained_fighters.art_default


def _step(over_dx: int, *steps: tuple[int, int]) -> int:
    """The bonus of the first step that is reached. Each step is (levels over DX, bonus), greatest first."""
    return next((bonus for needed, bonus in steps if over_dx >= needed), 0)
