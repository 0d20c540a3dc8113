"""Follows a page of the manual, in a copy of the project."""

import os
import re
import shlex
import shutil

from .site import REPOSITORY, cornerman

MANUAL = REPOSITORY / "docs/manual"


def code_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def follow(page, checkout):
    """Writes each file that the page says to save, or to add to."""
    instruction = r"(?:Save this as|Add this to)\s`([^`]+)`:\s+```\w+\n(.*?)```"
    for name, text in re.findall(instruction, page.read_text(encoding="utf-8"), re.DOTALL):
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        with (checkout / name).open("a", encoding="utf-8") as file:
            file.write(text)


def copy_checkout(parent):
    """The copy, and a function that runs a `cornerman` command line there and returns what it printed."""
    ignored = shutil.ignore_patterns(".*", "node_modules", "tests")
    checkout = shutil.copytree(REPOSITORY, parent / "checkout", ignore=ignored)
    env = os.environ | {"PYTHONPATH": str(checkout / "scripts")}

    def run(line):
        done = cornerman(*shlex.split(line)[1:], cwd=checkout, env=env)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return checkout, run
