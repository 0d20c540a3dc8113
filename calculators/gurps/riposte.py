from collections.abc import Callable
from typing import Annotated

from cornerman.kit import (
    Cell,
    Choice,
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
    calculator,
    number,
    percent,
    signed,
)

from .characters import fills
from .mechanics.fields import level_field, modifier_field
from .mechanics.odds import Odds
from .mechanics.parry import base_parry, reflexes
from .mechanics.rolls import success_roll

DEFENSES = {
    "foe_parry": "Parry",
    "foe_parry_other_hand": "Parry, other hand",
    "foe_block": "Block",
    "foe_dodge": "Dodge",
}
PARRIED = {
    "hand": "One hand",
    "two_hands": "Two hands",
    "shield": "A shield",
    "body": "Kick, bite, slam",
}
OPENED_BY = {
    "hand": ["foe_parry"],
    "two_hands": ["foe_parry", "foe_parry_other_hand"],
    "shield": ["foe_block"],
    "body": ["foe_dodge"],
}
"""The defenses that take the full penalty."""


@calculator(
    "Riposte",
    pages=["riposte"],
    example={"skill": 18, "penalty": 2, "combat_reflexes": True},
    fills={"Fighter": fills.riposte, "Foe": fills.riposte_foe},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, level_field("Weapon skill")],
    penalty: Annotated[int, Number("Penalty taken", 0, 40)],
    parried: Annotated[str, Choice("Foe attacks with", PARRIED, hint="Armed or not.")] = "hand",
    enhanced_parry: Annotated[int, Number("Enhanced Parry", 0, 20)] = 0,
    db: Annotated[int, Number("Shield DB", 0, 20)] = 0,
    modifier: Annotated[int, modifier_field(hint="Retreat, weapon, posture.")] = 0,
    feint: Annotated[int, Number("Feint won by", 0, 40)] = 0,
    combat_reflexes: Annotated[bool, Switch("Combat Reflexes")] = False,
    foe_defense: Annotated[
        int | None, level_field("Foe's defense", hint="Blank: same as your Parry.")
    ] = None,
    foe_other_defense: Annotated[
        int | None, level_field("Foe's next best", hint="If they can switch to it.", more=True)
    ] = None,
    counter_skill: Annotated[
        int | None, level_field("Counter's skill", hint="Blank: your weapon skill.", more=True)
    ] = None,
) -> Result:
    """How far can I drop my Parry, and what does it cost my foe?"""
    base = base_parry(rules, skill, enhanced_parry)
    most = max(0, base.total - rules.riposte.lowest_parry)
    if penalty > most:
        raise _too_deep(rules, base.total, most)

    parry = Sum(
        "Your Parry",
        [
            Term("Base Parry", base.total, rules.parry),
            Term("Riposte", -penalty, rules.riposte),
            reflexes(rules, combat_reflexes),
            Term("Shield DB", db, rules.shield_db),
            Term("Other modifiers", modifier),
        ],
    )
    roll = success_roll(rules, parry.total, is_defense=True)

    adds_up = rules.riposte.relation(rules.feint).verdict == "allowed"
    feinted = Term("Feint", -feint if adds_up else 0, rules.feint)
    in_full = Term("Riposte", -penalty, rules.riposte)
    in_part = Term("Riposte, in part", -_lesser(rules, penalty), rules.riposte)
    opened = Sum(f"Foe's {DEFENSES[OPENED_BY[parried][0]]}", [in_full, feinted], is_modifier=True)
    others = Sum("Foe's other defenses", [in_part, feinted], is_modifier=True)
    foe = {name: (opened if name in OPENED_BY[parried] else others).total for name in DEFENSES}

    odds = Odds(rules)
    foe_score = foe_defense or base.total

    def counter_lands(size: int) -> float:
        best_defense = foe_score - size
        if foe_other_defense:
            best_defense = max(best_defense, foe_other_defense - _lesser(rules, size))
        return odds.lands(counter_skill or skill, best_defense + feinted.amount)

    return Result(
        values={
            "base_parry": base.total,
            "max_penalty": most,
            "parry": parry.total,
            "p_parry": roll.p_success,
            **foe,
            "foe_contest": in_part.amount,
            "p_counter": counter_lands(penalty),
        },
        headline=f"Parry on {roll.success_up_to} or less",
        facts=[
            Fact(f"Parry {number(parry.total)}", percent(roll.p_success)),
            Fact(opened.title, signed(opened.total)),
            Fact("Other defenses", signed(others.total)),
            Fact("Most you can take", signed(-most)),
        ],
        warnings=[] if penalty else [Note("With no penalty, this is an ordinary parry.", rules.riposte)],
        lead=[_side_by_side(odds, parry.total + penalty, most, penalty, counter_lands, foe_score)],
        working=[base, parry, opened, others],
        blocks=[_foe_table(foe, in_part.amount)],
    )


def _lesser(rules: Rules, penalty: int) -> int:
    return penalty // rules.riposte.other_defense_divisor


def _too_deep(rules: Rules, base_parry: int, most: int) -> Refusal:
    room = f"the penalty must be from 0 to {most}" if most else "there is no room for a penalty"
    message = (
        f"A Riposte cannot take Parry below {rules.riposte.lowest_parry}, counting only skill and "
        f"Enhanced Parry. Yours is {base_parry}, so {room}."
    )
    return Refusal("penalty", message, rules.riposte)


def _side_by_side(
    odds: Odds, full_parry: int, most: int, chosen: int, counter_lands: Callable[[int], float], foe_score: int
) -> Table:
    chances = [(odds.defends(full_parry - size), counter_lands(size)) for size in range(most + 1)]
    best = max(range(most + 1), key=lambda size: chances[size][0] * chances[size][1])
    rows: list[list[str | Cell]] = [
        [
            signed(-size),
            number(full_parry - size),
            percent(1 - parries),
            percent(lands),
            Cell(percent(parries * lands), "good" if size == best else "plain"),
        ]
        for size, (parries, lands) in enumerate(chances)
    ]
    return Table(
        "Every penalty you can take",
        ["Penalty", "Parry", "You're hit", "Counter lands", "Parry and land"],
        rows,
        current=chosen,
        caption=f"Against a defense of {foe_score}, you are likeliest to parry and then land "
        f"{f'at {signed(-best)}' if best else 'with no penalty'}.",
    )


def _foe_table(foe: dict[str, int], contest: int) -> Table:
    rows = [[DEFENSES[name], signed(amount)] for name, amount in foe.items()]
    return Table(
        "Against your counter",
        ["Foe's defense", "Modifier"],
        [*rows, ["Quick Contest, such as a takedown", signed(contest)]],
        caption="Only for your first attack next turn, with the weapon that parried.",
    )
