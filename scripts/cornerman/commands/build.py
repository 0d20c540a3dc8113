import re
import tempfile
from pathlib import Path

import click

from .mkdocs import mkdocs_settings
from .options import house_rules_option, rules_option, stock_pyodide_option
from .site_folder import is_ours, replace_site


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
@stock_pyodide_option
def build(
    out: Path, site_url: str | None, house_rules: Path | None, rules: Path, stock_pyodide: bool
) -> None:
    """Write the finished static site."""
    if not is_ours(out):
        raise click.ClickException(
            f"{out} holds files that Cornerman did not make. Choose a new or empty folder."
        )
    with (
        mkdocs_settings(rules, house_rules, stock_pyodide) as settings,
        tempfile.TemporaryDirectory() as draft,
    ):
        from mkdocs.commands.build import build as build_site
        from mkdocs.config import load_config

        build_site(load_config(**settings, site_dir=draft, site_url=site_url, strict=True))
        replace_site(out, Path(draft))
    click.echo(f"The site is in {out}.")
