"""The user's corrections to a character who came from a file.

They are kept apart from the sheet, so that each can be taken back, and outlasts a newer file.
"""

from dataclasses import dataclass

from .fields import Field


@dataclass(frozen=True)
class Correctable:
    """One figure of a sheet. A game lists them with `correctables`, and applies them with `corrected`."""

    name: str
    """Stored, so it must name the same figure in a newer file and in a later release."""
    field: Field
    value: object
    """As the sheet has it, or None."""
    group: str
    """The heading that it stands under."""
