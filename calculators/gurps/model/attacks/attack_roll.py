"""Builds an attack's roll, damage and threat from the scene."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from cornerman.kit import Dice, Rules

from ..anatomy import POINTED
from ..bodies import Anatomy
from ..copies import copy_with
from ..damage import Damage, DamageType, swing, thrust, top_st
from ..fighters.fighter import Attack, Missile, Ranged, UnarmedSkill
from ..fighters.figures import wrestling_st
from ..fighters.moves import Move
from ..fighters.profile import Profile, is_held_in_hand
from ..fighters.repertoire import bought, skill_bonus
from ..locations import Location
from ..maneuvers import Facing, Maneuver, Posture, to_damage
from ..modifiers import Modifier, Why
from ..play import GRAPPLES, RAMS, MoveRule, Prize, Shape
from ..scene.conditions import Affliction, modifiers_from
from ..scene.hands import LEGS, Hand, body_part_for, is_clumsy, is_hampered, limb_for, uses_a_hand
from ..scene.reasons import InPlay
from ..scene.state import Parried, RiposteSet
from ..scene.steps import DISARM, RAPID_STRIKE, Act, Style
from ..targets import grapple_at, strike_at
from ..wounding import Blow, with_fp_left
from .aiming import Aim, Attacking, Declared, aim
from .combination_play import foe_defense_bonus
from .combinations import Combining
from .held_foes import Grappling, is_held, strong_bonus
from .ramming import grapple_penalties, ram_bonuses, worse_target
from .routines import combination_of
from .shooting import is_halved, shot_modifiers
from .skill_roll import evaluate_bonus
from .threat import Threat
from .turn import Turn
from .ways import damage_with, is_aim_free, on_the_defense, to_hit_with


class Attempt(NamedTuple):
    aim: Aim
    threat: Threat


def attempt_at(now: Turn, act: Act) -> Attempt:
    plain = declared(now, act)
    return _attempt(now, act, plain if act.style == Style() else copy_with(plain, **vars(act.style)))


def twofer_ram(now: Turn, act: Act) -> Attempt:
    """The ram that follows the grapples of two foes."""
    return _attempt(now, replace(act, move=""), _circumstances(now, act, now.me.profile.ram.level))


def for_the_second_foe(made: Attempt) -> Threat:
    """A Twofer's threat to the second foe. A Feint or a Riposte applies only to the first."""
    return Threat(made.threat.attacker, option=made.aim.option, parried=made.threat.parried)


def attack_in(now: Turn, act: Act) -> Attack | None:
    return now.attack(act.move) or (now.me.profile.grapple if now.shape(act.move) in GRAPPLES else None)


def declared(now: Turn, act: Act) -> Declared:
    """The act's choices and circumstances, before Telegraphic or Deceptive."""
    rules, profile, attack = now.rules, now.me.profile, attack_in(now, act)
    if attack is None or (attack is profile.grapple and now.shape(act.move) is Shape.GRAPPLE_BOTH):
        return _with_no_attack_of_its_own(now, act)
    part = now.part_of(act)
    drilled = part.level if part else None
    targeted = 0 if drilled else profile.targeted(rules, attack, act.target)
    if attack.ranged:
        return _shot(now, act, attack, attack.ranged)
    if attack.move is Move.GRAPPLE:
        is_free = is_aim_free(now, act, attack)
        located = (
            ()
            if drilled or is_free or not act.target
            else (grapple_at(rules, act.target, _anatomy(now, act)),)
        )
        trained = Modifier(Attacking.TARGETED, targeted, rules.targeted_attack)
        return _circumstances(
            now,
            act,
            drilled or attack.level,
            *located,
            trained,
            *to_hit_with(now, act, attack),
            master=attack.master,
        )
    long_weapon = rules.long_weapons_in_close_combat
    cramped = Modifier(
        Grappling.LONG_WEAPON, _cramped(now, act, attack) * long_weapon.skill_per_yard, long_weapon
    )
    extra = (cramped, *_off_hand(now, attack), *to_hit_with(now, act, attack))
    base = _circumstances(now, act, drilled or attack.level, *extra, master=attack.master)
    if attack.rule and attack.rule.shape is Shape.SLAM and act.maneuver is Maneuver.MOVE_AND_ATTACK:
        base = copy_with(base, maneuver=Maneuver.ATTACK)
    if act.way == DISARM or (
        attack.rule and attack.rule.words.pays_for_the_target and not attack.is_a_strike
    ):
        return base
    return copy_with(
        base,
        target=act.target,
        aim_paid=bool(drilled) or is_aim_free(now, act, attack),
        targeted=targeted,
        shield_side=act.shield_side,
        chinks=act.chinks,
    )


