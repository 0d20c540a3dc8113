"""The Critical Hit Table and the Critical Head Blow Table."""

from dataclasses import replace
from typing import Any, NamedTuple

from cornerman.kit import Rules

from ..anatomy import PARTS_OF_THE_FACE
from ..bodies import Anatomy
from ..damage import DamageType
from ..locations import Location
from ..scene.bout import Bout
from ..scene.conditions import Affliction, Condition
from ..scene.events import News, TableResult
from ..scene.hands import Hand
from ..scene.steps import Topic
from ..wounding import ArmorCut, Blow, Critical
from ..wounds import Wound, can_be_crippled
from .crippling import cripple
from .critical_tables import plays_the_tables, roll_for_a_table, row_for
from .effects import afflict, drop_weapons, leave_to_the_book

_NORMAL = "normal"
_HEAD = (Location.SKULL, Location.FACE, Location.EYE, *PARTS_OF_THE_FACE)


class CriticalHit(NamedTuple):
    blow: Blow
    row: str = _NORMAL

    @property
    def is_maximum(self) -> bool:
        return self.row in ("maximum", "maximum_no_dr")


def table_for(rules: Rules, anatomy: Anatomy, at: Location) -> Any:
    return rules.critical_head_blow_table if anatomy.wounds_as(at) in _HEAD else rules.critical_hit_table


def critical_hit(
    bout: Bout, who: int, foe: int, blow: Blow, *, can_find_the_eye: bool = False
) -> CriticalHit:
    rules, anatomy = bout.rules, bout[foe].body.anatomy
    table = table_for(rules, anatomy, blow.location)
    is_to_the_head = table == rules.critical_head_blow_table
    if bout.plain_criticals:
        return CriticalHit(blow)
    if not plays_the_tables(bout):
        _leave_it_to_the_gm(
            bout, who, foe, Topic.CRITICAL_HEAD_BLOW if is_to_the_head else Topic.CRITICAL_HIT
        )
        return CriticalHit(blow)
    total = roll_for_a_table(bout, who)
    row = _NORMAL if _is_normal(bout, total) else row_for(table.table.up_to, total)
    bout.tell(TableResult(table, row))
    if row == "eye":
        if can_find_the_eye and Location.EYE in anatomy.places:
            return CriticalHit(replace(blow, location=Location.EYE), row)
        row = "half_dr_major_wound"
        bout.tell(TableResult(rules.critical_head_blow_table, row))
    half = ArmorCut.HALF_ROUNDED_UP if is_to_the_head else ArmorCut.HALF_ROUNDED_DOWN
    changes = {
        "triple": Critical(multiplier=rules.critical_hit_table.triple),
        "double": Critical(multiplier=rules.critical_hit_table.double),
        "half_dr": Critical(armor_cut=half),
        "half_dr_major_wound": Critical(armor_cut=half, is_major=True),
        "maximum_no_dr": Critical(armor_cut=ArmorCut.ALL),
        "major_wound": Critical(is_major=True),
        "double_shock": Critical(doubles_shock=True),
    }
    return CriticalHit(replace(blow, critical=changes.get(row, Critical())), row)


def after_the_wound(
    bout: Bout, foe: int, hit: CriticalHit, suffered: Wound, side: Hand | None = None
) -> None:
    if not bout[foe].is_in:
        return
    match hit.row:
        case "drops_everything":
            drop_weapons(bout, foe)
        case "drops_weapon":
            drop_weapons(bout, foe, *[each.where for each in bout[foe].grips if each.is_in_hand][:1])
        case "do_nothing":
            afflict(bout, foe, Condition(Affliction.DAZED, turns=1, lasts_the_turn=True))
        case "deafens_or_scars" if suffered.penetrating:
            bout.note(
                News.DEAFENED if suffered.blow.damage_type is DamageType.CRUSHING else News.SCARRED, foe
            )
        case "double_shock" if (
            suffered.penetrating and not suffered.crippled and can_be_crippled(bout[foe].body)
        ):
            table = bout.rules.critical_hit_table
            seconds = max(table.numb_seconds_from - suffered.victim.ht, table.least_numb_seconds)
            # It must cost them that many turns, and so ends as the one after begins.
            cripple(bout, foe, suffered.blow.location, side, turns=seconds + 1)


def _leave_it_to_the_gm(bout: Bout, who: int, foe: int, topic: Topic) -> None:
    if _is_normal(bout, total := roll_for_a_table(bout, who)):
        bout.note(News.NORMAL_DAMAGE, who)
    else:
        leave_to_the_book(bout, foe, topic, total)


def _is_normal(bout: Bout, total: int) -> bool:
    """Both tables give normal damage on the same totals."""
    rule = bout.rules.critical_results
    return rule.normal_damage_from <= total <= rule.normal_damage_up_to
