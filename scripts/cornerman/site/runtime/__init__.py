"""The browser's Python: Pyodide, a trimmed standard library, and the calculators, all as bytecode."""

import json
import zipfile
from dataclasses import dataclass
from pathlib import Path

from cornerman import content, kit
from cornerman.book import Book

from ..packages import cached_folder, digest, node_modules, run_tool

_HERE = Path(__file__).parent
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes]
    version: str
    """Changes with the code and the numbers, but not with the prose. Each calculator's page carries it."""


def build_runtime(book: Book) -> Runtime:
    pyodide = node_modules() / "pyodide"
    release = json.loads((pyodide / "package.json").read_bytes())["version"]
    compiled = _compiled(pyodide, release)
    rules = json.dumps({game.id: game.data for game in book.games.values()}, separators=(",", ":")).encode()

    # Every name holds a version or a hash, so that no cache can serve an old file under a new name.
    files = {f"pyodide-{release}/{name}": (pyodide / name).read_bytes() for name in _PYODIDE_FILES}
    names = {"wasm": f"pyodide-{release}/pyodide.asm.wasm"}
    for part, suffix, data in (
        ("stdlib", "zip", (compiled / "stdlib.zip").read_bytes()),
        ("engine", "zip", (compiled / "engine.zip").read_bytes()),
        ("rules", "json", rules),
    ):
        names[part] = f"{part}-{digest(data)}.{suffix}"
        files[names[part]] = data
    version = digest(*map(str.encode, names.values()))
    manifest = {
        "version": version,
        "files": names,
        "bytes": sum(len(files[name]) for name in names.values()),
        "calculators": list(book.engines),
        "lock": {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
    }
    files["runtime.json"] = json.dumps(manifest).encode()
    return Runtime({f"runtime/{name}": data for name, data in files.items()}, version)


def _sources() -> dict[str, bytes]:
    folders = {"cornerman/kit": Path(kit.__file__).parent, "calculators": content.CALCULATORS}
    return {"cornerman/__init__.py": b""} | {
        f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for package, folder in folders.items()
        for path in sorted(folder.rglob("[!.]*.py"))
    }


def _compiled(pyodide: Path, release: str) -> Path:
    """Bytecode belongs to one version of Python, so Pyodide itself compiles it, under Node."""
    sources = _sources()

    def compile_in(folder: Path) -> None:
        with zipfile.ZipFile(folder / "sources.zip", "w") as archive:
            for name, source in sources.items():
                archive.writestr(name, source)
        run_tool("node", [_HERE / "compile.mjs", pyodide], folder)

    compiler = [(_HERE / name).read_bytes() for name in ("compile.mjs", "bytecode.py")]
    key = digest(release.encode(), *compiler, *map(str.encode, sources), *sources.values())
    return cached_folder(f"bytecode-{key}", compile_in)
