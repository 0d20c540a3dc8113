import json

import pytest
from click.testing import CliRunner

from cornerman.cli import cornerman
from harness import site


@pytest.fixture(autouse=True)
def _load_once(book, monkeypatch):
    monkeypatch.setattr("cornerman.commands.calc.load_book", lambda *_: book)


def calc(*words, stdin=None):
    return CliRunner().invoke(cornerman, ["calc", *words], input=stdin, catch_exceptions=False)


def values(*words, stdin=None):
    done = calc(*words, "--json", stdin=stdin)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)["values"]


def test_alone_it_lists_the_calculators(book):
    assert [line.split()[0] for line in calc().stdout.splitlines()] == list(book.engines)


def test_it_prints_the_answer_and_its_working_without_node():
    done = site.cornerman("calc", "gurps/critical-hits", "--skill", "11", "--telegraphic", env={"PATH": ""})
    assert done.stdout.startswith("Roll 15 or less\n")
    assert "Telegraphic Attack  +4  gurps/telegraphic-attack" in done.stdout


def test_help_gives_each_input_its_range():
    assert "a whole number from 1 to 40. Required without --fighter." in " ".join(
        calc("gurps/critical-hits", "--help").stdout.split()
    )


@pytest.mark.parametrize(
    "words", [["--modifier", "-4"], ["--modifier=−4"], ["--MODIFIER", "-4", "--telegraphic", "no"]]
)
def test_flags_take_values_as_typed(words):
    assert values("gurps/critical-hits", "--skill", "+14", *words)["effective_skill"] == 10


@pytest.mark.parametrize(
    "attacks",
    [
        ["--attacks", "level=16", "--attacks", "level=15, needs_previous=no"],
        ["--attacks", "[{level: 16}, {level: 15}]"],
    ],
)
def test_a_list_is_given_row_by_row_or_whole(attacks):
    assert values("gurps/combination-odds", *attacks, "--defense", "9")["p_any"] == pytest.approx(0.7472121)


def test_the_inputs_of_an_answer_can_be_fed_back_as_json():
    rows = ["--attacks", "skill=Karate 🥋, skill_level=14, move=punch, target=torso"] * 2
    first = json.loads(calc("gurps/combination", *rows, "--json").stdout)
    assert values("gurps/combination", "--inputs", "-", stdin=json.dumps(first["inputs"])) == first["values"]


def test_a_flag_wins_over_the_file():
    text = "\ufeffSkill: 010\r\n\r\nmodifier: 3\r\n".encode()
    assert (
        values("gurps/critical-hits", "--inputs", "-", "--modifier", "1", stdin=text)["effective_skill"] == 11
    )


@pytest.mark.parametrize(
    ("words", "stdin", "blamed", "told"),
    [
        ([], None, "skill", " is needed: a whole number from 1 to 40."),
        (["--skill", "41"], None, "skill", "from 1 to 40, not “41”"),
        (["--skil", "4"], None, "skil", "--skill"),
        (["--inputs", "-"], '{"skill": 9, "luck": 1}', "luck", "is not an input"),
        (["--inputs", "-"], '{"skill": 9, "skill": 10}', "inputs", "is given twice"),
        (["--inputs", "-"], "", "inputs", "must hold inputs by name"),
        (["--inputs", "-"], b"skill: \xff", "inputs", "is not UTF-8"),
        (["--inputs", "no-such.yml"], None, "inputs", "no-such.yml: cannot be read"),
    ],
)
def test_a_refusal_is_json_with_exit_2(words, stdin, blamed, told):
    done = calc("gurps/critical-hits", *words, "--json", stdin=stdin)
    [error] = json.loads(done.stdout)["errors"]
    assert (done.exit_code, error["input"]) == (2, blamed)
    assert told in error["message"]


@pytest.mark.slow
def test_a_warning_about_a_file_leaves_the_json_whole():
    row = "- move: throw\n  skill_level: 14\n  skill: Judo #2\n"
    inputs = f"attacks:\n- {{skill: Judo, skill_level: 14, move: grapple, target: arm}}\n{row}"
    done = site.cornerman("calc", "gurps/combination", "--inputs", "-", "--json", input=inputs)
    assert json.loads(done.stdout)["inputs"]["attacks.2.skill"] == "Judo"
    assert done.stderr.startswith("Warning: standard input:5: attacks.2.skill: is cut short")


def test_every_bad_input_is_named_at_once():
    done = calc("gurps/critical-hits", "--skill", "x", "--modifier", "99")
    assert [line.partition(":")[0] for line in done.stderr.splitlines()] == ["skill", "modifier"]


def test_of_thousands_of_unknown_inputs_the_first_few_are_named():
    inputs = json.dumps({"skill": 9} | {f"key{number}": 1 for number in range(2000)})
    told = calc("gurps/critical-hits", "--inputs", "-", stdin=inputs).stderr.splitlines()
    assert told[20:] == ["inputs: And 1,980 more."]


def test_an_unknown_calculator_gets_the_nearest_name():
    assert "“gurps/riposte”" in calc("riposte").stderr
