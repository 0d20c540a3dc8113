"""What range, Aim and rapid fire do to a ranged attack."""

from collections.abc import Iterator, Mapping

from cornerman.kit import Rules

from ..fighters.fighter import Attack, Ranged
from ..maneuvers import Maneuver, for_maneuver
from ..modifiers import Modifier, Why
from ..scene.hands import shots_left
from ..scene.reasons import InPlay
from ..scene.steps import Act
from .turn import Turn

SHOOTING_MANEUVERS = (Maneuver.ATTACK, Maneuver.ALL_OUT_DETERMINED, Maneuver.MOVE_AND_ATTACK)
CLOSE_COMBAT = 0
"""The distance, in yards, that stands for close combat."""
USUAL_RANGE = 10
"""The default range, until the players give one."""
_WORST_PENALTY = 25


class Distances:
    """A menu of ranges. It accepts any within reach, and lists those at which something changes."""

    def __init__(self, first: int, listed: set[int], allowed: range) -> None:
        self._listed = list(dict.fromkeys(each for each in (first, *sorted(listed)) if each in allowed))
        self._allowed = allowed

    def __iter__(self) -> Iterator[int]:
        return iter(self._listed)

    def __contains__(self, yards: object) -> bool:
        return yards is not None and yards in self._allowed


def distances(now: Turn, act: Act, weapon: Ranged) -> Distances:
    if now.scene.are_locked(now.me.id, act.foe):
        return Distances(CLOSE_COMBAT, set(), range(1))
    most = weapon.max_range or max(end_of_the_table(now.rules), weapon.half_damage or 0)
    known = now.scene.yards_between(now.me.id, act.foe)
    half = weapon.half_damage or most
    listed = {CLOSE_COMBAT, *map(_top, now.rules.range.table.penalty), half, most, act.yards or most}
    listed |= {half - 1} if half < most else set()
    return Distances(min(USUAL_RANGE if known is None else known, most), listed, range(most + 1))


def far_penalties(rules: Rules, yards: int) -> range:
    """The sizes that the GM may give the penalty, for a range that only the book's table has."""
    worst = -min(rules.range.table.penalty.values())
    return range(worst + 1, _WORST_PENALTY + 1) if yards > end_of_the_table(rules) else range(1)


def end_of_the_table(rules: Rules) -> int:
    return max(map(_top, rules.range.table.penalty))


def most_shots(now: Turn, attack: Attack) -> int:
    """The most shots in one attack, limited by rate of fire, shots left and the table of bonuses."""
    assert attack.ranged
    rate = min(attack.ranged.rate_of_fire, max(map(_top, now.rules.rate_of_fire.table.bonus)))
    return max(min(rate, shots_left(now.me, attack) or rate), 1)


def is_halved(rules: Rules, weapon: Ranged, yards: int) -> bool:
    if yards == weapon.half_damage:
        return not rules.readings.full_damage_at_half_range
    return bool(weapon.half_damage and yards > weapon.half_damage)


def hits_scored(weapon: Ranged, shots: int, margin: int) -> int:
    return min(1 + max(margin, 0) // max(weapon.recoil, 1), shots)


def aim_bonus(rules: Rules, weapon: Ranged, turns: int) -> int:
    rule = rules.aim
    return turns and weapon.accuracy + min((turns - 1) * rule.per_further_turn, rule.most_further)


def shot_modifiers(now: Turn, act: Act, weapon: Ranged) -> Iterator[Modifier]:
    rules, edge, yards = now.rules, now.me.edge, act.yards or CLOSE_COMBAT
    if yards == CLOSE_COMBAT:
        yield Modifier(Why.RULE, weapon.bulk, rules.bulk)
    else:
        yield Modifier(Why.RULE, _row(rules.range.table.penalty, yards) or -act.range_penalty, rules.range)
    if act.maneuver is Maneuver.MOVE_AND_ATTACK:
        yield for_maneuver(rules, act.maneuver, min(rules.bulk.move_and_attack, weapon.bulk))
    elif edge.aim and edge.foe == act.foe:
        yield Modifier(Why.RULE, aim_bonus(rules, weapon, edge.aim), rules.aim)
        yield Modifier(InPlay.BRACED, rules.aim.braced * edge.braced, rules.aim)
    if act.maneuver is Maneuver.ALL_OUT_DETERMINED:
        yield for_maneuver(rules, act.maneuver, rules.all_out_attack.determined_ranged_to_hit)
    yield Modifier(Why.RULE, _row(rules.rate_of_fire.table.bonus, act.shots), rules.rate_of_fire)


def _row(table: Mapping[str, int], value: int) -> int:
    """Looks a value up in a table whose rows are ranges, such as "8-10". 0 if it falls in none."""
    return next((each for row, each in table.items() if int(row.partition("-")[0]) <= value <= _top(row)), 0)


def _top(row: str) -> int:
    return int(row.rpartition("-")[2])
