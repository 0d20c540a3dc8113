from typing import Annotated

from cornerman.kit import (
    Dice,
    DiceText,
    Fact,
    Note,
    Number,
    Result,
    Rules,
    Sum,
    Switch,
    Table,
    Term,
    calculator,
    number,
)

from .characters import fills
from .mechanics.damage import Damage
from .mechanics.fields import level_field, modifier_field
from .mechanics.grappled import held_defenses, held_fact
from .mechanics.locations import grapple_at, strike_at, target_field
from .mechanics.wording import critical_miss, roll_fact, unrollable, what_happens

HEAD = ("face", "skull")
ALSO_COVERED = {
    "torso": ("groin", "spine", "vitals"),
    "arm": ("limb_artery",),
    "leg": ("limb_artery",),
    "neck": ("neck_artery",),
    **dict.fromkeys(HEAD, (*HEAD, "eye", "jaw", "nose")),
}
"""For each hold, the other targets that count as the held location."""


def _reach_field(rules: Rules) -> Number:
    hint = "Longest, in yards. 0 for reach C."
    return Number("Weapon's reach", 0, 10, hint=hint, more=True, option=rules.long_weapons_in_close_combat)


@calculator(
    "All-Out Grapple and Strike",
    pages=["all-out-grapple-and-strike"],
    example={
        "grapple_skill": 14,
        "grapple_target": "torso",
        "strike_skill": 14,
        "strike_target": "groin",
        "damage": "1d",
    },
    fills={"Fighter": fills.grapple_and_strike},
)
def calculate(
    rules: Rules,
    *,
    grapple_skill: Annotated[int, level_field("Grapple skill")],
    grapple_target: Annotated[str, target_field("Grab the", grapple=True)],
    strike_skill: Annotated[int, level_field("Strike skill", hint="For a technique, its level.")],
    strike_target: Annotated[str, target_field("Strike the")],
    damage: Annotated[
        Dice,
        DiceText("Usual damage", hint="Such as 1d-1. A sheet gives bare thrust: adjust for blow and skill."),
    ],
    thrusting: Annotated[bool, Switch("A thrusting attack, not a swing")] = True,
    reach: Annotated[int, _reach_field] = 0,
    modifier: Annotated[int, modifier_field(hint="To both rolls.", more=True)] = 0,
) -> Result:
    """What do I roll to grab and strike in one turn, and how hard does it hit?"""
    other = Term("Other modifiers", modifier)
    grapple = Sum(
        "Grapple", [Term("Skill", grapple_skill), grapple_at(rules, grapple_target, "grapple_target"), other]
    )
    unwieldy = _long_weapon(rules, reach * rules.long_weapons_in_close_combat.skill_per_yard)
    strike = Sum("Strike", [Term("Skill", strike_skill), strike_at(rules, strike_target), unwieldy, other])

    on_the_hold = strike_target in (grapple_target, *ALSO_COVERED.get(grapple_target, ()))
    strong = thrusting and on_the_hold
    usual = Damage("Usual damage", damage)
    if not thrusting:
        usual = usual.plus(
            _long_weapon(rules, reach * rules.long_weapons_in_close_combat.swing_damage_per_yard)
        )
    dealt = usual.plus(_strong_bonus(rules, damage)) if strong else usual

    warnings = unrollable(rules, [grapple, strike])
    if not strong:
        why = "the strike is not at the held location" if thrusting else "only a thrusting attack earns it"
        warnings.append(Note(f"No damage bonus: {why}.", rules.all_out_grapple_and_strike))
    working: list[Sum | Note] = [grapple, strike, dealt.working()]
    if strong and grapple_target in HEAD and strike_target != grapple_target:
        text = "By our unofficial ruling, a hold on the face or skull is a hold on the head."
        working.append(Note(text, rules.all_out_grapple_and_strike))
    return Result(
        values={
            "grapple_roll": grapple.total,
            "strike_roll": strike.total,
            "strong_bonus": strong,
            "damage": str(dealt.dice),
        },
        headline=f"Grapple {number(grapple.total)}, strike {number(strike.total)}",
        facts=[
            roll_fact(rules, grapple),
            roll_fact(rules, strike),
            Fact("Damage", number(dealt.dice)),
            held_fact(rules),
        ],
        warnings=warnings,
        lead=[_outcomes(rules, grapple, strike, dealt.dice, usual.dice)],
        working=working,
    )


def _long_weapon(rules: Rules, amount: int) -> Term:
    return Term("Long weapon", amount, rules.long_weapons_in_close_combat)


def _strong_bonus(rules: Rules, damage: Dice) -> Term:
    bonus = max(rules.all_out_attack.strong_damage, damage.count * rules.all_out_attack.strong_damage_per_die)
    return Term("As All-Out Attack (Strong)", bonus, rules.all_out_attack)


def _outcomes(rules: Rules, grapple: Sum, strike: Sum, held: Dice, free: Dice) -> Table:
    rows = [
        ["Against the grapple", "The foe defends normally."],
        ["Grapple holds", f"The strike does {number(held)}. Against it: {held_defenses(rules)}"],
        ["Grapple fails", f"The strike does {number(free)}, against normal defenses."],
        *critical_miss(rules, grapple.total, "On the grapple: the usual effects; see the book."),
        *critical_miss(rules, strike.total, "On the strike: the usual effects; see the book."),
        ["Afterward", "Keep the hold or let go. You have no defenses."],
    ]
    return what_happens(rows)
