"""The weapons of a fighter entered by hand, typed as the book's weapon tables give them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from cornerman.kit import Choice, Dice, Measure, Refusal, Rules, Sheet, Skill, Text, Weapon
from cornerman.kit.typed import as_name, tidy
from cornerman.kit.wording import quoted

from ..model.fighters.equipment import weakness, weapon_names, within_strength
from ..model.fighters.figures import weapon_default
from ..model.fighters.moves import Move
from ..model.fighters.notation import ABBREVIATIONS, Strength, damage_in, parry_in, reach_in, strength_in
from . import names, questions
from .attacks import damage_bonus
from .coverage import skills_for_weapon
from .defenses import from_skill
from .names import family, known_as, plain
from .weapons import Tag, parry_tags

_QUALITIES = {"good": "Good", str(Tag.CHEAP): "Cheap", str(Tag.FINE): "Fine or magical"}
_NO_PARRY = ("no", "none", "-")
_SELDOM_PARRY_AT_0 = {"knife", "staff", "polearm", *names.ONLY_SWUNG}


@dataclass(frozen=True)
class WeaponRow:
    name: Annotated[str, Text("Name", 40, hint="A common one, such as Axe, needs no more.")]
    damage: Annotated[str, Text("Damage", hint="Such as “sw+1 cut, thr+1 cr”, or “2d cr”.")] = ""
    parry: Annotated[str, Text("Parry", 10, hint="Its own modifier: 0, -1, 0U, 0F or No.")] = ""
    skill: Annotated[str, Text("Skill", hint="If its name does not say.", more=True)] = ""
    reach: Annotated[str, Text("Reach", 10, hint="Such as 1 or C,1.", more=True)] = ""
    st: Annotated[str, Text("Its ST", 10, hint="Such as 10, 12 2H or 13 2HU.", more=True)] = ""
    pounds: Annotated[float | None, Measure("Weight in pounds", 0.1, 1000, 0.25, more=True)] = None
    quality: Annotated[str, Choice("Quality", _QUALITIES, more=True)] = "good"

    @property
    def is_a_name_alone(self) -> bool:
        return self == WeaponRow(self.name)


class _ColumnError(Exception):
    def __init__(self, column: str, message: str) -> None:
        super().__init__(message)
        self.column = column


def weapons_from(rules: Rules, sheet: Sheet, rows: Sequence[WeaponRow]) -> list[Weapon]:
    """A Weapon for each usage of each row. `sheet` holds everything else about the fighter."""
    weapons: list[Weapon] = []
    for place, row in enumerate(rows, 1):
        try:
            weapons += [] if listed_key(rules, row) else _usages(rules, sheet, row)
        except _ColumnError as error:
            raise Refusal(f"weapons.{place}.{error.column}", f"Weapon {place}: {error}") from None
    return weapons


def listed_key(rules: Rules, row: WeaponRow) -> str:
    """The weapon's key in the list of common weapons, if the row gives only a name. Otherwise blank."""
    return key if row.is_a_name_alone and (key := as_name(row.name)) in weapon_names(rules) else ""


def assumptions(rules: Rules, sheet: Sheet, rows: Sequence[WeaponRow]) -> Iterator[str]:
    """A warning for each thing that had to be assumed about a weapon, since a figure may be wrong."""
    for row in (row for row in rows if not listed_key(rules, row)):
        skill = _skill(rules, sheet, row)
        if skill not in questions.usable_skills(rules, sheet):
            yield (
                f"{row.name} is at {skill.level}, by default from DX. If the fighter does better, add the "
                f"skill {skill.name}."
            )
        elif _named_skill(rules, sheet, row) is None:
            yield f"{row.name} is taken to use {skill.name}. If it does not, edit it and give its skill."
        if not row.parry and known_as(skill) in _SELDOM_PARRY_AT_0:
            yield f"{row.name} parries with no modifier. If the weapon table gives one, edit it and add that."


