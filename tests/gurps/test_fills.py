"""Saved characters, put through the same requests that the page makes."""

import json
from dataclasses import asdict, replace

import pytest

from cornerman.kit import Sheet, Skill, Trait
from cornerman.kit.browser import Bridge

ATTRIBUTES = {"st": 11, "striking_st": 13, "dx": 12, "will": 11}
DUELIST = Sheet(
    "gurps",
    "Duelist",
    ATTRIBUTES,
    [
        Skill("Shield", 19, "melee"),
        Skill("Axe/Mace", 18, "melee"),
        Skill("Rapier", 17, "melee"),
        Skill("Judo", 16, "melee"),
        Skill("Karate", 15, "melee"),
        Skill("Sumo Wrestling", 13, "melee"),
        Skill("Bow", 14, "ranged"),
        Skill("Judo Sport", 9),
        Skill("Dancing", 20),
        Skill("Kicking (Karate)", 14, "melee", "Karate"),
        Skill("Knee Strike (Karate)", 15, "melee", "Karate"),
        Skill("Arm Lock (Judo)", 18, "melee", "Judo"),
        Skill("Judo Throw (Judo)", 17, "melee", "Judo"),
        Skill("TA (Rapier Thrust/Vitals)", 16, "melee", "Rapier"),
        Skill("TA (Karate Kick/Face)", 10, "melee", "Karate"),
        Skill("TA (Judo Grapple/Neck)", 16, "melee", "Judo"),
    ],
    [
        Trait("Combat Reflexes"),
        Trait("Enhanced Parry", 2, "Rapier"),
        Trait("Weapon Master", 1, "Rapier"),
        Trait("Fearlessness", 3),
    ],
)
CLERK = Sheet("gurps", "Clerk", {"st": 9, "dx": 10, "will": 10})
BLANK = Sheet("gurps", "Blank", {})
GIANT = Sheet("gurps", "Giant", {"st": 90, "dx": 0, "will": -3}, [Skill("Brawling", 99, "melee")])
SHEETS = [DUELIST, CLERK, BLANK, GIANT, replace(DUELIST, name="Bodiless", attributes={})]


@pytest.fixture(scope="module")
def bridge(book):
    return Bridge(json.dumps({"gurps": book.games["gurps"].data}), "")


@pytest.fixture(scope="module")
def fill(bridge):
    def inputs(calculator, sheet=DUELIST, picks=None, role="Fighter", unused=("Attack 3",)):
        reply = bridge.fill(f"gurps/{calculator}", role, asdict(sheet), picks or {}, unused)
        chosen = {menu["label"]: menu["chosen"] for menu in reply["menus"]}
        assert (picks or {}).items() <= chosen.items(), "a pick is not on its menu"
        return reply["inputs"]

    return inputs


def row(inputs, place):
    return [inputs[f"attacks.{place}.{name}"] for name in ("skill", "skill_level", "move", "target", "level")]


@pytest.mark.parametrize("entry", ["Dancing 20", "Bow 14", "Arm Lock (Judo) 18", "Will 11"])
def test_anything_on_the_sheet_may_be_rolled(fill, entry):
    assert fill("critical-hits", picks={"Roll against": entry}) == {"skill": entry[-2:]}


def test_best_attack(fill):
    assert fill("best-attack") == {"skill": "18", "master": "false", "untrained": "false"}
    aimed = fill("best-attack", picks={"Attack with": "TA (Rapier Thrust/Vitals) 16"})
    assert (aimed["skill"], aimed["master"]) == ("16", "true")
    assert fill("best-attack", CLERK) == {"skill": "10", "master": "false", "untrained": "true"}


def test_no_one_is_untrained_when_that_rule_is_off(rule_data):
    rule_data["rules"]["untrained-fighters"]["off"] = True
    bridge = Bridge(json.dumps({"gurps": rule_data}), "")
    assert (
        bridge.fill("gurps/best-attack", "Fighter", asdict(CLERK), {}, [])["inputs"]["untrained"] == "false"
    )


def test_riposte_starts_with_the_best_parry(fill):
    assert fill("riposte") == {"skill": "17", "enhanced_parry": "2", "combat_reflexes": "true"}
    assert fill("riposte", picks={"Parry with": "Judo 16"})["enhanced_parry"] == "0"
    assert fill("riposte", BLANK) == {"enhanced_parry": "0", "combat_reflexes": "false"}
    nimble = replace(CLERK, traits=[Trait("Enhanced Parry", 1, "Bare hands")])
    assert fill("riposte", nimble) == {"skill": "10", "enhanced_parry": "1", "combat_reflexes": "false"}


def test_a_foe_supplies_a_parry(fill):
    assert fill("best-attack", role="Foe") == {"defense": "14"}
    assert fill("combination-odds", role="Foe", picks={"Parry with": "Judo 16"}) == {"defense": "12"}
    assert fill("riposte", CLERK, role="Foe") == {"foe_defense": "8"}
    assert fill("riposte", BLANK, role="Foe") == {"foe_defense": ""}


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("Axe/Mace 18", ["Axe/Mace", "18", "swing", "torso", ""]),
        ("Rapier 17", ["Rapier", "17", "thrust", "torso", ""]),
        ("Judo 16", ["Judo", "16", "grapple", "torso", ""]),
        ("Karate 15", ["Karate", "15", "punch", "torso", ""]),
        ("DX 12", ["DX", "12", "punch", "torso", ""]),
        ("Kicking (Karate) 14", ["Karate", "15", "kick", "torso", "14"]),
        ("TA (Rapier Thrust/Vitals) 16", ["Rapier", "17", "thrust", "vitals", "16"]),
        ("Judo Throw (Judo) 17", ["Judo", "16", "throw", "", "17"]),
        ("Knee Strike (Karate) 15", ["Karate Knee Strike", "15", "technique", "torso", ""]),
        ("Arm Lock (Judo) 18", ["Judo Arm Lock", "18", "technique", "", ""]),
    ],
)
def test_a_pick_sets_its_row(fill, entry, expected):
    assert row(fill("combination", picks={"Attack 2": entry}), 2) == expected


