"""How unusual bodies and armor react to a wound: rage, fire, corrosion and healing."""

from dataclasses import replace

from ..bodies import WITHIN, Fragility
from ..damage import DamageType
from ..dice_rolls import Purpose
from ..health import death_rolls, ht_target
from ..modifiers import Modifier, Total
from ..scene.bout import Bout
from ..scene.conditions import Affliction, Condition
from ..scene.events import News
from ..scene.reasons import InPlay
from ..wounds import Shock, Wound
from .effects import afflict
from .staying_up import stay_alive, stays_conscious


def react_to(bout: Bout, who: int, suffered: Wound) -> None:
    if suffered.blow.damage_type is DamageType.CORROSION:
        _corrode(bout, who, suffered)
    anatomy = suffered.victim.anatomy
    if anatomy.fragile and bout[who].is_in and _catches_fire(bout, who, suffered):
        afflict(bout, who, Condition(Affliction.ON_FIRE))
    if anatomy.berserk is not None and bout[who].is_in and not suffered.victim.is_berserk:
        _keep_control(bout, who, suffered.injury, anatomy.berserk)


def regenerate(bout: Bout, who: int) -> None:
    body = bout[who].body
    if body.anatomy.regeneration and body.injury:
        healed = min(bout.rules.regeneration.table.per_second[body.anatomy.regeneration], body.injury)
        bout.change(who, body=replace(body, injury=body.injury - healed))
        bout.note(News.HEALS, who, detail=healed)


def calm_down(bout: Bout, who: int) -> None:
    """Ends a berserk rage: rolls again to stay alive and conscious, without the rage's bonus."""
    body = bout[who].body
    stay_alive(bout, who, death_rolls(bout.rules, replace(body, injury=0), body)[:1], is_killed=False)
    if bout[who].is_in:
        stays_conscious(bout, who)


def _corrode(bout: Bout, who: int, suffered: Wound) -> None:
    at = WITHIN.get(suffered.blow.location, suffered.blow.location)
    if lost := min(suffered.basic_damage // bout.rules.damage_types.corrosion_dr_divisor, suffered.blow.dr):
        bout.change(who, corroded=(*bout[who].corroded, *[at] * lost))
        bout.note(News.CORRODED, who, detail=lost)


def _catches_fire(bout: Bout, who: int, suffered: Wound) -> bool:
    fragile = suffered.victim.anatomy.fragile
    if bout[who].has(Affliction.ON_FIRE):
        return False
    is_kindling = Fragility.COMBUSTIBLE in fragile and suffered.blow.damage_type is DamageType.BURNING
    if is_kindling and suffered.injury >= bout.rules.fragile.ignites_without_a_roll_from:
        return True
    may = suffered.major and (is_kindling or Fragility.FLAMMABLE in fragile)
    return may and not bout.check(who, Purpose.CATCH_FIRE, ht_target(bout.rules, suffered.victim))


def _keep_control(bout: Bout, who: int, injury: int, self_control: int) -> None:
    """Rolls self-control against going berserk, once a second, when that second's injury passes the limit."""
    me, divisor = bout[who], bout.rules.berserk.injury_divisor
    bout.change(who, recent_injury=me.recent_injury + injury)
    is_due = me.recent_injury * divisor <= me.body.hp < (me.recent_injury + injury) * divisor
    target = Total.of(Modifier(InPlay.SELF_CONTROL, self_control, bout.rules.berserk))
    if is_due and not bout.check(who, Purpose.SELF_CONTROL, target):
        body = replace(bout[who].body, is_berserk=True)
        bout.change(who, body=body, stunned=False, shock=Shock(), later_shock=Shock())
        bout.note(News.GOES_BERSERK, who)
