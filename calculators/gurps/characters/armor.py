"""A character's DR: as the model holds it, and as it is typed and shown."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cornerman.kit import Sheet, Text
from cornerman.kit.typed import tidy

from ..model.damage import DamageType
from ..model.fighters.armor import Armor
from ..model.locations import Location
from .damage_words import types_in

Totals = Mapping[str, int]
"""A location's DR on a sheet: against "all" damage, and against each kind that differs."""
UNEXPLAINED = "crushing, by a ruling"
"""The words for the lower figure of a split that its file does not explain."""
_USUAL = re.compile(r"(?:dr ?)?\+?([0-9]{1,3})(?: ?/ ?([0-9]{1,3}))?")
_OTHER = re.compile(r"([0-9]{1,3}) (?:against |vs\.? )?([^0-9]+)")


@dataclass(frozen=True)
class DrText(Text):
    @property
    def allowed(self) -> str:
        return "like 4, or 4/2* for mail, or “3, 10 piercing and cutting”"

    def parse(self, name: str, raw: object) -> str:
        if dr_in(text := super().parse(name, raw)) is None:
            raise self.refuse(name, raw)
        return text


def dr_in(text: str) -> Totals | None:
    """Parses a typed DR. The lower figure of a split is against crushing. A star for flexible is ignored."""
    first, *rest = re.split(r"[,;] *(?=[0-9])", tidy(text).replace("*", ""))
    usual, others = _USUAL.fullmatch(first.strip()), [_OTHER.fullmatch(each) for each in rest]
    if usual is None or not all(others):
        return None
    split = {"crushing": int(usual[2])} if usual[2] else {}
    return {"all": int(usual[1])} | split | {each[2].strip(): int(each[1]) for each in others if each}


def spelt_dr(totals: Totals, flexible: bool) -> str:
    others = (f"{dr} against {words}" for words, dr in totals.items() if words != "all")
    return ", ".join([f"{totals['all']}{'*' * flexible}", *others])


def layered(layers: Iterable[Totals]) -> Totals:
    more: dict[str, int] = {}
    usual = 0
    for layer in layers:
        usual += layer["all"]
        more |= {words: more.get(words, 0) + dr - layer["all"] for words, dr in layer.items()}
    return {"all": usual} | {words: usual + amount for words, amount in more.items() if amount}


def armor_of(sheet: Sheet, places: Iterable[Location]) -> dict[Location, Armor]:
    """The armor at each location. One with no figure on the sheet gets the torso's."""
    sources = {at: at if at in sheet.armor else Location.TORSO for at in places}
    return {
        at: _armor(sheet.armor[source], source in sheet.flexible)
        for at, source in sources.items()
        if "all" in sheet.armor.get(source, ())
    }


def _armor(totals: Totals, flexible: bool) -> Armor:
    usual, against = totals["all"], dict[DamageType, int]()
    for words, dr in totals.items():
        against |= {kind: against.get(kind, usual) + dr - usual for kind in sorted(types_in(words))}
    return Armor(
        usual,
        {kind: max(0, dr) for kind, dr in against.items() if dr != usual},
        flexible,
        UNEXPLAINED in totals,
    )
