"""A fighter entered by hand. The site makes its form from the annotations, as it does for a calculator."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from cornerman.kit import Choice, Number, Rows, Rules, Sheet, Skill, Switch, Text, Trait
from cornerman.kit.sheet import SkillUse

from ..mechanics.fields import level_field
from . import names
from .names import family, known_use, plain, qualifier

_USES = {"by_name": "Go by its name", "melee": "Melee", "ranged": "Ranged", "other": "Not combat"}


@dataclass(frozen=True)
class SkillRow:
    name: Annotated[str, Text("Name", hint="Such as Rapier, Judo Sport or Kicking (Karate).")]
    level: Annotated[int, level_field("Level")]
    use: Annotated[SkillUse | Literal["by_name"], Choice("Kind", _USES)] = "by_name"


def enter(
    rules: Rules,
    *,
    name: Annotated[str, Text("Name")],
    st: Annotated[int, level_field("ST")] = 10,
    dx: Annotated[int, level_field("DX")] = 10,
    will: Annotated[int, level_field("Will")] = 10,
    skills: Annotated[Sequence[SkillRow], Rows.of("Skill", SkillRow, 0, 12)] = (),
    combat_reflexes: Annotated[bool, Switch(names.COMBAT_REFLEXES)] = False,
    trained_by_a_master: Annotated[bool, Switch(names.TRAINED_BY_A_MASTER)] = False,
    weapon_master: Annotated[
        str, Text("Weapon Master with", hint="Skills, such as “Rapier, Knife”, or “all”.", more=True)
    ] = "",
    enhanced_parry: Annotated[
        str, Text("Enhanced Parry with", hint="A skill, “bare hands” or “all”.", more=True)
    ] = "",
    enhanced_parry_levels: Annotated[int, Number("Levels of Enhanced Parry", 1, 10, more=True)] = 1,
    fearlessness: Annotated[int, Number("Levels of Fearlessness", 0, 20, more=True)] = 0,
) -> Sheet:
    """Enter a fighter by hand."""
    traits = [
        Trait(names.COMBAT_REFLEXES, int(combat_reflexes)),
        Trait(names.TRAINED_BY_A_MASTER, int(trained_by_a_master)),
        Trait(names.WEAPON_MASTER, 1 if weapon_master else 0, weapon_master),
        Trait(names.ENHANCED_PARRY, enhanced_parry_levels if enhanced_parry else 0, enhanced_parry),
        Trait(names.FEARLESSNESS, fearlessness),
    ]
    return Sheet(
        game="gurps",
        name=name,
        attributes={"st": st, "dx": dx, "will": will},
        skills=[_skill(row, skills) for row in skills],
        traits=[trait for trait in traits if trait.levels],
    )


def _skill(row: SkillRow, rows: Sequence[SkillRow]) -> Skill:
    base = _base(row, rows)
    return Skill(row.name, row.level, _use(base or row), base.name if base else None)


def _use(row: SkillRow) -> SkillUse:
    return row.use if row.use != "by_name" else (known_use(row.name) or "other")


def _base(row: SkillRow, rows: Sequence[SkillRow]) -> SkillRow | None:
    """A technique names another row in its parentheses. So does Fast-Draw (Knife), which is a known skill."""
    if known_use(row.name):
        return None
    details = f"{plain(qualifier(row.name))} "
    bases = [other for other in rows if other is not row and details.startswith(f"{family(other.name)} ")]
    return max(bases, key=lambda base: len(base.name), default=None)
