"""Who acts when."""

from cornerman.kit import Dice

from ..copies import copy_with
from ..dice_rolls import NOBODY, Purpose
from ..scene.bout import Bout
from ..scene.state import Combatant, Scene

TIE_BREAKER = Dice(1)


def ranked(scene: Scene) -> list[Combatant]:
    return sorted(scene.fighters, key=lambda each: (*_quickness(each), each.tie_breaks), reverse=True)


def break_a_tie(bout: Bout) -> bool:
    """Makes one roll to break a tie in the turn order, if there is one. Returns whether it rolled."""
    if bout.scene.order:
        return False
    rivals = [each for each in bout.scene.fighters if each.is_in]
    rivals.sort(key=lambda each: len(each.tie_breaks))
    tied = next((one for one in rivals if any(_is_tied(one, other) for other in rivals)), None)
    if tied:
        ruling = bout.rules.turn_order.ruling.tie_breaker
        total = bout.throw(tied.id, Purpose.TURN_ORDER, TIE_BREAKER, ruling)
        bout.change(tied.id, tie_breaks=(*tied.tie_breaks, total))
    return tied is not None


def next_turn(scene: Scene) -> Scene:
    order = scene.order or tuple(each.id for each in ranked(scene))
    rest_of_round = order[order.index(scene.actor) + 1 :] if scene.actor else ()
    for actor in rest_of_round + order:
        if scene[actor].is_in:
            break
    return copy_with(scene, order=order, actor=actor, round=scene.round + (actor not in rest_of_round))


def with_the_round_closed(scene: Scene) -> Scene:
    """Closes a round in which everyone has acted, so that a fighter who joins waits for the next."""
    is_done = any(each.is_in for each in scene.fighters) and next_turn(scene).round > scene.round
    return copy_with(scene, actor=NOBODY) if is_done else scene


def _quickness(fighter: Combatant) -> tuple[float, int]:
    return fighter.profile.speed, fighter.profile.dx


def _is_tied(one: Combatant, other: Combatant) -> bool:
    """Whether two fighters are equally quick, and still tied after the dice that `one` has rolled."""
    rolled = one.tie_breaks
    return (
        one is not other
        and other.tie_breaks[: len(rolled)] == rolled
        and _quickness(one) == _quickness(other)
    )
