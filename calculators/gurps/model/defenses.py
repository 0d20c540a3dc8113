"""Every active defense that a fighter has against one attack: its score, or what bars it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from cornerman.kit import Rule, Rules

from .fighter import Parry, UnarmedSkill
from .maneuvers import (
    ALL_OUT_ATTACKS,
    COMMITTED_ATTACKS,
    Facing,
    Maneuver,
    Posture,
    defending_from,
    for_maneuver,
)
from .masters import for_a_master
from .modifiers import Modifier, Reason, Total, Why
from .moves import Move
from .options import PLAIN, AttackOption
from .parry import base_parry
from .riposte import Guard, Opening, most_penalty
from .rolls import SuccessRoll, defense_roll

_JUDO_AND_KARATE = (UnarmedSkill.JUDO, UnarmedSkill.KARATE)
_MOBILE_SKILLS = (UnarmedSkill.BOXING, *_JUDO_AND_KARATE)


class Kind(StrEnum):
    DODGE = auto()
    PARRY = auto()
    BLOCK = auto()


class Footwork(StrEnum):
    """A retreat, or one of its variants."""

    NONE = auto()
    RETREAT = auto()
    SIDESLIP = auto()
    SLIP = auto()
    DIVE = auto()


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


class Bar(StrEnum):
    """What rules out a defense, or a retreat."""

    ALL_OUT_ATTACK = auto()
    FROM_BEHIND = auto()
    MOVE_AND_ATTACK = auto()
    COMMITTED_ATTACK = auto()
    UNBALANCED = auto()
    FLAIL = auto()
    HOLDING = auto()
    BLOCK_SPENT = auto()
    RIPOSTE_TOO_DEEP = auto()
    STUNNED = auto()
    GRAPPLED = auto()
    POSTURE = auto()
    TURNED_OFF = auto()


@dataclass(frozen=True)
class Barred:
    bar: Bar
    rule: Rule


@dataclass(frozen=True, kw_only=True)
class Defender:
    """Scores are as on a sheet. A set of names holds names of `parries`."""

    dodge: int | None = None
    parries: tuple[Parry, ...] = ()
    block: int | None = None
    maneuver: Maneuver = Maneuver.ATTACK
    """Their latest."""
    favored: tuple[Kind, ...] = tuple(Kind)
    """What gains from All-Out Defense or Defensive Attack: each in turn, unless the choice is made."""
    attacked_with: frozenset[str] = frozenset()
    kicked: bool = False
    bashed: bool = False
    """They attacked with the shield."""
    holding_with: frozenset[str] = frozenset()
    posture: Posture = Posture.STANDING
    stunned: bool = False
    grappled: bool = False
    reeling: bool = False
    footwork: Footwork = Footwork.NONE
    parries_made: Mapping[str, int] = field(default_factory=dict)
    """Since their turn, with each of `parries`."""
    blocks_made: int = 0
    shield_master: bool = False
    """A Weapon Master with the shield."""
    riposte: int = 0
    """The size of the penalty that they choose to parry at."""
    riposte_with: str | None = None
    """The one Parry that takes it. None tries it on each."""
    modifier: int = 0

    def riposte_on(self, parry: Parry) -> int:
        return self.riposte if self.riposte_with in (None, parry.name) else 0


@dataclass(frozen=True, kw_only=True)
class Threat:
    """The attack, as its target sees it."""

    move: Move | None = None
    armed: bool = False
    flail: bool = False
    facing: Facing = Facing.UNSTATED
    option: AttackOption = PLAIN
    feint: int = 0
    """What the attacker won a Feint by."""
    opening: Opening | None = None
    """From the attacker's Riposte. Give the Feint above, and leave it out of this."""
    riposted: frozenset[str] = frozenset()
    """The Parry whose weapon or hand that Riposte turned aside."""
    extra: tuple[Modifier, ...] = ()
    """From rules that the caller applies, such as a Combination's broken rhythm."""


