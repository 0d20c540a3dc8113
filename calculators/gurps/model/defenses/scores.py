"""The score of each kind of defense, with its modifiers."""

from collections.abc import Iterator
from enum import auto

from cornerman.kit import Rules

from ..attacks.delivery import AttackOption
from ..attacks.held_foes import Grappling
from ..attacks.threat import Threat
from ..attacks.ways import ON_THE_GROUND
from ..fighters.fighter import JUDO_AND_KARATE, Missile, Parry, UnarmedSkill
from ..fighters.masters import for_a_master
from ..fighters.moves import Move
from ..fighters.parry import base_parry
from ..fighters.repertoire import bought
from ..maneuvers import COMMITTED_ATTACKS, Facing, Maneuver, defending_from, for_maneuver
from ..modifiers import Modifier, Reason, Total, Why
from ..play import MELEE
from ..scene.conditions import modifiers_from
from ..scene.fatigue import halved_by_fatigue
from ..scene.reasons import InPlay
from ..scene.state import Pose
from ..scene.steps import Defend, Footwork, Kind
from .barred import no_retreat
from .defender import Defender
from .riposte import Guard, opening

_MOBILE_SKILLS = (UnarmedSkill.BOXING, *JUDO_AND_KARATE)


class Defending(Reason):
    SCORE = auto()
    REELING = auto()
    STUNNED = auto()
    GRAPPLED = auto()
    RETREAT = auto()
    FOOTWORK = auto()
    EXTRA_PARRY = auto()
    EXTRA_BLOCK = auto()
    BARE_HANDS = auto()
    BOXING_A_KICK = auto()
    FROM_THE_SIDE = auto()
    OWN_RIPOSTE = auto()
    TRAINED_LIMB = auto()
    DUAL_WEAPONS = auto()
    NO_SHIELD = auto()
    FLAIL = auto()
    OFF_HAND = auto()
    FEVERISH = auto()
    THROWN = auto()
    DROP = auto()


def dodge_score(rules: Rules, me: Defender, threat: Threat, defend: Defend, dodge: int) -> Total:
    own = Total.of(Modifier(Defending.SCORE, dodge, rules.dodge, Kind.DODGE), _without_the_shield(rules, me))
    own = own.plus(_reeling(rules, own.value, me.reeling))
    if me.tired:
        own = own.plus(halved_by_fatigue(rules, own.value))
    return own.plus(*_shared(rules, me, threat, defend, Kind.DODGE, Guard.DODGE, rules.retreat.dodge))


def parry_score(rules: Rules, me: Defender, threat: Threat, defend: Defend, parry: Parry, limb: str) -> Total:
    is_mobile = parry.fencing or parry.unarmed_skill in _MOBILE_SKILLS
    retreat = rules.retreat.mobile_parry if is_mobile else rules.retreat.parry_or_block
    guard = Guard.PARRY if threat.riposte and limb == threat.riposte.turned_aside else Guard.OTHER_HAND
    # A Defensive Attack's bonus is for one Parry: the first that is used.
    is_first = me.pose.parries[:1] in ((), (limb,))
    return Total.of(
        Modifier(Defending.SCORE, parry.score, rules.parry, Kind.PARRY),
        _without_the_shield(rules, me),
        *_against_a_flail(rules, me, threat, Kind.PARRY),
        *_for_the_parry(rules, me, threat, parry, limb),
        Modifier(Defending.OWN_RIPOSTE, -defend.riposte, rules.riposte),
        *_shared(rules, me, threat, defend, Kind.PARRY, guard, retreat, may_gain=is_first),
        *_in_close_combat(rules, me, parry),
        *_for_a_stop_hit(rules, threat, limb),
    )


def block_score(rules: Rules, me: Defender, threat: Threat, defend: Defend, block: int) -> Total:
    rule, extra, penalty = rules.multiple_blocks, me.pose.blocks + 1 - rules.block.per_turn, 0
    if extra > 0 and not rule.off:
        is_master = any(each.shield and each.master for each in me.profile.fighter.attacks)
        penalty = extra * rule.penalty // (rule.weapon_master_divisor if is_master else 1)
    return Total.of(
        Modifier(Defending.SCORE, block, rules.block, Kind.BLOCK),
        _without_the_shield(rules, me),
        *_against_a_flail(rules, me, threat, Kind.BLOCK),
        Modifier(Defending.EXTRA_BLOCK, penalty, rule, me.pose.blocks + 1),
        *_shared(rules, me, threat, defend, Kind.BLOCK, Guard.BLOCK, rules.retreat.parry_or_block),
    )


