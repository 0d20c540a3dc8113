"""What one blow does to its victim, from basic damage to the rolls that it calls for."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from cornerman.kit import Rules, Ruling, remembered

from .anatomy import (
    ARTERIES,
    PAIR,
    PARTS_OF_THE_FACE,
    SENSITIVE,
    Maiming,
    check_aim,
    check_place,
    least_to_maim,
    maiming,
    most_injury,
    own_dr,
)
from .bodies import HUMAN, Anatomy, Fragility, Missing, Substance
from .copies import copy_with
from .damage import DamageType
from .fighters.fighter import PainThreshold
from .health import DeathRoll, Health, KnockdownRoll, Victim, death_rolls, hp_for_fp, is_dead, knockdown_roll
from .locations import Location
from .modifiers import Modifier
from .play import Figures
from .wounding import (
    Blow,
    Changed,
    blunt_trauma,
    capped,
    dr_met,
    felt_at,
    is_uniform,
    reduced,
    vulnerability,
    wounding,
)


@dataclass(frozen=True, kw_only=True)
class Wound:
    blow: Blow
    victim: Victim
    """The victim after the blow."""
    basic_damage: int
    own_dr: int
    dr_met: int
    """The total DR that the blow met, after any divisor."""
    penetrating: int
    percent: int
    """The wounding multiplier, before `divisor` and `vulnerability`."""
    divisor: int
    vulnerability: int
    multiplied: int
    full_injury: int
    """The injury after Damage Reduction and a Diffuse body's cap, but before a limb's or an ear's limit."""
    injury: int
    fatigue: int
    """The FP lost to fatigue damage, which injures only once FP are gone."""
    maiming: Maiming | None
    major: bool
    shock: int
    """The shock penalty from this blow alone."""
    dead: bool
    # These follow from the rest, and are slow to hash.
    causes: tuple[Modifier, ...] = field(compare=False)
    knockdown: KnockdownRoll | None = field(compare=False)
    death_rolls: tuple[DeathRoll, ...] = field(compare=False)

    @property
    def crippled(self) -> bool:
        return self.maiming in (Maiming.CRIPPLED, Maiming.BROKEN_OFF)

    @property
    def p_fails_knockdown(self) -> float:
        return 1 - self.knockdown.roll.p_success if self.knockdown else 0.0


class Shock(NamedTuple):
    """The shock that has built up since a fighter's last turn. Each figure is the size of a penalty."""

    total: int = 0
    """The total, before the cap."""
    doubled: bool = False
    least: int = 0
    """A minimum that the GM has set, which may exceed the cap."""

    def plus(self, wound: Wound) -> "Shock":
        victim, blow = wound.victim, wound.blow
        is_doubled = blow.critical.doubles_shock or _is_low_blow(victim, blow.location, blow.damage_type)
        doubles = victim.pain_threshold is PainThreshold.LOW or (wound.shock < 0 and is_doubled)
        return Shock(self.total - wound.shock, self.doubled or doubles, self.least)

    def size(self, rules: Rules) -> int:
        if self.total == self.least:
            return self.least
        return max(
            self.least, min(self.total, -(rules.shock.worst_doubled if self.doubled else rules.shock.worst))
        )


@dataclass(frozen=True)
class Knockback:
    yards: int
    to_stay_up: int
    """The modifier to the victim's DX, Acrobatics or Judo."""


