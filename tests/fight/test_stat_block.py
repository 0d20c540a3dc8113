"""A fighter's dialog: rolls from the stat block, and the GM's named conditions."""

import pytest

from harness.fight_page import Page

DARK = {"name": "Darkness", "whom": "all", "attack": "−3", "defense": "-1", "damage": "", "turns": "2"}


def tapped(page, who, name):
    moves = page.look(editing=who).part("editor").moves
    [move] = [each for each in moves if name in (each.get("attack"), each.get("ability", {}).get("name"))]
    return move


def test_a_skill_is_rolled_with_shock_and_leaves_the_turn_as_it_was(duel, rolls):
    duel.type(10, 14, 4, 6)
    rolls(9, 9)
    duel.move(**tapped(duel, 2, "Brawling"), fields={"by": "+2"})
    assert (
        "Thug tries Brawling. Thug rolls 9 for it, against 10: a success, margin +1." in duel.staged["notice"]
    )
    duel.move(**tapped(duel, 2, "HT"), fields={})
    assert "against 10 (Brawling 12, Shock −4, GM's modifier +2)" in duel.log
    assert "Thug tries HT. Thug rolls 9 for it, against 11: a success" in duel.log
    assert "Fencer defends" in duel.part("answer").text


def test_a_roll_from_the_block_leaves_alone_the_die_that_is_wanted(duel, rolls):
    rolls(9)
    duel.type(10, 14).move(**tapped(duel, 1, "DX"))
    assert "Fencer rolls 1d for damage" in duel.part("prompt").text


def test_a_roll_from_the_block_begins_no_fight(bridge):
    party = Page(bridge, "Blue: fencer")
    assert "Who is fighting?" in party.move(**tapped(party, 1, "DX")).part("answer").text


def test_an_attack_is_real_on_the_fighters_turn_and_otherwise_hurts_nobody(duel, rolls):
    rolls(9, 6, 9)
    duel.move(**tapped(duel, 2, "Cudgel (Swing)"))
    assert "Thug rolls 6 for damage" in duel.staged["notice"]
    assert duel.hp == [10, 12]
    assert "Fencer attacks Thug (torso): Kick." in duel.move(**tapped(duel, 1, "Kick")).log
    assert "Thug defends" in duel.part("answer").text


def test_a_condition_shows_in_the_working_and_ends_by_itself(duel):
    duel.move("name_condition", who=1, fields=DARK)
    assert "Fencer, Thug: Darkness (attacks −3, defenses −1, through their next 2 turns)." in duel.log
    assert "Darkness−3" in duel.part("turn").text
    duel.type(10, 5, 15)
    assert "against 10 (Dodge 8, Retreat +3, Darkness −1)" in duel.log
    assert duel.part("roster").text.count("Darkness") == 2
    duel.type(15, 15)
    assert duel.log.count("Darkness −3") == 4
    assert "Darkness ends for Thug." in duel.log
    assert "Darkness" not in duel.part("roster").text + duel.part("turn").text


def test_a_condition_outlasts_other_edits_until_it_is_ended(duel):
    name = "<i>half-light_{x}"
    duel.move("name_condition", who=1, fields=DARK | {"name": name, "turns": ""})
    editor = duel.look(editing=1).part("editor")
    duel.move("edit", who=1, fields=editor.fields | {"hp": "9"})
    for part in ("roster", "turn", "log"):
        assert name in duel.part(part).text
    assert "i" not in duel.part("log").tags
    duel.move(**[each for each in editor.moves if each["do"] == "afflict"][-1])
    assert name not in duel.part("roster").text


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"name": " "}, "A condition needs a name, of up to 40 characters."),
        ({"name": "x" * 41}, "A condition needs a name, of up to 40 characters."),
        ({"attack": "-21"}, "The modifier to attack must be from −20 to 20, not “-21”."),
        ({"turns": "0"}, "Its turns must be from 1 to 1000, not “0”."),
    ],
)
def test_a_bad_condition_is_refused(duel, typed, message):
    assert duel.move("name_condition", who=1, fields=DARK | typed).refusal.strip() == message


def test_a_fighter_has_up_to_ten_named_conditions_and_a_name_replaces_itself(duel):
    for name in "abcdefghijA":
        assert not duel.move("name_condition", who=1, fields=DARK | {"name": name}).refusal
    assert "up to 10 named conditions" in duel.move("name_condition", who=1, fields=DARK).refusal


def test_the_block_shows_what_will_be_rolled(duel):
    duel.move("afflict", fighters=[2], name="Dark", attack=-10)
    assert "Punch 12, now 2" in duel.look(editing=2).part("editor").text


def test_ready_names_the_weapon_and_what_it_displaces(bridge):
    page = Page(bridge, "Blue: guard; Red: zombie").move("give", who=1, weapon="greatsword")
    page.look(choice='{"do":"act","maneuver":"ready","item":"Greatsword"}')
    text = page.part("answer").text + page.part("turn").text
    assert ("Guard readies: Greatsword" in text, "they drop their Broadsword" in text) == (True, True)


@pytest.mark.parametrize("number", [1, 5])
def test_the_number_of_a_foe_can_be_set(bridge, number):
    page = Page(bridge, "Blue: fencer; Red: 3 thug").move("set_number", who=2, number=number)
    roster = page.part("roster").text
    assert roster.count("12/12 HP") - roster.count("Left the fight") == number
