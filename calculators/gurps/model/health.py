"""A fighter's HP, and the HT rolls that keep them upright, awake and alive."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from cornerman.kit import Rules, remembered

from .bodies import HUMAN, Anatomy, Fragility
from .dice_rolls import Purpose, TargetRoll
from .fighters.fighter import Fighter, Fitness, PainThreshold
from .modifiers import Modifier, Reason, Total
from .rolls import Outcome, SuccessRoll, success_roll


class Health(Reason):
    HT = auto()
    FITNESS = auto()
    PAIN_THRESHOLD = auto()
    MAJOR_WOUND = auto()
    JAW = auto()
    BELOW_ZERO = auto()
    HARD_TO_SUBDUE = auto()
    HARD_TO_KILL = auto()
    BERSERK = auto()


class Footing(StrEnum):
    """How a knockdown roll leaves the victim."""

    STEADY = auto()
    STUNNED = auto()
    UNCONSCIOUS = auto()


class Fate(StrEnum):
    """How a death roll leaves the victim, from best to worst."""

    ALIVE = auto()
    COLLAPSED = auto()
    MORTALLY_WOUNDED = auto()
    DEAD = auto()
    BLOWN_UP = auto()


@dataclass(frozen=True, kw_only=True)
class Victim:
    hp: int
    ht: int
    injury: int = 0
    """The HP that they have lost so far."""
    pain_threshold: PainThreshold = PainThreshold.NORMAL
    fitness: Fitness = Fitness.NORMAL
    hard_to_kill: int = 0
    hard_to_subdue: int = 0
    male: bool = True
    anatomy: Anatomy = HUMAN
    is_berserk: bool = False

    def __hash__(self) -> int:
        return hash((self.hp, self.ht, self.injury))

    @property
    def hp_now(self) -> int:
        return self.hp - self.injury


@dataclass(frozen=True, kw_only=True)
class KnockdownRoll(TargetRoll[Footing]):
    unconscious_margin: int

    def outcome(self, total: int) -> Footing:
        outcome = self.roll.outcome(total)
        is_bad = not outcome.succeeded and total - self.roll.skill >= self.unconscious_margin
        return Footing.UNCONSCIOUS if is_bad else self.ruled(outcome)

    def ruled(self, outcome: Outcome) -> Footing:
        if outcome.succeeded:
            return Footing.STEADY
        return Footing.STUNNED if outcome is Outcome.FAILURE else Footing.UNCONSCIOUS

    @property
    def unconscious_from(self) -> int | None:
        return next((t for t in self.dice.ways if self.outcome(t) is Footing.UNCONSCIOUS), None)


@dataclass(frozen=True, kw_only=True)
class DeathRoll(TargetRoll[Fate]):
    line: int
    """The HP threshold whose crossing calls for this roll."""
    unaided: SuccessRoll
    """The same roll without Hard to Kill."""
    mortal_margin: int
    explodes_from: int | None = None
    """The margin of failure at which a Fragile (Explosive) victim explodes."""

    def outcome(self, total: int) -> Fate:
        if self.roll.outcome(total).succeeded:
            return Fate.ALIVE if self.unaided.outcome(total).succeeded else Fate.COLLAPSED
        margin = total - self.roll.skill
        if self.explodes_from is not None and margin >= self.explodes_from:
            return Fate.BLOWN_UP
        return Fate.MORTALLY_WOUNDED if margin <= self.mortal_margin else Fate.DEAD

    def ruled(self, outcome: Outcome) -> Fate:
        if outcome.succeeded:
            return Fate.ALIVE
        return Fate.MORTALLY_WOUNDED if outcome is Outcome.FAILURE else Fate.DEAD

    def adjusted(self, rules: Rules, modifier: Modifier) -> Self:
        unaided = success_roll(rules, self.unaided.skill + modifier.amount, forced=True)
        return replace(super().adjusted(rules, modifier), unaided=unaided)


def victim_of(fighter: Fighter, injury: int = 0) -> Victim | None:
    """A fighter as a Victim, or None if their HP or HT is unknown. An unknown trait counts as absent."""
    if fighter.hp is None or fighter.ht is None:
        return None
    traits = fighter.traits
    return Victim(
        hp=fighter.hp,
        ht=fighter.ht,
        injury=injury,
        pain_threshold=traits.pain_threshold or PainThreshold.NORMAL,
        fitness=traits.fitness or Fitness.NORMAL,
        hard_to_kill=traits.hard_to_kill or 0,
        hard_to_subdue=traits.hard_to_subdue or 0,
        male=fighter.male,
        anatomy=fighter.anatomy,
    )


def ht_target(rules: Rules, victim: Victim) -> Total:
    """The base target of every HT roll: HT, plus Fit or Very Fit."""
    ht = Modifier(Health.HT, victim.ht)
    if victim.fitness is Fitness.NORMAL:
        return Total.of(ht)
    bonus = rules.toughness.fit if victim.fitness is Fitness.FIT else rules.toughness.very_fit
    return Total.of(ht, Modifier(Health.FITNESS, bonus, rules.toughness, victim.fitness))


def forced_roll(rules: Rules, target: Total) -> SuccessRoll:
    """A success roll that must be made, however low the target is."""
    return success_roll(rules, target.value, forced=True)


def recovery_roll(rules: Rules, victim: Victim) -> SuccessRoll:
    """The HT roll to recover from stun."""
    return forced_roll(rules, ht_target(rules, victim))


@remembered
def knockdown_roll(rules: Rules, victim: Victim, *for_the_wound: Modifier) -> KnockdownRoll:
    target = ht_target(rules, victim).plus(*for_the_wound)
    if (pain := victim.pain_threshold) is not PainThreshold.NORMAL:
        trait = rules.pain_threshold
        amount = trait.high_knockdown if pain is PainThreshold.HIGH else trait.low_knockdown
        target = target.plus(Modifier(Health.PAIN_THRESHOLD, amount, trait, pain))
    return KnockdownRoll.against(
        rules, Purpose.KNOCKDOWN, target, unconscious_margin=rules.knockdown.unconscious_margin
    )


def hp_for_fp(rules: Rules, fp: int, lost: int) -> int:
    """The HP that go with a loss of FP, for each point below 0."""
    return max(0, lost - max(fp, 0)) * rules.losing_hp.hp_per_fp


def is_reeling(rules: Rules, victim: Victim) -> bool:
    if victim.anatomy.supernatural_durability:
        return victim.hp_now < 0
    return victim.hp_now * rules.losing_hp.reeling_divisor < victim.hp


def is_dead(rules: Rules, victim: Victim) -> bool:
    """Whether the victim has lost enough HP to die with no roll."""
    multiple = dead_at_multiple(rules, victim.anatomy)
    return multiple is not None and victim.hp_now <= -multiple * victim.hp


def dead_at_multiple(rules: Rules, anatomy: Anatomy) -> int | None:
    """The multiple of HP below 0 at which this body dies. None if no loss of HP kills it."""
    if anatomy.unkillable:
        return rules.unkillable.out_at_multiple if anatomy.unkillable == 1 else None
    if anatomy.supernatural_durability:
        return None
    is_unnatural = Fragility.UNNATURAL in anatomy.fragile
    return rules.fragile.unnatural_dead_at_multiple if is_unnatural else rules.losing_hp.dead_at_multiple


def is_out_for_now(rules: Rules, victim: Victim) -> bool:
    """Whether an Unkillable fighter is down, and will come back later."""
    return victim.anatomy.unkillable > 1 and victim.hp_now <= -rules.unkillable.out_at_multiple * victim.hp


def consciousness_target(rules: Rules, victim: Victim) -> Total | None:
    """The target to stay conscious at the start of a turn, or None if no roll is due."""
    if victim.hp_now > 0 or is_dead(rules, victim) or victim.anatomy.supernatural_durability:
        return None
    multiples = -victim.hp_now // victim.hp
    stubborn = victim.hard_to_subdue * rules.toughness.hard_to_subdue_per_level
    return ht_target(rules, victim).plus(
        Modifier(
            Health.BELOW_ZERO,
            multiples * rules.losing_hp.consciousness_per_hp_below,
            rules.losing_hp,
            multiples,
        ),
        Modifier(Health.HARD_TO_SUBDUE, stubborn, rules.toughness),
        *_rage(rules, victim),
    )


def death_rolls(rules: Rules, before: Victim, after: Victim) -> tuple[DeathRoll, ...]:
    """The death rolls that an injury calls for: one for each threshold that it crosses."""
    lines = (-multiple * after.hp for multiple in range(1, rules.losing_hp.dead_at_multiple))
    crossed = [line for line in lines if after.hp_now <= line < before.hp_now]
    if (
        not crossed
        or is_dead(rules, after)
        or after.anatomy.unkillable
        or after.anatomy.supernatural_durability
    ):
        return ()
    plain = ht_target(rules, after).plus(*_rage(rules, after))
    bonus = after.hard_to_kill * rules.toughness.hard_to_kill_per_level
    target = plain.plus(Modifier(Health.HARD_TO_KILL, bonus, rules.toughness))
    unaided, margin = forced_roll(rules, plain), rules.losing_hp.mortal_wound_margin
    explodes = rules.fragile.explodes_from_margin if Fragility.EXPLOSIVE in after.anatomy.fragile else None
    return tuple(
        DeathRoll.against(
            rules,
            Purpose.DEATH,
            target,
            line=line,
            unaided=unaided,
            mortal_margin=margin,
            explodes_from=explodes,
        )
        for line in crossed
    )


def _rage(rules: Rules, victim: Victim) -> list[Modifier]:
    return [Modifier(Health.BERSERK, rules.berserk.bonus, rules.berserk)] if victim.is_berserk else []
