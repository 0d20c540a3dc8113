"""Damage from ST, and what is added to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cornerman.kit import Dice, Rule, Rules, Sum, Term, number


@dataclass(frozen=True)
class Damage:
    source: str
    base: Dice
    rule: Rule | None = None
    bonuses: Sequence[Term] = ()

    @property
    def dice(self) -> Dice:
        return self.base + sum(bonus.amount for bonus in self.bonuses)

    def plus(self, *bonuses: Term) -> "Damage":
        return Damage(self.source, self.base, self.rule, [*self.bonuses, *bonuses])

    def working(self, title: str = "Damage") -> Sum:
        start = Term(f"{self.source}: {number(self.base)}", self.base.adds, self.rule)
        return Sum(title, [start, *self.bonuses], shown_as=number(self.dice), is_modifier=True)


def thrust(rules: Rules, st: int) -> Damage:
    by_st = rules.thrust_damage.dice_table.by_st
    row = next(row for row in by_st if st <= _top_of(row))
    return Damage(f"Thrust at ST {st}", by_st[row], rules.thrust_damage)


def top_st(rules: Rules) -> int:
    """Where the thrust table ends."""
    return max(map(_top_of, rules.thrust_damage.dice_table.by_st))


def _top_of(row: str) -> int:
    """A row is named for its range of ST, such as "9-10"."""
    return int(row.rpartition("-")[2])
