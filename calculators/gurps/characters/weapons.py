"""What the words of a sheet's weapon mean: its damage, its reach, its tags and its skill."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from cornerman.kit import Rules, Sheet, Skill, Weapon

from ..model.fighters.equipment import weakness
from ..model.fighters.moves import Move
from ..model.fighters.notation import Grip, Strength, WrittenParry, parry_in, strength_in
from ..model.fighters.weapon_skills import TWO_HANDED
from . import names
from .coverage import skills_for_weapon
from .names import family, known_as, plain, skill_key


class Tag(StrEnum):
    THRUST = auto()
    SWING = auto()
    """Its damage is based on the fighter's swing. THRUST is the same for thrust."""
    FENCING = auto()
    UNBALANCED = auto()
    NATURAL = auto()
    """A part of the body."""
    AT_DEFAULT = auto()
    """The fighter lacks its skill, and uses another at a penalty."""
    INNATE = auto()
    """From a trait, a skill or a spell, and so not held."""
    PACKED = auto()
    """Carried, but not equipped."""
    ELSEWHERE = auto()
    """Not carried."""
    UNFIGURED = auto()
    """Its level is its skill's alone, without the penalty for too little ST."""
    CHEAP = auto()
    FINE = auto()


_BLOWS = (Move.PUNCH, Move.KICK, Move.BITE)


def parry_tags(parry: WrittenParry | None) -> list[Tag]:
    return [Tag.FENCING] * parry.fencing + [Tag.UNBALANCED] * parry.unbalanced if parry else []


def score_in(text: str) -> int | None:
    """Parses a printed Parry or Block."""
    found = parry_in(text)
    return found.number if found and found.number > 0 else None


def move_of(weapon: Weapon) -> Move | None:
    words = plain(weapon.usage or weapon.name).split()
    blow = next((move for move in _BLOWS if move in words), None)
    if blow:
        return blow
    if Tag.SWING in weapon.tags or {"swing", "swung"} & set(words):
        return Move.SWING
    return Move.THRUST if Tag.THRUST in weapon.tags or "thrust" in words else None


def skill_of(sheet: Sheet, weapon: Weapon) -> Skill:
    """The skill that a trait must cover to apply to this weapon. For Kicking, that is its base skill."""
    by_name = {plain(skill.name): skill for skill in sheet.skills}
    skill = by_name.get(plain(weapon.skill))
    if Tag.AT_DEFAULT in weapon.tags or not weapon.skill:
        return Skill(weapon.name, weapon.level, "melee")
    if skill is None:
        return Skill(weapon.skill, weapon.level)
    return by_name.get(plain(skill.base), skill) if skill.base else skill


def is_unarmed(weapon: Weapon, skill: Skill) -> bool:
    return Tag.NATURAL in weapon.tags or known_as(skill) in names.UNARMED


def own_skill(sheet: Sheet, weapon: Weapon) -> str:
    """The skill that the weapon is made for, as the book spells it, whether or not the fighter has it."""
    skill = skill_of(sheet, weapon)
    name = weapon.table.get("skill") or skill.stands_for or skill.name
    if family(name) not in names.MELEE | names.RANGED and len(meant := skills_for_weapon(name)) == 1:
        name = meant[0]
    return skill_key(name).title()


def item_of(sheet: Sheet, weapon: Weapon) -> str:
    """The name of the item that is held for this attack. Blank for a claw, spell, fist load or shield."""
    is_shield = weapon.block is not None or family(own_skill(sheet, weapon)) in names.BLOCKING
    is_held = Tag.INNATE not in weapon.tags and not is_unarmed(weapon, skill_of(sheet, weapon))
    return weapon.name if is_held and not is_shield else ""


def strength_of(sheet: Sheet, weapon: Weapon) -> Strength:
    """The ST and grip that a weapon needs. If it lists no ST, its skill decides whether it takes two
    hands."""
    if "st" in weapon.table:
        return strength_in(weapon.table["st"])
    return Strength(grip=Grip.TWO_HANDS if own_skill(sheet, weapon).lower() in TWO_HANDED else Grip.ONE_HAND)


def level_of(rules: Rules, sheet: Sheet, weapon: Weapon) -> int:
    if Tag.UNFIGURED not in weapon.tags:
        return weapon.level
    return max(1, weapon.level + weakness(rules, sheet.attributes.get("st"), strength_of(sheet, weapon)))


def every_weapon(sheet: Sheet) -> list[Weapon]:
    """All of a sheet's weapons, in the order used to number those with the same title."""
    return [*sheet.weapons, *sheet.ranged_weapons, *sheet.spare_weapons]


def titles(weapons: Iterable[Weapon]) -> list[str]:
    """A unique title for each weapon, such as `Rapier (Thrust)` or `Punch`."""
    return numbered(map(_title, weapons))


def titled(weapons: Sequence[Weapon]) -> list[tuple[str, Weapon]]:
    return list(zip(titles(weapons), weapons, strict=True))


def numbered(texts: Iterable[str]) -> list[str]:
    """Numbers repeated names: the second `Knife` becomes `Knife #2`."""
    seen = Counter[str]()
    distinct = []
    for text in texts:
        seen[text] += 1
        distinct.append(text if seen[text] == 1 else f"{text} #{seen[text]}")
    return distinct


def _title(weapon: Weapon) -> str:
    if Tag.NATURAL in weapon.tags and plain(weapon.usage) in _BLOWS:
        is_plain = plain(weapon.name) in ("natural attacks", plain(weapon.usage), plain(weapon.skill))
        if is_plain:
            return weapon.usage
    return f"{weapon.name} ({weapon.usage})" if weapon.usage else weapon.name
