"""The Combinations that a character brings along: those on their sheet, and those saved from the builder."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from cornerman.kit import Rules, Sheet
from cornerman.kit.inputs import unflatten
from cornerman.kit.typed import whole_number

from ..characters.combinations import attack_for, read_combination, written_combinations
from ..characters.names import qualifier
from ..model.attacks.routines import series_techniques
from ..model.fighters.moves import Move
from ..model.fighters.profile import Profile
from ..model.locations import Location
from ..model.scene.steps import Routine, RoutinePart
from ..model.targets import grapple_at

Row = Mapping[str, Any]
"""One attack, as the builder's inputs name it."""


def routines_of(rules: Rules, sheet: Sheet, profile: Profile, kept: Iterable[Row]) -> Iterator[Routine]:
    """A character's Combinations. One that cannot be matched to the fighter's attacks has no parts."""
    for entry in written_combinations(sheet):
        own, name = (
            read_combination(rules, sheet, profile.fighter, entry),
            qualifier(entry.name) or entry.name,
        )
        # With no points given, a level above the default would be lost without a word.
        is_read = own and (entry.points or own.combination.levels[0] == entry.level)
        rows = [asdict(step.part) for step in own.combination.steps] if own and is_read else []
        yield _routine(rules, profile, name, rows, entry.points or 0, bool(own and own.combination.each_hand))
    for each in kept:
        inputs: Row = unflatten(each["inputs"])
        points, each_hand = whole_number(inputs.get("points")) or 0, inputs.get("each_hand") == "true"
        yield _routine(rules, profile, each["name"], inputs.get("attacks", ()), points, each_hand)


def _routine(
    rules: Rules, profile: Profile, name: str, rows: Iterable[Row], points: int, each_hand: bool
) -> Routine:
    parts = [_part(rules, profile, row) for row in rows]
    return Routine(name, () if None in parts else tuple(filter(None, parts)), points, each_hand)


def _part(rules: Rules, profile: Profile, row: Row) -> RoutinePart | None:
    move, skill, level = row.get("move"), str(row.get("skill", "")).casefold(), whole_number(row.get("level"))
    target = next((at for at in Location if at == row.get("target")), Location.TORSO)
    if move == Move.THROW:
        return RoutinePart(Move.THROW)
    if move == Move.GRAPPLE:
        # It may have been drilled with a lesser skill than the one that they otherwise grapple with.
        own = whole_number(row.get("skill_level"))
        if not level and own and own < profile.grapple.level:
            level = own + grapple_at(rules, target).amount
        return RoutinePart(Move.GRAPPLE, target, level)
    attacks = (*profile.strikes.values(), *series_techniques(rules, profile).values())
    attack = attack_for(attacks, skill, Move(str(move))) if move in list(Move) else None
    return RoutinePart(attack.name, target, level) if attack else None
