"""What a user may correct on a character who came from a file. `consequences` applies it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cornerman.kit import Choice, Correctable, DiceText, Measure, Number, Rules, Sheet, Skill, Text
from cornerman.kit.sheet import SkillUse
from cornerman.kit.typed import as_name

from ..model.fighters.equipment import armor_names, weapon_names
from ..model.locations import Location
from . import names, questions, traits
from .armor import DrText, dr_in, spelt_dr
from .consequences import Changes, changed
from .defenses import dodge_of
from .entered_ranged import column_field
from .fighter import anatomy_of
from .places import places_of, spelt_places, typed_places
from .ranged import COLUMNS, column_in
from .weapons import every_weapon, level_of, titled

_MOST = 999
_ATTRIBUTES = {
    "hp": Number("HP", 1, _MOST, start=10),
    "dodge": Number("Dodge", 1, _MOST, start=8, hint="Unhurt, with load and shield."),
    "st": Number("ST", 0, _MOST, start=10),
    "dx": Number("DX", 1, _MOST, start=10),
    "ht": Number("HT", 1, _MOST, start=10),
    "will": Number("Will", 1, _MOST, start=10),
    "shield_db": Number("Shield DB", 0, 20),
    "fright_check": Number("Fright Check", 1, _MOST, start=10, hint="With every trait."),
    "fp": Number("FP", 1, _MOST, start=10),
    "iq": Number("IQ", 0, _MOST, start=10),
    "per": Number("Per", 1, _MOST, start=10),
    "basic_move": Number("Basic Move", 0, _MOST, start=5),
}
_DICE = {"thrust": DiceText("Thrust"), "swing": DiceText("Swing")}
_USES: Mapping[str, SkillUse] = {"other": "other", "melee": "melee", "ranged": "ranged"}
_KNOWN = {as_name(kind): names.title(kind) for kind in sorted(names.MELEE)}
_KINDS = {"other": "Not for fighting", "melee": "A melee skill", "ranged": "A ranged skill"} | {
    key: f"Counts as {title}" for key, title in _KNOWN.items()
}
# A file's own figures may already count these, and often do where the site could not tell what they cover.
_NOT_FOLLOWED = {
    "weapon_master": "Skills, “all” or “none”. The file's damage stays as it is.",
    "enhanced_parry": "A skill, “bare hands”, “all” or “none”. The file's Parries stay as they are.",
}


def correctables(rules: Rules, sheet: Sheet) -> list[Correctable]:
    """The figures that a user may correct, the most often wanted first."""
    return [
        *_attributes(rules, sheet),
        *_gear(rules),
        *_attacks(rules, sheet),
        *_armor(sheet),
        *_body(rules, sheet),
        *_kinds(sheet),
        *_levels(sheet),
        *_traits(sheet),
    ]


def corrected(rules: Rules, sheet: Sheet, values: Mapping[str, object]) -> Sheet:
    """The sheet with corrections applied. A correction of something that it no longer has is ignored."""
    given: dict[str, Any] = {name: value for name, value in values.items() if value is not None}

    def under(prefix: str) -> dict[str, Any]:
        return {name.removeprefix(prefix): value for name, value in given.items() if name.startswith(prefix)}

    trait_values, kinds = under("trait:"), under("kind:")
    described = {name: value for name, value in trait_values.items() if name.startswith(tuple(_NOT_FOLLOWED))}
    marked = [_marked(skill, kinds.get(skill.name, "")) for skill in sheet.skills]
    sheet = replace(
        sheet, skills=names.with_uses_of_bases(marked), traits=traits.with_values(sheet.traits, described)
    )
    sheet = _with_body(sheet, given, under("dr:"))
    sheet = replace(sheet, gear=[*sheet.gear, *(key for key in under("gear:").values() if key != "none")])
    changes = Changes(
        attributes={name: given[name] for name in _ATTRIBUTES if name in given},
        basic_speed=given.get("basic_speed"),
        dice={name: given[name] for name in _DICE if name in given},
        traits=traits.with_values(sheet.traits, trait_values),
        skill_levels=under("skill:"),
        attack_levels=under("attack:"),
        damage=under("damage:"),
        parries=under("parry:"),
        blocks=under("block:"),
        columns={key: under(f"{key}:") for key in COLUMNS},
    )
    return changed(rules, sheet, changes)


def _with_body(sheet: Sheet, given: Mapping[str, Any], dr: Mapping[str, str]) -> Sheet:
    """Applies corrections to the body and armor. A corrected DR replaces all of that location's figures."""
    totals = {place: found for place, text in dr.items() if (found := dr_in(text))}
    soft = [place for place, text in dr.items() if "*" in str(text)]
    return replace(
        sheet,
        attributes={**sheet.attributes, **{key: int(given[key]) for key in ("size", "male") if key in given}},
        body=typed_places(given["places"]) if "places" in given else sheet.body,
        armor={**sheet.armor, **totals},
        flexible=[*(place for place in sheet.flexible if place not in dr), *soft],
    )


