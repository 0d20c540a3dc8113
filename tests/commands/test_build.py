import os
import shutil
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

from harness.site import CORNERMAN, REPOSITORY, build_site, cornerman


def test_it_will_not_touch_a_folder_that_it_did_not_make(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    done = cornerman("build", "--out", tmp_path)
    assert done.returncode == 1
    assert "Cornerman did not make" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_second_build_replaces_its_own_files_and_keeps_the_rest(house_site, tmp_path):
    out = shutil.copytree(house_site, tmp_path / "site")
    (out / "CNAME").write_text("example.org")
    build_site(out)
    assert not (out / "house-rules").exists()
    assert (out / "CNAME").read_text() == "example.org"


def test_it_says_when_node_is_missing(tmp_path):
    bare = {"PATH": "", "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    done = cornerman("build", "--out", tmp_path / "site", env=bare)
    assert done.returncode == 1
    assert "needs Node.js 20 or later" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_wheel_builds_the_same_runtime_from_any_folder(site, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=REPOSITORY,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    # An empty cache, so that the runtime is really made again: an update depends on it coming out the same.
    env = os.environ | {"PYTHONPATH": str(tmp_path / "installed"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    where = [sys.executable, "-c", "from cornerman import content; print(content.ROOT)"]
    assert str(tmp_path) in subprocess.run(where, env=env, capture_output=True, text=True).stdout
    done = cornerman("build", "--out", "out", cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "out/gurps/riposte/index.html").is_file()
    assert (tmp_path / "out/runtime/runtime.json").read_text() == (site / "runtime/runtime.json").read_text()


def test_serve_follows_an_edit_and_installs_no_offline_copy(rules_folder, site):
    assert "<offline-status" in (site / "gurps/riposte/index.html").read_text(encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def page_once_it_says(text, path):
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            with (
                suppress(OSError),
                build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}", timeout=60) as reply,
            ):
                if text in (page := reply.read().decode()):
                    return page
            time.sleep(0.5)
        raise AssertionError(f"{path} never said {text}")

    with subprocess.Popen([CORNERMAN, "serve", "--port", str(port), "--rules", rules_folder]) as server:
        try:
            assert "<offline-status" not in page_once_it_says("Riposte", "gurps/riposte/")
            assert "caches" not in page_once_it_says("unregister", "service-worker.js")
            (rules_folder / "gurps/stomp.yml").write_text(
                "title: Stomp\nsection: tactics\nsummary: Stamp hard.\n"
            )
            page_once_it_says("Stamp hard.", "gurps/stomp/")
        finally:
            server.terminate()
