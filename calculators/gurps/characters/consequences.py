"""Changes some figures of a sheet, and carries each change to those that depend on it.

A dependent figure moves by as much as the rules would move it, which keeps whatever else the file had
added to it. One that was itself changed stands, and one that is not known stays so.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from cornerman.kit import Dice, Rules, Sheet, Skill, Trait, Weapon

from ..model.fighters import figures
from ..model.fighters.moves import Move
from ..model.fighters.notation import damage_in
from ..model.fighters.parry import base_parry
from . import questions
from .attacks import damage_bonus
from .defenses import bonus_to_defenses, dodge_of
from .names import first_few, plain
from .weapons import Tag, every_weapon, titled, titles

_BASES = {Tag.THRUST: Move.THRUST, Tag.SWING: Move.SWING}


@dataclass(frozen=True, kw_only=True)
class Changes:
    """New figures: skills by name, and attacks by title."""

    attributes: Mapping[str, int]
    basic_speed: float | None
    dice: Mapping[str, Dice]
    traits: Sequence[Trait]
    skill_levels: Mapping[str, int]
    attack_levels: Mapping[str, int]
    damage: Mapping[str, str]
    parries: Mapping[str, int]
    blocks: Mapping[str, int]
    columns: Mapping[str, Mapping[str, str]]
    """New weapon-table figures, by column and then by attack."""


def changed(rules: Rules, old: Sheet, changes: Changes) -> Sheet:
    new = replace(old, attributes={**old.attributes, **changes.attributes}, traits=changes.traits)
    new = replace(new, measures=_measures(rules, old, new, changes), skills=_skills(old, new, changes))
    new = replace(new, attributes={**_attributes(rules, old, new), **changes.attributes})
    new = replace(new, dice=_dice(rules, old, new, changes))
    moved = (_weapon(rules, old, new, changes, *each) for each in titled(every_weapon(old)))
    new = replace(
        new,
        weapons=list(islice(moved, len(old.weapons))),
        ranged_weapons=list(islice(moved, len(old.ranged_weapons))),
        spare_weapons=list(moved),
    )
    return replace(new, notes=[*old.notes, *_left_behind(rules, old, new, changes)])


def _gain(old: Sheet, new: Sheet, attribute: str) -> int:
    return new.attributes[attribute] - old.attributes[attribute] if attribute in old.attributes else 0


def _measures(rules: Rules, old: Sheet, new: Sheet, changes: Changes) -> Mapping[str, float]:
    speed = changes.basic_speed
    if speed is None and "basic_speed" in old.measures:
        gain = figures.basic_speed(rules, _gain(old, new, "dx"), _gain(old, new, "ht"))
        speed = old.measures["basic_speed"] + gain
    return old.measures if speed is None else {**old.measures, "basic_speed": speed}


def _attributes(rules: Rules, old: Sheet, new: Sheet) -> dict[str, int]:
    def fright(sheet: Sheet) -> int:
        return figures.fright_bonus(
            rules, questions.has_combat_reflexes(sheet), questions.fearlessness(sheet)
        )

    def dodge(sheet: Sheet) -> int:
        speed = sheet.measures["basic_speed"] if "basic_speed" in old.measures else 0
        return figures.base_dodge(rules, speed) + bonus_to_defenses(rules, sheet)

    gains = {
        "hp": _gain(old, new, "st"),
        "striking_st": _gain(old, new, "st"),
        "fp": _gain(old, new, "ht"),
        "fright_check": _gain(old, new, "will") + fright(new) - fright(old),
    }
    moved = {name: old.attributes[name] + gain for name, gain in gains.items() if name in old.attributes}
    if (before := dodge_of(rules, old)) is not None and dodge(new) != dodge(old):
        moved["dodge"] = before + dodge(new) - dodge(old)
    return {**new.attributes, **moved}


def _skills(old: Sheet, new: Sheet, changes: Changes) -> list[Skill]:
    def gain(skill: Skill, inherited: int) -> int:
        return changes.skill_levels.get(skill.name, skill.level + inherited) - skill.level

    gains = {name: _gain(old, new, name) for name in old.attributes}
    for skill in old.skills:
        if skill.base is None:
            gains[plain(skill.name)] = gain(skill, _gain(old, new, questions.attribute_of(skill)))

    def moved(skill: Skill) -> Skill:
        by = gains[plain(skill.name)] if skill.base is None else gain(skill, gains.get(plain(skill.base), 0))
        return replace(skill, level=skill.level + by)

    return list(map(moved, old.skills))


def _is_from_table(rules: Rules, sheet: Sheet, basis: Tag) -> bool:
    st = questions.striking_st(sheet)
    return st is not None and sheet.dice.get(basis) == str(figures.basic_damage(rules, st, _BASES[basis]))


def _dice(rules: Rules, old: Sheet, new: Sheet, changes: Changes) -> dict[str, str]:
    st = questions.striking_st(new) or 0
    followed = {
        str(basis): figures.basic_damage(rules, st, move)
        for basis, move in _BASES.items()
        if _is_from_table(rules, old, basis)
    }
    return {**old.dice, **{name: str(dice) for name, dice in {**followed, **changes.dice}.items() if dice}}


def _weapon(rules: Rules, old: Sheet, new: Sheet, changes: Changes, title: str, weapon: Weapon) -> Weapon:
    pairs = zip(old.skills, new.skills, strict=True)
    gains = (
        after.level - before.level for before, after in pairs if plain(before.name) == plain(weapon.skill)
    )
    level = changes.attack_levels.get(title, weapon.level + next(gains, _gain(old, new, "dx")))
    bonus = bonus_to_defenses(rules, new) - bonus_to_defenses(rules, old)
    parry = bonus + base_parry(rules, level).value - base_parry(rules, weapon.level).value
    block = bonus + figures.base_block(rules, level) - figures.base_block(rules, weapon.level)
    return replace(
        weapon,
        level=level,
        tags=tuple(tag for tag in weapon.tags if tag != Tag.UNFIGURED or title not in changes.attack_levels),
        table={
            **weapon.table,
            **{key: each[title] for key, each in changes.columns.items() if title in each},
        },
        damage=changes.damage.get(title) or _damage(rules, old, new, weapon),
        parry=changes.parries.get(title, None if weapon.parry is None else weapon.parry + parry),
        block=changes.blocks.get(title, None if weapon.block is None else weapon.block + block),
    )


def _damage(rules: Rules, old: Sheet, new: Sheet, weapon: Weapon) -> str:
    written = damage_in(weapon.damage)
    dice = written.dice
    before, after = _basis(rules, old, weapon), _basis(rules, new, weapon)
    if not (dice and before and after) or before == after:
        return weapon.damage
    moved = Dice(max(1, dice.count + after.count - before.count), adds=dice.adds + after.adds - before.adds)
    return str(replace(written, dice=moved))


def _basis(rules: Rules, sheet: Sheet, weapon: Weapon) -> Dice | None:
    """The part of a weapon's damage that comes from ST and skill."""
    dice = next((questions.dice_of(sheet, basis) for basis in _BASES if basis in weapon.tags), None)
    return dice and dice + dice.count * damage_bonus(rules, sheet, weapon)


def _left_behind(rules: Rules, old: Sheet, new: Sheet, changes: Changes) -> Iterator[str]:
    stuck = [basis for basis in _BASES if basis in old.dice and basis not in changes.dice]
    if _gain(old, new, "st") and (stuck := [b for b in stuck if not _follows_st(rules, old, new, b)]):
        yield (
            f"The damage table in use does not give this sheet's {' and '.join(stuck)}, so damage does not "
            "follow the corrected ST. Correct that too."
        )
    if old.dice != new.dice:
        unmoved = [
            title
            for title, before, after in zip(titles(old.weapons), old.weapons, new.weapons, strict=True)
            if before.damage and not (damage_in(before.damage).dice and _basis(rules, old, before))
            if after.damage == before.damage and title not in changes.damage
        ]
        if unmoved:
            yield f"Damage that does not follow the corrected thrust and swing: {first_few(unmoved)}."
    if _gain(old, new, "dx") and any(s.base is None and not questions.attribute_of(s) for s in old.skills):
        yield "Only fighting skills, and others that the file bases on DX, follow the corrected DX."


def _follows_st(rules: Rules, old: Sheet, new: Sheet, basis: Tag) -> bool:
    return _is_from_table(rules, old, basis) and _is_from_table(rules, new, basis)
