"""Runs inside Pyodide. Compiles sources.zip to engine.zip, and all that it imports to stdlib.zip."""

import ast
import marshal
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Python loads a codec only when it meets one: in a zip's file names, or in a character file.
CODECS = (
    "ascii",
    "cp437",
    "utf_8_sig",
    *(f"utf_{n}{order}" for n in (16, 32) for order in ("", "_be", "_le")),
)
UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def read_sources(archive: str) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if name.endswith(".py")}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_in(source: bytes) -> Iterator[str]:
    """Those inside functions too, which importing the module would not reveal."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def write_bytecode(archive: str, sources: Mapping[str, bytes]) -> None:
    with ZipFile(archive, "w") as opened:
        for path, source in sorted(sources.items()):
            # Docstrings are dropped, but for those that Pyodide reads as it starts.
            code = compile(source, path, "exec", optimize=0 if path.startswith("_pyodide/") else 2)
            # ZipInfo's fixed date keeps the archive the same from build to build, so updates skip it.
            opened.writestr(ZipInfo(f"{path}c"), UNCHECKED_HASH_HEADER + marshal.dumps(code), ZIP_DEFLATED, 9)


def main() -> None:
    stdlib = read_sources(next(path for path in sys.path if path.endswith(".zip")))
    ours = read_sources("sources.zip")
    sys.path.append("sources.zip")
    for path, source in ours.items():
        for name in (module_name(path), *imports_in(source)):
            import_module(name)
    for codec in CODECS:
        import_module(f"encodings.{codec}")
    needed = {path: source for path, source in stdlib.items() if module_name(path) in sys.modules}
    write_bytecode("stdlib.zip", needed)
    write_bytecode("engine.zip", ours)


if __name__ == "__main__":
    main()
