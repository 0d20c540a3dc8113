"""`build` and `serve`. MkDocs is imported only when they run, which keeps the other commands quick."""

import logging
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from cornerman import content

from .options import house_rules_option, rules_option

MARKER = ".cornerman-site"
"""Lists the files of a build, so that the next one replaces those and nothing else."""


def _web_address(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url and not re.fullmatch(r"https?://[\w.:-]+(/\S*)?", url):
        raise click.BadParameter("must be a full address, such as https://example.org/cornerman/")
    return url


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="site",
    metavar="DIR",
    show_default=True,
)
@click.option("--site-url", metavar="URL", callback=_web_address, help="Where the site will be published.")
@house_rules_option
@rules_option
def build(out: Path, site_url: str | None, house_rules: Path | None, rules: Path) -> None:
    """Write the finished static site."""
    if out.is_dir() and any(out.iterdir()) and not (out / MARKER).is_file():
        raise click.ClickException(
            f"{out} holds files that Cornerman did not make. Choose a new or empty folder."
        )
    with _mkdocs(rules, house_rules, logging.WARNING) as settings, tempfile.TemporaryDirectory() as draft:
        from mkdocs.commands.build import build as build_site
        from mkdocs.config import load_config

        build_site(load_config(**settings, site_dir=draft, site_url=site_url, strict=True))
        _replace(out, Path(draft))
    click.echo(f"The site is in {out}.")


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones on your network in."
)
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@house_rules_option
@rules_option
def serve(host: str, port: int, house_rules: Path | None, rules: Path) -> None:
    """Serve the site with live reload."""
    with _mkdocs(rules, house_rules, logging.INFO) as settings:
        from mkdocs.commands.serve import serve as serve_site

        serve_site(**settings, dev_addr=f"{host}:{port}")


@contextmanager
def _mkdocs(rules: Path, house_rules: Path | None, level: int) -> Iterator[dict[str, Any]]:
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    logging.basicConfig(format="%(message)s", level=level)
    options = {"rules": str(rules), "house_rules": house_rules and str(house_rules.resolve())}
    try:
        yield {"config_file": str(content.ROOT / "mkdocs.yml"), "plugins": {"cornerman": options}}
    except OSError as error:
        raise click.ClickException(f"{error.filename or 'Cannot go on'}: {error.strerror}.") from error


def _replace(out: Path, draft: Path) -> None:
    """Runs only after a whole build, so that a failed one leaves the last good site in place."""
    earlier = (
        set((out / MARKER).read_text(encoding="utf-8").splitlines()) if (out / MARKER).is_file() else set()
    )
    for path in sorted(out.rglob("*"), reverse=True):
        if path.relative_to(out).as_posix() in earlier:
            if path.is_file():
                path.unlink()
            elif not any(path.iterdir()):
                path.rmdir()
    out.mkdir(parents=True, exist_ok=True)
    made = sorted(path.relative_to(draft).as_posix() for path in draft.rglob("*"))
    (out / MARKER).write_text("\n".join(made), encoding="utf-8")
    mode = out.stat().st_mode
    shutil.copytree(draft, out, dirs_exist_ok=True)
    out.chmod(mode)  # The copy brings the temporary folder's private mode with it.
