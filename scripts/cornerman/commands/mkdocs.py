"""What `build` and `serve` share. They import MkDocs only as they run, which keeps other commands quick."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from cornerman import content


@contextmanager
def mkdocs_settings(rules: Path, house_rules: Path | None, stock_pyodide: bool) -> Iterator[dict[str, Any]]:
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    options = {
        "rules": str(rules),
        "house_rules": house_rules and str(house_rules.resolve()),
        "stock_pyodide": stock_pyodide,
    }
    try:
        yield {"config_file": str(content.ROOT / "mkdocs.yml"), "plugins": {"cornerman": options}}
    except OSError as error:
        raise click.ClickException(f"{error.filename or 'Cannot go on'}: {error.strerror}.") from error
