import shutil

import pytest

from harness.site import build_site, cornerman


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


@pytest.mark.slow
def test_it_says_when_node_is_missing(tmp_path):
    bare = {"PATH": "", "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    done = cornerman("build", "--out", tmp_path / "site", env=bare)
    assert done.returncode == 1
    assert "needs Node.js 20 or later" in done.stderr
    assert "Traceback" not in done.stderr
