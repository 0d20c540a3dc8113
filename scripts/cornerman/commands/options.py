"""The options that several commands share."""

from pathlib import Path

import click

from cornerman import content

house_rules_option = click.option(
    "--house-rules",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your group's house rules, in YAML.",
)
rules_option = click.option(
    "--rules",
    type=click.Path(exists=True, file_okay=False, path_type=Path, resolve_path=True),
    default=content.RULES,
    metavar="DIR",
    help="Your own folder of rule files, laid over those that ship.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
stock_pyodide_option = click.option(
    "--stock-pyodide", is_flag=True, help="Leave Pyodide unedited. The site is heavier, and slower to start."
)
