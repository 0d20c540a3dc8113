"""Rolling on a critical table."""

from collections.abc import Mapping

from cornerman.kit import Rule

from ..dice_rolls import Purpose
from ..scene.bout import Bout
from ..scene.events import TableResult
from ..scene.state import Automated


def plays_the_tables(bout: Bout) -> bool:
    """Whether the site applies the critical tables. If not, it rolls the dice and the GM reads the result."""
    return Automated.CRITICAL_TABLES in bout.scene.plays and not bout.rules.readings.own_critical_tables


def roll_for_a_table(bout: Bout, who: int) -> int:
    return bout.throw(who, Purpose.CRITICAL_TABLE, bout.rules.critical_results.dice.table_dice)


def roll_a_row(bout: Bout, who: int, table: Rule, rows: Mapping[str, int]) -> str:
    row = row_for(rows, roll_for_a_table(bout, who))
    bout.tell(TableResult(table, row))
    return row


def row_for(rows: Mapping[str, int], total: int) -> str:
    """The name of the result for this roll. The "_again" that ends a repeated result's name is removed."""
    row = next((row for row, most in rows.items() if total <= most), list(rows)[-1])
    return row.partition("_again")[0]