def _with_no_attack_of_its_own(now: Turn, act: Act) -> Declared:
    rules, profile = now.rules, now.me.profile
    match now.shape(act.move):
        case Shape.THROW:
            return _circumstances(now, act, throw_level(now), *throw_penalties(now, act))
        case Shape.GRAPPLE_BOTH:
            return _circumstances(now, act, profile.grapple.level, *grapple_penalties(rules, act))
        case Shape.RAM_INTO_FOE:
            return _circumstances(now, act, profile.ram.level, worse_target(rules, act))
    # The wall is on whichever side the target needs.
    return copy_with(_circumstances(now, act, profile.ram.level), target=act.target, facing=Facing.UNSTATED)


def _shot(now: Turn, act: Act, attack: Attack, weapon: Ranged) -> Declared:
    extra = (*shot_modifiers(now, act, weapon), *(_off_hand(now, attack) if attack.item else ()))
    return copy_with(
        _circumstances(now, act, attack.level, *extra),
        target=act.target,
        shield_side=act.shield_side,
        chinks=act.chinks,
        is_ranged=True,
        maneuver=Maneuver.ATTACK,
        posture=Posture.STANDING,
        evaluate=0,
    )


def _off_hand(now: Turn, attack: Attack) -> Iterator[Modifier]:
    rules, me = now.rules, now.me
    if is_held_in_hand(attack) and is_clumsy(me, Hand(body_part_for(now.scene, me, attack))):
        page = rules.off_hand_weapon_training
        yield Modifier(Attacking.OFF_HAND, rules.dual_weapon_attack.off_hand, rules.off_hand)
        yield Modifier(
            Why.RULE,
            min(bought(rules, me.profile.fighter, page, attack), -rules.dual_weapon_attack.off_hand),
            page,
        )


def throw_level(now: Turn) -> int:
    """The level for a throw: Judo, plus any levels of the technique on the sheet."""
    profile = now.me.profile
    judo = profile.unarmed(UnarmedSkill.JUDO) or 0
    throw = Attack(name=Move.THROW, level=judo, unarmed_skill=UnarmedSkill.JUDO)
    return judo + bought(now.rules, profile.fighter, now.rules.judo_throw, throw)


def throw_penalties(now: Turn, act: Act) -> Iterator[Modifier]:
    if act.damaging and act.target:
        yield Modifier(InPlay.DAMAGING_THROW, now.rules.judo_throw.damaging_to_hit, now.rules.judo_throw)
        yield strike_at(now.rules, act.target, _anatomy(now, act))


def series_penalty(now: Turn, act: Act) -> Iterator[Modifier]:
    """The penalty for being part of a Combination, if the act is."""
    if routine := now.me.routines.get(act.series):
        left = combination_of(now.rules, now.me.profile, routine).penalty_left
        yield Modifier(Combining.PENALTY, left, now.rules.combinations)


def damage(now: Turn, act: Act) -> Damage | None:
    """The act's damage at its target. None if it does none, or if only the book has the figure."""
    strike = now.strike(act.move)
    if not strike and (rule := now.rule(act.move)):
        dealt = _damage_by_shape(now, act, now.attack(act.move), rule)
        return dealt and dealt.plus(*modifiers_from(now.rules, now.me.conditions, "damage"))
    if not (strike and strike.dice) or now.is_feint(act) or act.way == DISARM:
        return None
    return Damage(strike.dice).plus(*damage_bonuses(now, act, strike, act.target))


def _damage_by_shape(now: Turn, act: Act, attack: Attack | None, rule: MoveRule) -> Damage | None:
    """The damage of a move that is no strike. A shove's counts only for knockback, and is not yet doubled."""
    rules, profile = now.rules, now.me.profile
    if rule.shape in (*RAMS, Shape.GRAPPLE_BOTH):
        return ram_damage(now, act)
    if act.damaging:
        throw = Modifier(InPlay.DAMAGING_THROW, rules.judo_throw.damaging_damage, rules.judo_throw)
        return thrust_of(rules, profile).plus(throw)
    if attack and rule.shape is Shape.SLAM:
        dealt = slam_damage(rules, now.me.body.hp, act.yards or 1)
        dice, fighter = dealt.base.count, profile.fighter
        sumo = attack.unarmed_skill is UnarmedSkill.SUMO and wrestling_st(rules, attack.level - profile.dx)
        return dealt.plus(
            Modifier(Why.RULE, rule.figures.damage, rule.page),
            Modifier(InPlay.SKILL_BONUS, dice * (sumo or skill_bonus(rules, fighter, attack.unarmed_skill))),
            Modifier(Why.SHIELD, (fighter.shield_db or 0) * attack.shield, rules.slam),
            to_damage(rules, act.maneuver, dice),
        )
    if attack and rule.shape is Shape.SHOVE:
        dealt = Damage(attack.dice) if attack.dice else thrust_of(rules, profile)
        weak = rules.shove.one_handed_per_die * dealt.base.count * (act.hands == 1)
        return dealt.plus(
            Modifier(InPlay.ONE_HAND, weak, rules.shove), to_damage(rules, act.maneuver, dealt.base.count)
        )
    if Prize.SWING_DAMAGE in rule.words.on_win:
        return swing_of(rules, profile)
    return None


