"""What the fighters, and all that they can choose, are called."""

from cornerman.kit import Sum
from cornerman.kit.fights import roster

from ...model.attacks.combinations import Combining
from ...model.attacks.ramming import Ramming
from ...model.damage import Damage
from ...model.maneuvers import Facing, Maneuver, Stance
from ...model.modifiers import Total
from ...model.scene.reasons import InPlay
from ...model.scene.state import Scene
from ...model.scene.steps import (
    ACROBATIC,
    BEAT,
    DISARM,
    DUAL_WEAPON,
    NO_MORE,
    RAPID_STRIKE,
    RUSE,
    WHIRLWIND,
    Act,
    Effect,
    Footwork,
    Means,
    Status,
    Style,
)
from .. import blows, defenses, grappling, ramming, untrained, wounds
from ..combat_fields import MANEUVERS
from ..working import Labels, damage_sum, name_of

SIDES = roster.SIDES
LABELS: Labels = {
    **blows.LABELS,
    **defenses.LABELS,
    **grappling.LABELS,
    **untrained.LABELS,
    **wounds.LABELS,
    **ramming.LABELS,
    Combining.PENALTY: "Combination",
    Ramming.SKILL_BONUS: "Skill bonus",
    InPlay.GM: "GM's modifier",
    InPlay.GRAPPLED: "Grappled",
    InPlay.CONDITION: "{}",
    InPlay.ABILITY: "{}",
    InPlay.TIRED: "Low FP",
    InPlay.SIZE: "Size",
    InPlay.WILL: "Will",
    InPlay.SELF_CONTROL: "Self-control",
    InPlay.KICK: "After a kick",
    InPlay.ST: "ST",
    InPlay.DX: "DX",
    InPlay.GRAPPLING_SKILL: "Grappling skill",
    InPlay.BEST_SKILL: "Best skill or DX",
    InPlay.WRESTLING: "Wrestling or Sumo",
    InPlay.TWO_HANDS: "Both hands",
    InPlay.ONE_HAND: "One hand",
    InPlay.COMMITTED: "After a Committed Attack",
    InPlay.DAMAGING_THROW: "Damaging throw",
    InPlay.BALANCE: "DX, Acrobatics or Judo",
    InPlay.KNOCKBACK: "Further yards",
    InPlay.HT: "HT",
    InPlay.IQ: "IQ",
    InPlay.ACROBATICS: "Acrobatics",
    InPlay.FREE_HANDS: "More free hands",
    InPlay.PINNING: "Has a pin",
    InPlay.STUNNED: "Stunned",
    InPlay.FAILED_TRIES: "Failed tries",
    InPlay.ST_BASED: "Based on ST",
    InPlay.IQ_BASED: "Based on IQ",
    InPlay.PER_BASED: "Based on Per",
    InPlay.TACTICS: "Tactics",
    InPlay.WEAPON_SIZE: "At the weapon",
    InPlay.NOT_FENCING: "Not a fencing weapon",
    InPlay.SKILL_BONUS: "Skill bonus",
    InPlay.TURNS: "Later turns",
    InPlay.BRACED: "Braced",
    InPlay.FRIGHT: "As for the Fright Check",
}
MOVES: dict[str, str] = {
    "knee_strike": "Knee Strike",
    "elbow_strike": "Elbow Strike",
    "uppercut": "Uppercut",
    "grapple": "Grapple",
    "takedown": "Takedown",
    "pin": "Pin",
    "strangle": "Strangle",
    "throw": "Judo Throw",
    "kiss_the_wall": "Kiss the Wall",
    "ram": "Twofer (ram)",
    "grapple_both": "Twofer (grapple both)",
    "break_free": "Break free",
    NO_MORE: "No more attacks",
}
UNAIMED = ("takedown", "pin", "strangle", "break_free")
"""The moves whose target need not be shown."""
FACINGS = {
    Facing.FRONT: "The front",
    Facing.SIDE: "The side",
    Facing.OPEN_SIDE: "The side with no shield",
    Facing.RUNAROUND: "Behind, by running round",
    Facing.BEHIND: "Behind",
}
EFFECTS = {
    Effect.NONE: "No effect",
    Effect.LED: "Rallied by a leader",
    Effect.FIGHTS: "Fights",
    Effect.BACKS_OFF: "Backs off",
    Effect.FLEES: "Flees",
    Effect.FALLS: "Falls",
    Effect.DROPS_WEAPON: "Drops the weapon",
    Effect.STUNNED: "Is stunned",
    Effect.PINNED: "Is pinned",
    Effect.FREED: "Gets out of the pin",
    Effect.THROWN: "Is thrown",
    Effect.ARM: "Hits their own arm",
    Effect.LEG: "Hits their own leg",
    Effect.HAS_IT: "Has it in hand",
    Effect.TWISTS: "Twists it",
    Effect.LEADS: "Leads",
    Effect.INTERRUPTS: "Acts first",
    Effect.STOP_HIT: "Makes a Stop Hit",
    Effect.HITS_THE_LIMB: "Hits the limb that parried",
    Effect.COLLAPSES: "Collapses",
}
STATUSES = {status: name_of(status) for status in Status} | {Status.LEFT: "Left the fight"}


class Names(roster.Names):
    def __init__(self, scene: Scene) -> None:
        super().__init__([(each.side, each.profile.fighter.name) for each in scene.fighters])


def move_name(move: str) -> str:
    return MOVES.get(move, move)


def series_name(series: str) -> str:
    return {
        "": "Single",
        RAPID_STRIKE: "Rapid Strike",
        DUAL_WEAPON: "Dual-Weapon Attack",
        WHIRLWIND: "Whirlwind Attack",
    }.get(series, series)


def way_name(way: str) -> str:
    return {"": "None", DISARM: "Disarm", BEAT: "Beat", RUSE: "Ruse", ACROBATIC: "Acrobatic Dodge"}.get(
        way, way
    )


def effort_name(act: Act) -> str:
    return "Flurry of Blows" if act.series == RAPID_STRIKE else "Mighty Blows"


def footwork_name(footwork: Footwork) -> str:
    return {Footwork.NONE: "Stands", Footwork.DROP: "Dodge and Drop"}.get(footwork) or name_of(footwork)


def style_name(style: Style) -> str:
    if style.deceptive:
        return f"Deceptive {style.deceptive}"
    return "Telegraphic" if style.telegraphic else "Plain"


def means_name(means: Means) -> str:
    if means.kind is None:
        return "No defense"
    return f"Parry ({means.parry})" if means.parry else name_of(means.kind)


def worked(title: str, total: Total) -> Sum:
    return defenses.combat_sum(title, total, LABELS)


def worked_damage(title: str, damage: Damage) -> Sum:
    named = (each.detail for each in damage.bonuses if isinstance(each.detail, Maneuver))
    return damage_sum(title, damage, {**LABELS, Stance.MANEUVER: MANEUVERS[next(named, Maneuver.ATTACK)]})
