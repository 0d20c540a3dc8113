"""The npm packages that the site is built from. They are pinned by hash, and kept in the user's cache."""

import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from cornerman import content

_VERSIONS_KEPT = 10


class BuildError(Exception):
    """Something that the person building the site can mend."""


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def cached_folder(name: str, make: Callable[[Path], None]) -> Path:
    """Made aside and moved into place, so that an interrupted or parallel build never leaves half of one."""
    folder = user_cache_path("cornerman", ensure_exists=True) / name
    if not folder.is_dir():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            with suppress(OSError):
                draft.rename(folder)
        # Every edit of a calculator makes a new one, so only those that were used last are kept.
        alike = sorted(
            folder.parent.glob(f"{name.partition('-')[0]}-*"), key=lambda each: each.stat().st_mtime
        )
        for old in alike[:-_VERSIONS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    folder.touch()
    return folder


def run_tool(tool: str, arguments: Sequence[str | Path], folder: Path) -> None:
    program = shutil.which(tool)
    if program is None:
        raise BuildError(
            f"`{tool}` was not found. Building the site needs Node.js 20 or later, with npm, to fetch and "
            "prepare the Python that runs in the browser. Install it from https://nodejs.org and try again."
        )
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"`{tool}` failed while preparing the site:\n{done.stderr.strip()[-2000:]}")


def node_modules() -> Path:
    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(content.ROOT / name, folder)
        run_tool("npm", ["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"], folder)

    lock = (content.ROOT / "package-lock.json").read_bytes()
    return cached_folder(f"packages-{digest(lock)}", install) / "node_modules"
