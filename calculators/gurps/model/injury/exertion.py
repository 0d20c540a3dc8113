"""What a fighter's own moves can cost them: their footing, and the FP of extra effort."""

from ..dice_rolls import Purpose
from ..locations import Location
from ..maneuvers import Posture
from ..modifiers import Modifier, Total
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.reasons import InPlay
from .effects import dx_penalties, fall
from .harm import lose_hp
from .staying_up import lose_fp


def is_steady(bout: Bout, who: int, modifier: Modifier, acrobatics: int | None = None) -> bool:
    """Rolls DX to keep balance. If `acrobatics` gives a modifier, that skill is used when it is higher."""
    profile = bout[who].profile
    scores = [Total.of(Modifier(InPlay.DX, profile.dx), modifier)]
    if acrobatics is not None and (skill := profile.fighter.training.acrobatics):
        scores.append(
            Total.of(Modifier(InPlay.ACROBATICS, skill), Modifier(modifier.reason, acrobatics, modifier.rule))
        )
    best = max(scores, key=lambda each: each.value)
    return bout.check(who, Purpose.BALANCE, best.plus(*dx_penalties(bout, who)))


def keep_balance(bout: Bout, who: int, modifier: Modifier, acrobatics: int | None = None) -> None:
    me = bout[who]
    if me.is_in and me.posture is not Posture.LYING and not is_steady(bout, who, modifier, acrobatics):
        fall(bout, who)


def pay_for_effort(bout: Bout, who: int, limb: Location, *, fumbled: bool) -> None:
    rule = bout.rules.extra_effort
    lose_fp(bout, who, rule.fp, News.TIRES)
    if fumbled and bout[who].is_in:
        bout.note(News.STRAINS, who, detail=limb)
        lose_hp(bout, who, rule.critical_failure_injury, limb)
