"""The two slow steps, each kept in the user's cache under a hash of all that goes into it.

Each makes a folder with bytecode.zip and modules.txt, in which each module follows those that it imports.
"""

import io
import shutil
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from cornerman import content

from ..packages import cached_folder, digest, run_tool
from .standard_library import library_sources, module_name, modules_wanted

_HERE = Path(__file__).parent
_SNAPSHOT = content.ROOT / "docs/assets/js/workers/snapshot.js"


def slim_pyodide(node_modules: Path, ours: Mapping[str, bytes]) -> Path:
    """Pyodide's own files, with as much of the standard library as `ours` need."""
    stock_zip = node_modules / "pyodide/python_stdlib.zip"
    wanted = modules_wanted(ours, stock_zip)

    def make(folder: Path) -> None:
        _compile(folder, library_sources(stock_zip), "slim.mjs", node_modules, *wanted)

    tools = (path.read_bytes() for path in sorted(_HERE.rglob("*")) if path.suffix in (".py", ".mjs"))
    return cached_folder(f"pyodide-{digest(bytes(node_modules), *tools, *map(str.encode, wanted))}", make)


def compiled_engine(pyodide: Path, ours: Mapping[str, bytes]) -> Path:
    def make(folder: Path) -> None:
        _compile(folder, ours, "compile.mjs", pyodide, _SNAPSHOT, *map(module_name, ours))

    key = digest(pyodide.name.encode(), _SNAPSHOT.read_bytes(), *map(str.encode, ours), *ours.values())
    return cached_folder(f"engine-{key}", make)


def _compile(folder: Path, sources: Mapping[str, bytes], script: str, *arguments: str | Path) -> None:
    archive, bytecode = folder / "sources.zip", folder / "bytecode"
    archive.write_bytes(_zipped(sources))
    run_tool("node", [_HERE / "node" / script, *arguments], folder)
    files = {path.relative_to(bytecode).as_posix(): path.read_bytes() for path in bytecode.rglob("*.pyc")}
    (folder / "bytecode.zip").write_bytes(_zipped(files))
    # Hosts compress no .zip, and some unpack a .gz on the way, so this goes as a .bin.
    (folder / "bytecode.bin").write_bytes(zlib.compress(_zipped(files), 7))
    archive.unlink()
    shutil.rmtree(bytecode)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Zips the files without compression, so that Python need not inflate them."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            # ZipInfo's fixed date keeps the archive the same from build to build, so updates skip it.
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()
