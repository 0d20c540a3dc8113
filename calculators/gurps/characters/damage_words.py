"""The types of damage that a sheet's own words name, in a Vulnerability or beside a DR."""

import re

from ..model.damage import DamageType
from ..model.fighters.notation import DAMAGE_TYPES

_PIERCING = [kind for kind in DamageType if kind.endswith("piercing")]
_MEANINGS = {
    **{word: [kind] for word, kind in DAMAGE_TYPES.items()},
    **dict.fromkeys(("pi", "piercing"), _PIERCING),
    **{word: [DamageType.BURNING] for word in ("fire", "flame", "heat")},
    **{word: [DamageType.CORROSION] for word in ("acid", "corrosive")},
    **{word: [DamageType.CRUSHING] for word in ("crush", "blunt")},
    "poison": [DamageType.TOXIC],
}


def phrases_in(words: str) -> list[str]:
    return [phrase.strip() for phrase in re.split(r"(?i)[,;/&]|\b(?:and|or)\b", words) if phrase.strip()]


def types_meant(phrase: str) -> list[DamageType]:
    """The damage types that a phrase means. All of it must match: "holy fire" does not mean all fire."""
    filler = r"\b(?:all|any|against|vs|attacks?|damage|weapons?|based|only)\b\.?"
    return _MEANINGS.get(" ".join(re.sub(filler, "", phrase.casefold()).split()), [])


def types_in(words: str) -> frozenset[DamageType]:
    return frozenset(kind for phrase in phrases_in(words) for kind in types_meant(phrase))
