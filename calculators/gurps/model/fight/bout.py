"""Lets a turn be written as one straight procedure, which stops wherever the events run out."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from cornerman.kit import Dice, Rules, Ruling

from ..modifiers import Modifier, Total
from ..rolls import Outcome, SuccessRoll, success_roll
from ..untrained import Fright
from .copies import copy_with
from .corrections import corrected
from .events import (
    NOBODY,
    Adjust,
    Correction,
    Decide,
    Effect,
    EndTurn,
    Event,
    Injure,
    Overrule,
    Purpose,
    Roll,
    Topic,
)
from .happenings import Corrected, Decided, Happening, News, Noted, Rolled
from .missteps import AMOUNTS, MODIFIERS, Fault, Misstep, require
from .questions import Question, ToDecide, ToRoll
from .reasons import InPlay
from .scene import Combatant, Scene

E = TypeVar("E")
Interruption = Callable[["Bout", Injure], object]


class Waiting(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class CutShort(Exception):
    """The GM has ended the turn, or has taken out someone that it needs."""


class Bout:
    """One passage of a fight as it is played: the only thing in the model that changes."""

    def __init__(self, rules: Rules, scene: Scene, coming: deque[Event], injure: Interruption) -> None:
        self.rules = rules
        self.scene = scene
        self.actor = NOBODY
        """Whose turn this is, if it is a turn."""
        self.foes: tuple[int, ...] = ()
        """Those whom the act under way is against."""
        self.taken: list[Event] = []
        self.told: list[tuple[int, Happening]] = []
        """Each with the number of events that had been taken by then."""
        self._coming = coming
        self._injure = injure
        self._is_interrupted = False

    def __getitem__(self, who: int) -> Combatant:
        return self.scene[who]

    def change(self, who: int, **changes: object) -> None:
        self.scene = self.scene.having(copy_with(self[who], **changes))

    def tell(self, happening: Happening) -> None:
        self.told.append((len(self.taken), happening))

    def note(self, news: News, who: int, other: int = NOBODY, detail: int | str = 0) -> None:
        self.tell(Noted(news, who, other, detail))

    def take_correction(self) -> bool:
        """If one comes next."""
        event = self._coming[0] if self._coming else None
        if not isinstance(event, Correction):
            return False
        self._take()
        self.scene = corrected(self.rules, self.scene, event)
        self.tell(Corrected(getattr(event, "who", len(self.scene.fighters)), event))
        if isinstance(event, Injure):
            self._interrupt(event)
        return True

    def ask(self, question: Question, *kinds: type[E]) -> E:
        before = self.scene
        while self.take_correction():
            needed = {self.actor, question.who, *self.foes} - {NOBODY}
            if any(before[who].is_in and not self[who].is_in for who in needed):
                raise CutShort
            if len(self.scene.sides_in) < 2 <= len(before.sides_in):
                raise CutShort
        if not self._coming:
            raise Waiting(question)
        event = self._take()
        if isinstance(event, kinds):
            return event
        raise CutShort if isinstance(event, EndTurn) else Misstep(Fault.NOT_WANTED)

    def decide(self, who: int, topic: Topic, *effects: Effect, table_roll: int | None = None) -> Effect:
        asked = ToDecide(who, topic, effects, table_roll)
        answer = self.ask(asked, Decide)
        if answer.on is not topic:
            raise Misstep(Fault.NOT_WANTED)
        require("effect", answer.effect, effects)
        self.tell(Decided(asked, answer.effect))
        return answer.effect

    def throw(self, who: int, purpose: Purpose, dice: Dice) -> int:
        return self.roll(ToRoll(who, purpose, dice)).total

    def check(self, who: int, purpose: Purpose, target: Total, *rulings: Ruling) -> Rolled:
        """A roll that is made however low its target."""
        roll = success_roll(self.rules, target.value, forced=True)
        return self.roll(ToRoll(who, purpose, roll.dice, target, roll, rulings=rulings))

    def attempt(self, who: int, purpose: Purpose, target: Total) -> Rolled:
        """A roll that fails unrolled if its target is too low."""
        roll = success_roll(self.rules, target.value)
        asked = ToRoll(who, purpose, roll.dice, target, roll)
        if roll.can_roll:
            return self.roll(asked)
        self.note(News.CANNOT_ROLL, who, detail=target.value)
        return Rolled(asked, roll.dice.most, Outcome.FAILURE)

    def roll(self, asked: ToRoll) -> Rolled:
        while True:
            event: Any = self.ask(asked, Roll, Overrule, Adjust)
            if event.on is not asked.purpose:
                raise Misstep(Fault.NOT_WANTED)
            if not isinstance(event, Adjust):
                rolled = _as_rolled(asked, event) if isinstance(event, Roll) else _as_decreed(asked, event)
                self.tell(rolled)
                return rolled
            asked = self._adjusted(asked, event)

    def _adjusted(self, asked: ToRoll, adjust: Adjust) -> ToRoll:
        if not (asked.target and asked.is_adjustable):
            raise Misstep(Fault.NOT_WANTED)
        require("modifier", adjust.by, MODIFIERS)
        self.tell(Corrected(asked.who, adjust))
        target = _modified(self.rules, asked.target, Modifier(InPlay.GM, adjust.by))
        return replace(asked, target=target, roll=success_roll(self.rules, target.value, forced=True))

    def _interrupt(self, injury: Injure) -> None:
        """One at a time, so that no run of them can exhaust the stack."""
        if self._is_interrupted:
            raise Misstep(Fault.NOT_WANTED)
        self._is_interrupted = True
        self._injure(self, injury)
        self._is_interrupted = False

    def _take(self) -> Event:
        self.taken.append(self._coming.popleft())
        return self.taken[-1]


def _modified(rules: Rules, target: Total, modifier: Modifier) -> Total:
    """A Fright Check's cap comes after every modifier."""
    *parts, last = target.parts
    if last.reason is not Fright.CAP:
        return target.plus(modifier)
    uncapped = Total.of(*parts, modifier)
    return uncapped.plus(replace(last, amount=min(0, rules.fright_check.highest_target - uncapped.value)))


def _as_rolled(asked: ToRoll, event: Roll) -> Rolled:
    if asked.dice is None:
        raise Misstep(Fault.NOT_WANTED)
    possible = range(asked.dice.least, asked.dice.most + 1)
    if event.total not in possible:
        raise Misstep(Fault.IMPOSSIBLE_ROLL, asked.dice.name, possible)
    return Rolled(asked, event.total, asked.roll.outcome(event.total) if asked.roll else None)


def _as_decreed(asked: ToRoll, event: Overrule) -> Rolled:
    if asked.roll and event.outcome:
        return Rolled(asked, _stand_in(asked.roll, event.outcome), event.outcome, overruled=True)
    if not asked.is_an_amount or event.amount is None:
        raise Misstep(Fault.NOT_WANTED)
    require("amount", event.amount, AMOUNTS)
    return Rolled(asked, event.amount, overruled=True)


def _stand_in(roll: SuccessRoll, outcome: Outcome) -> int:
    """The total with the least margin that gives the outcome or, for a critical, the greatest."""
    return {
        Outcome.CRITICAL_SUCCESS: roll.dice.least,
        Outcome.SUCCESS: roll.success_up_to,
        Outcome.FAILURE: roll.success_up_to + 1,
        Outcome.CRITICAL_FAILURE: roll.dice.most,
    }[outcome]
