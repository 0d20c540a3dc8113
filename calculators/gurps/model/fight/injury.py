"""A blow that has landed: its damage, and the rolls that its wound calls for."""

from collections.abc import Sequence
from dataclasses import replace

from cornerman.kit import Dice

from ..damage import Damage, DamageType
from ..fighter import Attack, UnarmedSkill
from ..health import DeathRoll, Fate, Footing, death_rolls, is_dead
from ..locations import Location
from ..maneuvers import Posture
from ..modifiers import Modifier, Total
from ..rolls import Outcome, success_roll
from ..wounds import Blow, Wound, hurting_yourself, knockback, rulings_at, total_shock, wound
from .bout import Bout
from .effects import cripple, fall, knock_down, put_out
from .events import Injure, Purpose, Status
from .hands import hampering, striking_part
from .happenings import News, Wounded
from .questions import ToRoll
from .reasons import InPlay

_FATES = {
    Fate.COLLAPSED: Status.COLLAPSED,
    Fate.MORTALLY_WOUNDED: Status.MORTALLY_WOUNDED,
    Fate.DEAD: Status.DEAD,
}
_DECREED: dict[Outcome | None, Fate] = {
    Outcome.FAILURE: Fate.MORTALLY_WOUNDED,
    Outcome.CRITICAL_FAILURE: Fate.DEAD,
}


def roll_damage(bout: Bout, who: int, damage: Damage) -> int:
    """Only the bare dice are rolled. What the GM gives instead is the whole."""
    rolled = bout.roll(ToRoll(who, Purpose.DAMAGE, Dice(damage.dice.count), damage=damage))
    return rolled.total + (0 if rolled.overruled else damage.dice.adds)


def strike_home(bout: Bout, who: int, foe: int, attack: Attack, at: Location, *bonuses: Modifier) -> None:
    if attack.dice and attack.damage_type:
        amount = roll_damage(bout, who, Damage(attack.dice).plus(*bonuses))
    else:
        purpose = Purpose.DAMAGE if attack.damage_type else Purpose.INJURY
        amount = bout.roll(ToRoll(who, purpose, None, bonuses=bonuses)).total
    suffered = injure(bout, Injure(foe, amount, attack.damage_type, at))
    if attack.unarmed and (recoil := hurting_yourself(bout.rules, suffered)):
        bout.note(News.HURTS_SELF, who)
        hurt(bout, who, recoil, DamageType.CRUSHING, striking_part(attack))


def injure(bout: Bout, injury: Injure) -> Wound:
    if injury.damage_type is None:
        return _suffer(bout, injury.who, Blow(injury.amount, DamageType.CRUSHING), as_given=True)
    suffered = hurt(bout, injury.who, injury.amount, injury.damage_type, injury.target)
    _knock_back(bout, injury.who, suffered)
    return suffered


def hurt(bout: Bout, who: int, damage: int, damage_type: DamageType, at: Location) -> Wound:
    dr = bout[who].profile.fighter.dr(bout.rules, at, damage_type) or 0
    return _suffer(bout, who, Blow(damage, damage_type, at, dr))


def _suffer(bout: Bout, who: int, blow: Blow, *, as_given: bool = False) -> Wound:
    rules, me = bout.rules, bout[who]
    suffered = wound(rules, me.body, blow)
    crippled = tuple(dict.fromkeys((*me.crippled, blow.location))) if suffered.crippled else me.crippled
    if who == bout.actor:
        bout.change(who, body=suffered.victim, crippled=crippled, fresh_wounds=(*me.fresh_wounds, suffered))
        bout.tell(Wounded(who, suffered, -total_shock(rules, bout[who].fresh_wounds), as_given))
    else:
        bout.change(who, body=suffered.victim, crippled=crippled, smarting=(*me.smarting, suffered))
        bout.tell(Wounded(who, suffered, bout[who].shock(rules), as_given))
    _roll_for_life(bout, who, suffered.death_rolls)
    if (due := suffered.knockdown) and bout[who].is_in:
        rulings = rulings_at(rules, me.body, blow.location, blow.damage_type)
        if me.profile.fighter.shield_db:
            rulings.append(rules.knockdown.ruling.shield_stays)
        rolled = bout.check(who, Purpose.KNOCKDOWN, due.target, *rulings)
        footing = replace(due, roll=rolled.asked.roll or due.roll).outcome(rolled.total)
        if footing is Footing.UNCONSCIOUS and not (rolled.overruled and rolled.outcome is Outcome.FAILURE):
            put_out(bout, who, Status.UNCONSCIOUS)
        elif footing is not Footing.STEADY:
            knock_down(bout, who)
    if suffered.crippled and bout[who].is_in:
        cripple(bout, who, blow.location)
    return suffered


def lose_breath(bout: Bout, who: int) -> None:
    """A turn in a stranglehold."""
    rules, me = bout.rules, bout[who]
    lost = rules.grappling.strangle_fp
    below_zero = max(0, lost - max(me.fp, 0))
    body = replace(me.body, injury=me.body.injury + below_zero * rules.losing_hp.hp_per_fp)
    bout.change(who, fp=max(me.fp - lost, -me.profile.fp), body=body)
    bout.note(News.CHOKES, who, detail=bout[who].fp)
    if bout[who].fp <= 0:
        bout.note(News.SPENT, who, detail=body.hp_now)
    _roll_for_life(bout, who, death_rolls(rules, me.body, body))


def _roll_for_life(bout: Bout, who: int, rolls: Sequence[DeathRoll]) -> None:
    if is_dead(bout.rules, bout[who].body):
        put_out(bout, who, Status.DEAD)
    for due in rolls:
        if bout[who].status is Status.DEAD:
            return
        rolled = bout.check(who, Purpose.DEATH, due.target)
        roll = rolled.asked.roll or due.roll
        unaided = success_roll(bout.rules, due.unaided.skill + roll.skill - due.roll.skill, forced=True)
        fate = replace(due, roll=roll, unaided=unaided).outcome(rolled.total)
        if rolled.overruled:
            fate = _DECREED.get(rolled.outcome, Fate.ALIVE)
        if fate is not Fate.ALIVE:
            put_out(bout, who, _FATES[fate])


def _knock_back(bout: Bout, who: int, suffered: Wound) -> None:
    me = bout[who]
    shove = knockback(bout.rules, me.profile.st, suffered)
    if not (shove and me.is_in):
        return
    bout.note(News.KNOCKED_BACK, who, detail=shove.yards)
    if me.posture is Posture.LYING:
        return
    skills = (me.profile.unarmed(UnarmedSkill.JUDO), me.profile.fighter.training.acrobatics)
    balance = max(me.profile.dx, *(level or 0 for level in skills))
    target = Total.of(
        Modifier(InPlay.BALANCE, balance),
        Modifier(InPlay.KNOCKBACK, shove.to_stay_up, bout.rules.damage),
        hampering(bout.rules, bout.scene, who),
    )
    if not bout.check(who, Purpose.KNOCKBACK, target).succeeded:
        fall(bout, who)
