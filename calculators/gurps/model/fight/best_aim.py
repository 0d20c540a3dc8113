"""Chooses the strike, target and style for a fighter whose orders are to aim for the most injury."""

from collections.abc import Iterator
from functools import cache

from cornerman.kit import Rules, remembered

from ..attacks.aiming import Aim, astray_from
from ..attacks.attack_roll import attempt_at
from ..attacks.styles import aim_at, styles_at
from ..attacks.turn import Turn
from ..blows import on_and_off_target
from ..copies import copy_with
from ..defenses.options import ToDefend, defenses_in
from ..locations import Location
from ..rolls import SuccessRoll, defense_roll
from ..scene.menus import Menus
from ..scene.steps import Act, Style
from .worth import injury_if_it_lands


def aimed_for_injury(now: Turn, menus: Menus[Act], act: Act) -> Act:
    """Leaves the act alone unless it is one ordinary strike or shot."""
    if act.series or act.way or injury_if_it_lands(now, act) is None:
        return act
    is_free = not (now.ranged(act.move) or now.me.edge.counters)
    moves = [name for name, each in now.me.profile.strikes.items() if not each.rule] if is_free else []
    drafts = (
        copy_with(act, move=move, style=Style(), chinks=False) for move in dict.fromkeys((act.move, *moves))
    )
    legal = (each for draft in drafts if (each := menus.settled(draft)).move == draft.move)
    weighed = (each for strike in legal for each in _at_each_target(now, menus, strike))
    return menus.settled(max(weighed, key=lambda each: each[0], default=(0, act))[1])


def _at_each_target(now: Turn, menus: Menus[Act], act: Act) -> Iterator[tuple[float, Act]]:
    """The strike at each place that it can hurt, in its best style there, with its mean injury."""
    options = defenses_in(now.rules, now.scene, ToDefend(act.foe, attempt_at(now, act).threat))
    defense = options.legal(options.best).get(options.best.means)
    score, trained = defense.score.value if defense else None, now.me.profile.full_options

    @cache
    def injury_at(place: Location | None) -> float:
        return (place and injury_if_it_lands(now, copy_with(act, target=place))) or 0

    for target in (each for each in menus.options("target", act) if each and injury_at(each)):
        aimed, astray = copy_with(act, target=target), astray_from(target, now.scene[act.foe].body.anatomy)
        level = attempt_at(now, aimed).aim.skill.value
        chances = _chances(now.rules, level, score, trained, bool(now.ranged(act.move)))
        means = {
            style: on * injury_at(target) + off * injury_at(astray) for style, (on, off) in chances.items()
        }
        best = max(means, key=means.__getitem__)
        yield means[best], copy_with(aimed, style=best)


@remembered
def _chances(
    rules: Rules, level: int, score: int | None, trained: bool, is_a_shot: bool
) -> dict[Style, tuple[float, float]]:
    """For each legal style, the chances of landing on target and after a miss by 1."""

    def met_by(aimed: Aim) -> list[SuccessRoll]:
        return [] if score is None else [defense_roll(rules, score + aimed.option.foe_defense.amount)]

    styles = {Style(): aim_at(rules, level, Style())} if is_a_shot else styles_at(rules, level, trained)
    return {style: on_and_off_target(aimed, met_by(aimed)) for style, aimed in styles.items()}
