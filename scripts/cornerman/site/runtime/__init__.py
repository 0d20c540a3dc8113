"""The browser's Python: a slimmed Pyodide, with its standard library and the calculators as bytecode."""

import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from cornerman import content, kit
from cornerman.book import Book

from ..packages import digest, node_modules
from .compiled import compiled_engine, packed, slim_pyodide, zipped

_PYODIDE_FILES = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes]
    version: str
    """Changes with the code and the numbers, but not with the prose. Each calculator's page carries it."""


def build_runtime(book: Book, *, is_stock: bool = False) -> Runtime:
    """With `is_stock`, Pyodide's files are left as they are, and the calculators ship as source."""
    ours, packages = _sources(), node_modules()
    stock = packages / "pyodide"
    if is_stock:
        pyodide, modules = stock, []
        stdlib, engine = packed((stock / "python_stdlib.zip").read_bytes()), packed(zipped(ours))
    else:
        pyodide = slim_pyodide(packages, ours)
        compiled = compiled_engine(packages, pyodide, ours)
        stdlib, engine = (pyodide / "stdlib.bin").read_bytes(), (compiled / "engine.bin").read_bytes()
        modules = (compiled / "modules.txt").read_text().split()
    rules = json.dumps({game.id: game.data for game in book.games.values()}, separators=(",", ":")).encode()

    # Every name holds a hash, so that no cache can serve an old file under a new name.
    interpreter = {part: (pyodide / name).read_bytes() for part, name in _PYODIDE_FILES.items()}
    release = json.loads((stock / "package.json").read_bytes())["version"]
    folder = f"pyodide-{release}-{digest(*interpreter.values())}"
    parts = {part: (f"{folder}/{_PYODIDE_FILES[part]}", data) for part, data in interpreter.items()}
    for part, suffix, data in (
        ("stdlib", "bin", stdlib),
        ("engine", "bin", engine),
        ("rules", "json", rules),
    ):
        parts[part] = f"{part}-{digest(data)}.{suffix}", data

    version = digest(*(name.encode() for name, _ in parts.values()))
    manifest = {
        "version": version,
        "isStock": is_stock,
        "files": {part: {"name": name, "bytes": len(data)} for part, (name, data) in parts.items()},
        "modules": modules,
        "calculators": {each.calculator.function.__module__: name for name, each in book.engines.items()},
        "lock": json.loads((stock / "pyodide-lock.json").read_bytes()) | {"packages": {}},
    }
    files = {**dict(parts.values()), "runtime.json": json.dumps(manifest).encode()}
    return Runtime({f"runtime/{name}": data for name, data in files.items()}, version)


def _sources() -> dict[str, bytes]:
    folders = {"cornerman/kit": Path(kit.__file__).parent, "calculators": content.CALCULATORS}
    files = {
        f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for package, folder in folders.items()
        for path in sorted(folder.rglob("[!.]*.py"))
    }
    # A bundle has no folders, so each package needs its file.
    packages = sorted({parent for path in files for parent in PurePosixPath(path).parents[:-1]})
    return {f"{package}/__init__.py": b"" for package in packages} | files
