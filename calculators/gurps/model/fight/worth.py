"""Weighs a fighter's strikes against one foe, for the obvious choice. The foe's defense is left out."""

from dataclasses import replace

from cornerman.kit import Dice, Rules, remembered

from ..anatomy import can_aim
from ..attacks.aiming import open_from
from ..attacks.attack_roll import attempt_at, blow_in, damage
from ..attacks.shooting import distances
from ..attacks.turn import Turn
from ..copies import copy_with
from ..fighters.fighter import Attack, Missile
from ..fighters.profile import Profile
from ..health import victim_of
from ..injury.harm import against_armor
from ..locations import Location
from ..maneuvers import Facing
from ..scene.grips import with_grips
from ..scene.hands import Hand, is_useless
from ..scene.steps import Act, Grip, Where
from ..wounding import Blow
from ..wounds import wound

FAR_BETTER = 3
"""How many times as much an attack must be worth, for a fighter to change to it unasked."""
_SLIGHT = 1
"""A mean injury below this barely hurts."""


def worth(now: Turn, act: Act) -> float | None:
    """The chance to hit, times the mean injury. None unless it is a strike whose damage is known."""
    injury = injury_if_it_lands(now, act)
    return injury and injury * attempt_at(now, act).aim.roll.p_success


def injury_if_it_lands(now: Turn, act: Act) -> float | None:
    """The mean injury to that foe, were they unhurt. None unless it is a strike whose damage is known."""
    strike, dealt = now.strike(act.move), damage(now, act)
    if not (strike and strike.damage_type and dealt and act.foe):
        return None
    foe, blow = now.scene[act.foe], blow_in(now, act, strike, act.target or Location.TORSO)
    return _mean_injury(now.rules, dealt.dice, blow, foe.profile, foe.corroded)


def by_worth(now: Turn, foe: int, at: Location = Location.TORSO) -> list[Attack]:
    """The strikes that they can make now, best first. Close strikes and unknown damage come last."""

    def rank(strike: Attack) -> float:
        is_weighed = foe and not strike.rule and open_from(at, Facing.FRONT)
        found = worth(now, _plain(now, strike, foe, at)) if is_weighed else None
        return -1 if found is None else found

    usable = (each for each in now.me.profile.strikes.values() if each.name in now.moves)
    return sorted(usable, key=rank, reverse=True)


def is_slight(now: Turn, act: Act) -> bool:
    """Whether the attack barely hurts, even if it lands."""
    return (injury_if_it_lands(now, act) or 0) < _SLIGHT


def best_strike(now: Turn, foe: int) -> tuple[float, Act]:
    """The best strike or shot, and its worth: at the torso unless that is barely hurt, and then anywhere."""
    shots = (each for each in now.me.profile.fighter.ranged_attacks if not is_thrown(each))
    every = (*now.me.profile.strikes.values(), *shots)
    strikes = [each for each in every if foe in now.moves.get(each.name, ())]
    plain = [each for each in strikes if not each.rule]
    everywhere = [at for at in now.scene[foe].body.anatomy.places if open_from(at, Facing.FRONT)]
    best = 0.0, Act()
    for places, attacks in (([Location.TORSO], plain), ([Location.TORSO], strikes), (everywhere, plain)):
        acts = (_plain(now, strike, foe, at) for strike in attacks for at in places)
        best = max([best, *((worth(now, act) or 0, act) for act in acts)], key=lambda each: each[0])
        if best[0] and not is_slight(now, best[1]):
            break
    return best


def is_thrown(attack: Attack) -> bool:
    return bool(attack.ranged and attack.ranged.kind is Missile.THROWN)


def better_weapon(now: Turn, foe: int, to_beat: float) -> str | None:
    """A weapon that they carry, and that would be far better than an attack worth `to_beat`."""
    me = now.me

    def once_drawn(item: str) -> float:
        scene = now.scene.amended(me.id, grips=with_grips(me.grips, Grip(item, Where.MAIN)))
        armed = Turn(now.rules, scene, now.asked)
        strikes = (each for each in by_worth(armed, foe) if each.item == item and not each.unarmed)
        return next((worth(armed, _plain(armed, each, foe, Location.TORSO)) or 0 for each in strikes), 0)

    if is_useless(me, Hand.MAIN):
        return None
    carried = {each.item: once_drawn(each.item) for each in me.grips if each.where is Where.CARRIED}
    best = max(carried, key=carried.__getitem__, default=None)
    return best if best is not None and carried[best] > FAR_BETTER * to_beat else None


def _plain(now: Turn, strike: Attack, foe: int, at: Location) -> Act:
    aimed = at if can_aim(strike.damage_type, at) else Location.TORSO
    act = copy_with(Act(), move=strike.name, foe=foe, target=now.scene[foe].body.anatomy.nearest(aimed))
    return copy_with(act, yards=next(iter(distances(now, act, strike.ranged)))) if strike.ranged else act


@remembered
def _mean_injury(rules: Rules, dice: Dice, blow: Blow, foe: Profile, corroded: tuple[Location, ...]) -> float:
    if not (body := victim_of(foe.fighter)):
        return 0
    blow = against_armor(rules, foe, corroded, blow)
    wounds = ((wound(rules, body, replace(blow, damage=total)), ways) for total, ways in dice.ways.items())
    return sum((each.injury + each.fatigue) * ways for each, ways in wounds) / dice.outcomes
