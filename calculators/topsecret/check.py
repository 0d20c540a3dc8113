from typing import Annotated

from cornerman.kit import Choice, NextRoll, Pick, Result, Roll, Rules, Sheet, Skill, Sum, Term, calculator

from .mechanics.checks import OUTCOMES, PERCENTILE, Outcome, check_at
from .mechanics.fields import modifier_field, score_field
from .mechanics.outcomes import check_facts, outcome_table
from .mechanics.working import share_term, target_warnings

FRACTIONS = {"full": "Full", "half": "Half", "quarter": "Quarter"}
EFFECTS: dict[Outcome, str] = {
    "lucky": "You pass, with any extra that the technique gives.",
    "success": "You pass.",
    "failure": "You fail.",
    "bad": "You fail, with any mishap that the technique gives.",
}


def _agent(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    attributes = [Skill(name.upper(), score) for name, score in sheet.attributes.items()]
    chosen = pick("Score", [*sheet.skills, *attributes])
    return {"score": chosen and chosen.level}


@calculator(
    "Percentile check",
    pages=["check"],
    example={"score": 55},
    rulings=["breaks_follow_score", "fractions_round_down"],
    fills={"Agent": _agent},
)
def calculate(
    rules: Rules,
    *,
    score: Annotated[int, score_field("Skill or attribute")],
    modifier: Annotated[int, modifier_field("Modifiers", more=False)] = 0,
    fraction: Annotated[str, Choice("Kind of check", FRACTIONS)] = "full",
    roll: Annotated[int | None, Roll("Roll", PERCENTILE.least, PERCENTILE.most)] = None,
) -> Result:
    """What do I need to roll, and did I make it?"""
    target = Sum("Target", [_score_term(rules, score, fraction), Term("Modifiers", modifier, rules.check)])
    check = check_at(rules, target.total)
    call = check.call.capitalize()
    outcome = None if roll is None else check.outcome(roll)
    return Result(
        values={"target": check.target, "p_pass": check.p_pass, "outcome": outcome},
        headline=call if roll is None else f"{OUTCOMES[check.outcome(roll)]} on {PERCENTILE.show(roll)}",
        facts=check_facts(check),
        warnings=target_warnings(rules, check),
        working=[target],
        blocks=[outcome_table(check, EFFECTS, outcome)],
        next_roll=NextRoll(call, PERCENTILE) if roll is None else None,
    )


def _score_term(rules: Rules, score: int, fraction: str) -> Term:
    if fraction == "full":
        return Term("Score", score)
    divisor = rules.check.half_divisor if fraction == "half" else rules.check.quarter_divisor
    return share_term(rules, "Score", score, divisor)
