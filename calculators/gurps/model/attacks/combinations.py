"""Designing a Combination: what it may hold, its levels and its cost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import auto

from cornerman.kit import Rules, Ruling

from ..errors import Breach, IllegalChoice
from ..fighters.masters import for_a_master
from ..fighters.moves import Move
from ..fighters.skill_cost import raises
from ..fighters.techniques import Bought, HardTechnique, Purchase, targeted_attack
from ..locations import Location
from ..modifiers import Modifier, Reason, Total, Why

FEWEST_ATTACKS, MOST_ATTACKS = 2, 3
AIMED = tuple(move for move in Move if move not in (Move.THROW, Move.TECHNIQUE))
"""The moves that must have a target."""
WITH_A_HAND = (Move.PUNCH, Move.THRUST, Move.SWING, Move.GRAPPLE)
"""The moves that use a hand. A throw is left out, since it uses the hand that has already grappled."""


class Combining(Reason):
    ATTACKS = auto()
    ATTACKS_WITH_EACH_HAND = auto()
    MASTER = auto()
    PENALTY = auto()
    KICK = auto()
    IMPROVED = auto()


class BadCombination(Breach):
    NO_TARGET = auto()
    THROW_WITHOUT_GRAPPLE = auto()
    TOO_FEW_HANDS = auto()
    SKILL_AT_TWO_LEVELS = auto()
    LEVEL_OUT_OF_REACH = auto()
    NOTHING_TO_IMPROVE = auto()


@dataclass(frozen=True)
class Part:
    """One attack of a Combination."""

    skill: str
    skill_level: int
    move: Move
    target: Location | None = None
    level: int | None = None
    """What the fighter has raised this attack to, as a technique of its own."""


@dataclass(frozen=True)
class Step:
    part: Part
    unimproved: int
    """The attack's level by itself, with the penalties for its move and target."""
    level: Total
    setup: int | None
    """The position of the attack that must land first."""


@dataclass(frozen=True)
class Combination:
    steps: tuple[Step, ...]
    master: bool
    each_hand: bool
    penalty: Total
    purchase: Purchase
    usable: bool
    rulings: tuple[Ruling, ...]

    @property
    def levels(self) -> list[int]:
        return [step.level.value for step in self.steps]

    @property
    def penalty_left(self) -> int:
        return self.penalty.value + self.purchase.levels

    @property
    def hands_in_doubt(self) -> bool:
        """Whether using each hand depends on an unknown technique being made with a hand."""
        return self.each_hand and sum(step.part.move in WITH_A_HAND for step in self.steps) < 2

    def levels_with(self, bought: int) -> list[int]:
        return [level - self.purchase.levels + bought for level in self.levels]


@dataclass(frozen=True)
class SkillAlternative:
    """What the points in a Combination would buy in the skill that it uses most."""

    points: int
    skill: str | None
    """That skill's name. None if an unknown technique leaves it in doubt."""
    raised: int
    default_levels: list[int] | None
    """The levels at default. None if the skill is in doubt, or the Combination cannot be used at default."""


def combination_penalty(rules: Rules, count: int, master: bool, each_hand: bool = False) -> Total:
    rule = rules.combinations
    if each_hand:
        reason = Combining.ATTACKS_WITH_EACH_HAND
        full = rule.each_hand_two_attack_penalty if count == 2 else rule.each_hand_three_attack_penalty
    else:
        reason = Combining.ATTACKS
        full = rule.two_attack_penalty if count == 2 else rule.three_attack_penalty
    penalty = Total.of(Modifier(reason, full, rule, count))
    if not master or (each_hand and rules.readings.masters_keep_each_hand_penalty):
        return penalty
    return penalty.plus(
        Modifier(Combining.MASTER, for_a_master(rules, full) - full, rules.trained_by_a_master)
    )


def combination_technique(rules: Rules, count: int, penalty: int) -> HardTechnique:
    rule = rules.combinations
    surcharge = Modifier(Bought.POINTS_FOR_ATTACKS, count * rule.points_per_attack, rule, count)
    return HardTechnique(rules, -penalty, (surcharge,))


def is_usable(technique: HardTechnique, count: int, levels: int, master: bool) -> bool:
    return count == FEWEST_ATTACKS or master or levels > 0 or not technique.full_cost


