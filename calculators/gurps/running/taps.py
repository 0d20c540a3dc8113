"""One tap's worth of steps, which Undo takes back together."""

from cornerman.kit import Refusal, Rules, number
from cornerman.kit.tray import random_total
from cornerman.kit.typed import whole_number
from cornerman.kit.wording import quoted

from ..model.fight import Fight, step, suggestion
from ..model.fight.events import Choice, Event, Overrule, Roll
from ..model.fight.missteps import AMOUNTS
from ..model.fight.questions import ToRoll


class Tap:
    def __init__(self, rules: Rules, fight: Fight) -> None:
        self.rules = rules
        self.fight = fight
        self.events: list[Event] = []
        self.notice = ""

    @property
    def wanted(self) -> ToRoll | None:
        return self.fight.question if isinstance(self.fight.question, ToRoll) else None

    def take(self, event: Event) -> None:
        self.fight = step(self.rules, self.fight, event)
        self.events.append(event)

    def choose(self, choice: Choice | None = None) -> bool:
        """The obvious choice, unless one is given. False if there is none to make."""
        choice = choice or suggestion(self.rules, self.fight)
        if choice:
            self.take(choice)
        return choice is not None

    def roll(self, *, once: bool = False) -> None:
        """The site's dice, until somebody has a choice to make."""
        while self.wanted and (dice := self.wanted.dice):
            self.take(Roll(self.wanted.purpose, random_total(dice)))
            if once:
                return

    def enter(self, typed: str) -> None:
        """A total from real dice, or the figure that the book gives."""
        if not self.wanted:
            raise Refusal("total", "No roll is needed for this. Clear the box, and go on.")
        dice, purpose = self.wanted.dice, self.wanted.purpose
        if dice:
            possible = range(dice.least, dice.most + 1)
            self.take(Roll(purpose, within(typed, possible, "total", f"A roll of {dice.name}")))
        else:
            self.take(Overrule(purpose, amount=within(typed, AMOUNTS, "total", "The damage")))


def within(typed: str, allowed: range, name: str, what: str) -> int:
    value = whole_number(typed)
    if value is None or value not in allowed:
        given = f", not {quoted(typed)}" if typed.strip() else ""
        raise Refusal(name, f"{what} must be from {number(allowed[0])} to {number(allowed[-1])}{given}.")
    return value
