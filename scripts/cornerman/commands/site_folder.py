"""Puts a finished build in the place of the last one, so that a build which stops leaves that one whole.

The folder itself is not swapped: it may be a mount or a checkout, and may hold its owner's files.
"""

import filecmp
import shutil
import signal
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

MARKER = ".cornerman-site"
"""Lists the files of a build, so that the next one replaces those and nothing else."""


def is_ours(out: Path) -> bool:
    return not out.is_dir() or not any(out.iterdir()) or (out / MARKER).is_file()


def replace_site(out: Path, draft: Path) -> None:
    """Copies each changed file to a hidden name in the site folder, and then renames them all into place."""
    out.mkdir(parents=True, exist_ok=True)
    made = _names_in(draft)
    (draft / MARKER).write_text("\n".join(made), encoding="utf-8")
    changed = [*(name for name in made if _differs(draft / name, out / name)), MARKER]
    aside = {name: Path(name).with_name(f".{Path(name).name}.new").as_posix() for name in changed}
    added = [*aside.values(), *(name for name in made if not (out / name).exists())]

    # Listed before they exist, so that the next build clears up after one that was killed.
    with (out / MARKER).open("a", encoding="utf-8") as marker:
        marker.writelines(f"\n{name}" for name in added)
    try:
        for name in changed:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(draft / name, out / aside[name])
    except BaseException:
        _remove(out, set(added))
        raise

    stale = set((out / MARKER).read_text(encoding="utf-8").splitlines()) - set(made)
    with _uninterrupted():
        for name in changed:
            (out / aside[name]).replace(out / name)
        _remove(out, stale)


def _names_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def _differs(new: Path, old: Path) -> bool:
    return new.is_file() and not (old.is_file() and filecmp.cmp(new, old, shallow=False))


def _remove(out: Path, names: Collection[str]) -> None:
    """Deletes these files and folders. A folder that holds anything else is kept."""
    for path in (out / name for name in reversed(_names_in(out)) if name in names):
        if path.is_file():
            path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    stops = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]
    handlers = {each: signal.signal(each, signal.SIG_IGN) for each in stops}
    try:
        yield
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
