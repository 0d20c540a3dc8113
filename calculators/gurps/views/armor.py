"""DR that differs from place to place, as one line of text: `face 0, arm 2, torso 2 vs crushing`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cornerman.kit import Refusal, Rules, Text
from cornerman.kit.typed import as_name
from cornerman.kit.wording import quoted

from ..model.damage import DamageType
from ..model.fighter import COVERED_AS, Fighter
from ..model.locations import Location
from .victims import MOST_DR
from .working import spoken

EXAMPLE = "face 0, arm 2, torso 2 vs crushing"
_ENTRY = re.compile(r"([a-z _-]+?)[ :=]*([0-9]{1,3})(?: *(?:vs\.?|against) +([a-z _-]+))?")


def armor_field(label: str) -> Text:
    return Text(label, longest=2000, hint=f"Where it differs, such as: {EXAMPLE}.", more=True)


@dataclass(frozen=True)
class Patchwork:
    entries: Mapping[tuple[Location, DamageType | None], int]

    @classmethod
    def parse(cls, name: str, label: str, text: str) -> "Patchwork":
        entries: dict[tuple[Location, DamageType | None], int] = {}
        for entry in filter(None, map(str.strip, re.split("[,;]", text))):
            try:
                place, damage_type, dr = _entry(entry)
            except ValueError as fault:
                raise Refusal(name, f"{label}: {quoted(entry)} {fault}.") from None
            if entries.setdefault((place, damage_type), dr) != dr:
                raise Refusal(name, f"{label}: the {spoken(place)} is given two different DRs.")
        return cls(entries)

    def against(self, damage_type: DamageType) -> dict[Location, int]:
        """For each place that it covers. The face covers the jaw, and so on, unless that has an entry."""
        return {
            place: self.entries[key]
            for place in Location
            for cover in (COVERED_AS.get(place, place), place)
            for key in ((cover, None), (cover, damage_type))
            if key in self.entries
        }


def armor_text(rules: Rules, fighter: Fighter, usual: int) -> str:
    """All of a fighter's DR that is not `usual`."""
    return ", ".join(entry for place in fighter.armor for entry in _entries_at(rules, fighter, place, usual))


def _entries_at(rules: Rules, fighter: Fighter, place: Location, usual: int) -> Iterator[str]:
    if (dr := fighter.dr(rules, place)) != usual:
        yield f"{spoken(place)} {dr}"
    for damage_type in DamageType:
        if (other := fighter.dr(rules, place, damage_type)) != dr:
            yield f"{spoken(place)} {other} vs {spoken(damage_type)}"


def _entry(text: str) -> tuple[Location, DamageType | None, int]:
    found = _ENTRY.fullmatch(text.lower())
    if not found:
        raise ValueError(f"should be a place and its DR, as in {quoted(EXAMPLE)}")
    place, dr, damage_type = as_name(found[1]), int(found[2]), found[3] and as_name(found[3])
    place = "foot" if place == "feet" else place if place in list(Location) else place.removesuffix("s")
    if place not in list(Location):
        raise ValueError(f"names no place. The places are {', '.join(map(spoken, Location))}")
    if damage_type and damage_type not in list(DamageType):
        raise ValueError(f"names no type of damage. The types are {', '.join(map(spoken, DamageType))}")
    if dr > MOST_DR:
        raise ValueError(f"is over the highest DR, {MOST_DR}")
    return Location(place), DamageType(damage_type) if damage_type else None, dr
