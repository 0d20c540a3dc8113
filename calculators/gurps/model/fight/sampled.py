"""Whole fights that the site plays by itself, by the fight's own procedures.

The same situations come up again and again, so each act and each attack's roll is worked out once. A
situation is every field of the two fighters but those listed here. The tests play the same fights without
this memory, and expect the same ends.
"""

from collections.abc import Callable, Hashable
from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeVar, cast

from cornerman.kit import Play, Rules

from ..attacks.turn import Turn
from ..defenses.options import ToDefend
from ..dice_rolls import NOBODY, ToRoll, make
from ..health import is_reeling
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.orders import Aims
from ..scene.questions import ToAct
from ..scene.state import Combatant, Edge, Scene
from ..scene.steps import Act
from .policy import obvious_act, obvious_foe, wants_to_flee
from .turn import play_on

T = TypeVar("T")
Memory = dict[Hashable, Any]
"""A cache that is shared by the fights that begin from one scene."""

_FIXED = {"side", "profile", "routines", "orders", "attack_modifier", "defense_modifier"}
_NO_BEARING = {"body", "fp", "nerves", "tie_breaks", "stun", "recent_injury", "later_shock", "pose"}
_NO_BEARING |= {"usual_footwork", "shown", "edge", "shock"}
_ATTACKER = [each.name for each in fields(Combatant) if each.name not in _FIXED | _NO_BEARING]
_as_attacker = attrgetter(
    *_ATTACKER, "body.is_berserk", *(f"edge.{each.name}" for each in fields(Edge) if each.name != "clashes")
)
_TARGET = [name for name in _ATTACKER if name not in ("habit", "habit_was_forced")]
_as_target = attrgetter(*(name for name in _TARGET if name != "stunned"))
_as_defender = attrgetter(*_TARGET, "fp", "pose", "usual_footwork")


def play_out(bout: Bout, most_rounds: int) -> Scene:
    """Plays until one side is left, or until that many more rounds have begun."""
    last_round = bout.scene.round + most_rounds
    while bout.scene.round <= last_round and bout.scene.is_contested:
        play_on(bout)
    return bout.scene


class SampledBout(Bout):
    def __init__(self, play: Play[Any, Any], rules: Rules, scene: Scene, memory: Memory) -> None:
        super().__init__(play, rules, scene)
        self._memory = memory

    def choose(self, question: object, kind: type[T], obvious: T | None = None) -> T:
        if obvious is not None:
            return obvious
        if isinstance(question, ToAct) and (act := self._usual_act(question)):
            return cast(T, act)
        return super().choose(question, kind)

    def roll(self, who: int, asked: ToRoll[T]) -> T:
        return make(self.play, asked)

    def for_an_attack(self, work: Callable[[Turn, Act], T], now: Turn, act: Act) -> T:
        if not _is_plain(now.scene, now.asked, act) or act.way:
            return work(now, act)
        key = (work, act, self._situation(now.me, act.foe))
        if (found := self._memory.get(key)) is None:
            found = self._memory[key] = work(now, act)
        return cast(T, found)

    def for_a_defense(self, work: Callable[[Rules, Scene, ToDefend], T], asked: ToDefend) -> T:
        scene = self.scene
        if scene.holds:
            return work(self.rules, scene, asked)
        key = (work, asked, self._guard(asked.who))
        if (found := self._memory.get(key)) is None:
            found = self._memory[key] = work(self.rules, scene, asked)
        return cast(T, found)

    def tell(self, event: object) -> None:
        """Drops the event, since nobody reads a sampled fight's log."""

    def note(self, news: News, who: int, other: int = NOBODY, detail: int | str = 0) -> None:
        pass

    def _usual_act(self, asked: ToAct) -> Act | None:
        scene, me = self.scene, self[asked.who]
        if not _is_plain(scene, asked, me.habit):
            return None
        foe = obvious_foe(scene, me)
        guard = me.orders.aims is Aims.FOR_MOST_INJURY and self._guard(foe)
        key = (asked.urge, wants_to_flee(self.rules, me), self._situation(me, foe), guard)
        if (act := self._memory.get(key)) is None:
            act = obvious_act(Turn(self.rules, scene, asked))
            # One object for equal acts makes the keys that hold it quick to compare.
            act = self._memory.setdefault(act, act)
            if act.foe in (foe, NOBODY):
                self._memory[key] = act
        return cast(Act, act)

    def _situation(self, me: Combatant, foe: int) -> Hashable:
        return _as_attacker(me), me.shock.size(self.rules), _as_target(self.scene.fighters[foe - 1])

    def _guard(self, who: int) -> Hashable:
        """All that their defenses depend on."""
        me = self.scene.fighters[who - 1]
        return _as_defender(me), me.body.injury > 0, is_reeling(self.rules, me.body)


def _is_plain(scene: Scene, asked: ToAct, act: Act | None) -> bool:
    """Whether it depends on nothing but the fighter and one foe."""
    is_tangled = scene.holds or asked.opening or asked.interrupts
    return not (is_tangled or (act and (act.series or act.second_foe)))
