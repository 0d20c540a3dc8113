"""Small scenes for trying a technique, in which all of its conditions are already met."""

from dataclasses import replace

from cornerman.kit import Rules

from ..attacks.attack_roll import attempt_at
from ..attacks.turn import Turn
from ..copies import copy_with
from ..defenses.options import Defenses, ToDefend, defenses_in
from ..fighters.moves import Move
from ..locations import Location
from ..play import MoveRule, Need, Shape
from ..scene.state import Clash, Hold, Scene
from ..scene.steps import Act, Kind
from .legal_acts import act_menus, fitted
from .policy import obvious_act
from .scenes import FOE, YOU, turn_of


def prepared(scene: Scene, rule: MoveRule | None) -> Scene:
    """The fighter has parried the foe, and has any hold that the technique needs."""
    scene = scene.amended(YOU, edge=copy_with(scene[YOU].edge, clashes=(Clash(FOE, Kind.PARRY, True),)))
    if rule and Need.HOLD_THERE in rule.words.needs:
        return copy_with(scene, holds=(*scene.holds, Hold(YOU, FOE, rule.words.targets[0], hands=2)))
    return scene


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
    """The act that makes their usual attack in this way, if that is legal."""
    act = act_menus(now).settled(replace(draft, move=obvious_act(now).move))
    return act if act.way == draft.way else None


def defenses_against(rules: Rules, scene: Scene, rule: MoveRule) -> Defenses | None:
    """The fighter's defenses against an attack that this Parry technique is meant for."""
    now = turn_of(rules, scene, FOE)
    act = obvious_act(now)
    if Need.SLAM in rule.words.needs:
        act = replace(act, move=rules.slam.title)
    elif Need.LOW_ATTACK in rule.words.needs:
        kicks = (each.name for each in now.me.profile.strikes.values() if each.move is Move.KICK)
        act = replace(act, move=next(kicks, act.move), target=Location.LEG)
    if act.move not in now.moves:
        return None
    return defenses_in(rules, scene, ToDefend(YOU, attempt_at(now, act_menus(now).settled(act)).threat))
