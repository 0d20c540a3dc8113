"""GURPS characters: read from a GCS file or entered by hand. They reach the calculators through `fills`."""

from .document import MOST_BYTES
from .entry import enter
from .fighter import fighter_of
from .gcs import read
from .summary import describe

__all__ = ["MOST_BYTES", "describe", "enter", "fighter_of", "read"]
