"""Playing a technique or a move in a hold, by its shape. Slams, shoves and disarms are here too."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import assert_never

from cornerman.kit import Rules, odds, remembered

from .attacks.aiming import Hit
from .attacks.attack_roll import attempt_at, damage, slam_damage
from .attacks.turn import Turn
from .attacks.ways import in_the_way, weapon_in_hand
from .damage import DamageType
from .dice_rolls import Purpose, Roller, make
from .fighters.fighter import Attack
from .fighters.profile import is_held_in_hand
from .grappling.contests import (
    contest_to_disarm,
    contest_to_fool,
    move_contest,
    settle,
    twist_contest,
)
from .grappling.holds import grapple, grapple_both_and_ram, ram_held_foe
from .grappling.prizes import play_contest, prevails, roll_its_damage
from .injury.critical_hits import CriticalHit, after_the_wound, critical_hit
from .injury.effects import drop_weapons, fall, move_weapon
from .injury.exertion import keep_balance
from .injury.harm import hurt, push, roll_damage, take_blow
from .locations import Location
from .modifiers import Modifier, Total, Why
from .play import MoveRule, Shape
from .quick_contest import ContestRoll, victory
from .rolls import Outcome
from .scene.bout import Bout
from .scene.events import News
from .scene.hands import grip_on
from .scene.state import Hold
from .scene.steps import Act, Effect, Grip, Topic, Where
from .strikes import aftermath, follow_through, strike, try_to_hit
from .wounding import Blow
from .wounds import knockback_from


def play_move(bout: Bout, now: Turn, act: Act, rule: MoveRule) -> bool:
    """Plays a technique, or a move in a hold. Returns whether it works."""
    if now.is_contest(act):
        return play_contest(bout, now, act, rule)
    for grip in in_the_way(now, act):
        drop_weapons(bout, now.me.id, grip.where)
    match rule.shape:
        case Shape.STRIKE:
            return strike(
                bout, now, act, *([_fool(bout, now, act, rule)] if rule.words.opens_with_a_contest else [])
            )
        case Shape.GRAPPLE:
            return grapple(bout, now, act)
        case Shape.GRAPPLE_BOTH:
            return grapple_both_and_ram(bout, now, act)
        case Shape.RAM | Shape.RAM_INTO_FOE:
            return ram_held_foe(bout, now, act)
        case Shape.THROW | Shape.BY_HAND:
            return _roll_to_hit(bout, now, act, lambda _: prevails(bout, now, act, rule, 1))
        case Shape.HOLD:
            return _roll_to_hit(bout, now, act, lambda _: _lock(bout, now, act, rule))
        case Shape.ATTACK_THEN_CONTEST:
            struggle = partial(settle, bout, now.me.id, act.foe, move_contest(now, act, rule))
            return _roll_to_hit(bout, now, act, lambda _: prevails(bout, now, act, rule, struggle()))
        case Shape.SLAM:
            return _roll_to_hit(bout, now, act, partial(_collide, bout, now, act))
        case Shape.SHOVE:
            return _roll_to_hit(bout, now, act, lambda _: _shove(bout, now, act, rule))
        case Shape.CONTEST | Shape.PARRY | Shape.OPTION | Shape.BUILT_IN:
            raise AssertionError(f"{rule.shape} is not rolled to hit")
        case _:
            assert_never(rule.shape)


def _roll_to_hit(bout: Bout, now: Turn, act: Act, land: Callable[[Hit], bool]) -> bool:
    """Plays an attack that does no damage of its own. `land` applies it, and says whether it works."""
    hit, is_through = try_to_hit(bout, act, attempt_at(now, act))
    works = is_through and bout[act.foe].is_in and land(hit)
    if attack := now.attack(act.move):
        aftermath(bout, now, act, attack, hit, landed=is_through)
    return works


def twist_locks(bout: Bout, now: Turn) -> None:
    """Lets a fighter twist each lock that they hold, as a free action at the start of their turn."""
    who = now.me.id
    for hold in bout.scene.holds_by(who):
        attack = now.attack(hold.technique)
        if not (attack and (rule := attack.rule) and (contest := twist_contest(now, attack, hold.victim))):
            continue
        if bout.decide(who, Topic.TWIST, Effect.TWISTS, Effect.NONE) is Effect.TWISTS:
            margin = settle(bout, who, hold.victim, contest)
            prevails(bout, now, Act(move=hold.technique, foe=hold.victim, target=hold.location), rule, margin)


def disarm(bout: Bout, now: Turn, act: Act, attack: Attack) -> bool:
    """Plays a disarm. Returns whether the foe loses the weapon."""
    works = _roll_to_hit(bout, now, act, lambda _: _wrest(bout, now, act.foe, attack))
    follow_through(bout, now.me.id, attack)
    return works


@remembered
def chance_to_disarm(rules: Rules, ours: int, theirs: int) -> float:
    """The chance to win a disarm's Quick Contest, once the weapon has been hit."""
    scores = [Total.of(Modifier(Why.SKILL, each)) for each in (ours, theirs)]
    margins = odds(lambda play: _struggle(rules, partial(make, play), partial(make, play), *scores))
    return margins.chance(lambda margin: (margin or 0) > 0)


