from typing import Annotated

from cornerman.kit import Fact, Refusal, Result, Rules, Sum, Switch, Term, calculator, number

from .characters import fills
from .mechanics.damage import thrust
from .mechanics.fields import level_field, modifier_field
from .mechanics.grappled import held_fact, rammed_defenses
from .mechanics.locations import strike_at, target_field
from .mechanics.ramming import (
    CANNOT_BE_RAMMED,
    SKILL_FIELD,
    SKILL_LEVEL_FIELD,
    Rammer,
    check_ram_target,
    slip,
)
from .mechanics.rolls import success_roll
from .mechanics.wording import roll_fact, roll_headline, unrollable, what_happens

OPEN_WHEN_LYING = ("face", "skull")


@calculator(
    "Kiss the Wall",
    pages=["kiss-the-wall"],
    example={
        "st": 12,
        "dx": 12,
        "skill": "brawling",
        "skill_level": 15,
        "target": "face",
        "hard_surface": True,
    },
    rulings=["flat_wrestling_bonus"],
    fills={"Fighter": fills.kiss_the_wall},
)
def calculate(
    rules: Rules,
    *,
    st: Annotated[int, level_field("Your ST")],
    dx: Annotated[int, level_field("Your DX")],
    skill: Annotated[str, SKILL_FIELD],
    skill_level: Annotated[int | None, SKILL_LEVEL_FIELD] = None,
    target: Annotated[str, target_field("Target", barred=CANNOT_BE_RAMMED)],
    hard_surface: Annotated[bool, Switch("Hard surface")] = False,
    victim_lying: Annotated[bool, Switch("The foe is lying down")] = False,
    modifier: Annotated[int, modifier_field(hint="Such as your posture.", more=True)] = 0,
) -> Result:
    """What do I roll to ram a held foe into a wall, and what does it do?"""
    rammer = Rammer.of(skill, skill_level, dx)
    check_ram_target(rules, target)
    if victim_lying and target not in OPEN_WHEN_LYING:
        message = "Against a foe who is lying down, the target must be the face or the skull."
        raise Refusal("target", message, rules.kiss_the_wall)

    roll = Sum("Ram", [rammer.base, strike_at(rules, target), Term("Other modifiers", modifier)])
    base = thrust(rules, st)
    damage = base.plus(
        Term(
            "Hard surface",
            rules.kiss_the_wall.hard_surface_damage if hard_surface else 0,
            rules.kiss_the_wall,
        ),
        rammer.damage_bonus(rules, base.dice),
    )
    defenses = rammed_defenses(rules)
    if victim_lying:
        defenses += f" Lying down is a further {number(rules.posture.table.defense['lying'])}."
    rows = [
        ["The foe defends", defenses],
        ["It lands", f"The foe takes {number(damage.dice)} crushing."],
        *slip(rules, roll.total, damage.dice),
    ]
    return Result(
        values={"roll": roll.total, "damage": str(damage.dice)},
        headline=roll_headline(success_roll(rules, roll.total)),
        facts=[
            roll_fact(rules, roll),
            Fact("Crushing", number(damage.dice)),
            held_fact(rules, lying=victim_lying),
        ],
        warnings=unrollable(rules, [roll]),
        lead=[what_happens(rows)],
        working=[roll, damage.working(), *rammer.rulings(rules, base.dice)],
    )
