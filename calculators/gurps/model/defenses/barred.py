"""What rules out a defense, or a retreat."""

from dataclasses import dataclass
from enum import StrEnum, auto

from cornerman.kit import Rule, Rules

from ..attacks.threat import Threat
from ..fighters.fighter import Missile, Parry
from ..fighters.parry import base_parry
from ..maneuvers import ALL_OUT_ATTACKS, COMMITTED_ATTACKS, Facing, Maneuver, Posture
from ..play import MoveRule, Need
from ..scene.conditions import Affliction, source_of
from ..scene.steps import Footwork, Kind
from .defender import Defender
from .riposte import most_penalty


class Bar(StrEnum):
    ALL_OUT_ATTACK = auto()
    FROM_BEHIND = auto()
    MOVE_AND_ATTACK = auto()
    COMMITTED_ATTACK = auto()
    UNBALANCED = auto()
    FLAIL = auto()
    KNIFE = auto()
    TOO_HEAVY = auto()
    HOLDING = auto()
    BLOCK_SPENT = auto()
    RIPOSTE_TOO_DEEP = auto()
    STUNNED = auto()
    GRAPPLED = auto()
    POSTURE = auto()
    TURNED_OFF = auto()
    MISSILE = auto()
    LAST_MOVE = auto()
    LEG_SPENT = auto()
    TOO_STRONG = auto()


@dataclass(frozen=True)
class Barred:
    bar: Bar
    rule: Rule


def most_riposte(rules: Rules, parry: Parry) -> int:
    return most_penalty(rules, base_parry(rules, parry.level, parry.enhanced_parry))


def no_defense(rules: Rules, maneuver: Maneuver, facing: Facing) -> Barred | None:
    if maneuver in ALL_OUT_ATTACKS:
        return Barred(Bar.ALL_OUT_ATTACK, rules.all_out_attack)
    return Barred(Bar.FROM_BEHIND, rules.facing) if facing is Facing.BEHIND else None


def no_retreat(rules: Rules, me: Defender, footwork: Footwork = Footwork.RETREAT) -> Barred | None:
    variant = footwork not in (Footwork.NONE, Footwork.RETREAT, Footwork.DROP)
    return _after_a_move(rules, me, Affliction.NO_RETREAT) or _first(
        (rules.retreat.off, Bar.TURNED_OFF, rules.retreat),
        (variant and rules.dive_sideslip_slip.off, Bar.TURNED_OFF, rules.dive_sideslip_slip),
        (me.stunned, Bar.STUNNED, rules.retreat),
        (me.grappled, Bar.GRAPPLED, rules.retreat),
        (me.posture in (Posture.KNEELING, Posture.SITTING), Bar.POSTURE, rules.retreat),
        (me.pose.maneuver in COMMITTED_ATTACKS, Bar.COMMITTED_ATTACK, rules.committed_attack),
        (me.pose.maneuver is Maneuver.MOVE_AND_ATTACK, Bar.MOVE_AND_ATTACK, rules.move_and_attack),
    )


def no_dodge(rules: Rules, me: Defender) -> Barred | None:
    return _committed(rules, me, me.pose.kicked) or _after_a_move(rules, me, Affliction.NO_DODGE)


def against_a_missile(rules: Rules, threat: Threat, kind: Kind) -> Barred | None:
    stopped = (Missile.THROWN,) if kind is Kind.PARRY else (Missile.THROWN, Missile.ARROW)
    return (
        Barred(Bar.MISSILE, rules.ranged_defenses)
        if threat.ranged and threat.ranged.kind not in stopped
        else None
    )


def no_technique(rules: Rules, me: Defender, threat: Threat, rule: MoveRule) -> Barred | None:
    """What bars a Parry technique against this threat, if anything does."""
    needs, lift = rule.words.needs, me.profile.fighter.basic_lift
    return _first(
        (Need.LOW_ATTACK in needs and rule.name in me.pose.parries, Bar.LEG_SPENT, rules.parries_with_legs),
        (Need.SLAM in needs and lift is not None and threat.slam_st > lift, Bar.TOO_STRONG, rule.page),
    )


def _after_a_move(rules: Rules, me: Defender, kind: Affliction) -> Barred | None:
    return next(
        (Barred(Bar.LAST_MOVE, source_of(rules, each)) for each in me.conditions if each.kind is kind), None
    )


def no_parry(
    rules: Rules, me: Defender, threat: Threat, parry: Parry, limb: str, riposte: int
) -> Barred | None:
    attacked, is_a_flail = limb in me.pose.attacked_with, bool(threat.attack and threat.attack.flail)
    return _committed(rules, me, attacked) or _first(
        (me.pose.maneuver is Maneuver.MOVE_AND_ATTACK, Bar.MOVE_AND_ATTACK, rules.move_and_attack),
        (parry.unbalanced and attacked, Bar.UNBALANCED, rules.parry),
        (parry.fencing and is_a_flail, Bar.FLAIL, rules.parry),
        (parry.knife and is_a_flail, Bar.KNIFE, rules.flails),
        (_is_too_heavy(rules, me, threat, parry), Bar.TOO_HEAVY, rules.parrying_heavy_weapons),
        (riposte > 0 and riposte > most_riposte(rules, parry), Bar.RIPOSTE_TOO_DEEP, rules.riposte),
    )


def no_block(rules: Rules, me: Defender) -> Barred | None:
    spent = me.pose.blocks >= rules.block.per_turn and rules.multiple_blocks.off
    return _committed(rules, me, me.pose.bashed) or _first((spent, Bar.BLOCK_SPENT, rules.block))


def _first(*bars: tuple[bool, Bar, Rule]) -> Barred | None:
    return next((Barred(bar, rule) for holds, bar, rule in bars if holds), None)


def _committed(rules: Rules, me: Defender, used_to_attack: bool) -> Barred | None:
    lost = used_to_attack and me.pose.maneuver in COMMITTED_ATTACKS
    return Barred(Bar.COMMITTED_ATTACK, rules.committed_attack) if lost else None


def _is_too_heavy(rules: Rules, me: Defender, threat: Threat, parry: Parry) -> bool:
    lift = me.profile.fighter.basic_lift
    if lift is None or threat.weight is None:
        return False
    return threat.weight > lift * (
        rules.parrying_heavy_weapons.two_handed_lift_multiple if parry.two_handed else 1
    )
