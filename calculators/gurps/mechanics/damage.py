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
    """The table's rows are named for their range of ST, such as "9-10"."""
    by_st = rules.thrust_damage.dice_table.by_st
    row = next(row for row in by_st if st <= int(row.rpartition("-")[2]))
    return Damage(f"Thrust at ST {st}", by_st[row], rules.thrust_damage)