def test_mastery_must_cover_every_row_in_use(fill):
    picks = {"Attack 1": "Rapier 17", "Attack 2": "TA (Rapier Thrust/Vitals) 16"}
    assert fill("combination", picks=picks)["master"] == "true"
    assert fill("combination", picks=picks, unused=())["master"] == "false"
    assert fill("combination", BLANK) == {"master": "false", "points": "0"}


def test_other_techniques_are_written_by_name_and_still_pay_for_a_target(fill, bridge):
    picks = {"Attack 1": "Arm Lock (Judo) 18", "Attack 2": "Knee Strike (Karate) 15"}
    reply = bridge.answer(
        "gurps/combination", fill("combination", picks=picks) | {"attacks.2.target": "groin"}
    )
    assert reply["values"]["notation"] == "Combination (Judo Arm Lock + Karate Knee Strike/Groin)-12+6"


def test_an_improved_level_left_behind_by_a_new_target_is_refused(fill, bridge):
    inputs = fill("combination", picks={"Attack 1": "Kicking (Karate) 14"}) | {"attacks.1.target": "skull"}
    assert bridge.answer("gurps/combination", inputs)["faults"] == ["attacks.1.level"]


def test_the_odds_start_from_the_default_for_the_rows_in_use(fill):
    picks = {"Attack 1": "Rapier 17", "Attack 2": "TA (Rapier Thrust/Vitals) 16"}
    assert fill("combination-odds", picks=picks) == {
        "attacks.1.level": "14",
        "attacks.2.level": "13",
        "remaining_penalty": "3",
        "master": "true",
    }
    three = fill("combination-odds", picks=picks, unused=())
    assert (three["attacks.3.level"], three["remaining_penalty"]) == ("6", "12")


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("Judo 16", {"skill": "16", "grapple": "true", "points": "0"}),
        ("Kicking (Karate) 14", {"skill": "14", "grapple": "false", "points": "0"}),
        (
            "TA (Rapier Thrust/Vitals) 16",
            {"skill": "17", "grapple": "false", "points": "3", "target": "vitals"},
        ),
        ("TA (Karate Kick/Face) 10", {"skill": "14", "grapple": "false", "points": "2", "target": "face"}),
        ("TA (Judo Grapple/Neck) 16", {"skill": "16", "grapple": "true", "points": "4", "target": "neck"}),
    ],
)
def test_targeted_attack(fill, entry, expected):
    assert fill("targeted-attack", picks={"Attack with": entry}) == expected


def test_untrained(fill):
    names = ["will", "dx", "melee_skill", "art_skill", "ranged_skill", "combat_reflexes", "fearlessness"]
    assert [fill("untrained")[name] for name in names] == ["11", "12", "19", "9", "true", "true", "3"]
    assert [fill("untrained", CLERK)[name] for name in names] == ["10", "10", "", "", "false", "false", "0"]


def test_grapple_and_strike(fill):
    expected = {"grapple_skill": "16", "strike_skill": "15", "damage": "1d", "thrusting": "true"}
    assert fill("grapple-and-strike") == expected
    swung = fill("grapple-and-strike", picks={"Strike with": "Axe/Mace 18"})
    assert (swung["thrusting"], swung["damage"]) == ("false", "")
    assert fill("grapple-and-strike", GIANT)["damage"] == ""


def test_a_strike_that_is_already_aimed_is_not_offered(bridge):
    _, strikes = bridge.fill("gurps/grapple-and-strike", "Fighter", asdict(DUELIST), {}, [])["menus"]
    techniques = [option for option in strikes["options"] if "(" in option]
    assert techniques == ["Knee Strike (Karate) 15", "Kicking (Karate) 14"]


def test_ramming(fill):
    ram = {"st": "13", "dx": "12", "skill": "sumo", "skill_level": "13"}
    assert fill("kiss-the-wall") == ram
    assert fill("twofer") == ram | {"grapple_skill": "16"}
    assert fill("kiss-the-wall", picks={"Ram with": "DX 12"}) == ram | {"skill": "dx", "skill_level": ""}


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_every_pick_gives_real_inputs_and_an_answer_or_a_refusal(book, bridge, sheet):
    for name, engine in book.engines.items():
        if engine.calculator.game != "gurps":
            continue
        example = engine.answer(engine.calculator.example).inputs
        for role in engine.calculator.fills:
            menus = bridge.fill(name, role, asdict(sheet), {}, ["Attack 3"])["menus"]
            for picks in [{}, *({menu["label"]: option} for menu in menus for option in menu["options"])]:
                inputs = bridge.fill(name, role, asdict(sheet), picks, ["Attack 3"])["inputs"]
                assert inputs.keys() <= example.keys(), (name, picks)
                reply = bridge.answer(name, {**example, **inputs})
                if not picks and sheet in (DUELIST, BLANK):
                    assert "values" in reply, (name, reply)
