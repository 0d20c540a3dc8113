"""Buying a Hard technique up from its default."""

from collections.abc import Callable
from dataclasses import dataclass

from cornerman.kit import Note, Rules, Sum, Table, Term, counted, signed

from .locations import grapple_at, strike_at


@dataclass(frozen=True)
class HardTechnique:
    rules: Rules
    most_levels: int
    surcharges: tuple[Term, ...] = ()
    """Paid once, with the first level."""

    @property
    def steps(self) -> range:
        """Every number of levels that can be held, from none."""
        return range(max(self.most_levels, 0) + 1)

    @property
    def full_cost(self) -> int:
        return self.cost(self.steps[-1])

    def price(self, levels: int) -> Sum:
        rules = self.rules
        terms = [
            Term(
                counted(levels, "level"), levels * rules.technique_cost.points_per_level, rules.technique_cost
            ),
            Term("Hard technique", rules.technique_cost.hard_extra_points, rules.technique_cost),
            *self.surcharges,
        ]
        return Sum(f"Points for {counted(levels, 'level')}", terms)

    def cost(self, levels: int) -> int:
        return self.price(levels).total if levels else 0

    def levels_for(self, points: int) -> int:
        return max(levels for levels in self.steps if self.cost(levels) <= points)

    def waste(self, points: int) -> list[Note]:
        """A warning, if some of the points buy nothing."""
        levels = self.levels_for(points)
        spare = points - self.cost(levels)
        if not spare:
            return []
        if levels < self.most_levels:
            why = f"The {'next' if levels else 'first'} level takes {self.cost(levels + 1)} in all."
        else:
            why = "There are no more levels to buy."
        return [Note(f"{counted(spare, 'point')} wasted. {why}", self.rules.technique_cost)]

    def ladder(self, bought: int, roll_at: Callable[[int], str]) -> Table:
        rows = [
            [str(self.cost(levels)), signed(levels) if levels else "Default", roll_at(levels)]
            for levels in self.steps
        ]
        return Table("What each level costs", ["Points", "Bought", "Roll against"], rows, current=bought)


def targeted_attack(rules: Rules, target: str, grapple: bool) -> tuple[Term, HardTechnique]:
    """The location's penalty, and the technique that buys it off."""
    location = grapple_at(rules, target, "target") if grapple else strike_at(rules, target)
    divisor = 1 if grapple else rules.targeted_attack.strike_buy_off_divisor
    # Halving the penalty while it is still negative rounds the levels up.
    return location, HardTechnique(rules, -(location.amount // divisor))
