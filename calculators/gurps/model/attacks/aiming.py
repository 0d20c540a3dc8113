"""An attack as it is declared: the roll to hit with its modifiers, and the damage."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from cornerman.kit import Rules, Ruling, remembered

from ..anatomy import BadAim, check_place, struck_on_a_near_miss
from ..bodies import HUMAN, Anatomy
from ..errors import Breach, IllegalChoice
from ..fighters.masters import rapid_strike_penalty
from ..fighters.techniques import most_targeted
from ..locations import Location
from ..maneuvers import FROM_BEHIND, Facing, Maneuver, Posture, attacking_from, rule_of, to_hit
from ..modifiers import Modifier, Reason, Total, Why
from ..rolls import Outcome, SuccessRoll
from ..targets import strike_at
from .delivery import AttackOption, Delivery, attack_roll, choose_option, legal_options, most_deceptive_levels
from .skill_roll import evaluate_bonus


class Attacking(Reason):
    TARGETED = auto()
    SHOCK = auto()
    GRAPPLED = auto()
    RAPID_STRIKE = auto()
    FROM_BEHIND = auto()
    SHIELD_SIDE = auto()
    CAP = auto()
    SIZE = auto()
    CHINKS = auto()
    OFF_HAND = auto()


class BadAttack(Breach):
    MANEUVER_IS_OFF = auto()
    TOO_WELL_AIMED = auto()


class Hit(StrEnum):
    """What comes of the roll to hit."""

    CRITICAL = auto()
    HIT = auto()
    NEAR_MISS = auto()
    """A miss by 1 that finds another part of the body."""
    MISS = auto()
    CRITICAL_MISS = auto()

    @property
    def threatens(self) -> bool:
        return self in (Hit.CRITICAL, Hit.HIT, Hit.NEAR_MISS)


HITS = {
    Outcome.CRITICAL_SUCCESS: Hit.CRITICAL,
    Outcome.SUCCESS: Hit.HIT,
    Outcome.FAILURE: Hit.MISS,
    Outcome.CRITICAL_FAILURE: Hit.CRITICAL_MISS,
}


@dataclass(frozen=True, kw_only=True)
class Declared:
    """The attacker's choices and circumstances."""

    skill: int
    target: Location | None = Location.TORSO
    """The target location. None means a random one."""
    aim_paid: bool = False
    """`skill` is a Targeted Attack's level, which already has the target's penalty in it."""
    targeted: int = 0
    """The levels of Targeted Attack bought for this target, if `skill` does not include them."""
    maneuver: Maneuver = Maneuver.ATTACK
    telegraphic: bool = False
    deceptive: int = 0
    rapid_strike: bool = False
    master: bool = False
    evaluate: int = 0
    """The number of turns spent on Evaluate."""
    shock: int = 0
    """The size of the shock penalty."""
    posture: Posture = Posture.STANDING
    grappled: bool = False
    facing: Facing = Facing.UNSTATED
    shield_side: bool = False
    """The targeted arm or hand holds a shield."""
    chinks: bool = False
    anatomy: Anatomy = HUMAN
    """The foe's body."""
    size: int = 0
    """The attacker's Size Modifier."""
    is_ranged: bool = False
    modifier: int = 0
    extra: tuple[Modifier, ...] = ()
    """Modifiers from rules that the caller applies, such as a Combination's penalty."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Aim:
    target: Location | None
    facing: Facing
    anatomy: Anatomy
    skill: Total
    option: AttackOption
    roll: SuccessRoll
    near_miss: Location | None
    """What a roll of one over skill hits, if anything."""
    rulings: tuple[Ruling, ...]

    def outcome(self, total: int) -> Hit:
        if self.near_miss and total == self.roll.skill + 1:
            return Hit.NEAR_MISS
        return HITS[self.roll.outcome(total)]


@remembered
def aim(rules: Rules, declared: Declared) -> Aim:
    _check_choices(rules, declared)
    skill = _before_options(rules, declared)
    option = choose_option(
        rules,
        _room_to_deceive(rules, declared),
        telegraphic=declared.telegraphic,
        deceptive=declared.deceptive,
    )
    studied = evaluate_bonus(rules, declared.evaluate, option)
    plain = skill.plus(studied)
    skill = _capped(rules, declared, plain.plus(option.to_hit))
    # Under a cap, criticals must discount only as much of a bonus as it let through.
    gained = skill.value - _capped(rules, declared, plain).value
    roll = attack_roll(rules, skill.value, replace(option, to_hit=replace(option.to_hit, amount=gained)))
    near_miss = _near_miss(rules, declared, roll)
    applies = [
        (near_miss, rules.hit_locations.ruling.miss_by_one),
        (skill.parts[-1].reason is Attacking.CAP, rules.move_and_attack.ruling.cap_comes_last),
        # To look this ruling up is to read its switch, which a calculator would then have to offer.
        *([(True, rules.telegraphic_attack.ruling.fumbles)] if declared.telegraphic else []),
        (declared.evaluate and not studied.amount, rules.telegraphic_attack.ruling.after_evaluate),
    ]
    if (declared.size or declared.anatomy.size) and not declared.is_ranged:
        applies.append((True, rules.size_modifier.ruling.in_melee))
    return Aim(
        target=declared.target,
        facing=declared.facing,
        anatomy=declared.anatomy,
        skill=skill,
        option=option,
        roll=roll,
        near_miss=near_miss,
        rulings=tuple(ruling for holds, ruling in applies if holds),
    )


def most_deceptive(rules: Rules, declared: Declared) -> int:
    return (
        0 if rules.deceptive_attack.off else most_deceptive_levels(rules, _room_to_deceive(rules, declared))
    )


def deliveries(rules: Rules, declared: Declared) -> Iterator[Declared]:
    """The same attack made plainly, Telegraphic, and at each legal level of Deceptive Attack."""
    for option in legal_options(rules, _room_to_deceive(rules, declared)):
        yield replace(declared, telegraphic=option.delivery is Delivery.TELEGRAPHIC, deceptive=option.levels)


def open_from(target: Location, facing: Facing) -> bool:
    if target is Location.SPINE:
        return facing in (Facing.UNSTATED, *FROM_BEHIND)
    return target not in (Location.JAW, Location.NOSE) or facing in (Facing.UNSTATED, Facing.FRONT)


def _check_choices(rules: Rules, declared: Declared) -> None:
    if (rule := rule_of(rules, declared.maneuver)) and rule.off:
        raise IllegalChoice(BadAttack.MANEUVER_IS_OFF, rule)
    target, facing = declared.target, declared.facing
    if target:
        check_place(rules, target, declared.anatomy)
    if declared.targeted > (most := most_targeted(rules, target) if declared.targeted else 0):
        raise IllegalChoice(BadAttack.TOO_WELL_AIMED, rules.targeted_attack, most=most)
    if target and not open_from(target, facing):
        breach = BadAim.ONLY_FROM_BEHIND if target is Location.SPINE else BadAim.ONLY_FROM_THE_FRONT
        raise IllegalChoice(breach, rules.hit_locations, target=target)


def _before_options(rules: Rules, declared: Declared) -> Total:
    """The skill before Telegraphic or Deceptive, and before Evaluate, which depends on that choice."""
    rapid = rapid_strike_penalty(rules, declared.master) if declared.rapid_strike else 0
    held = rules.defense_while_grappling.dx if declared.grappled else 0
    return Total.of(
        Modifier(Why.SKILL, declared.skill),
        *_for_the_target(rules, declared),
        _for_size(rules, declared),
        to_hit(rules, declared.maneuver),
        Modifier(Attacking.RAPID_STRIKE, rapid, rules.rapid_strike),
        Modifier(Attacking.SHOCK, -declared.shock, rules.shock),
        attacking_from(rules, declared.posture),
        Modifier(Attacking.GRAPPLED, held, rules.grappling),
        *declared.extra,
        Modifier(Why.OTHER, declared.modifier),
    )


def _for_the_target(rules: Rules, declared: Declared) -> Iterator[Modifier]:
    if (target := declared.target) is None:
        return
    usual, places = strike_at(rules, target, declared.anatomy), rules.hit_locations
    if declared.chinks:
        rule = rules.chinks_in_armor
        yield Modifier(Attacking.CHINKS, rule.torso if target is Location.TORSO else rule.elsewhere, rule)
        return
    if not declared.aim_paid:
        yield usual
        yield Modifier(Attacking.TARGETED, declared.targeted, rules.targeted_attack)
    if declared.facing in FROM_BEHIND:
        instead = places.table.from_behind.get(target, usual.amount)
        yield Modifier(Attacking.FROM_BEHIND, instead - usual.amount, places)
    if declared.shield_side:
        instead = places.table.shield_side.get(target, usual.amount)
        yield Modifier(Attacking.SHIELD_SIDE, instead - usual.amount, places)


def _for_size(rules: Rules, declared: Declared) -> Modifier:
    rule, theirs = rules.size_modifier, declared.anatomy.size
    if declared.is_ranged or not (theirs or declared.size) or rules.readings.size_of_the_target_alone:
        return Modifier(Attacking.SIZE, theirs, rule)
    return Modifier(Attacking.SIZE, min(theirs - declared.size, rule.most_in_melee), rule)


def _room_to_deceive(rules: Rules, declared: Declared) -> int:
    """The skill that Deceptive Attack can spend. A cap applies last, so it counts only if it is below the
    floor."""
    skill = _before_options(rules, declared).plus(evaluate_bonus(rules, declared.evaluate))
    capped = _capped(rules, declared, skill).value
    return capped if capped < rules.deceptive_attack.lowest_skill else skill.value


def _capped(rules: Rules, declared: Declared, skill: Total) -> Total:
    if (
        declared.maneuver is not Maneuver.MOVE_AND_ATTACK
        or skill.value <= rules.move_and_attack.highest_skill
    ):
        return skill
    cap = rules.move_and_attack.highest_skill
    return skill.plus(Modifier(Attacking.CAP, cap - skill.value, rules.move_and_attack, cap))


def can_miss_by_one(rules: Rules, roll: SuccessRoll) -> bool:
    one_over = roll.skill + 1
    fails = roll.can_roll and roll.outcome(one_over) is Outcome.FAILURE
    return fails and one_over < rules.success_roll.always_fails_from


def _near_miss(rules: Rules, declared: Declared, roll: SuccessRoll) -> Location | None:
    target = declared.target
    return astray_from(target, declared.anatomy) if target and can_miss_by_one(rules, roll) else None


def astray_from(target: Location, anatomy: Anatomy) -> Location | None:
    """What a miss by 1 hits on this body."""
    struck = struck_on_a_near_miss(anatomy.wounds_as(target))
    return anatomy.nearest(struck) if struck else None
