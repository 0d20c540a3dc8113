"""A step that adds fighters, as a person writes it: `Blue: fencer`, or `Red: 6 thug`."""

import re
from contextlib import suppress
from typing import NamedTuple

from cornerman.kit import Refusal, Sheet
from cornerman.kit.fights.steps import copies_from
from cornerman.kit.form import Loader
from cornerman.kit.sheet import PACKED

_COUNTED = re.compile(r"([-−]?[0-9]+)(?:\s*×\s*|\s*x\s+|\s+)(.+)", re.IGNORECASE)


class Joining(NamedTuple):
    side: str
    copies: int
    sheet: Sheet


def joining_in(text: str, load: Loader) -> Joining:
    """Parses a joining step, which has a colon in it. `load` reads a character by name."""
    # A path on Windows has a colon of its own.
    side, who = (each.strip() for each in re.split(r":(?![^:]*:(?![\\/]))", text, maxsplit=1))
    if not (counted := _COUNTED.fullmatch(who)):
        return Joining(side, 1, load(who, "steps"))
    with suppress(Refusal):
        # The number may be part of a file's name, or of a character's.
        sheet = load(who, "steps")
        if not PACKED.fullmatch(who) or who.startswith(f"{sheet.name}~"):
            return Joining(side, 1, sheet)
    copies, name = copies_from(counted[1]), counted[2]
    with suppress(Refusal):
        if name.isalpha() and name.lower().endswith("s"):
            return Joining(side, copies, load(name[:-1], "steps"))
    return Joining(side, copies, load(name, "steps"))
