"""Buying a Hard technique up from its default, and the Targeted Attack, which is one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import auto

from cornerman.kit import Rules

from ..bodies import HUMAN
from ..errors import Breach, IllegalChoice
from ..locations import Location
from ..modifiers import Modifier, Reason, Total, Why
from ..targets import grapple_at, strike_at
from .fighter import Attack, Fighter, Technique
from .moves import Move


class TooManyLevels(Breach):
    KICKING = auto()
    TARGETED = auto()


class Bought(Reason):
    LEVELS = auto()
    POINTS_FOR_LEVELS = auto()
    POINTS_FOR_HARD = auto()
    POINTS_FOR_ATTACKS = auto()


@dataclass(frozen=True)
class HardTechnique:
    rules: Rules
    most_levels: int
    surcharges: tuple[Modifier, ...] = ()
    """Extra costs that are paid once, with the first level."""

    @property
    def steps(self) -> range:
        """Every number of levels that can be held, from none."""
        return range(max(self.most_levels, 0) + 1)

    @property
    def full_cost(self) -> int:
        return self.cost(self.steps[-1])

    def nearest(self, levels: int) -> int:
        """The closest number of levels that can be held."""
        return min(max(levels, 0), self.steps[-1])

    def price(self, levels: int) -> Total:
        if not levels:
            return Total()
        rule = self.rules.technique_cost
        return Total.of(
            Modifier(Bought.POINTS_FOR_LEVELS, levels * rule.points_per_level, rule, levels),
            Modifier(Bought.POINTS_FOR_HARD, rule.hard_extra_points, rule),
            *self.surcharges,
        )

    def cost(self, levels: int) -> int:
        return self.price(levels).value

    def buy(self, points: int) -> "Purchase":
        levels = max(levels for levels in self.steps if self.cost(levels) <= points)
        return Purchase(self, levels, self.cost(levels), points - self.cost(levels))


@dataclass(frozen=True)
class Purchase:
    technique: HardTechnique
    levels: int
    used: int
    wasted: int


@dataclass(frozen=True)
class AimedAttack:
    level: Total
    default: int
    highest: int
    purchase: Purchase


def targeted_attack(
    rules: Rules, target: Location, grapple: bool, *, place: int = 1
) -> tuple[Modifier, HardTechnique]:
    """The location's penalty, and the technique that buys it off."""
    location = grapple_at(rules, target, place=place) if grapple else strike_at(rules, target)
    divisor = 1 if grapple else rules.targeted_attack.strike_buy_off_divisor
    # Halving the penalty while it is still negative rounds the levels up.
    return location, HardTechnique(rules, -(location.amount // divisor))


def kicking(rules: Rules) -> HardTechnique:
    return HardTechnique(rules, -rules.kicking.penalty)


def kicking_levels(rules: Rules, skill: int, kick: int) -> int:
    """The levels of Kicking that take a kick with `skill` to `kick`, as far as any can."""
    return kicking(rules).nearest(kick - skill - rules.kicking.penalty)


def buy_targeted_attack(
    rules: Rules, skill: int, target: Location, *, grapple: bool = False, points: int = 0
) -> AimedAttack:
    location, technique = targeted_attack(rules, target, grapple)
    purchase = technique.buy(points)
    default = Total.of(Modifier(Why.SKILL, skill), location)
    level = default.plus(Modifier(Bought.LEVELS, purchase.levels, rules.targeted_attack))
    return AimedAttack(level, default.value, default.value + technique.steps[-1], purchase)


def most_targeted(rules: Rules, target: Location | None) -> int:
    return targeted_attack(rules, target, grapple=False)[1].steps[-1] if target else 0


def targeted_gain(rules: Rules, fighter: Fighter, attack: Attack, target: Location) -> int:
    """The levels that the fighter's Targeted Attack, if they have one, adds to this attack at this target."""
    aimed = [
        each.level for each in fighter.techniques if each.target == target and _serves(each, attack, fighter)
    ]
    if not aimed or target not in HUMAN.places or rules.targeted_attack.off:
        return 0
    location, technique = targeted_attack(rules, target, attack.move is Move.GRAPPLE)
    return technique.nearest(max(aimed) - attack.level - location.amount)


def targeted_levels(rules: Rules, fighter: Fighter, attack: Attack) -> dict[Location, int]:
    """The levels of Targeted Attack that the fighter has with this attack."""
    places = dict.fromkeys(each.target for each in fighter.techniques if each.target)
    return {at: bought for at in places if (bought := targeted_gain(rules, fighter, attack, at))}


def with_attack(rules: Rules, fighter: Fighter, attack: Attack, targeted: Mapping[Location, int]) -> Fighter:
    """The fighter with this attack replacing any of its name, and only these Targeted Attacks for it."""
    targeted = {target: levels for target, levels in targeted.items() if levels}
    attack = replace(attack, move=attack.move or Move.SWING) if targeted else attack
    techniques = [each for each in fighter.techniques if not _serves(each, attack, fighter)]
    for target, levels in targeted.items():
        if levels > (most := most_targeted(rules, target)):
            raise IllegalChoice(TooManyLevels.TARGETED, rules.targeted_attack, target=target, most=most)
        move, level = attack.move or Move.SWING, attack.level + strike_at(rules, target).amount + levels
        name = f"TA ({attack.skill} {move.title()}/{target.title()})"
        techniques.append(Technique(name=name, level=level, skill=attack.skill, move=move, target=target))
    attacks = {each.name: each for each in (*fighter.attacks, attack)}
    return replace(fighter, attacks=tuple(attacks.values()), techniques=tuple(techniques))


def _serves(technique: Technique, attack: Attack, fighter: Fighter) -> bool:
    """Whether a technique applies to an attack. The fight's one grapple stands for every grappling skill."""
    bare = tuple(fighter.training.unarmed) if attack.name == Move.GRAPPLE else ()
    is_of_the_skill = technique.skill == attack.skill or technique.skill.casefold().startswith(bare)
    return technique.move is attack.move and is_of_the_skill