def _struggle(rules: Rules, we_roll: Roller, they_roll: Roller, ours: Total, theirs: Total) -> int | None:
    """The margin of a disarm's Quick Contest, or None if the attacker fails critically."""
    asked = ContestRoll.against(rules, Purpose.CONTEST, ours)
    effort = we_roll(asked)
    if (
        not effort.succeeded
        and asked.roll.outcome(asked.roll.skill - effort.margin) is Outcome.CRITICAL_FAILURE
    ):
        return None
    return victory(effort, they_roll(ContestRoll.against(rules, Purpose.RESIST, theirs)))


def _wrest(bout: Bout, now: Turn, foe: int, attack: Attack) -> bool:
    rules, who = bout.rules, now.me.id
    if not (weapon := weapon_in_hand(bout[foe])):
        return False
    contest = contest_to_disarm(now, attack, foe)
    assert contest.theirs
    margin = _struggle(rules, bout.roller(who), bout.roller(foe), contest.ours, contest.theirs)
    if margin is None:
        if is_held_in_hand(attack) and (grip := grip_on(bout[who], attack.item)).is_in_hand:
            drop_weapons(bout, who, grip.where)
        return False
    if margin > 0:
        move_weapon(bout, foe, Grip(weapon.item, Where.DROPPED), News.DROPS)
    elif -margin < rules.disarm.stays_ready_margin:
        move_weapon(bout, foe, grip_on(bout[foe], weapon.item)._replace(is_ready=False), News.UNREADY)
    else:
        bout.note(News.NOTHING_GAINED, who, foe)
    return margin > 0


def _lock(bout: Bout, now: Turn, act: Act, rule: MoveRule) -> bool:
    who, foe, at = now.me.id, act.foe, act.target or Location.TORSO
    hold = Hold(who, foe, at, act.hands, chokes=bool(rule.figures.fp_per_turn), technique=rule.name)
    scene = bout.scene.released(who, foe)
    bout.scene = replace(scene, holds=(*scene.holds, hold))
    bout.note(News.LOCKS, who, foe, rule.page.title)
    return True


def _shove(bout: Bout, now: Turn, act: Act, rule: MoveRule) -> bool:
    force = roll_its_damage(bout, now, act) * bout.rules.shove.multiplier
    if moved := knockback_from(bout.rules, bout[act.foe].profile.st, force):
        to_stay_up = rule.figures.stay_up.get(act.target or Location.TORSO, 0)
        push(bout, act.foe, moved, Modifier(Why.RULE, to_stay_up, rule.page))
    else:
        bout.note(News.NOTHING_GAINED, now.me.id, act.foe)
    return True


def _fool(bout: Bout, now: Turn, act: Act, rule: MoveRule) -> Modifier:
    """Rolls the contest that opens a technique, and returns the modifier to the foe's defense."""
    margin = settle(bout, now.me.id, act.foe, contest_to_fool(now, act))
    if margin:
        bout.note(News.FOOLED if margin > 0 else News.FORESEEN, now.me.id, act.foe, abs(margin))
    return Modifier(Why.RULE, -margin, rule.page)


def _collide(bout: Bout, now: Turn, act: Act, hit: Hit) -> bool:
    rules, who, foe = bout.rules, now.me.id, act.foe
    struck, harm = CriticalHit(Blow(0, DamageType.CRUSHING)), damage(now, act)
    assert harm, "a slam has damage"
    struck = critical_hit(bout, who, foe, struck.blow) if hit is Hit.CRITICAL else struck
    rolled = max(roll_damage(bout, who, harm, is_maximum=struck.is_maximum), 0)
    dealt = rolled * struck.blow.critical.multiplier
    taken = max(roll_damage(bout, foe, slam_damage(rules, bout[foe].body.hp, act.yards or 1)), 0)
    after_the_wound(bout, foe, struck, take_blow(bout, foe, replace(struck.blow, damage=rolled)))
    hurt(bout, who, taken, DamageType.CRUSHING, Location.TORSO)
    multiple = rules.slam.falls_at_multiple
    if dealt and dealt >= multiple * taken:
        fall(bout, foe)
    elif dealt and dealt >= taken:
        keep_balance(bout, foe, Modifier(Why.RULE, 0, rules.slam))
    elif taken and taken >= multiple * dealt:
        fall(bout, who)
    return True
