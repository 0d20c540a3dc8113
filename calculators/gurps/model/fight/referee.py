"""Plays a fight from its saved steps. The GM's corrections may come between any two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, cast

from cornerman.kit import Rules
from cornerman.kit.procedure import OutOfSteps, Replayer

from ..blows import DamageRoll
from ..copies import copy_with
from ..dice_rolls import NOBODY, TargetRoll, ToRoll, as_ruled
from ..errors import Fault, Misstep
from ..injury.crippling import CRIPPLING, cripple, side_of
from ..injury.harm import injure
from ..injury.odd_bodies import calm_down
from ..modifiers import Modifier
from ..scene.bout import Bout, CutShort
from ..scene.events import Corrected, Overruled
from ..scene.reasons import InPlay
from ..scene.state import Automated, Combatant, Scene
from ..scene.steps import (
    Adjust,
    Amend,
    Correction,
    Decide,
    EndTurn,
    FightStep,
    Injure,
    Overrule,
    Roll,
    Surprise,
    Try,
)
from .corrections import corrected
from .stat_rolls import roll_from_the_block
from .surprise import surprise

T = TypeVar("T")


@dataclass(frozen=True)
class AsItStood:
    """A step that restores the saved scene, when today's rules would have led to a different one."""

    scene: Scene


class RefereedBout(Bout):
    play: Replayer

    def __init__(self, rules: Rules, scene: Scene, steps: Sequence[FightStep | AsItStood]) -> None:
        super().__init__(Replayer(steps), rules, scene)
        self.is_interrupted = False

    def take_correction(self) -> bool:
        """Applies the next step if it is a correction. Returns whether it was."""
        if isinstance(self.play.coming, AsItStood):
            self.scene = self.play.take().scene
            return True
        if not isinstance(self.play.coming, Correction):
            return False
        step, before = self.play.take(), self.scene
        self.scene, self.was_corrected = corrected(self.rules, self.scene, step), True
        self.tell(Corrected(getattr(step, "who", len(self.scene.fighters)), step))
        if isinstance(step, Injure):
            self._interrupt(partial(injure, self, step))
        elif isinstance(step, Surprise):
            self._interrupt(partial(surprise, self, step))
        elif isinstance(step, Try):
            self._interrupt(partial(roll_from_the_block, self, step))
            # A party that rolls Stealth before any foe has joined has not thereby won a fight.
            self.scene = copy_with(self.scene, has_begun=before.has_begun)
        elif isinstance(step, Amend):
            self._follow_up(before[step.who], self[step.who], off_side=step.off_side)
        return True

    def choose(self, question: Any, kind: type[T], obvious: T | None = None) -> T:
        step = self._answer_to(question, kind)
        if isinstance(step, Decide) and step.on is not question.topic:
            raise Misstep(Fault.NOT_WANTED)
        if isinstance(step, Overrule) and (step.on is not question.purpose or step.amount is None):
            raise Misstep(Fault.NOT_WANTED)
        return super().choose(question, kind)

    def roll(self, who: int, asked: ToRoll[T]) -> T:
        asked = copy_with(asked, who=who)
        while asked.can_roll:
            step = self._answer_to(asked, Roll | Overrule | Adjust)
            if step.on is not asked.purpose:
                raise Misstep(Fault.NOT_WANTED)
            if isinstance(step, Roll):
                break
            if isinstance(self.play.take(), Overrule):
                self.tell(Overruled(who, step))
                return _as_ruled(asked, step)
            if not (isinstance(asked, TargetRoll) and asked.is_adjustable):
                raise Misstep(Fault.NOT_WANTED)
            self.tell(Corrected(who, step))
            asked = asked.adjusted(self.rules, Modifier(InPlay.GM, step.by))
        return super().roll(who, asked)

    def _answer_to(self, question: Any, kinds: Any) -> Any:
        """The step that answers the question, not yet taken, after applying any corrections before it."""
        before = self.scene
        while self.take_correction():
            needed = {self.actor, question.who, *self.foes} - {NOBODY}
            if any(before[who].is_in and not self[who].is_in for who in needed):
                raise CutShort
            if len(self.scene.sides_in) < 2 <= len(before.sides_in):
                raise CutShort
        step = self.play.coming
        if step is None:
            raise OutOfSteps(question)
        if not self.scene.has_begun:
            self.scene = copy_with(self.scene, has_begun=True)
        if isinstance(step, EndTurn) and self.actor:
            self.tell(Corrected(self.actor, self.play.take()))
            raise CutShort
        if not isinstance(step, kinds):
            raise Misstep(Fault.NOT_WANTED)
        return step

    def _follow_up(self, before: Combatant, after: Combatant, *, off_side: bool) -> None:
        """Plays whatever follows from the GM's change to a fighter."""
        who = after.id
        if Automated.CRIPPLED_LIMBS in self.scene.plays and before.crippled != after.crippled:
            healed = [CRIPPLING[at] for at in before.crippled if at in CRIPPLING and at not in after.crippled]
            self.change(who, conditions=tuple(each for each in after.conditions if each.kind not in healed))
            for at in after.crippled:
                if at not in before.crippled or CRIPPLING.get(at) in healed:
                    self._interrupt(partial(cripple, self, who, at, side_of(at, off_side=off_side)))
        if before.body.is_berserk and not after.body.is_berserk and after.is_in:
            self._interrupt(partial(calm_down, self, who))

    def _interrupt(self, procedure: Callable[[], object]) -> None:
        """Plays a procedure in the middle of another. Only one may run at a time, to protect the stack."""
        if self.is_interrupted:
            raise Misstep(Fault.NOT_WANTED)
        self.is_interrupted = True
        procedure()
        self.is_interrupted = False


def _as_ruled(asked: ToRoll[T], step: Overrule) -> T:
    if isinstance(asked, TargetRoll) and step.outcome:
        return cast(T, as_ruled(asked, step.outcome))
    if isinstance(asked, DamageRoll) and step.amount is not None:
        return cast(T, step.amount)
    raise Misstep(Fault.NOT_WANTED)
