"""How a command reports bad input: as JSON on standard output, or as text on standard error. Both exit 2."""

import json
from collections.abc import Sequence
from typing import NoReturn

import click

from cornerman.kit.refusal import Fault

MOST_SHOWN = 20


def refuse(faults: Sequence[Fault], as_json: bool) -> NoReturn:
    if untold := faults[MOST_SHOWN:]:
        faults = [*faults[:MOST_SHOWN], Fault("inputs", f"And {len(untold):,} more.")]
    if as_json:
        errors = [{"input": f.input, "message": f.message, "rule": f.rule and f.rule.id} for f in faults]
        click.echo(json.dumps({"errors": errors}))
    else:
        for fault in faults:
            see = f" See {fault.rule.id}." if fault.rule else ""
            click.echo(f"{fault.input}: {fault.message}{see}", err=True)
    raise click.exceptions.Exit(2)
