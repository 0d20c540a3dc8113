"""Scenes in which the fighter takes a hold, or has one, for the calculators of Grab and Smash."""

from collections.abc import Mapping

from cornerman.kit import Rules

from ..attacks.threat import Threat
from ..attacks.turn import Turn
from ..copies import copy_with
from ..defenses.options import ToDefend, defenses_in
from ..fighters.fighter import Attack, Fighter, Parry, UnarmedSkill
from ..locations import Location
from ..modifiers import Total
from ..scene.questions import ToAct
from ..scene.state import Hold
from ..scene.steps import Act, Defend, Kind
from .scenes import FOE, YOU, face_off, turn_of

_BARE_HAND = Parry(name="Hand", score=0, level=0, unarmed=True, unarmed_skill=UnarmedSkill.JUDO)
_ANYONE = Fighter(name="Foe", dodge=0, block=0, parries=(_BARE_HAND,))
"""A stand-in foe with every defense at 0, so that their score in a scene is just its modifiers."""


def against_anyone(rules: Rules, fighter: Fighter) -> Turn:
    """The fighter's turn against two stand-in foes."""
    return turn_of(rules, face_off(rules, fighter, _ANYONE, _ANYONE))


def using(now: Turn, **attacks: Attack) -> Turn:
    """The turn with the fighter's best `grapple` or `ram` replaced by the given one."""
    return turn_of(now.rules, now.scene.amended(YOU, profile=copy_with(now.me.profile, **attacks)))


def holding(now: Turn, *foes: int, hands: int) -> Turn:
    holds = tuple(Hold(YOU, foe, Location.TORSO, hands) for foe in foes)
    return turn_of(now.rules, copy_with(now.scene, holds=holds))


def after_grapple(now: Turn, grapple: Act, *, holds: bool) -> Turn:
    """The second attack of a turn that opened with this grapple."""
    hold = Hold(YOU, grapple.foe, grapple.target, grapple.hands) if holds and grapple.target else None
    scene = copy_with(now.scene, holds=(hold,) if hold else ())
    return Turn(now.rules, scene, ToAct(YOU, opening=grapple, attacks_left=1, fresh_hold=hold))


def defense_modifiers(now: Turn, threat: Threat) -> Mapping[Kind, Total]:
    """The modifiers to each defense that the first foe may make."""
    legal = defenses_in(now.rules, now.scene, ToDefend(FOE, threat)).legal(Defend())
    return {each.kind: each.score for each in legal.values()}
