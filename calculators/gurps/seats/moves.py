"""A move that is no plain strike, such as a lock, a sweep or a takedown, as a calculator sets it up."""

from dataclasses import replace

from cornerman.kit import Choice, Refusal, Rules
from cornerman.kit.typed import as_name

from ..model.attacks.ways import default_with
from ..model.fight.legal_acts import act_menus, fitted, whirls
from ..model.fight.scenes import YOU, face_off, turn_to_strike, wielding
from ..model.fight.trials import prepared
from ..model.fighters.fighter import Attack
from ..model.locations import Location
from ..model.maneuvers import Facing, Maneuver
from ..model.play import MoveRule, Need, Shape, move_rules
from ..model.scene.state import Scene
from ..model.scene.steps import DUAL_WEAPON, WHIRLWIND, Act, Style
from ..views.combat_fields import MANEUVERS
from ..views.fight.names import move_name
from ..views.working import spoken
from .seated import Seated

_INPUTS = {
    "maneuver": "maneuver",
    "series": "rapid_strike",
    "target": "target",
    "facing": "facing",
    "effort": "effort",
}
"""The input behind each field of an Act that a move may rule out."""


def set_up_for(you: Seated, scene: Scene, rule: MoveRule | None) -> Scene:
    """The scene with whatever the move must follow. It says what it has assumed."""
    if not rule:
        return scene
    at = next(iter(rule.words.targets), Location.TORSO)
    parried = "" if scene.holds_by(YOU) else "you have just parried the foe"
    assumptions = {
        Need.HELD: "the foe holds you with both hands",
        Need.HOLD: "you hold the foe with both hands",
        Need.HOLD_THERE: f"you hold their {spoken(at)} with both hands",
        Need.LYING_FOE: "they are lying down",
        Need.PARRY_OR_HOLD: parried,
        Need.DEFENSE: parried,
        Need.THROWABLE_FOE: parried and f"{parried} with Judo",
    }
    if not (assumed := " and ".join(filter(None, map(assumptions.get, rule.words.needs)))):
        return scene
    you.warn(f"For {move_name(rule.name)}, it is assumed that {assumed}.")
    return prepared(scene, rule)


def way_field(rules: Rules, *, series: bool = True) -> Choice:
    offered = (each for each in _ways(rules) if series or each.shape is Shape.OPTION)
    ways = {as_name(each.page.title): each.page.title for each in offered}
    return Choice("Made as", {"plain": "A plain attack"} | ways, more=True)


def _ways(rules: Rules) -> list[MoveRule]:
    """The techniques that are a way to make some other attack."""
    series = (rules.dual_weapon_attack, rules.whirlwind_attack)
    return [each for each in move_rules(rules).values() if each.shape is Shape.OPTION or each.page in series]


def take_way(you: Seated, scene: Scene, act: Act, way: str) -> tuple[Scene, Act]:
    """Fits the scene and the act to the input `way`. For a series, the act is one blow of it."""
    rules = you.rules
    if not (rule := next((each for each in _ways(rules) if as_name(each.page.title) == way), None)):
        return scene, act
    now, title = turn_to_strike(rules, scene, act), rule.page.title
    strike = now.me.profile.strikes.get(act.move)
    if not strike or default_with(now, rule.page, strike) is None:
        raise Refusal(
            "way", f"{title} needs a plain attack from a sheet, with a skill that it suits.", rule.page
        )
    if rule.shape is Shape.OPTION:
        return set_up_for(you, scene, rule), replace(act, way=rule.name)
    if act.series:
        raise Refusal("way", f"{title} is not a Rapid Strike. Choose one of the two.", rule.page)
    if rule.page == rules.dual_weapon_attack:
        if strike.unarmed or strike.two_handed:
            raise Refusal("way", f"{title} needs a weapon in each hand.", rule.page)
        you.warn("This is the main hand's blow, with both blows at this foe.")
        return scene, replace(act, series=DUAL_WEAPON, second_foe=act.foe)
    if not whirls(now, act.move):
        raise Refusal("way", f"{title} takes a swing, a punch or a kick.", rule.page)
    you.warn("This is one blow of an All-Out Attack, at a random location.")
    return scene, replace(act, series=WHIRLWIND, maneuver=Maneuver.ALL_OUT_DOUBLE, target=None, style=Style())


def take_move(you: Seated, foe: Seated, scene: Scene, act: Act, move: Attack) -> tuple[Scene, Act]:
    """Reads `skill`, and fits the scene and the act to the move. A strike is left as it is."""
    if move.is_a_strike or not (rule := move.rule):
        return scene, act
    name = move_name(move.name)
    if rule.shape in (Shape.CONTEST, Shape.ATTACK_THEN_CONTEST) and not foe.sheet:
        raise Refusal("foe", f"{name} is a contest against the foe's own scores. Choose a foe.", rule.page)
    if you.is_typed("skill") and not move.level:
        raise Refusal(
            "skill", f"{name} has no level of its own. Clear this, and use the modifier.", rule.page
        )
    raised = you.figure("skill", move.level) - move.level if move.level else 0
    if raised and rule.shape is Shape.ATTACK_THEN_CONTEST:
        # Its level counts in the contest too, which a modifier does not.
        you.arm(replace(move, level=move.level + raised), {})
        scene, raised = scene.amended(YOU, profile=face_off(you.rules, you.fighter)[YOU].profile), 0
    scene = set_up_for(you, wielding(scene, YOU, move.name), rule)
    now, is_aimed = turn_to_strike(you.rules, scene, act), act.target is not Location.TORSO
    if move.name not in now.moves:
        raise Refusal("attack", f"{name} cannot be made as things stand. Choose another.", rule.page)
    wanted = replace(act, modifier=act.modifier + raised, damaging=is_aimed, style=Style())
    legal = act_menus(now).settled(fitted(now, wanted))
    for field, input in _INPUTS.items():
        if getattr(act, field) not in (getattr(legal, field), getattr(Act(), field), Facing.UNSTATED):
            raise Refusal(input, f"That does not go with {name}.", rule.page)
    if now.is_contest(legal) and act.style != Style():
        input = "telegraphic" if act.style.telegraphic else "deceptive"
        raise Refusal(input, f"{name} is a contest, with no defense for this to change.", rule.page)
    if legal.maneuver is not act.maneuver:
        you.warn(f"{name} is made as {MANEUVERS[legal.maneuver]}.")
    if legal.target and legal.target is not act.target:
        you.warn(f"{name} goes for the {spoken(legal.target)}.")
    return scene, replace(legal, style=act.style)
