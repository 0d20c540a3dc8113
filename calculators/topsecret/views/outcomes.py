"""A check's target, odds and four outcomes, as every calculator shows them."""

from collections.abc import Mapping

from cornerman.kit import Cell, Fact, Rule, Table, Tone, number, percent

from ..model.checks import PERCENTILE, Check, Outcome

OUTCOMES = {
    Outcome.LUCKY: "Lucky Break",
    Outcome.SUCCESS: "Success",
    Outcome.FAILURE: "Failure",
    Outcome.BAD: "Bad Break",
}
TONES: dict[Outcome, Tone] = {
    Outcome.LUCKY: "great",
    Outcome.SUCCESS: "good",
    Outcome.FAILURE: "bad",
    Outcome.BAD: "awful",
}


def call(check: Check) -> str:
    """The words for what to roll. The number differs from the target when a break overrides it."""
    if not check.passing_rolls:
        return "no roll can pass"
    return f"roll {PERCENTILE.show(check.passing_rolls[-1])} or less"


def check_facts(check: Check) -> list[Fact]:
    return [Fact("Target", number(check.target)), Fact("Chance", percent(check.p_pass))]


def stated_effects(rule: Rule) -> dict[Outcome, str]:
    """What each outcome does, in the words of the rule's page."""
    return {
        Outcome.LUCKY: rule.outcome.lucky,
        Outcome.SUCCESS: rule.outcome.success,
        Outcome.FAILURE: rule.outcome.failure,
        Outcome.BAD: rule.outcome.bad,
    }


def outcome_table(
    check: Check, effects: Mapping[Outcome, str], rolled: Outcome | None = None, title: str = "Outcomes"
) -> Table:
    rows: list[list[str | Cell]] = [
        [
            Cell(label, TONES[outcome]),
            f"{_rolls(check.rolls[outcome])} ({percent(check.chance(outcome))})",
            effects[outcome],
        ]
        for outcome, label in OUTCOMES.items()
    ]
    current = list(OUTCOMES).index(rolled) if rolled else None
    return Table(title, ["Outcome", "Roll", "What happens"], rows, current=current)


def _rolls(rolls: range) -> str:
    if not rolls:
        return "None"
    first, last = PERCENTILE.show(rolls[0]), PERCENTILE.show(rolls[-1])
    return first if first == last else f"{first}–{last}"