@dataclass(frozen=True)
class Defense:
    kind: Kind | None
    """None for a bare score."""
    score: Total
    roll: SuccessRoll
    parry: Parry | None = None
    barred: Barred | None = None

    @property
    def retreats(self) -> bool:
        return any(part.reason is Defending.RETREAT for part in self.score.parts)


def defenses(rules: Rules, defender: Defender, threat: Threat) -> list[Defense]:
    """Dodge, each Parry and Block, as far as the defender has them. Those that are barred say why."""

    def finish(
        kind: Kind, own: Iterable[Modifier], bar: Barred | None, parry: Parry | None = None
    ) -> Defense:
        score = Total.of(
            *own,
            *_footwork(rules, defender, kind, parry),
            *_from_the_defender(rules, defender, kind),
            *_from_the_threat(rules, threat, kind, parry),
            Modifier(Why.OTHER, defender.modifier),
        )
        return Defense(kind, score, defense_roll(rules, score.value), parry, defenseless or bar)

    defenseless = no_defense(rules, defender.maneuver, threat.facing)
    found = []
    if defender.dodge is not None:
        own = _dodge(rules, defender.dodge, defender.reeling)
        found.append(finish(Kind.DODGE, own, _committed(rules, defender, defender.kicked)))
    for parry in defender.parries:
        own = _parry(rules, defender, threat, parry)
        found.append(finish(Kind.PARRY, own, _parry_bar(rules, defender, threat, parry), parry))
    if defender.block is not None:
        found.append(finish(Kind.BLOCK, _block(rules, defender, defender.block), _block_bar(rules, defender)))
    return found


def best_defense(choices: Iterable[Defense]) -> Defense | None:
    """A tie goes to the first, and so to Dodge, which uses nothing up."""
    return max((each for each in choices if not each.barred), key=lambda each: each.score.value, default=None)


def fixed_defense(rules: Rules, score: int, option: AttackOption = PLAIN, *, halved: bool = False) -> Defense:
    """One score with all else already in it. It is `halved` if it is the Dodge of a reeling fighter."""
    total = Total.of(Modifier(Why.DEFENSE, score), _reeling(rules, score, halved), option.foe_defense)
    return Defense(None, total, defense_roll(rules, total.value))


def score_against(
    rules: Rules, score: int, threat: Threat, *, stunned: bool = False, posture: Posture = Posture.STANDING
) -> Defense:
    """One score that has all in it but stun, posture and what the attacker did."""
    total = Total.of(
        Modifier(Why.DEFENSE, score),
        _stun(rules, stunned),
        defending_from(rules, posture),
        *_from_the_threat(rules, threat, None, None),
    )
    barred = no_defense(rules, Maneuver.ATTACK, threat.facing)
    return Defense(None, total, defense_roll(rules, total.value), barred=barred)


def no_defense(rules: Rules, maneuver: Maneuver, facing: Facing) -> Barred | None:
    return _first(
        (maneuver in ALL_OUT_ATTACKS, Bar.ALL_OUT_ATTACK, rules.all_out_attack),
        (facing is Facing.BEHIND, Bar.FROM_BEHIND, rules.facing),
    )


def no_retreat(rules: Rules, defender: Defender) -> Barred | None:
    variant = defender.footwork not in (Footwork.NONE, Footwork.RETREAT)
    return _first(
        (rules.retreat.off, Bar.TURNED_OFF, rules.retreat),
        (variant and rules.dive_sideslip_slip.off, Bar.TURNED_OFF, rules.dive_sideslip_slip),
        (defender.stunned, Bar.STUNNED, rules.retreat),
        (defender.grappled, Bar.GRAPPLED, rules.retreat),
        (defender.posture in (Posture.KNEELING, Posture.SITTING), Bar.POSTURE, rules.retreat),
        (defender.maneuver in COMMITTED_ATTACKS, Bar.COMMITTED_ATTACK, rules.committed_attack),
        (defender.maneuver is Maneuver.MOVE_AND_ATTACK, Bar.MOVE_AND_ATTACK, rules.move_and_attack),
    )


