"""A fight is its events, replayed. It keeps how things stood before each passage, so that an event, or
an undo, replays only the passage that it falls in."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cornerman.kit import Rules

from .bout import Bout, CutShort, Waiting
from .events import NOBODY, Correction, EndTurn, Event
from .happenings import Happening
from .injury import injure
from .missteps import MOST_STEPS, Fault, Misstep
from .nerves import face_fear
from .order import break_a_tie
from .questions import Question, Standstill
from .scene import Nerves, Scene
from .turn import take_turn


@dataclass(frozen=True)
class Passage:
    """A turn, or something between turns."""

    before: Scene = field(default_factory=Scene)
    steps_before: int = 0
    events: tuple[Event, ...] = ()
    told: tuple[tuple[int, Happening], ...] = ()
    """Each with how many of `events` came before it."""
    round: int = 0
    actor: int = NOBODY


@dataclass(frozen=True)
class Fight:
    passages: tuple[Passage, ...] = (Passage(),)
    """The last is under way."""
    scene: Scene = field(default_factory=Scene)
    question: Question = field(default_factory=Standstill)

    @property
    def steps(self) -> int:
        return self.passages[-1].steps_before + len(self.passages[-1].events)

    @property
    def events(self) -> Iterator[Event]:
        return (event for passage in self.passages for event in passage.events)

    @property
    def has_begun(self) -> bool:
        """Somebody has made a choice or a roll."""
        return any(not isinstance(event, Correction) for event in self.events)

    @property
    def is_over(self) -> bool:
        return isinstance(self.question, Standstill) and self.has_begun


def step(rules: Rules, fight: Fight, event: Event) -> Fight:
    """Raises a Misstep or an IllegalChoice for an event that cannot come next."""
    return play(rules, fight, [event])


def play(rules: Rules, fight: Fight, events: Iterable[Event]) -> Fight:
    """The same as one `step` for each, but quicker."""
    *passages, current = fight.passages
    coming = deque((*current.events, *events))
    scene, steps = current.before, current.steps_before
    if steps + len(coming) > MOST_STEPS:
        raise Misstep(Fault.TOO_MANY_STEPS)
    while True:
        bout, question = Bout(rules, scene, coming, injure), None
        try:
            _next_passage(bout)
        except Waiting as waiting:
            question = waiting.question
        except CutShort:
            if isinstance(bout.taken[-1], EndTurn):
                raise Misstep(Fault.NOT_WANTED) from None
        after = bout.scene
        passages.append(Passage(scene, steps, tuple(bout.taken), tuple(bout.told), after.round, bout.actor))
        if question:
            return Fight(tuple(passages), after, question)
        scene, steps = after, steps + len(bout.taken)


def rewound(rules: Rules, fight: Fight, steps: int) -> Fight:
    """As it stood after that many."""
    place = bisect_right(fight.passages, steps - 1, key=lambda passage: passage.steps_before)
    passage = fight.passages[max(place - 1, 0)]
    kept = (*fight.passages[: max(place - 1, 0)], Passage(passage.before, passage.steps_before))
    return play(rules, Fight(kept), passage.events[: steps - passage.steps_before])


def _next_passage(bout: Bout) -> None:
    # Until a turn's first choice is made, a newcomer may yet go before it.
    if bout.take_correction():
        return
    scene = bout.scene
    if len(scene.sides_in) < 2:
        bout.ask(Standstill())
    elif afraid := [each.id for each in scene.fighters if each.nerves is Nerves.UNTESTED and each.is_in]:
        face_fear(bout, afraid[0])
    elif not break_a_tie(bout):
        take_turn(bout)
