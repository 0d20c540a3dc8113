"""A blow that has landed: its damage, and the rolls that its wound calls for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cornerman.kit import Rules

from ..blows import DamageRoll
from ..bodies import WITHIN, Substance
from ..copies import copy_with
from ..damage import Damage, DamageType
from ..dice_rolls import Purpose
from ..fighters.fighter import Attack, UnarmedSkill
from ..fighters.profile import Profile
from ..health import Footing
from ..locations import BEAST_PLACES, Location
from ..maneuvers import Posture
from ..modifiers import Modifier, Total
from ..scene.bout import Bout
from ..scene.events import News, Overruled, Wounded
from ..scene.hands import Hand, striking_part
from ..scene.questions import ToLookUp
from ..scene.reasons import InPlay
from ..scene.steps import Injure, Overrule, Status
from ..wounding import ArmorCut, Blow, Critical, with_fp_left
from ..wounds import Knockback, Shock, Wound, hurting_yourself, knockback, rulings_at, wound
from .crippling import cripple
from .effects import dx_penalties, fall, knock_down, lose_aim, put_out
from .odd_bodies import react_to
from .staying_up import stay_alive, tire

_AS_FLESH: dict[str, Any] = {"substance": Substance.LIVING, "damage_reduction": 1, "vulnerabilities": ()}


def roll_damage(bout: Bout, who: int, damage: Damage, *, is_maximum: bool = False) -> int:
    return damage.dice.most if is_maximum else bout.roll(who, DamageRoll.of(damage))


def strike_home(
    bout: Bout,
    who: int,
    foe: int,
    attack: Attack,
    blow: Blow,
    *bonuses: Modifier,
    is_maximum: bool = False,
    side: Hand | None = None,
) -> Wound:
    """Rolls and applies the damage of a hit. `side` says which of a pair of limbs it is, if that is known."""
    if attack.dice and attack.damage_type:
        amount = roll_damage(bout, who, Damage(attack.dice, bonuses=bonuses), is_maximum=is_maximum)
    else:
        purpose = Purpose.DAMAGE if attack.damage_type else Purpose.INJURY
        given = bout.choose(ToLookUp(who, purpose, bonuses), Overrule)
        bout.tell(Overruled(who, given))
        amount = given.amount or 0
    if attack.damage_type:
        suffered = take_blow(bout, foe, copy_with(blow, damage=amount), side)
        _knock_back(bout, foe, suffered)
    else:
        suffered = lose_hp(bout, foe, amount)
    own = attack.rule.figures if attack.rule else None
    if attack.unarmed and not attack.ranged and (recoil := hurting_yourself(bout.rules, suffered, own)):
        bout.note(News.HURTS_SELF, who)
        hurt(bout, who, recoil, DamageType.CRUSHING, striking_part(attack))
    return suffered


def injure(bout: Bout, injury: Injure) -> None:
    if injury.damage_type is None:
        lose_hp(bout, injury.who, injury.amount)
    else:
        blow = Blow(
            injury.amount, injury.damage_type, injury.target, weakness=injury.weakness, divisor=injury.divisor
        )
        _knock_back(bout, injury.who, take_blow(bout, injury.who, blow))


def hurt(bout: Bout, who: int, damage: int, damage_type: DamageType, at: Location) -> Wound:
    return take_blow(bout, who, Blow(damage, damage_type, at))


def take_blow(bout: Bout, who: int, blow: Blow, side: Hand | None = None) -> Wound:
    me = bout[who]
    blow = with_fp_left(blow, me.fp)
    suffered = wound(bout.rules, me.body, against_armor(bout.rules, me.profile, me.corroded, blow))
    _suffer(bout, who, suffered, side)
    return suffered


def suffer_pain(bout: Bout, who: int, blow: Blow) -> None:
    """Applies a blow's shock and knockdown roll, without any loss of HP."""
    me = bout[who]
    felt = wound(bout.rules, me.body, against_armor(bout.rules, me.profile, me.corroded, blow))
    bout.change(who, shock=me.shock.plus(felt))
    bout.note(News.PAIN_ONLY, who, detail=-bout[who].shock.size(bout.rules))
    _stay_on_their_feet(bout, who, felt)


