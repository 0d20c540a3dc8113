"""A fight, step by step. It keeps only the turn under way, and plays that again with each new step."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cornerman.kit import Rolled, Rules
from cornerman.kit.procedure import OutOfSteps

from ..attacks.routines import check_routine
from ..attacks.turn import Turn
from ..copies import copy_with
from ..defenses.defending import Undefended
from ..defenses.options import ToDefend, defenses_in
from ..dice_rolls import NOBODY, ToRoll
from ..errors import AMOUNTS, MODIFIERS, Fault, Misstep, require
from ..fighters.profile import lacking_figures
from ..scene.bout import CutShort
from ..scene.events import (
    Afflicted,
    Chose,
    Corrected,
    Decided,
    Defended,
    Noted,
    Overruled,
    TableResult,
    Wounded,
)
from ..scene.questions import Standstill, ToAct, ToDecide, ToLookUp
from ..scene.state import Scene
from ..scene.steps import Act, Adjust, Decide, Defend, FightStep, Join, Learn, Overrule, Roll
from .legal_acts import act_menus
from .order import with_the_round_closed
from .ready import with_the_item_named
from .referee import AsItStood, RefereedBout
from .turn import play_on

Question = ToAct | ToDefend | ToDecide | ToLookUp | ToRoll[Any] | Standstill
Event = (
    Noted
    | Chose
    | Defended
    | Undefended
    | Rolled[Any]
    | Overruled
    | Wounded
    | Decided
    | Corrected
    | Afflicted
    | TableResult
)


@dataclass(frozen=True)
class Fight:
    start: Scene = field(default_factory=Scene)
    """The scene before the current turn, or before a roll or a correction between turns."""
    steps: tuple[FightStep | AsItStood, ...] = ()
    """The steps taken since `start`."""
    scene: Scene = field(default_factory=Scene)
    question: Question = field(default_factory=Standstill)
    actor: int = NOBODY
    """The fighter whose turn is under way, or NOBODY between turns."""
    told: tuple[Event, ...] = ()
    """The events that followed the last step."""
    told_in: tuple[int, int] = (0, NOBODY)
    """The round of that step, and whose turn it was."""
    is_interrupted: bool = False
    """The question comes from a correction, and not from the turn."""
    is_cut_short: bool = False
    """It was saved in a turn that today's rules cannot play, and has had no step since."""

    @property
    def is_over(self) -> bool:
        return isinstance(self.question, Standstill) and self.scene.has_begun


def step(rules: Rules, fight: Fight, taken: FightStep) -> Fight:
    """Plays one step. Raises a Misstep or an IllegalChoice if it cannot come next."""
    _check(rules, fight, taken)
    start = fight.start if fight.steps else with_the_round_closed(fight.start)
    return resumed(rules, start, (*fight.steps, taken))


def play(rules: Rules, fight: Fight, steps: Iterable[FightStep]) -> Fight:
    for each in steps:
        fight = step(rules, fight, each)
    return fight


def resumed(rules: Rules, start: Scene, steps: Sequence[FightStep | AsItStood] = ()) -> Fight:
    """Plays the steps of one turn, which were checked when they were first taken."""
    bout = RefereedBout(rules, start, steps)
    try:
        with suppress(CutShort):
            _play_one_turn(bout)
    except OutOfSteps as stop:
        fight = Fight(
            start, tuple(steps), bout.scene, stop.wanted, bout.actor, is_interrupted=bout.is_interrupted
        )
    else:
        if bout.play.coming is not None:
            raise Misstep(Fault.NOT_WANTED)
        fight = resumed(rules, bout.scene)
    return copy_with(fight, told=tuple(bout.play.latest), told_in=(bout.scene.round, bout.actor))


def _play_one_turn(bout: RefereedBout) -> None:
    # Until a turn's first choice is made, a newcomer may yet go before it.
    if bout.take_correction():
        return
    if len(bout.scene.sides_in) < 2:
        bout.choose(Standstill(), Standstill)
    play_on(bout)


def _check(rules: Rules, fight: Fight, taken: FightStep) -> None:
    scene = fight.scene
    match fight.question, taken:
        case ToAct() as asked, Act() as act:
            now = Turn(rules, scene, asked)
            act_menus(now).check(with_the_item_named(now.me, act))
        case ToDefend() as asked, Defend() as defend:
            defenses_in(rules, scene, asked).menus.check(defend)
        case ToDecide(topic=topic, effects=effects), Decide(on, effect) if on is topic:
            require("effect", effect, effects)
        case ToRoll(purpose=purpose, dice=dice), Roll(on, total) if on is purpose:
            if total not in (possible := range(dice.least, dice.most + 1)):
                raise Misstep(Fault.IMPOSSIBLE_ROLL, dice.name, possible)
        case _, Overrule(amount=int(amount)):
            require("amount", amount, AMOUNTS)
        case _, Adjust(by=by):
            require("modifier", by, MODIFIERS)
        case _, Join(fighter=fighter) if lacking := lacking_figures(fighter):
            raise Misstep(Fault.FIGURES_MISSING, fighter.name, lacking)
        case _, Learn(who, routine):
            require("who", who, range(1, len(scene.fighters) + 1))
            check_routine(rules, scene[who].profile, routine)
