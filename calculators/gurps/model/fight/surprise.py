"""Surprise, and recovering from any kind of stun."""

from ..dice_rolls import Purpose
from ..health import ht_target
from ..injury.effects import stun
from ..modifiers import Modifier, Total, Why
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.reasons import InPlay
from ..scene.state import Combatant, Stun
from ..scene.steps import Effect, Surprise, Topic

_AVERAGE_IQ = 10
"""The IQ of a fighter who was typed in without one."""


def surprise(bout: Bout, step: Surprise) -> None:
    """Surprises a side. Combat Reflexes turns total surprise into partial surprise."""
    rule, present = bout.rules.surprise, [each for each in bout.scene.fighters if each.is_in]
    caught = [each for each in present if each.side == step.side]
    frozen = [each for each in caught if step.is_total and not each.profile.fighter.traits.combat_reflexes]
    if frozen:
        seconds = bout.throw(frozen[0].id, Purpose.SECONDS, rule.dice.frozen_dice)
        for each in frozen:
            stun(bout, each.id, Stun(each.profile.fighter.iq or _AVERAGE_IQ, seconds=seconds))
            bout.note(News.FROZEN, each.id, detail=seconds)
    others = [each for each in present if each.side != step.side]
    if len(frozen) == len(caught) or not others:
        return
    leaders = [_leader(bout, side) for side in (caught, others)]
    ours, theirs = _initiative(bout, caught, *leaders), _initiative(bout, others, *reversed(leaders))
    # An ambush that is total cannot itself be surprised.
    losers = caught if ours < theirs else others if theirs < ours and not step.is_total else []
    for each in losers:
        if each not in frozen:
            stun(bout, each.id, Stun(each.profile.fighter.iq or _AVERAGE_IQ, grows=True))
    if not losers:
        bout.note(News.NO_SURPRISE, caught[0].id)


def recover(bout: Bout, who: int) -> None:
    """Tries to recover from stun, at the end of a stunned turn."""
    how = bout[who].stun
    is_physical = not how or how.is_physical_too
    is_physical = is_physical and not bout.check(who, Purpose.STUN, ht_target(bout.rules, bout[who].body))
    how = how and _after_a_second(bout, who, how._replace(is_physical_too=is_physical))
    bout.change(who, stunned=is_physical or bool(how), stun=how)
    if not bout[who].stunned:
        bout.note(News.RECOVERS, who)


def _after_a_second(bout: Bout, who: int, how: Stun) -> Stun | None:
    """A mental stun a turn later, or None if it has ended."""
    if how.seconds:
        return None if how.seconds == 1 and how.score is None else how._replace(seconds=how.seconds - 1)
    if bout.check(who, Purpose.MENTAL_STUN, _wits(bout, bout[who], how)):
        return None
    return how._replace(bonus=how.bonus + bout.rules.surprise.recovery_per_turn * how.grows)


def _wits(bout: Bout, me: Combatant, how: Stun) -> Total:
    rules, score = bout.rules, how.score or 0
    if how.is_fright:
        return Total.of(Modifier(InPlay.WILL, score), Modifier(InPlay.FRIGHT, how.bonus, rules.fright_check))
    reflexes = rules.mental_stun.combat_reflexes * me.profile.fighter.traits.combat_reflexes
    return Total.of(
        Modifier(InPlay.IQ, score),
        Modifier(Why.COMBAT_REFLEXES, reflexes, rules.mental_stun),
        Modifier(InPlay.TURNS, how.bonus, rules.surprise),
    )


def _leader(bout: Bout, side: list[Combatant]) -> Combatant | None:
    best = max(side, key=lambda each: (_tactics(each), each.profile.fighter.iq or 0))
    return best if bout.decide(best.id, Topic.LEADER, Effect.LEADS, Effect.NONE) is Effect.LEADS else None


def _initiative(bout: Bout, side: list[Combatant], leader: Combatant | None, rival: Combatant | None) -> int:
    rule = bout.rules.surprise
    quick = [each for each in side if each.profile.fighter.traits.combat_reflexes]
    bonus = rule.leader_combat_reflexes if leader in quick else rule.combat_reflexes * bool(quick)
    if leader:
        iq, tactics = leader.profile.fighter.iq or 0, _tactics(leader)
        bonus += rule.smarter_leader * bool(rival and iq > (rival.profile.fighter.iq or 0))
        bonus += rule.great_tactics if tactics >= rule.great_tactics_from else rule.tactics * bool(tactics)
    else:
        bonus += rule.no_leader
    who = (leader or side[0]).id
    total = bout.throw(who, Purpose.INITIATIVE, rule.dice.initiative_dice, rule.ruling.who_leads) + bonus
    bout.note(News.INITIATIVE, who, detail=total)
    return total


def _tactics(fighter: Combatant) -> int:
    return fighter.profile.fighter.training.levels.get("tactics", 0)
