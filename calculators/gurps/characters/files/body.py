"""What both readers do with a table of hit locations."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cornerman.kit.sheet import Place
from cornerman.kit.typed import tidy

from ...model.locations import Location
from ..armor import Totals
from ..places import main_place, place_id

# A table may have one row for all the legs, and leave their number to its name.
_LIMBS_BY_BODY = {
    "quadruped": (Location.LEG, 4),
    "centaur": (Location.LEG, 4),
    "hexapod": (Location.LEG, 6),
    "arachnoid": (Location.LEG, 8),
    "octopod": (Location.ARM, 8),
}


@dataclass(frozen=True)
class Body:
    places: Sequence[Place]
    armor: Mapping[str, Totals]
    flexible: Sequence[str]


def place_row(name: str, label: str, penalty: int | None, rolls: str) -> Place:
    """Makes a Place from a row of the table. "Leg 3-4" counts as two legs, and so does "Foreleg"."""
    label = tidy(label or name)
    numbered = re.search(r"([0-9]{1,2}) ?- ?([0-9]{1,2})", label)
    is_pair = re.match(r"(?:fore|hind|mid) ?(?:leg|foot|feet)", label)
    count = max(1, int(numbered[2]) - int(numbered[1]) + 1) if numbered else 2 if is_pair else 1
    return Place(place_id(name), label, penalty or 0, tidy(rolls).replace(" ", "").strip("-"), count)


def table_of(rows: Sequence[Place], body_name: str) -> list[Place]:
    """The body's hit locations. Empty if no row has rolls, since it is then only a list of armor."""
    table = [row for row in rows if row.id] if any(row.rolls for row in rows) else []
    for word, (limb, count) in _LIMBS_BY_BODY.items():
        limbs = [row for row in table if row.id == limb]
        if word in body_name.lower() and limbs and (lacking := count - sum(row.count for row in limbs)) > 0:
            table[table.index(limbs[0])] = replace(limbs[0], count=limbs[0].count + lacking)
    return table


def body_from(body: Sequence[Place], armor: Mapping[str, Totals], flexible: Sequence[str]) -> Body:
    """Makes a Body. In one with no torso, the main location's armor becomes the torso's."""
    main = main_place(body)

    def renamed(place: str) -> str:
        return str(Location.TORSO) if place == main else place

    return Body(body, {renamed(at): dr for at, dr in armor.items()}, [renamed(at) for at in flexible])
