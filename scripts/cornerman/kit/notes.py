"""Notes that cite a ruling in the working."""

from collections.abc import Mapping
from dataclasses import dataclass

from .result import Note
from .rules import Ruling


class RulingNote(Note):
    """A note of the reading in force. A switched ruling gets a plain Note, which is never folded away."""


def unofficial(ruling: Ruling) -> Note:
    """The reading in force. The site's own may be a bare "No.", so it comes after its question."""
    if ruling.switched:
        return Note(f"Ruling switched to its other reading (unofficial): {ruling.text}", ruling.rule)
    return RulingNote(f"Ruling (unofficial): {ruling.question} {ruling.text}", ruling.rule)


@dataclass(frozen=True, kw_only=True)
class CorrectingNote(Note):
    """On a stat block, the note gets a button that saves these corrections."""

    corrections: Mapping[str, str]
