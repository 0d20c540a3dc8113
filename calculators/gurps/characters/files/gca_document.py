"""Opens a GCA 5 character file, which is XML."""

from typing import Any
from xml.parsers import expat

from .limits import MOST_DEPTH, refusal, too_deep, too_early, unreadable
from .node import Node

CHILDREN = "*"
"""An element becomes an object, with its first child of each name, and a list of them all under this key."""
KEY = "@idkey"
# The largest files that have been seen hold under 60,000.
MOST_ELEMENTS = 300_000


def open_character(content: bytes) -> Node:
    tree = _Tree()
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.text.append
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        raise unreadable((error.lineno, error.offset + 1) if tree.count else None) from error
    except (LookupError, ValueError) as error:
        # The file declares an encoding that the parser lacks.
        raise unreadable() from error
    character = Node(tree.open[0])["gca5"]["character"]
    if "traits" not in character:
        raise unreadable()
    return character


def _refuse_doctype(name: str, *_: object) -> None:
    """Refuses a document type declaration, so that no XML entity is ever expanded."""
    if name != "gca5":
        raise unreadable()
    raise refusal(
        "This file has a document type declaration, which GCA never writes. Save it again from GCA."
    )


class _Tree:
    def __init__(self) -> None:
        self.open: list[dict[str, Any]] = [{}]
        self.text: list[str] = []
        self.count = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.count += 1
        if self.count == 1:
            _require_gca(tag, attributes)
        elif self.count > MOST_ELEMENTS:
            raise refusal(f"This file holds over {MOST_ELEMENTS:,} elements: too many for a character.")
        elif len(self.open) > MOST_DEPTH:
            raise too_deep()
        self.open.append({KEY: attributes["idkey"]} if "idkey" in attributes else {})
        self.text.clear()

    def end(self, tag: str) -> None:
        element = self.open.pop() or "".join(self.text).strip()
        parent = self.open[-1]
        parent.setdefault(tag.rpartition(" ")[2], element)
        parent.setdefault(CHILDREN, []).append(element)


def _require_gca(root: str, attributes: dict[str, str]) -> None:
    if root == "character" and "version" in attributes:
        raise too_early("This looks like a character in the XML format of early GCS.")
    if root.rpartition(" ")[2] != "gca5":
        raise unreadable()
