"""Playing out an attack in a scene: the roll to hit, the foe's defense, and a strike's damage."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from cornerman.kit.caching import MOST_RESULTS

from .anatomy import can_aim
from .attacks.aiming import Aim, Hit
from .attacks.attack_roll import Attempt, attempt_at, blow_in, damage_bonuses
from .attacks.shooting import hits_scored
from .attacks.turn import Turn
from .blows import HitRoll, Landing, get_through, location_roll, place_of
from .bodies import Anatomy
from .copies import copy_with
from .defenses.defending import Through, defends, meet
from .dice_rolls import Purpose, measure
from .fighters.fighter import Attack, Missile, Ranged
from .fighters.moves import Move
from .injury.critical_hits import CriticalHit, after_the_wound, critical_hit
from .injury.critical_misses import critical_miss
from .injury.effects import afflict, fall, leave_to_the_book, move_weapon
from .injury.exertion import is_steady, keep_balance, pay_for_effort
from .injury.harm import strike_home
from .locations import Location
from .maneuvers import FROM_BEHIND, Maneuver, Posture
from .modifiers import Modifier, Total, Why
from .play import Mishap, MoveRule
from .scene.bout import Bout
from .scene.conditions import Affliction, Condition
from .scene.events import News
from .scene.hands import ARMS, Hand, grip_on, parried_part, uses_a_hand, uses_a_leg
from .scene.reasons import InPlay
from .scene.state import Load, Pose
from .scene.steps import WHIRLWIND, Act, Grip, Kind, Topic, Where


def strike(bout: Bout, now: Turn, act: Act, *on_the_defense: Modifier) -> bool:
    """Plays a strike. Returns whether it lands."""
    if act.series == WHIRLWIND:
        table = location_roll(bout.rules, bout[act.foe].body.anatomy, act.facing)
        act = copy_with(act, target=bout.roll(now.me.id, table).place)
    made = bout.for_an_attack(attempt_at, now, act)
    commit(bout, act, made)
    roll, wanted = bout.roller(now.me.id), HitRoll.of(made.aim)
    hit, margin = measure(roll, wanted) if act.shots > 1 else (roll(wanted), 0)
    threat = (
        made.threat._replace(extra=(*made.threat.extra, *on_the_defense)) if on_the_defense else made.threat
    )
    if weapon := threat.ranged:
        _spend_shots(bout, now, act, weapon)
        threat = threat._replace(hits=hits_scored(weapon, act.shots, margin))
    return resolve(bout, now, act, Attempt(made.aim, threat), hit)


def resolve(
    bout: Bout, now: Turn, act: Act, made: Attempt, hit: Hit, land: Callable[..., None] | None = None
) -> bool:
    """Plays all that follows a roll to hit, and returns whether it lands. `land` replaces the wound."""
    who, threat, attack = now.me.id, made.threat, made.threat.attack
    assert attack, "a strike is one of the fighter's attacks"
    through = Through(threat.hits * (hit is Hit.CRITICAL), act.foe)
    if hit.threatens and hit is not Hit.CRITICAL:
        through = meet(bout, act.foe, threat)
    if hit is Hit.CRITICAL_MISS:
        critical_miss(bout, who, act.foe, attack)
    if act.shots > 1 and through.hits:
        bout.note(News.HITS, who, through.victim, through.hits)
    aim = made.aim if through.victim == act.foe else _on(bout[through.victim].body.anatomy, made.aim, attack)
    for count in range(through.hits):
        landing = Landing(hit, through.at) if through.at else place_of(bout.roller(who), bout.rules, aim, hit)
        landing = landing._replace(hit=Hit.HIT) if count else landing
        (land or land_blow)(bout, now, act, attack, landing, through.victim)
    aftermath(bout, now, act, attack, hit, landed=through.hits > 0)
    follow_through(bout, who, attack)
    return through.hits > 0


def _on(anatomy: Anatomy, aim: Aim, attack: Attack) -> Aim:
    """The same aim at a friend who takes the blow, and whose body may have other places."""

    def there(at: Location | None) -> Location | None:
        return at and anatomy.nearest(at if can_aim(attack.damage_type, at) else Location.TORSO)

    return copy_with(aim, anatomy=anatomy, target=there(aim.target), near_miss=there(aim.near_miss))


def land_blow(bout: Bout, now: Turn, act: Act, attack: Attack, landing: Landing, foe: int) -> None:
    who, at = now.me.id, landing.location or Location.TORSO
    hit, side = CriticalHit(blow_in(now, act, attack, at)), landing.side
    if act.target in ARMS and bout[foe].profile.fighter.shield_db:
        side = Hand.OFF if act.shield_side else Hand.MAIN
    if hit.blow.is_halved:
        bout.note(News.HALF_DAMAGE, who)
    if landing.hit is Hit.CRITICAL:
        is_fine = can_aim(hit.blow.damage_type, Location.EYE, tight_beam=attack.tight_beam)
        hit = critical_hit(
            bout, who, foe, hit.blow, can_find_the_eye=is_fine and act.facing not in FROM_BEHIND
        )
    bonuses = damage_bonuses(now, act, attack, at)
    suffered = strike_home(bout, who, foe, attack, hit.blow, *bonuses, is_maximum=hit.is_maximum, side=side)
    after_the_wound(bout, foe, hit, suffered, side)
    if attack.rule and attack.rule.figures.flinch and at is act.target:
        _flinch(bout, foe, attack.rule)


def _flinch(bout: Bout, who: int, rule: MoveRule) -> None:
    will, by = bout[who].profile.fighter.will, rule.figures.flinch
    if (
        will
        and bout[who].is_in
        and not bout.check(who, Purpose.FLINCH, Total.of(Modifier(InPlay.WILL, will)))
    ):
        afflict(
            bout, who, _for_a_turn(rule, Affliction.FLINCHING, attack=by, defense=by, lasts_the_turn=True)
        )


def aftermath(bout: Bout, now: Turn, act: Act, attack: Attack, hit: Hit, *, landed: bool) -> None:
    """Applies an attack's costs to the attacker, and a technique's lasting effects."""
    who, rule = now.me.id, attack.rule
    if act.effort:
        pay_for_effort(bout, who, parried_part(attack), fumbled=hit is Hit.CRITICAL_MISS)
    if not bout[who].is_in:
        return
    if rule:
        figures = rule.under(act.maneuver)
        if figures.own_defense:
            afflict(bout, who, _for_a_turn(rule, Affliction.OPEN, defense=figures.own_defense))
        if figures.later_parries and hit.threatens and bout[act.foe].is_in:
            beaten = _for_a_turn(
                rule, Affliction.GUARD_BEATEN, defense=figures.later_parries, guard=Kind.PARRY
            )
            afflict(bout, act.foe, beaten)
        if rule.words.ends_prone:
            fall(bout, who)
            afflict(bout, who, _for_a_turn(rule, Affliction.NO_DODGE))
            afflict(bout, who, _for_a_turn(rule, Affliction.NO_RETREAT))
        if figures.balance is not None:
            if not landed:
                keep_balance(bout, who, Modifier(Why.RULE, figures.balance, rule.page), figures.acrobatics)
            return
    if hit is Hit.MISS and bout[who].posture is not Posture.LYING:
        _after_a_miss(bout, now, attack)


def _after_a_miss(bout: Bout, now: Turn, attack: Attack) -> None:
    who, rule, plain = now.me.id, attack.rule, Modifier(InPlay.KICK, 0, bout.rules.kicking)
    mishap = (rule and rule.words.on_miss) or (Mishap.FALLS if attack.move is Move.KICK else Mishap.NOTHING)
    match mishap:
        case Mishap.FALLS if not (now.plays_moves and now.me.profile.fighter.dx):
            leave_to_the_book(bout, who, Topic.MISSED_KICK)
        case Mishap.FALLS:
            keep_balance(bout, who, plain)
        case Mishap.NO_RETREAT if rule and not is_steady(bout, who, plain):
            afflict(bout, who, _for_a_turn(rule, Affliction.NO_RETREAT))


def _for_a_turn(rule: MoveRule, kind: Affliction, **effects: Any) -> Condition:
    return Condition(kind, turns=1, rule=rule.page.slug, **effects)


def _spend_shots(bout: Bout, now: Turn, act: Act, weapon: Ranged) -> None:
    me, attack = bout[now.me.id], now.attack(act.move)
    bout.scene = bout.scene.apart(me.id, act.foe, act.yards or 0)
    bout.change(me.id, edge=copy_with(me.edge, aim=0, braced=False))
    if not (attack and attack.item):
        return
    if weapon.kind is Missile.THROWN:
        move_weapon(bout, me.id, Grip(attack.item, Where.ELSEWHERE), News.THROWS)
    elif weapon.shots:
        fired = sum(each.fired for each in me.loads if each.item == attack.item) + act.shots
        others = (each for each in me.loads if each.item != attack.item)
        bout.change(me.id, loads=(*others, Load(attack.item, fired)))


def follow_through(bout: Bout, who: int, attack: Attack) -> None:
    """Makes the weapon unready, if it is one that must be readied after each attack."""
    if attack.unreadies and (grip := grip_on(bout[who], attack.item)).is_in_hand and grip.is_ready:
        move_weapon(bout, who, grip._replace(is_ready=False), News.UNREADY)


def gets_through(bout: Bout, act: Act, made: Attempt) -> bool:
    """Rolls an attack that does no damage itself, such as a grapple. Returns whether it gets through."""
    return try_to_hit(bout, act, made)[1]


def try_to_hit(bout: Bout, act: Act, made: Attempt) -> tuple[Hit, bool]:
    who = made.threat.attacker
    commit(bout, act, made)
    hit, is_through = get_through(bout.roller(who), made.aim, partial(defends, bout, act.foe, made.threat))
    if hit is Hit.CRITICAL_MISS:
        critical_miss(bout, who, act.foe, made.threat.attack)
    return hit, is_through


def commit(bout: Bout, act: Act, made: Attempt) -> None:
    """Records what the attack was made with, for Committed Attack and unbalanced weapons."""
    who, attack = made.threat.attacker, made.threat.attack
    routine = bout[who].routines.get(act.series)
    with_both = attack is None or act.hands > 1 or (routine and routine.each_hand and uses_a_hand(attack))
    limbs = tuple(Hand) if with_both else (made.threat.limb,)
    bout.change(who, pose=_committed(bout[who].pose, act.maneuver, attack, limbs))


@lru_cache(MOST_RESULTS)
def _committed(pose: Pose, maneuver: Maneuver, attack: Attack | None, limbs: tuple[str, ...]) -> Pose:
    pose = pose._replace(
        attacked_with=pose.attacked_with | {*limbs},
        kicked=pose.kicked or bool(attack and uses_a_leg(attack)),
        bashed=pose.bashed or bool(attack and attack.shield),
    )
    if attack and attack.rule and (own := attack.rule.under(maneuver).committed_defense) is not None:
        pose = pose._replace(committed_defense=own)
    return pose
