"""The decorator that makes a function a calculator."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from inspect import cleandoc

from .result import Result
from .stage import Stage


class Doing(Enum):
    """What the player is doing. The site lists calculators under these headings, in this order."""

    FIGHTING = "Running a fight"
    ATTACKING = "Attacking"
    DEFENDING = "Defense and injury"
    GRAPPLING = "Grappling"
    PREPARING = "Getting an edge"
    BUILDING = "Spending points"
    OTHER = "Other rolls"


@dataclass(frozen=True)
class Calculator:
    function: Callable[..., Result]
    title: str
    pages: Sequence[str]
    example: Mapping[str, object]
    rulings: Sequence[str] = ()
    tracker: bool = False
    keeps: str = ""
    aliases: str = ""
    doing: Doing = Doing.OTHER
    task: str = ""
    stage: Stage | None = None
    saves_as: str = ""
    id: str = ""
    """Such as gurps/best-attack. It is set from the file's path when the calculator is imported."""

    @property
    def game(self) -> str:
        return self.id.partition("/")[0]

    @property
    def record(self) -> str:
        """The id of the calculator that a stage's fights are saved under."""
        return f"{self.game}/{self.saves_as}" if self.saves_as else self.id

    @property
    def example_steps(self) -> str:
        """A stage's example. Its steps are its first input, whatever that is called."""
        return str(next(iter(self.example.values())))

    @property
    def question(self) -> str:
        return cleandoc(self.function.__doc__ or "").partition("\n")[0]


def calculator(
    title: str,
    *,
    pages: Sequence[str],
    example: Mapping[str, object],
    rulings: Sequence[str] = (),
    tracker: bool = False,
    keeps: str = "",
    aliases: str = "",
    doing: Doing = Doing.OTHER,
    task: str = "",
    stage: Stage | None = None,
    saves_as: str = "",
) -> Callable[[Callable[..., Result]], Calculator]:
    """Decorates a module's `calculate`, whose docstring is the question that it answers.

    pages: the rules that embed it. The first is its own rule; turning that off turns it off.
    example: the inputs of a bare page.
    doing: the heading that it is listed under.
    task: a few plain words, such as "Make an attack", that put it on the home page's first screen.
    rulings: the switches that it reads from `rules.readings`. Each becomes an input.
    tracker: its rolls run over many turns, so an unfinished sequence is saved.
    keeps: the value that names these inputs when they are saved with a fighter.
    aliases: what players would type to find it, with commas between.
    stage: draws a page of its own in place of a form, which no rule's page embeds.
    saves_as: another stage of the game, whose saved fights this one shows in its own way.
    """
    return partial(
        Calculator,
        title=title,
        pages=pages,
        example=example,
        rulings=rulings,
        tracker=tracker,
        keeps=keeps,
        aliases=aliases,
        doing=doing,
        task=task,
        stage=stage,
        saves_as=saves_as,
    )
