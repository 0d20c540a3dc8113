"""Shows a character as the calculators see them, in a stat block."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cornerman.kit import Cell, Fact, Note, Result, Rules, Sheet, Skill, Table, Trait, number

from ..model.damage import DamageType
from ..model.fighters.armor import Armor, bare_dr
from ..model.fighters.equipment import armor_names
from ..model.fighters.fighter import CLOSE, Attack, Fighter, Parry, Quality, Ranged
from ..model.fighters.notation import WrittenDamage
from ..model.locations import Location
from . import body_traits, names, questions
from .damage_words import types_in
from .fighter import fighter_of
from .gaps import gaps_in
from .places import spelt_places
from .values import values_of
from .warnings import warnings_for
from .weapons import every_weapon, titled

UNKNOWN = "?"


def describe(rules: Rules, sheet: Sheet) -> Result:
    fighter = fighter_of(rules, sheet)
    warnings = [*gaps_in(rules, sheet, fighter), *map(Note, warnings_for(rules, sheet, fighter))]
    lines = _skill_lines(sheet)
    shown = {skill.name for skills in lines.values() for skill in skills}
    others = [[skill.name, str(skill.level)] for skill in sheet.skills if skill.name not in shown]
    tables = [
        _attacks(sheet, fighter),
        _ranged_attacks(sheet, fighter),
        _stat_block(rules, sheet, fighter, lines),
        Table("Other skills", ["Skill", "Level"], others, folded=True),
    ]
    torso = fighter.armor.get(Location.TORSO)
    return Result(
        values=values_of(rules, sheet, fighter, [note.text for note in warnings]),
        headline=sheet.name,
        facts=[
            Fact("HP", _figure(fighter.hp)),
            Fact("Dodge", _figure(fighter.dodge)),
            Fact("Parry", _parry(fighter.parries[0]) if fighter.parries else "No"),
            Fact("Block", _figure(fighter.block))
            if fighter.block
            else Fact("DR", _figure(torso and torso.dr)),
        ],
        warnings=warnings,
        blocks=[table for table in tables if table.rows],
    )


def _figure(value: object) -> str:
    return UNKNOWN if value is None else number(value).removesuffix(".0")


def _parry(parry: Parry) -> str:
    return f"{parry.score}{'F' * parry.fencing}{'U' * parry.unbalanced}"


def _attacks(sheet: Sheet, fighter: Fighter) -> Table:
    parries = {parry.name: _parry(parry) for parry in fighter.parries}
    rows = [
        [*_attack(sheet, fighter, attack), parries.get(attack.weapon, "No")] for attack in fighter.attacks
    ]
    return Table("Attacks", ["Attack", "Level", "Damage", "Parry"], rows)


def _ranged_attacks(sheet: Sheet, fighter: Fighter) -> Table:
    rows = [[*_attack(sheet, fighter, attack), _range(attack.ranged)] for attack in fighter.ranged_attacks]
    return Table("Ranged attacks", ["Attack", "Level", "Damage", "Yards"], rows)


def _attack(sheet: Sheet, fighter: Fighter, attack: Attack) -> list[str | Cell]:
    written = next((each.damage for title, each in titled(every_weapon(sheet)) if title == attack.name), "")
    name, details = f"{attack.name}{_reach(attack)}", ", ".join(_details(fighter, attack))
    return [
        Cell(name, detail=details) if details else name,
        _figure(attack.level),
        number(_damage(attack) or written or UNKNOWN),
    ]


def _details(fighter: Fighter, attack: Attack) -> Iterator[str]:
    if (
        weapon := next((each for each in fighter.weapons if each.name == attack.item), None)
    ) and not weapon.equipped:
        yield "not equipped" if weapon.carried else "not carried"
    yield from ["two hands"] * attack.two_handed + ["then unready"] * attack.unreadies
    if shot := attack.ranged:
        reload = f"({shot.reload}{'i' * shot.reloads_each})" if shot.reload else ""
        load = shot.shots and f"{shot.shots}{reload}"
        figures = {"Acc": shot.accuracy, "RoF": shot.rate_of_fire, "Shots": load, "Bulk": shot.bulk}
        figures |= {"Rcl": shot.recoil} if shot.rate_of_fire > 1 else {}
        yield _listed((name, value) for name, value in figures.items() if value is not None)


def _range(shot: Ranged | None) -> str:
    return "/".join(map(str, filter(None, (shot and (shot.half_damage, shot.max_range)) or ()))) or UNKNOWN


def _weapons(fighter: Fighter) -> Iterator[str]:
    for weapon in fighter.weapons:
        facts = [
            weapon.weight and f"{weapon.weight:g}\u00a0lb",
            weapon.quality is not Quality.GOOD and str(weapon.quality),
            weapon.fast_draw and f"Fast-Draw\u00a0{weapon.fast_draw}",
        ]
        if known := [fact for fact in facts if isinstance(fact, str)]:
            yield f"{weapon.name} ({', '.join(known)})"


def _damage(attack: Attack) -> str:
    damage = WrittenDamage(dice=attack.dice, divisor=attack.divisor, type=attack.damage_type)
    return str(damage).replace(" ", "\u00a0") if attack.dice and attack.damage_type else ""


def _reach(attack: Attack) -> str:
    """A weapon's reach in words. Blank for an unarmed attack."""
    if attack.unarmed or not attack.reach:
        return ""
    ends = ("C" if yards == CLOSE else str(yards) for yards in sorted({min(attack.reach), max(attack.reach)}))
    return f", reach\u00a0{'–'.join(ends)}"