def _marked(skill: Skill, kind: str) -> Skill:
    if kind in _KNOWN:
        return replace(skill, use="melee", stands_for=_KNOWN[kind])
    return replace(skill, use=_USES[kind], stands_for="") if kind in _USES else skill


def _attributes(rules: Rules, sheet: Sheet) -> Iterator[Correctable]:
    group, values = "Attributes and Dodge", {**sheet.attributes, "dodge": dodge_of(rules, sheet)}
    for name, field in _ATTRIBUTES.items():
        yield Correctable(name, field, values.get(name), group)
    speed = Measure("Basic Speed", 0, _MOST, 0.25)
    yield Correctable("basic_speed", speed, sheet.measures.get("basic_speed"), group)
    for name, dice in _DICE.items():
        yield Correctable(name, dice, questions.dice_of(sheet, name), group)


def _gear(rules: Rules) -> Iterator[Correctable]:
    for kind, options, most in (("weapon", weapon_names(rules), 2), ("armor", armor_names(rules), 6)):
        for place in range(1, most + 1):
            field = Choice(f"{kind.capitalize()} {place}", {"none": "None", **options})
            yield Correctable(f"gear:{kind}:{place}", field, "none", "Give a weapon or armor")


def _attacks(rules: Rules, sheet: Sheet) -> Iterator[Correctable]:
    for title, weapon in titled(every_weapon(sheet)):
        level, damage = (
            Number(f"{title}: level", 1, _MOST),
            Text(f"{title}: damage", hint="Such as 2d+1 cut."),
        )
        group = "Ranged attacks" if weapon in sheet.ranged_weapons else "Attacks"
        yield Correctable(f"attack:{title}", level, level_of(rules, sheet, weapon), group)
        yield Correctable(f"damage:{title}", damage, weapon.damage or None, group)
        for key in COLUMNS if weapon in sheet.ranged_weapons else ():
            text = weapon.table[key] if column_in(key, weapon.table.get(key, "")) else None
            yield Correctable(f"{key}:{title}", column_field(key, title), text, group)
        if weapon.block is not None:
            yield Correctable(f"block:{title}", Number(f"{title}: Block", 1, _MOST), weapon.block, "Attacks")
        if weapon.parry is not None:
            yield Correctable(f"parry:{title}", Number(f"{title}: Parry", 1, _MOST), weapon.parry, "Attacks")


def _armor(sheet: Sheet) -> Iterator[Correctable]:
    hints = {Location.TORSO: "Such as 4, or 4/2* for mail.", Location.SKULL: "With the skull's own."}
    for at in sorted(places_of(sheet.body), key=lambda at: at is not Location.TORSO):
        totals = sheet.armor.get(at, {})
        value = spelt_dr(totals, at in sheet.flexible) if "all" in totals else None
        yield Correctable(f"dr:{at}", DrText(at.capitalize(), 400, hint=hints.get(at, "")), value, "DR")


def _body(rules: Rules, sheet: Sheet) -> Iterator[Correctable]:
    values = {
        "size": sheet.attributes.get("size", 0),
        "places": spelt_places(anatomy_of(rules, sheet)) or None,
        "male": bool(sheet.attributes.get("male", 1)),
        "trait:body": traits.trait_values(sheet)["body"],
    }
    for name, field in {"trait:body": traits.FIELDS["body"], **traits.BODY_FIELDS}.items():
        yield Correctable(name, field, values[name], "Body")


def _kinds(sheet: Sheet) -> Iterator[Correctable]:
    for skill in questions.unknown_skills(sheet):
        kind = as_name(skill.stands_for or skill.use)
        yield Correctable(
            f"kind:{skill.name}", Choice(skill.name, _KINDS), kind, "Which skills are for fighting"
        )


def _levels(sheet: Sheet) -> Iterator[Correctable]:
    """The correctable levels: those of skills that are, or might be, for fighting."""
    skills = [
        *questions.melee_skills(sheet),
        *questions.art_skills(sheet),
        *(skill for skill in questions.techniques(sheet) if skill.use == "melee"),
        *questions.unknown_skills(sheet),
    ]
    levels: dict[str, int] = {}
    for skill in skills:
        levels.setdefault(skill.name, skill.level)
    for name, level in levels.items():
        yield Correctable(f"skill:{name}", Number(name, 1, _MOST), level, "Skill levels")


def _traits(sheet: Sheet) -> Iterator[Correctable]:
    for name, value in traits.trait_values(sheet).items():
        field = traits.FIELDS[name]
        field = replace(field, more=False, hint=_NOT_FOLLOWED.get(name, field.hint))
        if name != "body":
            yield Correctable(f"trait:{name}", field, value, "Traits")
