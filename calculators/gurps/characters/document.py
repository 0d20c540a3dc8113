"""Opens a GCS character file, or says what the file is instead and what to do about it."""

import json
import re
from itertools import accumulate
from typing import Any

from cornerman.kit import Refusal

from .node import Node

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1_000_000
# A container takes two levels. A browser's stack overflows long before Python's own limit is reached.
MOST_DEPTH = 250
OLDEST_FORMAT_THAT_GCS_OPENS = 2

_CHOOSE = "Choose the character's .gcs file, or enter the fighter by hand."
_TOO_OLD = (
    "It holds no computed levels, and current GCS cannot open it. Bring it up to date through older "
    "releases of GCS, or enter the fighter by hand."
)
_GCA = "This is a GURPS Character Assistant (GCA) file, and only GCS files can be read. Enter it by hand."
# How files that are not JSON begin. The first match wins.
_OTHER_FILES = {
    rb"\s*\Z": f"This file is empty. {_CHOOSE}",
    rb"%PDF": f"This is a PDF, which cannot be read as a character. {_CHOOSE}",
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF.{0,4}WEBP|.{0,4}ftyp(?:hei|avif)": f"This is an image. {_CHOOSE}",
    rb"PK\x03\x04|\x1f\x8b": f"This is an archive or an office document. Unpack it if need be. {_CHOOSE}",
    rb"[^{]*(?:<gca5|GURPS Character Assistant|\bGCA\b)": _GCA,
    rb"[^{]*<character[\s>]": f"This is a character in the XML format of early GCS. {_TOO_OLD}",
    rb"[^{]*<(?:!doctype )?html": f"This is a web page. If it shows a file, download the raw file. {_CHOOSE}",
    rb"[^\w{]*<": f"This is an XML file, but not a GCS character. {_CHOOSE}",
}
_KINDS_BY_ID = {"A": "character", "B": "template", "L": "loot"}


def open_character(content: bytes) -> Node:
    if len(content) > MOST_BYTES:
        raise _refusal(
            f"This file is over {MOST_MEGABYTES} MB. If it is a GCS character, remove the portrait and save "
            "it again."
        )
    document = Node(_parse(content))
    _require_character(document)
    _require_computed_levels(document)
    return document


def _refusal(message: str) -> Refusal:
    return Refusal("file", message)


class _ShallowDecoder(json.JSONDecoder):
    """Measures the nesting before the parser, which recurses, can meet it."""

    def decode(self, s: str, *args: Any, **kwargs: Any) -> Any:
        # Splitting at quotes steps over a huge portrait at once, where a loop or a pattern would crawl.
        outside_strings = "".join(s.replace("\\\\", "").replace('\\"', "").split('"')[::2])
        steps = (1 if bracket[0] in "[{" else -1 for bracket in re.finditer(r"[][{}]", outside_strings))
        if any(depth > MOST_DEPTH for depth in accumulate(steps)):
            raise _refusal(f"This file is nested too deeply: over {MOST_DEPTH} levels. {_CHOOSE}")
        return super().decode(s, *args, **kwargs)


def _parse(content: bytes) -> object:
    try:
        # As floats, numbers of any length convert at once.
        return json.loads(content, cls=_ShallowDecoder, parse_int=float)
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise _refusal(_unreadable(content, error)) from error


def _unreadable(content: bytes, error: json.JSONDecodeError | UnicodeDecodeError) -> str:
    # Without its zero bytes, UTF-16 begins like any other text.
    opening = content[:1000].replace(b"\0", b"")
    for pattern, message in _OTHER_FILES.items():
        if re.match(pattern, opening, re.DOTALL | re.IGNORECASE):
            return message
    if not re.match(rb'\W*\{\s*(?:"|\Z)', opening):
        return f"This is not a GCS character file, which is JSON and begins with “{{”. {_CHOOSE}"
    if isinstance(error, UnicodeDecodeError):
        return "This file is not UTF-8 text, as GCS writes it. Save it again from GCS, or as UTF-8."
    return (
        f"This file is damaged or cut short: its JSON breaks at line {error.lineno}, column {error.colno}. "
        "Save it again from GCS, or get a fresh copy."
    )


def _require_character(document: Node) -> None:
    # Formats 2 to 4 name their type. From format 5, the first letter of the id tells it.
    kind = document["type"].text or _KINDS_BY_ID.get(document["id"].text[:1], "")
    if "version" not in document and "profile" not in document:
        raise _refusal(f"This is JSON, but not a GCS character. {_CHOOSE}")
    if kind == "template":
        raise _refusal(
            "This is a GCS template, not a character. Apply it to a character sheet in GCS, save the sheet, "
            "and choose that .gcs file."
        )
    if kind.endswith("_list") or (not kind and "rows" in document):
        raise _refusal(
            f"This is a GCS library (a list of traits, skills or the like), not a character. {_CHOOSE}"
        )
    if kind != "character":
        raise _refusal(f"This is not a GCS character: it may hold settings, loot or other data. {_CHOOSE}")


def _require_computed_levels(document: Node) -> None:
    if any("calc" in row for row in (document, *document["attributes"], *document["skills"].rows())):
        return
    if (document["version"].number or 0) < OLDEST_FORMAT_THAT_GCS_OPENS:
        raise _refusal(f"This character was saved by an old version of GCS. {_TOO_OLD}")
    raise _refusal(
        "This GCS character holds no computed levels. Open it in current GCS and save it again, or enter "
        "the fighter by hand."
    )
