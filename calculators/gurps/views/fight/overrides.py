"""The GM's overrides for the current step, and for an earlier one."""

from collections.abc import Iterator

from cornerman.kit import Rules
from cornerman.kit.fights.controls import button, grid, number_box
from cornerman.kit.fights.page import dropdowns, modifier_html, outcomes_html, pace_html
from cornerman.kit.fights.past import menu_fields
from cornerman.kit.tags import Html, tag

from ...model.blows import DamageRoll
from ...model.dice_rolls import TargetRoll, ToRoll
from ...model.errors import MODIFIERS
from ...model.fight.history import Fight
from ...model.fight.policy import nearest_legal
from ...model.rolls import Outcome
from ...model.scene.questions import ToLookUp
from ...model.scene.steps import Act, Adjust, Choice, Correction, Defend, FightStep, Overrule, Roll
from ...saving.steps import saved_step
from .moment import question_of
from .names import Names
from .offers import Moment
from .phrases import PURPOSES

_OUTCOMES = dict(zip(Outcome, ("Critical success", "Success", "Failure", "Critical failure"), strict=True))


def overrides(moment: Moment) -> Iterator[Html]:
    roll, choice, least = moment.roll, moment.choice, MODIFIERS[0]
    if isinstance(choice, Act | Defend):
        yield grid(
            dropdowns(moment, "folded", saved_step),
            number_box("modifier", "Other modifiers", choice.modifier or "", least=least),
        )
    elif isinstance(roll, TargetRoll) and roll.is_adjustable and not choice:
        yield modifier_html(least)
    if isinstance(roll, DamageRoll | ToLookUp):
        yield grid(number_box("amount", "Basic damage, in all"), button("Set the damage", {"do": "set"}))
    elif isinstance(roll, TargetRoll):
        yield outcomes_html(f"Set the roll {PURPOSES[roll.purpose]}", _OUTCOMES)
    if moment.sides_to_surprise:
        yield tag("p", "Take a side by surprise", class_="cm-title")
        yield grid(
            button(f"{side}: {kind}", {"do": "surprise", "side": side, "is_total": kind == "total"})
            for side in moment.sides_to_surprise
            for kind in ("partial", "total")
        )
    yield pace_html(is_rolled=isinstance(roll, ToRoll), is_a_turn=bool(moment.actor))


def past_fields(rules: Rules, before: Fight, step: FightStep) -> list[Html] | None:
    if isinstance(step, Roll | Overrule):
        label = "The damage" if isinstance(before.question, ToLookUp) else "The dice showed"
        return [number_box("total", label, step.total if isinstance(step, Roll) else "")]
    if isinstance(step, Choice):
        moment = question_of(rules, before, Names(before.scene), nearest_legal(rules, before, step))
        return menu_fields(moment.menus, saved_step)
    return None if isinstance(step, Correction | Adjust) else []
