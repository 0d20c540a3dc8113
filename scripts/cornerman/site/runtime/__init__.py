"""The browser's Python: a slimmed Pyodide, with its standard library and the calculators as bytecode."""

import json
from dataclasses import dataclass
from pathlib import Path

from cornerman import content, kit
from cornerman.book import Book

from ..packages import digest, node_modules
from .compiled import compiled_engine, slim_pyodide

_PYODIDE_FILES = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes]
    version: str
    """Changes with the code and the numbers, but not with the prose. Each calculator's page carries it."""


def build_runtime(book: Book) -> Runtime:
    ours, packages = _sources(), node_modules()
    pyodide = slim_pyodide(packages, ours)
    engine = compiled_engine(pyodide, ours)
    rules = json.dumps({game.id: game.data for game in book.games.values()}, separators=(",", ":")).encode()

    # Every name holds a hash, so that no cache can serve an old file under a new name.
    interpreter = {part: (pyodide / name).read_bytes() for part, name in _PYODIDE_FILES.items()}
    release = json.loads((packages / "pyodide/package.json").read_bytes())["version"]
    folder = f"pyodide-{release}-{digest(*interpreter.values())}"
    parts = {part: (f"{folder}/{_PYODIDE_FILES[part]}", data) for part, data in interpreter.items()}
    for part, suffix, data in (
        ("stdlib", "bin", (pyodide / "bytecode.bin").read_bytes()),
        ("engine", "bin", (engine / "bytecode.bin").read_bytes()),
        ("rules", "json", rules),
    ):
        parts[part] = f"{part}-{digest(data)}.{suffix}", data

    version = digest(*(name.encode() for name, _ in parts.values()))
    manifest = {
        "version": version,
        "files": {part: {"name": name, "bytes": len(data)} for part, (name, data) in parts.items()},
        "modules": [
            name for each in (engine, pyodide) for name in (each / "modules.txt").read_text().split()
        ],
        "calculators": {each.calculator.function.__module__: name for name, each in book.engines.items()},
        "lock": json.loads((pyodide / "pyodide-lock.json").read_bytes()),
    }
    files = {**dict(parts.values()), "runtime.json": json.dumps(manifest).encode()}
    return Runtime({f"runtime/{name}": data for name, data in files.items()}, version)


def _sources() -> dict[str, bytes]:
    folders = {"cornerman/kit": Path(kit.__file__).parent, "calculators": content.CALCULATORS}
    return {"cornerman/__init__.py": b""} | {
        f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for package, folder in folders.items()
        for path in sorted(folder.rglob("[!.]*.py"))
    }
