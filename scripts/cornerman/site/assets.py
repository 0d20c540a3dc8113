"""The site's scripts and styles, each bundled into one file, and what they borrow from npm."""

import io
import tempfile
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from cornerman import content

from .packages import node_modules, run_tool

_SOURCES = content.ROOT / "docs/assets"


def asset_files() -> dict[str, bytes]:
    modules = node_modules()
    font = modules / "@fontsource/barlow-condensed"
    vendored = {
        "idb-license.txt": modules / "idb/LICENSE",
        "minisearch-license.txt": modules / "minisearch/LICENSE.txt",
        "morphdom-license.txt": modules / "morphdom/LICENSE",
        "zod-license.txt": modules / "zod/LICENSE",
        "barlow-condensed-license.txt": font / "LICENSE",
    }
    files = {f"assets/vendor/{name}": path.read_bytes() for name, path in vendored.items()}
    latin = font / "files/barlow-condensed-latin-600-normal.woff2"
    files["assets/vendor/barlow-condensed.woff2"] = _subset(latin, accented=False)
    files["assets/vendor/barlow-condensed-accented.woff2"] = _subset(latin, accented=True)
    with tempfile.TemporaryDirectory() as out:
        run_tool("node", [Path(__file__).with_name("bundle.mjs"), modules, _SOURCES], Path(out))
        return files | {
            f"assets/{path.relative_to(out).as_posix()}": path.read_bytes() for path in Path(out).glob("*/*")
        }


def _subset(path: Path, *, accented: bool) -> bytes:
    """The font without hints and unused features, which are nearly half of its weight."""
    font, file = TTFont(path, recalcTimestamp=False), io.BytesIO()
    subsetter = Subsetter(Options(hinting=False, layout_features=["kern", "tnum"], name_IDs=["*"]))
    subsetter.populate(unicodes=[code for code in font.getBestCmap() if _is_accented(code) == accented])
    subsetter.subset(font)
    font.save(file)
    return file.getvalue()


def _is_accented(code: int) -> bool:
    """Few pages need these letters, so they have a file of their own. material.css repeats the range."""
    return 0xC0 <= code <= 0x36F and chr(code) not in "×÷"
