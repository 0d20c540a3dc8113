"""What low FP does to Dodge, Move and ST."""

from collections.abc import Iterator

from cornerman.kit import Rules

from ..health import is_reeling
from ..modifiers import Modifier
from .reasons import InPlay
from .state import Automated, Combatant, Scene


def is_tired(rules: Rules, scene: Scene, me: Combatant) -> bool:
    return me.fp * rules.fatigue.tired_divisor < me.profile.fp and Automated.FATIGUE in scene.plays


def lost_st(rules: Rules, scene: Scene, me: Combatant) -> Iterator[Modifier]:
    """What low FP takes from ST, and from each roll that is based on it."""
    if is_tired(rules, scene, me):
        yield halved_by_fatigue(rules, me.profile.st)


def st_now(rules: Rules, scene: Scene, me: Combatant) -> int:
    return me.profile.st + sum(each.amount for each in lost_st(rules, scene, me))


def move_now(rules: Rules, scene: Scene, me: Combatant) -> int:
    """Basic Move, halved for reeling and again for low FP. 0 if it is not known."""
    move = me.profile.fighter.basic_move or 0
    move = -(-move // rules.losing_hp.reeling_dodge_divisor) if is_reeling(rules, me.body) else move
    return move + halved_by_fatigue(rules, move).amount * is_tired(rules, scene, me)


def halved_by_fatigue(rules: Rules, score: int) -> Modifier:
    return Modifier(InPlay.TIRED, -(-score // rules.fatigue.halving_divisor) - score, rules.fatigue)
