from typing import Annotated

from cornerman.kit import Doing, Pick, Result, Rolls, Rules, Sheet, Switch, calculator

from .characters import fills
from .model.choke import Hold
from .views.choke import choke_result
from .views.fields import modifier_field, score_field, style_field


def _attacker(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    skill = fills.style(sheet, pick, fills.ANY_STYLE, "attacker_skill")
    return skill | fills.attribute(sheet, "con", "attacker_con")


def _victim(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    skill = fills.style(sheet, pick, fills.ANY_STYLE, "victim_skill")
    return skill | fills.attribute(sheet, "con", "victim_con")


@calculator(
    "Choke hold",
    aliases="choke tracker, track a choke, choke odds",
    pages=["choke-hold"],
    doing=Doing.GRAPPLING,
    task="Track a choke",
    example={"attacker_skill": 70, "victim_con": 50, "victim_skill": 45},
    rulings=[
        "failed_escape_hurts",
        "first_escape_after_squeeze",
        "breaks_follow_score",
        "fractions_round_down",
    ],
    fills={"Attacker": _attacker, "Victim": _victim},
    tracker=True,
)
def calculate(
    rules: Rules,
    *,
    attacker_skill: Annotated[int, style_field("Attacker's style skill")],
    attacker_con: Annotated[int, score_field("Attacker's normal CON", keeps_rolls=True)] = 50,
    victim_skill: Annotated[int, score_field("Victim's style skill")],
    victim_con: Annotated[int, score_field("Victim's normal CON")],
    modifier: Annotated[int, modifier_field("Modifiers to the grab")] = 0,
    rolls: Annotated[tuple[int, ...], Rolls(ended_by="released")] = (),
    released: Annotated[bool, Switch("The attacker has let go", more=True, keeps_rolls=True)] = False,
) -> Result:
    """Who rolls what next, and how is this choke likely to end?"""
    hold = Hold(
        rules,
        attacker_skill=attacker_skill,
        attacker_con=attacker_con,
        victim_skill=victim_skill,
        victim_con=victim_con,
        modifier=modifier,
    )
    return choke_result(rules, hold, hold.struggle(rolls, released=released))
