"""The roll to hit in each style, for searches that try many levels."""

from cornerman.kit import Rules, remembered

from ..bodies import HUMAN
from ..fighters.training import may_use
from ..scene.steps import Style
from .aiming import Aim, Declared, aim, astray_from, deliveries, most_deceptive

_CAN_STRAY = next(each for each in HUMAN.places if astray_from(each, HUMAN))


@remembered
def aim_at(rules: Rules, level: int, style: Style) -> Aim:
    """`level` has every other modifier in it. Where a miss by 1 would hit nothing, the caller drops it."""
    return aim(rules, Declared(skill=level, target=_CAN_STRAY, aim_paid=True, **vars(style)))


@remembered
def styles_at(rules: Rules, level: int, trained: bool) -> dict[Style, Aim]:
    """Each legal style at that level, plain first."""
    styles = (Style(each.telegraphic, each.deceptive) for each in deliveries(rules, Declared(skill=level)))
    aims = {style: aim_at(rules, level, style) for style in styles}
    return {
        style: aimed
        for style, aimed in aims.items()
        if not aimed.option.rule or may_use(rules, aimed.option.rule, full_options=trained)
    }


@remembered
def most_deceptive_at(rules: Rules, level: int) -> int:
    return most_deceptive(rules, Declared(skill=level))
