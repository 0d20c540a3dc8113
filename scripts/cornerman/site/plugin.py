"""Hands the generated files to MkDocs."""

import re
from fnmatch import fnmatch
from importlib.metadata import distribution
from pathlib import Path
from typing import Literal

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

from cornerman import content
from cornerman.book import Problems
from cornerman.book.check import checked_book
from cornerman.book.discovery import forget_calculators
from cornerman.kit.tags import Html, tag

from .files import site_files
from .offline import retire_service_worker, write_service_worker
from .packages import BuildError
from .pages import navigation
from .styles import share_icons, trim_styles

# Source maps, the sources of our bundles, and the stock search with its languages.
_UNUSED = (
    "*.map",
    "assets/js/*",
    "assets/css/*",
    "assets/javascripts/lunr/*",
    "assets/javascripts/workers/*",
    "assets/images/favicon.png",
)
_MARKDOWN_TABLE = re.compile(r"<table>(.*?)</table>", re.DOTALL)
_INDENT_OUTSIDE_PRE = re.compile(r"(<pre\b.*?</pre>)|(?<=\n)\s+", re.DOTALL)


def _our_table(found: re.Match[str]) -> str:
    """Wraps a table in our own scroller, since Material's cannot be scrolled from a keyboard."""
    table = tag("table", Html(found[1]), class_="cm-table cm-prose", data_columns=found[1].count("</th>"))
    return tag("div", table, class_="cm-scroll", role="group", tabindex=0, aria_label="Table")


def _for_material() -> dict[str, bytes]:
    license_text = distribution("mkdocs-material").read_text("licenses/LICENSE") or ""
    return {"assets/vendor/material-license.txt": license_text.encode()}


class Options(base.Config):  # type: ignore[no-untyped-call]
    rules = config_options.Type(str, default=str(content.RULES))
    house_rules = config_options.Optional(config_options.Type(str))
    stock_pyodide = config_options.Type(bool, default=False)


class CornermanPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    _serving = False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.insert(0, str(Path(__file__).parent / "theme"))
        config.extra["offline"] = not self._serving
        config.watch += filter(None, (self.config.rules, self.config.house_rules, str(content.CALCULATORS)))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        if self._serving:
            forget_calculators()
        house_rules = Path(self.config.house_rules) if self.config.house_rules else None
        try:
            book = checked_book(Path(self.config.rules), house_rules)
            generated = site_files(book, stock_pyodide=self.config.stock_pyodide) | _for_material()
        except (Problems, BuildError) as error:
            raise PluginError(str(error)) from error
        config.nav = [*navigation(book), *(config.nav or ())]
        config.extra["house"] = book.house
        config.extra["games"] = list(book.games.values())
        kept = Files(file for file in files if not any(fnmatch(file.src_uri, each) for each in _UNUSED))
        for path, data in generated.items():
            kept.append(File.generated(config, path, content=data))
        return kept

    def on_page_content(self, html: str, /, **_: object) -> str:
        return _MARKDOWN_TABLE.sub(_our_table, html)

    def on_post_page(self, output: str, /, **_: object) -> str:
        return _INDENT_OUTSIDE_PRE.sub(r"\1", output)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        trim_styles(Path(config.site_dir))
        share_icons(Path(config.site_dir))
        (retire_service_worker if self._serving else write_service_worker)(Path(config.site_dir))
