"""The inputs of Spend points."""

from dataclasses import replace

from cornerman.kit import Choice, DiceText, Menu, Number, Rules, Seat, Switch

from ..model.advice.student import Style
from ..model.attacks.aiming import open_from
from ..model.attacks.shooting import end_of_the_table
from ..model.fight.runs import Measure
from ..model.locations import Location
from ..model.maneuvers import Facing
from .body import NEEDS_OTHER_DAMAGE
from .by_place import ArmorList, LevelList
from .combat_fields import UNLESS_A_KICK
from .damage_types import DamageText
from .fields import level_field, target_field
from .victims import ARMOR_ONLY

ANY_TARGET = "any"
ANY_SKILL = "Whichever skill is best"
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
SKILL = level_field("Skill level", means="attack_skill", takes_if=UNLESS_A_KICK)
DAMAGE = DamageText("Damage dice", hint="Of your punch or weapon.", means="damage", takes_if=UNLESS_A_KICK)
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
    "Foe's DR where it differs",
    hint=f"Such as: torso 4, skull 2. {ARMOR_ONLY}",
    more=True,
    means="foe_other_dr",
)
KICKING = Number("Your Kicking", 0, 20, hint="Levels bought so far.", more=True, hide_if=_NO_KICKS)
FIGHTER = Seat("Fighter", gives=["dx"])
OF_THE_SKILL = [
    *("style", "skill", "damage", "type", "invested", "targeted", "kicking", "targeted_kicks"),
    *("kick_damage", "swung", "flail", "master"),
]
IMPROVE = Menu("Improve", gives=OF_THE_SKILL)
FOE = Seat(
    "Foe",
    gives=["hp", "ht", "dr", "other_dr", "high_pain_threshold", "low_pain_threshold", "fitness", "male"],
)
DEFENDS_WITH = Menu("Defends with", seat="foe", gives=["defense", "kick_defense"], adapts=True)


def targeted_field(rules: Rules) -> LevelList:
    hint = "Levels so far with the punch or weapon, such as: face 2."
    return LevelList("Your Targeted Attacks", hint=hint, more=True, option=rules.targeted_attack)


def targeted_kicks_field(rules: Rules) -> LevelList:
    hint = "Levels so far, such as: leg 1."
    return replace(targeted_field(rules), label="Your targeted kicks", hint=hint, hide_if=_NO_KICKS)


def invested_field(rules: Rules) -> Number:
    usual = rules.skill_cost.third_level_points
    hint = f"Under {usual}, the next levels cost less."
    return Number("Points in the skill now", 1, 99, start=usual, hint=hint, more=True)


def target_menu(rules: Rules) -> Choice:
    """`ANY_TARGET`, or a location."""
    menu = target_field("Aim at", barred_if=NEEDS_OTHER_DAMAGE, more=True)(rules)
    targets = {
        target: text for target, text in menu.options.items() if open_from(Location(target), Facing.FRONT)
    }
    options = {ANY_TARGET: "Whatever is best", **targets}
    return replace(menu, options=options, means="target", means_if={"target": list(targets)})


def only(target: str) -> Location | None:
    return None if target == ANY_TARGET else Location(target)


def range_field(rules: Rules) -> Number:
    return Number("Range in yards", 0, end_of_the_table(rules), hint="If you improve a shot.", more=True)