def slam_damage(rules: Rules, hp: int, speed: int) -> Damage:
    rule, hundredths = rules.slam, hp * speed * 100 // rules.slam.dice_divisor
    weak = (row for row, most in rule.table.weak_up_to_percent.items() if hundredths <= most)
    dice = (
        Dice((hundredths + 50) // 100) if hundredths >= 100 else rule.dice_table.weak_dice[next(weak, "weak")]
    )
    return Damage(dice, Why.RULE, rule)


def ram_damage(now: Turn, act: Act) -> Damage:
    thrust = thrust_of(now.rules, now.me.profile)
    dice = thrust.dice.count
    return thrust.plus(*ram_bonuses(now, act, dice), to_damage(now.rules, act.maneuver, dice))


def damage_bonuses(now: Turn, act: Act, strike: Attack, at: Location | None) -> Iterator[Modifier]:
    """The bonuses to a strike's damage. If its dice are unknown, per-die bonuses count the dice of a
    thrust."""
    rules, dice = now.rules, strike.dice or thrust_of(now.rules, now.me.profile).dice
    yield from damage_with(now, act, strike, dice.count)
    if strike.move is Move.SWING and not strike.ranged:
        long_weapon = rules.long_weapons_in_close_combat
        less = _cramped(now, act, strike) * long_weapon.swing_damage_per_yard
        yield Modifier(Grappling.LONG_WEAPON, less, long_weapon)
    if pulls_into_the_blow(now, act, at):
        yield strong_bonus(rules, dice)
    yield from _from_conditions(now, "damage", strike)


def pulls_into_the_blow(now: Turn, act: Act, at: Location | None) -> bool:
    """Whether the strike gets the bonus of All-Out Grapple and Strike."""
    hold, rules, strike = now.asked.fresh_hold, now.rules, now.strike(act.move)
    if not (hold and at and strike) or strike.move is Move.SWING:
        return False
    allowed = not (rules.all_out_grapple_and_strike.off or rules.grab_and_smash.off)
    follows = hold in now.scene.holds and act.maneuver is Maneuver.ALL_OUT_DOUBLE
    return allowed and follows and hold.victim == act.foe and is_held(hold.location, at)


def counter_for(now: Turn, act: Act) -> RiposteSet | None:
    """The Riposte that this attack completes, if there is one."""
    if not (now.me.edge.counters or now.asked.series) or act.style != Style() or now.is_feint(act):
        return None
    if now.asked.series and now.part_of(act):
        return now.asked.series.counter
    attack = attack_in(now, act)

    def is_made_with(weapon: str) -> bool:
        if attack is None or attack.ranged:
            return not (weapon or attack)
        return attack.weapon == weapon if weapon else uses_a_hand(attack)

    ready = (each for each in now.me.edge.counters if each.foe == act.foe and is_made_with(each.weapon))
    return max(ready, key=lambda each: each.penalty, default=None)


def _cramped(now: Turn, act: Act, attack: Attack) -> int:
    first = now.asked.opening
    grabbed_at = first and (first.move, first.foe) == (Move.GRAPPLE, act.foe)
    is_close = grabbed_at or now.scene.are_locked(now.me.id, act.foe)
    counts = is_close and not now.rules.long_weapons_in_close_combat.off
    return attack.awkward_reach if counts else 0


def _circumstances(now: Turn, act: Act, skill: int, *extra: Modifier, master: bool = False) -> Declared:
    me = now.me
    return Declared(
        skill=skill,
        target=None,
        maneuver=act.maneuver,
        rapid_strike=act.series == RAPID_STRIKE,
        master=master,
        evaluate=me.edge.evaluate if me.edge.foe == act.foe else 0,
        shock=me.shock.size(now.rules),
        posture=me.posture if now.asked.opening else act.posture or me.posture,
        grappled=is_hampered(now.scene, me.id, attack_in(now, act)),
        facing=act.facing,
        anatomy=_anatomy(now, act),
        size=me.body.anatomy.size,
        extra=(
            *extra,
            *series_penalty(now, act),
            *_from_conditions(now, "attack", attack_in(now, act)),
            *_for_a_dropped_guard(now, act),
            Modifier(InPlay.GM, me.attack_modifier + act.modifier),
        ),
    )


def _anatomy(now: Turn, act: Act) -> Anatomy:
    return now.scene[act.foe].body.anatomy


def _from_conditions(
    now: Turn, to: Literal["attack", "damage"], attack: Attack | None
) -> tuple[Modifier, ...]:
    me = now.me
    return (
        modifiers_from(now.rules, me.conditions, to, body_part_for(now.scene, me, attack))
        if me.conditions
        else ()
    )


def _edge_multiplier(now: Turn, act: Act) -> int:
    """The multiplier on an Evaluate's or a Feint's effect, for a foe whose guard is down."""
    if now.me.edge.foe != act.foe:
        return 0
    is_open = now.scene[act.foe].has(Affliction.GUARD_DOWN)
    return now.rules.unarmed_critical_miss_table.dropped_guard_multiplier if is_open else 1


def _for_a_dropped_guard(now: Turn, act: Act) -> Iterator[Modifier]:
    if (more := _edge_multiplier(now, act) - 1) > 0 and not act.style.telegraphic:
        bonus = evaluate_bonus(now.rules, now.me.edge.evaluate).amount * more
        yield Modifier(InPlay.CONDITION, bonus, now.rules.unarmed_critical_miss_table, Affliction.GUARD_DOWN)


def _weight(now: Turn, attack: Attack | None) -> float | None:
    """The weight in pounds that a Parry must turn aside, if it is known."""
    if attack and attack.unarmed and attack.is_a_strike:
        return now.me.profile.st / now.rules.parrying_heavy_weapons.strike_weight_divisor
    is_fired = attack and attack.ranged and attack.ranged.kind is not Missile.THROWN
    weapon = now.me.profile.weapon(attack.item) if attack and not is_fired else None
    return weapon.weight if weapon else None


def _attempt(now: Turn, act: Act, declaration: Declared) -> Attempt:
    rules, me, attack = now.rules, now.me, attack_in(now, act)
    aimed = aim(rules, declaration)
    is_plain = not (act.way or act.series or (attack and attack.rule))
    is_a_slam = attack and attack.rule and attack.rule.shape is Shape.SLAM
    threat = Threat(
        attacker=me.id,
        attack=attack,
        facing=act.facing,
        option=aimed.option,
        feint=0 if attack and attack.ranged else me.edge.feint * _edge_multiplier(now, act),
        weight=_weight(now, attack),
        riposte=counter_for(now, act),
        extra=_wariness(now, act),
        limb=limb_for(now.scene, me, attack) if attack else "",
        parried=_parried(act, attack),
        rammed=not attack and now.shape(act.move) in RAMS,
        on_parries=() if is_plain else on_the_defense(now, act, attack, parry=True),
        on_others=() if is_plain else on_the_defense(now, act, attack, parry=False),
        is_low=act.target in (*LEGS, Location.GROIN),
        at_weapon=act.way == DISARM,
        slam_st=me.profile.st if is_a_slam else 0,
    )
    return Attempt(aimed, threat)


def _wariness(now: Turn, act: Act) -> tuple[Modifier, ...]:
    if act.series not in now.me.routines:
        return ()
    use = now.me.shown.get(act.series, ()).count(act.foe) + 1
    return foe_defense_bonus(now.rules, use, now.asked.series.landed if now.asked.series else ()).parts


def _parried(act: Act, attack: Attack | None) -> Parried:
    if attack is None or act.hands > 1 or attack.two_handed:
        return Parried.TWO_HANDS
    if attack.shield:
        return Parried.SHIELD
    return Parried.BODY if attack.unarmed and not uses_a_hand(attack) else Parried.HAND


def blow_in(now: Turn, act: Act, attack: Attack, at: Location) -> Blow:
    blow = with_fp_left(blow_of(act, attack, at), now.scene[act.foe].fp)
    is_far = attack.ranged and is_halved(now.rules, attack.ranged, act.yards or 0)
    return copy_with(blow, is_halved=True) if is_far else blow


def blow_of(act: Act, attack: Attack, at: Location) -> Blow:
    """The Blow for an attack, without its damage or the foe's armor. A blow that strays finds no chink."""
    kind = attack.damage_type or DamageType.CRUSHING
    return Blow(
        0,
        kind,
        at,
        divisor=attack.divisor,
        chinks=act.chinks and at is act.target,
        weakness=act.weakness,
        stops_at_crippling=bool(attack.rule and attack.rule.words.stops_at_crippling),
    )


def thrust_of(rules: Rules, profile: Profile) -> Damage:
    own = profile.fighter.thrust
    return Damage(own, Grappling.OWN_THRUST) if own else thrust(rules, min(profile.st, top_st(rules)))


def swing_of(rules: Rules, profile: Profile) -> Damage:
    own = profile.fighter.swing
    return Damage(own) if own else swing(rules, min(profile.st, top_st(rules)))


def finds_chinks(attack: Attack) -> bool:
    return attack.damage_type in POINTED or attack.tight_beam
