"""Inputs that give a number for each of some hit locations, typed as `torso 4, skull 3`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cornerman.kit import Text
from cornerman.kit.typed import as_name

from ..model.locations import BEAST_PLACES, Location
from .victims import MOST_DR

ByPlace = tuple[tuple[Location, int], ...]
_PLACES: dict[str, Location] = {place: place for place in (*Location, *BEAST_PLACES)}


@dataclass(frozen=True)
class ArmorList(Text):
    """An input for DR by location, whose value is a `ByPlace`."""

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


@dataclass(frozen=True)
class PlaceList(Text):
    @property
    def allowed(self) -> str:
        return "places, such as arm, leg"

    def parse(self, name: str, raw: object) -> Any:
        words = filter(None, map(as_name, re.split("[,;]", super().parse(name, raw))))
        try:
            return tuple(dict.fromkeys(map(_PLACES.__getitem__, words)))
        except KeyError:
            raise self.refuse(name, raw) from None

    def spell(self, value: Any) -> str:
        return ", ".join(value or ())


def _names(place: Location, singular: str) -> bool:
    return place.removesuffix("s") == singular.replace(" ", "_").replace("feet", "foot")


def by_place_text(pairs: Iterable[tuple[Location, int]]) -> str:
    return ", ".join(f"{place} {amount}" for place, amount in pairs)
