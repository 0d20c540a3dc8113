"""A scene, as the journal plays and saves it."""

from collections.abc import Sequence
from contextlib import suppress

from cornerman.kit import Dice, Refusal, Rules, remembered
from cornerman.kit.fights.director import DiceTap
from cornerman.kit.fights.steps import NO_ROLL_NEEDED, typed_total
from cornerman.kit.journal import Journal, Place, Report, SavedGame, mention
from cornerman.kit.journal.entries import Json

from ..model.crushing_blow import NothingToBreak
from ..model.scene import history
from ..model.scene.history import Position, resumed
from ..model.scene.steps import Correction, Misstep, Question, Roll, Step, ToAct, ToRoll
from ..model.scene.turns import turn_ended
from ..views.scene.log import sentences
from ..views.scene.refusals import refusal_of
from ..views.scene.words import names_in
from .saving import saved_scene, saved_step, scene_from, step_from

_MISFITS = (Misstep, NothingToBreak, Refusal, AssertionError, LookupError, ValueError)
"""The errors that a saved step can raise. It is not validated, and a link can hold anything."""


class TopSecretScene(SavedGame[Position]):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        super().__init__()

    def begin(self) -> Position:
        return Position()

    def take(self, position: Position, step: Json, *, is_new: bool) -> Position:
        taken = step_from(step)
        try:
            return history.step(self.rules, position, taken)
        except Misstep as misstep:
            raise refusal_of(self.rules, position, taken, misstep) from misstep

    def reopen(self, start: Json, steps: Sequence[Json], now: Json) -> Position:
        """Resumes a saved turn. If today's rules would play it differently, the turn ends as it was saved."""
        began, scene = scene_from(start), scene_from(now)
        with suppress(*_MISFITS):
            position = resumed(self.rules, began, list(map(step_from, steps)))
            if position.scene == scene and len(position.steps) == len(steps):
                return position
        if 0 < scene.actor <= len(began.members):
            scene = turn_ended(scene, scene.actor, began[scene.actor].conditions)
        return resumed(self.rules, scene)

    def report(self, position: Position) -> Report:
        scene = position.scene
        return Report(
            heading=f"Turn {scene.turn}, {mention(scene.actor)}" if position.involved else "",
            told=[sentence for event in position.told for sentence in sentences(self.rules, event)],
            start=saved_scene(position.start),
            now=saved_scene(scene),
        )

    def depth(self, position: Position) -> int:
        return len(position.steps)

    def place(self, position: Position) -> Place:
        asked, turn = position.question, position.scene.turn
        if isinstance(asked, ToAct):
            return Place((turn + 1, 0), "act")
        return Place((turn, 1), f"{asked.who} {asked.on}")

    def names(self, position: Position) -> Sequence[str]:
        return names_in(position.scene).all

    def is_correction(self, step: Json) -> bool:
        return isinstance(step_from(step), Correction)


game_under = remembered(TopSecretScene)


class SceneTap(DiceTap[Position]):
    def __init__(self, rules: Rules, journal: Journal[Position]) -> None:
        super().__init__(journal)
        self.rules = rules

    @property
    def dice(self) -> Dice | None:
        asked = self.position.question
        return asked.dice if isinstance(asked, ToRoll) else None

    def do(self, step: Step) -> None:
        self.take(saved_step(step))

    def take_total(self, total: int) -> None:
        self.do(typed_roll(self.position.question, str(total)))


def typed_roll(asked: Question, typed: str) -> Roll:
    if not isinstance(asked, ToRoll):
        raise Refusal("total", NO_ROLL_NEEDED)
    return Roll(asked.on, typed_total(typed, asked.dice))
