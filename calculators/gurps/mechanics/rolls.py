"""The success roll."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from cornerman.kit import Dice, Rules

Outcome = Literal["critical_success", "success", "failure", "critical_failure"]


@dataclass(frozen=True)
class SuccessRoll:
    """Which totals give which outcome, at one effective skill."""

    dice: Dice
    can_roll: bool
    critical_success_up_to: int
    success_up_to: int
    critical_failure_from: int

    def outcome(self, total: int) -> Outcome:
        if total <= self.success_up_to:
            return "critical_success" if total <= self.critical_success_up_to else "success"
        return "critical_failure" if total >= self.critical_failure_from else "failure"

    @cached_property
    def p_success(self) -> float:
        return self._chance(self.dice.least, self.success_up_to)

    @cached_property
    def p_critical_success(self) -> float:
        return self._chance(self.dice.least, self.critical_success_up_to)

    @cached_property
    def p_critical_failure(self) -> float:
        return self._chance(self.critical_failure_from, self.dice.most)

    def _chance(self, least: int, most: int) -> float:
        return _chance_between(self.dice, least, most) if self.can_roll else 0.0


@cache
def _chance_between(dice: Dice, least: int, most: int) -> float:
    return sum(ways for total, ways in dice.ways.items() if least <= total <= most) / dice.outcomes


def success_roll(
    rules: Rules,
    skill: int,
    *,
    is_defense: bool = False,
    telegraphic: bool = False,
    fumbles_unaided: bool = False,
) -> SuccessRoll:
    """`skill` is the effective skill, with the Telegraphic bonus already in it if there is one.

    With `fumbles_unaided`, that bonus is kept out of critical failures as well as critical hits.
    """
    unaided = skill - rules.telegraphic_attack.to_hit if telegraphic else skill
    success_up_to = max(
        rules.success_roll.always_succeeds_up_to, min(skill, rules.success_roll.always_fails_from - 1)
    )
    return SuccessRoll(
        dice=rules.success_roll.dice.dice_rolled,
        can_roll=is_defense or skill >= rules.success_roll.lowest_skill,
        critical_success_up_to=min(_critical_success_up_to(rules, unaided), success_up_to),
        success_up_to=success_up_to,
        critical_failure_from=max(
            _critical_failure_from(rules, unaided if fumbles_unaided else skill), success_up_to + 1
        ),
    )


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
