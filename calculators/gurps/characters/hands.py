"""The things that a character holds, carries or has been given, and the attacks that each makes."""

from collections.abc import Sequence
from dataclasses import replace

from cornerman.kit import Rules, Sheet, Weapon

from ..model.fighters import equipment
from ..model.fighters import fighter as model
from ..model.fighters.fighter import Fighter, Quality
from ..model.fighters.notation import damage_in, parry_in, reach_in
from .ranged import ranged_attack
from .weapons import Tag, every_weapon, item_of, level_of, move_of, own_skill, strength_of, titled


def with_weapons(rules: Rules, sheet: Sheet, fighter: Fighter) -> Fighter:
    """Adds held, carried and ranged weapons to a `fighter` who already has the printed melee attacks."""
    rows = titled(every_weapon(sheet))
    melee, ranged = len(sheet.weapons), len(sheet.weapons) + len(sheet.ranged_weapons)
    shots = [ranged_attack(rules, sheet, fighter, *row) for row in rows[melee:ranged]]
    fighter = replace(fighter, ranged_attacks=tuple(sorted(shots, key=lambda each: -each.level)))
    items = [
        equipment.described(
            fighter,
            _item(uses[0][1]),
            [each for each in fighter.attacks if each.item == name] or [s for s in shots if s.item == name],
            own_skill(sheet, uses[0][1]),
        )
        for name, uses in _by_item(sheet, rows[:ranged]).items()
    ]
    strengths = {
        title: strength_of(sheet, weapon) for title, weapon in rows[:melee] if item_of(sheet, weapon)
    }
    fighter = equipment.with_grips(rules, replace(fighter, weapons=tuple(items)), strengths)
    for uses in _by_item(sheet, rows[ranged:]).values():
        fighter = equipment.armed(
            rules, fighter, _item(uses[0][1]), [_use(rules, sheet, *use) for use in uses]
        )
    return _with_gear(rules, fighter, sheet.gear)


def gear_names(rules: Rules) -> dict[str, str]:
    return equipment.weapon_names(rules) | equipment.armor_names(rules)


def _with_gear(rules: Rules, fighter: Fighter, keys: Sequence[str]) -> Fighter:
    for key in keys:
        if key in equipment.weapon_names(rules):
            fighter = equipment.with_weapon(rules, fighter, key)
        elif key in equipment.armor_names(rules):
            fighter = equipment.with_armor(rules, fighter, key)
    return fighter


def _by_item(sheet: Sheet, rows: Sequence[tuple[str, Weapon]]) -> dict[str, list[tuple[str, Weapon]]]:
    found: dict[str, list[tuple[str, Weapon]]] = {}
    for title, weapon in rows:
        if item := item_of(sheet, weapon):
            found.setdefault(item, []).append((title, weapon))
    return found


def _item(weapon: Weapon) -> model.Weapon:
    tags = weapon.tags
    return model.Weapon(
        name=weapon.name,
        weight=weapon.pounds,
        quality=Quality.CHEAP if Tag.CHEAP in tags else Quality.STURDY if Tag.FINE in tags else Quality.GOOD,
        carried=Tag.ELSEWHERE not in tags,
        equipped=Tag.ELSEWHERE not in tags and Tag.PACKED not in tags,
    )


def _use(rules: Rules, sheet: Sheet, title: str, weapon: Weapon) -> equipment.Use:
    return equipment.Use(
        name=title,
        skill=own_skill(sheet, weapon),
        level=level_of(rules, sheet, weapon),
        damage=damage_in(weapon.damage or weapon.table.get("damage", "")),
        move=move_of(weapon),
        reach=reach_in(weapon.reach),
        parry=parry_in(weapon.table.get("parry", "")),
        strength=strength_of(sheet, weapon),
    )
