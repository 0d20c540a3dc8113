"""The GURPS fight, as the journal plays and saves it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cornerman.kit import Refusal, Rules, remembered
from cornerman.kit.journal import Place, Report, SavedGame, mention
from cornerman.kit.journal.entries import Json

from ..model.defenses.options import ToDefend
from ..model.dice_rolls import NOBODY, ToRoll
from ..model.errors import IllegalChoice, Misstep
from ..model.fight import history
from ..model.fight.history import Fight, Question, resumed
from ..model.fight.order import ranked
from ..model.fight.referee import AsItStood
from ..model.fight.turn import turn_ended
from ..model.scene.events import News, Noted
from ..model.scene.questions import ToAct, ToDecide, ToLookUp
from ..model.scene.state import Scene
from ..model.scene.steps import Act, Amend, Correction
from ..saving.scenes import saved_scene, scene_from
from ..saving.steps import saved_step, step_from
from ..views.fight.log import sentences
from ..views.fight.names import Names
from ..views.fight.refusals import refusing_missteps

_BETWEEN_TURNS = 999
_MISFITS = (
    Misstep,
    IllegalChoice,
    Refusal,
    AssertionError,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
)
"""The errors that a saved step or scene can raise. It is not validated, and a link can hold anything."""


class GurpsFight(SavedGame[Fight]):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        super().__init__()

    def begin(self) -> Fight:
        return Fight()

    def take(self, position: Fight, step: Json, *, is_new: bool) -> Fight:
        taken = step_from(step)
        with refusing_missteps(position):
            if is_new:
                return _noting_a_cut(position, history.step(self.rules, position, taken))
            # Only a fight of format 1 is played from its saved steps, and it began before these rules.
            start = position.start if position.start.fighters else Scene(plays=frozenset())
            try:
                return resumed(self.rules, start, (*position.steps, taken))
            except _MISFITS:
                # The check says what is wrong.
                return history.step(self.rules, position, taken)

    def reopen(self, start: Json, steps: Sequence[Json], now: Json) -> Fight:
        try:
            return self._reopened(scene_from(self.rules, start), steps, now)
        except _MISFITS as error:
            raise Refusal("steps", "What was saved about this fight's fighters is damaged.") from error

    def report(self, position: Fight) -> Report:
        round, actor = position.told_in
        return Report(
            heading=f"Round {round}, {mention(actor)}" if actor else "",
            told=[sentence for event in position.told for sentence in sentences(event)],
            start=saved_scene(self.rules, position.start),
            now=saved_scene(self.rules, position.scene),
        )

    def depth(self, position: Fight) -> int:
        return sum(not isinstance(each, AsItStood) for each in position.steps)

    def place(self, position: Fight) -> Place:
        scene, asked = position.scene, position.question
        order = [each.id for each in ranked(scene)]
        turn = order.index(scene.actor) if scene.actor else _BETWEEN_TURNS
        acts = sum(isinstance(each, Act) for each in position.steps) + isinstance(asked, ToAct)
        when = (scene.round, turn, acts if position.actor else _BETWEEN_TURNS)
        return Place(when, f"{asked.who} {_subject(asked)}" if asked.who else "")

    def names(self, position: Fight) -> Sequence[str]:
        return Names(position.scene).all

    def is_correction(self, step: Json) -> bool:
        return isinstance(step_from(step), Correction)

    def steps_to_reach(self, position: Fight, hp: Sequence[int]) -> Sequence[Json]:
        pairs = zip(position.scene.fighters, hp, strict=False)
        return [saved_step(Amend(each.id, hp=then)) for each, then in pairs if each.body.hp_now != then]

    def _reopened(self, start: Scene, steps: Sequence[Json], now: Json) -> Fight:
        """Resumes a saved turn. If today's rules would play it differently, the turn ends as it was saved."""
        rules = self.rules
        if not steps:
            return resumed(rules, start)
        with suppress(*_MISFITS):
            fight = resumed(rules, start, list(map(step_from, steps)))
            if fight.steps and saved_scene(rules, fight.scene) != now:
                fight = resumed(rules, start, (*fight.steps, AsItStood(scene_from(rules, now))))
            if fight.steps:
                return fight
        scene = scene_from(rules, now)
        is_a_turn = (scene.round, scene.actor) != (start.round, start.actor)
        fight = resumed(rules, turn_ended(scene, scene.actor) if is_a_turn else scene)
        return replace(fight, is_cut_short=True)


game_under = remembered(GurpsFight)


def _noting_a_cut(before: Fight, after: Fight) -> Fight:
    """The first step after a turn that was cut short puts that in the log."""
    return replace(after, told=(Noted(News.CUT_SHORT, NOBODY), *after.told)) if before.is_cut_short else after


def _subject(asked: Question) -> str:
    match asked:
        case ToAct():
            return "act"
        case ToDefend():
            return "defend"
        case ToDecide():
            return asked.topic
        case ToRoll() | ToLookUp():
            return asked.purpose
    return ""
