"""A scene, step by step. It keeps only the turn under way, and plays that again with each new step."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cornerman.kit import Rules
from cornerman.kit.procedure import OutOfSteps

from .acts import act_menus, actors, obvious_act
from .bout import Bout
from .state import BETWEEN_TWO, NOBODY, Agent, Condition, Scene
from .steps import (
    AMOUNTS,
    MODIFIERS,
    MOST_AGENTS,
    Act,
    Adjust,
    Amend,
    Choice,
    Clear,
    Damage,
    Event,
    Give,
    Hurt,
    Join,
    Misstep,
    Question,
    Roll,
    Step,
    Technique,
    ToAct,
    ToDamage,
    ToRoll,
    ToWithstand,
    Withstand,
    require,
)
from .turns import play_turn

SCORES = range(1, 151)


@dataclass(frozen=True)
class Position:
    start: Scene = field(default_factory=Scene)
    """The scene before the current turn."""
    steps: tuple[Step, ...] = ()
    """The steps of the current turn."""
    scene: Scene = field(default_factory=Scene)
    question: Question = field(default_factory=ToAct)
    told: tuple[Event, ...] = ()
    """The events that followed the last step."""
    involved: tuple[int, ...] = ()
    """The agents in that step's turn, the actor first."""

    @property
    def actor(self) -> int:
        """The agent whose turn is under way, or NOBODY."""
        return self.scene.actor if self.steps else NOBODY


def step(rules: Rules, position: Position, taken: Step) -> Position:
    """Plays one step. Raises a Misstep if it cannot come next."""
    _check(rules, position, taken)
    return resumed(rules, position.start, (*position.steps, taken))


def resumed(rules: Rules, start: Scene, steps: Sequence[Step] = ()) -> Position:
    """Plays the steps of one turn, which were checked when they were first taken."""
    bout = Bout(rules, start, steps)
    try:
        if not bout.take_correction():
            play_turn(bout)
    except OutOfSteps as stop:
        return Position(start, tuple(steps), bout.scene, stop.wanted, tuple(bout.latest), bout.involved)
    if bout.coming is not None:
        raise Misstep
    return Position(bout.scene, (), bout.scene, ToAct(), tuple(bout.latest), bout.involved)


def suggestion(rules: Rules, position: Position) -> Choice | None:
    """The default choice, or None if the scene is not waiting for a choice."""
    match position.question:
        case ToAct() if able := actors(rules, position.scene):
            return obvious_act(rules, position.scene, able[0])
        case ToDamage():
            return Damage()
        case ToWithstand():
            return Withstand()
    return None


def _check(rules: Rules, position: Position, taken: Step) -> None:
    scene, asked = position.scene, position.question
    require("who", getattr(taken, "who", None), range(1, len(scene.members) + 1))
    match taken:
        case Act() if isinstance(asked, ToAct):
            require("modifier", taken.modifier, MODIFIERS)
            menus = act_menus(rules, scene)
            if name := menus.at_fault(taken):
                raise Misstep(name, menus.options(name, taken))
        case Roll(on, total) if isinstance(asked, ToRoll) and on == asked.on:
            require("roll", total, range(asked.dice.least, asked.dice.most + 1))
        case Adjust(by=by):
            require("modifier", by, MODIFIERS)
        case Damage(amount=amount) | Hurt(amount=amount):
            require("damage", amount, AMOUNTS)
        case Join(agent=agent):
            require("number of agents", len(scene.members) + 1, range(1, MOST_AGENTS + 1))
            _check_agent(agent)
        case Amend():
            _check_amendment(position, taken)
        case Give(who, condition):
            _check_condition(scene, who, condition)
        case Clear(who, condition) if condition not in scene[who].conditions:
            raise Misstep("condition")


def _check_agent(agent: Agent) -> None:
    for name, score in (("CON", agent.con), ("WIL", agent.wil)):
        require(name, score, SCORES)
    for score in [each.score for each in agent.styles] + [each.score for each in agent.weapons]:
        require("skill", score, SCORES)
    for style in agent.styles:
        require("style level", style.level, AMOUNTS)


def _check_amendment(position: Position, amend: Amend) -> None:
    was = position.scene[amend.who].agent
    agent = amend.agent or was
    _check_agent(agent)
    require("CON now", amend.con, range((agent.con or 0) + 1))
    require("bruise", amend.bruise, AMOUNTS)
    require("wound", amend.wound, AMOUNTS)
    # A choke's turn has already taken the CON that it began with.
    first = position.steps[0] if position.steps else None
    chokes = isinstance(first, Act) and first.technique in (Technique.CHOKE_HOLD, Technique.ESCAPE)
    if chokes and amend.who in position.involved and (amend.con is not None or agent.con != was.con):
        raise Misstep


def _check_condition(scene: Scene, who: int, condition: Condition) -> None:
    others = [each.id for each in scene.members if each.id != who]
    require("other agent", condition.other, others if condition.kind in BETWEEN_TWO else [NOBODY, *others])
    require("number of turns", condition.turns, AMOUNTS)
    require("modifier", condition.amount, MODIFIERS)
