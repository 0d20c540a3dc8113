import pytest

from cornerman.book import Problems, load_book
from cornerman.book.check import checked_book
from cornerman.book.load import under_house_rules
from cornerman.kit import Refusal
from cornerman.kit.plain import as_text
from harness.manual import copy_checkout

FIGHT = {"attacker_skill": 70, "victim_con": 60, "victim_skill": 48, "rolls": [40]}


@pytest.fixture(scope="module")
def house(house_file):
    return load_book(house_rules=house_file)


@pytest.fixture
def load(ready_book, tmp_path):
    def load(text):
        (tmp_path / "house.yml").write_bytes(text.encode())
        return under_house_rules(ready_book, tmp_path / "house.yml")

    return load


def test_a_changed_number_is_marked_in_the_prose_and_the_working(house):
    gurps = house.games["gurps"]
    assert "down to 6 (house rule; book: 8)" in gurps.plain(" ".join(gurps.rules["riposte"].glance.values()))
    result = house.engines["gurps/riposte"].answer({"skill": 16, "penalty": 5}).result
    assert result.values["max_penalty"] == 5
    assert "House rule: Riposte, lowest parry: 6 (book: 8)." in as_text(result)


def test_one_row_of_a_table_changes_alone(house):
    def default_at(target):
        answer = house.engines["gurps/targeted-attack"].answer({"skill": 14, "target": target})
        return answer.result.values["default_level"]

    assert (default_at("skull"), default_at("face")) == (9, 9)


def test_a_house_ruling_is_the_default_and_an_input_beats_it(load):
    house = load("rulings: {failed_escape_hurts: true}")

    def escapes(**inputs):
        return house.engines["topsecret/choke-hold"].answer(FIGHT | inputs).result.values["p_escaped"]

    assert escapes() == pytest.approx(0.5903, abs=1e-4)
    assert escapes(failed_escape_hurts=False) == pytest.approx(0.7389, abs=1e-4)


def test_a_switched_ruling_shows_only_in_an_answer_that_it_changes(result):
    def is_shown(**inputs):
        answer = result("gurps/critical-hits", telegraphic_fumbles_without_bonus=True, **inputs)
        return "Ruling switched" in as_text(answer)

    assert is_shown(skill=13, telegraphic=True)
    assert not is_shown(skill=13)


def test_an_option_that_is_off_is_refused_and_never_advised(house):
    with pytest.raises(Refusal, match="Telegraphic Attack is turned off"):
        house.engines["gurps/critical-hits"].answer({"skill": 11, "telegraphic": True})
    assert (
        house.engines["gurps/best-attack"].answer({"skill": 10, "defense": 8}).result.values["best"]
        == "plain"
    )


def test_an_answer_that_leans_on_an_option_that_is_off_warns_of_it(load):
    twofer = load("turn_off: gurps/dual-weapon-attack").engines["gurps/twofer"]
    inputs = {
        "method": "grapple_both",
        "st": 10,
        "dx": 12,
        "skill": "dx",
        "target": "torso",
        "second_target": "torso",
    }
    assert "uses Dual-Weapon Attack, which the house rules turn off" in as_text(twofer.answer(inputs).result)


def test_a_calculator_goes_off_with_its_rule(load):
    with pytest.raises(Refusal, match="Riposte is turned off"):
        load("turn_off: gurps/riposte").engines["gurps/riposte"].answer({"skill": 16, "penalty": 1})


def test_a_file_is_read_as_people_save_it(load):
    book = load(
        "\ufeffNumbers:\r\n\r\n  GURPS/Hit Locations:\r\n    Penalty:\r\n      Skull: −5\r\n"
        "Rulings:\r\nTurn off:\r\n"
    )
    assert [str(change) for change in book.house.changes] == ["penalty (skull): −5 (book: −7)"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("number: {}", "house.yml:1: number: is not a known key. The nearest is “numbers”."),
        (
            "numbers:\n  gurps/ripost: {}",
            "house.yml:2: numbers.gurps/ripost: .* nearest is “gurps/riposte”.",
        ),
        ("numbers:\n  choke-hold: {}", "The nearest is “gurps/choke-hold” or “topsecret/choke-hold”"),
        (
            "numbers:\n  gurps/riposte:\n\n    lowest_pary: 7",
            "house.yml:4: .* The nearest is “lowest_parry”.",
        ),
        ("Numbers:\n  GURPS/Riposte:\n    lowest_pary: 7", "house.yml:3: .* The nearest is “lowest_parry”."),
        ("numbers: {gurps/riposte: {lowest_parry: 2d6}}", "must be a whole number, like the book's 8"),
        ("numbers: {gurps/riposte: {other_defense_divisor: 0}}", "must be 1 or more"),
        (
            "numbers: {gurps/hit-locations: {penalty: {skull: 5}}}",
            "is −7 in the book, and must keep its sign",
        ),
        ("rulings: {failed_escape_hurt: true}", "The nearest is “failed_escape_hurts”."),
        ("rulings: {failed_escape_hurts: maybe}", "must be true"),
        ("turn_off: [gurps/success-roll]", "is not an option that can be turned off"),
        ("numbers:\n\tgurps/riposte: {}", "house.yml:2: .* not tabs"),
        ("format:\xa01\nname: x", "no-break spaces"),
        ("format: 2", "format: must be 1"),
        ("- a list", "must be a set of “key: value” lines"),
        ("#" * 1_000_001, "larger than the limit of 1 MB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_names_its_line_and_the_cure(load, text, told):
    with pytest.raises(Problems, match=told):
        load(text)


@pytest.mark.slow
def test_numbers_that_turn_a_range_backwards_are_refused(tmp_path):
    (tmp_path / "house.yml").write_text(
        "numbers:\n"
        "  topsecret/skills:\n"
        "    lowest_level: 6\n"
        "  gurps/critical-results: {normal_damage_from: 12}\n"
        "  gurps/success-roll: {always_fails_from: 19}\n"
    )
    with pytest.raises(Problems) as raised:
        checked_book(house_rules=tmp_path / "house.yml")
    assert {problem.line for problem in raised.value.problems} == {3, 4}
    assert "would run from 6 to 5" in str(raised.value)
    assert "with the range “12–11”, which runs backwards" in str(raised.value)


FRAGILE = """
from cornerman.kit import Result, calculator

@calculator("Fragile", pages=["riposte"], example={})
def calculate(rules):
    return Result(values={}, headline=str(rules.parry.base // rules.riposte.lowest_parry))
"""


@pytest.mark.parametrize("command", ["check", "calc gurps/fragile"])
@pytest.mark.slow
def test_the_number_that_breaks_a_calculator_is_the_one_blamed(tmp_path, command):
    checkout, run = copy_checkout(tmp_path)
    (checkout / "calculators/gurps/fragile.py").write_text(FRAGILE)
    (checkout / "house.yml").write_text(
        "numbers:\n  gurps/parry: {base: 4}\n  gurps/riposte: {lowest_parry: 0}"
    )
    with pytest.raises(AssertionError) as failed:
        run(f"cornerman {command} --house-rules house.yml")
    told = "house.yml:3: numbers.gurps/riposte.lowest_parry: would leave gurps/fragile unable to work"
    assert told in str(failed.value)
    assert "gurps/parry" not in str(failed.value)
