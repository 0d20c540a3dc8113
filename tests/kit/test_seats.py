"""A character goes to a calculator whole, by a stock name, a link or a file."""

import json
from dataclasses import asdict, replace
from itertools import product

import pytest

from calculators.gurps.characters import STOCK, read
from characters.gcs_files import SERGEANT, gcs
from cornerman.kit import Handoff, Refusal, Sheet, Skill
from cornerman.kit.browser import Bridge
from cornerman.kit.inputs import unflatten

SORA = Sheet("gurps", "Sora ~1~ & co", {"dx": 12}, [Skill("Karate", 16, "melee"), Skill("Dancing", 11)])


@pytest.fixture(scope="module")
def crits(book):
    return book.engines["gurps/critical-hits"]


@pytest.fixture(scope="module")
def ask(book):
    bridge = Bridge(json.dumps({name: game.data for name, game in book.games.items()}), "/")
    return lambda ask, calculator, **rest: json.loads(
        bridge(json.dumps({"ask": ask, "calculator": calculator, **rest}))
    )


def fault_of(engine, files=False, **inputs):
    with pytest.raises(Refusal) as refusal:
        engine.answer(inputs, files=files)
    [fault] = refusal.value.faults
    return fault.input, fault.message


@pytest.mark.parametrize(
    ("inputs", "skill", "figure"),
    [
        ({}, 16, "16"),
        ({"attack": "dancing"}, 11, "11"),
        ({"Skill": 9}, 9, "16"),
        ({"attack": "DX"}, 12, "12"),
    ],
)
def test_the_sheet_supplies_what_is_not_typed(crits, inputs, skill, figure):
    answer = crits.answer({"fighter": SORA, **inputs})
    assert (answer.result.values["effective_skill"], answer.form.figures) == (skill, {"skill": figure})
    assert ("skill" in answer.inputs) == ("Skill" in inputs)
    assert crits.answer(answer.inputs).result == answer.result


def test_with_nobody_seated_an_input_is_required_and_a_link_names_no_seat(crits):
    assert fault_of(crits)[0] == "skill"
    assert not {"fighter", "attack"} & crits.answer({"skill": 12}).inputs.keys()


def test_a_choice_that_is_not_on_the_sheet_gives_no_number(crits):
    name, message = fault_of(crits, fighter=SORA, attack="Whip")
    assert (name, "Choose from: Karate; DX; Dancing" in message) == ("attack", True)


def test_a_choice_in_other_words_is_found_and_said(book):
    form = book.engines["gurps/attack"].answer({"fighter": "Guard", "foe": "thug", "attack": "thrust"}).form
    assert form.menus["attack"].chosen == "Broadsword (Thrust)"
    assert form.warnings == ["“thrust” is taken to mean Broadsword (Thrust)."]


def test_one_word_does_not_name_a_targeted_attack(crits):
    aimed = replace(SORA, skills=[Skill("TA (Boxing Punch/Face)", 12)])
    assert fault_of(crits, fighter=aimed, attack="Punch")[0] == "attack"


def test_a_link_holds_the_whole_character():
    sheet = read(gcs(**SERGEANT))
    assert asdict(Sheet.unpacked(str(sheet), "foe")) == asdict(Sheet.from_json(asdict(sheet)))
    assert len(str(sheet)) < 1500


def test_a_handoff_names_a_stock_fighter_until_they_are_changed(crits):
    thug = crits.form({"fighter": "Thug"}).values["fighter"]
    assert Handoff("", "gurps/attack", {"foe": thug}).address.endswith("?foe=thug")
    assert "?foe=Big~1~" in Handoff("", "gurps/attack", {"foe": replace(thug, name="Big")}).address


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (str(SORA)[:-9], "cut short"),
        ("Sora~1~AAAA", "damaged"),
        (str(replace(SORA, game="topsecret")), "another game"),
        (str(replace(SORA, notes=["x" * 2000] * 1100)), "damaged"),
        ("nobody", "The stock characters are bystander"),
    ],
    ids=["short", "junk", "game", "huge", "unknown"],
)
def test_a_bad_character_is_refused_on_its_seat(crits, text, told):
    name, message = fault_of(crits, fighter=text)
    assert (name, told in message) == ("fighter", True)


def test_only_the_command_reads_a_file(crits, tmp_path):
    path = tmp_path / "sergeant.gcs"
    path.write_bytes(gcs(**SERGEANT))
    assert crits.answer({"fighter": str(path)}, files=True).form.figures["skill"]
    assert "is not a stock character" in fault_of(crits, fighter=str(path))[1]
    assert "No such file" in fault_of(crits, files=True, fighter=f"{path}x")[1]
    path.write_text("[]")
    assert fault_of(crits, files=True, fighter=str(path))[0] == "fighter"


def test_menus_and_figures_come_back_with_a_refusal(ask):
    saved = {"fighter": {"game": "gurps", "name": "Sora", "sheet": asdict(SORA)}}
    reply = ask("answer", "gurps/critical-hits", form={"modifier": "4l"}, characters=saved)
    assert (reply["faults"], reply["figures"]) == (["modifier"], {"skill": "16"})
    assert reply["menus"]["attack"]["chosen"] == "Karate"
    assert reply["packed"]["fighter"].startswith("Sora~1~")


def test_only_what_would_be_refused_is_left_behind(ask):
    form = {"fighter": "boxer", "foe": "thug", "target": "eye", "modifier": "2", "attack": "Whip"}
    otherwise = {"target": "torso", "modifier": "0", "attack": ""}
    assert ask(
        "fit", "gurps/attack", form=form | {"deceptive": "9"}, otherwise=otherwise | {"deceptive": "0"}
    )["left"].keys() >= {"attack", "deceptive"}
    assert "modifier" not in ask("fit", "gurps/attack", form=form, otherwise=otherwise)["left"]


@pytest.mark.slow
def test_any_stock_fighters_give_an_answer_that_their_link_repeats(book):
    for engine in (each for each in book.games["gurps"].calculators if book.engines[each].layout.seats):
        engine = book.engines[engine]
        example = engine.answer(engine.calculator.example).inputs
        typed = {name: text for name, text in example.items() if name not in engine.layout.givers}
        for pair in [*product(["karateka"], ["guard"]), *zip(STOCK, reversed(list(STOCK)[:2]), strict=False)]:
            try:
                answer = engine.answer(unflatten(typed | dict(zip(engine.layout.seats, pair, strict=False))))
            except Refusal:
                assert pair[0] != "karateka", engine.calculator.id
                continue
            assert engine.answer(unflatten(answer.inputs)).result == answer.result
