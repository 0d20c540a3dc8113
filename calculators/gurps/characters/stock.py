"""Example fighters, so that a newcomer needs no file. The figures of their weapons are examples too."""

from collections.abc import Mapping, Sequence

from cornerman.kit.wording import spelt

Row = Mapping[str, object]


def _form(
    skills: Mapping[str, int], weapons: Sequence[Row] = (), armor: Sequence[Row] = (), **inputs: object
) -> dict[str, str]:
    """The hand-entry form, flat, as a query string holds it."""
    lists: dict[str, Sequence[Row]] = {
        "skills": [{"name": name, "level": level} for name, level in skills.items()],
        "weapons": weapons,
        "armor": armor,
    }
    for name, rows in lists.items():
        for place, row in enumerate(rows, 1):
            inputs |= {f"{name}.{place}.{column}": value for column, value in row.items()}
    return {name: spelt(value) for name, value in inputs.items()}


STOCK: Mapping[str, Mapping[str, str]] = {
    "bystander": _form(name="Bystander", st=10, dx=10, ht=10, will=10, skills={}),
    "thug": _form(
        name="Thug",
        st=12,
        dx=10,
        ht=11,
        will=10,
        skills={"Brawling": 12, "Shortsword": 11},
        weapons=[{"name": "Cudgel", "skill": "Shortsword", "damage": "sw cr, thr cr", "reach": "1"}],
        armor=[{"covers": "torso", "dr": 1}],
    ),
    "boxer": _form(
        name="Boxer",
        st=12,
        dx=12,
        ht=12,
        will=11,
        skills={"Boxing": 14, "TA (Boxing Punch/Face)": 12},
        pain_threshold="high",
        fitness="fit",
    ),
    "wrestler": _form(
        name="Wrestler", st=14, dx=11, ht=12, will=11, skills={"Wrestling": 14, "Brawling": 12}
    ),
    "karateka": _form(
        name="Karateka",
        st=11,
        dx=14,
        ht=11,
        will=12,
        skills={"Karate": 16, "Judo": 14, "Kicking (Karate)": 16},
        combat_reflexes=True,
        trained_by_a_master=True,
    ),
    "fencer": _form(
        name="Fencer",
        st=10,
        dx=14,
        ht=11,
        will=11,
        skills={"Rapier": 16},
        weapons=[{"name": "Rapier", "damage": "thr+1 imp", "parry": "0F", "reach": "1,2"}],
        combat_reflexes=True,
    ),
    "guard": _form(
        name="Guard",
        st=12,
        dx=11,
        ht=11,
        will=10,
        skills={"Broadsword": 13, "Shield": 12, "Brawling": 11},
        weapons=[{"name": "Broadsword", "damage": "sw+1 cut, thr+1 imp", "reach": "1"}],
        armor=[{"covers": "torso", "dr": 4}, {"covers": "skull", "dr": 3}],
        shield_db=2,
    ),
}