def typed_score(rules: Rules, me: Defender, threat: Threat, defend: Defend, score: int) -> Total:
    """A typed defense with its modifiers. `score` already includes any retreat and the defender's
    maneuver."""
    return Total.of(
        Modifier(Why.DEFENSE, score),
        _reeling(rules, score, me.reeling and me.profile.fighter.defense_is_dodge),
        _stun(rules, me.stunned),
        defending_from(rules, me.posture),
        *_from_the_threat(rules, threat, Guard.OTHER),
        *threat.on_others,
        Modifier(InPlay.GM, me.modifier + defend.modifier),
    )


def parry_strike(rules: Rules, parry: Parry, attacker_skill: UnarmedSkill | None) -> Total | None:
    """The roll to wound a limb, after `parry` has stopped an unarmed attack. Only a weapon has one."""
    trained = rules.parry.counter_against_judo_or_karate if attacker_skill in JUDO_AND_KARATE else 0
    roll = Total.of(Modifier(Why.SKILL, parry.level), Modifier(Defending.TRAINED_LIMB, trained, rules.parry))
    return None if parry.unarmed else roll


def dual_weapon_penalty(rules: Rules) -> Modifier:
    """The penalty to each defense when both blows of a Dual-Weapon Attack are at one foe."""
    return Modifier(
        Defending.DUAL_WEAPONS, rules.dual_weapon_attack.single_foe_defense, rules.dual_weapon_attack
    )


def feint_penalty(rules: Rules, margin: int, option: AttackOption) -> Modifier:
    wasted = option.rule and option.rule.relation(rules.feint).verdict != "allowed"
    return Modifier(Why.FEINT, 0 if wasted else -margin, rules.feint)


def _shared(
    rules: Rules,
    me: Defender,
    threat: Threat,
    defend: Defend,
    kind: Kind,
    guard: Guard,
    retreat: int,
    *,
    may_gain: bool = True,
) -> Iterator[Modifier]:
    if defend.footwork is Footwork.DROP:
        yield Modifier(Defending.DROP, rules.dodge_and_drop.bonus, rules.dodge_and_drop)
    elif defend.footwork is not Footwork.NONE and not no_retreat(rules, me, defend.footwork):
        yield Modifier(Defending.RETREAT, retreat, rules.retreat)
        yield from _instead_of_a_retreat(rules, defend.footwork)
    yield from _for_the_maneuver(rules, me.pose, kind, may_gain)
    yield _stun(rules, me.stunned)
    if me.lock:
        yield me.lock
    elif me.grappled:
        held = rules.defense_while_grappling
        amount = {Kind.DODGE: held.dodge, Kind.PARRY: held.parry, Kind.BLOCK: held.block}[kind]
        yield Modifier(Defending.GRAPPLED, amount, held)
    yield defending_from(rules, me.posture)
    if me.posture in ON_THE_GROUND and me.profile.fighter.learned:
        yield _ground_fighting(rules, me)
    yield from modifiers_from(rules, me.conditions, "defense", guard=kind)
    yield from (
        threat.on_parries if kind is Kind.PARRY else (*threat.on_others, *_for_a_stop_hit(rules, threat))
    )
    if defend.feverish:
        yield Modifier(Defending.FEVERISH, rules.extra_effort.feverish_defense, rules.extra_effort)
    yield from _from_the_threat(rules, threat, guard)
    yield Modifier(InPlay.GM, me.modifier + defend.modifier)


def _ground_fighting(rules: Rules, me: Defender) -> Modifier:
    page, fighter = rules.ground_fighting, me.profile.fighter
    levels = max(bought(rules, fighter, page, each) for each in (*fighter.attacks, me.profile.grapple))
    level, usual = page.table.default[MELEE] + levels, defending_from(rules, me.posture).amount
    reached = (page.table.defense[row] for row, least in page.table.from_level.items() if level >= least)
    return Modifier(Why.RULE, max([usual, *reached]) - usual, page)


def _for_a_stop_hit(rules: Rules, threat: Threat, limb: str | None = None) -> Iterator[Modifier]:
    if threat.stop_hit is not None:
        rule = rules.stop_hit
        yield Modifier(
            Why.RULE, rule.parry_with_same_weapon if limb == threat.stop_hit else rule.defense, rule
        )


def breaks_up_to(rules: Rules, me: Defender, threat: Threat, parry: Parry) -> int:
    """The highest roll on which the parrying weapon breaks. It is 0 unless both weights are known."""
    weapon, rule = me.profile.weapon(parry.item), rules.parrying_heavy_weapons
    times = int(threat.weight / weapon.weight) if weapon and weapon.weight and threat.weight else 0
    return rule.breaks_on + times - rule.weight_multiple if times and times >= rule.weight_multiple else 0


def _without_the_shield(rules: Rules, me: Defender) -> Modifier:
    return Modifier(Defending.NO_SHIELD, -me.lost_db, rules.shield_db)


