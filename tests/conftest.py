import shutil

import pytest
from hypothesis import HealthCheck, settings

from cornerman import content
from cornerman.book import load_book
from harness.site import build_site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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
def site(tmp_path_factory):
    """The folder of the built site."""
    return build_site(
        tmp_path_factory.mktemp("built") / "site", "--site-url", "https://example.org/cornerman/"
    )


@pytest.fixture(scope="session")
def house_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("house") / "house.yml"
    path.write_text(
        "name: <b>Thursday</b> night\n"
        "numbers:\n  gurps/riposte: {lowest_parry: 6}\n  gurps/hit-locations: {penalty: {skull: -5}}\n"
        "rulings: {failed_escape_hurts: true}\n"
        "turn_off: [gurps/telegraphic-attack]\n"
    )
    return path


@pytest.fixture(scope="session")
def house_site(tmp_path_factory, house_file):
    return build_site(tmp_path_factory.mktemp("built") / "site", "--house-rules", house_file)
