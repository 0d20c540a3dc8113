"""The messages for steps that a fight refuses."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from cornerman.kit import Refusal, number

from ...model.defenses.options import ToDefend
from ...model.dice_rolls import ToRoll
from ...model.errors import LONGEST_NAME, MOST_FIGHTERS, MOST_NAMED_CONDITIONS, Fault, IllegalChoice
from ...model.fight import Fight, Misstep
from ...model.scene.questions import ToAct, ToDecide, ToLookUp
from .. import combinations, victims
from ..refusals import worded
from .names import Names
from .phrases import FIELD_LABELS, PURPOSES

_ILLEGAL = {**combinations.MESSAGES, **victims.BAD_AIM}
_FIGURES = {"basic_speed": "Basic Speed", "dodge": "Dodge", "will": "Will"}


@contextmanager
def refusing_missteps(fight: Fight, opening: str = "") -> Iterator[None]:
    try:
        yield
    except Misstep as misstep:
        raise Refusal("steps", opening + _message(fight, misstep)) from misstep
    except IllegalChoice as illegal:
        raise Refusal("steps", opening + worded(illegal, _ILLEGAL), illegal.rule) from illegal
    except Refusal as refusal:
        if not opening:
            raise
        raise Refusal("steps", f"{opening}{refusal}") from refusal


def _message(fight: Fight, misstep: Misstep) -> str:
    subject, allowed = misstep.subject, misstep.allowed
    match misstep.fault:
        case Fault.NOT_WANTED:
            return f"That cannot come now: the fight is waiting for {_awaited(fight)}."
        case Fault.IMPOSSIBLE_ROLL:
            return f"A roll of {subject} must be from {allowed[0]} to {allowed[-1]}."
        case Fault.FIGURES_MISSING:
            lacking = ", ".join(_FIGURES.get(str(name), str(name).upper()) for name in allowed)
            return (
                f"The sheet of {subject} has no {lacking}. Add that on the Characters page, or type numbers."
            )
        case Fault.TOO_MANY_FIGHTERS:
            return f"A fight holds up to {MOST_FIGHTERS} fighters. Have one leave before another joins."
        case Fault.BAD_NAME:
            return f"A condition needs a name, of up to {LONGEST_NAME} characters."
        case Fault.TOO_MANY_CONDITIONS:
            return f"A fighter can have up to {MOST_NAMED_CONDITIONS} named conditions. End one first."
        case Fault.NEEDS_POINTS:
            return "Without a master's training, a Combination of three attacks needs points spent on it."
    label = FIELD_LABELS.get(subject, f"The {subject.replace('_', ' ')}")
    if isinstance(allowed, range) and allowed:
        return f"{label} must be from {number(allowed[0])} to {number(allowed[-1])}."
    options = ", ".join(json.dumps(each, default=vars) for each in allowed)
    return f"{label} is not allowed here." + (f" It must be one of {options}." if options else "")


def _awaited(fight: Fight) -> str:
    asked = fight.question
    who = Names(fight.scene)[asked.who] if asked.who else ""
    match asked:
        case ToAct():
            return f"{who} to act"
        case ToDefend():
            return f"{who} to defend"
        case ToDecide():
            return f"a decision about {who}"
        case ToRoll() | ToLookUp():
            return f"{who} to roll {PURPOSES[asked.purpose]}"
    return "fighters on two sides"
