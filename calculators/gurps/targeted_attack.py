from typing import Annotated

from cornerman.kit import Fact, Result, Rules, Sum, Switch, Term, calculator, number, percent

from .characters import fills
from .mechanics.fields import level_field, points_field
from .mechanics.locations import target_field
from .mechanics.rolls import success_roll
from .mechanics.techniques import targeted_attack
from .mechanics.wording import unrollable


@calculator(
    "Targeted Attack",
    pages=["targeted-attack", "hit-locations"],
    example={"skill": 15, "target": "face", "points": 3},
    fills={"Fighter": fills.targeted_attack},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, level_field("Skill")],
    points: Annotated[int, points_field()] = 0,
    target: Annotated[str, target_field("Target")],
    grapple: Annotated[bool, Switch("It is a grapple")] = False,
) -> Result:
    """What do I roll to hit that location, and what does it cost to improve?"""
    location, technique = targeted_attack(rules, target, grapple)
    bought = technique.levels_for(points)
    default = skill + location.amount
    best = default + technique.steps[-1]
    roll = Sum(
        "Targeted Attack",
        [Term("Skill", skill), location, Term("Levels bought", bought, rules.targeted_attack)],
    )
    return Result(
        values={
            "default_level": default,
            "max_level": best,
            "level": roll.total,
            "points_used": technique.cost(bought),
            "full_cost": technique.full_cost,
        },
        headline=f"Roll against {number(roll.total)}",
        facts=[
            Fact("To hit", percent(success_roll(rules, roll.total).p_success)),
            Fact("Default", number(default)),
            Fact("Highest", number(best)),
            Fact("Points used", f"{technique.cost(bought)} of {technique.full_cost}"),
        ],
        warnings=[*technique.waste(points), *unrollable(rules, [roll])],
        working=[roll, *([technique.price(bought)] if bought else [])],
        blocks=[technique.ladder(bought, lambda levels: number(default + levels))],
    )
