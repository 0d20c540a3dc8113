"""The inputs that say how a fighter stands and strikes, which Attack and Defense share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cornerman.kit import Choice, Menu, Number, Rules, Switch, signed

from ..model.anatomy import struck_on_a_near_miss
from ..model.attacks.means import Means
from ..model.locations import BEAST_PLACES, Location
from ..model.maneuvers import Facing, Maneuver, Posture, rule_of
from ..model.scene.state import Parried
from ..model.targets import strike_at
from .body import NEEDS_OTHER_DAMAGE
from .by_place import ArmorList
from .fields import target_field
from .victims import dr_field
from .working import name_of

RANDOM = "random"


MEANS: Mapping[str, str] = {
    Means.SWING: "Weapon, swung",
    Means.THRUST: "Weapon, thrust",
    Means.FLAIL: "Flail",
    Means.PUNCH: "Punch or grab",
    Means.KICK: "Kick",
}
PARRIED: Mapping[str, str] = {
    Parried.HAND: "One hand",
    Parried.TWO_HANDS: "Two hands",
    Parried.SHIELD: "A shield",
    Parried.BODY: "Kick, bite, slam",
}
UNLESS_A_KICK = {"attack_means": ["", *(each for each in Means if each is not Means.KICK)]}
"""A kick's level is not that of the skill behind it, nor its damage that of a punch."""
MANEUVERS = {
    Maneuver.ATTACK: "Attack",
    Maneuver.ALL_OUT_DETERMINED: "All-Out (Determined)",
    Maneuver.ALL_OUT_STRONG: "All-Out (Strong)",
    Maneuver.ALL_OUT_DOUBLE: "All-Out (Double)",
    Maneuver.ALL_OUT_FEINT: "All-Out (Feint)",
    Maneuver.COMMITTED_DETERMINED: "Committed (Determined)",
    Maneuver.COMMITTED_STRONG: "Committed (Strong)",
    Maneuver.DEFENSIVE: "Defensive Attack",
    Maneuver.MOVE_AND_ATTACK: "Move and Attack",
    Maneuver.ALL_OUT_DEFENSE: "All-Out Defense",
    Maneuver.FEINT: "Feint",
    Maneuver.EVALUATE: "Evaluate",
    Maneuver.AIM: "Aim",
    Maneuver.WAIT: "Wait",
    Maneuver.CHANGE_POSTURE: "Change Posture",
    Maneuver.READY: "Ready",
    Maneuver.MOVE: "Move",
    Maneuver.DO_NOTHING: "Do Nothing",
}
_FACINGS: Mapping[str, str] = {
    Facing.UNSTATED: "Not tracked",
    Facing.FRONT: "The front",
    Facing.SIDE: "The side",
    Facing.OPEN_SIDE: "The side with no shield",
    Facing.RUNAROUND: "Behind, by running round",
    Facing.BEHIND: "Behind",
}
DEFENDS_WITH = Menu("Defends with", seat="foe", gives=["defense"], adapts=True)
FOE_STANDS = Switch("Foe cannot retreat", hint="For a chosen character.", more=True, means="foe_stands")
YARDS_RUN = Number("Yards run", 1, 99, hint="For a slam. Add the foe's, if you meet head-on.", more=True)
TORSO_DR = dr_field(
    "Foe's torso DR",
    hint="For a miss by 1.",
    hide_if={"target": [RANDOM, *(at for at in Location if struck_on_a_near_miss(at) is not Location.TORSO)]},
)


def means_field(label: str, **extras: Any) -> Choice:
    return Choice(label, MEANS, hint="For a chosen character's Parry.", more=True, **extras)


def aimed_at(target: str) -> Location | None:
    return None if target == RANDOM else Location(target)


def any_aim_field(rules: Rules) -> Choice:
    """A target menu that also offers `RANDOM`."""
    field = target_field("Target", means="target")(rules)
    return replace(field, options={**field.options, RANDOM: "Random"})


def aim_field(rules: Rules) -> Choice:
    """A target menu that adds animals' locations, and offers only those that the damage type allows."""
    field = any_aim_field(rules)
    beasts = {str(at): f"{name_of(at)} ({signed(strike_at(rules, at).amount)})" for at in BEAST_PLACES}
    return replace(field, options={**field.options, **beasts}, barred_if=NEEDS_OTHER_DAMAGE)


def maneuver_field(label: str, offered: Sequence[Maneuver]) -> Callable[[Rules], Choice]:
    def field(rules: Rules) -> Choice:
        off = [each for each in offered if (rule := rule_of(rules, each)) and rule.off]
        return Choice(label, {each: MANEUVERS[each] for each in offered}, barred=off)

    return field


def targeted_field(rules: Rules) -> Number:
    hint = "Levels bought."
    return Number(
        "Targeted Attack",
        0,
        20,
        hint=hint,
        more=True,
        means="targeted",
        cleared_by=["target"],
        option=rules.targeted_attack,
    )


def shock_field(rules: Rules) -> Number:
    return Number(
        "Your shock", 0, -rules.shock.worst_doubled, is_size=True, more=True, cleared_by=["fighter"]
    )


def evaluate_field(rules: Rules) -> Number:
    return Number(
        "Turns of Evaluate",
        0,
        20,
        means="evaluate",
        more=True,
        option=rules.evaluate,
        cleared_by=["fighter", "foe"],
    )


def rapid_strike_field(rules: Rules) -> Switch:
    return Switch("Part of a Rapid Strike", more=True, option=rules.rapid_strike)


def other_dr_field() -> ArmorList:
    return ArmorList(
        "Foe's DR elsewhere",
        hint="For a miss by 1 or a random hit, such as: torso 4, skull 3.",
        more=True,
        means="foe_other_dr",
    )


def posture_field(label: str = "Your posture", seat: str = "fighter", **extras: Any) -> Choice:
    return Choice(label, {each: name_of(each) for each in Posture}, cleared_by=[seat], **extras)


def facing_field(label: str) -> Choice:
    return Choice(label, _FACINGS, more=True)


def grappled_field() -> Switch:
    return Switch("You are grappled", more=True, cleared_by=["fighter"])


def feint_field(label: str, means: str = "") -> Callable[[Rules], Number]:
    return lambda rules: Number(
        label, 0, 40, more=True, means=means, option=rules.feint, cleared_by=["fighter", "foe"]
    )
