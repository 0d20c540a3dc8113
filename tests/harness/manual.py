"""Follows a page of the manual, in a copy of the project."""

import os
import re
import shlex
import shutil

from .site import REPOSITORY, cornerman

MANUAL = REPOSITORY / "docs/manual"


def code_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def copy_checkout(parent):
    """The copy, and a function that runs a `cornerman` command line there and returns what it printed."""
    ignored = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "tests")
    checkout = shutil.copytree(REPOSITORY, parent / "checkout", ignore=ignored)
    env = os.environ | {"PYTHONPATH": str(checkout / "scripts")}

    def run(line):
        done = cornerman(*shlex.split(line)[1:], cwd=checkout, env=env)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return checkout, run
