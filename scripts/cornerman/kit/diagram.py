"""A menu that can also be worked by tapping a picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from .fields import Choice


@dataclass(frozen=True)
class Shape:
    value: str
    """The option that a tap chooses. Blank for a shape that cannot be tapped."""
    outline: str
    """An SVG path."""
    label: str = ""
    label_at: tuple[int, int] = (0, 0)


@dataclass(frozen=True, kw_only=True)
class Diagram(Choice):
    shapes: Sequence[Shape]
    """The shapes, drawn in order, so that later ones lie on top."""
    size: tuple[int, int]
    """Width and height, in pixels on a small phone."""
