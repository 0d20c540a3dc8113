"""Escape codes in a file's text are shown, by every command, and never obeyed."""

import json
import socket

import pytest

from characters.gcs_files import document
from harness.site import cornerman

# Clear the screen, set the title, the one-byte form of an escape, and right-to-left writing.
CODES = "\x1b[2J\x1b]0;Hi\x07\x9b\u202e"
SHOWN = r"\x1b[2J\x1b]0;Hi\x07\x9b\u202e"


def assert_shown(done):
    printed = done.stdout + done.stderr
    assert SHOWN in printed
    assert all(line.isprintable() for line in printed.split("\n"))


@pytest.mark.parametrize("command", ["check", "calc", "build", "serve"])
@pytest.mark.slow
def test_in_a_fault(tmp_path, command):
    (tmp_path / "house.yml").write_text(json.dumps({CODES: 1}))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = ["--port", probe.getsockname()[1]] if command == "serve" else []
    assert_shown(cornerman(command, *port, "--house-rules", "house.yml", cwd=tmp_path))


@pytest.mark.slow
def test_in_an_answer_but_not_in_its_json():
    row = {"skill": f"Karate{CODES}", "skill_level": 14, "move": "punch", "target": "torso"}
    inputs = json.dumps({"attacks": [row, row]})
    assert_shown(cornerman("calc", "gurps/combination", "--inputs", "-", input=inputs))
    answer = json.loads(
        cornerman("calc", "gurps/combination", "--inputs", "-", "--json", input=inputs).stdout
    )
    assert CODES in answer["inputs"]["attacks.1.skill"]


@pytest.mark.slow
def test_in_a_characters_name():
    sheet = document(profile={"name": f"Ines{CODES}"})
    name = cornerman("character", "-", input=json.dumps(sheet)).stdout.split("\n")[0]
    assert name.startswith("Ines")
    assert name.isprintable()
