"""The attacks of a GCA character."""

import re
from collections.abc import Iterator

from cornerman.kit import Weapon

from ...model.fighters.notation import parry_in
from .. import names
from ..names import family
from ..weapons import Tag, parry_tags, score_in
from .arms import Arms, quality_tags
from .dropped import Dropped, Lack
from .gca_document import CHILDREN, KEY
from .node import Node
from .rows import qualified

_ARMED_LISTS = (
    "equipment",
    "skills",
    "attributes",
    "advantages",
    "perks",
    "disadvantages",
    "features",
    "spells",
)
# "SK:Brawling"-2
_SKILL_USED = re.compile(r'"?(?:SK|ST):([^"]*?)"? ?(-[0-9]+)?')


_COLUMNS = {
    "parry": "charparry",
    "st": "charminst",
    "accuracy": "characc",
    "rate_of_fire": "charrof",
    "shots": "charshots",
    "bulk": "charbulk",
    "recoil": "charrcl",
}


def full_name(row: Node) -> str:
    return qualified(row["name"].text, row["nameext"].text)


def is_built_on_parry(technique: Node) -> bool:
    return "::parrylevel" in technique["ref"]["default"].text.lower()


def current_loadout(character: Node) -> Node:
    """The loadout that is carried and worn. A character with none carries everything."""
    name = character["currentloadout"].text
    return next((each for each in character["loadouts"][CHILDREN] if each["name"].text == name), Node(None))


def read_weapons(lists: Node, loadout: Node, unprinted_db: int, dropped: Dropped) -> Arms:
    carried = {item[KEY].text for item in loadout["items"][CHILDREN]}
    arms, blows = Arms(), set()
    for kind, row, mode in _modes(lists):
        is_away = "name" in loadout and row[KEY].text not in carried
        where = [Tag.INNATE] if kind != "equipment" else [Tag.ELSEWHERE] if is_away else []
        weapon = _weapon(row, mode, where, unprinted_db)
        if weapon is None:
            dropped.add(Lack.ATTACK_LEVEL, qualified(full_name(row), mode["name"].text))
            continue
        # A punch is listed under Punch, and again under each skill that can throw it.
        blow = (
            (weapon.usage, weapon.level, weapon.damage)
            if Tag.NATURAL in weapon.tags and weapon.usage
            else None
        )
        if blow not in blows and not arms.add(weapon, is_ranged=bool(mode["charrangemax"].text)):
            dropped.add(Lack.EQUIPPED, full_name(row))
        blows |= {blow} if blow else set()
    return arms


def _modes(lists: Node) -> Iterator[tuple[str, Node, Node]]:
    """The modes that are attacks. Others, such as a technique whose level is a Parry, are skipped."""
    for kind in _ARMED_LISTS:
        for row in lists[kind][CHILDREN]:
            for mode in row["attackmodes"][CHILDREN]:
                if mode["chardamage"].text not in ("", "0d") and not is_built_on_parry(row):
                    yield kind, row, mode


def _weapon(row: Node, mode: Node, where: list[Tag], unprinted_db: int) -> Weapon | None:
    level = mode["charskillscore"].positive
    if level is None:
        return None
    parry = score_in(mode["charparryscore"].text)
    marks = (tag for key in ("charparryscore", "charparry") for tag in parry_tags(parry_in(mode[key].text)))
    used = _SKILL_USED.fullmatch(mode["charskillused"].text)
    skill, formula = used[1] if used else "", mode["damage"].text.lower()
    tags = [Tag.SWING] if formula.startswith("sw") else [Tag.THRUST] if formula.startswith("thr") else []
    if (
        Tag.INNATE in where
        and family(skill) in ("dx", "kicking", *names.UNARMED)
        and not mode["charrangemax"].text
    ):
        tags.append(Tag.NATURAL)
    elif used and used[2]:
        tags.append(Tag.AT_DEFAULT)
    divisor = mode["chararmordivisor"].text.strip("()")
    if Tag.INNATE not in where:
        tags += quality_tags([full_name(row), *map(full_name, row["modifiers"][CHILDREN])])
    return Weapon(
        name=full_name(row) or "Unnamed weapon",
        level=level,
        usage=mode["name"].text,
        skill=skill,
        damage=f"{mode['chardamage'].text}{divisor and f'({divisor})'} {mode['chardamtype'].text}".strip(),
        reach=mode["charreach"].text,
        parry=parry and parry + unprinted_db,
        block=score_in(mode["charblockscore"].text),
        tags=(*tags, *dict.fromkeys(marks), *where),
        pounds=row["calcs"]["precountweight"].measure or None,
        table=_table(mode),
    )


def _table(mode: Node) -> dict[str, str]:
    skills = (each.strip(' "') for each in mode["skillused"].text.split(","))
    own = (each[3:] for each in skills if each.startswith("SK:") and not re.search(r"!|-[0-9]+$", each))
    ranges = (mode[key].text for key in ("charrangehalfdam", "charrangemax"))
    columns = {
        "skill": next(own, ""),
        "damage": f"{mode['damage'].text} {mode['chardamtype'].text}",
        "range": "/".join(filter(None, ranges)),
        **{key: mode[name].text for key, name in _COLUMNS.items()},
    }
    return {key: text for key, text in columns.items() if text}
