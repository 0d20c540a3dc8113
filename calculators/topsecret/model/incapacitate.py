"""Strikes at a foe's joints, turn after turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from cornerman.kit import Play, Replay, Rules, replay

from .checks import PASSES, Check, CheckFor, Outcome
from .effects import NO_EFFECTS, Effects
from .rolls import Amount, NewTurn, Purpose, not_negative, outcome_of
from .scores import Modifier, Reason, other, technique

NO_STRIKE = -1
"""A marker among the rolls for a turn with no strike, so that Undo and links treat it like a roll."""


@dataclass(frozen=True)
class Hit:
    turns: range
    """The turns in which the hit hampers the foe."""


@dataclass(frozen=True)
class Miss:
    outcome: Outcome


@dataclass(frozen=True)
class Waited:
    pass


Event = NewTurn | Hit | Miss | Waited


@dataclass(frozen=True)
class Bout:
    """The state of the strikes after the last roll."""

    played: Replay[Purpose, Event, NoReturn]
    turn: int
    hits: Sequence[Hit]
    penalty_per_hit: int

    def foe_penalty(self, turn: int) -> int:
        return self.penalty_per_hit * sum(turn in hit.turns for hit in self.hits)

    @property
    def hampered_turns(self) -> range:
        """The turns from now until the last hit wears off."""
        return range(self.turn, max((hit.turns.stop for hit in self.hits if hit.turns), default=0))


class Incapacitate:
    def __init__(
        self, rules: Rules, skill: int, level: int, *, modifier: int = 0, effects: Effects = NO_EFFECTS
    ) -> None:
        def check(effects: Effects) -> Check:
            penalty = effects.on_technique(rules, technique(rules.incapacitate, rules.incapacitate.penalty))
            style = Modifier(Reason.STYLE, skill)
            return Check(rules, CheckFor.INCAPACITATE, style, *penalty, other(rules, modifier))

        self.check, self._later_check = check(effects), check(effects.later)
        self.level = level
        self.base_turns = rules.incapacitate.dice.base_turns
        self.foe_penalty = rules.incapacitate.foe_penalty
        self._lucky_multiplier = rules.incapacitate.lucky_turns_multiplier

    def play(self, play: Play[Purpose, Event]) -> NoReturn:
        """Plays turn after turn. It never returns, since the agent may always strike again."""
        turn = 0
        while True:
            turn += 1
            play.tell(NewTurn())
            play.tell(Waited() if play.take_marker(NO_STRIKE) else self.strike(play, turn))

    def check_on(self, turn: int) -> Check:
        return self.check if turn == 1 else self._later_check

    def strike(self, play: Play[Purpose, Event], turn: int) -> Hit | Miss:
        outcome = outcome_of(play, self.check_on(turn))
        if outcome not in PASSES:
            return Miss(outcome)
        turns = self._turns(play.roll(Amount.HAMPERED_TURNS, self.base_turns), outcome)
        return Hit(range(turn + 1, turn + 1 + turns))

    def bout(self, rolls: Sequence[int]) -> Bout:
        played = replay(self.play, rolls)
        hits = [event for event in played.events if isinstance(event, Hit)]
        return Bout(played, played.events.count(NewTurn()), hits, self.foe_penalty)

    def turn_limits(self, outcome: Outcome) -> tuple[int, int]:
        """The fewest and the most turns that a hit with this outcome lasts."""
        return self._turns(self.base_turns.least, outcome), self._turns(self.base_turns.most, outcome)

    def _turns(self, roll: int, outcome: Outcome) -> int:
        return not_negative((roll + self.level) * (self._lucky_multiplier if outcome is Outcome.LUCKY else 1))
