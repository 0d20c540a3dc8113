import io
import json

import pytest
from click.testing import CliRunner

from calculators.gurps.characters import MOST_BYTES
from characters.gcs_files import gcs, skill, technique, trait
from cornerman.commands.character import character

FILE = gcs(
    skills=[skill("Brawling", 12), technique("Kicking", "Brawling", 11), skill("Dancing", 9)],
    traits=[trait("Combat Reflexes")],
)


def run(*words, stdin=None):
    return CliRunner().invoke(character, words, input=stdin, catch_exceptions=False)


def test_json(tmp_path):
    path = tmp_path / "inigo.gcs"
    path.write_bytes(FILE)
    values = json.loads(run(str(path), "--json").stdout)
    assert (values["name"], values["combat_reflexes"], values["trained_by_a_master"]) == (
        "Inigo",
        True,
        False,
    )
    assert values["skills"][:2] == [
        {"name": "Brawling", "level": 12},
        {"name": "Kicking (Brawling)", "level": 11},
    ]


def test_text_from_standard_input_shows_every_skill():
    ran = run("-", stdin=FILE)
    assert ran.exit_code == 0
    assert ran.stdout.startswith("Inigo\n")
    assert "Dancing  9" in ran.stdout


@pytest.mark.parametrize("name", ["missing.gcs", "."])
def test_a_path_that_cannot_be_read(tmp_path, name):
    ran = run(str(tmp_path / name))
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert "Cannot read" in ran.stderr


def test_an_oversized_file_is_refused_without_reading_it_all():
    class Counting(io.BytesIO):
        given = 0

        def read(self, count=-1):
            content = super().read(count)
            self.given += len(content)
            return content

    stream = Counting(b" " * (MOST_BYTES + 5000))
    ran = run("-", "--json", stdin=stream)
    (error,) = json.loads(ran.stdout)["errors"]
    assert (ran.exit_code, error["input"], stream.given) == (2, "file", MOST_BYTES + 1)