def design(
    rules: Rules, parts: Sequence[Part], *, points: int = 0, master: bool = False, each_hand: bool = False
) -> Combination:
    """Builds a Combination of two or three parts. `master` must apply to every one of them."""
    _check_sequence(rules, parts, each_hand)
    penalty = combination_penalty(rules, len(parts), master, each_hand)
    technique = combination_technique(rules, len(parts), penalty.value)
    purchase = technique.buy(points)
    for_all = (
        Modifier(Combining.PENALTY, penalty.value, rules.combinations),
        Modifier(Bought.LEVELS, purchase.levels, rules.technique_cost),
    )
    steps, moves = [], [part.move for part in parts]
    for place, part in enumerate(parts, 1):
        default, highest = _default_and_highest(rules, part, place)
        alone = _as_improved(rules, default, highest, part, place)
        steps.append(Step(part, default.value, alone.plus(*for_all), setup_for(moves, place)))
    usable = is_usable(technique, len(parts), purchase.levels, master)
    rulings = tuple(_rulings(rules, parts, master and each_hand))
    return Combination(tuple(steps), master, each_hand, penalty, purchase, usable, rulings)


def skill_alternative(rules: Rules, combination: Combination) -> SkillAlternative:
    """What the same points would buy in the skill. With none spent yet, it uses the Combination's full
    cost."""
    purchase, parts = combination.purchase, [step.part for step in combination.steps]
    points = purchase.used + purchase.wasted or purchase.technique.full_cost
    raised = len(raises(rules, points)) - 1
    if any(part.move is Move.TECHNIQUE for part in parts):
        return SkillAlternative(points, None, raised, None)
    names = [part.skill.casefold() for part in parts]
    most_used = max(names, key=names.count)
    defaults = zip(names, combination.levels_with(0), strict=True)
    levels = [level + (raised if name == most_used else 0) for name, level in defaults]
    usable = is_usable(purchase.technique, len(parts), 0, combination.master)
    return SkillAlternative(points, parts[names.index(most_used)].skill, raised, levels if usable else None)


def _check_sequence(rules: Rules, parts: Sequence[Part], each_hand: bool) -> None:
    first_use: dict[str, Part] = {}
    for place, part in enumerate(parts, 1):
        if part.move is Move.THROW and not setup_for([each.move for each in parts], place):
            raise IllegalChoice(BadCombination.THROW_WITHOUT_GRAPPLE, rules.combinations, place=place)
        earlier = first_use.setdefault(part.skill.casefold(), part)
        if earlier.skill_level != part.skill_level:
            raise IllegalChoice(
                BadCombination.SKILL_AT_TWO_LEVELS,
                rules.combinations,
                place=place,
                level=part.skill_level,
                earlier_level=earlier.skill_level,
                earlier_place=parts.index(earlier) + 1,
            )
    if each_hand and sum(part.move in (*WITH_A_HAND, Move.TECHNIQUE) for part in parts) < 2:
        raise IllegalChoice(BadCombination.TOO_FEW_HANDS, rules.combinations)


def setup_for(moves: Sequence[Move], place: int) -> int | None:
    """The position of the grapple that a throw needs. None for any other move."""
    if moves[place - 1] is not Move.THROW:
        return None
    return max((at for at in range(1, place) if moves[at - 1] is Move.GRAPPLE), default=None)


def _default_and_highest(rules: Rules, part: Part, place: int) -> tuple[Total, int]:
    """A part's default and highest levels. Kicking and Targeted Attack each buy off their own penalty."""
    skill = Total.of(Modifier(Why.SKILL, part.skill_level))
    if part.move is Move.THROW or (part.move not in AIMED and part.target is None):
        return skill, skill.value
    if part.target is None:
        raise IllegalChoice(BadCombination.NO_TARGET, rules.combinations, place=place)
    location, technique = targeted_attack(rules, part.target, part.move is Move.GRAPPLE, place=place)
    kick = Modifier(Combining.KICK, rules.kicking.penalty if part.move is Move.KICK else 0, rules.kicking)
    return skill.plus(kick, location), skill.value + location.amount + technique.steps[-1]


def _as_improved(rules: Rules, default: Total, highest: int, part: Part, place: int) -> Total:
    """A part's level as improved, checked against its limits. An unknown technique has none."""
    if (level := part.level) is None:
        return default
    if part.move is not Move.TECHNIQUE and not default.value <= level <= highest:
        breach = (
            BadCombination.LEVEL_OUT_OF_REACH
            if highest > default.value
            else BadCombination.NOTHING_TO_IMPROVE
        )
        raise IllegalChoice(
            breach, rules.targeted_attack, place=place, level=level, default=default.value, highest=highest
        )
    return default.plus(Modifier(Combining.IMPROVED, level - default.value, rules.targeted_attack, level))


def _rulings(rules: Rules, parts: Sequence[Part], master_with_each_hand: bool) -> Iterator[Ruling]:
    if master_with_each_hand:
        yield rules.combinations.ruling.masters_with_each_hand
    if any(part.move is Move.THROW for part in parts):
        yield rules.combinations.ruling.throw_without_target