def _against_a_flail(rules: Rules, me: Defender, threat: Threat, kind: Kind) -> Iterator[Modifier]:
    if (attack := threat.attack) and attack.flail and me.minds_flails:
        rule = rules.flails
        parry, block = (
            (rule.light_parry, rule.light_block) if attack.light_flail else (rule.parry, rule.block)
        )
        yield Modifier(Defending.FLAIL, parry if kind is Kind.PARRY else block, rule)


def _reeling(rules: Rules, dodge: int, reeling: bool) -> Modifier:
    halved = -(-dodge // rules.losing_hp.reeling_dodge_divisor) if reeling else dodge
    return Modifier(Defending.REELING, halved - dodge, rules.losing_hp)


def _stun(rules: Rules, stunned: bool) -> Modifier:
    return Modifier(Defending.STUNNED, rules.knockdown.stunned_defense if stunned else 0, rules.knockdown)


def _for_the_parry(rules: Rules, me: Defender, threat: Threat, parry: Parry, limb: str) -> Iterator[Modifier]:
    if made := me.pose.parries.count(limb):
        each = rules.extra_parries.penalty // (rules.extra_parries.fencing_divisor if parry.fencing else 1)
        each = for_a_master(rules, each) if parry.master else each
        yield Modifier(Defending.EXTRA_PARRY, made * each, rules.extra_parries, made + 1)
    if (parry.name, True) in me.wielded:
        yield Modifier(Defending.OFF_HAND, rules.off_hand.parry, rules.off_hand)
        page, clumsy = rules.off_hand_weapon_training, parry.level + rules.dual_weapon_attack.off_hand
        trained = min(clumsy + bought(rules, me.profile.fighter, page, parry), parry.level)
        yield Modifier(
            Why.RULE, base_parry(rules, trained, 0).value - base_parry(rules, clumsy, 0).value, page
        )
    if threat.ranged and threat.ranged.kind is Missile.THROWN:
        rule = rules.ranged_defenses
        is_small = threat.weight is not None and threat.weight <= rule.small_up_to_pounds
        yield Modifier(Defending.THROWN, rule.parry_small_thrown if is_small else rule.parry_thrown, rule)
    if parry.fears_weapons and threat.armed and threat.move is not Move.THRUST:
        yield Modifier(Defending.BARE_HANDS, rules.parry.bare_hands_against_weapon, rules.parry)
    if parry.unarmed_skill is UnarmedSkill.BOXING and threat.move is Move.KICK:
        yield Modifier(Defending.BOXING_A_KICK, rules.parry.boxing_against_kick, rules.parry)


def _in_close_combat(rules: Rules, me: Defender, parry: Parry) -> Iterator[Modifier]:
    rule = rules.long_weapons_in_close_combat
    if me.locked and not (parry.unarmed or rule.off):
        uses = (attack for attack in me.profile.fighter.attacks if attack.weapon == parry.name)
        yards = max((attack.awkward_reach for attack in uses), default=0)
        yield Modifier(Grappling.LONG_WEAPON, yards * rule.parry_per_yard, rule)


def _instead_of_a_retreat(rules: Rules, footwork: Footwork) -> Iterator[Modifier]:
    if footwork is not Footwork.RETREAT:
        rule = rules.dive_sideslip_slip
        less = {Footwork.SIDESLIP: rule.sideslip, Footwork.SLIP: rule.slip, Footwork.DIVE: rule.dive}
        yield Modifier(Defending.FOOTWORK, less[footwork], rule, footwork)


def _for_the_maneuver(rules: Rules, pose: Pose, kind: Kind, may_gain: bool) -> Iterator[Modifier]:
    maneuver = pose.maneuver
    if maneuver in COMMITTED_ATTACKS:
        own = pose.committed_defense
        yield for_maneuver(rules, maneuver, rules.committed_attack.own_defense if own is None else own)
    elif maneuver is Maneuver.ALL_OUT_DEFENSE and kind is pose.favors:
        yield for_maneuver(rules, maneuver, rules.all_out_defense.increased_defense)
    elif maneuver is Maneuver.DEFENSIVE and kind is pose.favors and kind is not Kind.DODGE and may_gain:
        yield for_maneuver(rules, maneuver, rules.defensive_attack.own_defense)


def _from_the_threat(rules: Rules, threat: Threat, guard: Guard) -> Iterator[Modifier]:
    if threat.facing in (Facing.SIDE, Facing.OPEN_SIDE, Facing.RUNAROUND):
        yield Modifier(Defending.FROM_THE_SIDE, rules.facing.side_defense, rules.facing)
    yield threat.option.foe_defense
    feinted = feint_penalty(rules, threat.feint, threat.option)
    if counter := threat.riposte:
        yield from opening(rules, counter.penalty, counter.parried, -feinted.amount).on(guard).parts
    else:
        yield feinted
    yield from threat.extra
