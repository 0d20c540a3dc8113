"""A check's target, odds and four outcomes, as every calculator shows them."""

from collections.abc import Mapping

from cornerman.kit import Cell, Fact, Table, Tone, number, percent

from .checks import OUTCOMES, PERCENTILE, Check, Outcome

TONES: dict[Outcome, Tone] = {"lucky": "great", "success": "good", "failure": "bad", "bad": "awful"}


def check_facts(check: Check) -> list[Fact]:
    return [Fact("Target", number(check.target)), Fact("Chance", percent(check.p_pass))]


def outcome_table(
    check: Check, effects: Mapping[Outcome, str], rolled: Outcome | None = None, title: str = "Outcomes"
) -> Table:
    rows: list[list[str | Cell]] = [
        [
            Cell(label, TONES[outcome]),
            f"{_rolls(check.rolls[outcome])} ({percent(check.chances[outcome])})",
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
