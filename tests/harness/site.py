"""Builds sites and finds a browser for them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
CORNERMAN = Path(sys.executable).parent / "cornerman"


def cornerman(*arguments, **options):
    command = [CORNERMAN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def build_site(out, *options):
    done = cornerman("build", "--out", out, *options)
    assert done.returncode == 0, done.stderr
    return out


def chromium_options():
    """$CHROMIUM, or one on the PATH, or else the one that Playwright has downloaded."""
    # The shell has no windows to draw, and so opens a profile with far less work.
    path = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return {"executable_path": path} if path else {}
