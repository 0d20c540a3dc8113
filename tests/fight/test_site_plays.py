"""Fighters whom the site plays, and their standing orders."""

import pytest

from calculators.gurps.running.script import journal_of
from cornerman.kit import Refusal
from cornerman.kit.journal import tap
from harness.fight_page import Page

GANG = "Blue: fencer; Red: 3 thug; 1; 2; 3; site plays Red"


def test_the_foes_play_up_to_the_players_next_choice_and_undo_as_one_tap(bridge, rolls):
    page = Page(bridge, GANG)
    before = page.move("site_plays", fighters=[1], on=False).form["steps"]
    # The fencer hits and is dodged. Two thugs miss, and the third hits.
    rolls(10, 5, 15, 15, 8)
    told = page.move("next").part("answer").text
    assert "Fencer rolls 10 to hit, against 16: a hit. Thug 1 tries to dodge" in told
    assert "Thug 3 misses Fencer. Thug 2 misses Fencer. Thug 1 attacks Fencer (torso)" in told
    assert "Fencer defends" in told
    assert "Thug 3 rolls 15 to hit" in page.log
    assert page.move("undo").form["steps"] == before


def test_a_player_who_types_their_dice_is_asked_for_each_of_them(bridge, rolls):
    rolls(17)
    page = Page(bridge, GANG).type(10)
    assert "Fencer rolls 1d for damage" in page.part("prompt").text


def test_a_foes_turn_never_rolls_a_players_dice(bridge, rolls):
    # A critical hit allows no defense, and this one is a major wound.
    rolls(3, 10, 6)
    page = Page(bridge, "Blue: thug; Red: fencer; site plays Red")
    assert page.staged["next"] == "Let the site play"
    assert "Thug rolls 3d against knockdown" in page.move("next").part("prompt").text


def test_the_gm_takes_over_one_step_or_the_whole_side(bridge, rolls):
    page = Page(bridge, "Blue: thug; Red: fencer; site plays Red")
    assert "Fencer rolls 17 to hit" in page.type(17).log
    [take_over] = [each for each in page.part("roster").moves if not each["on"]]
    page.move(**take_over).type(10)
    assert "Fencer defends" in page.part("answer").text
    assert page.staged["next"] == "Roll defense"


def test_a_newcomer_to_a_side_that_the_site_plays_is_played_too(rules):
    scene = journal_of(rules, f"{GANG}; Red: boxer; Blue: boxer; GM plays thug 2").position.scene
    assert [each.site_plays for each in scene.fighters] == [False, True, False, True, True, False]


def test_with_no_player_a_tap_plays_one_round_of_a_fight_that_nobody_can_end(bridge, dice):
    page = Page(bridge)
    for side, dx in (("Blue", "12"), ("Red", "10")):
        page.move("type_in", fields={"side": side, "dx": dx, "skill": "1", "dr": "50", "armed": "true"})
    page.move("site_plays", fighters=[1, 2])
    assert [page.move("next").staged["round"] for _ in range(4)] == [2, 3, 4, 5]


def test_the_site_stops_at_the_limit_of_steps_and_keeps_what_it_played(bridge, dice, monkeypatch):
    page = Page(bridge, f"{GANG}; site plays Blue")
    monkeypatch.setattr(tap, "MOST_STEPS", 12)
    assert not page.move("next").refusal
    assert page.staged["inputs"]


def test_a_changed_roll_keeps_the_turns_that_the_site_played(bridge, rolls):
    rolls(15, 15, 15)
    page = Page(bridge, GANG).type(17)
    [view] = [view for view, text in page.part("log").views if "Fencer rolls 17" in text]
    page.move("change", step=view["changing"], fields={"total": "10"})
    assert "Thug 1 defends" in page.part("answer").text
    rolls(5)
    assert page.move("next").log.count("rolls 15 to hit") == 3


def test_steps_give_the_same_fight_each_time_unless_the_seed_differs(result):
    def log(steps):
        return result("gurps/fight", steps=f"{GANG}; site plays Blue; {steps}").values["log"]

    assert log("next; next; next")[: len(log("next"))] == log("next")
    assert log("seed 5; next") != log("next")
    with pytest.raises(Refusal, match="Step 8: No side or fighter so far is called “Green”"):
        log("site plays Green")


def test_orders_are_given_to_a_side_saved_and_obeyed(bridge, dice):
    page = Page(bridge, f"{GANG}; Blue: wrestler")
    fields = page.look(editing=2).part("editor").fields
    page.move("order", who=2, fields=fields | {"quarry": "5", "boldness": "reckless", "whom": "side"})
    assert "Thug 3 is changed. Orders: attacks Wrestler first, fights recklessly" in page.log
    assert page.look(editing=4).part("editor").fields["quarry"] == "5"
    assert page.look(editing=1).part("editor").fields["boldness"] == "steady"
    while "Thug 1 attacks" not in page.log:
        assert not page.move("next").refusal
    assert "Thug 1 attacks Wrestler (torso): Cudgel (Swing), All-Out" in page.log
