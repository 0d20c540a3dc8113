from dataclasses import replace
from typing import Annotated

from cornerman.kit import Choice, Dice, Doing, Form, Result, Rules, Sheet, calculator

from .model.attacks.ramming import CANNOT_BE_RAMMED
from .model.fight.scenes import FOE, SECOND_FOE
from .model.fighters.profile import WRESTLING_SKILLS
from .model.locations import Location
from .model.maneuvers import Maneuver
from .model.scene.steps import Act
from .seats import SIZE_RULING, Seated
from .seats.holds import (
    GRIP,
    RAM_LEVEL,
    RAM_SKILL,
    RAMMER,
    ST_FIELD,
    gripping,
    pick_grip,
    rammer,
    thrust_field,
)
from .views import ramming as view
from .views.fields import LESS_FOR_A_GRAPPLE, dx_field, level_field, modifier_field, no_grip_if, target_field

GRAPPLE_BOTH, RAM = "grapple_both", "ram"
METHOD = Choice("Method", {GRAPPLE_BOTH: "Grapple both", RAM: "Ram one into another"})
NO_GRIP = no_grip_if(method=GRAPPLE_BOTH)
FIRST_TARGET = target_field(
    "Part of first foe",
    hint=LESS_FOR_A_GRAPPLE,
    added_rows=True,
    barred_if=NO_GRIP | {target: {"method": [RAM]} for target in CANNOT_BE_RAMMED},
)
SECOND_TARGET = target_field("Part of second foe", added_rows=True, barred_if=NO_GRIP)
GRAPPLE_SKILL = level_field(
    "Grapple skill",
    hint="Blank: the ram's skill. Brawlers use DX.",
    more=True,
    hide_if={"method": [RAM]},
    means="grapple_skill",
)


@calculator(
    "Twofer",
    pages=["twofers"],
    doing=Doing.GRAPPLING,
    example={
        "method": "grapple_both",
        "st": 15,
        "dx": 13,
        "skill": "wrestling",
        "skill_level": 18,
        "target": "skull",
        "second_target": "skull",
    },
    rulings=["flat_wrestling_bonus", SIZE_RULING],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, RAMMER] = None,
    grip: Annotated[str, GRIP] = "",
    method: Annotated[str, METHOD],
    st: Annotated[int, ST_FIELD],
    dx: Annotated[int, dx_field()],
    skill: Annotated[str, RAM_SKILL],
    skill_level: Annotated[int | None, RAM_LEVEL] = None,
    target: Annotated[Location, FIRST_TARGET],
    second_target: Annotated[Location, SECOND_TARGET],
    grapple_skill: Annotated[int | None, GRAPPLE_SKILL] = None,
    thrust: Annotated[Dice | None, thrust_field()] = None,
    modifier: Annotated[int, modifier_field(hint="To every roll.", more=True)] = 0,
) -> Result:
    """What do I roll to knock two foes together, and what does each take?"""
    seated = Seated(rules, form, "fighter")
    seated.warn_if_unskilled()
    own_grip = pick_grip(seated)
    now, grapple_skill = rammer(seated), form.figure("grapple_skill", own_grip)
    act = Act(
        maneuver=Maneuver.ATTACK if method == RAM else Maneuver.ALL_OUT_DOUBLE,
        move=method,
        foe=FOE,
        second_foe=SECOND_FOE,
        target=target,
        second_target=second_target,
        modifier=modifier,
    )
    if method == RAM:
        return view.one_held_foe(now, act)
    ram = now.me.profile.ram
    usual = ram.level if ram.unarmed_skill in WRESTLING_SKILLS else now.me.profile.dx
    answer = view.two_held_foes(gripping(now, grapple_skill or usual), act)
    return replace(answer, blanks={"grapple_skill": usual})
