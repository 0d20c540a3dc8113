"""Values as people type them. Each reader returns None for what it cannot read."""

import re
import unicodedata
from functools import lru_cache

_DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒", "-"))
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]00?)? ?%?")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]*|,[0-9]{1,2})?|[.,][0-9]+)")
_FRACTION = re.compile(r"\+?(?:([0-9]{1,9}) +)?([0-9]{1,9})[/⁄]([1-9][0-9]{0,8})")
_ANSWERS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


def tidy(typed: object) -> str:
    """The text in lower case, with plain dashes, digits and spaces."""
    return unicodedata.normalize("NFKC", str(typed)).translate(_DASHES).strip().lower()


def as_name(typed: object) -> str:
    """The text as an identifier: `Limb Artery` and `limb-artery` both give `limb_artery`."""
    return _as_name(str(typed))


@lru_cache(maxsize=1024)
def _as_name(text: str) -> str:
    """Cached, since every input's name passes through here on each keystroke."""
    return re.sub(r"[\s_-]+", "_", tidy(text))


def is_blank(typed: object) -> bool:
    return typed is None or (isinstance(typed, str) and not typed.strip())


def whole_number(typed: object) -> int | None:
    found = _WHOLE.fullmatch(tidy(typed))
    return int(found[1] + found[2]) if found else None


def measurement(typed: object) -> float | None:
    """Reads `1.5`, `1,5`, `1 1/2` or `1½`, with or without an inch mark."""
    text = tidy(re.sub("[¼-¾⅐-⅞]", r" \g<0>", str(typed)))
    text = re.sub(r' ?(?:"|”|′′|in|inch|inches)$', "", text)
    if found := _FRACTION.fullmatch(text):
        return int(found[1] or 0) + int(found[2]) / int(found[3])
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def yes_or_no(typed: object) -> bool | None:
    return _ANSWERS.get(tidy(typed))
