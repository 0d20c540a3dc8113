"""Playing out an attack that can be defended: a strike, a grapple, a throw or a ram."""

from dataclasses import replace

from ..attacks import Hit
from ..blows import ToLocate
from ..damage import DamageType
from ..locations import Location
from ..maneuvers import FROM_BEHIND, Posture
from ..moves import Move
from ..rolls import Outcome
from .bout import Bout
from .contests import land_the_throw
from .defending import defends
from .effects import critical_table, leave_to_the_book
from .events import Act, Purpose, Special, Topic
from .hands import Hand, uses_a_hand, uses_a_leg
from .happenings import News
from .injury import hurt, roll_damage, strike_home
from .onsets import Onset, damage_bonuses, for_the_second_foe, onset, ram, ram_damage, twofer_ram
from .questions import ToRoll
from .repertoire import RAMS, Repertoire
from .scene import Hold

_HEAD_BLOWS = (Location.SKULL, Location.FACE, Location.EYE, Location.JAW, Location.NOSE, Location.EAR)
_DECREED = {
    Outcome.CRITICAL_SUCCESS: Hit.CRITICAL,
    Outcome.SUCCESS: Hit.HIT,
    Outcome.FAILURE: Hit.MISS,
    Outcome.CRITICAL_FAILURE: Hit.CRITICAL_MISS,
}


def attack(bout: Bout, now: Repertoire, act: Act) -> bool:
    """Whether it lands."""
    if act.move == Special.GRAPPLE_BOTH:
        return _grapple_both(bout, now, act)
    if act.move in RAMS:
        return _ram(bout, now, act, onset(now, act))
    if act.move == Special.GRAPPLE:
        return _grapple(bout, act, onset(now, act))
    who, made = now.me.id, onset(now, act)
    hit = _gets_through(bout, act, made)
    strike = made.incoming.attack
    if hit is Hit.CRITICAL_MISS:
        _fumble(bout, made)
    elif hit is Hit.MISS and strike and strike.move is Move.KICK and bout[who].posture is not Posture.LYING:
        leave_to_the_book(bout, who, Topic.MISSED_KICK)
    if not (hit and hit.threatens):
        return False
    if strike is None:
        land_the_throw(bout, now, act)
        return True
    at = _locate(bout, act, made, hit)
    if hit is Hit.CRITICAL:
        critical_table(
            bout, who, Topic.CRITICAL_HEAD_BLOW if at in _HEAD_BLOWS else Topic.CRITICAL_HIT, act.foe
        )
    strike_home(bout, who, act.foe, strike, at, *damage_bonuses(now, act, strike, at))
    return True


def _roll_to_hit(bout: Bout, act: Act, made: Onset) -> Hit:
    who, aim = made.incoming.attacker, made.aim
    _commit(bout, act, made)
    if not aim.roll.can_roll:
        bout.note(News.CANNOT_ROLL, who, detail=aim.skill.value)
        return Hit.MISS
    rolled = bout.roll(ToRoll(who, Purpose.ATTACK, aim.roll.dice, aim.skill, aim.roll, rulings=aim.rulings))
    if rolled.overruled and rolled.outcome:
        return _DECREED[rolled.outcome]
    hit = aim.outcome(rolled.total)
    if hit is Hit.NEAR_MISS and aim.near_miss:
        bout.note(News.NEAR_MISS, who, detail=aim.near_miss)
    return hit


def _gets_through(bout: Bout, act: Act, made: Onset) -> Hit | None:
    """None if it is defended."""
    hit = _roll_to_hit(bout, act, made)
    return None if hit in (Hit.HIT, Hit.NEAR_MISS) and defends(bout, act.foe, made.incoming) else hit


