"""What a skill costs to raise."""

from cornerman.kit import Rules

from .figures import Difficulty

MOST_LEVELS = 60
"""A limit that is higher than any budget can reach."""


def raises(rules: Rules, budget: int, invested: int | None = None) -> list[int]:
    """The price of each number of levels that `budget` can add, from none.

    `invested` is the points in the skill so far. None stands for one that is past its cheap first levels.
    """
    invested = rules.skill_cost.third_level_points if invested is None else invested
    totals = (_total_points(rules, steps) for steps in range(MOST_LEVELS))
    return [0, *(total - invested for total in totals if 0 < total - invested <= budget)]


def points_in(rules: Rules, difficulty: Difficulty, over_dx: int) -> int | None:
    """What a skill has cost so far. None if it is too low to have been bought."""
    steps = over_dx - rules.skill_cost.table.first_level[difficulty]
    return None if steps < 0 else _total_points(rules, steps)


def _total_points(rules: Rules, steps: int) -> int:
    """The total cost of a skill that is `steps` above its first level."""
    cost = rules.skill_cost
    totals = (cost.first_level_points, cost.second_level_points, cost.third_level_points)
    further = max(steps + 1 - len(totals), 0)
    return totals[steps - further] + further * cost.points_per_further_level
