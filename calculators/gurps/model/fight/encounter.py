"""The odds of a whole fight, from playing it many times with the default choices."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cornerman.kit import Estimate, Play, Rules, sample

from ..copies import copy_with
from ..dice_rolls import NOBODY, ToRoll
from ..errors import MOST_FIGHTERS
from ..scene.state import Combatant, Scene
from ..scene.steps import Roll, Status
from .history import Fight, step
from .policy import policy
from .sampled import Memory, SampledBout, play_out

MOST_ROUNDS = 100
"""A fight that lasts longer is a draw."""
RUNS_FOR_EACH_COUNT = 60
MOST_COPIES = 20
_FIRST_RUNS = 6
_SURE_ENOUGH = 0.85
"""A curve ends at the first number of copies that wins this often."""
_DROPPED = (Status.UNCONSCIOUS, Status.COLLAPSED, Status.MORTALLY_WOUNDED, Status.DEAD)


class Trials:
    """How one fight has ended, in the runs played so far. A seed always gives the same runs."""

    def __init__(self, rules: Rules, fight: Fight, seed: int, goal: int) -> None:
        self.scene = fight.scene
        self.runs = 0
        self.goal = goal
        self._rounds = 0
        self._winners = Counter[str | None]()
        self._fates = Counter[tuple[int, Status]]()
        self._ends = sample(partial(_played_to_the_end, rules, fight, {}), seed, policy(rules))

    def play(self) -> None:
        """Plays one more run."""
        end = next(self._ends)
        self.runs += 1
        self._rounds += min(end.round - max(self.scene.round, 1) + 1, MOST_ROUNDS)
        self._winners[None if end.is_contested else min(end.sides_in, default=None)] += 1
        self._fates.update((each.id, each.status) for each in end.fighters)

    @property
    def progress(self) -> float:
        return self.runs / self.goal

    @property
    def fighters(self) -> list[Combatant]:
        return [each for each in self.scene.fighters if each.status is not Status.LEFT]

    @property
    def wins(self) -> dict[str, Estimate]:
        return {each.side: Estimate(self._winners[each.side], self.runs) for each in self.fighters}

    @property
    def draws(self) -> Estimate:
        return Estimate(self._winners[None], self.runs)

    @property
    def mean_rounds(self) -> float:
        """The mean number of rounds, counted from the current one."""
        return self._rounds / self.runs

    @property
    def margin(self) -> float:
        """The widest margin of error of any chance here."""
        fates = (fate(each.id) for each in self.fighters for fate in (self.dropped, self.killed))
        return max(each.margin for each in (*self.wins.values(), self.draws, *fates))

    def dropped(self, who: int) -> Estimate:
        """The chance that this fighter ends unconscious, collapsed, dying or dead."""
        return Estimate(sum(self._fates[who, status] for status in _DROPPED), self.runs)

    def killed(self, who: int) -> Estimate:
        return Estimate(self._fates[who, Status.DEAD], self.runs)

    def fled(self, who: int) -> Estimate:
        return Estimate(self._fates[who, Status.FLED], self.runs)


class Curve:
    """How often one fighter's side wins with 1, 2, 3 and more of that fighter. All else stays as it is."""

    def __init__(self, rules: Rules, scene: Scene, who: int, seed: int) -> None:
        self.fighter = scene[who]
        self._each: list[Trials] = []
        self._most = min(MOST_COPIES, MOST_FIGHTERS - len(scene.fighters) + len(copies_of(scene, who)))
        self._trials_with: Callable[[int], Trials] = lambda count: Trials(
            rules, _from(_with_copies(scene, who, count)), seed, RUNS_FOR_EACH_COUNT
        )

    @property
    def wins(self) -> list[Estimate]:
        """The side's chance to win with one copy of the fighter, with two, and so on."""
        return [each.wins[self.fighter.side] for each in self._each]

    @property
    def even_at(self) -> int | None:
        """The number that comes nearest to winning half of the time. None if even the most win less."""
        chances = [each.chance for each in self.wins]
        nearest = min(range(len(chances)), key=lambda at: abs(chances[at] - 0.5), default=0)
        return nearest + 1 if max(chances, default=0) >= 0.5 else None

    @property
    def progress(self) -> float:
        return sum(each.progress for each in self._each) / (len(self._each) + self._needs_another)

    def play(self) -> None:
        """Plays one more run, for the number that has had the fewest, so that all sharpen together."""
        if self._needs_another and all(each.runs >= _FIRST_RUNS for each in self._each):
            self._each.append(self._trials_with(len(self._each) + 1))
        min(self._each, key=lambda each: each.runs).play()

    @property
    def _needs_another(self) -> bool:
        return not self._each or (len(self._each) < self._most and self.wins[-1].chance < _SURE_ENOUGH)


def copies_of(scene: Scene, who: int) -> list[Combatant]:
    """The fighter, and those on their side who have the same sheet."""
    me = scene[who]
    alike = (
        each for each in scene.fighters if (each.side, each.profile.fighter) == (me.side, me.profile.fighter)
    )
    return [each for each in alike if each.is_in]


def kinds_in(scene: Scene) -> Sequence[Combatant]:
    """The first fighter of each kind."""
    return [each for each in scene.fighters if each.is_in and copies_of(scene, each.id)[0] is each]


def _with_copies(scene: Scene, who: int, count: int) -> Scene:
    copies = copies_of(scene, who)
    for spare in copies[count:]:
        scene = scene.amended(spare.id, status=Status.LEFT)
    numbers = range(len(scene.fighters) + 1, len(scene.fighters) + 1 + count - len(copies))
    more = (copy_with(scene[who], id=number, tie_breaks=()) for number in numbers)
    return copy_with(scene, fighters=(*scene.fighters, *more), order=(), actor=NOBODY)


def _from(scene: Scene) -> Fight:
    return Fight(start=scene, scene=scene)


def _played_to_the_end(rules: Rules, fight: Fight, memory: Memory, play: Play[Any, Any]) -> Scene:
    first_round = max(fight.scene.round, 1)
    # A turn that is under way can be taken up only step by step.
    while fight.steps:
        if isinstance(asked := fight.question, ToRoll):
            fight = step(rules, fight, Roll(asked.purpose, play.roll(asked, asked.dice)))
        else:
            fight = step(rules, fight, play.choose(asked, fight.scene))
    bout = SampledBout(play, rules, fight.start, memory)
    return play_out(bout, first_round + MOST_ROUNDS - 1 - fight.start.round)
