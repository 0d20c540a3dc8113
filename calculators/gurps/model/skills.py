"""What a skill costs to raise."""

from cornerman.kit import Rules

from .figures import Difficulty

MOST_LEVELS = 60
"""More than any budget buys, from any start."""


def raises(rules: Rules, budget: int, invested: int | None = None) -> list[int]:
    """The price of each number of levels that `budget` can add, from none.

    `invested` is the points in the skill so far. None stands for one that is past its cheap first levels.
    """
    invested = rules.skill_cost.third_level_points if invested is None else invested
    cost = rules.skill_cost
    further = (
        cost.third_level_points + level * cost.points_per_further_level for level in range(MOST_LEVELS)
    )
    totals = (cost.first_level_points, cost.second_level_points, *further)
    return [0, *(total - invested for total in totals if 0 < total - invested <= budget)]


def points_in(rules: Rules, difficulty: Difficulty, over_dx: int) -> int | None:
    """What a skill has cost so far. None if it is too low to have been bought."""
    cost = rules.skill_cost
    steps = over_dx - cost.table.first_level[difficulty]
    if steps < 0:
        return None
    totals = (cost.first_level_points, cost.second_level_points, cost.third_level_points)
    further = max(steps + 1 - len(totals), 0)
    return totals[steps - further] + further * cost.points_per_further_level
