"""The site's scripts and styles, each bundled into one file, and what they borrow from npm."""

import tempfile
from pathlib import Path

from cornerman import content

from .packages import node_modules, run_tool

_SOURCES = content.ROOT / "docs/assets"


def asset_files() -> dict[str, bytes]:
    modules = node_modules()
    font = modules / "@fontsource/barlow-condensed"
    vendored = {
        "minisearch-license.txt": modules / "minisearch/LICENSE.txt",
        "morphdom-license.txt": modules / "morphdom/LICENSE",
        "zod-license.txt": modules / "zod/LICENSE",
        "barlow-condensed.woff2": font / "files/barlow-condensed-latin-600-normal.woff2",
        "barlow-condensed-license.txt": font / "LICENSE",
    }
    files = {f"assets/vendor/{name}": path.read_bytes() for name, path in vendored.items()}
    with tempfile.TemporaryDirectory() as out:
        run_tool("node", [Path(__file__).with_name("bundle.mjs"), modules, _SOURCES], Path(out))
        return files | {
            f"assets/{path.relative_to(out).as_posix()}": path.read_bytes() for path in Path(out).glob("*/*")
        }
