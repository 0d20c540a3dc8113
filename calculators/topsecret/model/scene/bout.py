"""Plays a scene from its steps. The GM's corrections may come between any two."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cornerman.kit import Dice, Rules
from cornerman.kit.procedure import OutOfSteps, Replayer

from ..checks import PASSES, Check, Outcome
from ..meditation import Harm
from ..rolls import Purpose
from ..scores import Modifier, Reason
from ..withstand_blow import Blow, withstood
from .state import NOBODY, Condition, Kind, Member, Scene, without
from .steps import (
    Adjust,
    Amend,
    Clear,
    Corrected,
    Correction,
    EndTurn,
    Event,
    Gained,
    Give,
    Hurt,
    Join,
    Lost,
    Made,
    Misstep,
    News,
    Noted,
    Overrule,
    Question,
    Roll,
    Step,
    ToRoll,
    ToWithstand,
    Withstand,
)


class CutShort(Exception):
    """Raised when the GM ends the turn, or takes out an agent who is part of it."""


class Bout(Replayer):
    """The Play that each technique's own procedure gets in a scene."""

    def __init__(self, rules: Rules, scene: Scene, steps: Sequence[Step]) -> None:
        super().__init__(steps)
        self.rules = rules
        self.scene = scene
        self.involved: tuple[int, ...] = ()
        """The agent whose turn is under way, and then any foe."""
        self.foe_rolls: tuple[str, ...] = ()
        """The checks of this turn that are the foe's to make."""
        self.listen: Callable[[object], None] = lambda event: None
        """Receives the events that a technique's own procedure reports."""

    def __getitem__(self, who: int) -> Member:
        return self.scene[who]

    def tell(self, event: object) -> None:
        self.listen(event)

    def report(self, event: Event) -> None:
        super().tell(event)

    def note(self, news: News, who: int, amount: int = 0) -> None:
        self.report(Noted(news, who, amount))

    def change(self, who: int, **changes: Any) -> None:
        self.scene = self.scene.amended(who, **changes)

    def give(self, who: int, condition: Condition) -> None:
        """Gives an agent a condition. A new Meditation replaces any earlier one."""
        replaced = self[who].all(Kind.MEDITATION) if condition.kind is Kind.MEDITATION else []
        self.change(who, conditions=(*without(self[who].conditions, replaced), condition))
        self.report(Gained(who, condition))

    def clear(self, who: int, condition: Condition, *, quietly: bool = False) -> None:
        self.change(who, conditions=without(self[who].conditions, [condition]))
        if not quietly:
            self.report(Lost(who, condition))

    def hurt(self, who: int, amount: int, harm: Harm) -> None:
        self.change(who, **{harm: getattr(self[who], harm) + amount})
        self.note(
            News.UNHURT if not amount else News.BRUISED if harm is Harm.BRUISE else News.WOUNDED, who, amount
        )

    def taken(self, who: int, blow: Blow, *, asks: bool = True) -> Blow:
        """The blow after any Withstand Blow. An agent who passed that check chooses which blow to use it
        on."""
        brace = self[who].has(Kind.BRACED)
        if not (brace and brace.outcome and (blow.damage or (blow.turns and brace.outcome in PASSES))):
            return blow
        if asks and brace.outcome in PASSES and not self.ask(ToWithstand(who), Withstand).this_blow:
            self.note(News.SAVES_BRACE, who)
            return blow
        self.clear(who, brace, quietly=True)
        self.note(News.WITHSTANDS, who, blow.damage)
        return withstood(self.rules, brace.outcome, blow)

    def ask(self, question: Question, kinds: Any) -> Any:
        """Returns the step that answers the question, after applying any corrections that come first."""
        before = [self[who].status for who in self.involved]
        while self.take_correction():
            if before != [self[who].status for who in self.involved]:
                raise CutShort
        if self.coming is None:
            raise OutOfSteps(question)
        if isinstance(self.coming, EndTurn) and self.involved:
            self.report(Corrected(self.involved[0], self.take()))
            raise CutShort
        if not isinstance(self.coming, kinds):
            raise Misstep
        return self.take()

    def roll(self, purpose: Purpose, dice: Dice, read: Callable[[int], Any] = int) -> Any:
        asked = ToRoll(self.involved[0], purpose, dice)
        if asked.on in self.foe_rolls:
            asked = replace(asked, who=self.involved[-1])
        while True:
            step = self.ask(asked, Roll | Overrule | Adjust if isinstance(purpose, Check) else Roll)
            if step.on != asked.on:
                raise Misstep
            if not (isinstance(step, Adjust) and isinstance(check := asked.purpose, Check)):
                break
            self.report(Corrected(asked.who, step))
            asked = replace(
                asked, purpose=Check(self.rules, check.purpose, *check.score, Modifier(Reason.GM, step.by))
            )
        self.report(Made(asked, step))
        if not isinstance(purpose, Check):
            return read(step.total)
        # The GM may have changed the check, so its own reading of the total no longer serves.
        outcome = outcome_of(Made(asked, step))
        return outcome in PASSES if read == purpose.passes else outcome

    def take_correction(self) -> bool:
        """Applies the next step if it is a correction. Returns whether it was."""
        if not isinstance(self.coming, Correction):
            return False
        step = self.take()
        self.report(Corrected(getattr(step, "who", len(self.scene.members) + 1), step))
        match step:
            case Join(side, agent):
                newcomer = Member(len(self.scene.members) + 1, side, agent)
                self.scene = replace(self.scene, members=(*self.scene.members, newcomer))
            case Amend():
                self._amend(step)
            case Give(who, condition):
                self.give(who, condition)
            case Clear(who, condition):
                self.clear(who, condition)
            case Hurt(who, amount, harm):
                self.hurt(who, self.taken(who, Blow(amount), asks=False).damage, harm)
        return True

    def _amend(self, step: Amend) -> None:
        changes = {name: value for name, value in vars(step).items() if value is not None}
        who, con = changes.pop("who", NOBODY), changes.pop("con", None)
        self.change(who, **changes)
        if con is not None:
            self.change(who, con_lost=(self[who].agent.con or 0) - con)


def outcome_of(made: Made) -> Outcome | None:
    """The outcome of a roll, or None if the roll was not a check."""
    if isinstance(made.step, Overrule):
        return made.step.outcome
    return made.asked.purpose.outcome(made.step.total) if isinstance(made.asked.purpose, Check) else None
