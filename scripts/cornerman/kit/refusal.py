"""The error that a calculator raises for bad or illegal inputs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from .rules import Rule


@dataclass(frozen=True)
class Fault:
    input: str
    message: str
    rule: Rule | None = None
    on_page: str = ""
    """A shorter message for the page, where the form already shows what is allowed."""


class Refusal(Exception):
    """Names the input at fault (`attacks.2.target` inside a list) and, for an illegal choice, the rule."""

    def __init__(self, input: str, message: str, rule: Rule | None = None) -> None:
        super().__init__(message)
        self.faults = [Fault(input, message, rule)]

    @classmethod
    def of(cls, faults: Iterable[Fault]) -> Self:
        first, *others = faults
        refusal = cls(first.input, first.message, first.rule)
        refusal.faults = [first, *others]
        return refusal
