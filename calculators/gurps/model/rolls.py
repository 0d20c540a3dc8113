"""The success roll."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache

from cornerman.kit import Dice, Rules, remembered


class Outcome(StrEnum):
    CRITICAL_SUCCESS = auto()
    SUCCESS = auto()
    FAILURE = auto()
    CRITICAL_FAILURE = auto()

    @property
    def succeeded(self) -> bool:
        return self in _SUCCESSES


_SUCCESSES = (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS)


@dataclass(frozen=True)
class SuccessRoll:
    """Which totals give which outcome, at one effective skill. Ways are out of `dice.outcomes`."""

    skill: int
    dice: Dice
    can_roll: bool
    critical_success_up_to: int
    success_up_to: int
    critical_failure_from: int

    def outcome(self, total: int) -> Outcome:
        if total <= self.success_up_to:
            return Outcome.CRITICAL_SUCCESS if total <= self.critical_success_up_to else Outcome.SUCCESS
        return Outcome.CRITICAL_FAILURE if total >= self.critical_failure_from else Outcome.FAILURE

    def totals(self, outcome: Outcome) -> list[int]:
        """The totals that give an outcome, in order. A house rule can leave an outcome with none."""
        return [total for total in self.dice.ways if self.can_roll and self.outcome(total) is outcome]

    @property
    def ways_to_succeed(self) -> int:
        """The number of ways to succeed, critical successes included."""
        return self._ways(self.dice.least, self.success_up_to)

    @property
    def ways_to_critical(self) -> int:
        return self._ways(self.dice.least, self.critical_success_up_to)

    @property
    def p_success(self) -> float:
        return self.ways_to_succeed / self.dice.outcomes

    @property
    def p_critical_success(self) -> float:
        return self.ways_to_critical / self.dice.outcomes

    @property
    def p_critical_failure(self) -> float:
        return self._ways(self.critical_failure_from, self.dice.most) / self.dice.outcomes

    def _ways(self, least: int, most: int) -> int:
        return _ways_between(self.dice, least, most) if self.can_roll else 0


@cache
def _ways_between(dice: Dice, least: int, most: int) -> int:
    return sum(ways for total, ways in dice.ways.items() if least <= total <= most)


@remembered
def success_roll(
    rules: Rules,
    skill: int,
    *,
    forced: bool = False,
    critical_skill: int | None = None,
    fumble_skill: int | None = None,
) -> SuccessRoll:
    """`skill` is the effective skill. A `forced` roll, such as a defense, is made however low that is.

    Critical successes go by `critical_skill`, and critical failures by `fumble_skill`, where these differ.
    """
    success_up_to = max(
        rules.success_roll.always_succeeds_up_to, min(skill, rules.success_roll.always_fails_from - 1)
    )
    criticals = _critical_success_up_to(rules, skill if critical_skill is None else critical_skill)
    fumbles = _critical_failure_from(rules, skill if fumble_skill is None else fumble_skill)
    return SuccessRoll(
        skill=skill,
        dice=rules.success_roll.dice.dice_rolled,
        can_roll=forced or skill >= rules.success_roll.lowest_skill,
        critical_success_up_to=min(criticals, success_up_to),
        success_up_to=success_up_to,
        critical_failure_from=max(fumbles, success_up_to + 1),
    )


def defense_roll(rules: Rules, score: int) -> SuccessRoll:
    return success_roll(rules, score, forced=True)


def _critical_success_up_to(rules: Rules, skill: int) -> int:
    if skill >= rules.success_roll.best_critical_skill:
        return rules.success_roll.best_critical_up_to
    if skill >= rules.success_roll.better_critical_skill:
        return rules.success_roll.better_critical_up_to
    return rules.success_roll.always_succeeds_up_to


def _critical_failure_from(rules: Rules, skill: int) -> int:
    fumble_prone = skill <= rules.success_roll.fumble_prone_skill
    on_the_dice = (
        rules.success_roll.fumble_prone_from if fumble_prone else rules.success_roll.critical_failure_from
    )
    return min(on_the_dice, skill + rules.success_roll.critical_failure_margin)
