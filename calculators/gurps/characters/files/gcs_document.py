"""Opens a GCS character file, which is JSON."""

import json
import re
from itertools import accumulate
from typing import Any

from .limits import BY_HAND, MOST_DEPTH, refusal, too_deep, too_early, unreadable
from .node import Node

OLDEST_FORMAT_THAT_GCS_OPENS = 2
_KINDS_BY_ID = {"A": "character", "B": "template"}


def open_character(content: bytes) -> Node:
    document = Node(_parse(content))
    _require_character(document)
    _require_computed_levels(document)
    return document


class _ShallowDecoder(json.JSONDecoder):
    """A JSON decoder that checks the depth of nesting first, since the parser is recursive."""

    def decode(self, s: str, *args: Any, **kwargs: Any) -> Any:
        # Splitting at quotes steps over a huge portrait at once, where a loop or a pattern would crawl.
        outside_strings = "".join(s.replace("\\\\", "").replace('\\"', "").split('"')[::2])
        steps = (1 if bracket[0] in "[{" else -1 for bracket in re.finditer(r"[][{}]", outside_strings))
        if any(depth > MOST_DEPTH for depth in accumulate(steps)):
            raise too_deep()
        return super().decode(s, *args, **kwargs)


def _parse(content: bytes) -> object:
    try:
        # As floats, numbers of any length convert at once.
        return json.loads(content, cls=_ShallowDecoder, parse_int=float)
    except json.JSONDecodeError as error:
        raise unreadable((error.lineno, error.colno) if error.doc[: error.pos].strip() else None) from error
    except UnicodeDecodeError as error:
        raise unreadable() from error


def _require_character(document: Node) -> None:
    # Formats 2 to 4 name their type. From format 5, the first letter of the id tells it.
    kind = document["type"].text or _KINDS_BY_ID.get(document["id"].text[:1], "")
    if "version" not in document and "profile" not in document:
        raise unreadable()
    if kind == "template":
        raise refusal(
            "This is a GCS template, not a character. Apply it to a character sheet in GCS, save the sheet, "
            "and choose that .gcs file."
        )
    if kind != "character":
        raise unreadable()


def _require_computed_levels(document: Node) -> None:
    if any("calc" in row for row in (document, *document["attributes"], *document["skills"].rows())):
        return
    if (document["version"].number or 0) < OLDEST_FORMAT_THAT_GCS_OPENS:
        raise too_early("This character was saved by an old version of GCS.")
    raise refusal(
        f"This GCS character holds no computed levels. Save it again from current GCS, or {BY_HAND}."
    )
