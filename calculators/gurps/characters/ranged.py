"""A character's thrown weapons, bows and guns."""

import re
from collections.abc import Mapping

from cornerman.kit import Rules, Sheet, Weapon
from cornerman.kit.typed import tidy

from ..model.fighters.equipment import damage_from_st
from ..model.fighters.fighter import Attack, Fighter, Missile, Ranged
from ..model.fighters.notation import Grip, damage_in
from . import questions
from .names import family
from .weapons import item_of, level_of, own_skill, skill_of, strength_of

COLUMNS = {
    "accuracy": "Acc",
    "range": "Range",
    "rate_of_fire": "RoF",
    "shots": "Shots",
    "bulk": "Bulk",
    "recoil": "Rcl",
}
"""The keys of a weapon's `table` that only a ranged one has, with their headings."""
_YARDS = r"(?:st ?)?([x×*] ?)?([0-9]{0,7}\.?[0-9]{1,7})"
PATTERNS = {
    "accuracy": r"\+?([0-9]{1,2})",
    "range": rf"(?:(?:{_YARDS}|-) ?/ ?)?{_YARDS}( ?mi)?",
    "rate_of_fire": r"([0-9]{1,3})",
    "shots": r"(t|[0-9]{1,5})(?:\+([0-9]))?(?:[x×][0-9]+)? ?(?:\(([0-9]{1,3})(i)?\))?",
    "bulk": r"-?([0-9]{1,2})",
    "recoil": r"([0-9]{1,2})",
}
"""How each column's value must begin. What follows, such as a scope's bonus, is left to the GM."""
_YARDS_IN_A_MILE = 1760
_MISSILES = {
    **dict.fromkeys(("thrown weapon", "throwing", "throwing art", "spear thrower"), Missile.THROWN),
    **dict.fromkeys(("bolas", "lasso", "net"), Missile.THROWN),
    **dict.fromkeys(("bow", "crossbow", "sling", "blowpipe"), Missile.ARROW),
}


def ranged_attack(rules: Rules, sheet: Sheet, fighter: Fighter, title: str, weapon: Weapon) -> Attack:
    skill, strength = own_skill(sheet, weapon), strength_of(sheet, weapon)
    damage = damage_in(weapon.damage or weapon.table.get("damage", ""))
    return Attack(
        name=title,
        level=level_of(rules, sheet, weapon),
        skill=skill,
        dice=damage.dice or damage_from_st(rules, fighter, skill, damage, strength),
        damage_type=damage.type,
        divisor=damage.divisor,
        tight_beam=damage.tight_beam or (family(skill), damage.type) == ("beam weapons", "burning"),
        master=questions.is_weapon_master(sheet, skill_of(sheet, weapon)),
        item=item_of(sheet, weapon),
        two_handed=strength.grip is not Grip.ONE_HAND,
        ranged=_ranged(weapon.table, family(skill), fighter.st or 0),
    )


def column_in(name: str, text: str) -> re.Match[str] | None:
    return re.match(PATTERNS[name], tidy(text).replace(",", ""))


def _ranged(table: Mapping[str, str], skill: str, st: int) -> Ranged:
    found = {name: column_in(name, table.get(name, "")) for name in COLUMNS}

    def number(name: str) -> int:
        return int(match[1]) if (match := found[name]) else 0

    def yards(times: str | None, amount: str | None) -> int | None:
        return int(float(amount or 0) * (st if times else _YARDS_IN_A_MILE if miles else 1)) or None

    *ranges, miles = found["range"].groups() if found["range"] else [None] * 5
    held, chambered, reload, each = found["shots"].groups() if found["shots"] else [None] * 4
    kind = Missile.THROWN if held == "t" else _MISSILES.get(skill, Missile.BULLET)
    shots = int(held) + int(chambered or 0) if held and held != "t" else None
    return Ranged(
        kind=kind,
        accuracy=number("accuracy"),
        half_damage=yards(*ranges[:2]),
        max_range=yards(*ranges[2:]),
        rate_of_fire=number("rate_of_fire") or 1,
        recoil=number("recoil") or 1,
        bulk=-number("bulk"),
        shots=shots or (1 if kind is Missile.THROWN else None),
        reload=int(reload or 0),
        reloads_each=bool(each),
    )