def _usages(rules: Rules, sheet: Sheet, row: WeaponRow) -> Iterator[Weapon]:
    if row.reach and reach_in(row.reach) is None:
        raise _ColumnError("reach", f"Reach must be like C, 1, C,1 or 1-2, not {quoted(row.reach)}.")
    strength = strength_in(row.st)
    if row.st and strength == Strength():
        raise _ColumnError("st", f"Its ST must be like 10, 12 2H or 13 2HU, not {quoted(row.st)}.")
    skill = _skill(rules, sheet, row)
    level = max(1, skill.level + weakness(rules, sheet.attributes["st"], strength))
    parry, tags = _parry(rules, sheet, replace(skill, level=level), row.parry)
    tags += [Tag(row.quality)] if row.quality != "good" else []
    if skill not in questions.usable_skills(rules, sheet):
        tags.append(Tag.AT_DEFAULT)
    source = "DX" if Tag.AT_DEFAULT in tags else skill.name
    weapon = Weapon(
        row.name,
        level,
        skill=source,
        reach=row.reach,
        parry=parry,
        tags=tuple(tags),
        pounds=row.pounds,
        table={"skill": skill.stands_for or skill.name} | ({"st": row.st} if row.st else {}),
    )
    usages = [
        text.strip() for text in re.split(r"[,;]|/(?![0-9])|\b(?:or|and)\b", tidy(row.damage)) if text.strip()
    ]
    yield from (_with_damage(rules, sheet, weapon, text) for text in usages) if usages else [weapon]


def _named_skill(rules: Rules, sheet: Sheet, row: WeaponRow) -> Skill | None:
    skills, said = questions.usable_skills(rules, sheet), row.skill or row.name
    named = (skill for skill in skills if plain(skill.name) == plain(said))
    suited = (skill for skill in skills if known_as(skill) in (family(said), *skills_for_weapon(said)))
    return next(named, None) or next(suited, None)


def _skill(rules: Rules, sheet: Sheet, row: WeaponRow) -> Skill:
    """The skill that the row names, even at default, or else the fighter's only weapon skill."""
    if skill := _named_skill(rules, sheet, row):
        return skill
    skills, said = questions.usable_skills(rules, sheet), row.skill or row.name
    kinds = skills_for_weapon(said)
    if len(kinds) == 1 and (difficulty := names.DIFFICULTIES.get(kinds[0])):
        level = weapon_default(rules, sheet.attributes["dx"], difficulty)
        return Skill(names.title(kinds[0]), max(1, level), "melee")
    armed = [skill for skill in skills if known_as(skill) not in names.UNARMED | names.BLOCKING]
    if len(armed) == 1 and not (row.skill or kinds):
        return armed[0]
    raise _ColumnError(
        "skill", f"No melee skill of this fighter's goes with {quoted(said)}. Name one, or add it above."
    )


def _parry(rules: Rules, sheet: Sheet, skill: Skill, typed: str) -> tuple[int | None, list[Tag]]:
    if tidy(typed) in _NO_PARRY or (not typed and known_as(skill) in names.CANNOT_PARRY):
        return None, []
    written = parry_in(re.sub(r"^(?=[fu]*$)", "0", tidy(typed)))
    if written is None or abs(written.number) > 4:
        raise _ColumnError(
            "parry", f"Parry is the weapon's own modifier, such as 0, -1, 0U, 0F or No, not {quoted(typed)}."
        )
    parry = from_skill(rules, sheet, skill)
    return parry.score + written.number, parry_tags(
        replace(written, fencing=written.fencing or parry.fencing)
    )


def _with_damage(rules: Rules, sheet: Sheet, weapon: Weapon, typed: str) -> Weapon:
    """Sets a weapon's typed damage. Dice are final; swing and thrust gain the bonus for skill."""
    damage = damage_in(typed)
    if damage.basis:
        basis = Tag.SWING if damage.basis is Move.SWING else Tag.THRUST
        usage = "" if family(weapon.skill) in names.UNARMED else basis.capitalize()
        weapon = replace(weapon, usage=usage, tags=(str(basis), *weapon.tags))
        damage = replace(damage, dice=_from_st(rules, sheet, weapon, basis) + damage.adds)
    if damage.dice is None or damage.type is None:
        raise _ColumnError(
            "damage",
            f"Damage must be sw, thr or dice, and then a type ({', '.join(ABBREVIATIONS.values())}), such as "
            f"“sw+1 cut”, not {quoted(typed)}.",
        )
    return replace(weapon, damage=str(damage))


def _from_st(rules: Rules, sheet: Sheet, weapon: Weapon, basis: Tag) -> Dice:
    strength, st = strength_in(weapon.table.get("st", "")), sheet.attributes["st"]
    dice = within_strength(rules, st, questions.dice_of(sheet, basis), Move(basis), strength)
    if dice is None:
        raise _ColumnError("damage", f"This ST is off the damage table. Give the {basis} under More options.")
    return dice + dice.count * damage_bonus(rules, sheet, weapon)
