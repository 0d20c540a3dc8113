"""The menu of moves: what a fighter is good at or used last, and the rest a tap further."""

from dataclasses import replace

from cornerman.kit import number

from ...model.attacks.turn import Turn
from ...model.fight.legal_acts import fitted, is_open
from ...model.fighters.repertoire import is_learned
from ...model.maneuvers import Maneuver
from ...model.play import Need, Shape
from ...model.scene.steps import NO_MORE, Act
from ..working import spoken

_OPENINGS = (Need.HOLD_THERE, Need.PARRY_OR_HOLD)


def moves_offered(now: Turn, act: Act) -> tuple[list[Act], list[Act]]:
    """Drafts for the moves that lead, and for the rest. Each has a maneuver that suits it."""
    stop = [NO_MORE] if now.asked.opening else []
    drafts = (_draft(now, act, move) for move in (*now.moves, *stop))
    legal = [each for each in drafts if is_open(now, each)]
    last = now.me.habit and now.me.habit.move
    leading = [each for each in legal if each.move in (act.move, last) or _leads(now, each, act.maneuver)]
    leading.sort(key=lambda each: each.move != last)
    rest = (each for each in legal if each not in leading)
    return leading, sorted(rest, key=lambda each: each.move.casefold())


def what_it_does(now: Turn, move: str) -> str:
    if rule := now.rule(move):
        return "the GM applies its effect" if rule.shape is Shape.BY_HAND else rule.words.does
    attack = now.attack(move)
    return (
        f"{number(attack.dice)} {spoken(attack.damage_type)}"
        if attack and attack.dice and attack.damage_type
        else ""
    )


def _draft(now: Turn, act: Act, move: str) -> Act:
    if move == act.move:
        return act
    was, foes = now.rule(act.move), now.moves.get(move, [])
    # What the last move forced is not carried over to this one.
    if was and (was.maneuvers or now.attack(act.move)) and not now.part_of(act):
        maneuver = Act().maneuver if was.maneuvers else act.maneuver
        act = replace(
            act,
            maneuver=maneuver,
            facing=Act().facing,
            target=Act().target if was.words.targets else act.target,
        )
    foe = act.foe if act.foe in foes or not foes else foes[0]
    return fitted(now, replace(act, move=move, foe=foe, way="", yards=None, hands=0))


def _leads(now: Turn, act: Act, chosen: Maneuver) -> bool:
    """A plain attack, a technique that they have learned, or one that the moment has opened."""
    rule = now.rule(act.move)
    if not (rule and now.attack(act.move)):
        return not (rule and rule.maneuvers and act.maneuver is not chosen)
    if is_learned(now.me.profile.fighter, rule):
        return True
    is_clinched = rule.figures.held_foe_defense and now.scene.holds_by(now.me.id, act.foe)
    return bool(is_clinched) or any(need in _OPENINGS for need in rule.words.needs)
