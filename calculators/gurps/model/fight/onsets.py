"""An act that is rolled as an attack: its roll, its damage and the threat that it poses, with all that is
remembered about the two fighters in them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..attacks import Aim, Attacking, Declared, aim
from ..combination_play import foe_defense_bonus
from ..combinations import Combining
from ..damage import Damage, thrust, top_st
from ..defender import Threat
from ..fighter import Attack, UnarmedSkill
from ..grappling import Grappling, is_held, strong_bonus
from ..locations import Location, grapple_at, strike_at
from ..maneuvers import Facing, Maneuver, to_damage
from ..modifiers import Modifier
from ..moves import Move
from ..ramming import Ram, Rammer, RamSkill, grapple_both, kiss_the_wall, ram_one_into_another
from ..riposte import Parried, opening
from .copies import copy_with
from .events import RAPID_STRIKE, Act, Special, Style
from .hands import is_hampered, limb_for, uses_a_hand
from .questions import Incoming
from .reasons import InPlay
from .repertoire import RAMS, Repertoire
from .routines import combination_of
from .scene import Counter

_RAM_SKILLS = {
    RamSkill.WRESTLING: UnarmedSkill.WRESTLING,
    RamSkill.SUMO: UnarmedSkill.SUMO,
    RamSkill.BRAWLING: UnarmedSkill.BRAWLING,
}


@dataclass(frozen=True)
class Onset:
    aim: Aim
    incoming: Incoming


def onset(now: Repertoire, act: Act) -> Onset:
    plain = declared(now, act)
    return _onset(now, act, plain if act.style == Style() else copy_with(plain, **vars(act.style)))


def twofer_ram(now: Repertoire, act: Act) -> Onset:
    """The ram that follows the grapples of two foes."""
    made = _onset(now, replace(act, move=Special.RAM), _circumstances(now, act, ram(now, act).rammer.level))
    return replace(made, incoming=replace(made.incoming, rammed=False))


def for_the_second_foe(made: Onset) -> Incoming:
    """Of a Twofer. A Feint or a Riposte was against the first."""
    return replace(made.incoming, threat=Threat(option=made.aim.option), turned_aside="", rammed=False)


def attack_in(now: Repertoire, act: Act) -> Attack | None:
    profile = now.me.profile
    return (
        profile.grapple
        if act.move in (Special.GRAPPLE, Special.GRAPPLE_BOTH)
        else profile.strikes.get(act.move)
    )


def declared(now: Repertoire, act: Act) -> Declared:
    """As a plain attack."""
    rules, profile, attack = now.rules, now.me.profile, attack_in(now, act)
    if act.move == Special.THROW:
        judo = profile.unarmed(UnarmedSkill.JUDO) or 0
        return _circumstances(now, act, judo, *throw_penalties(now, act))
    if attack is None:
        rammed = ram(now, act)
        if act.move == Special.RAM:
            return _circumstances(now, act, rammed.rammer.level, *rammed.roll.parts[1:])
        # The wall is on whichever side the target needs.
        base = _circumstances(now, act, rammed.rammer.level)
        return copy_with(base, target=act.target, facing=Facing.UNSTATED)
    if act.move == Special.GRAPPLE_BOTH:
        return _circumstances(now, act, attack.level, *ram(now, act).grapples[0].parts[1:])
    part = now.part_of(act)
    drilled = part.level if part else None
    targeted = 0 if drilled else profile.targeted(rules, attack, act.target)
    if attack.move is Move.GRAPPLE:
        located = () if drilled or not act.target else (grapple_at(rules, act.target),)
        trained = Modifier(Attacking.TARGETED, targeted, rules.targeted_attack)
        return _circumstances(now, act, drilled or attack.level, *located, trained, master=attack.master)
    long_weapon = rules.long_weapons_in_close_combat
    cramped = Modifier(
        Grappling.LONG_WEAPON, _cramped(now, act, attack) * long_weapon.skill_per_yard, long_weapon
    )
    base = _circumstances(now, act, drilled or attack.level, cramped, master=attack.master)
    return copy_with(
        base, target=act.target, aim_paid=bool(drilled), targeted=targeted, shield_side=act.shield_side
    )


def throw_penalties(now: Repertoire, act: Act) -> Iterator[Modifier]:
    if act.damaging and act.target:
        yield Modifier(InPlay.DAMAGING_THROW, now.rules.judo_throw.damaging_to_hit, now.rules.judo_throw)
        yield strike_at(now.rules, act.target)


def series_penalty(now: Repertoire, act: Act) -> Iterator[Modifier]:
    """Of a Combination."""
    if routine := now.me.routines.get(act.series):
        left = combination_of(now.rules, now.me.profile, routine).penalty_left
        yield Modifier(Combining.PENALTY, left, now.rules.combinations)


def damage(now: Repertoire, act: Act) -> Damage | None:
    """Where it is aimed. None if it does none, or if the book has the figure."""
    if act.move == Special.THROW:
        return throw_damage(now) if act.damaging else None
    if act.move in (*RAMS, Special.GRAPPLE_BOTH):
        return ram_damage(now, act)
    strike = now.me.profile.strikes.get(act.move)
    if not (strike and strike.dice) or now.is_feint(act):
        return None
    return Damage(strike.dice).plus(*damage_bonuses(now, act, strike, act.target))


def throw_damage(now: Repertoire) -> Damage:
    rule = now.rules.judo_throw
    return _thrust(now).plus(Modifier(InPlay.DAMAGING_THROW, rule.damaging_damage, rule))


def ram_damage(now: Repertoire, act: Act) -> Damage:
    rammed = ram(now, act).damage
    return rammed.plus(to_damage(now.rules, act.maneuver, rammed.dice.count))


def damage_bonuses(now: Repertoire, act: Act, strike: Attack, at: Location | None) -> Iterator[Modifier]:
    """For a strike whose dice are not known, those that go by the die count the dice of a thrust."""
    rules, dice = now.rules, strike.dice or _thrust(now).dice
    yield to_damage(rules, act.maneuver, dice.count)
    if strike.move is Move.SWING:
        long_weapon = rules.long_weapons_in_close_combat
        less = _cramped(now, act, strike) * long_weapon.swing_damage_per_yard
        yield Modifier(Grappling.LONG_WEAPON, less, long_weapon)
    if pulls_into_the_blow(now, act, at):
        yield strong_bonus(rules, dice)


def pulls_into_the_blow(now: Repertoire, act: Act, at: Location | None) -> bool:
    """All-Out Grapple and Strike."""
    hold, rules, strike = now.turn.fresh_hold, now.rules, now.me.profile.strikes.get(act.move)
    if not (hold and at and strike) or strike.move is Move.SWING:
        return False
    allowed = not (rules.all_out_grapple_and_strike.off or rules.grab_and_smash.off)
    follows = hold in now.scene.holds and act.maneuver is Maneuver.ALL_OUT_DOUBLE
    return allowed and follows and hold.victim == act.foe and is_held(hold.location, at)


def ram(now: Repertoire, act: Act) -> Ram:
    rules, profile = now.rules, now.me.profile
    levels = {skill: profile.unarmed(known) or 0 for skill, known in _RAM_SKILLS.items()} | {
        RamSkill.DX: profile.dx
    }
    skill = max(levels, key=levels.__getitem__)
    rammer = Rammer(_thrust(now), profile.dx, skill, levels[skill])
    targets = (act.target or Location.TORSO, act.second_target)
    if act.move == Special.KISS_THE_WALL:
        return kiss_the_wall(rules, rammer, targets[0], hard_surface=act.hard_surface)
    if act.move == Special.RAM:
        return ram_one_into_another(rules, rammer, targets)
    return grapple_both(rules, rammer, targets, grapple_skill=profile.grapple.level)


def counter_for(now: Repertoire, act: Act) -> Counter | None:
    """The Riposte that this attack is, if it is one."""
    if act.style != Style() or now.is_feint(act):
        return None
    if now.turn.series and now.part_of(act):
        return now.turn.series.counter
    attack = attack_in(now, act)

    def is_made_with(weapon: str) -> bool:
        if attack is None:
            return not weapon
        return attack.weapon == weapon if weapon else uses_a_hand(attack)

    ready = (each for each in now.me.edge.counters if each.foe == act.foe and is_made_with(each.weapon))
    return max(ready, key=lambda each: each.penalty, default=None)


def _thrust(now: Repertoire) -> Damage:
    profile = now.me.profile
    own = profile.fighter.thrust
    return Damage(own, Grappling.OWN_THRUST) if own else thrust(now.rules, min(profile.st, top_st(now.rules)))


def _cramped(now: Repertoire, act: Act, attack: Attack) -> int:
    first = now.turn.opening
    grabbed_at = first and (first.move, first.foe) == (Special.GRAPPLE, act.foe)
    is_close = grabbed_at or now.scene.are_locked(now.me.id, act.foe)
    counts = is_close and not now.rules.long_weapons_in_close_combat.off
    return attack.awkward_reach if counts else 0


def _circumstances(now: Repertoire, act: Act, skill: int, *extra: Modifier, master: bool = False) -> Declared:
    me = now.me
    return Declared(
        skill=skill,
        target=None,
        maneuver=act.maneuver,
        rapid_strike=act.series == RAPID_STRIKE,
        master=master,
        evaluate=me.edge.evaluate if me.edge.foe == act.foe else 0,
        shock=me.shock(now.rules),
        posture=me.posture if now.turn.opening else act.posture or me.posture,
        grappled=is_hampered(now.scene, me.id, attack_in(now, act)),
        facing=act.facing,
        extra=(*extra, *series_penalty(now, act), Modifier(InPlay.GM, me.attack_modifier + act.modifier)),
    )


def _onset(now: Repertoire, act: Act, declaration: Declared) -> Onset:
    rules, me, attack = now.rules, now.me, attack_in(now, act)
    aimed, counter = aim(rules, declaration), counter_for(now, act)
    threat = Threat(
        move=attack.move if attack else None,
        armed=bool(attack and not attack.unarmed),
        flail=bool(attack and attack.flail),
        facing=act.facing,
        option=aimed.option,
        feint=me.edge.feint if me.edge.foe == act.foe else 0,
        opening=opening(rules, counter.penalty, counter.parried) if counter else None,
        extra=_wariness(now, act),
    )
    incoming = Incoming(
        attacker=me.id,
        threat=threat,
        attack=attack,
        limb=limb_for(now.scene, me, attack) if attack else "",
        parried=_parried(act, attack),
        turned_aside=counter.turned_aside if counter else "",
        rammed=act.move in RAMS,
    )
    return Onset(aimed, incoming)


def _wariness(now: Repertoire, act: Act) -> tuple[Modifier, ...]:
    if act.series not in now.me.routines:
        return ()
    use = now.me.shown.get((act.series, act.foe), 0) + 1
    return foe_defense_bonus(now.rules, use, now.turn.series.landed if now.turn.series else ()).parts


def _parried(act: Act, attack: Attack | None) -> Parried:
    if attack is None or act.hands > 1:
        return Parried.TWO_HANDS
    if attack.shield:
        return Parried.SHIELD
    return Parried.BODY if attack.unarmed and not uses_a_hand(attack) else Parried.HAND
