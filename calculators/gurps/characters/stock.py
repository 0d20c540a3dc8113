"""Example fighters, so that a newcomer needs no file. The monsters and most weapons are invented."""

from collections.abc import Mapping, Sequence

from cornerman.kit.wording import spelt

Row = Mapping[str, object]


def _form(
    skills: Mapping[str, int],
    weapons: Sequence[Row] = (),
    armor: Sequence[Row] = (),
    ranged: Sequence[Row] = (),
    **inputs: object,
) -> dict[str, str]:
    """A fighter's inputs for the hand-entry form, as in a query string."""
    lists: dict[str, Sequence[Row]] = {
        "skills": [{"name": name, "level": level} for name, level in skills.items()],
        "weapons": weapons,
        "armor": armor,
        "ranged": ranged,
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
    "archer": _form(
        name="Archer",
        st=11,
        dx=13,
        ht=11,
        will=10,
        skills={"Bow": 15, "Knife": 13, "Fast-Draw (Knife)": 13},
        weapons=[{"name": "Large Knife"}],
        ranged=[
            {"name": "Hunting bow", "damage": "thr+1 imp", "accuracy": 2, "range": "x15/x20"}
            | {"shots": "1(2)", "bulk": -7}
        ],
        armor=[{"covers": "torso", "dr": 2}],
    ),
    "zombie": _form(
        name="Zombie",
        st=12,
        dx=9,
        ht=11,
        will=8,
        hp=15,
        skills={"Brawling": 11},
        pain_threshold="high",
        unfazeable=True,
        body="Unliving, No Blood, Fragile (Unnatural), Vulnerability (Fire x2)",
    ),
    "golem": _form(
        name="Golem",
        st=18,
        dx=9,
        ht=12,
        will=8,
        hp=24,
        skills={"Brawling": 11, "Two-Handed Axe/Mace": 11},
        weapons=[{"name": "Maul"}],
        armor=[{"covers": "all", "dr": 3}],
        pain_threshold="high",
        unfazeable=True,
        male=False,
        size=1,
        body="Homogenous, No Blood, Fragile (Brittle), Vulnerability (Crushing x2)",
    ),
    "drake": _form(
        name="Drake",
        st=20,
        dx=12,
        ht=12,
        will=11,
        skills={"Brawling": 13},
        weapons=[
            {"name": "Talons", "skill": "Brawling", "damage": "thr cut", "parry": "No", "reach": "C,1"},
            {"name": "Fanged bite", "skill": "Brawling", "damage": "thr-1 imp", "parry": "No", "reach": "C"},
        ],
        armor=[{"covers": "all", "dr": 4, "split": "8 against fire", "flexible": True}],
        size=2,
        body="Berserk (12)",
        places="eyes, skull on 3-4, face on 5, neck on 6, 4 legs on 7-8, torso on 9-12, wings on 13-15, "
        "feet on 16, tail on 17-18, vitals",
    ),
    "swarm": _form(
        name="Swarm of cinders",
        st=6,
        dx=12,
        ht=10,
        will=10,
        hp=8,
        skills={"Brawling": 12},
        weapons=[{"name": "Scorch", "skill": "Brawling", "damage": "1d-1 burn", "parry": "No", "reach": "C"}],
        unfazeable=True,
        body="Diffuse, Vulnerability (Water x2)",
        places="torso",
    ),
}
