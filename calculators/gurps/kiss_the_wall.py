from typing import Annotated

from cornerman.kit import Choice, Dice, Doing, Form, Result, Rules, Sheet, Switch, calculator

from .model.attacks.ramming import CANNOT_BE_RAMMED, OPEN_WHEN_LYING
from .model.fight.scenes import FOE, turn_of
from .model.locations import Location, all_targets
from .model.maneuvers import Posture
from .model.scene.steps import Act
from .seats import SIZE_RULING, Seated
from .seats.holds import RAM_LEVEL, RAM_SKILL, RAMMER, ST_FIELD, rammer, thrust_field
from .views import ramming as view
from .views.fields import dx_field, modifier_field, target_field


def _target_field(rules: Rules) -> Choice:
    covered = {
        target: {"victim_lying": ["true"]} for target in all_targets(rules) if target not in OPEN_WHEN_LYING
    }
    return target_field(
        "Target", barred=CANNOT_BE_RAMMED, barred_if=covered, added_rows=True, means="target"
    )(rules)


@calculator(
    "Kiss the Wall",
    pages=["kiss-the-wall"],
    doing=Doing.GRAPPLING,
    example={
        "st": 12,
        "dx": 12,
        "skill": "brawling",
        "skill_level": 15,
        "target": "face",
        "hard_surface": True,
    },
    rulings=["flat_wrestling_bonus", SIZE_RULING],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, RAMMER] = None,
    st: Annotated[int, ST_FIELD],
    dx: Annotated[int, dx_field()],
    skill: Annotated[str, RAM_SKILL],
    skill_level: Annotated[int | None, RAM_LEVEL] = None,
    target: Annotated[Location, _target_field],
    hard_surface: Annotated[bool, Switch("Hard surface")] = False,
    victim_lying: Annotated[bool, Switch("The foe is lying down")] = False,
    thrust: Annotated[Dice | None, thrust_field()] = None,
    modifier: Annotated[int, modifier_field(hint="Such as your posture.", more=True)] = 0,
) -> Result:
    """What do I roll to ram a held foe into a wall, and what does it do?"""
    seated = Seated(rules, form, "fighter")
    seated.warn_if_unskilled()
    scene = rammer(seated).scene
    now = turn_of(rules, scene.amended(FOE, posture=Posture.LYING) if victim_lying else scene)
    act = Act(move="kiss_the_wall", foe=FOE, target=target, hard_surface=hard_surface, modifier=modifier)
    return view.one_held_foe(now, act)
