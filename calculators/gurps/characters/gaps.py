"""Bonuses that a character has, and that the figures in their file leave out."""

from collections.abc import Iterator
from dataclasses import replace

from cornerman.kit import Rules, Sheet, Weapon, number
from cornerman.kit.notes import CorrectingNote

from ..model.fighters.equipment import basic_dice
from ..model.fighters.fighter import Fighter
from ..model.fighters.notation import damage_in, parry_in
from . import names, questions
from .attacks import damage_bonus
from .defenses import from_skill
from .names import first_few
from .weapons import Tag, skill_of, strength_of, titled


def gaps_in(rules: Rules, sheet: Sheet, fighter: Fighter) -> Iterator[CorrectingNote]:
    rows = titled(sheet.weapons)
    damage: dict[str, dict[str, str]] = {}
    for title, weapon in rows:
        if due := _damage_due(rules, sheet, fighter, weapon):
            skill = skill_of(sheet, weapon)
            source = names.WEAPON_MASTER if questions.is_weapon_master(sheet, skill) else skill.name
            damage.setdefault(source, {})[title] = due
    for source, dues in damage.items():
        yield _note(f"The file's damage leaves out the bonus for {source}. With it", "damage", dues)
    if parries := {title: due for title, weapon in rows if (due := _parry_due(rules, sheet, weapon))}:
        yield _note("The file's Parry is lower than skill and traits make it. By the rules", "parry", parries)


def _note(text: str, figure: str, dues: dict[str, str]) -> CorrectingNote:
    listed = first_few([f"{title} {number(due)}" for title, due in dues.items()])
    corrections = {f"{figure}:{title}": due for title, due in dues.items()}
    return CorrectingNote(f"{text}: {listed}.", corrections=corrections)


def _damage_due(rules: Rules, sheet: Sheet, fighter: Fighter, weapon: Weapon) -> str:
    """A warning of a missing damage bonus, given only if the printed damage is exactly the weapon's own."""
    printed, table = damage_in(weapon.damage), damage_in(weapon.table.get("damage", ""))
    basic = table.basis and basic_dice(rules, fighter, table.basis, strength_of(sheet, weapon))
    if not basic or printed.dice != basic + table.adds or not (bonus := damage_bonus(rules, sheet, weapon)):
        return ""
    return str(replace(printed, dice=basic + table.adds + basic.count * bonus))


def _parry_due(rules: Rules, sheet: Sheet, weapon: Weapon) -> str:
    own = parry_in(weapon.table.get("parry", ""))
    if own is None or weapon.parry is None or Tag.NATURAL in weapon.tags:
        return ""
    load = sheet.attributes.get("encumbrance", 0) * rules.encumbrance.per_level if own.fencing else 0
    due = (
        from_skill(rules, sheet, replace(skill_of(sheet, weapon), level=weapon.level)).score
        + own.number
        + load
    )
    return str(due) if weapon.parry < due else ""
