"""A technique's replay in words: its headline, its log and the roll that it asks for."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from cornerman.kit import Log, Replay, Rolled, counted, number

from ..model.checks import PERCENTILE, Check, CheckFor, Outcome
from ..model.rolls import Amount, NewTurn, Purpose
from .outcomes import OUTCOMES, call

Event = TypeVar("Event")
T = TypeVar("T")

CHECKS = {
    CheckFor.ANYTHING: "Check",
    CheckFor.ATTACK: "Attack",
    CheckFor.GRAB: "Attacker's grab",
    CheckFor.SQUEEZE: "Attacker's squeeze",
    CheckFor.ESCAPE: "Victim's escape",
    CheckFor.STAYING_AWAKE: "Victim tries to stay awake",
    CheckFor.CRUSHING_BLOW: "Crushing Blow",
    CheckFor.DISARM: "Disarm",
    CheckFor.FEINT: "Feint",
    CheckFor.FOLLOW_UP: "Follow-up",
    CheckFor.INCAPACITATE: "Strike",
    CheckFor.MEDITATION: "Meditation",
    CheckFor.FIRST_ATTACK: "First attack",
    CheckFor.SECOND_ATTACK: "Second attack",
    CheckFor.DISPLAY: "Display",
    CheckFor.RESISTING: "Foe tries to ignore it",
    CheckFor.RECOVERING: "Foe tries to recover",
    CheckFor.KEEPING_WEAPON: "Keep your grip",
    CheckFor.WITHSTANDING: "Withstand",
}
AMOUNTS = {
    Amount.CHOKE_DAMAGE: "Damage to the victim",
    Amount.ESCAPE_DAMAGE: "Damage to the attacker",
    Amount.FOE_WEAPON_FEET: "Feet the weapon flies",
    Amount.OWN_WEAPON_FEET: "Feet your weapon flies",
    Amount.DROPPED_FEET: "Feet your weapon flies",
    Amount.HAMPERED_TURNS: "How long it lasts",
    Amount.WATCHING_TURNS: "Turns the foe watches",
    Amount.HEALED: "Points healed",
    Amount.SLOWED: "Points that heal slowly",
}
LEAD_INS = {
    Amount.ESCAPE_DAMAGE: "The victim is free.",
    Amount.FOE_WEAPON_FEET: "Disarmed.",
    Amount.OWN_WEAPON_FEET: "You fumble.",
    Amount.DROPPED_FEET: "You drop it.",
    Amount.HAMPERED_TURNS: "A hit.",
}
"""Words that explain why a roll is due, for headlines that would otherwise be abrupt."""
TOLD_WITHOUT_BREAKS = (
    CheckFor.GRAB,
    CheckFor.SQUEEZE,
    CheckFor.STAYING_AWAKE,
    CheckFor.RESISTING,
    CheckFor.RECOVERING,
    CheckFor.KEEPING_WEAPON,
)


class Ending(NamedTuple):
    headline: str
    entry: str
    """The last sentence of the log."""


class Story(Generic[Event, T]):
    def __init__(
        self,
        played: Replay[Purpose, Event, T],
        ending: Callable[[T], Ending],
        words: Callable[[Event], str] = str,
    ) -> None:
        """`words` describes the technique's own events, if it has any."""
        self._played = played
        self._words = words
        self._ending = None if played.outcome is None else ending(played.outcome)
        self._checks_made = [
            (event.purpose, event.total)
            for event in played.events
            if isinstance(event, Rolled) and isinstance(event.purpose, Check)
        ]
        self.next_roll = played.next_roll(self._prompt)

    @property
    def headline(self) -> str:
        said = self.next_roll.prompt if self.next_roll else self._ending and self._ending.headline
        return said or ""

    @property
    def next_check(self) -> Check | None:
        wanted = self._played.wanted
        return wanted.purpose if wanted and isinstance(wanted.purpose, Check) else None

    @property
    def latest_check(self) -> Check:
        """The check that waits for its roll, or else the last one made."""
        return self.next_check or self._checks_made[-1][0]

    def rolled(self, purpose: CheckFor) -> Outcome | None:
        """The outcome of the latest check of this kind."""
        made = (
            check.outcome(roll) for check, roll in reversed(self._checks_made) if check.purpose is purpose
        )
        return next(made, None)

    def log(self) -> list[Log]:
        """The log as a block for the result, or nothing if it is empty. Each turn is one entry."""
        turns: list[list[str]] = [[]]
        for event in self._played.events:
            if isinstance(event, NewTurn):
                turns.append([])
            else:
                turns[-1].append(self._tell(event))
        latest = [self._tell(event) for event in self._played.latest if not isinstance(event, NewTurn)]
        if self._ending:
            turns[-1].append(self._ending.entry)
            latest.append(self._ending.entry)
        if turns[1:] and (self._ending or NewTurn() in self._played.latest):
            # One tap may have rolled the whole of it.
            latest = next(filter(None, reversed(turns)), [])
        title, entries = ("Turn by turn", _by_turn(turns)) if turns[1:] else ("What happened", turns[0])
        return [Log(title, entries, " ".join(latest))] if entries else []

    def _prompt(self, purpose: Purpose) -> str:
        if isinstance(purpose, Check):
            return f"{CHECKS[purpose.purpose]}: {call(purpose)}"
        assert self._played.wanted
        dice = number(self._played.wanted.dice.name)
        return f"{LEAD_INS.get(purpose, '')} {AMOUNTS[purpose]}: roll {dice}".strip()

    def _tell(self, event: Rolled[Purpose] | Event) -> str:
        return _roll_told(event) if isinstance(event, Rolled) else self._words(event)


def feet(distance: int) -> str:
    return counted(distance, "foot", "feet")


def _by_turn(turns: Sequence[Sequence[str]]) -> list[str]:
    return [f"Turn {turn}. {' '.join(told)}" for turn, told in enumerate(turns) if told]


def _roll_told(rolled: Rolled[Purpose]) -> str:
    if isinstance(rolled.purpose, Amount):
        return f"{AMOUNTS[rolled.purpose]}: {number(rolled.total)} on {number(rolled.dice.name)}."
    check, roll = rolled.purpose, rolled.total
    if check.purpose in TOLD_WITHOUT_BREAKS:
        verdict = "passed" if check.passes(roll) else "failed"
    else:
        verdict = OUTCOMES[check.outcome(roll)]
    return f"{CHECKS[check.purpose]}: {PERCENTILE.show(roll)} against {number(check.target)}, {verdict}."
