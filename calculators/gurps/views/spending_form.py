"""The inputs of Spend points."""

from dataclasses import replace

from cornerman.kit import Choice, DiceText, Number, Rules, Switch

from ..model.locations import Location
from ..model.spending.search import FACING_TARGETS
from ..model.spending.sparring import Measure
from ..model.spending.student import Style
from .body import NEEDS_OTHER_DAMAGE
from .by_place import ArmorList
from .fields import level_field, target_field

ANY_TARGET = "any"
MEASURES: dict[str, str] = {
    Measure.INJURY: "Mean injury",
    Measure.KNOCKDOWN: "Knockdown chance",
    Measure.LANDS: "Chance to land",
}
STYLES: dict[str, str] = {
    Style.KARATE: "Karate",
    Style.BRAWLING: "Brawling",
    Style.BOXING: "Boxing",
    Style.WEAPON: "A weapon skill",
    Style.WEAPON_MASTER: "As Weapon Master",
}
_NO_KICKS = {"style": [style for style in Style if not style.kicks]}
_NO_WEAPON = {"style": [style for style in Style if style.unarmed_skill]}
DX = level_field("Your DX", hint="For bonus damage.", hide_if={"style": [Style.WEAPON]})
KICK_DAMAGE = DiceText(
    "Kick's damage",
    hint="Blank: from the punch.",
    more=True,
    hide_if=_NO_KICKS,
    cleared_by=["damage"],
)
KICK_DEFENSE = level_field(
    "Foe's defense against a kick",
    hint="Only if it differs.",
    more=True,
    hide_if=_NO_KICKS,
    cleared_by=["defense"],
)
SWUNG = Switch("The weapon is swung", hint="For a chosen character's Parry.", more=True, hide_if=_NO_WEAPON)
FLAIL = replace(SWUNG, label="The weapon is a flail")
OTHER_DR = ArmorList(
    "Foe's DR where it differs", hint="Such as: torso 4, skull 2. Not the skull's own.", more=True
)


def invested_field(rules: Rules) -> Number:
    usual = rules.skill_cost.third_level_points
    hint = f"Under {usual}, the next levels cost less."
    return Number("Points in the skill now", 1, 99, start=usual, hint=hint, more=True)


def target_menu(rules: Rules) -> Choice:
    """`ANY_TARGET`, or a location."""
    menu = target_field("Aim at", barred_if=NEEDS_OTHER_DAMAGE, more=True)(rules)
    targets: dict[str, str] = {target: menu.options[target] for target in FACING_TARGETS}
    return replace(menu, options={ANY_TARGET: "Whatever is best", **targets})


def only(target: str) -> Location | None:
    return None if target == ANY_TARGET else Location(target)
