"""Getting fighters into a fight: several at once, and from a saved party."""

import json
from dataclasses import asdict, replace

import pytest

from calculators.gurps.running.script import journal_of
from cornerman.kit import Refusal
from cornerman.kit.loading import load_character
from harness.fight_page import Page


@pytest.mark.parametrize(
    "foes", ["6 thug", "6 Thugs", "6x thug", "6 × thug", "6×thug", "2 thug; Red: 4 thug"]
)
def test_a_number_adds_that_many(rules, foes):
    names = journal_of(rules, f"Blue: fencer; Red: {foes}").names
    assert names == ["Fencer", *(f"Thug {each}" for each in range(1, 7))]


@pytest.mark.parametrize("count", ["0", "-1", "51", "9" * 5000])
def test_a_number_out_of_range_is_refused(rules, count):
    with pytest.raises(Refusal, match="Step 2: The number to add must be from 1 to 50"):
        journal_of(rules, f"Blue: fencer; Red: {count} thug")


def test_a_number_that_begins_a_name_is_no_count(rules):
    packed = str(replace(load_character("gurps", rules, "thug", "steps"), name="3 Fingers"))
    assert journal_of(rules, f"Red: {packed}").names == ["3 Fingers"]
    assert journal_of(rules, f"Red: 2 {packed}").names == ["3 Fingers 1", "3 Fingers 2"]


def saved(page, **fields):
    return page.move("party", fields=fields).staged["party"]


def scene_of(page, rules):
    return journal_of(rules, page.form["steps"]).position.scene


def test_copies_join_in_one_tap(bridge):
    page = Page(bridge).add("thug", "Red", copies="6")
    assert "Red: Thug ×6." in page.part("tally").text
    assert "up to 50 fighters" in page.add("thug", "Red", copies="45").refusal
    assert page.move("undo").staged["who"] == ""


def test_an_encounter_keeps_its_sides_gifts_orders_conditions_and_who_plays_them(bridge, rules):
    steps = [
        "Blue: fencer",
        "Red: 2 thug",
        "site plays Red",
        {"do": "give", "who": 3, "armor": "mail_shirt"},
        {"do": "amend", "who": 2, "orders": {"foe": 1, "flees": "at_zero"}},
        {"do": "afflict", "fighters": [1], "name": "Blessed", "attack": 1, "turns": 3},
    ]
    party = saved(Page(bridge, json.dumps(steps)))
    assert (party["who"], party["isOneSide"]) == ("Blue: Fencer. Red: Thug ×2.", False)
    page = Page(bridge, "Green: boxer").move("enlist", steps=party["steps"])
    _, fencer, thug, mailed = scene_of(page, rules).fighters
    assert [each.site_plays for each in (fencer, thug, mailed)] == [False, True, True]
    assert (thug.orders.foe, thug.orders.flees) == (fencer.id, "at_zero")
    assert mailed.profile.fighter.dr(rules, "torso") > thug.profile.fighter.dr(rules, "torso")
    assert [(each.name, each.turns) for each in fencer.conditions] == [("Blessed", 3)]


def test_wounds_and_fp_carry_over_if_asked_and_the_dead_do_not(bridge, rules):
    steps = [
        *("Blue: fencer", "Blue: boxer", "Red: thug", "next"),
        {"do": "amend", "who": 1, "hp": 4, "fp": 7, "crippled": ["arm"], "off_side": True, "stunned": True},
        {"do": "amend", "who": 2, "status": "dead"},
        {"do": "afflict", "fighters": [1], "name": "Darkness"},
    ]
    page = Page(bridge, json.dumps(steps))
    [hurt] = journal_of(
        rules, page.move("party", side="Blue", goes_on=True).staged["party"]["steps"]
    ).position.scene.fighters
    assert (hurt.body.hp_now, hurt.fp, hurt.stunned) == (4, 7, False)
    assert [(each.kind, each.limb) for each in hurt.conditions] == [("useless_arm", "off")]
    fresh = journal_of(rules, saved(page, side="Blue")["steps"]).position.scene.fighters
    assert [(each.body.injury, each.is_in) for each in fresh] == [(0, True), (0, True)]


def test_a_party_follows_its_characters_sheets_and_keeps_the_hp_that_were_lost(bridge, rules):
    def brought(hp):
        sheet = asdict(load_character("gurps", rules, "thug", "steps"))
        sheet["attributes"]["hp"] = hp
        return {"id": "ana", "character": {"game": "gurps", "name": "Ana", "sheet": sheet}}

    page = Page(bridge).move("recruit", side="Blue", **brought(12)).move("amend", who=1, hp=9)
    party = saved(page, wounds="true")
    assert party["characters"] == {"1": "ana"}
    page = Page(bridge).move("enlist", steps=party["steps"], side="Red", characters={"1": brought(15)})
    assert "Ana 12/15 HP Red" in page.part("roster").text
    assert saved(page)["characters"] == {"1": "ana"}
    assert "Ana 9/12 HP Blue" in Page(bridge).move("enlist", steps=party["steps"]).part("roster").text


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[]", "There is nobody in this party."),
        ('[{"do":"join","side":"Red"}]', "step.fighter is missing"),
        ('["Red: 50 thug","Red: thug"]', "A fight holds up to 50 fighters."),
        ("[" * 100_000, "cannot be read as a step"),
        (" " * 2_000_001, "A party or an encounter holds up to 2 MB."),
    ],
    ids=["empty", "damaged", "crowded", "nested", "large"],
)
def test_a_bad_party_is_refused(bridge, steps, message):
    assert message in Page(bridge).move("enlist", steps=steps).refusal
