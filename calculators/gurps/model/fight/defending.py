"""Meeting an attack that would hit."""

from dataclasses import replace

from ..defender import Footwork, Kind
from ..defenses import parry_strike
from ..fighter import Parry, UnarmedSkill
from ..rolls import Outcome
from .bout import Bout
from .effects import critical_table, fall, leave_to_the_book
from .events import Defend, Means, Purpose, Topic
from .guards import Guards, Offer
from .hands import hampering, parried_part
from .happenings import Guarded, News, Unguarded
from .injury import strike_home
from .questions import Incoming, ToGuard, ToRoll
from .scene import Counter


def defends(bout: Bout, who: int, incoming: Incoming, tried: Means | None = None) -> bool:
    """Whether the attack is stopped."""
    asked = ToGuard(who, incoming, tried)
    guards = Guards(bout.rules, bout.scene, asked)
    if guards.best().means == Means():
        bars = [offer.defense.barred for offer in guards.offers(guards.best()).values()]
        if bars and bars[0]:
            bout.tell(Unguarded(who, bars[0]))
        elif not tried:
            bout.note(News.HELPLESS, who)
        return False
    defend = bout.ask(asked, Defend)
    if guards.scene is not bout.scene:
        guards = Guards(bout.rules, bout.scene, asked)
    guards.menus.check(defend)
    bout.tell(Guarded(who, defend))
    if defend.means == Means():
        return False
    if _attempt(bout, asked, defend, guards.offers(defend)[defend.means]):
        return True
    return guards.defends_twice and defends(bout, who, incoming, defend.means)


def _attempt(bout: Bout, asked: ToGuard, defend: Defend, offer: Offer) -> bool:
    who, incoming, defense = asked.who, asked.incoming, offer.defense
    _use_up(bout, asked, defend, offer)
    rolled = bout.roll(ToRoll(who, Purpose.DEFENSE, defense.roll.dice, defense.score, defense.roll))
    if rolled.outcome is Outcome.CRITICAL_FAILURE:
        _fumble(bout, who, offer)
    if rolled.outcome is Outcome.CRITICAL_SUCCESS:
        leave_to_the_book(bout, incoming.attacker, Topic.CRITICAL_DEFENSE)
    if rolled.succeeded and defense.parry:
        _earn_an_edge(bout, asked, defense.parry, defend.riposte)
        _wound_the_limb(bout, asked, defense.parry)
    return rolled.succeeded


def _use_up(bout: Bout, asked: ToGuard, defend: Defend, offer: Offer) -> None:
    pose = bout[asked.who].pose
    if defend.footwork is not Footwork.NONE:
        pose = replace(pose, footwork=defend.footwork, retreated_from=asked.incoming.attacker)
    if defend.means.kind is Kind.PARRY:
        pose = replace(pose, parries={**pose.parries, offer.limb: pose.parries.get(offer.limb, 0) + 1})
    if defend.means.kind is Kind.BLOCK:
        pose = replace(pose, blocks=pose.blocks + 1)
    bout.change(asked.who, pose=pose)


def _fumble(bout: Bout, who: int, offer: Offer) -> None:
    if parry := offer.defense.parry:
        critical_table(bout, who, Topic.UNARMED_CRITICAL_MISS if parry.unarmed else Topic.CRITICAL_MISS, who)
    elif offer.defense.kind is Kind.DODGE:
        fall(bout, who)
    else:
        bout.change(who, shield_unready=True)
        bout.note(News.SHIELD_UNREADY, who)


def _earn_an_edge(bout: Bout, asked: ToGuard, parry: Parry, riposte: int) -> None:
    edge, incoming = bout[asked.who].edge, asked.incoming
    if riposte:
        counter = Counter(
            foe=incoming.attacker,
            penalty=riposte,
            weapon="" if parry.unarmed else parry.name,
            parried=incoming.parried,
            turned_aside=incoming.limb,
        )
        edge = replace(edge, counters=(*edge.counters, counter))
        bout.note(News.RIPOSTE_SET, asked.who, incoming.attacker, riposte)
    if parry.unarmed_skill is UnarmedSkill.JUDO:
        edge = replace(edge, may_throw=edge.may_throw | {incoming.attacker})
    bout.change(asked.who, edge=edge)


def _wound_the_limb(bout: Bout, asked: ToGuard, parry: Parry) -> None:
    who, attack = asked.who, asked.incoming.attack
    weapon = next((each for each in bout[who].profile.strikes.values() if each.weapon == parry.name), None)
    if not (attack and attack.unarmed and weapon):
        return
    target = parry_strike(bout.rules, parry, attack.unarmed_skill)
    held = hampering(bout.rules, bout.scene, who)
    if target and bout.attempt(who, Purpose.PARRY_STRIKE, target.plus(held)).succeeded:
        strike_home(bout, who, asked.incoming.attacker, weapon, parried_part(attack))
