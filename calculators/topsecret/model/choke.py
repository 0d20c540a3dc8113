"""A choke hold, from the grab to its end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, StrEnum, auto
from functools import cache, partial
from typing import Any, Never

from cornerman.kit import Dice, Loop, Play, Replay, Rules, Ruling, Step, replay

from .checks import Check, CheckFor, Outcome
from .effects import NO_EFFECTS, Effects
from .rolls import Amount, NewTurn, Purpose, amount_of, outcome_of, passes
from .scores import Modifier, Reason, other, share_of, technique


class Status(StrEnum):
    READY = auto()
    HOLDING = auto()
    MISSED = auto()
    ESCAPED = auto()
    RELEASED = auto()
    UNCONSCIOUS = auto()
    DEAD = auto()


FIRST_ENDINGS = (Status.MISSED, Status.ESCAPED, Status.UNCONSCIOUS, Status.DEAD)
UNDECIDED = (Status.READY, Status.HOLDING)


class Victim(Enum):
    DISORIENTED = auto()
    PASSES_OUT = auto()


@dataclass(frozen=True)
class VictimHurt:
    con: int


@dataclass(frozen=True)
class AttackerHurt:
    con: int


Event = NewTurn | Victim | VictimHurt | AttackerHurt
ChokePlay = Play[Purpose, Event]


@dataclass(frozen=True)
class Struggle:
    """The state of the choke after the last roll."""

    played: Replay[Purpose, Event, Status]
    status: Status
    victim_con: int
    attacker_con: int
    odds: dict[Status, float]
    """The chance of each way that the struggle can first end. Empty once it has ended."""

    @property
    def passed_out(self) -> bool:
        return Victim.PASSES_OUT in self.played.events


class _Stage(IntEnum):
    """What comes next in the struggle. Stages at the same CON are listed in the order that they occur."""

    GRAB = auto()
    ESCAPE = auto()
    FAILED_ESCAPE = auto()
    EXTRA_SQUEEZE = auto()
    SQUEEZE = auto()
    OUT_COLD = auto()
    BREAKING_FREE = auto()
    BREAKING_FREE_BY_LUCK = auto()
    ESCAPED = auto()
    MISSED = auto()
    DEAD = auto()


_ENDS = {_Stage.ESCAPED: Status.ESCAPED, _Stage.MISSED: Status.MISSED, _Stage.DEAD: Status.DEAD}
_DECIDES = _ENDS | {
    _Stage.OUT_COLD: Status.UNCONSCIOUS,
    _Stage.BREAKING_FREE: Status.ESCAPED,
    _Stage.BREAKING_FREE_BY_LUCK: Status.ESCAPED,
}
_SAME_TURN = (_Stage.FAILED_ESCAPE, _Stage.BREAKING_FREE, _Stage.BREAKING_FREE_BY_LUCK)
_State = tuple[int, int, _Stage]
"""The victim's CON, the number of CON checks that are due, and the stage after those."""
_Step = Step[Purpose, Event, _State, Any]
_Telling = Play[Never, Event]


