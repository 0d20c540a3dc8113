"""Shows a character as the calculators see it."""

from collections.abc import Iterator, Sequence

from cornerman.kit import Fact, Note, Result, Rules, Sheet, Skill, Table, Trait, number, signed

from . import names, questions
from .coverage import covers

_FACTS = {"st": "ST", "dx": "DX", "will": "Will", "striking_st": "Striking ST"}


def describe(rules: Rules, sheet: Sheet) -> Result:
    melee = questions.melee_skills(sheet)
    other_combat = [*questions.ranged_skills(sheet), *questions.art_skills(sheet)]
    techniques = [skill for skill in sheet.skills if skill.base is not None and skill.use != "other"]
    shown = {skill.name for skill in (*melee, *other_combat, *techniques)}
    tables = [
        _melee_table(sheet, melee),
        _levels("Ranged, Art and Sport skills", "Skill", other_combat),
        _levels("Combat techniques", "Technique", techniques),
        Table("Traits", ["Trait", "Covers"], [[_title(trait), trait.covers] for trait in sheet.traits]),
        _levels("Other skills", "Skill", [s for s in sheet.skills if s.name not in shown], folded=True),
    ]
    return Result(
        values=_values(sheet),
        headline=sheet.name,
        facts=[
            Fact(label, number(sheet.attributes[k])) for k, label in _FACTS.items() if k in sheet.attributes
        ],
        warnings=list(_warnings(sheet)),
        blocks=[table for table in tables if table.rows],
    )


def _values(sheet: Sheet) -> dict[str, object]:
    return {
        "name": sheet.name,
        "attributes": dict(sheet.attributes),
        "skills": [{"name": skill.name, "level": skill.level} for skill in sheet.skills],
        "combat_reflexes": questions.has_combat_reflexes(sheet),
        "trained_by_a_master": questions.trait_levels(sheet, names.TRAINED_BY_A_MASTER) > 0,
        "weapon_master": questions.trait_levels(sheet, names.WEAPON_MASTER) > 0,
        "master_with": [s.name for s in questions.melee_skills(sheet) if questions.is_master(sheet, s)],
        "enhanced_parry": {
            skill.name: levels
            for skill in questions.parrying_skills(sheet)
            if (levels := questions.enhanced_parry(sheet, skill))
        },
        "fearlessness": questions.fearlessness(sheet),
        "traits": [vars(trait) for trait in sheet.traits],
    }


def _melee_table(sheet: Sheet, skills: Sequence[Skill]) -> Table:
    parrying = set(questions.parrying_skills(sheet))
    rows = []
    for skill in skills:
        parry = questions.enhanced_parry(sheet, skill) if skill in parrying else 0
        master = "Yes" if questions.is_master(sheet, skill) else "No"
        rows.append([skill.name, str(skill.level), signed(parry), master])
    return Table("Melee skills", ["Skill", "Level", "Enh. Parry", "Master"], rows)


def _levels(title: str, heading: str, skills: Sequence[Skill], folded: bool = False) -> Table:
    return Table(
        title, [heading, "Level"], [[skill.name, str(skill.level)] for skill in skills], folded=folded
    )


def _title(trait: Trait) -> str:
    return f"{trait.name} {trait.levels}" if trait.levels > 1 else trait.name


def _warnings(sheet: Sheet) -> Iterator[Note]:
    if missing := [_FACTS[name] for name in ("st", "dx", "will") if name not in sheet.attributes]:
        yield Note(f"The sheet gives no value for {', '.join(missing)}. Type it in where a calculator asks.")
    if not sheet.skills:
        yield Note("No skill has a level. If a GCS file should have some, save it again in current GCS.")
    for trait in sheet.traits:
        is_limited = trait.name in (names.WEAPON_MASTER, names.ENHANCED_PARRY)
        if is_limited and not any(covers(trait, skill) for skill in sheet.skills):
            title = f"{trait.name} ({trait.covers})" if trait.covers else trait.name
            yield Note(
                f"{title} names none of this fighter's skills. Set it in a calculator when it applies."
            )
