"""Sorts the attacks of a file into the lists of a sheet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from cornerman.kit import Weapon

from .. import names
from ..names import family
from ..weapons import Tag


@dataclass
class Arms:
    """A sheet's lists of weapons. Each holds a weapon once, in the file's order."""

    melee: dict[Weapon, None] = field(default_factory=dict)
    ranged: dict[Weapon, None] = field(default_factory=dict)
    spare: dict[Weapon, None] = field(default_factory=dict)

    def add(self, weapon: Weapon, *, is_ranged: bool) -> bool:
        """Adds a weapon. Returns False, and skips it, if it has no computed figures and cannot be held."""
        skill = family(weapon.table.get("skill", weapon.skill))
        if is_ranged:
            self.ranged[replace(weapon, parry=None, block=None)] = None
        elif not {Tag.PACKED, Tag.ELSEWHERE, Tag.UNFIGURED} & set(weapon.tags):
            self.melee[weapon] = None
        elif Tag.INNATE in weapon.tags or weapon.block or skill in names.BLOCKING | names.UNARMED:
            return False
        else:
            self.spare[replace(weapon, parry=None)] = None
        return True


def quality_tags(texts: Iterable[str]) -> list[Tag]:
    """Finds Cheap or Fine in the names of a weapon and its modifiers."""
    words = " ".join(texts).casefold()
    if re.search(r"\bcheap\b", words):
        return [Tag.CHEAP]
    return [Tag.FINE] if re.search(r"\b(?:fine|magic|magical|enchanted|puissance)\b", words) else []