@remembered
def wound(rules: Rules, victim: Victim, blow: Blow) -> Wound:
    anatomy, damage_type, causes = victim.anatomy, blow.damage_type, list[Modifier]()
    check_place(rules, blow.location, anatomy)
    # A sheet's own table of random hits may send any kind of blow to any place.
    if not (anatomy.parts or blow.stops_at_crippling):
        check_aim(rules, blow.location, damage_type)
    least = rules.damage.least_crushing if damage_type is DamageType.CRUSHING else rules.damage.least_other
    rolled = blow.damage // rules.range.half_damage_divisor if blow.is_halved else blow.damage
    basic_damage = max(rolled, least) * blow.critical.multiplier
    if blow.critical.multiplier > 1:
        causes.append(Modifier(Changed.CRITICAL_DAMAGE, blow.critical.multiplier, rules.critical_results))
    bone = own_dr(rules, blow.location, anatomy)
    dr = dr_met(rules, blow, blow.dr + bone, causes)
    penetrating = max(basic_damage - dr, 0)

    percent, divisor = wounding(rules, anatomy, blow, causes if penetrating else [])
    weak = vulnerability(anatomy, blow)
    if penetrating:
        multiplied = max(penetrating * percent * weak // (100 * divisor), rules.damage.least_injury)
        causes += [Modifier(Changed.VULNERABILITY, weak, rules.vulnerability)] * (weak > 1)
        lessened = reduced(rules, anatomy, multiplied, causes)
    else:
        multiplied = lessened = blunt_trauma(rules, blow, basic_damage)
        causes += [Modifier(Changed.BLUNT_TRAUMA, multiplied, rules.flexible_armor)] * (multiplied > 0)
    lost = capped(rules, anatomy, blow, lessened, causes)
    full_injury, fatigue = (0, lost) if damage_type is DamageType.FATIGUE else (lost, 0)

    injury, maimed = _limited(rules, victim, blow, full_injury)
    is_large = injury * rules.knockdown.major_wound_divisor > victim.hp
    major = maimed is not None or is_large or (blow.critical.is_major and penetrating > 0 and injury > 0)
    drained = 0 if blow.fp_left is None else hp_for_fp(rules, blow.fp_left, fatigue)
    after = copy_with(victim, injury=victim.injury + injury + drained)
    mortal = _as_mortal(after) if blow.weakness else after
    dead = is_dead(rules, mortal) or _overwhelms(rules, victim, injury)
    pain = _pain(rules, victim.hp, injury)
    staggers = major or (pain < 0 and _lesser_hit_staggers(rules, victim, blow.location))
    rolls = staggers and not (dead or anatomy.supernatural_durability)
    return Wound(
        blow=blow,
        victim=after,
        basic_damage=basic_damage,
        own_dr=bone,
        dr_met=dr,
        penetrating=penetrating,
        percent=percent,
        divisor=divisor,
        vulnerability=weak,
        multiplied=multiplied,
        full_injury=full_injury,
        injury=injury + drained,
        fatigue=fatigue,
        maiming=maimed,
        major=major,
        shock=_shock(rules, victim, blow, pain, penetrating),
        dead=dead,
        causes=tuple(causes),
        knockdown=knockdown_roll(rules, victim, *_knockdown_penalties(rules, victim, blow, major, maimed))
        if rolls
        else None,
        death_rolls=() if dead else death_rolls(rules, victim, mortal),
    )


@remembered
def wounds_from(rules: Rules, victim: Victim, blow: Blow) -> Callable[[int], Wound]:
    """A cached function from the damage rolled to the Wound, which is quicker than keying on the blow."""
    return cache(lambda total: wound(rules, victim, copy_with(blow, damage=total)))


def can_be_crippled(victim: Victim) -> bool:
    anatomy = victim.anatomy
    return anatomy.substance is not Substance.DIFFUSE and not (
        anatomy.supernatural_durability and victim.hp_now >= 0
    )


def knockback(rules: Rules, st: int, wound: Wound) -> Knockback | None:
    stopped_cut = wound.blow.damage_type is DamageType.CUTTING and not wound.penetrating
    pushes = stopped_cut or wound.blow.damage_type is DamageType.CRUSHING
    return knockback_from(rules, st, wound.basic_damage) if pushes else None


def knockback_from(rules: Rules, st: int, damage: int) -> Knockback | None:
    yards = max(damage, 0) // max(st - rules.damage.knockback_st_less, 1)
    return Knockback(yards, (yards - 1) * rules.damage.knockback_per_further_yard) if yards else None


def hurting_yourself(rules: Rules, wound: Wound, own: Figures | None = None) -> int:
    """The crushing damage to the part that struck an unarmed blow, before its own DR."""
    dr, strikes = wound.blow.dr + wound.own_dr, rules.unarmed_strikes
    divisor = (own and own.self_damage_divisor) or strikes.self_damage_divisor
    least_dr = (own and own.hurts_from_dr) or strikes.hurts_from_dr
    return min(wound.basic_damage // divisor, dr) if dr >= least_dr else 0


def rulings_at(rules: Rules, victim: Victim, location: Location, damage_type: DamageType) -> list[Ruling]:
    """The rulings that can affect a wound of this kind."""
    places, pain = rules.wounds_by_location.ruling, victim.pain_threshold
    severs = location in (Location.NOSE, Location.EAR) and damage_type is DamageType.CUTTING
    applies = [
        (location is Location.VITALS and damage_type is DamageType.CRUSHING, places.crushing_vitals),
        (location in (*PARTS_OF_THE_FACE, *ARTERIES, Location.SPINE), places.nearest_location),
        (severs, places.severing),
        (location is Location.LIMB_ARTERY, places.limb_artery),
        (location is Location.EYE, rules.crippling.ruling.blinded_eye),
        (location is Location.GROIN, rules.knockdown.ruling.lesser_groin_hit),
        (location in (Location.FACE, Location.SKULL), rules.knockdown.ruling.major_wounds_only),
        (location in SENSITIVE and pain is PainThreshold.HIGH, rules.pain_threshold.ruling.lesser_hit),
        (
            pain is PainThreshold.LOW or _is_low_blow(victim, location, damage_type),
            rules.shock.ruling.doubled,
        ),
    ]
    return [
        ruling
        for holds, ruling in (*applies, *_rulings_on_the_body(rules, victim.anatomy, location))
        if holds
    ]


def _rulings_on_the_body(rules: Rules, anatomy: Anatomy, location: Location) -> list[tuple[object, Ruling]]:
    if anatomy is HUMAN:
        return []
    part, tolerance = anatomy.part(location), rules.injury_tolerance.ruling
    is_reduced = anatomy.damage_reduction > 1
    return [
        (location is Location.SKULL and anatomy.lacks(Missing.BRAIN), tolerance.skull_dr_stays),
        (is_reduced and anatomy.substance is Substance.DIFFUSE, tolerance.order_of_injury),
        (is_reduced or anatomy.vulnerabilities, tolerance.rounding),
        (part and part.count > PAIR, rules.animal_locations.ruling.many_limbs),
    ]


def _limited(rules: Rules, victim: Victim, blow: Blow, injury: int) -> tuple[int, Maiming | None]:
    """The injury after its location's limit, and whether it cripples or breaks that part."""
    anatomy, kind = victim.anatomy, blow.damage_type
    place, part = anatomy.wounds_as(blow.location), anatomy.part(blow.location)
    count = part.count if part else 1
    limit = most_injury(rules, place, kind, victim.hp, count)
    if blow.stops_at_crippling:
        limit = least_to_maim(rules, place, victim.hp, count) or limit
    maimed = maiming(rules, place, kind, victim.hp, injury, count)
    if maimed is Maiming.CRIPPLED and limit and Fragility.BRITTLE in anatomy.fragile:
        maimed = Maiming.BROKEN_OFF
    return injury if limit is None else min(injury, limit), maimed if can_be_crippled(victim) else None


def _as_mortal(victim: Victim) -> Victim:
    """The victim without Supernatural Durability, which is no help against its weakness."""
    return replace(victim, anatomy=replace(victim.anatomy, supernatural_durability=False))


def _overwhelms(rules: Rules, victim: Victim, injury: int) -> bool:
    is_durable = victim.anatomy.supernatural_durability and not victim.anatomy.unkillable
    return is_durable and injury >= rules.supernatural_durability.dead_from_one_injury_multiple * victim.hp


def _is_low_blow(victim: Victim, location: Location, damage_type: DamageType) -> bool:
    is_in_the_groin = felt_at(victim.anatomy, location) is Location.GROIN
    return victim.male and is_in_the_groin and damage_type is DamageType.CRUSHING


def _pain(rules: Rules, hp: int, injury: int) -> int:
    """The shock from an injury, before anything doubles or cancels it."""
    step = max(hp // rules.shock.hp_divisor, 1) if hp >= rules.shock.scaled_from_hp else 1
    return max(injury // step * rules.shock.per_hp, rules.shock.worst)


def _shock(rules: Rules, victim: Victim, blow: Blow, pain: int, penetrating: int) -> int:
    if (
        victim.pain_threshold is PainThreshold.HIGH
        or victim.is_berserk
        or victim.anatomy.supernatural_durability
    ):
        return 0
    shock = pain
    if blow.critical.doubles_shock and penetrating:
        shock *= rules.critical_hit_table.shock_multiplier
    if victim.pain_threshold is PainThreshold.LOW:
        shock *= rules.pain_threshold.low_shock_multiplier
    if _is_low_blow(victim, blow.location, blow.damage_type):
        shock *= rules.wounds_by_location.groin_shock_multiplier
    return shock if shock == pain else max(shock, rules.shock.worst_doubled)


def _lesser_hit_staggers(rules: Rules, victim: Victim, location: Location) -> bool:
    is_stoic = victim.pain_threshold is PainThreshold.HIGH
    is_sensitive = felt_at(victim.anatomy, location) in SENSITIVE and not _is_spared(victim.anatomy, location)
    return is_sensitive and not (is_stoic and rules.readings.high_pain_skips_lesser_knockdown)


def _knockdown_penalties(
    rules: Rules, victim: Victim, blow: Blow, major: bool, maimed: Maiming | None
) -> list[Modifier]:
    if _is_spared(victim.anatomy, blow.location):
        return []
    penalties = []
    place = Location.FACE if blow.location in PARTS_OF_THE_FACE else felt_at(victim.anatomy, blow.location)
    spared = maimed is Maiming.SEVERED or (place is Location.GROIN and not victim.male)
    if major and not spared:
        penalty = rules.knockdown.table.major_wound.get(place, 0)
        penalties.append(Modifier(Health.MAJOR_WOUND, penalty, rules.knockdown, blow.location))
    if blow.location is Location.JAW and blow.damage_type is DamageType.CRUSHING:
        places = rules.wounds_by_location
        penalties.append(Modifier(Health.JAW, places.jaw_knockdown, places))
    return penalties


def _is_spared(anatomy: Anatomy, location: Location) -> bool:
    """Whether this body ignores the location's penalty to the knockdown roll."""
    is_the_head = felt_at(anatomy, location) in (Location.FACE, *PARTS_OF_THE_FACE)
    return is_uniform(anatomy) or (is_the_head and anatomy.lacks(Missing.BRAIN))
