"""The dice tray: the page's means of adding a roll to a calculator's inputs, and of taking one back."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Literal

from . import typed
from .engine import Engine
from .inputs import Input, unflatten
from .lists import Roll, Rolls, split_rolls
from .refusal import Refusal
from .result import Log, NextRoll, Result
from .wording import quoted

Move = Literal["roll", "enter", "undo", "restart"]


def dice_input(engine: Engine) -> Input | None:
    return next((each for each in engine.inputs if isinstance(each.field, Roll | Rolls)), None)


def tray_state(engine: Engine, result: Result | None) -> dict[str, object]:
    if result is None:
        return {"prompt": "", "die": "", "confirm": "", "actions": []}
    wanted = result.next_roll
    told = [block.latest for block in result.lead if isinstance(block, Log)]
    if wanted and not (any(told) and wanted.prompt == result.headline):
        told.append(wanted.prompt)
    return {
        "prompt": " ".join(told).strip() or result.headline,
        "die": wanted.dice.name if wanted else "again" if _can_repeat(engine, result) else "",
        "confirm": wanted.confirm if wanted else "",
        "actions": [vars(action) for action in result.actions],
    }


def _can_repeat(engine: Engine, result: Result) -> bool:
    """A finished check can be made again in one tap. A finished fight is not wiped so lightly."""
    return result.next_roll is None and not engine.calculator.tracker


def play(engine: Engine, form: Mapping[str, str], move: Move, entered: str = "") -> dict[str, str]:
    """The inputs that a move changes. Undo and restart work on any form, even one that is refused."""
    dice = dice_input(engine)
    assert dice, "only a calculator with a Roll or Rolls input has a tray"
    rolls = split_rolls(form.get(dice.name, ""))
    ended_by = dice.field.ended_by if isinstance(dice.field, Rolls) else ""
    resumed = {ended_by: "false"} if ended_by else {}
    if move == "restart":
        return {dice.name: ""} | resumed
    if move == "undo":
        return resumed if typed.yes_or_no(form.get(ended_by)) else {dice.name: ",".join(rolls[:-1])}
    result = engine.answer(unflatten(form)).result
    if rolls and _can_repeat(engine, result):
        return play(engine, {**form, dice.name: ""}, move, entered)
    if (wanted := result.next_roll) is None:
        return {}
    total = _thrown(wanted) if move == "roll" else _entered(wanted, entered)
    return {dice.name: ",".join([*rolls, str(total)])}


def _thrown(wanted: NextRoll) -> int:
    # The system's randomness, since a seeded generator would repeat itself after each restored snapshot.
    return sum(SystemRandom().choices(wanted.dice.faces, k=wanted.dice.count)) + wanted.dice.adds


def _entered(wanted: NextRoll, entered: str) -> int:
    dice, total = wanted.dice, typed.whole_number(entered)
    if total is None or not dice.least <= total <= dice.most:
        allowed = f"a whole number from {dice.show(dice.least)} to {dice.show(dice.most)}"
        given = f", not {quoted(entered)}" if entered.strip() else ""
        raise Refusal("tray", f"Your roll on {dice.name} must be {allowed}{given}.")
    return total
