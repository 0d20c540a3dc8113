"""Reads a character from the file of a program that builds them.

Every figure is the one that the program computed and saved. Nothing is worked out from points.
"""

import re
from dataclasses import replace

from cornerman.kit import Sheet

from .gca import read_gca
from .gcs import read_gcs
from .limits import FILES, MOST_BYTES, require_few_rows, require_sound_size
from .node import one_line

__all__ = ["FILES", "MOST_BYTES", "read"]

# Past a byte order mark and the zero bytes of UTF-16.
_XML = re.compile(rb"[\s\x00\xef\xbb\xbf\xfe\xff]{0,1000}<")


def read(content: bytes, name: str = "") -> Sheet:
    """Reads a character file, or raises a Refusal. `name` is used if the file gives none."""
    require_sound_size(content)
    sheet = read_gca(content) if _XML.match(content) else read_gcs(content)
    require_few_rows(sheet)
    return replace(sheet, name=sheet.name or one_line(name) or "Unnamed fighter")
