"""Taking a hold, and ramming a held foe into a wall or another foe."""

from dataclasses import replace
from functools import partial

from ..attacks.aiming import Hit
from ..attacks.attack_roll import Attempt, attempt_at, damage, for_the_second_foe, ram_damage, twofer_ram
from ..attacks.turn import Turn
from ..blows import get_through
from ..damage import DamageType
from ..defenses.defending import defends
from ..injury.critical_hits import CriticalHit, after_the_wound, critical_hit
from ..injury.critical_misses import critical_miss
from ..injury.harm import hurt, roll_damage, take_blow
from ..locations import Location
from ..maneuvers import Maneuver
from ..play import Shape
from ..scene.bout import Bout
from ..scene.conditions import Affliction
from ..scene.events import News
from ..scene.hands import Hand
from ..scene.state import Hold
from ..scene.steps import Act
from ..strikes import commit, gets_through
from ..wounding import Blow


def grapple(bout: Bout, now: Turn, act: Act) -> bool:
    """Plays a grapple. Returns whether it takes hold."""
    return _take_hold(bout, act, attempt_at(now, act))


def grapple_both_and_ram(bout: Bout, now: Turn, act: Act) -> bool:
    second = replace(act, foe=act.second_foe, target=act.second_target)
    first_held = grapple(bout, now, act)
    me = bout[now.me.id]
    if not me.is_in or me.stunned or me.has(Affliction.OFF_BALANCE):
        return False
    made = attempt_at(now, second)
    # Each hand makes its own grab.
    second_held = _take_hold(bout, second, Attempt(made.aim, made.threat._replace(limb=Hand.MAIN)))
    holding = Turn(bout.rules, bout.scene, now.asked)
    return first_held and second_held and _ram(bout, holding, act, twofer_ram(holding, act))


def ram_held_foe(bout: Bout, now: Turn, act: Act) -> bool:
    return _ram(bout, now, act, attempt_at(now, act))


def _take_hold(bout: Bout, act: Act, made: Attempt) -> bool:
    if not (gets_through(bout, act, made) and act.target and bout[act.foe].is_in):
        return False
    hold = Hold(made.threat.attacker, act.foe, act.target, act.hands or 1)
    bout.scene = replace(bout.scene, holds=(*bout.scene.holds, hold))
    bout.note(News.HOLDS, hold.holder, hold.victim, hold.location)
    return True


def _ram(bout: Bout, now: Turn, act: Act, made: Attempt) -> bool:
    who = now.me.id
    commit(bout, act, made)
    hit, is_through = get_through(bout.roller(who), made.aim, partial(_is_stopped, bout, act, made))
    if hit is Hit.CRITICAL_MISS and now.shape(act.move) is Shape.GRAPPLE_BOTH:
        critical_miss(bout, who, act.foe, None)
    elif hit is Hit.CRITICAL_MISS:
        bout.note(News.SLIPS, who)
        bout.scene = bout.scene.released(who, act.foe)
        plain = ram_damage(now, replace(act, maneuver=Maneuver.ATTACK))
        hurt(bout, who, roll_damage(bout, who, plain), DamageType.CRUSHING, Location.FACE)
    if not is_through:
        return False
    at = (made.aim.near_miss if hit is Hit.NEAR_MISS else act.target) or Location.TORSO
    struck, harm = CriticalHit(Blow(0, DamageType.CRUSHING, at)), damage(now, act)
    assert harm, "a ram has damage"
    if hit is Hit.CRITICAL:
        struck = critical_hit(bout, who, act.foe, struck.blow)
    amount = roll_damage(bout, who, harm, is_maximum=struck.is_maximum)
    after_the_wound(bout, act.foe, struck, take_blow(bout, act.foe, replace(struck.blow, damage=amount)))
    if act.second_foe:
        hurt(bout, act.second_foe, amount, DamageType.CRUSHING, act.second_target)
    return True


def _is_stopped(bout: Bout, act: Act, made: Attempt) -> bool:
    if defends(bout, act.foe, made.threat):
        return True
    if act.second_foe and made.threat.rammed:
        bout.note(News.HEAVY_BODY, act.second_foe, act.foe, bout[act.foe].profile.st)
    return bool(act.second_foe) and defends(bout, act.second_foe, for_the_second_foe(made))
