"""The Bout: the scene, rules and driver that a procedure plays with."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from cornerman.kit import Dice, Play, Rules, Ruling

from ..copies import changed, copy_with
from ..dice_rolls import NOBODY, Check, PlainRoll, Purpose, Roller, TargetRoll, ToRoll, make
from ..modifiers import Total
from .events import Decided, News, Noted
from .questions import ToDecide
from .state import Combatant, Scene
from .steps import Act, Decide, Effect, Topic

T = TypeVar("T")


class CutShort(Exception):
    """Raised when the GM ends the turn, or takes out a fighter who is part of it."""


class Bout:
    """A scene as it is being played, with the driver that answers. It is the model's only mutable state."""

    def __init__(
        self, play: Play[Any, Any], rules: Rules, scene: Scene, *, plain_criticals: bool = False
    ) -> None:
        """With `plain_criticals`, no critical table is rolled, as the odds assume."""
        self.play = play
        self.rules = rules
        self.scene = scene
        self.plain_criticals = plain_criticals
        self.actor = NOBODY
        """The fighter whose turn it is, or NOBODY between turns."""
        self.foes: tuple[int, ...] = ()
        """The foes that the current act is against."""
        self.was_corrected = False

    def __getitem__(self, who: int) -> Combatant:
        return self.scene.fighters[who - 1]

    def change(self, who: int, **changes: object) -> None:
        self.scene = self.scene.having(changed(self.scene.fighters[who - 1], changes))

    def tell(self, event: object) -> None:
        self.play.tell(event)

    def note(self, news: News, who: int, other: int = NOBODY, detail: int | str = 0) -> None:
        self.play.tell(Noted(news, who, other, detail))

    def choose(self, question: object, kind: type[T], obvious: T | None = None) -> T:
        """`obvious` is what the policy would choose, if the procedure already knows it."""
        choice: T = self.play.choose(question, self.scene)
        return choice

    def for_an_attack(self, work: Callable[[Any, Act], T], now: Any, act: Act) -> T:
        """Calls `work` with a Turn and its act. A sampled fight caches the result."""
        return work(now, act)

    def for_a_defense(self, work: Callable[[Rules, Scene, Any], T], asked: Any) -> T:
        """What `work` makes of the scene and a ToDefend. A sampled fight remembers it."""
        return work(self.rules, self.scene, asked)

    def decide(self, who: int, topic: Topic, *effects: Effect, table_roll: int | None = None) -> Effect:
        asked = ToDecide(who, topic, effects, table_roll)
        effect = self.choose(asked, Decide).effect
        self.tell(Decided(asked, effect))
        return effect

    def roll(self, who: int, asked: ToRoll[T]) -> T:
        if isinstance(asked, TargetRoll) and not asked.can_roll:
            self.note(News.CANNOT_ROLL, who, detail=asked.target.value)
        return make(self.play, copy_with(asked, who=who))

    def roller(self, who: int) -> Roller:
        return partial(self.roll, who)

    def throw(self, who: int, purpose: Purpose, dice: Dice, *rulings: Ruling) -> int:
        return self.roll(who, PlainRoll(purpose=purpose, dice=dice, rulings=rulings))

    def check(self, who: int, purpose: Purpose, target: Total, *, forced: bool = True) -> bool:
        """Makes a success roll. Returns whether it succeeds."""
        return self.roll(who, Check.against(self.rules, purpose, target, forced=forced)).succeeded
