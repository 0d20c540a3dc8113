import json
from dataclasses import asdict

import pytest

from calculators.topsecret.characters import describe, enter
from cornerman.kit import Refusal, Sheet
from cornerman.kit.inputs import inputs_of, parse_all
from cornerman.kit.supply import supplied_by

LIN = {
    "name": "Lin",
    "con": 52,
    "wil": 67,
    "styles": [
        {"style": "basic_melee", "score": 80},
        {"style": "wrestling", "score": 58, "level": 1},
        {"style": "oriental_martial_arts", "score": 75, "level": 3},
    ],
    "weapons": [{"name": "Tonfa", "score": 66}, {"name": "Pistol", "score": 71, "ranged": True}],
}
CLERK = {"name": "Clerk", "con": 30, "wil": 25}
EVERY_STYLE = ["Basic Melee", "Oriental Martial Arts", "Wrestling"]


@pytest.fixture
def rules(book):
    return book.engines["topsecret/check"].rules()


@pytest.fixture
def agent(rules):
    return lambda typed: enter(rules, **parse_all(inputs_of(enter, rules), typed))


@pytest.fixture
def fill(book, rules, agent):
    """The inputs that a role gets from an agent, and the menus offered on the way."""

    def fill(name, role, typed, **picks):
        calculator = book.engines[f"topsecret/{name}"].calculator
        supplied = supplied_by(calculator.fills[role], rules, agent(typed), picks, {})
        inputs = {name: int(text) if text else None for name, text in supplied.inputs.items()}
        return inputs, {menu.label: list(menu.options) for menu in supplied.menus}

    return fill


def test_a_saved_agent_is_described(rules, agent):
    saved = Sheet.from_json(json.loads(json.dumps(asdict(agent(LIN)))))
    summary = describe(rules, saved)
    assert summary.headline == "Lin"
    assert [(fact.label, fact.text) for fact in summary.facts] == [("CON", "52"), ("WIL", "67")]
    assert summary.blocks[0].rows[2:4] == [["Oriental Martial Arts", "75", "3"], ["Tonfa", "66", "–"]]
    assert json.loads(json.dumps(summary.values))["skills"][1] == {
        "name": "Wrestling",
        "score": 58,
        "level": 1,
    }


@pytest.mark.parametrize(
    ("rows", "at_fault"),
    [
        ({"styles": [{"style": "boxing", "score": 40}] * 2}, "styles.2.style"),
        ({"styles": [{"style": "boxing", "score": 40, "level": 6}]}, "styles.1.level"),
        ({"weapons": [{"name": "Knife", "score": 40}, {"name": "knife", "score": 50}]}, "weapons.2.name"),
    ],
)
def test_a_faulty_row_is_named(agent, rows, at_fault):
    with pytest.raises(Refusal) as refusal:
        agent(CLERK | rows)
    assert [fault.input for fault in refusal.value.faults] == [at_fault]


@pytest.mark.parametrize(
    ("name", "role", "inputs", "menus"),
    [
        (
            "check",
            "Agent",
            {"score": 80},
            {"Score": ["Basic Melee", "Wrestling", "Oriental Martial Arts", "Tonfa", "Pistol", "CON", "WIL"]},
        ),
        ("choke-hold", "Attacker", {"attacker_skill": 80, "attacker_con": 52}, {"Style": EVERY_STYLE}),
        ("choke-hold", "Victim", {"victim_skill": 80, "victim_con": 52}, {"Style": EVERY_STYLE}),
        ("crushing-blow", "Agent", {"skill": 80}, {"Style": EVERY_STYLE}),
        (
            "disarm",
            "Agent",
            {"skill": 75, "weapon_skill": None},
            {"Style": EVERY_STYLE[1:], "Weapon": ["Unarmed", "Pistol", "Tonfa"]},
        ),
        ("feint", "Agent", {"skill": 80, "level": 0}, {"Style": EVERY_STYLE}),
        ("incapacitate", "Agent", {"skill": 80, "level": 0}, {"Style": EVERY_STYLE}),
        ("meditation", "Agent", {"skill": 75}, {"Style": ["Oriental Martial Arts"]}),
        (
            "weapon",
            "Agent",
            {"skill": 75, "weapon_skill": 66},
            {"Style": ["Oriental Martial Arts"], "Weapon": ["Tonfa"]},
        ),
        (
            "weapon-display",
            "Agent",
            {"skill": 75, "weapon_skill": 71},
            {"Style": ["Oriental Martial Arts"], "Weapon": ["Pistol", "Tonfa"]},
        ),
        ("weapon-display", "Foe", {"foe_wil": 67}, {}),
        ("withstand-blow", "Agent", {"skill": 75}, {"Style": EVERY_STYLE[1:]}),
    ],
)
def test_a_fill_offers_what_the_technique_allows(book, fill, name, role, inputs, menus):
    assert fill(name, role, LIN) == (inputs, menus)
    assert set(inputs) <= {each.name for each in book.engines[f"topsecret/{name}"].inputs}


def test_a_choice_from_the_menu_is_used(fill):
    assert fill("incapacitate", "Agent", LIN, Style="Wrestling")[0] == {"skill": 58, "level": 1}
    assert fill("disarm", "Agent", LIN, Weapon="Tonfa")[0] == {"skill": 75, "weapon_skill": 66}


def test_what_the_sheet_lacks_is_blank(fill):
    assert fill("choke-hold", "Victim", CLERK)[0] == {"victim_skill": None, "victim_con": 30}
    assert fill("weapon", "Agent", CLERK)[0] == {"skill": None, "weapon_skill": None}
    assert fill("feint", "Agent", CLERK)[0] == {"skill": None, "level": None}
    assert fill("check", "Agent", CLERK, Score="Tonfa")[0] == {"score": None}


def test_a_fill_names_the_same_inputs_whatever_the_sheet_holds(book, fill):
    for calculator_id, calculator in book.games["topsecret"].calculators.items():
        name = calculator_id.removeprefix("topsecret/")
        for role in calculator.fills:
            assert fill(name, role, CLERK)[0].keys() == fill(name, role, LIN)[0].keys()
