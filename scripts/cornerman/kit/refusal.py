"""How a calculator says no."""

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
    """In place of a message that lists what is allowed, which a form shows for itself."""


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
