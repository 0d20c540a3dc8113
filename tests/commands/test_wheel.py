"""The package as it is installed, away from any checkout."""

import os
import subprocess
import sys

import pytest

from harness.manual import MANUAL, code_blocks
from harness.site import REPOSITORY, cornerman


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def installed(made_once, tmp_path):
    """The options for a process that finds the installed package first."""

    def install(folder):
        python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=REPOSITORY)
        pip = ["-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
        python(*pip, "--target", folder, *tmp_path.glob("*.whl"))

    folder = made_once("installed", install)
    # An empty cache, so that the runtime is really made again: an update depends on it coming out the same.
    env = os.environ | {"PYTHONPATH": str(folder), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    options = {"cwd": tmp_path, "env": env}
    assert python("-c", "from cornerman.content import *; print(RULES)", **options).startswith(str(folder))
    return options


def test_the_manuals_program_prints_what_the_manual_says(installed):
    page = MANUAL / "library.md"
    assert python("-c", code_blocks(page, "python")[0], **installed) == code_blocks(page, "text")[0]


def test_every_module_of_the_games_imports_under_its_installed_name(installed):
    program = (
        "import importlib, pkgutil, sys, cornerman.games as games\n"
        "for module in pkgutil.walk_packages(games.__path__, 'cornerman.games.'):\n"
        "    print(importlib.import_module(module.name).__name__)\n"
    )
    assert "cornerman.games.topsecret.model.choke" in python("-c", program, **installed).split()


def test_it_builds_the_same_runtime_from_any_folder(installed, site, tmp_path):
    done = cornerman("build", "--out", "out", **installed)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "out/gurps/riposte/index.html").is_file()
    assert (tmp_path / "out/runtime/runtime.json").read_text() == (site / "runtime/runtime.json").read_text()
