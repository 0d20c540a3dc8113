"""Small scenes for trying a technique, in which all of its conditions are already met."""

from collections.abc import Sequence
from dataclasses import replace

from cornerman.kit import Rules

from ..attacks.attack_roll import attempt_at
from ..attacks.turn import Turn
from ..copies import copy_with
from ..defenses.options import Defenses, ToDefend, defenses_in
from ..fighters.moves import Move
from ..locations import Location
from ..maneuvers import Posture
from ..play import MoveRule, Need, Shape
from ..scene.state import Clash, Hold, Scene
from ..scene.steps import Act, Kind
from .legal_acts import act_menus, fitted
from .policy import obvious_act
from .scenes import FOE, YOU, turn_of


def prepared(scene: Scene, rule: MoveRule | None) -> Scene:
    """The scene once the fighter has parried the foe, with any hold or posture that the move needs."""
    needs, at = (rule.words.needs, rule.words.targets) if rule else ((), ())
    parried = copy_with(scene[YOU].edge, clashes=(Clash(FOE, Kind.PARRY, True),), may_throw=frozenset({FOE}))
    if Need.LYING_FOE in needs:
        scene = scene.amended(FOE, posture=Posture.LYING)
    if Need.HELD in needs:
        return holding(scene, FOE, YOU)
    if Need.HOLD_THERE in needs or Need.HOLD in needs:
        return holding(scene, YOU, FOE, at[0] if at else Location.TORSO)
    return scene if scene.holds_by(YOU, FOE) else scene.amended(YOU, edge=parried)


def holding(scene: Scene, holder: int, victim: int, at: Location = Location.TORSO) -> Scene:
    """The scene with this two-handed hold in place of any other by that holder."""
    return copy_with(scene, holds=(*scene.released(holder).holds, Hold(holder, victim, at, hands=2)))


def after_a_parry(rules: Rules, scene: Scene, rule: MoveRule | None) -> Turn:
    return turn_of(rules, prepared(scene, rule))


def act_with(now: Turn, rule: MoveRule, draft: Act) -> Act | None:
    """The fighter's best legal act with this technique, if they have one."""
    if rule.shape is Shape.OPTION:
        return act_by_way(now, replace(draft, way=rule.name))
    uses = (attack for move in now.moves if (attack := now.attack(move)) and attack.rule == rule)
    best = max(uses, key=lambda each: each.level, default=None)
    return act_menus(now).settled(fitted(now, replace(draft, move=best.name))) if best else None


def act_by_way(now: Turn, draft: Act) -> Act | None:
    """The act that makes the attack with their best level in this way, if any can be."""
    usual = obvious_act(now).move
    strikes = sorted(now.me.profile.strikes.values(), key=lambda each: (-each.level, each.name != usual))
    acts = (
        act_menus(now).settled(replace(draft, move=each.name)) for each in strikes if each.name in now.moves
    )
    return next((act for act in acts if act.way == draft.way), None)


def defenses_against(rules: Rules, scene: Scene, needs: Sequence[Need]) -> Defenses | None:
    """The fighter's defenses against the foe's usual attack, or one that meets these needs."""
    now = turn_of(rules, scene, FOE)
    act = obvious_act(now)
    if Need.SLAM in needs:
        act = replace(act, move=rules.slam.title)
    elif Need.LOW_ATTACK in needs:
        kicks = (each.name for each in now.me.profile.strikes.values() if each.move is Move.KICK)
        act = replace(act, move=next(kicks, act.move), target=Location.LEG)
    if act.move not in now.moves:
        return None
    return defenses_in(rules, scene, ToDefend(YOU, attempt_at(now, act_menus(now).settled(act)).threat))
