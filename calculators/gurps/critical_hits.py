from typing import Annotated

from cornerman.kit import (
    Bar,
    Bars,
    Fact,
    Note,
    Number,
    Refusal,
    Result,
    Rules,
    Sum,
    Switch,
    Table,
    Term,
    Tone,
    calculator,
    number,
    percent,
    span,
)

from .characters import fills
from .mechanics.fields import level_field, modifier_field, telegraphic_field
from .mechanics.rolls import Outcome, SuccessRoll, success_roll
from .mechanics.wording import roll_headline

TONES: dict[Outcome, Tone] = {
    "critical_success": "great",
    "success": "good",
    "failure": "bad",
    "critical_failure": "awful",
}
SKILLS_IN_TABLE = range(3, 21)


@calculator(
    "Critical hits",
    pages=["success-roll", "telegraphic-attack"],
    example={"skill": 14},
    rulings=["telegraphic_fumbles_without_bonus"],
    fills={"Fighter": fills.critical_hits},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, level_field("Skill")],
    modifier: Annotated[int, modifier_field("Modifiers")] = 0,
    evaluate: Annotated[int, Number("Turns of Evaluate", 0, 20)] = 0,
    telegraphic: Annotated[bool, telegraphic_field] = False,
    active_defense: Annotated[bool, Switch("This is a defense roll")] = False,
) -> Result:
    """What do I need to roll, and when is it critical?"""
    if telegraphic and active_defense:
        message = "Only an attack can be Telegraphic. Turn off one of the two."
        raise Refusal("telegraphic", message, rules.telegraphic_attack)

    warnings = []
    studied = min(evaluate * rules.evaluate.bonus_per_turn, rules.evaluate.most_bonus)
    together = rules.telegraphic_attack.relation(rules.evaluate)
    if studied and telegraphic and together.verdict != "allowed":
        studied = 0
        warnings.append(Note(together.note, rules.telegraphic_attack))
    aimed = rules.telegraphic_attack.to_hit if telegraphic else 0
    effective = Sum(
        "Effective skill",
        [
            Term("Skill", skill),
            Term("Modifiers", modifier, rules.success_roll),
            Term("Evaluate", studied, rules.evaluate),
            Term("Telegraphic Attack", aimed, rules.telegraphic_attack),
        ],
    )
    working: list[Sum | Note] = [effective]
    if telegraphic:
        text = f"Critical hits go by skill {number(effective.total - aimed)}, without the Telegraphic bonus."
        working.append(Note(text, rules.telegraphic_attack))
        if not rules.readings.telegraphic_fumbles_without_bonus:
            text = "By our unofficial ruling, critical failures go by skill with the bonus."
            working.append(Note(text, rules.telegraphic_attack))

    roll = _roll(rules, effective.total, telegraphic, is_defense=active_defense)
    if not roll.can_roll:
        text = f"Only a defense may be rolled below skill {rules.success_roll.lowest_skill}."
        warnings.append(Note(text, rules.success_roll))
    return Result(
        values={
            "effective_skill": effective.total,
            "can_roll": roll.can_roll,
            "critical_success_up_to": roll.critical_success_up_to if roll.can_roll else None,
            "critical_failure_from": roll.critical_failure_from if roll.can_roll else None,
            "p_success": roll.p_success,
            "p_critical_success": roll.p_critical_success,
            "p_critical_failure": roll.p_critical_failure,
        },
        headline=roll_headline(roll),
        facts=_facts(roll, effective.total),
        warnings=warnings,
        working=working,
        blocks=[*([_chart(roll)] if roll.can_roll else []), _by_skill(rules, effective.total, telegraphic)],
    )


def _roll(rules: Rules, skill: int, telegraphic: bool, *, is_defense: bool = False) -> SuccessRoll:
    unaided = rules.readings.telegraphic_fumbles_without_bonus
    return success_roll(rules, skill, is_defense=is_defense, telegraphic=telegraphic, fumbles_unaided=unaided)


def _critical_ranges(roll: SuccessRoll) -> tuple[str, str]:
    return span(roll.dice.least, roll.critical_success_up_to), span(
        roll.critical_failure_from, roll.dice.most
    )


def _facts(roll: SuccessRoll, skill: int) -> list[Fact]:
    success = Fact(f"At skill {number(skill)}", percent(roll.p_success))
    if not roll.can_roll:
        return [success]
    hit, miss = _critical_ranges(roll)
    return [
        success,
        Fact(f"Critical {hit}", percent(roll.p_critical_success)),
        Fact(f"Crit. failure {miss}", percent(roll.p_critical_failure)),
    ]


def _chart(roll: SuccessRoll) -> Bars:
    bars = [
        Bar(str(total), ways / roll.dice.outcomes, TONES[roll.outcome(total)])
        for total, ways in roll.dice.ways.items()
    ]
    legend = {tone: outcome.replace("_", " ").capitalize() for outcome, tone in TONES.items()}
    return Bars(f"Every roll of {roll.dice}", bars, legend)


def _by_skill(rules: Rules, effective_skill: int, telegraphic: bool) -> Table:
    rows = []
    for skill in SKILLS_IN_TABLE:
        roll = _roll(rules, skill, telegraphic)
        hit, miss = _critical_ranges(roll)
        rows.append(
            [
                str(skill),
                percent(roll.p_success),
                f"{hit} · {percent(roll.p_critical_success)}",
                f"{miss} · {percent(roll.p_critical_failure)}",
            ]
        )
    return Table(
        "By effective skill" + (", Telegraphic bonus included" if telegraphic else ""),
        ["Skill", "Success", "Critical", "Crit. failure"],
        rows,
        current=SKILLS_IN_TABLE.index(effective_skill) if effective_skill in SKILLS_IN_TABLE else None,
    )
