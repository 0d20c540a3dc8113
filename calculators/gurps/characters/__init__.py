"""GURPS characters: from a file, from stock or entered by hand. They reach calculators through `fills`."""

from .corrections import correctables, corrected
from .entry import enter
from .fighter import fighter_of
from .files import FILES, MOST_BYTES, read
from .stock import STOCK
from .summary import describe

__all__ = [
    "FILES",
    "MOST_BYTES",
    "STOCK",
    "correctables",
    "corrected",
    "describe",
    "enter",
    "fighter_of",
    "read",
]
