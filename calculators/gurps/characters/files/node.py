"""A forgiving view of a file's data, in which a value of the wrong type is the same as none."""

import math
import re
from collections.abc import Callable, Iterator

LONGEST_TEXT = 200
_LONGEST_UNFILLED = 2000
# GCS writes 922337203685477 for a level that overflowed.
LARGEST_NUMBER = 1_000_000

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
PLACEHOLDER = re.compile(r"@([^@]+)@")


class Node:
    def __init__(self, value: object) -> None:
        self._value = value

    def __getitem__(self, key: str) -> "Node":
        return Node(self._value.get(key) if isinstance(self._value, dict) else None)

    def __contains__(self, key: str) -> bool:
        return isinstance(self._value, dict) and self._value.get(key) is not None

    def __iter__(self) -> Iterator["Node"]:
        return map(Node, self._value if isinstance(self._value, list) else ())

    @property
    def text(self) -> str:
        """The value as text, on one line and short enough to store."""
        return one_line(self._value) if isinstance(self._value, str) else ""

    @property
    def measure(self) -> float | None:
        """The value as a float, or None. XML writes every number as text, and GCS's format 2 writes some
        so."""
        if isinstance(self._value, bool) or not isinstance(self._value, int | float | str):
            return None
        try:
            value = float(self._value)
        except ValueError:
            return None
        return value if abs(value) <= LARGEST_NUMBER else None

    @property
    def number(self) -> int | None:
        """The value rounded down to a whole number, or None."""
        value = self.measure
        return None if value is None else math.floor(value)

    @property
    def positive(self) -> int | None:
        """The number if it is above 0. Programs write 0 or less for a roll that cannot be made."""
        number = self.number
        return number if number and number > 0 else None

    @property
    def is_true(self) -> bool:
        return self._value is True

    def filled(self, *rows: "Node") -> str:
        """The text, with each `@placeholder@` for which one of these rows has a replacement filled in."""
        # Since GCS 5.43, the name in a default is a comparison: {"compare": "is", "qualifier": "Judo"}.
        text = self["qualifier"]._value if "qualifier" in self else self._value
        if not isinstance(text, str):
            return ""
        replacements = {
            _label(key): value.text for row in reversed(rows) for key, value in row["replacements"].items()
        }
        return one_line(
            PLACEHOLDER.sub(
                lambda found: replacements.get(_label(found[1]), f"@{_label(found[1])}@"),
                text[:_LONGEST_UNFILLED],
            )
        )

    def items(self) -> Iterator[tuple[str, "Node"]]:
        return ((key, self[key]) for key in (self._value if isinstance(self._value, dict) else ()))

    def rows(self, is_on: Callable[["Node"], bool] = lambda row: True) -> Iterator["Node"]:
        """The rows in order, including those in containers. A container that is off hides its rows."""
        pending = list(self)[::-1]
        while pending:
            row = pending.pop()
            if is_on(row) and not row["disabled"].is_true:
                yield row
                pending += list(row["children"])[::-1]

    @property
    def is_container(self) -> bool:
        # An empty one has no children. Formats 2 to 4 give it a type, and format 5 a capital in its id.
        kind = self["type"].text
        return "children" in self or (kind.endswith("_container") if kind else self["id"].text[:1].isupper())


def _label(placeholder: str) -> str:
    """A placeholder's name, without any list of choices (`Weapon|Axe|Mace`), which GCS respells in keys."""
    return placeholder.partition("|")[0].strip()


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", text[:LONGEST_TEXT]).split())
