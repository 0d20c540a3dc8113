"""Meeting an attack that would hit."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..attacks.attack_roll import blow_of
from ..attacks.threat import Threat
from ..attacks.ways import weapon_size
from ..blows import dodge_hits
from ..copies import copy_with
from ..damage import Damage, DamageType
from ..dice_rolls import Purpose
from ..fighters.fighter import Attack, Parry, UnarmedSkill
from ..fighters.repertoire import technique_damage
from ..injury.critical_misses import critical_defense, critical_parry_miss
from ..injury.effects import fall, lose_aim, move_weapon
from ..injury.exertion import keep_balance, pay_for_effort
from ..injury.harm import roll_damage, strike_home, take_blow
from ..locations import Location
from ..modifiers import Modifier, Total, Why
from ..play import MoveRule
from ..rolls import Outcome
from ..scene.bout import Bout
from ..scene.events import Defended, News
from ..scene.hands import ARMS, LEGS, Hand, hampering, parried_part, uses_a_leg
from ..scene.state import Automated, Clash
from ..scene.steps import ACROBATIC, Act, Defend, Effect, Footwork, Grip, Kind, Means, Topic, Where
from ..wounding import Blow
from .barred import Barred
from .options import Defense, Defenses, ToDefend, defenses_in, having_defended
from .riposte import riposte_from
from .scores import breaks_up_to, parry_strike


@dataclass(frozen=True)
class Undefended:
    who: int
    barred: Barred


class Through(NamedTuple):
    hits: int
    victim: int
    """Who is hit. After a Sacrificial Dodge, that is the friend."""
    at: Location | None = None
    """Where it lands, if the defense has changed that."""


def defends(bout: Bout, who: int, threat: Threat) -> bool:
    """Plays the defense. Returns whether the attack is stopped."""
    return not meet(bout, who, threat).hits


def meet(bout: Bout, who: int, threat: Threat, tried: Means | None = None) -> Through:
    undefended = Through(threat.hits, who)
    asked = ToDefend(who, threat, tried)
    scene, options = bout.scene, bout.for_a_defense(defenses_in, asked)
    if options.best.means.kind is None:
        bars = [each.barred for each in options.all(options.best).values()]
        if bars and bars[0]:
            bout.tell(Undefended(who, bars[0]))
        elif not tried:
            bout.note(News.HELPLESS, who)
        may_be_shielded = Automated.MOVES in scene.plays and options.friends
        if not (may_be_shielded and any(_dodge_of(bout, each, threat) for each in options.friends)):
            return undefended
    defend = bout.choose(asked, Defend, options.best)
    if bout.scene is not scene:
        options = defenses_in(bout.rules, bout.scene, asked)
    bout.tell(Defended(who, defend))
    if defend.friend and _shields(bout, defend.friend, who, threat):
        return Through(threat.hits, defend.friend)
    if defend.means.kind is None:
        return undefended
    had_a_choice = len(options.footworks) > 1 and not (threat.ranged or options.technique(defend))
    if had_a_choice and defend.footwork is not options.me.usual_footwork:
        bout.change(who, usual_footwork=defend.footwork)
    left = max(threat.hits - _attempt(bout, asked, options, defend), 0)
    if left and options.defends_twice:
        return meet(bout, who, threat._replace(hits=left), defend.means)
    return Through(left, who, _limb_exposed(bout, threat, options, defend) if left and defend.way else None)


def _limb_exposed(bout: Bout, threat: Threat, options: Defenses, defend: Defend) -> Location | None:
    """After a failed parry that would have struck back, the attacker may hit the limb that made it."""
    technique = options.technique(defend)
    if not (technique and technique[0].figures.to_strike and threat.attack and threat.attack.is_a_strike):
        return None
    if (
        threat.at_weapon
        or bout.decide(threat.attacker, Topic.PARRYING_LIMB, Effect.NONE, Effect.HITS_THE_LIMB) is Effect.NONE
    ):
        return None
    return Location.LEG if technique[1].own_limb else Location.ARM


def _dodge_of(bout: Bout, friend: int, threat: Threat) -> Defense | None:
    """A friend's Dodge into the path of this attack, if they have one."""
    plain = ToDefend(friend, Threat(threat.attacker, threat.attack, option=threat.option))
    return defenses_in(bout.rules, bout.scene, plain).legal(Defend()).get(Means(Kind.DODGE))


def _shields(bout: Bout, friend: int, who: int, threat: Threat) -> bool:
    """Plays a friend's Sacrificial Dodge."""
    dodge = _dodge_of(bout, friend, threat)
    lose_aim(bout, friend)
    works = bool(dodge and bout.check(friend, Purpose.SHIELDING, dodge.score))
    bout.note(News.TAKES_THE_BLOW if works else News.SHIELDS_NOBODY, friend, who)
    return works


