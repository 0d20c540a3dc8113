"""Fighters who go from one fight to another. A saved party is the steps of a fight that has not begun."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cornerman.kit import Refusal, Rules, Sheet
from cornerman.kit.journal import Journal, compact
from cornerman.kit.journal.entries import Json

from ..model.dice_rolls import NOBODY
from ..model.fight import Fight
from ..model.fight.encounter import copies_of
from ..model.injury.crippling import crippled_parts
from ..model.scene.orders import Orders
from ..model.scene.state import Combatant
from ..model.scene.steps import Afflict, Amend, FightStep, Give, Join, Learn, SitePlays, Status
from ..saving.steps import step_from
from ..views.fight.names import Names
from .game import game_under
from .script import journal_of
from .taps import FightTap

MOST_MEGABYTES = 2
_TOO_LARGE = f"A party or an encounter holds up to {MOST_MEGABYTES} MB."
Joiner = Callable[[int, Join], None]
"""Adds the fighter of that number, who first joined by that step."""


def joins_in(journal: Journal[Fight]) -> list[Join]:
    """The step by which each fighter joined, in the order of their numbers."""
    return [step for step in _steps(journal, "join") if isinstance(step, Join)]


def party_of(rules: Rules, journal: Journal[Fight], side: str, *, keeps_wounds: bool) -> Json:
    """One side's fighters or, with no side, everyone."""
    gone = (Status.LEFT, Status.DEAD) if keeps_wounds else (Status.LEFT,)
    fighters = journal.position.scene.fighters
    members = [each for each in fighters if side in ("", each.side) and each.status not in gone]
    if not members:
        raise Refusal("side", "There is nobody to save. Add some fighters first.")
    tap, joins = FightTap(rules, game_under(rules).empty), joins_in(journal)
    _enlist(tap, journal, members, lambda _, join: tap.do(replace(join, character="")), keeps_wounds)
    steps, scene = compact([each.step for each in tap.entries]), tap.position.scene
    if len(steps) > MOST_MEGABYTES * 1e6:
        raise Refusal("side", f"{_TOO_LARGE} Save one side at a time.")
    ids = (joins[each.id - 1].character for each in members)
    return {
        "steps": steps,
        "title": Names(scene).title,
        "who": Names(scene).in_brief + ", with wounds" * any(each.body.injury for each in scene.fighters),
        "isOneSide": len({each.side for each in members}) == 1,
        "characters": {str(who): id for who, id in enumerate(ids, 1) if id},
    }


def enlist_saved(tap: FightTap, move: Mapping[str, Any], sheet_of: Callable[[Any], Sheet] | None) -> None:
    """Adds a party's `steps`, to one `side` if that is given. `characters` are today's sheets, by number."""
    if len(move["steps"]) > MOST_MEGABYTES * 1e6:
        raise Refusal("steps", _TOO_LARGE)
    party = journal_of(tap.rules, move["steps"])
    if not party.position.scene.fighters:
        raise Refusal("steps", "There is nobody in this party.")

    def join(who: int, step: Join) -> None:
        side, today = move.get("side") or step.side, move.get("characters", {}).get(str(who))
        if today and sheet_of:
            tap.recruit(side, sheet_of(today["character"]), today.get("kept", ()), today["id"])
        else:
            tap.do(replace(step, side=side))

    _enlist(tap, party, list(party.position.scene.fighters), join, keeps_wounds=True)


def set_number(tap: FightTap, who: int, number: int) -> None:
    """Has copies of a fighter join or leave, until there are that many."""
    source, copies = tap.journal, copies_of(tap.position.scene, who)
    for spare in copies[number:]:
        tap.do(Amend(spare.id, status=Status.LEFT))
    for _ in range(number - len(copies)):
        _enlist(tap, source, [source.position.scene[who]], lambda _, join: tap.do(join), keeps_wounds=True)


def _enlist(
    tap: FightTap, source: Journal[Fight], members: list[Combatant], join: Joiner, keeps_wounds: bool
) -> None:
    """With their gifts, Combinations and orders. Conditions come only from a fight that has not begun."""
    first, joins = len(tap.position.scene.fighters) + 1, joins_in(source)
    numbers = {each.id: number for number, each in enumerate(members, first)}
    has_begun = any(each.step.get("do") == "act" for each in source.entries())
    for each in members:
        join(each.id, replace(joins[each.id - 1], side=each.side))
    for step in _steps(source, "give", "learn"):
        if isinstance(step, Give | Learn) and step.who in numbers:
            me = tap.position.scene[numbers[step.who]]
            if not (isinstance(step, Learn) and step.routine.name in me.routines):
                # Today's sheet may have lost what a Combination needs.
                with suppress(Refusal):
                    tap.do(replace(step, who=me.id))
    for each in members:
        me = tap.position.scene[numbers[each.id]]
        orders = each.orders._replace(foe=numbers.get(each.orders.foe, NOBODY))
        changes = _wounds(each, me) if keeps_wounds else {}
        if changes := changes | ({} if orders == Orders() else {"orders": orders}):
            tap.do(Amend(me.id, **changes))
        while tap.position.is_interrupted and tap.dice:
            tap.roll(once=True)
        for had in source.position.start[each.id].conditions if not has_begun else ():
            if had.name:
                tap.do(Afflict((me.id,), had.name, had.attack, had.defense, had.damage, had.turns))
    if played := tuple(numbers[each.id] for each in members if each.site_plays):
        tap.do(SitePlays(played))


def _wounds(was: Combatant, now: Combatant) -> dict[str, Any]:
    """The HP and FP that were lost, since today's sheet may have more of either."""
    changes: dict[str, Any] = {}
    if was.crippled:
        changes["crippled"], changes["off_side"] = crippled_parts(was)
    if was.body.injury:
        changes["hp"] = now.body.hp - was.body.injury
    if spent := was.profile.fp - was.fp:
        changes["fp"] = max(now.fp - spent, -now.fp)
    return changes | ({"status": was.status} if was.status is Status.MORTALLY_WOUNDED else {})


def _steps(journal: Journal[Fight], *kinds: str) -> Iterator[FightStep]:
    return map(step_from, reversed([each.step for each in journal.entries() if each.step.get("do") in kinds]))
