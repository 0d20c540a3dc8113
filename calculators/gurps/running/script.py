"""Steps as a person writes them, for the command or a link: `Blue: boxer; Red: thug; 11; next`."""

import re
from random import Random

from cornerman.kit import Refusal, Rules, remembered
from cornerman.kit.fights.steps import Script
from cornerman.kit.form import Loader
from cornerman.kit.journal import MOST_STEPS, TOO_LONG, Journal, is_saved, parsed
from cornerman.kit.loading import load_character
from cornerman.kit.typed import as_name, whole_number
from cornerman.kit.wording import quoted

from ..model.errors import Fault, Misstep
from ..model.fight import Fight
from ..model.scene.orders import Aims
from ..model.scene.state import Scene
from ..model.scene.steps import Correction, SitePlays
from ..saving.steps import step_from
from ..views.fight.moment import is_the_sites
from ..views.fight.names import Names
from ..views.fight.refusals import refusing_missteps
from .edits import aiming_orders
from .game import game_under
from .joining import joining_in
from .taps import FightTap

EXAMPLE = "Blue: karateka; Red: thug; Red: thug; 5; 2"
ABOUT_THE_EXAMPLE = "This is an example. Tap New to pick your own fighters."
_SEED = re.compile(r"seed +([0-9]{1,9})", re.IGNORECASE)
_SITE_PLAYS = re.compile(r"(site|gm) +plays +([^:]+)", re.IGNORECASE)
_PICKS_TARGETS = re.compile(r"([^:]+) picks +targets", re.IGNORECASE)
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
    journal, dice = game_under(rules).empty, Random(0)
    for place, item in enumerate(items, 1):
        if seed := _SEED.fullmatch(str(item).strip()):
            dice.seed(int(seed[1]))
            continue
        tap = FightTap(rules, journal)
        tap.seeded = dice
        with refusing_missteps(journal.position, f"Step {place}: "):
            _take(tap, item, load)
        journal = tap.finish()
    return journal


def _take(tap: FightTap, item: object, load: Loader) -> None:
    if isinstance(item, dict):
        tap.do(step := step_from(item))
        if isinstance(step, Correction):
            return
    elif whole_number(item) is not None:
        tap.choose()
        tap.enter(str(item))
    elif str(item).strip().lower() == "next":
        if not (tap.choose() or is_the_sites(tap.position, None)):
            raise Misstep(Fault.NOT_WANTED)
    elif handed := _SITE_PLAYS.fullmatch(str(item).strip()):
        tap.do(SitePlays(_called(tap.position.scene, handed[2]), on=handed[1].lower() == "site"))
        return
    elif picking := _PICKS_TARGETS.fullmatch(str(item).strip()):
        scene = tap.position.scene
        for each in aiming_orders(scene, _called(scene, picking[1]), Aims.FOR_MOST_INJURY):
            tap.do(each)
        return
    elif ":" in str(item):
        side, copies, sheet = joining_in(str(item), load)
        for _ in range(copies):
            tap.recruit(side, sheet)
        return
    else:
        raise Misstep(Fault.NOT_WANTED)
    tap.play_for_the_site()


def _called(scene: Scene, name: str) -> tuple[int, ...]:
    """A side's fighters, or the one of that name."""
    names, wanted = Names(scene), as_name(name)
    found = tuple(
        each.id for each in scene.fighters if wanted in (as_name(each.side), as_name(names[each.id]))
    )
    if not found:
        raise Refusal("steps", f"No side or fighter so far is called {quoted(name)}.")
    return found
