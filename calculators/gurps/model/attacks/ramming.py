"""Driving a grappled foe into something: Kiss the Wall, and the two Twofers."""

from collections.abc import Iterator
from enum import auto

from cornerman.kit import Rules, Ruling

from ..errors import Breach, IllegalChoice
from ..fighters.fighter import UnarmedSkill
from ..fighters.figures import unarmed_bonus, wrestling_st
from ..fighters.profile import WRESTLING_SKILLS, Profile
from ..locations import Location
from ..maneuvers import Posture
from ..modifiers import Modifier, Reason
from ..play import Shape
from ..scene.steps import Act
from ..targets import grapple_at, strike_at
from .turn import Turn

CANNOT_BE_RAMMED = (Location.FOOT,)
OPEN_WHEN_LYING = (Location.FACE, Location.SKULL)


class Ramming(Reason):
    BOTH_HANDS = auto()
    SKILL_BONUS = auto()
    HARD_SURFACE = auto()
    TWO_FOES = auto()
    TWO_SKULLS = auto()


class BadRam(Breach):
    FEET_FIRST = auto()
    LYING_DOWN = auto()


def check_ram(now: Turn, act: Act) -> None:
    if act.target in CANNOT_BE_RAMMED:
        raise IllegalChoice(BadRam.FEET_FIRST, now.rules.kiss_the_wall)
    if _is_lying(now, act) and act.target not in OPEN_WHEN_LYING:
        raise IllegalChoice(BadRam.LYING_DOWN, now.rules.kiss_the_wall)


def worse_target(rules: Rules, act: Act) -> Modifier:
    """The worse of the two locations' penalties, for ramming one foe into another."""
    return min((strike_at(rules, at) for at in _targets(act)), key=lambda penalty: penalty.amount)


def grapple_penalties(rules: Rules, act: Act) -> Iterator[Modifier]:
    """The penalties for grappling one of two foes at once."""
    yield Modifier(Ramming.BOTH_HANDS, rules.dual_weapon_attack.penalty, rules.dual_weapon_attack)
    yield grapple_at(rules, _targets(act)[0])


def ram_bonuses(now: Turn, act: Act, dice: int) -> Iterator[Modifier]:
    """The bonuses to a ram's damage, for a thrust of that many dice."""
    rules, twofers = now.rules, now.rules.twofers
    two_skulls, hard = set(_targets(act)) == {Location.SKULL}, rules.kiss_the_wall.hard_surface_damage
    if now.shape(act.move) is Shape.GRAPPLE_BOTH:
        yield Modifier(Ramming.TWO_FOES, twofers.grapple_both_damage, twofers)
        yield Modifier(Ramming.TWO_SKULLS, twofers.two_skulls_damage * two_skulls, twofers)
        return
    if now.shape(act.move) is Shape.RAM_INTO_FOE:
        yield Modifier(Ramming.TWO_SKULLS, hard * two_skulls, twofers)
    else:
        yield Modifier(Ramming.HARD_SURFACE, hard * act.hard_surface, rules.kiss_the_wall)
    yield _skill_bonus(rules, now.me.profile, dice)


def ram_rulings(now: Turn, act: Act, dice: int) -> Iterator[Ruling]:
    profile, wall, twofers = now.me.profile, now.rules.kiss_the_wall, now.rules.twofers
    if now.shape(act.move) is Shape.GRAPPLE_BOTH:
        if profile.ram.unarmed_skill is UnarmedSkill.BRAWLING:
            yield twofers.ruling.grapple_skills
        yield twofers.ruling.grapple_rolls
        yield twofers.ruling.ram_after_grapples
        yield twofers.ruling.held_defenses
        return
    wrestles = profile.ram.unarmed_skill in WRESTLING_SKILLS
    if dice > 1 and wrestles and _skill_bonus(now.rules, profile, dice).amount:
        yield wall.ruling.wrestling_bonus
    if _is_lying(now, act):
        yield wall.ruling.lying_down


def _targets(act: Act) -> tuple[Location, Location]:
    return act.target or Location.TORSO, act.second_target


def _is_lying(now: Turn, act: Act) -> bool:
    return now.scene[act.foe].posture is Posture.LYING


def _skill_bonus(rules: Rules, profile: Profile, dice: int) -> Modifier:
    skill, over_dx = profile.ram.unarmed_skill, profile.ram.level - profile.dx
    if skill not in WRESTLING_SKILLS:
        return Modifier(Ramming.SKILL_BONUS, unarmed_bonus(rules, skill, over_dx) * dice, rules.brawling)
    times = 1 if rules.readings.flat_wrestling_bonus else dice
    return Modifier(Ramming.SKILL_BONUS, wrestling_st(rules, over_dx) * times, rules.wrestling)
