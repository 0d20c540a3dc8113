"""The Combinations that a character brings along: those on their sheet, and those saved from the builder."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from cornerman.kit import Rules, Sheet
from cornerman.kit.inputs import unflatten
from cornerman.kit.typed import whole_number

from ..characters.combinations import drilled, written_combinations
from ..model.fight.events import Routine, RoutinePart, Special
from ..model.fight.profile import Profile
from ..model.fighter import Attack
from ..model.locations import Location
from ..model.moves import Move

Row = Mapping[str, Any]
"""One attack, as the builder's inputs name it."""


def routines_of(rules: Rules, sheet: Sheet, profile: Profile, kept: Iterable[Row]) -> Iterator[Routine]:
    """One that cannot be matched to the fighter's attacks has no parts."""
    for entry in written_combinations(sheet):
        own = drilled(rules, sheet, entry)
        rows = [asdict(step.part) for step in own.combination.steps] if own else []
        yield _routine(profile, entry.name, rows, entry.points or 0, bool(own and own.combination.each_hand))
    for each in kept:
        inputs: Row = unflatten(each["inputs"])
        points, each_hand = whole_number(inputs.get("points")) or 0, inputs.get("each_hand") == "true"
        yield _routine(profile, each["name"], inputs.get("attacks", ()), points, each_hand)


def _routine(profile: Profile, name: str, rows: Iterable[Row], points: int, each_hand: bool) -> Routine:
    parts = [_part(profile, row) for row in rows]
    return Routine(name, () if None in parts else tuple(filter(None, parts)), points, each_hand)


def _part(profile: Profile, row: Row) -> RoutinePart | None:
    move, skill = row.get("move"), str(row.get("skill", "")).casefold()
    if move == Move.THROW:
        return RoutinePart(Special.THROW)

    def matches(attack: Attack) -> bool:
        if move == Move.TECHNIQUE:
            return attack.name.replace("_", " ").casefold() in skill
        return (attack.move, attack.skill.casefold()) == (move, skill)

    attack = (
        profile.grapple if move == Move.GRAPPLE else next(filter(matches, profile.strikes.values()), None)
    )
    target = next((at for at in Location if at == row.get("target")), Location.TORSO)
    return RoutinePart(attack.name, target, whole_number(row.get("level"))) if attack else None
