"""Small scenes for the calculators. Run each with the `policy`."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cornerman.kit import Play, Rules, remembered
from cornerman.kit.procedure import OutOfSteps, Replayer

from ..attacks.attack_roll import attempt_at
from ..attacks.turn import Turn
from ..copies import copy_with
from ..fighters.fighter import Fighter
from ..fighters.profile import is_held_in_hand, lacking_figures
from ..injury.crippling import cripple, side_of
from ..injury.harm import injure
from ..locations import Location
from ..maneuvers import Maneuver
from ..scene.bout import Bout
from ..scene.events import Wounded
from ..scene.grips import dropped, first_grips, with_grips
from ..scene.hands import usable_attacks
from ..scene.questions import ToAct
from ..scene.state import Nerves, Scene
from ..scene.steps import Act, Grip, Injure, Where
from ..strikes import commit
from ..wounds import Wound
from .policy import obvious_act
from .turn import make_attack, turn_ended

YOU, FOE, SECOND_FOE = 1, 2, 3
_STAND_IN = 10


@remembered
def face_off(rules: Rules, fighter: Fighter, *foes: Fighter) -> Scene:
    """It is the fighter's turn, and nobody is afraid.

    An attribute that is not known counts as 10 in the profile and the body, and stays None in the Fighter.
    A wound calls for no roll against one, and a calculator must ask for any other that its answer needs.
    """
    scene = Scene()
    for side, each in [("ours", fighter), *(("theirs", foe) for foe in foes)]:
        unknown = dict.fromkeys((*lacking_figures(each), *(["will"] * (each.will is None))), _STAND_IN)
        scene = scene.joined(rules, side, copy_with(each, **unknown | {"dodge": each.dodge}))
        profile = copy_with(scene.fighters[-1].profile, fighter=each)
        scene = scene.amended(len(scene.fighters), nerves=Nerves.STEADY, profile=profile)
    return copy_with(scene, order=tuple(each.id for each in scene.fighters), round=1, actor=YOU)


def turn_of(rules: Rules, scene: Scene, who: int = YOU) -> Turn:
    return Turn(rules, scene, ToAct(who))


def turn_to_strike(rules: Rules, scene: Scene, act: Act) -> Turn:
    """The fighter's turn, with the weapon in hand, and after any Feint that the maneuver opens with."""
    scene = wielding(scene, YOU, act.move)
    return Turn(rules, scene, ToAct(YOU, opening=act if act.maneuver is Maneuver.ALL_OUT_FEINT else None))


def wielding(scene: Scene, who: int, move: str) -> Scene:
    """The scene with this attack's weapon in the main hand, unless it is already ready in either hand."""
    me, attack = scene[who], scene[who].profile.strikes.get(move)
    attack = attack or next(
        (each for each in me.profile.fighter.ranged_attacks if each.name == move and each.item), None
    )
    if not (attack and is_held_in_hand(attack)) or any(usable_attacks(scene, me, [attack])):
        return scene
    return scene.amended(who, grips=with_grips(me.grips, Grip(attack.item, Where.MAIN)))


def armed_for_melee(rules: Rules, scene: Scene, who: int) -> Scene:
    """The scene with the fighter holding the melee weapon that they would use, in place of any bow."""
    profile = scene[who].profile
    if profile.fighter.ranged_attacks:
        scene = scene.amended(who, grips=first_grips(rules, profile, shoots=False))
    grips = scene[who].grips
    if any(each.where is Where.CARRIED for each in grips):
        first = obvious_act(turn_of(rules, scene, who))
        if first.maneuver is Maneuver.READY:
            return scene.amended(who, grips=with_grips(grips, Grip(first.item, Where.MAIN)))
    return scene


def disarmed(scene: Scene, who: int) -> Scene:
    return scene.amended(who, grips=dropped(scene[who].grips))


def crippled(rules: Rules, scene: Scene, who: int, places: Sequence[Location], *, off_side: bool) -> Scene:
    """The scene with these parts crippled. Any roll to keep hold of a weapon has succeeded."""
    rolls = [rules.success_roll.dice.dice_rolled.least] * len(places)
    bout = Bout(Replayer(rolls), rules, scene.amended(who, crippled=tuple(places)))
    for at in places:
        cripple(bout, who, at, side_of(at, off_side=off_side))
    return bout.scene


def play_attack(play: Play[Any, Any], now: Turn, act: Act) -> Scene:
    """Plays one attack with all that follows from it, ends the turn, and gives the scene after it."""
    bout = Bout(play, now.rules, now.scene, plain_criticals=True)
    bout.actor = now.me.id
    make_attack(bout, now, act)
    return turn_ended(bout.scene, bout.actor)


def having_attacked(now: Turn, act: Act) -> Scene:
    """The scene once the attack has been made, to no effect."""
    bout = Bout(Replayer(()), now.rules, now.scene)
    commit(bout, act, attempt_at(now, act))
    return bout.scene


def wound_from(rules: Rules, scene: Scene, injury: Injure) -> Wound:
    """The Wound from an injury, before any roll that it calls for."""
    play = Replayer(())
    with suppress(OutOfSteps):
        injure(Bout(play, rules, scene), injury)
    return next(each.wound for each in play.events if isinstance(each, Wounded))
