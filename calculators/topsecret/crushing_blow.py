from math import ceil
from typing import Annotated

from cornerman.kit import (
    Fact,
    Measure,
    Pick,
    Refusal,
    Result,
    Rolls,
    Rules,
    Sheet,
    Sum,
    Term,
    calculator,
    counted,
)

from .characters import fills
from .mechanics.checks import PASSES, Outcome, check_at
from .mechanics.fields import modifier_field, style_field
from .mechanics.outcomes import check_facts, outcome_table
from .mechanics.story import Story
from .mechanics.working import modifier_term, ruling, target_warnings

BLOW = "Crushing Blow"


def _agent(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    return fills.style(sheet, pick, fills.ANY_STYLE)


@calculator(
    "Crushing Blow",
    pages=["crushing-blow"],
    example={"skill": 65, "wood_inches": 2},
    rulings=["breaks_follow_score"],
    fills={"Agent": _agent},
)
def calculate(
    rules: Rules,
    *,
    wood_inches: Annotated[float, Measure("Inches of wood", 0, 100)] = 0,
    brick_inches: Annotated[float, Measure("Inches of brick", 0, 100, step=0.25)] = 0,
    skill: Annotated[int, style_field()],
    modifier: Annotated[int, modifier_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
) -> Result:
    """Can I break it, and how much will it hurt?"""
    if not wood_inches and not brick_inches:
        message = "Give a thickness of wood or of brick: the penalty and the bruise both go by it."
        raise Refusal("wood_inches", message, rules.crushing_blow)
    wood = ceil(wood_inches / rules.crushing_blow.wood_thickness_divisor)
    brick = ceil(brick_inches * rules.crushing_blow.brick_units_per_inch)
    target = Sum(
        "Target",
        [
            Term("Style skill", skill),
            _thickness_term(rules, "Wood", wood),
            _thickness_term(rules, "Brick", brick),
            modifier_term(rules, modifier),
        ],
    )
    check = check_at(rules, target.total)
    bruises = _bruises(rules, wood + brick)
    effects = {outcome: _effect(outcome, bruise) for outcome, bruise in bruises.items()}
    story = Story(rolls)
    with story.playing():
        effect = effects[story.check(BLOW, check)]
        story.end(effect.removesuffix("."), effect)
    return Result(
        values={"target": check.target, "p_pass": check.p_pass, "bruise": list(bruises.values())},
        headline=story.headline,
        facts=[*check_facts(check), Fact("Bruise", str(bruises[story.outcomes.get(BLOW, "success")]))],
        warnings=target_warnings(rules, check),
        lead=story.log(),
        working=[
            target,
            ruling("part of a unit counts whole, and a Failure bruises too.", rules.crushing_blow),
        ],
        blocks=[outcome_table(check, effects, story.outcomes.get(BLOW))],
        next_roll=story.next_roll,
    )


def _thickness_term(rules: Rules, material: str, units: int) -> Term:
    penalty = units * rules.crushing_blow.penalty_per_unit
    return Term(f"{material}, {counted(units, 'unit')}", penalty, rules.crushing_blow)


def _bruises(rules: Rules, units: int) -> dict[Outcome, int]:
    bruise = units * rules.crushing_blow.bruise_per_unit
    worst = bruise * rules.crushing_blow.bad_bruise_multiplier
    return {"lucky": 0, "success": bruise, "failure": bruise, "bad": worst}


def _effect(outcome: Outcome, bruise: int) -> str:
    return f"It {'breaks' if outcome in PASSES else 'holds'}; you take {bruise or 'no'} bruise."
