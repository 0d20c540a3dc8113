"""A fighter entered by hand. The site makes its form from the annotations, as it does for a calculator."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from cornerman.kit import Choice, Dice, DiceText, Measure, Number, Rows, Rules, Sheet, Skill, Switch, Text
from cornerman.kit.sheet import SkillUse

from ..model.fighters import figures
from ..model.fighters.armor import bare_dr
from ..model.fighters.moves import Move
from ..model.locations import BRAIN, Location
from . import names, questions
from .armor import Totals, dr_in, layered
from .coverage import skills_for_weapon
from .defenses import bonus_to_defenses
from .entered_ranged import RangedRow, ranged_weapons_from
from .entered_weapons import WeaponRow, assumptions, listed_key, weapons_from
from .hands import gear_names
from .names import family, known_as, known_use, plain, qualifier
from .places import places_of, typed_places
from .traits import BODY_FIELDS, FIELDS, with_values

_USES = {"by_name": "Go by its name", "melee": "Melee", "ranged": "Ranged", "other": "Not combat"}
_TRUNK = (Location.TORSO, Location.VITALS, Location.GROIN)
_PIECES = {
    "torso": ("Torso, vitals and groin", _TRUNK),
    "arms": ("Arms", (Location.ARM,)),
    "legs": ("Legs", (Location.LEG,)),
    "hands": ("Hands", (Location.HAND,)),
    "feet": ("Feet", (Location.FOOT,)),
    "skull": ("Skull", (Location.SKULL,)),
    "face": ("Face", (Location.FACE,)),
    "neck": ("Neck", (Location.NECK,)),
    "all": ("All but the eyes", ()),
}
_FROM_ST = "Blank: from ST."


def _level(label: str, hint: str = "", more: bool = False) -> Number:
    return Number(label, 1, 40, start=10, hint=hint, more=more)


@dataclass(frozen=True)
class SkillRow:
    name: Annotated[str, Text("Name", hint="Such as Rapier, Judo Sport or Kicking (Karate).")]
    level: Annotated[int, _level("Level")]
    use: Annotated[SkillUse | Literal["by_name"], Choice("Kind", _USES)] = "by_name"


@dataclass(frozen=True)
class _SplitText(Text):
    @property
    def allowed(self) -> str:
        return "a DR and what it is for, such as “2 against crushing”"

    def parse(self, name: str, raw: object) -> str:
        if dr_in(f"0, {(text := super().parse(name, raw))}") is None:
            raise self.refuse(name, raw)
        return text


@dataclass(frozen=True)
class ArmorRow:
    dr: Annotated[int, Number("DR", 0, 50, start=1)]
    covers: Annotated[str, Choice("Covers", {key: label for key, (label, _) in _PIECES.items()})] = "torso"
    flexible: Annotated[bool, Switch("Flexible", hint="Such as mail or tough skin.", more=True)] = False
    split: Annotated[str, _SplitText("Other DR", hint="Such as “2 against crushing”.", more=True)] = ""

    def protects(self, place: Location) -> bool:
        return place is not Location.EYE if self.covers == "all" else place in _PIECES[self.covers][1]

    @property
    def totals(self) -> Totals:
        return dr_in(f"{self.dr}, {self.split}") or {"all": self.dr}


@dataclass(frozen=True)
class GearRow:
    item: Annotated[str, lambda rules: Choice("From the list", gear_names(rules))] = "broadsword"


def _folded(label: str, row: Callable[..., object], most: int) -> Callable[[Rules], Rows]:
    return lambda rules: replace(Rows.of(label, row, 0, most)(rules), more=True)


def enter(
    rules: Rules,
    *,
    name: Annotated[str, Text("Name")],
    st: Annotated[int, Number("ST", 1, 100, start=10)] = 10,
    dx: Annotated[int, _level("DX")] = 10,
    ht: Annotated[int, _level("HT")] = 10,
    will: Annotated[int, _level("Will")] = 10,
    skills: Annotated[Sequence[SkillRow], Rows.of("Skill", SkillRow, 0, 12)] = (),
    weapons: Annotated[Sequence[WeaponRow], Rows.of("Weapon", WeaponRow, 0, 6)] = (),
    armor: Annotated[Sequence[ArmorRow], Rows.of("Armor", ArmorRow, 0, 8)] = (),
    combat_reflexes: Annotated[bool, FIELDS["combat_reflexes"]] = False,
    gear: Annotated[Sequence[GearRow], _folded("Common item", GearRow, 6)] = (),
    ranged: Annotated[Sequence[RangedRow], _folded("Ranged weapon", RangedRow, 3)] = (),
    hp: Annotated[int | None, Number("HP", 1, 100, start=10, hint=_FROM_ST, more=True)] = None,
    basic_speed: Annotated[
        float | None, Measure("Basic Speed", 1, 30, 0.25, hint="Blank: from DX and HT.", more=True)
    ] = None,
    dodge: Annotated[
        int | None, _level("Dodge", hint="With load and shield. Blank: unencumbered.", more=True)
    ] = None,
    shield_db: Annotated[int, Number("Shield DB", 0, 10, more=True)] = 0,
    thrust: Annotated[Dice | None, DiceText("Thrust", hint=_FROM_ST, more=True)] = None,
    swing: Annotated[Dice | None, DiceText("Swing", hint=_FROM_ST, more=True)] = None,
    trained_by_a_master: Annotated[bool, FIELDS["trained_by_a_master"]] = False,
    weapon_master: Annotated[str, FIELDS["weapon_master"]] = "",
    enhanced_parry: Annotated[str, FIELDS["enhanced_parry"]] = "",
    enhanced_parry_levels: Annotated[int, FIELDS["enhanced_parry_levels"]] = 1,
    pain_threshold: Annotated[str, FIELDS["pain_threshold"]] = "normal",
    fitness: Annotated[str, FIELDS["fitness"]] = "normal",
    hard_to_kill: Annotated[int, FIELDS["hard_to_kill"]] = 0,
    hard_to_subdue: Annotated[int, FIELDS["hard_to_subdue"]] = 0,
    extra_attack: Annotated[int, FIELDS["extra_attack"]] = 0,
    fearlessness: Annotated[int, FIELDS["fearlessness"]] = 0,
    unfazeable: Annotated[bool, FIELDS["unfazeable"]] = False,
    ambidexterity: Annotated[bool, FIELDS["ambidexterity"]] = False,
    basic_move: Annotated[
        int | None, Number("Basic Move", 0, 100, start=5, hint="Blank: Speed, rounded down.", more=True)
    ] = None,
    iq: Annotated[int | None, _level("IQ", more=True)] = None,
    per: Annotated[int | None, _level("Per", more=True)] = None,
    male: Annotated[bool, BODY_FIELDS["male"]] = True,
    size: Annotated[int, BODY_FIELDS["size"]] = 0,
    body: Annotated[str, FIELDS["body"]] = "",
    places: Annotated[str, BODY_FIELDS["places"]] = "",
) -> Sheet:
    """Enter a fighter by hand."""
    traits = {
        "combat_reflexes": combat_reflexes,
        "trained_by_a_master": trained_by_a_master,
        "weapon_master": weapon_master,
        "enhanced_parry": enhanced_parry,
        "enhanced_parry_levels": enhanced_parry_levels,
        "pain_threshold": pain_threshold,
        "fitness": fitness,
        "hard_to_kill": hard_to_kill,
        "hard_to_subdue": hard_to_subdue,
        "extra_attack": extra_attack,
        "fearlessness": fearlessness,
        "unfazeable": unfazeable,
        "ambidexterity": ambidexterity,
        "body": body,
    }
    speed = basic_speed or figures.basic_speed(rules, dx, ht)
    dice = {
        "thrust": thrust or figures.basic_damage(rules, st, Move.THRUST),
        "swing": swing or figures.basic_damage(rules, st, Move.SWING),
    }
    rare = {"iq": iq, "per": per, "size": size or None, "male": None if male else 0}
    worn = {at: [row for row in armor if row.protects(at)] for at in places_of(typed_places(places))}
    sheet = Sheet(
        game="gurps",
        name=name,
        attributes={"st": st, "dx": dx, "ht": ht, "will": will, "shield_db": shield_db}
        | {key: value for key, value in rare.items() if value is not None},
        skills=names.with_uses_of_bases([_skill(row, skills, weapons) for row in skills]),
        traits=[trait for trait in with_values([], traits) if trait.levels],
        measures={"basic_speed": speed},
        dice={key: str(each) for key, each in dice.items() if each},
        armor={str(at): _dr(rules, at, rows) for at, rows in worn.items()},
        flexible=[str(at) for at, rows in worn.items() if rows and all(row.flexible for row in rows)],
        body=typed_places(places),
        whole=True,
        edition=names.EDITION,
    )
    derived = {
        "hp": hp or st,
        "fp": ht,
        "basic_move": int(speed) if basic_move is None else basic_move,
        "dodge": dodge or figures.base_dodge(rules, speed) + bonus_to_defenses(rules, sheet),
        "fright_check": will + figures.fright_bonus(rules, combat_reflexes, fearlessness),
    }
    return replace(
        sheet,
        attributes={**sheet.attributes, **derived},
        weapons=weapons_from(rules, sheet, weapons),
        ranged_weapons=list(ranged_weapons_from(sheet, ranged)),
        gear=[*filter(None, (listed_key(rules, row) for row in weapons)), *(row.item for row in gear)],
        notes=[*_notes(sheet, skills), *assumptions(rules, sheet, weapons)],
    )


def _skill(row: SkillRow, rows: Sequence[SkillRow], weapons: Sequence[WeaponRow]) -> Skill:
    if plain(qualifier(row.name)) in ("st", "dx"):
        return Skill(row.name, row.level, base=qualifier(row.name).upper())
    if base := _base(row, rows):
        return Skill(row.name, row.level, base=base.name)
    use, is_known = row.use, known_use(row.name)
    # People name a skill for its weapon: Axe, Katana.
    is_wielded = plain(row.name) in (plain(weapon.skill or weapon.name) for weapon in weapons)
    if use == "by_name":
        use = is_known or ("melee" if is_wielded else "other")
    kinds = skills_for_weapon(row.name) if use == "melee" and not is_known else []
    return Skill(row.name, row.level, use, stands_for=names.title(kinds[0]) if len(kinds) == 1 else "")


def _base(row: SkillRow, rows: Sequence[SkillRow]) -> SkillRow | None:
    """The row that a technique names in parentheses. A known skill, such as Fast-Draw (Knife), has none."""
    if known_use(row.name):
        return None
    details = f"{plain(qualifier(row.name))} "
    bases = [other for other in rows if other is not row and details.startswith(f"{family(other.name)} ")]
    return max(bases, key=lambda base: len(base.name), default=None)


def _dr(rules: Rules, at: Location, rows: Sequence[ArmorRow]) -> Totals:
    bone = rules.animal_locations.brain_dr if at is BRAIN else bare_dr(rules, at)
    return layered([{"all": bone}, *(row.totals for row in rows)])


def _notes(sheet: Sheet, rows: Sequence[SkillRow]) -> Iterator[str]:
    undecided = {row.name for row in rows if row.use == "by_name"}
    undecided -= {skill.name for skill in questions.melee_skills(sheet)}
    if unknown := [skill.name for skill in questions.unknown_skills(sheet) if skill.name in undecided]:
        yield f"Not known as fighting skills: {', '.join(unknown)}. If one is, edit it and set its kind."
    blocks = any(known_as(skill) in names.BLOCKING for skill in questions.melee_skills(sheet))
    if blocks and not sheet.attributes["shield_db"]:
        yield "There is no Block without a shield. Edit the fighter, and give its DB under More options."
