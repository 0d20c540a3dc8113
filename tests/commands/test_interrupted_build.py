"""However a build stops, the folder holds one whole site."""

import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cornerman.commands.site_folder import replace_site
from harness.site import CORNERMAN

LAST = {"index.html": "old", "same.css": "same", "gone/index.html": "old", "runtime/a.zip": "old"}
NEXT = {"index.html": "new", "same.css": "same", "added/index.html": "new", "runtime/b.zip": "new" * 1000}
OWNERS = {"CNAME": "example.org", "runtime/notes.txt": "mine"}

# Sends itself a signal just before one of its dealings with the site's folder.
REPLACE = """
import itertools, json, os, resource, sys
from pathlib import Path
from cornerman.commands.site_folder import replace_site

out, draft, options = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
steps = itertools.count(1)

def interrupt(event, arguments):
    if event == options.get("event") and str(arguments[0]).startswith(out) and next(steps) == options["step"]:
        os.kill(os.getpid(), options["signal"])

sys.addaudithook(interrupt)
if "room" in options:
    resource.setrlimit(resource.RLIMIT_FSIZE, (options["room"],) * 2)
replace_site(Path(out), Path(draft))
"""


@pytest.fixture(autouse=True)
def children_hear_ctrl_c():
    """Tests that run in the background inherit an ignored SIGINT, and would pass that on."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def files_in(folder, pattern="[!.]*"):
    paths = filter(Path.is_file, folder.rglob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_text("latin-1") for path in paths}


def litter(folder):
    return files_in(folder, ".*").keys() - {".cornerman-site"}


@pytest.fixture
def out(tmp_path):
    replace_site(tmp_path / "site", write(tmp_path / "last", LAST))
    return write(tmp_path / "site", OWNERS)


@pytest.fixture
def replace(out, tmp_path):
    def replace(files, **options):
        shutil.rmtree(tmp_path / "draft", ignore_errors=True)
        command = [sys.executable, "-c", REPLACE, out, write(tmp_path / "draft", files), json.dumps(options)]
        return subprocess.run(command, capture_output=True, text=True)

    return replace


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda stop: stop.name)
@pytest.mark.parametrize("step", [3, 5, 7])
def test_stopped_while_copying_it_leaves_the_last_site_and_the_next_build_clears_up(out, replace, stop, step):
    assert replace(NEXT, event="open", step=step, signal=stop).returncode == -stop
    assert files_in(out) == LAST | OWNERS
    assert replace(LAST).returncode == 0
    assert not litter(out)
    assert not (out / "added").exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda stop: stop.name)
@pytest.mark.parametrize(("event", "step"), [("os.rename", 2), ("os.remove", 1)])
def test_stopped_while_renaming_it_finishes(out, replace, stop, event, step):
    replace(NEXT, event=event, step=step, signal=stop)
    assert files_in(out) == NEXT | OWNERS
    assert not litter(out)
    assert not (out / "gone").exists()


def test_with_no_room_for_a_file_it_leaves_the_last_site(out, replace):
    assert "File too large" in replace(NEXT, room=1000).stderr
    assert files_in(out) == LAST | OWNERS
    assert not litter(out)


@pytest.mark.slow
def test_the_command_stopped_as_it_first_touches_the_folder(out):
    untouched = (out / ".cornerman-site").read_text()
    with subprocess.Popen([CORNERMAN, "build", "--out", out], stderr=subprocess.PIPE, text=True) as build:
        while build.poll() is None and (out / ".cornerman-site").read_text() == untouched:
            time.sleep(0.002)
        build.send_signal(signal.SIGINT)
        assert "Traceback" not in build.communicate()[1]
    files = files_in(out)
    is_finished = "service-worker.js" in files and not files.items() & LAST.items()
    assert files == LAST | OWNERS or is_finished
    assert not litter(out)
