import errno
import logging
import socket
from pathlib import Path

import click

from .mkdocs import mkdocs_settings
from .options import house_rules_option, rules_option, stock_pyodide_option

HIGHEST_PORT = 65535


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones on your network in."
)
@click.option("--port", type=click.IntRange(1, HIGHEST_PORT), default=8000, show_default=True)
@house_rules_option
@rules_option
@stock_pyodide_option
def serve(host: str, port: int, house_rules: Path | None, rules: Path, stock_pyodide: bool) -> None:
    """Serve the site with live reload."""
    _try_address(host, port)
    click.echo("Building the site. The first time takes a minute or two.")
    # This one tells the address, and each edit that it sees.
    logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
    with mkdocs_settings(rules, house_rules, stock_pyodide) as settings:
        from mkdocs.commands.serve import serve as serve_site

        serve_site(**settings, dev_addr=f"{host}:{port}")


def _try_address(host: str, port: int) -> None:
    """Fails at once if the address cannot be used. MkDocs would find out only after a whole build."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host.strip("[]"), port), family=family).close()
    except OSError as error:
        other = port + 1 if port < HIGHEST_PORT else port - 1
        advice = {
            errno.EADDRINUSE: f"Port {port} is in use. Stop the program that has it, or try --port {other}.",
            errno.EACCES: f"You may not use port {port}. Choose another, such as --port 8080.",
        }
        elsewhere = f"Cannot serve on {host}. Give --host an address of this computer, or leave it out."
        raise click.ClickException(advice.get(error.errno or 0, elsewhere)) from error