class Hold:
    """One attacker's choke hold on one victim."""

    def __init__(
        self,
        rules: Rules,
        *,
        attacker_skill: int,
        attacker_con: int,
        victim_skill: int,
        victim_con: int,
        modifier: int = 0,
        effects: Effects = NO_EFFECTS,
        victim_effects: Effects = NO_EFFECTS,
        withstand: Callable[[int], int] = int,
    ) -> None:
        """`withstand` turns the damage that is rolled into the damage that the victim takes."""
        rule = rules.choke_hold
        skill = Modifier(Reason.ATTACKER_SKILL, attacker_skill)
        self.attacker_con = attacker_con
        self.victim_con = victim_con
        penalty = effects.on_technique(rules, technique(rule, rule.grab_penalty))
        self.grab = Check(rules, CheckFor.GRAB, skill, *penalty, other(rules, modifier))
        self.squeeze = Check(rules, CheckFor.SQUEEZE, skill, *effects.on_struggle(rules))
        quarter = share_of(rules, Reason.VICTIM_SKILL, victim_skill, rule.escape_divisor)
        self.escape = Check(rules, CheckFor.ESCAPE, quarter, *victim_effects.on_struggle(rules))
        self.lines = (
            share_of(rules, Reason.CON, victim_con, rule.first_line_divisor),
            share_of(rules, Reason.CON, victim_con, rule.second_line_divisor),
        )
        self.full_damage = rule.dice.full_damage
        self.weak_damage = rule.dice.weak_damage
        self._rules = rules
        self._withstand = withstand
        self._line_cons = [line.amount for line in self.lines]
        self._checks = [self.grab, self.squeeze, self.escape]
        self._stay_awake = cache(self._con_check)
        self._steps = self._plan_steps()
        self.play: Loop[Purpose, Event, _State, Status] = Loop(
            (victim_con, 0, _Stage.GRAB), self._step, lambda state: _ENDS.get(state[2]), _progress
        )

    def struggle(self, rolls: Sequence[int], *, released: bool = False) -> Struggle:
        """Replays the rolls. `released` means that the attacker let go after the last one."""
        played = replay(self.play, rolls)
        status = played.outcome or self._status_midway(played)
        if released and status in (*UNDECIDED, Status.UNCONSCIOUS):
            status = Status.RELEASED
            played = replace(played, wanted=None, outcome=status)
        cons = {
            type(event): event.con for event in played.events if isinstance(event, VictimHurt | AttackerHurt)
        }
        return Struggle(
            played,
            status,
            victim_con=cons.get(VictimHurt, self.victim_con),
            attacker_con=cons.get(AttackerHurt, self.attacker_con),
            odds=self._odds(rolls) if status in UNDECIDED else {},
        )

    def attacker_turn(self, play: ChokePlay, con: int, *, grabs: bool, is_awake: bool) -> Status:
        """Plays one grab or squeeze, for a scene. `con` is the victim's current CON."""
        then = _Stage.ESCAPE if is_awake else _Stage.OUT_COLD
        return self._turn(
            play, Step(self._grab if grabs else self._squeeze, partial(self._after_grab, then)), con
        )

    def victim_turn(self, play: ChokePlay, con: int) -> Status:
        return self._turn(play, self._steps[_Stage.ESCAPE], con)

    def dice_until_decided(self, earlier: Sequence[int], since: Sequence[int]) -> Dice | None:
        """The next dice to roll, or None once the struggle is decided or the victim has passed out."""
        return _dice_wanted(replay(self.play, [*earlier, *since]))

    def dice_this_turn(self, earlier: Sequence[int], since: Sequence[int]) -> Dice | None:
        """The next dice to roll, or None at the end of the turn that the `earlier` rolls had reached."""
        played = replay(self.play, [*earlier, *since])
        return None if since and NewTurn() in played.latest else _dice_wanted(played)

    @property
    def rulings(self) -> Iterator[Ruling]:
        """The rulings that have affected the rolls or the odds so far."""
        ruling = self._rules.choke_hold.ruling
        yield from (ruling.first_escape, ruling.failed_escape, ruling.con_checks, ruling.other_breaks)
        yield from (line.ruling for line in self.lines if line.ruling)
        for check in self._checks:
            yield from check.rulings

    def _turn(self, play: ChokePlay, step: _Step, con: int) -> Status:
        state: _State = (con, 0, _Stage.GRAB)
        while True:
            _, checks_owed, stage = state = step.then(play, state, step.rolls(play))
            if not (checks_owed or stage in _SAME_TURN):
                return _DECIDES.get(stage, Status.HOLDING)
            step = self._step(state)

    def _odds(self, rolls: Sequence[int]) -> dict[Status, float]:
        found = replace(self.play, ending=lambda state: _DECIDES.get(state[2])).odds(rolls)
        return {status: found.weights.get(status, 0) / found.total for status in FIRST_ENDINGS}

    def _status_midway(self, played: Replay[Purpose, Event, Status]) -> Status:
        wanted = played.wanted and played.wanted.purpose
        if wanted is self.grab:
            return Status.READY
        if wanted is Amount.ESCAPE_DAMAGE:
            return Status.ESCAPED
        return Status.UNCONSCIOUS if Victim.PASSES_OUT in played.events else Status.HOLDING

    def _plan_steps(self) -> dict[_Stage, _Step]:
        rule, readings = self._rules.choke_hold, self._rules.readings
        first = _Stage.SQUEEZE if readings.first_escape_after_squeeze else _Stage.ESCAPE
        escapes = {
            Outcome.LUCKY: _Stage.BREAKING_FREE_BY_LUCK,
            Outcome.SUCCESS: _Stage.BREAKING_FREE,
            Outcome.FAILURE: _Stage.FAILED_ESCAPE if readings.failed_escape_hurts else _Stage.SQUEEZE,
            Outcome.BAD: _Stage.EXTRA_SQUEEZE,
        }
        steps: dict[_Stage, _Step] = {
            _Stage.GRAB: Step(self._grab, partial(self._after_grab, first)),
            _Stage.ESCAPE: Step(self._escape, lambda _, state, outcome: (state[0], 0, escapes[outcome])),
            _Stage.EXTRA_SQUEEZE: Step(self._squeeze, partial(self._hurt_victim, _Stage.SQUEEZE)),
            _Stage.SQUEEZE: Step(self._squeeze, partial(self._hurt_victim, _Stage.ESCAPE)),
            _Stage.OUT_COLD: Step(self._squeeze, partial(self._hurt_victim, _Stage.OUT_COLD)),
            _Stage.BREAKING_FREE: self._strike_back(rule.dice.escape_damage),
            _Stage.BREAKING_FREE_BY_LUCK: self._strike_back(rule.dice.lucky_escape_damage),
        }
        if readings.failed_escape_hurts:
            price = partial(self._damage, dice=rule.dice.failed_escape_damage)
            steps[_Stage.FAILED_ESCAPE] = Step(price, partial(self._hurt_victim, _Stage.SQUEEZE))
        return steps

    def _step(self, state: _State) -> _Step:
        con, checks_owed, stage = state
        return self._stay_awake(con) if checks_owed else self._steps[stage]

    def _con_check(self, con: int) -> _Step:
        check = Check(self._rules, CheckFor.STAYING_AWAKE, Modifier(Reason.CON, con))
        self._checks.append(check)
        return Step(partial(passes, check=check), _after_con_check)

    def _grab(self, play: ChokePlay) -> int | None:
        """Rolls the grab. Returns its damage, or None for a miss."""
        play.tell(NewTurn())
        return self._damage(play, self.full_damage) if passes(play, self.grab) else None

    def _squeeze(self, play: ChokePlay) -> int:
        play.tell(NewTurn())
        return self._damage(play, self.full_damage if passes(play, self.squeeze) else self.weak_damage)

    def _damage(self, play: ChokePlay, dice: Dice) -> int:
        """Rolls the damage, capped at the victim's CON, since more makes no difference to the odds."""
        return min(self._withstand(amount_of(play, Amount.CHOKE_DAMAGE, dice)), self.victim_con)

    def _escape(self, play: ChokePlay) -> Outcome:
        outcome = outcome_of(play, self.escape)
        if outcome is Outcome.BAD:
            play.tell(Victim.DISORIENTED)
        return outcome

    def _strike_back(self, dice: Dice) -> _Step:
        return Step(partial(amount_of, amount=Amount.ESCAPE_DAMAGE, dice=dice), self._hurt_attacker)

    def _after_grab(self, then: _Stage, play: _Telling, state: _State, damage: int | None) -> _State:
        if damage is None:
            return state[0], 0, _Stage.MISSED
        return self._hurt_victim(then, play, state, damage)

    def _hurt_victim(self, then: _Stage, play: _Telling, state: _State, damage: int) -> _State:
        con = state[0]
        left = con - damage
        if left <= 0:
            play.tell(_victim_hurt(0))
            return 0, 0, _Stage.DEAD
        play.tell(_victim_hurt(left))
        first, second = self._line_cons
        lines_reached = (left <= first < con) + (left <= second < con)
        return left, 0 if lines_reached and then is _Stage.OUT_COLD else lines_reached, then

    def _hurt_attacker(self, play: _Telling, state: _State, damage: int) -> _State:
        play.tell(AttackerHurt(max(0, self.attacker_con - damage)))
        return state[0], 0, _Stage.ESCAPED


_victim_hurt = cache(VictimHurt)
"""Cached, because working out the odds makes this event thousands of times."""


def _dice_wanted(played: Replay[Purpose, Event, Status]) -> Dice | None:
    return played.wanted.dice if played.wanted and Victim.PASSES_OUT not in played.events else None


def _after_con_check(play: _Telling, state: _State, passed: bool) -> _State:
    con, checks_owed, stage = state
    if passed:
        return con, checks_owed - 1, stage
    play.tell(Victim.PASSES_OUT)
    return con, 0, _Stage.OUT_COLD


def _progress(state: _State) -> tuple[int, ...]:
    con, checks_owed, stage = state
    return -con, -checks_owed, stage
