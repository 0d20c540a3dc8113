"""The decorator that makes a function a calculator."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import cleandoc

from .result import Result
from .rules import Rules
from .sheet import Pick, Sheet

Fill = Callable[[Rules, Sheet, Pick], Mapping[str, object]]
"""The inputs that a character supplies, named as in a query string. None empties an input."""


@dataclass(frozen=True)
class Calculator:
    function: Callable[..., Result]
    title: str
    pages: Sequence[str]
    example: Mapping[str, object]
    rulings: Sequence[str] = ()
    fills: Mapping[str, Fill] = field(default_factory=dict)
    tracker: bool = False
    keeps: str = ""

    @property
    def id(self) -> str:
        _, game, module = self.function.__module__.split(".")
        return f"{game}/{module.replace('_', '-')}"

    @property
    def game(self) -> str:
        return self.id.partition("/")[0]

    @property
    def question(self) -> str:
        return cleandoc(self.function.__doc__ or "").partition("\n")[0]


def calculator(
    title: str,
    *,
    pages: Sequence[str],
    example: Mapping[str, object],
    rulings: Sequence[str] = (),
    fills: Mapping[str, Fill] | None = None,
    tracker: bool = False,
    keeps: str = "",
) -> Callable[[Callable[..., Result]], Calculator]:
    """Decorates a module's `calculate`, whose docstring is the question that it answers.

    pages: the rules that embed it. The first is its own rule; turning that off turns it off.
    example: the inputs of a bare page.
    rulings: the switches that it reads from `rules.readings`. Each becomes an input.
    fills: for each role in it, such as "Attacker", what a saved character supplies.
    tracker: its rolls run over many turns, so an unfinished sequence is saved.
    keeps: the value that names these inputs when they are saved with a fighter.
    """
    return lambda function: Calculator(function, title, pages, example, rulings, fills or {}, tracker, keeps)
