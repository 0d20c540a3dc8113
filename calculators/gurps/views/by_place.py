"""Inputs that give a number for each of some hit locations, typed as `torso 4, skull 3`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cornerman.kit import Text

from ..model.locations import Location
from .victims import MOST_DR

ByPlace = tuple[tuple[Location, int], ...]


@dataclass(frozen=True)
class ArmorList(Text):
    """Gives DR as a `ByPlace`."""

    longest: int = 200

    @property
    def allowed(self) -> str:
        return f"places, each with a DR up to {MOST_DR}, such as torso 4, skull 3"

    def parse(self, name: str, raw: object) -> Any:
        pairs = []
        for entry in filter(str.strip, re.split("[,;]", super().parse(name, raw).lower())):
            found = re.fullmatch(r" ?([a-z_ ]+?)s?[ :=]*([0-9]{1,3}) ?", entry)
            place = next((each for each in Location if found and _names(each, found[1])), None)
            if not found or not place or int(found[2]) > MOST_DR:
                raise self.refuse(name, entry.strip())
            pairs.append((place, int(found[2])))
        return tuple(pairs)

    def spell(self, value: Any) -> str:
        return by_place_text(value or ())


@dataclass(frozen=True)
class LevelList(ArmorList):
    @property
    def allowed(self) -> str:
        return "places, each with the levels bought, such as vitals 2, face 3"


def _names(place: Location, singular: str) -> bool:
    return place.removesuffix("s") == singular.replace(" ", "_").replace("feet", "foot")


def by_place_text(pairs: Iterable[tuple[Location, int]]) -> str:
    return ", ".join(f"{place} {amount}" for place, amount in pairs)
