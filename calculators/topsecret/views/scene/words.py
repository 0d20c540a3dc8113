"""What a scene's agents, techniques and conditions are called."""

from collections.abc import Callable

from cornerman.kit import Rules, counted, signed
from cornerman.kit.fights.roster import Card, Names

from ...model.checks import PASSES, Outcome
from ...model.effects import Effects
from ...model.meditation import Harm, delay_of
from ...model.scene.acts import Bar
from ...model.scene.state import Condition, Kind, Member, Scene, Status
from ...model.scene.steps import Technique
from ...model.scores import total
from ..meditation import DELAY_UNITS
from ..story import feet

TECHNIQUES: dict[str, str] = {each: each.replace("_", " ").title() for each in Technique} | {
    Technique.HEALING: "Meditate to heal",
    Technique.WAIT: "Pass the turn",
    Technique.END: "End the fight",
}
HARMS: dict[str, str] = {each: each.capitalize() for each in Harm}
STATUSES: dict[str, str] = {each: each.capitalize() for each in Status} | {Status.LEFT: "Left the scene"}
BARS = {
    Bar.TURNED_OFF: "Off by house rule",
    Bar.WATCHING: "Watching a display",
    Bar.LOST_TURN: "Turn is lost",
    Bar.OVERAWED: "Overawed by them",
    Bar.MUST_FOLLOW_UP: "Must make the Feint's follow-up",
    Bar.NO_FOE: "Needs a foe",
    Bar.NO_STYLE: "No fighting style",
    Bar.NEEDS_MARTIAL_ARTS: "Oriental Martial Arts only",
    Bar.BASIC_MELEE: "Not with Basic Melee",
    Bar.NO_WEAPON: "No melee weapon skill",
    Bar.DROPPED: "Weapon dropped",
    Bar.NO_FOLLOW_UP: "Nothing can follow",
    Bar.CON_NOT_KNOWN: "Foe's CON not set",
    Bar.WIL_NOT_KNOWN: "Foe's WIL not set",
    Bar.NOT_CHOKED: "Not in a choke",
    Bar.BEFORE_A_SQUEEZE: "Only after a squeeze",
    Bar.FIGHT_GOES_ON: "Only after the fight",
    Bar.FIGHT_IS_OVER: "The fight is over",
    Bar.NOTHING_TO_HEAL: "Nothing to heal",
    Bar.HAS_HEALED: "Once a fight",
}


def names_in(scene: Scene) -> Names:
    return Names([(each.side, each.agent.name) for each in scene.members])


def condition_name(rules: Rules, condition: Condition, name_of: Callable[[int], str]) -> str:
    """A condition's name, with its effect and the turns that it has left."""
    is_timed = condition.turns and condition.kind in (
        Kind.INCAPACITATED,
        Kind.WATCHING,
        Kind.OWN,
        Kind.MEDITATION,
    )
    left = f", {counted(condition.turns, 'turn')}" if is_timed or condition.turns > 1 else ""
    return _what(rules, condition, name_of(condition.other) if condition.other else "") + left


def marks(rules: Rules, scene: Scene, names: Names, me: Member) -> list[str]:
    hits = len(me.all(Kind.INCAPACITATED))
    return [
        *([] if me.is_in else [STATUSES[me.status]]),
        *(f"{getattr(me, harm)} {harm}" for harm in Harm if getattr(me, harm)),
        *(condition_name(rules, each, names.__getitem__) for each in me.conditions),
        *([f"In all {signed(hits * rules.incapacitate.foe_penalty)}"] if hits > 1 else []),
        *(f"Choking {names[each.id]}" for each in scene.victims_of(me.id)),
        *(f"Displaying to {names[each.id]}" for each in scene.victims_of(me.id, Kind.WATCHING)),
    ]


def card(rules: Rules, scene: Scene, names: Names, me: Member) -> Card:
    normal = me.agent.con
    health, share = (f"{me.con}/{normal} CON", me.con / normal) if normal else ("CON not set", 1)
    is_low = share * rules.choke_hold.first_line_divisor <= 1
    marked = tuple(marks(rules, scene, names, me))
    return Card(me.id, names[me.id], me.side, health, share, is_low, not me.is_in, marked)


def _what(rules: Rules, condition: Condition, other: str) -> str:
    outcome, amount = condition.outcome, condition.amount
    match condition.kind:
        case Kind.MEDITATION:
            bonus = signed(total(Effects(meditation=outcome).on_attack(rules)))
            return f"{'Meditation' if outcome in PASSES else 'Distracted'} {bonus}"
        case Kind.FEINT:
            follow_up = TECHNIQUES.get(condition.text, "a technique")
            if outcome not in PASSES:
                return f"Failed Feint: must use {follow_up}"
            bonus = signed(total(Effects(feint=outcome).on_technique(rules)))
            return f"Feint: {follow_up} {bonus}" + f" on {other}" * bool(other)
        case Kind.INCAPACITATED:
            return f"Incapacitated {signed(rules.incapacitate.foe_penalty)}"
        case Kind.LOST_TURN:
            return "Loses next turn"
        case Kind.INITIATIVE:
            return f"Initiative {signed(amount)}"
        case Kind.DROPPED:
            return f"Weapon {feet(amount)} away" if amount else "Weapon dropped"
        case Kind.WATCHING:
            return f"Watching {other}"
        case Kind.OVERAWED:
            return f"Overawed by {other}"
        case Kind.BRACED:
            rule = rules.withstand_blow
            if outcome not in PASSES:
                return f"Unready: next hit {signed(rule.bad_extra_damage)}"
            divisor = rule.lucky_damage_divisor if outcome is Outcome.LUCKY else rule.damage_divisor
            return f"Braced: next hit ÷ {divisor}"
        case Kind.CHOKED:
            return f"Choked by {other}"
        case Kind.SLOW_HEALING:
            harm = Harm.WOUND if condition.text == Harm.WOUND else Harm.BRUISE
            return f"{amount} {harm} heals {counted(delay_of(rules, harm), DELAY_UNITS[harm])} later"
        case Kind.OWN:
            return f"{condition.text} {signed(amount)}" if amount else condition.text
