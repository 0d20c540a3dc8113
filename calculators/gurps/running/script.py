"""Steps as a person writes them, for the command or a link: `Blue: boxer; Red: thug; 11; next`."""

import re

from cornerman.kit import Refusal, Rules, remembered
from cornerman.kit.fights.steps import Script
from cornerman.kit.form import Loader
from cornerman.kit.journal import MOST_STEPS, TOO_LONG, Journal, is_saved, parsed
from cornerman.kit.loading import load_character
from cornerman.kit.typed import whole_number

from ..model.errors import Fault, Misstep
from ..model.fight import Fight
from ..saving.steps import step_from
from ..views.fight.refusals import refusing_missteps
from .game import game_under
from .joining import joining_in
from .taps import FightTap

EXAMPLE = "Blue: karateka; Red: thug; Red: thug; 5; 2"
STEPS = Script(
    "Steps so far",
    takes="steps such as “Blue: boxer; Red: 2 thug; 11; next”, a list of steps, or a saved fight's",
)


def journal_of(rules: Rules, text: str, load: Loader | None = None) -> Journal[Fight]:
    """Plays written steps. `load` reads a character by name; without it, only stock and packed ones can
    join."""
    if is_saved(text):
        return game_under(rules).read(text)
    return _played(rules, text, load) if load else _played_from_a_link(rules, text)


@remembered
def _played_from_a_link(rules: Rules, text: str) -> Journal[Fight]:
    return _played(rules, text, lambda name, input: load_character("gurps", rules, str(name), input))


def _played(rules: Rules, text: str, load: Loader) -> Journal[Fight]:
    items = parsed(text) if text.startswith("[") else list(filter(str.strip, re.split("[;,\n]", text)))
    if len(items) > MOST_STEPS:
        raise Refusal("steps", TOO_LONG)
    journal = game_under(rules).empty
    for place, item in enumerate(items, 1):
        tap = FightTap(rules, journal)
        with refusing_missteps(journal.position, f"Step {place}: "):
            _take(tap, item, load)
        journal = tap.finish()
    return journal


def _take(tap: FightTap, item: object, load: Loader) -> None:
    if isinstance(item, dict):
        tap.do(step_from(item))
    elif whole_number(item) is not None:
        tap.choose()
        tap.enter(str(item))
    elif str(item).strip().lower() == "next" and tap.choose():
        return
    elif ":" in str(item):
        side, copies, sheet = joining_in(str(item), load)
        for _ in range(copies):
            tap.recruit(side, sheet)
    else:
        raise Misstep(Fault.NOT_WANTED)