def _commit(bout: Bout, act: Act, made: Onset) -> None:
    """Remembers what attacked, which Committed Attack and unbalanced weapons ask."""
    who, strike = made.incoming.attacker, made.incoming.attack
    pose, routine = bout[who].pose, bout[who].routines.get(act.series)
    with_both = strike is None or act.hands > 1 or (routine and routine.each_hand and uses_a_hand(strike))
    pose = replace(
        pose,
        attacked_with=pose.attacked_with | {*(Hand if with_both else [made.incoming.limb])},
        kicked=pose.kicked or bool(strike and uses_a_leg(strike)),
        bashed=pose.bashed or bool(strike and strike.shield),
    )
    bout.change(who, pose=pose)


def _fumble(bout: Bout, made: Onset) -> None:
    who, armed = made.incoming.attacker, made.incoming.threat.armed
    critical_table(bout, who, Topic.CRITICAL_MISS if armed else Topic.UNARMED_CRITICAL_MISS, who)


def _locate(bout: Bout, act: Act, made: Onset, hit: Hit) -> Location:
    if known := made.aim.near_miss if hit is Hit.NEAR_MISS else act.target:
        return known
    table = ToLocate(bout.rules, act.facing in FROM_BEHIND)
    total = bout.throw(made.incoming.attacker, Purpose.LOCATION, bout.rules.hit_locations.dice.random_dice)
    bout.note(News.LOCATED, act.foe, detail=table.spot(total))
    return table.location(total)


def _grapple(bout: Bout, act: Act, made: Onset) -> bool:
    hit, who = _gets_through(bout, act, made), made.incoming.attacker
    if hit is Hit.CRITICAL_MISS:
        _fumble(bout, made)
    if not (hit and hit.threatens and act.target and bout[act.foe].is_in):
        return False
    bout.scene = replace(
        bout.scene, holds=(*bout.scene.holds, Hold(who, act.foe, act.target, act.hands or 1))
    )
    bout.note(News.HOLDS, who, act.foe, act.target)
    return True


def _grapple_both(bout: Bout, now: Repertoire, act: Act) -> bool:
    second = replace(act, foe=act.second_foe, target=act.second_target)
    first_held = _grapple(bout, act, onset(now, act))
    if not bout[now.me.id].is_in or bout[now.me.id].stunned:
        return False
    made = onset(now, second)
    # Each hand makes its own grab.
    both = (
        _grapple(bout, second, replace(made, incoming=replace(made.incoming, limb=Hand.MAIN))) and first_held
    )
    holding = Repertoire(bout.rules, bout.scene, now.turn)
    return both and _ram(bout, holding, act, twofer_ram(holding, act))


def _ram(bout: Bout, now: Repertoire, act: Act, made: Onset) -> bool:
    who, hit = now.me.id, _roll_to_hit(bout, act, made)
    if hit is Hit.CRITICAL_MISS and act.move == Special.GRAPPLE_BOTH:
        _fumble(bout, made)
    elif hit is Hit.CRITICAL_MISS:
        bout.note(News.SLIPS, who)
        bout.scene = bout.scene.released(who, act.foe)
        hurt(bout, who, roll_damage(bout, who, ram(now, act).damage), DamageType.CRUSHING, Location.FACE)
    if not hit.threatens or (hit is not Hit.CRITICAL and _ram_is_stopped(bout, act, made)):
        return False
    struck = {act.foe: _locate(bout, act, made, hit), act.second_foe: act.second_target}
    if hit is Hit.CRITICAL:
        is_head = struck[act.foe] in _HEAD_BLOWS
        critical_table(bout, who, Topic.CRITICAL_HEAD_BLOW if is_head else Topic.CRITICAL_HIT, act.foe)
    amount = roll_damage(bout, who, ram_damage(now, act))
    for foe in filter(None, struck):
        hurt(bout, foe, amount, DamageType.CRUSHING, struck[foe])
    return True


def _ram_is_stopped(bout: Bout, act: Act, made: Onset) -> bool:
    if defends(bout, act.foe, made.incoming):
        return True
    if act.move == Special.RAM:
        bout.note(News.HEAVY_BODY, act.second_foe, act.foe, bout[act.foe].profile.st)
    return bool(act.second_foe) and defends(bout, act.second_foe, for_the_second_foe(made))
