"""Who acts when."""

from dataclasses import replace

from cornerman.kit import Dice

from .bout import Bout
from .events import Purpose
from .questions import ToRoll
from .scene import Combatant, Scene

TIE_BREAKER = Dice(1)


def ranked(scene: Scene) -> list[Combatant]:
    return sorted(scene.fighters, key=lambda each: (*_quickness(each), each.tie_breaks), reverse=True)


def break_a_tie(bout: Bout) -> bool:
    """With one roll, if a newcomer has brought one."""
    rivals = [] if bout.scene.order else [each for each in bout.scene.fighters if each.is_in]
    rivals.sort(key=lambda each: len(each.tie_breaks))
    tied = next((one for one in rivals if any(_is_tied(one, other) for other in rivals)), None)
    if tied:
        ruling = bout.rules.turn_order.ruling.tie_breaker
        total = bout.roll(ToRoll(tied.id, Purpose.TURN_ORDER, TIE_BREAKER, rulings=(ruling,))).total
        bout.change(tied.id, tie_breaks=(*tied.tie_breaks, total))
    return tied is not None


def next_turn(scene: Scene) -> Scene:
    order = scene.order or tuple(each.id for each in ranked(scene))
    rest_of_round = order[order.index(scene.actor) + 1 :] if scene.actor else ()
    actor = next(who for who in (*rest_of_round, *order) if scene[who].is_in)
    return replace(scene, order=order, actor=actor, round=scene.round + (actor not in rest_of_round))


def _quickness(fighter: Combatant) -> tuple[float, int]:
    return fighter.profile.speed, fighter.profile.dx


def _is_tied(one: Combatant, other: Combatant) -> bool:
    """The dice that `one` has rolled so far do not part them."""
    rolled = one.tie_breaks
    return (
        one is not other
        and other.tie_breaks[: len(rolled)] == rolled
        and _quickness(one) == _quickness(other)
    )
