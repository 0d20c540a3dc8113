"""How a Rapid Strike or a Combination goes from one attack to the next."""

from dataclasses import replace

from ..scene.questions import Series
from ..scene.steps import DUAL_WEAPON, RAPID_STRIKE, WHIRLWIND, Act
from .attack_roll import counter_for
from .combination_play import is_over
from .routines import combination_of
from .turn import Turn

RAPID_STRIKE_ATTACKS = 2


def series_after(now: Turn, act: Act, landed: bool) -> Series:
    so_far = now.asked.series or Series(act.series, act.foe, counter_for(now, act))
    return replace(so_far, landed=(*so_far.landed, landed), acts=(*so_far.acts, act))


def goes_on(now: Turn, series: Series) -> bool:
    """Whether a series has another attack. `now` is the turn after its latest one."""
    # The odds take the two blows of an All-Out Attack (Double) as a series with no name.
    if series.name in (RAPID_STRIKE, DUAL_WEAPON, ""):
        return len(series.landed) < RAPID_STRIKE_ATTACKS
    if series.name == WHIRLWIND:
        return bool(set(now.foes) - {each.foe for each in series.acts})
    routine = now.me.routines[series.name]
    steps = combination_of(now.rules, now.me.profile, routine).steps
    if is_over([[step.setup] for step in steps], series.landed):
        return False
    return series.foe in now.moves.get(routine.parts[len(series.landed)].move, ())
