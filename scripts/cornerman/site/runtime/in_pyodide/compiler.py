"""Imports some modules, then compiles every source file that Python has loaded, into `bytecode/`."""

# Whatever this file imports ends up in the site's library, so it keeps to what Python starts with.
# ruff: noqa: PTH103, PTH123
import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipimport import zipimporter

UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def save(path: str, source: bytes) -> None:
    os.makedirs(f"bytecode/{path}".rpartition("/")[0], exist_ok=True)
    with open(f"bytecode/{path}c", "wb") as file:
        file.write(UNCHECKED_HASH_HEADER + marshal.dumps(compile(source, path, "exec", optimize=2)))


def compile_imported(*wanted: str) -> str:
    """Returns their names, each after those that it imports."""
    sys.path.append("sources.zip")
    for name in wanted:
        import_module(name)
    compiled = []
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter) and spec.origin.endswith(".py"):
            path = spec.origin.partition(".zip/")[2]
            save(path, spec.loader.get_data(path))
            compiled.append(name)
    return " ".join(compiled)


def save_known_methods() -> None:
    known = import_module("precompiled").KNOWN
    save("known_methods.py", f"from precompiled import KNOWN\nKNOWN.update({known!r})".encode())