def lose_hp(bout: Bout, who: int, injury: int, at: Location = Location.TORSO) -> Wound:
    """Applies a set amount of injury, which no armor or multiplier changes."""
    body = bout[who].body
    bare = replace(body.anatomy, **_AS_FLESH)
    blow = Blow(injury, DamageType.CRUSHING, bare.nearest(at), critical=Critical(armor_cut=ArmorCut.ALL))
    suffered = wound(bout.rules, replace(body, anatomy=bare), blow)
    suffered = replace(suffered, victim=replace(suffered.victim, anatomy=body.anatomy))
    _suffer(bout, who, suffered, as_given=True)
    return suffered


def against_armor(rules: Rules, profile: Profile, corroded: Sequence[Location], blow: Blow) -> Blow:
    """The blow, with the target's DR at the location that it hits."""
    fighter = profile.fighter
    at = (
        blow.location
        if not fighter.anatomy.parts and blow.location in BEAST_PLACES
        else fighter.anatomy.nearest(blow.location)
    )
    covered = WITHIN.get(at, at)
    dr, armor = (
        (fighter.dr(rules, at, blow.damage_type) or 0) - corroded.count(covered),
        fighter.armor.get(covered),
    )
    flexible = bool(armor and armor.flexible)
    return copy_with(blow, location=at, dr=0 if flexible and blow.twists else max(dr, 0), flexible=flexible)


def _suffer(
    bout: Bout, who: int, suffered: Wound, side: Hand | None = None, *, as_given: bool = False
) -> None:
    rules, me, at = bout.rules, bout[who], suffered.blow.location
    crippled = tuple(dict.fromkeys((*me.crippled, at))) if suffered.crippled else me.crippled
    felt = "later_shock" if who == bout.actor else "shock"
    shock: Shock = getattr(me, felt).plus(suffered)
    bout.change(who, body=suffered.victim, crippled=crippled, **{felt: shock})
    bout.tell(Wounded(who, suffered, shock.size(rules), as_given))
    if not me.profile.fighter.ht:
        return
    stay_alive(bout, who, suffered.death_rolls, is_killed=suffered.dead)
    _stay_on_their_feet(bout, who, suffered)
    if suffered.crippled and bout[who].is_in:
        cripple(bout, who, at, side)
    if suffered.fatigue:
        tire(bout, who, suffered.fatigue, News.TIRES)
    react_to(bout, who, suffered)
    if suffered.injury and bout[who].edge.aim and bout[who].is_in:
        will = Total.of(Modifier(InPlay.WILL, me.profile.fighter.will or 0, rules.aim))
        if bout[who].stunned or not bout.check(who, Purpose.KEEP_AIM, will):
            lose_aim(bout, who)


def _stay_on_their_feet(bout: Bout, who: int, suffered: Wound) -> None:
    rules, me, at = bout.rules, bout[who], suffered.blow.location
    if suffered.knockdown and me.is_in:
        rulings = rulings_at(rules, suffered.victim, at, suffered.blow.damage_type)
        if me.profile.fighter.shield_db:
            rulings.append(rules.knockdown.ruling.shield_stays)
        if me.body.is_berserk:
            rulings.append(rules.berserk.ruling.knockdown)
        footing = bout.roll(who, copy_with(suffered.knockdown, rulings=tuple(rulings)))
        if footing is Footing.UNCONSCIOUS:
            put_out(bout, who, Status.UNCONSCIOUS)
        elif footing is Footing.STUNNED:
            knock_down(bout, who)


def _knock_back(bout: Bout, who: int, suffered: Wound) -> None:
    me = bout[who]
    if me.profile.fighter.st and (shove := knockback(bout.rules, me.profile.st, suffered)):
        push(bout, who, shove)


def push(bout: Bout, who: int, shove: Knockback, *modifiers: Modifier) -> None:
    me = bout[who]
    if not me.is_in:
        return
    bout.note(News.KNOCKED_BACK, who, detail=shove.yards)
    if me.posture is Posture.LYING or not me.profile.fighter.dx:
        return
    skills = (me.profile.unarmed(UnarmedSkill.JUDO), me.profile.fighter.training.acrobatics)
    balance = max(me.profile.dx, *(level or 0 for level in skills))
    target = Total.of(
        Modifier(InPlay.BALANCE, balance),
        Modifier(InPlay.KNOCKBACK, shove.to_stay_up, bout.rules.damage),
        *dx_penalties(bout, who),
        *modifiers,
    )
    if not bout.check(who, Purpose.KNOCKBACK, target):
        fall(bout, who)
