"""Finds the tables of the Chinese, Japanese and Korean codecs in memory. The site ships none of them."""

import ctypes
import json
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise

REGIONS = ("cn", "hk", "jp", "kr", "tw")
LAID_OUT_DIFFERENTLY = "__map_jisx0213_pair"
CODE_BYTES = 2


class Row(ctypes.Structure):
    """CPython's dbcs_index: the codes that share a first byte."""

    _fields_ = (("codes", ctypes.c_size_t), ("first", ctypes.c_uint8), ("last", ctypes.c_uint8))


class Charset(ctypes.Structure):
    """CPython's dbcs_map."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row * 256)),
        ("decoding", ctypes.POINTER(Row * 256)),
    )


def tables() -> Iterator[list[Row]]:
    open_capsule = ctypes.pythonapi.PyCapsule_GetPointer
    open_capsule.argtypes = (ctypes.py_object, ctypes.c_char_p)
    open_capsule.restype = ctypes.POINTER(Charset)
    for region in REGIONS:
        for name, capsule in vars(import_module(f"_codecs_{region}")).items():
            if name.startswith("__map_") and name != LAID_OUT_DIFFERENTLY:
                charset = open_capsule(capsule, b"multibytecodec.map").contents
                yield from (list(each.contents) for each in (charset.encoding, charset.decoding) if each)


def extent(table: list[Row]) -> tuple[int, int]:
    rows = [(row.codes, row.codes + (row.last - row.first + 1) * CODE_BYTES) for row in table if row.codes]
    if any(end != start for (_, end), (start, _) in pairwise(rows)):
        raise ValueError(
            "The build assumes that a codec's rows lie end to end. That is not true of this Pyodide."
        )
    return rows[0][0], rows[-1][1]


def extents() -> str:
    return json.dumps([extent(table) for table in tables()])
