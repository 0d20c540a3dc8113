"""The attacks of a GCS character."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cornerman.kit import Skill, Weapon

from ...model.fighters.notation import parry_in
from .. import names
from ..names import family, plain, qualifier
from ..ranged import COLUMNS
from ..weapons import Tag, parry_tags, score_in
from .arms import Arms, quality_tags
from .dropped import Dropped, Lack
from .gcs_defenses import pounds
from .gcs_traits import features_of
from .node import Node
from .rows import qualified

_DAMAGE_TAGS = {"thr": [Tag.THRUST], "sw": [Tag.SWING]}
# A kick defaults to DX-2, and the easiest weapon to DX-4.
_WORST_NATURAL_DEFAULT = -3
Skills = Mapping[str, Sequence[Skill]]
"""Skills by family."""


def is_ranged(weapon: Node) -> bool:
    return weapon["type"].text == "ranged_weapon" or weapon["id"].text.startswith("W")


def equipped(character: Node) -> list[Node]:
    """The items that are equipped, inside containers that are all equipped too."""
    return list(character["equipment"].rows(lambda row: row["equipped"].is_true and _exists(row)))


def read_weapons(
    character: Node, traits: Sequence[Node], skills: Sequence[Skill], dx: int | None, dropped: Dropped
) -> Arms:
    by_family = defaultdict(list)
    for skill in (*skills, *([] if dx is None else [Skill("DX", dx)])):
        by_family[family(skill.name)].append(skill)
    arms = Arms()
    for row, where in _rows(character, traits):
        for entry in (each for each in row["weapons"] if not each["hide"].is_true):
            weapon = _weapon(row, entry, by_family, where)
            if weapon is None or not arms.add(weapon, is_ranged=is_ranged(entry)):
                lack = (
                    Lack.ATTACK_LEVEL if weapon is None or Tag.INNATE in where or not where else Lack.EQUIPPED
                )
                dropped.add(lack, qualified(_name(row), entry["usage"].filled(row)))
    return arms


def _rows(character: Node, traits: Sequence[Node]) -> Iterator[tuple[Node, list[Tag]]]:
    """Each row that may hold weapons, tagged with where it is. Spares of an item at hand are left out."""
    seen: set[str] = set()
    for rows, where in (
        (equipped(character), []),
        (list(character["equipment"].rows(_exists)), [Tag.PACKED]),
        (list(character["other_equipment"].rows(_exists)), [Tag.ELSEWHERE]),
    ):
        yield from ((row, where) for row in rows if _name(row) not in seen)
        seen.update(map(_name, rows))
    yield from (
        (row, [Tag.INNATE]) for row in (*traits, *character["skills"].rows(), *character["spells"].rows())
    )


def _exists(row: Node) -> bool:
    """Whether there is at least one of an item. Format 2 gives a container no quantity."""
    quantity = row["quantity"].measure
    return row.is_container if quantity is None else quantity > 0


def _name(row: Node) -> str:
    return row["name"].filled(row) or row["description"].filled(row)


def _weapon(row: Node, entry: Node, skills: Skills, where: Sequence[Tag]) -> Weapon | None:
    calc = entry["calc"]
    skill, penalty, default_level = _best_default(row, entry, skills)
    tags = [*_DAMAGE_TAGS.get(entry["damage"]["st"].text, ()), *parry_tags(parry_in(calc["parry"].text))]
    is_bare = any(_is_bare_handed(row, default) for default in entry["defaults"])
    if Tag.INNATE in where and is_bare and not is_ranged(entry):
        tags.append(Tag.NATURAL)
    elif penalty < 0:
        tags.append(Tag.AT_DEFAULT)
    if Tag.INNATE not in where:
        tags += quality_tags([_name(row), *(each["name"].text for each in row["modifiers"].rows())])
    weapon = Weapon(
        name=_name(row) or "Unnamed weapon",
        level=calc["level"].positive or 0,
        usage=entry["usage"].filled(row),
        skill=skill,
        damage=calc["damage"].text,
        reach=calc["reach"].text or entry["reach"].text,
        parry=score_in(calc["parry"].text),
        block=score_in(calc["block"].text),
        tags=(*tags, *where),
        pounds=pounds(row["calc"]["weight"].text or row["weight"].text or row["base_weight"].text) or None,
        table=_table(row, entry),
    )
    if weapon.level:
        return weapon
    # For a weapon in hand, figures with no level among them mean that it cannot be used.
    is_unusable = "calc" in entry and Tag.PACKED not in where and Tag.ELSEWHERE not in where
    if is_unusable or default_level <= 0:
        return None
    return replace(weapon, level=default_level, tags=(*weapon.tags, Tag.UNFIGURED))


def _table(row: Node, entry: Node) -> dict[str, str]:
    own = (each for each in entry["defaults"] if each["name"].filled(row) and not each["modifier"].number)
    skills = (qualified(each["name"].filled(row), each["specialization"].filled(row)) for each in own)
    columns = {
        "skill": next((name for name in skills if not name.endswith("!")), ""),
        "damage": _table_damage(row, entry["damage"]),
        "parry": entry["parry"].text,
        "st": entry["calc"]["strength"].text or entry["strength"].text,
        **{key: entry["calc"][key].text or entry[key].text for key in COLUMNS if is_ranged(entry)},
    }
    return {key: text for key, text in columns.items() if text}


def _table_damage(row: Node, damage: Node) -> str:
    """A weapon's damage as the table gives it, plus its own modifiers, such as Fine."""
    basis, base = damage["st"].text.replace("none", ""), damage["base"].text
    if basis in _DAMAGE_TAGS and re.fullmatch(r"[+-]?[0-9]{0,2}", base):
        bonuses = (each for each in features_of(row) if each["type"].text == "weapon_bonus")
        own = (each["amount"].number or 0 for each in bonuses if each["selection_type"].text == "this_weapon")
        base = f"{(Node(base).number or 0) + sum(own):+}"
    divisor = damage["armor_divisor"].measure
    return f"{basis}{base}{f'({divisor:g})' if divisor else ''} {damage['type'].text}".strip()


def _default_family(row: Node, default: Node) -> str:
    kind = default["type"].text.lower()
    return family(default["name"].filled(row)) if kind in ("", "skill") else kind


def _is_bare_handed(row: Node, default: Node) -> bool:
    is_bare = _default_family(row, default) in names.BARE_HANDED
    return is_bare and (default["modifier"].number or 0) >= _WORST_NATURAL_DEFAULT


def _best_default(row: Node, weapon: Node, skills: Skills) -> tuple[str, int, int]:
    """A weapon's best default: the skill, the modifier and the resulting level."""
    options = []
    for default in weapon["defaults"]:
        modifier, wanted = default["modifier"].number or 0, plain(default["specialization"].filled(row))
        options += [
            (skill.level + modifier, skill.name != "DX", modifier, skill.name)
            for skill in skills.get(_default_family(row, default), ())
            if wanted in plain(qualifier(skill.name))
        ]
    level, _, modifier, name = max(options, default=(0, False, 0, ""))
    return name, modifier, level
