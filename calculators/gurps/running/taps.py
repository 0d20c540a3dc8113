"""The choices and rolls that one tap makes."""

from collections.abc import Iterable, Mapping
from typing import Any

from cornerman.kit import Dice, Refusal, Rules, Sheet
from cornerman.kit.fights.director import DiceTap
from cornerman.kit.fights.steps import NO_ROLL_NEEDED, typed_total, within
from cornerman.kit.journal import Journal

from ..characters.fighter import fighter_of
from ..model.dice_rolls import ToRoll
from ..model.errors import AMOUNTS
from ..model.fight.history import Fight, Question
from ..model.fight.policy import suggestion
from ..model.scene.questions import ToLookUp
from ..model.scene.steps import Choice, FightStep, Join, Learn, Overrule, Roll
from ..saving.steps import saved_step
from ..views.fight.moment import is_the_sites
from ..views.fight.stat_block import ability_of
from .combinations import routines_of


class FightTap(DiceTap[Fight]):
    def __init__(self, rules: Rules, journal: Journal[Fight]) -> None:
        super().__init__(journal)
        self.rules = rules
        self._first_actor = self.position.actor

    @property
    def wanted(self) -> ToRoll[Any] | ToLookUp | None:
        asked = self.position.question
        return asked if isinstance(asked, ToRoll | ToLookUp) else None

    def do(self, step: FightStep) -> None:
        self.take(saved_step(step))

    def recruit(self, side: str, sheet: Sheet, kept: Iterable[Mapping[str, Any]] = (), id: str = "") -> None:
        """A character joins with the Combinations on their sheet, and those `kept` from the builder."""
        skills = tuple(ability_of(each) for each in sheet.skills if not each.base)
        self.do(Join(side, fighter_of(self.rules, sheet), skills, id))
        newcomer, left_out = self.position.scene.fighters[-1], []
        for routine in routines_of(self.rules, sheet, newcomer.profile, kept):
            try:
                self.do(Learn(newcomer.id, routine))
            except Refusal:
                left_out.append(routine.name)
        if left_out:
            names = "; ".join(left_out)
            self.notice = f"Not brought into the fight: {names}. Tap {sheet.name} to add a Combination."

    def choose(self, choice: Choice | None = None) -> bool:
        """Makes the given choice, or else the default one. Returns False if there is none to make."""
        choice = choice or suggestion(self.rules, self.position)
        if choice:
            self.do(choice)
        return choice is not None

    def play_for_the_site(self, *, rolls_for_players: bool = False) -> None:
        """Up to the next choice or roll of a player.

        It gives nobody a second turn, so that it ends even when no player is left to be asked. It never
        runs ahead of the steps that wait after a change to the past.
        """
        have_begun = {self._first_actor}
        while not (self.has_waiting_steps or self.is_full):
            fight, who = self.position, self.position.question.who
            if fight.actor and not fight.steps:
                if fight.actor in have_begun and self.entries:
                    return
                have_begun.add(fight.actor)
            is_marked = bool(who) and fight.scene[who].site_plays
            if self.dice and (is_marked or rolls_for_players):
                self.roll(once=True)
            elif is_marked and is_the_sites(fight, choice := suggestion(self.rules, fight)):
                self.choose(choice)
            else:
                return

    @property
    def dice(self) -> Dice | None:
        return self.wanted.dice if isinstance(self.wanted, ToRoll) else None

    def take_total(self, total: int) -> None:
        self.enter(str(total))

    def enter(self, typed: str) -> None:
        self.do(typed_answer(self.position.question, typed))


def typed_answer(asked: Question, typed: str) -> Roll | Overrule:
    """The step for a typed number: a total from real dice, or a figure from the book."""
    if isinstance(asked, ToLookUp):
        return Overrule(asked.purpose, amount=within(typed, AMOUNTS, "total", "The damage"))
    if not isinstance(asked, ToRoll):
        raise Refusal("total", NO_ROLL_NEEDED)
    return Roll(asked.purpose, typed_total(typed, asked.dice))
