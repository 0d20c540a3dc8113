"""The skills and techniques of a GCS character."""

from collections.abc import Iterable, Mapping

from cornerman.kit import Skill
from cornerman.kit.sheet import SkillUse

from ..names import family, known_use, with_uses_of_bases
from .dropped import Dropped, Lack
from .gcs_weapons import is_ranged
from .node import Node
from .rows import USE_BY_TAG, attribute_in, points_in, qualified, technique_name


def read_skills(skills: Node, armed: Iterable[Node], dropped: Dropped) -> list[Skill]:
    """The skills that have a level, in the sheet's order. `armed` holds the rows that may carry weapons."""
    wielded = _uses_of_weapons(armed)
    found = (_skill(row, wielded, dropped) for row in skills.rows() if not row.is_container)
    return with_uses_of_bases(list(filter(None, found)))


def _skill(row: Node, wielded: Mapping[str, SkillUse], dropped: Dropped) -> Skill | None:
    name, level = _name(row), row["calc"]["level"].positive
    if not name or level is None:
        dropped.add(Lack.SKILL_LEVEL if name else Lack.NAME, name)
        return None
    use = known_use(name) or wielded.get(family(name)) or _use_by_tags(row)
    if not _is_technique(row):
        return Skill(name, level, use, attribute=attribute_in(row["difficulty"].text))
    base = _base(row)
    return Skill(technique_name(name, base), level, use, base, points=points_in(row))


def _name(row: Node) -> str:
    name = row["name"].filled(row)
    if not name:
        return ""
    if "tech_level" in row:
        name += f"/TL{row['tech_level'].text}"
    return qualified(name, row["specialization"].filled(row), row["optional_specialization"].filled(row))


def _is_technique(row: Node) -> bool:
    return row["type"].text == "technique" if "type" in row else row["id"].text.startswith("q")


def _base(technique: Node) -> str:
    """What a technique is based on: `Judo`, `Guns (Pistol)`, `Judo Parry` or `ST`."""
    default = technique["default"]
    kind, skill = default["type"].text.lower(), default["name"].filled(technique)
    if not skill or kind not in ("", "skill", "parry", "block"):
        return kind.upper() if len(kind) == 2 else kind.capitalize()
    skill = qualified(skill, default["specialization"].filled(technique))
    return f"{skill} {kind.capitalize()}" if kind in ("parry", "block") else skill


def _use_by_tags(row: Node) -> SkillUse:
    tags = {tag.text.lower() for tag in (*row["tags"], *row["categories"])}
    return next((use for tag, use in USE_BY_TAG.items() if tag in tags), "other")


def _uses_of_weapons(armed: Iterable[Node]) -> dict[str, SkillUse]:
    """Finds wildcard and home-made combat skills: those that some weapon uses at no penalty."""
    uses: dict[str, SkillUse] = {}
    for row in armed:
        for weapon in row["weapons"]:
            for default in weapon["defaults"]:
                skill = family(default["name"].filled(row))
                if skill and (default["modifier"].number or 0) >= 0 and uses.get(skill) != "melee":
                    uses[skill] = "ranged" if is_ranged(weapon) else "melee"
    return uses
