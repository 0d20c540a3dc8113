"""The two slow steps, each kept in the user's cache under a hash of all that goes into it."""

import io
import shutil
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from cornerman import content

from ..packages import cached_folder, digest, run_tool
from .standard_library import library_sources, modules_wanted

_HERE = Path(__file__).parent
_SNAPSHOT = content.ROOT / "docs/assets/js/workers/snapshot.js"


def slim_pyodide(node_modules: Path, ours: Mapping[str, bytes]) -> Path:
    """A folder with Pyodide's own files, and as much of the standard library as `ours` need."""
    stock_zip = node_modules / "pyodide/python_stdlib.zip"
    wanted = modules_wanted(ours, stock_zip)

    def make(folder: Path) -> None:
        first = folder / "first"
        (first / "encodings").mkdir(parents=True)
        _run("slim.mjs", folder, library_sources(stock_zip), node_modules, *wanted)
        files = {path.relative_to(first).as_posix(): path.read_bytes() for path in first.rglob("*.pyc")}
        library = zipped(files | {"bundle": (folder / "bundle").read_bytes()})
        (folder / "python_stdlib.zip").write_bytes(library)
        (folder / "stdlib.bin").write_bytes(packed(library))
        shutil.rmtree(first)

    tools = (path.read_bytes() for path in sorted(_HERE.rglob("*")) if path.suffix in (".py", ".mjs"))
    return cached_folder(f"pyodide-{digest(bytes(node_modules), *tools, *map(str.encode, wanted))}", make)


def compiled_engine(node_modules: Path, pyodide: Path, ours: Mapping[str, bytes]) -> Path:
    """A folder with engine.bin, and modules.txt, in which each module follows those that it imports."""

    def make(folder: Path) -> None:
        _run("compile.mjs", folder, ours, node_modules / "pyodide", pyodide, _SNAPSHOT, *ours)
        (folder / "engine.bin").write_bytes(packed((folder / "bundle").read_bytes()))

    key = digest(pyodide.name.encode(), _SNAPSHOT.read_bytes(), *map(str.encode, ours), *ours.values())
    return cached_folder(f"engine-{key}", make)


def _run(script: str, folder: Path, sources: Mapping[str, bytes], *arguments: str | Path) -> None:
    archive = folder / "sources.zip"
    archive.write_bytes(zipped(sources))
    run_tool("node", [_HERE / "node" / script, *arguments], folder)
    archive.unlink()


def packed(data: bytes) -> bytes:
    """Hosts compress no .zip, and some unpack a .gz on the way, so the site serves this as a .bin."""
    return zlib.compress(data, 8)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Stored plain, so that Python need not inflate them."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            # ZipInfo's fixed date keeps the archive the same from build to build, so updates skip it.
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()
