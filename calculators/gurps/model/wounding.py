"""The arithmetic from a blow's basic damage to its injury: armor, multipliers and limits."""

from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from cornerman.kit import Rule, Rules

from .anatomy import POINTED, wounding_percent
from .bodies import Anatomy, Missing, Substance
from .damage import DamageType
from .locations import Location
from .modifiers import Modifier, Reason


class Changed(Reason):
    """The reasons why a wound differs from a plain blow's on a plain human."""

    CRITICAL_DAMAGE = auto()
    DIVISOR = auto()
    CHINKS = auto()
    CRITICAL_DR = auto()
    BLUNT_TRAUMA = auto()
    SUBSTANCE = auto()
    MISSING_PART = auto()
    VULNERABILITY = auto()
    DAMAGE_REDUCTION = auto()
    DIFFUSE = auto()


class ArmorCut(StrEnum):
    NONE = auto()
    HALF_ROUNDED_DOWN = auto()
    HALF_ROUNDED_UP = auto()
    ALL = auto()


class Critical(NamedTuple):
    """What a result on a critical table does to a wound."""

    multiplier: int = 1
    armor_cut: ArmorCut = ArmorCut.NONE
    is_major: bool = False
    doubles_shock: bool = False


@dataclass(frozen=True)
class Blow:
    """A blow that has landed."""

    damage: int
    """The basic damage, adds included."""
    damage_type: DamageType
    location: Location = Location.TORSO
    dr: int = 0
    """The DR at that location, without the skull's or the spine's own."""
    _: KW_ONLY
    flexible: bool = False
    divisor: float = 1
    chinks: bool = False
    weakness: str = ""
    """The victim's weakness that the GM says this blow counts as, such as silver."""
    is_halved: bool = False
    """The damage is halved, because the target is at or past half-damage range."""
    stops_at_crippling: bool = False
    """The injury is capped at crippling, as for an Eye-Poke, which may also target the eye with any
    damage."""
    twists: bool = False
    """The damage comes from a twist, which flexible armor does not stop."""
    fp_left: int | None = None
    """The victim's FP, for fatigue damage."""
    critical: Critical = Critical()  # noqa: RUF009

    def __hash__(self) -> int:
        return hash((self.damage, self.damage_type, self.location, self.dr))


def with_fp_left(blow: Blow, fp: int) -> Blow:
    """Any other type of blow is left alone, so that its wound is remembered whatever the victim's FP."""
    return replace(blow, fp_left=fp) if blow.damage_type is DamageType.FATIGUE else blow


def dr_met(rules: Rules, blow: Blow, dr: int, causes: list[Modifier]) -> int:
    """The DR that a blow meets. Each change is added to `causes`, with the DR that it leaves."""

    def leave(left: int, reason: Changed, rule: Rule) -> int:
        if left != dr:
            causes.append(Modifier(reason, left, rule))
        return left

    if blow.divisor != 1:
        rule = rules.armor_divisors
        least = rule.least_dr if blow.divisor < 1 and not dr else dr
        stays = least != dr and rules.readings.bare_skin_stays_dr_1
        # In whole hundredths, since 0.1 and 0.2 are not exact as floats.
        dr = leave(
            least if stays else least * 100 // max(round(blow.divisor * 100), 1), Changed.DIVISOR, rule
        )
    if blow.chinks:
        dr = leave(dr // rules.chinks_in_armor.dr_divisor, Changed.CHINKS, rules.chinks_in_armor)
    if (cut := blow.critical.armor_cut) is not ArmorCut.NONE:
        divisor = rules.critical_hit_table.dr_divisor
        left = {ArmorCut.HALF_ROUNDED_DOWN: dr // divisor, ArmorCut.HALF_ROUNDED_UP: -(-dr // divisor)}
        dr = leave(left.get(cut, 0), Changed.CRITICAL_DR, rules.critical_results)
    return dr


def blunt_trauma(rules: Rules, blow: Blow, basic_damage: int) -> int:
    """The blunt trauma from a blow that flexible armor has stopped."""
    if not blow.flexible:
        return 0
    if blow.damage_type is DamageType.CRUSHING:
        return basic_damage // rules.flexible_armor.blunt_crushing_divisor
    is_a_blow = blow.damage_type in (DamageType.CUTTING, *POINTED)
    return basic_damage // rules.flexible_armor.blunt_other_divisor if is_a_blow else 0


def felt_at(anatomy: Anatomy, location: Location) -> Location:
    """The place whose multiplier and knockdown roll apply, given what the body lacks."""
    place = anatomy.wounds_as(location)
    if place in (Location.SKULL, Location.EYE) and anatomy.lacks(Missing.BRAIN):
        return Location.FACE
    return (
        Location.TORSO
        if place in (Location.VITALS, Location.GROIN) and anatomy.lacks(Missing.VITALS)
        else place
    )


def is_uniform(anatomy: Anatomy) -> bool:
    """Whether the body is the same throughout, so no location changes a multiplier or a knockdown roll."""
    return anatomy.substance in (Substance.HOMOGENOUS, Substance.DIFFUSE)


def wounding(rules: Rules, anatomy: Anatomy, blow: Blow, causes: list[Modifier]) -> tuple[int, int]:
    """The wounding multiplier, as a percentage and what divides it."""
    kind, rule = blow.damage_type, rules.injury_tolerance
    place = Location.TORSO if is_uniform(anatomy) else felt_at(anatomy, blow.location)
    percent, divisor = wounding_percent(rules, place, kind), 1
    is_unliving = anatomy.substance is Substance.UNLIVING and kind in POINTED and place not in _STILL_VITAL
    if is_unliving:
        percent, divisor = 100, rule.table.unliving_divisors[str(kind)]
    elif anatomy.substance is Substance.HOMOGENOUS and kind in POINTED:
        percent, divisor = 100, rule.table.homogenous_divisors[str(kind)]
    if percent != divisor * wounding_percent(rules, anatomy.wounds_as(blow.location), kind):
        if is_unliving or is_uniform(anatomy):
            causes.append(Modifier(Changed.SUBSTANCE, 0, rule, anatomy.substance))
        else:
            missing = Missing.BRAIN if place is Location.FACE else Missing.VITALS
            causes.append(Modifier(Changed.MISSING_PART, 0, rule, missing))
    return percent, divisor


def vulnerability(anatomy: Anatomy, blow: Blow) -> int:
    """The greatest Vulnerability multiplier that applies to this blow."""
    applies = (
        each.multiplier
        for each in anatomy.vulnerabilities
        if blow.damage_type in each.damage_types or (blow.weakness and blow.weakness == each.weakness)
    )
    return max(applies, default=1)


def reduced(rules: Rules, anatomy: Anatomy, injury: int, causes: list[Modifier]) -> int:
    less = injury and max(injury // max(anatomy.damage_reduction, 1), rules.damage.least_injury)
    if less != injury:
        causes.append(Modifier(Changed.DAMAGE_REDUCTION, less, rules.damage_reduction))
    return less


def capped(rules: Rules, anatomy: Anatomy, blow: Blow, injury: int, causes: list[Modifier]) -> int:
    if anatomy.substance is not Substance.DIFFUSE:
        return injury
    rule = rules.injury_tolerance
    most = rule.diffuse_most_piercing if blow.damage_type in POINTED else rule.diffuse_most_other
    if injury > most:
        causes.append(Modifier(Changed.DIFFUSE, most, rule))
    return min(injury, most)


_STILL_VITAL = (Location.SKULL, Location.EYE, Location.VITALS)
"""The locations that keep their own multiplier on an Unliving body."""
