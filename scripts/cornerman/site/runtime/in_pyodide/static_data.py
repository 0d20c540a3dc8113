"""Finds what the site can do without in the WebAssembly's static data. It runs in stock Pyodide."""

import _imp
import ctypes
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import pairwise
from zipimport import zipimporter

SHORTEST_DOCSTRING = 30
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


def docstrings() -> set[str]:
    """The docstrings of everything that is written in C."""
    owners: list[object] = []
    for name in sys.builtin_module_names:
        with suppress(ImportError):
            owners.append(import_module(name))
    classes, unvisited = set(), [object]
    while unvisited:
        classes.add(unvisited[-1])
        unvisited += set(type.__subclasses__(unvisited.pop())) - classes
    owners += classes
    things = (thing for owner in owners for thing in (owner, *vars(owner).values()))
    found = (getattr(thing, "__doc__", None) for thing in things)
    return {each for each in found if isinstance(each, str) and len(each) >= SHORTEST_DOCSTRING}


def frozen_modules(compiled: Callable[[str, bytes], bytes]) -> Iterator[tuple[str, str]]:
    """The bytecode of each module that is built in, and a lighter copy of it, both in hex."""
    library = zipimporter(next(path for path in sys.path if path.endswith(".zip")))
    for name in _imp._frozen_module_names():  # type: ignore[attr-defined]
        code, _, source_name = _imp.find_frozen(name, withdata=True)  # type: ignore[misc]
        # os.path is posixpath again, and the rest are there for CPython's own tests.
        if code and source_name and name != "os.path" and not name.startswith("__"):
            source = library.get_data(f"{source_name.replace('.', '/')}.py")
            yield code.hex(), compiled(f"<frozen {source_name}>", source).hex()


def survey(compiled: Callable[[str, bytes], bytes]) -> str:
    codecs = [extent(table) for table in tables()]
    return json.dumps(
        {"codecs": codecs, "docstrings": sorted(docstrings()), "frozen": list(frozen_modules(compiled))}
    )
