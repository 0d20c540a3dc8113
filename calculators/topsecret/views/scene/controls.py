"""The buttons beside a scene's menus, and the GM's overrides for the current step."""

from collections.abc import Iterator

from cornerman.kit.fights.controls import button, grid, number_box
from cornerman.kit.fights.page import Saver, modifier_html, outcomes_html, pace_html
from cornerman.kit.fights.roster import Names
from cornerman.kit.tags import Html

from ...model.checks import Check
from ...model.rolls import Amount
from ...model.scene.history import Position
from ...model.scene.state import Kind, Scene
from ...model.scene.steps import MODIFIERS, Act, Clear, EndTurn
from ..outcomes import OUTCOMES
from .log import purpose_of
from .moment import Moment

_AFTER_A_HIT = (Amount.HAMPERED_TURNS, Amount.FOE_WEAPON_FEET)


def buttons(scene: Scene, names: Names, moment: Moment, saved: Saver) -> Iterator[Html]:
    if moment.roll and moment.roll.on in _AFTER_A_HIT:
        yield button("It was defended", saved(EndTurn()))
    if not isinstance(act := moment.choice, Act):
        return
    for victim in scene.victims_of(act.who):
        if choke := victim.has(Kind.CHOKED, act.who):
            yield button(f"Let go of {names[victim.id]}", saved(Clear(victim.id, choke)))
    if dropped := scene[act.who].has(Kind.DROPPED):
        yield button("Has the weapon back", saved(Clear(act.who, dropped)))


def overrides(position: Position, moment: Moment) -> Iterator[Html]:
    roll, choice, least = moment.roll, moment.choice, MODIFIERS[0]
    if roll and isinstance(roll.purpose, Check):
        if isinstance(choice, Act):
            yield grid(number_box("modifier", "Other modifiers", choice.modifier or "", least=least))
        elif not choice:
            yield modifier_html(least)
        yield outcomes_html(f"Set the roll {purpose_of(roll)}", OUTCOMES)
    yield pace_html(is_rolled=roll is not None, is_a_turn=bool(position.actor))