def _attempt(bout: Bout, asked: ToDefend, options: Defenses, defend: Defend) -> int:
    """Rolls one defense. Returns the number of hits that it stops."""
    rules, who, threat = bout.rules, asked.who, asked.threat
    defense = options.all(defend)[defend.means]
    bout.scene = bout.scene.having(having_defended(bout[who], threat, defend, defense))
    lose_aim(bout, who)
    if defend.way == ACROBATIC:
        defense = options.after_a_tumble(defense, bout.check(who, Purpose.ACROBATICS, options.acrobatics))
    if threat.hits > 1 and defense.kind in (Kind.DODGE, Kind.SCORE):
        outcome, stopped = dodge_hits(bout.roller(who), rules, defense.roll, defense.score)
    else:
        outcome = bout.roll(who, defense.check)
        stopped = outcome.succeeded
    if defend.feverish:
        limb = Location.LEG if defense.kind is Kind.DODGE else Location.ARM
        pay_for_effort(bout, who, limb, fumbled=outcome is Outcome.CRITICAL_FAILURE)
    if defend.footwork is Footwork.DROP:
        fall(bout, who)
    if outcome is Outcome.CRITICAL_FAILURE:
        _fumble(bout, asked, defense)
    if outcome is Outcome.CRITICAL_SUCCESS and not threat.ranged:
        critical_defense(bout, threat.attacker, who, threat.attack)
    if stopped and not threat.ranged and Automated.MOVES in bout.scene.plays:
        _remember(bout, who, Clash(threat.attacker, defense.kind, True))
        if defense.kind is not Kind.DODGE and threat.attacker:
            _remember(bout, threat.attacker, Clash(who, defense.kind, False))
    if stopped and defense.parry:
        if not threat.ranged:
            _earn_an_edge(bout, asked, defense.parry, defend.riposte)
            _wound_the_limb(bout, asked, defense.parry)
        _risk_breaking(bout, who, defense.parry, breaks_up_to(rules, options.me, threat, defense.parry))
        if technique := options.technique(defend):
            _answer(bout, asked, *technique, at_extremity=defend.at_extremity)
    return stopped


def _remember(bout: Bout, who: int, clash: Clash) -> None:
    edge = bout[who].edge
    bout.change(who, edge=copy_with(edge, clashes=(*edge.clashes, clash)))


def limb_struck(attack: Attack, at_extremity: bool) -> Location:
    """Where a parry strikes back at an unarmed attack."""
    return (LEGS if uses_a_leg(attack) else ARMS)[at_extremity]


def _answer(bout: Bout, asked: ToDefend, rule: MoveRule, parry: Parry, *, at_extremity: bool) -> None:
    """Applies a technique's effect after it has parried."""
    who, foe, attack, figures = asked.who, asked.threat.attacker, asked.threat.attack, rule.figures
    if figures.foe_balance is not None:
        keep_balance(bout, foe, Modifier(Why.RULE, figures.foe_balance, rule.page), figures.foe_balance)
    if not (figures.to_strike and attack):
        return
    at = limb_struck(attack, at_extremity)
    penalty = figures.to_strike.get(at, 0) if attack.unarmed else figures.weapon_to_hit
    target = Total.of(Modifier(Why.SKILL, parry.level), Modifier(Why.RULE, penalty, rule.page))
    if not attack.unarmed:
        target = target.plus(weapon_size(bout.rules, attack))
    if not bout.check(
        who, Purpose.PARRY_STRIKE, target.plus(hampering(bout.rules, bout.scene, who)), forced=False
    ):
        return
    if dice := technique_damage(bout.rules, bout[who].profile.fighter, rule, parry.unarmed_skill):
        dealt = roll_damage(bout, who, Damage(dice))
        if attack.unarmed:
            take_blow(bout, foe, Blow(dealt, DamageType.CRUSHING, at), _hand_behind(asked.threat))
        else:
            bout.note(News.HITS_THE_WEAPON, who, foe, max(dealt, 0))


def _risk_breaking(bout: Bout, who: int, parry: Parry, up_to: int) -> None:
    if (
        up_to
        and bout.throw(who, Purpose.BREAKAGE, bout.rules.parrying_heavy_weapons.dice.break_dice) <= up_to
    ):
        move_weapon(bout, who, Grip(parry.item, Where.BROKEN), News.BREAKS)


def _fumble(bout: Bout, asked: ToDefend, defense: Defense) -> None:
    who = asked.who
    if defense.parry:
        critical_parry_miss(bout, who, asked.threat.attacker, defense.parry, defense.limb)
    elif defense.kind is Kind.DODGE:
        fall(bout, who)
    elif defense.kind is Kind.BLOCK:
        bout.change(who, shield_unready=True)
        bout.note(News.SHIELD_UNREADY, who)


def _earn_an_edge(bout: Bout, asked: ToDefend, parry: Parry, riposte: int) -> None:
    who, threat = asked.who, asked.threat
    if riposte:
        counter = riposte_from(threat, parry, riposte)
        bout.change(who, edge=replace(bout[who].edge, counters=(*bout[who].edge.counters, counter)))
        bout.note(News.RIPOSTE_SET, who, threat.attacker, riposte)
    if parry.unarmed_skill is UnarmedSkill.JUDO:
        bout.change(who, edge=replace(bout[who].edge, may_throw=bout[who].edge.may_throw | {threat.attacker}))


def _wound_the_limb(bout: Bout, asked: ToDefend, parry: Parry) -> None:
    who, attack = asked.who, asked.threat.attack
    if parry.unarmed or not (attack and attack.unarmed):
        return
    weapon = next((each for each in bout[who].profile.strikes.values() if each.weapon == parry.name), None)
    target = parry_strike(bout.rules, parry, attack.unarmed_skill)
    held = hampering(bout.rules, bout.scene, who)
    if weapon and target and bout.check(who, Purpose.PARRY_STRIKE, target.plus(held), forced=False):
        blow = blow_of(Act(), weapon, parried_part(attack))
        strike_home(bout, who, asked.threat.attacker, weapon, blow, side=_hand_behind(asked.threat))


def _hand_behind(threat: Threat) -> Hand | None:
    return Hand(threat.limb) if threat.limb in list(Hand) else None
