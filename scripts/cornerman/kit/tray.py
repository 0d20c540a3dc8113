"""The dice tray, which adds a roll to a calculator's inputs."""

from collections.abc import Mapping
from random import Random, SystemRandom
from typing import Literal

from . import typed
from .dice import Dice
from .engine import Engine
from .inputs import Input
from .lists import Roll, Rolls, split_rolls
from .refusal import Refusal
from .result import Log, Result
from .wording import quoted

Move = Literal["roll", "enter", "run"]


def dice_input(engine: Engine) -> Input | None:
    return next((each for each in engine.inputs if isinstance(each.field, Roll | Rolls)), None)


def tray_state(engine: Engine, result: Result) -> dict[str, object]:
    wanted = result.next_roll
    told = [block.latest for block in result.lead if isinstance(block, Log)]
    if wanted and not (any(told) and wanted.prompt == result.headline):
        told.append(wanted.prompt)
    return {
        "prompt": " ".join(told).strip() or result.headline,
        "die": wanted.dice.name if wanted else "again" if _can_repeat(engine, result) else "",
        "confirm": wanted.confirm if wanted else "",
        "actions": [vars(action) for action in result.actions],
        "runs": [run.label for run in result.runs],
    }


def _can_repeat(engine: Engine, result: Result) -> bool:
    """Whether one tap may roll again: true of a finished check, but not of a tracker's finished fight."""
    return result.next_roll is None and not engine.calculator.tracker


def play(engine: Engine, raw: Mapping[str, object], move: Move, entered: str = "") -> dict[str, object]:
    """Adds the next roll to the rolls, if one is wanted. For a Run, `entered` is the Run's label."""
    dice = dice_input(engine)
    assert dice, "only a calculator with a Roll or Rolls input has a tray"
    answer = engine.answer(raw)
    result, rolls = answer.result, [int(each) for each in split_rolls(answer.inputs[dice.name])]
    if move == "run":
        run = next((each for each in result.runs if each.label == entered), None)
        if run and isinstance(dice.field, Rolls):
            rolls = run.roll_on(rolls, random_total, dice.field.most)
    elif wanted := result.next_roll:
        rolls.append(random_total(wanted.dice) if move == "roll" else _entered(wanted.dice, entered))
    return {"rolls": ",".join(map(str, rolls))}


def random_total(dice: Dice, seeded: Random | None = None) -> int:
    # The system's randomness, since a seeded generator would repeat itself after each restored snapshot.
    return sum((seeded or SystemRandom()).choices(dice.faces, k=dice.count)) + dice.adds


def _entered(dice: Dice, entered: str) -> int:
    total = typed.whole_number(entered)
    if total is None or not dice.least <= total <= dice.most:
        allowed = f"a whole number from {dice.show(dice.least)} to {dice.show(dice.most)}"
        given = f", not {quoted(entered)}" if entered.strip() else ""
        raise Refusal("tray", f"Your roll on {dice.name} must be {allowed}{given}.")
    return total
