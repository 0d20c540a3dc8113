"""What a fighter does with a turn, how they stand, and what these do to an attack."""

from enum import StrEnum, auto

from cornerman.kit import Rule, Rules

from .modifiers import Modifier, Reason


class Maneuver(StrEnum):
    ATTACK = auto()
    ALL_OUT_DETERMINED = auto()
    ALL_OUT_STRONG = auto()
    ALL_OUT_DOUBLE = auto()
    ALL_OUT_FEINT = auto()
    COMMITTED_DETERMINED = auto()
    COMMITTED_STRONG = auto()
    DEFENSIVE = auto()
    MOVE_AND_ATTACK = auto()
    ALL_OUT_DEFENSE = auto()
    FEINT = auto()
    EVALUATE = auto()
    AIM = auto()
    WAIT = auto()
    CHANGE_POSTURE = auto()
    READY = auto()
    MOVE = auto()
    DO_NOTHING = auto()


class Posture(StrEnum):
    STANDING = auto()
    CROUCHING = auto()
    KNEELING = auto()
    SITTING = auto()
    CRAWLING = auto()
    LYING = auto()


class Facing(StrEnum):
    """Where an attack comes from."""

    UNSTATED = auto()
    """The attack comes from wherever its target needs, at no modifier. It suits play without a map."""
    FRONT = auto()
    SIDE = auto()
    OPEN_SIDE = auto()
    """The side that a shield does not cover."""
    RUNAROUND = auto()
    """From behind, by an attacker who started in front."""
    BEHIND = auto()


class Stance(Reason):
    MANEUVER = auto()
    POSTURE = auto()


FROM_BEHIND = (Facing.BEHIND, Facing.RUNAROUND)
ALL_OUT_ATTACKS = (
    Maneuver.ALL_OUT_DETERMINED,
    Maneuver.ALL_OUT_STRONG,
    Maneuver.ALL_OUT_DOUBLE,
    Maneuver.ALL_OUT_FEINT,
)
COMMITTED_ATTACKS = (Maneuver.COMMITTED_DETERMINED, Maneuver.COMMITTED_STRONG)
ATTACKS = (
    Maneuver.ATTACK,
    *ALL_OUT_ATTACKS,
    *COMMITTED_ATTACKS,
    Maneuver.DEFENSIVE,
    Maneuver.MOVE_AND_ATTACK,
)


def rule_of(rules: Rules, maneuver: Maneuver) -> Rule | None:
    """The rule that describes a maneuver, if it has one."""
    if maneuver in ALL_OUT_ATTACKS:
        return rules.all_out_attack
    if maneuver in COMMITTED_ATTACKS:
        return rules.committed_attack
    others: dict[Maneuver, Rule] = {
        Maneuver.DEFENSIVE: rules.defensive_attack,
        Maneuver.MOVE_AND_ATTACK: rules.move_and_attack,
        Maneuver.ALL_OUT_DEFENSE: rules.all_out_defense,
        Maneuver.FEINT: rules.feint,
        Maneuver.EVALUATE: rules.evaluate,
        Maneuver.AIM: rules.aim,
        Maneuver.WAIT: rules.wait,
        Maneuver.CHANGE_POSTURE: rules.posture,
        Maneuver.DO_NOTHING: rules.do_nothing,
    }
    return others.get(maneuver)


def to_hit(rules: Rules, maneuver: Maneuver) -> Modifier:
    match maneuver:
        case Maneuver.ALL_OUT_DETERMINED:
            amount = rules.all_out_attack.determined_to_hit
        case Maneuver.COMMITTED_DETERMINED:
            amount = rules.committed_attack.determined_to_hit
        case Maneuver.MOVE_AND_ATTACK:
            amount = rules.move_and_attack.to_hit
        case _:
            amount = 0
    return for_maneuver(rules, maneuver, amount)


def to_damage(rules: Rules, maneuver: Maneuver, dice: int) -> Modifier:
    match maneuver:
        case Maneuver.ALL_OUT_STRONG:
            strong = rules.all_out_attack
            amount = max(strong.strong_damage, dice * strong.strong_damage_per_die)
        case Maneuver.COMMITTED_STRONG:
            amount = rules.committed_attack.strong_damage
        case Maneuver.DEFENSIVE:
            amount = min(rules.defensive_attack.damage, dice * rules.defensive_attack.damage_per_die)
        case _:
            amount = 0
    return for_maneuver(rules, maneuver, amount)


def for_maneuver(rules: Rules, maneuver: Maneuver, amount: int) -> Modifier:
    return Modifier(Stance.MANEUVER, amount, rule_of(rules, maneuver), maneuver)


def attacking_from(rules: Rules, posture: Posture) -> Modifier:
    return Modifier(Stance.POSTURE, rules.posture.table.attack.get(posture, 0), rules.posture, posture)


def defending_from(rules: Rules, posture: Posture) -> Modifier:
    return Modifier(Stance.POSTURE, rules.posture.table.defense.get(posture, 0), rules.posture, posture)
