"""Steps as a person writes them, for the command or a link: `Blue: boxer; Red: thug; 11; next`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cornerman.kit import Rules, Text
from cornerman.kit.typed import whole_number

from ..model.fight import Fight
from ..model.fight.events import Join
from ..model.fight.missteps import MOST_STEPS, Fault, Misstep
from ..views.fight.refusals import refusing_missteps
from .recruits import from_stock
from .steps import as_line, compact, event_in, parsed, saved
from .taps import Tap

SAVED = '{"format"'
EXAMPLE = "Blue: karateka; Red: thug; Red: thug; 5; 2"


@dataclass(frozen=True)
class Script(Text):
    longest: int = 5_000_000

    @property
    def allowed(self) -> str:
        return "steps such as “Blue: boxer; Red: thug; 11; next”, a list of steps, or a saved fight's"

    def parse(self, name: str, raw: object) -> str:
        if not isinstance(raw, str | list) or len(raw) > self.longest:
            raise self.refuse(name, raw)
        try:
            return raw.strip().replace("\r\n", "\n") if isinstance(raw, str) else compact(raw)
        except (TypeError, ValueError):
            raise self.refuse(name, raw) from None


def written_out(rules: Rules, text: str) -> str:
    """In the saved format, which leaves nothing to be looked up or suggested."""
    return text if text.startswith(SAVED) else _written_out(rules, text)


@lru_cache(maxsize=2)
def _written_out(rules: Rules, text: str) -> str:
    items = parsed(text) if text.startswith("[") else list(filter(str.strip, re.split("[;,\n]", text)))
    assert isinstance(items, list)
    fight, lines = Fight(), []
    for place, item in enumerate(items, 1):
        tap = Tap(rules, fight)
        with refusing_missteps(fight, f"Step {place}: "):
            if len(items) > MOST_STEPS:
                raise Misstep(Fault.TOO_MANY_STEPS)
            _take(rules, tap, item)
        fight = tap.fight
        lines.append(as_line(tap.events))
    return saved(lines)


def _take(rules: Rules, tap: Tap, item: object) -> None:
    if isinstance(item, dict):
        tap.take(event_in(item))
    elif whole_number(item) is not None:
        tap.choose()
        tap.enter(str(item))
    elif str(item).strip().lower() == "next" and tap.choose():
        return
    elif ":" in str(item):
        side, _, stock = map(str.strip, str(item).rpartition(":"))
        tap.take(Join(side, from_stock(rules, stock.lower())))
    else:
        raise Misstep(Fault.NOT_WANTED)