def most_riposte(rules: Rules, parry: Parry) -> int:
    return most_penalty(rules, base_parry(rules, parry.level, parry.enhanced_parry))


def parry_strike(rules: Rules, parry: Parry, attacker_skill: UnarmedSkill | None) -> Total | None:
    """The roll to wound a limb, after `parry` has stopped an unarmed attack. Only a weapon has one."""
    trained = rules.parry.counter_against_judo_or_karate if attacker_skill in _JUDO_AND_KARATE else 0
    roll = Total.of(Modifier(Why.SKILL, parry.level), Modifier(Defending.TRAINED_LIMB, trained, rules.parry))
    return None if parry.unarmed else roll


def _first(*bars: tuple[bool, Bar, Rule]) -> Barred | None:
    return next((Barred(bar, rule) for holds, bar, rule in bars if holds), None)


def _committed(rules: Rules, defender: Defender, used_to_attack: bool) -> Barred | None:
    lost = used_to_attack and defender.maneuver in COMMITTED_ATTACKS
    return _first((lost, Bar.COMMITTED_ATTACK, rules.committed_attack))


def _reeling(rules: Rules, dodge: int, reeling: bool) -> Modifier:
    halved = -(-dodge // rules.losing_hp.reeling_dodge_divisor) if reeling else dodge
    return Modifier(Defending.REELING, halved - dodge, rules.losing_hp)


def _stun(rules: Rules, stunned: bool) -> Modifier:
    return Modifier(Defending.STUNNED, rules.knockdown.stunned_defense if stunned else 0, rules.knockdown)


def _dodge(rules: Rules, dodge: int, reeling: bool) -> Iterator[Modifier]:
    yield Modifier(Defending.SCORE, dodge, rules.dodge, Kind.DODGE)
    yield _reeling(rules, dodge, reeling)


def _parry(rules: Rules, defender: Defender, threat: Threat, parry: Parry) -> Iterator[Modifier]:
    yield Modifier(Defending.SCORE, parry.score, rules.parry, Kind.PARRY)
    if made := defender.parries_made.get(parry.name, 0):
        each = rules.extra_parries.penalty // (rules.extra_parries.fencing_divisor if parry.fencing else 1)
        each = for_a_master(rules, each) if parry.master else each
        yield Modifier(Defending.EXTRA_PARRY, made * each, rules.extra_parries, made + 1)
    if parry.fears_weapons and threat.armed and threat.move is not Move.THRUST:
        yield Modifier(Defending.BARE_HANDS, rules.parry.bare_hands_against_weapon, rules.parry)
    if parry.unarmed_skill is UnarmedSkill.BOXING and threat.move is Move.KICK:
        yield Modifier(Defending.BOXING_A_KICK, rules.parry.boxing_against_kick, rules.parry)
    yield Modifier(Defending.OWN_RIPOSTE, -defender.riposte_on(parry), rules.riposte)


def _parry_bar(rules: Rules, defender: Defender, threat: Threat, parry: Parry) -> Barred | None:
    attacked = parry.name in defender.attacked_with
    return _committed(rules, defender, attacked) or _first(
        (defender.maneuver is Maneuver.MOVE_AND_ATTACK, Bar.MOVE_AND_ATTACK, rules.move_and_attack),
        (parry.unbalanced and attacked, Bar.UNBALANCED, rules.parry),
        (parry.fencing and threat.flail, Bar.FLAIL, rules.parry),
        (parry.name in defender.holding_with, Bar.HOLDING, rules.grappling),
        (defender.riposte_on(parry) > most_riposte(rules, parry), Bar.RIPOSTE_TOO_DEEP, rules.riposte),
    )


def _block(rules: Rules, defender: Defender, block: int) -> Iterator[Modifier]:
    yield Modifier(Defending.SCORE, block, rules.block, Kind.BLOCK)
    extra, rule = defender.blocks_made + 1 - rules.block.per_turn, rules.multiple_blocks
    if extra > 0 and not rule.off:
        penalty = extra * rule.penalty // (rule.weapon_master_divisor if defender.shield_master else 1)
        yield Modifier(Defending.EXTRA_BLOCK, penalty, rule, defender.blocks_made + 1)


def _block_bar(rules: Rules, defender: Defender) -> Barred | None:
    spent = defender.blocks_made >= rules.block.per_turn and rules.multiple_blocks.off
    return _committed(rules, defender, defender.bashed) or _first((spent, Bar.BLOCK_SPENT, rules.block))


def _footwork(rules: Rules, defender: Defender, kind: Kind, parry: Parry | None) -> Iterator[Modifier]:
    footwork, retreat, variants = defender.footwork, rules.retreat, rules.dive_sideslip_slip
    if footwork is Footwork.NONE or no_retreat(rules, defender):
        return
    if kind is Kind.DODGE:
        yield Modifier(Defending.RETREAT, retreat.dodge, retreat)
    else:
        mobile = parry and (parry.fencing or parry.unarmed_skill in _MOBILE_SKILLS)
        yield Modifier(Defending.RETREAT, retreat.mobile_parry if mobile else retreat.parry_or_block, retreat)
    if footwork is not Footwork.RETREAT:
        less = {
            Footwork.SIDESLIP: variants.sideslip,
            Footwork.SLIP: variants.slip,
            Footwork.DIVE: variants.dive,
        }
        yield Modifier(Defending.FOOTWORK, less[footwork], variants, footwork)


def _from_the_defender(rules: Rules, defender: Defender, kind: Kind) -> Iterator[Modifier]:
    maneuver, held = defender.maneuver, rules.defense_while_grappling
    if maneuver in COMMITTED_ATTACKS:
        yield for_maneuver(rules, maneuver, rules.committed_attack.own_defense)
    if maneuver is Maneuver.ALL_OUT_DEFENSE and kind in defender.favored:
        yield for_maneuver(rules, maneuver, rules.all_out_defense.increased_defense)
    if maneuver is Maneuver.DEFENSIVE and kind in defender.favored and kind is not Kind.DODGE:
        yield for_maneuver(rules, maneuver, rules.defensive_attack.own_defense)
    yield _stun(rules, defender.stunned)
    if defender.grappled:
        amount = {Kind.DODGE: held.dodge, Kind.PARRY: held.parry, Kind.BLOCK: held.block}[kind]
        yield Modifier(Defending.GRAPPLED, amount, held)
    yield defending_from(rules, defender.posture)


def _from_the_threat(
    rules: Rules, threat: Threat, kind: Kind | None, parry: Parry | None
) -> Iterator[Modifier]:
    if threat.facing in (Facing.SIDE, Facing.RUNAROUND):
        yield Modifier(Defending.FROM_THE_SIDE, rules.facing.side_defense, rules.facing)
    yield threat.option.foe_defense
    yield feint_penalty(rules, threat.feint, threat.option)
    if threat.opening:
        yield from threat.opening.on(_guard(threat, kind, parry)).parts
    yield from threat.extra


def feint_penalty(rules: Rules, margin: int, option: AttackOption) -> Modifier:
    wasted = option.rule and option.rule.relation(rules.feint).verdict != "allowed"
    return Modifier(Why.FEINT, 0 if wasted else -margin, rules.feint)


def _guard(threat: Threat, kind: Kind | None, parry: Parry | None) -> Guard:
    if parry:
        return Guard.PARRY if parry.name in threat.riposted else Guard.OTHER_HAND
    return Guard.DODGE if kind is Kind.DODGE else Guard.BLOCK if kind else Guard.OTHER
