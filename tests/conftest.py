import gc
import os
import shutil
from collections import defaultdict
from itertools import count

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from cornerman import content
from cornerman.book import load_book
from harness.manual import MANUAL, copy_checkout, follow
from harness.site import build_site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# As in the command: the book and the models' caches are large, and frequent collections only cost time.
gc.set_threshold(100_000)

SWEEP_STRIDE = 7


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    cases_seen = defaultdict(count)
    for item in items:
        is_left_out = item.get_closest_marker("sweep") and next(cases_seen[item.function]) % SWEEP_STRIDE
        if is_left_out or "made_once" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def book():
    return load_book()


@pytest.fixture(scope="session")
def result(book):
    """result("gurps/riposte", skill=16, ...) is that calculator's Result."""
    return lambda calculator_id, **inputs: book.engines[calculator_id].answer(inputs).result


@pytest.fixture(scope="session")
def values(result):
    return lambda calculator_id, **inputs: result(calculator_id, **inputs).values


@pytest.fixture
def rules_folder(tmp_path):
    """A copy of the rule files, to edit."""
    return shutil.copytree(content.RULES, tmp_path / "rules_data")


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """made_once(name, make) is the folder that `make(folder)` fills, just once among all the processes.

    A test that needs one, such as a built site, counts as slow.
    """
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def made_once(name, make):
        with FileLock(shared / f"{name}.lock"):
            if not (done := shared / f"{name}.done").exists():
                make(shared / name)
                done.touch()
        return shared / name

    return made_once


@pytest.fixture(scope="session")
def site(made_once):
    """The folder of the built site."""
    return made_once("site", lambda out: build_site(out, "--site-url", "https://example.org/cornerman/"))


@pytest.fixture(scope="session")
def house_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("house") / "house.yml"
    path.write_text(
        "name: <b>Thursday</b> night\n"
        "numbers:\n  gurps/riposte: {lowest_parry: 6}\n  gurps/hit-locations: {penalty: {skull: -5}}\n"
        "  topsecret/choke-hold: {grab_penalty: -40, escape_divisor: 2}\n"
        "rulings: {failed_escape_hurts: true}\n"
        "turn_off: [gurps/telegraphic-attack]\n"
    )
    return path


@pytest.fixture(scope="session")
def house_site(made_once, house_file):
    return made_once("house-site", lambda out: build_site(out, "--house-rules", house_file))


@pytest.fixture(scope="session")
def extended_site(made_once):
    """Built by someone who has added the manual's rule, calculator and game."""

    def make(parent):
        checkout, run = copy_checkout(parent)
        for page in ("adding.md", "new-game.md"):
            follow(MANUAL / page, checkout)
        run("cornerman build")

    return made_once("extended", make) / "checkout/site"
