from dataclasses import replace
from typing import Annotated

from cornerman.kit import (
    Dice,
    DiceText,
    Doing,
    Form,
    Number,
    Result,
    Rules,
    Seat,
    Sheet,
    Switch,
    calculator,
    signed,
)

from .model.errors import Forbidden
from .model.fight.hold_scenes import against_anyone
from .model.fight.scenes import FOE
from .model.fighters.moves import Move
from .model.locations import Location
from .model.maneuvers import Facing, Maneuver
from .model.scene.steps import Act
from .seats import SIZE_RULING, Seated
from .seats.held_strike import STRIKE, take_strike
from .seats.holds import GRIP, ST_FIELD, gripping, pick_grip, thrust_field
from .views import grappling as view
from .views.fields import level_field, modifier_field, target_field
from .views.refusals import refusing

GRAPPLE_SKILL = level_field(
    "Grapple skill", hint="DX, Judo, Sumo or Wrestling. Not Brawling.", means="grapple_skill"
)
WHOLE_DAMAGE = DiceText(
    "The strike's damage",
    hint="Such as 1d-1. Replaces ST and the modifier.",
    more=True,
    cleared_by=["st", "thrust", "damage_modifier"],
)


def _damage_modifier_field(rules: Rules) -> Number:
    punch = signed(rules.unarmed_strikes.punch_damage)
    return modifier_field("Damage modifier", hint=f"Punch {punch}; add skill or weapon bonus.")


def _reach_field(rules: Rules) -> Number:
    hint = "Longest, in yards. 0 for reach C."
    return Number("Weapon's reach", 0, 10, hint=hint, more=True, option=rules.long_weapons_in_close_combat)


@calculator(
    "All-Out Grapple and Strike",
    pages=["all-out-grapple-and-strike"],
    doing=Doing.GRAPPLING,
    example={
        "grapple_skill": 14,
        "grapple_target": "torso",
        "strike_skill": 14,
        "strike_target": "groin",
        "st": 13,
    },
    rulings=[SIZE_RULING],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, Seat("Fighter", gives=["st", "thrust"])] = None,
    grip: Annotated[str, GRIP] = "",
    attack: Annotated[str, STRIKE] = "",
    grapple_skill: Annotated[int, GRAPPLE_SKILL],
    grapple_target: Annotated[Location, target_field("Grab the", grapple=True, added_rows=True)],
    strike_skill: Annotated[int, level_field("Strike skill", hint="For a technique, its level.")],
    strike_target: Annotated[Location, target_field("Strike the", added_rows=True, means="target")],
    st: Annotated[int | None, ST_FIELD] = None,
    damage_modifier: Annotated[int, _damage_modifier_field] = 0,
    thrusting: Annotated[bool, Switch("A thrusting attack, not a swing")] = True,
    thrust: Annotated[Dice | None, thrust_field(hide_if={"thrusting": ["false"]})] = None,
    damage: Annotated[Dice | None, WHOLE_DAMAGE] = None,
    reach: Annotated[int, _reach_field] = 0,
    modifier: Annotated[int, modifier_field(hint="To both rolls.", more=True)] = 0,
) -> Result:
    """What do I roll to grab and strike in one turn, and how hard does it hit?"""
    seated = Seated(rules, form, "fighter")
    seated.warn_if_unskilled()
    own_grip = pick_grip(seated)
    grab = Act(
        maneuver=Maneuver.ALL_OUT_DOUBLE,
        move=Move.GRAPPLE,
        foe=FOE,
        facing=Facing.UNSTATED,
        target=grapple_target,
        hands=1,
        modifier=modifier,
    )
    strike, usual = take_strike(seated, grab)
    now = gripping(against_anyone(rules, seated.fighter), form.figure("grapple_skill", own_grip))
    with refusing({Forbidden.GRAPPLE_TARGET: "grapple_target"}):
        return view.answer(now, grab, replace(grab, move=strike.name, target=strike_target, hands=0), usual)