def _skill_lines(sheet: Sheet) -> dict[str, list[Skill]]:
    return {
        "Skills": [
            *questions.melee_skills(sheet),
            *questions.art_skills(sheet),
            *questions.ranged_skills(sheet),
        ],
        "Techniques": questions.fighting_techniques(sheet),
    }


def _stat_block(rules: Rules, sheet: Sheet, fighter: Fighter, skills: dict[str, list[Skill]]) -> Table:
    scores = {"ST": fighter.st, "DX": fighter.dx, "HT": fighter.ht, "Will": fighter.will}
    rare = {"Move": fighter.basic_move, "IQ": fighter.iq, "Per": fighter.per}
    scores_and_speed = {**scores, "Speed": fighter.basic_speed} | {name: n for name, n in rare.items() if n}
    damage: dict[str, object] = {"Thrust": fighter.thrust, "Swing": fighter.swing}
    if "striking_st" in sheet.attributes:
        damage["Striking ST"] = sheet.attributes["striking_st"]
    load = sheet.attributes.get("encumbrance")
    lines = {
        "Attributes": _listed(scores_and_speed.items()),
        "Damage": _listed(damage.items()),
        "Parries": _listed((parry.name, _parry(parry)) for parry in fighter.parries),
        "Weapons": ", ".join(_weapons(fighter)),
        "Armor": ", ".join(filter(None, map(armor_names(rules).get, sheet.gear))),
        "Shield": f"DB {fighter.shield_db}, counted in each defense" if fighter.shield_db else "",
        "Load": f"Dodge {fighter.dodge + load} without it" if load and fighter.dodge is not None else "",
        "Size": f"SM\u00a0{number(f'{size:+}')}" if (size := fighter.anatomy.size) else "",
        "Body": body_traits.spelt_traits(sheet.traits),
        "Locations": re.sub(
            "(?<!,) ", "\u00a0", number(spelt_places(replace(fighter.anatomy, random_hits=())))
        ),
        "DR": "; ".join(_armor(rules, sheet, fighter)) if fighter.armor else UNKNOWN,
        **{title: _listed((_skill(s), s.level) for s in each) for title, each in skills.items()},
        "Traits": ", ".join(
            _trait(trait) for trait in sheet.traits if trait.levels and trait.name in names.TRAITS
        ),
    }
    return Table("Stats", [], [[title, text] for title, text in lines.items() if text])


def _listed(figures: Iterable[tuple[str, object]]) -> str:
    """Joins figures with commas, with no line break between a name and its number."""
    return ", ".join(f"{name}\u00a0{_figure(value)}" for name, value in figures)


def _armor(rules: Rules, sheet: Sheet, fighter: Fighter) -> Iterator[str]:
    """The armor in words, grouping locations that have the same DR."""
    groups: dict[str, list[str]] = {}
    worn = {at: each.as_ruled(rules) for at, each in fighter.armor.items()}
    for at, armor in sorted(worn.items(), key=lambda item: -item[1].dr):
        # The GM applies a DR against the likes of cold, which is no type of damage.
        judged = {words: dr for words, dr in sheet.armor.get(at, {}).items() if not types_in(words)}
        others = {words: dr for words, dr in judged.items() if words != "all"} | _against(armor)
        exceptions = ", ".join(f"{dr} against {words}" for words, dr in others.items())
        if armor.dr or exceptions:
            is_bare = armor.dr == bare_dr(rules, at, fighter.anatomy)
            usual = f"{armor.dr}{' flexible' * armor.flexible}"
            groups.setdefault(f"{usual} ({exceptions})" if exceptions else usual, []).append(
                f"{at} (its own)" if is_bare and armor.dr else at
            )
    yield from (f"{dr}\u00a0{', '.join(locations)}" for dr, locations in groups.items()) if groups else ["0"]


def _against(armor: Armor) -> dict[str, int]:
    """DR by damage type, grouping types with the same DR. "piercing" covers every size of piercing."""
    kinds: dict[int, list[str]] = {}
    for kind, dr in armor.against.items():
        if not (kind.endswith("_piercing") and armor.against.get(DamageType.PIERCING) == dr):
            kinds.setdefault(dr, []).append(kind.replace("_", " "))
    return {" and ".join(words): dr for dr, words in kinds.items()}


def _skill(skill: Skill) -> str:
    return f"{skill.name} (as {skill.stands_for})" if skill.stands_for else skill.name


def _trait(trait: Trait) -> str:
    title = f"{trait.name}\u00a0{trait.levels}" if trait.name in names.LEVELLED_TRAITS else trait.name
    return f"{title} ({trait.covers})" if trait.covers else title
