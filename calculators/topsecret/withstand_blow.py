from typing import Annotated

from cornerman.kit import Fact, Number, Pick, Result, Rolls, Rules, Sheet, Sum, Term, calculator, counted

from .characters import fills
from .mechanics.checks import PASSES, Outcome, check_at
from .mechanics.fields import damage_field, modifier_field, score_field
from .mechanics.outcomes import check_facts, outcome_table
from .mechanics.story import Story
from .mechanics.working import modifier_term, ruling, target_warnings

WITHSTAND = "Withstand"


def _agent(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    return fills.style(sheet, pick, fills.TRAINED_STYLES)


@calculator(
    "Withstand Blow",
    pages=["withstand-blow"],
    example={"skill": 65, "damage": 6},
    rulings=["breaks_follow_score"],
    fills={"Agent": _agent},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, score_field("Style skill", means="trained_style_skill")],
    damage: Annotated[int, damage_field("Damage rolled")],
    duration: Annotated[
        int,
        Number(
            "Turns its effect lasts", 0, 100, hint="If the blow is a technique", more=True, keeps_rolls=True
        ),
    ] = 0,
    modifier: Annotated[int, modifier_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
) -> Result:
    """How much of this blow do I take?"""
    target = Sum(
        "Target",
        [
            Term("Style skill", skill),
            Term("Withstand Blow", rules.withstand_blow.penalty, rules.withstand_blow),
            modifier_term(rules, modifier),
        ],
    )
    check = check_at(rules, target.total)
    taken = _damage_taken(rules, damage)
    effects = {outcome: _effect(rules, outcome, points, duration) for outcome, points in taken.items()}
    story = Story(rolls)
    with story.playing():
        outcome = story.check(WITHSTAND, check)
        story.end(f"You take {taken[outcome] or 'no'} damage", effects[outcome])
    rolled = story.outcomes.get(WITHSTAND)
    return Result(
        values={"target": check.target, "p_pass": check.p_pass, "damage_taken": list(taken.values())},
        headline=story.headline,
        facts=[
            *check_facts(check),
            Fact("Damage" if rolled else "Damage on a Success", str(taken[rolled or "success"])),
        ],
        warnings=target_warnings(rules, check),
        lead=story.log(),
        working=[
            target,
            ruling("this uses the fighting style, and a Lucky Break rounds down too.", rules.withstand_blow),
        ],
        blocks=[outcome_table(check, effects, rolled)],
        next_roll=story.next_roll,
    )


def _damage_taken(rules: Rules, damage: int) -> dict[Outcome, int]:
    return {
        "lucky": damage // rules.withstand_blow.lucky_damage_divisor,
        "success": damage // rules.withstand_blow.damage_divisor,
        "failure": damage,
        "bad": damage + rules.withstand_blow.bad_extra_damage,
    }


def _effect(rules: Rules, outcome: Outcome, damage: int, duration: int) -> str:
    text = f"You take {damage or 'no'} damage."
    if not duration:
        return text
    turns = duration // rules.withstand_blow.duration_divisor if outcome in PASSES else duration
    return f"{text} The effect lasts {counted(turns, 'turn')}."
