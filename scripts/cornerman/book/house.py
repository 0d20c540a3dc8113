"""House rules: a group's changes to the book."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cornerman.kit import number
from cornerman.kit.rules import Figure

from .documents import Document


@dataclass(frozen=True)
class Change:
    rule: str
    name: str
    entry: str
    """The row, when the number is a table."""
    book: int | str
    house: int | str

    @property
    def label(self) -> str:
        return (f"{self.name} ({self.entry})" if self.entry else self.name).replace("_", " ")

    def __str__(self) -> str:
        return f"{self.label}: {number(self.house)} (book: {number(self.book)})"


@dataclass(frozen=True)
class HouseRules:
    name: str = ""
    changes: tuple[Change, ...] = ()
    numbers: Mapping[str, Mapping[str, Figure]] = field(default_factory=dict)
    """Every number of each changed rule, by rule id."""
    rulings: Mapping[str, bool] = field(default_factory=dict)
    turned_off: frozenset[str] = frozenset()
    document: Document = field(default_factory=lambda: Document(""))

    def __bool__(self) -> bool:
        return bool(self.changes or self.rulings or self.turned_off)
