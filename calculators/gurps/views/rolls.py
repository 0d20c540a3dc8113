"""Rolls, as the answers describe them."""

from collections.abc import Iterable

from cornerman.kit import Fact, Note, Rules, Sum, Table, number, percent, span

from ..model.rolls import Outcome, SuccessRoll, success_roll


def roll_list(levels: Iterable[int]) -> str:
    return ", ".join(map(number, levels))


def or_less(roll: SuccessRoll) -> str:
    return f"{roll.success_up_to} or less"


def roll_headline(roll: SuccessRoll) -> str:
    return f"Roll {or_less(roll)}" if roll.can_roll else "No roll allowed"


def totals_of(roll: SuccessRoll, outcome: Outcome) -> str:
    totals = roll.totals(outcome)
    return span(totals[0], totals[-1]) if totals else "never"


def roll_fact(rules: Rules, roll: Sum) -> Fact:
    return Fact(f"{roll.title} hits", percent(success_roll(rules, roll.total).p_success))


def how_attacks_land(rules: Rules) -> Note:
    return Note("An attack lands on a critical hit, or on a hit that is not defended.", rules.success_roll)


def what_happens(rows: list[list[str]]) -> Table:
    return Table("What happens", ["When", "Result"], rows)


def critical_miss(rules: Rules, skill: int, cost: str) -> list[list[str]]:
    """A table row for a critical miss. Empty if the attack cannot miss critically."""
    roll = success_roll(rules, skill)
    when = (
        f"Critical miss on {totals_of(roll, Outcome.CRITICAL_FAILURE)} ({percent(roll.p_critical_failure)})"
    )
    return [[when, cost]] if roll.p_critical_failure else []


def unrollable(rules: Rules, rolls: Iterable[Sum]) -> list[Note]:
    """A warning for each attack whose skill is too low to roll."""
    lowest = rules.success_roll.lowest_skill
    return [
        Note(f"{roll.title} is below skill {lowest}, so it cannot be rolled.", rules.success_roll)
        for roll in rolls
        if not success_roll(rules, roll.total).can_roll
    ]
