"""A saved fight opens as it stood under any later rules, and the GM can change a line of its log."""

from copy import deepcopy
from functools import cache

import pytest

from harness.fight_page import Page, bridge_to

THREE_TURNS = (10, 14, 4, 12, 10, 14, 3)
"""The fencer stabs for 4, the thug misses, and the fencer stabs for 2."""


@pytest.fixture(scope="module")
def later_release(book):
    """A site whose rules work otherwise, though the fight's own numbers are not kept from them."""

    @cache
    def changed(rule, **changes):
        data = deepcopy(book.games["gurps"].data)
        data["rules"][rule]["off"] = changes.pop("off", False)
        data["rules"][rule]["numbers"] |= changes
        return bridge_to(data)

    return changed


def step_that_says(page, words):
    """The number of the first."""
    [number, *_] = sorted(view["changing"] for view, text in page.part("log").views if words in text)
    return number


def change(page, words, **fields):
    number = step_that_says(page, words)
    given = page.look(changing=number).part("editor").fields
    assert not page.move("change", step=number, fields=given | fields).refusal
    return page


@pytest.mark.sweep
@pytest.mark.parametrize("taps", range(1, len(THREE_TURNS) + 1))
@pytest.mark.parametrize(
    ("rule", "changes"),
    [
        ("damage", {"least_other": 5}),
        ("knockdown", {"major_wound_divisor": 20}),
        ("retreat", {"dodge": 9}),
        ("retreat", {"off": True}),
    ],
    ids=["more injury", "a roll that was not due", "a defense that now works", "a choice that is now barred"],
)
def test_it_opens_as_it_stood_and_can_be_played_on_and_undone(duel, later_release, taps, rule, changes):
    then = []
    for total in THREE_TURNS[:taps]:
        then.append((duel.type(total).log, duel.hp))
    later = Page(later_release(rule, **changes), duel.form["steps"])
    assert not later.move("next").refusal
    assert later.log.startswith(duel.log)
    for log_and_hp in reversed(then):
        assert (later.move("undo").log, later.hp) == log_and_hp


def test_a_turn_that_cannot_be_played_again_is_said_to_have_ended(bridge, duel, later_release):
    notice, steps = "so it ended where it stood", duel.type(10, 14).form["steps"]
    assert notice not in Page(bridge, steps).part("turn").text
    # The Dodge now works, so there is no damage to roll.
    later = Page(later_release("retreat", dodge=9), steps)
    assert notice in later.part("turn").text
    assert later.type(12, 12).log.count(notice) == 1
    assert notice not in later.part("turn").text


def test_steps_of_format_1_that_cannot_be_played_again_are_said_to_be_left_out(duel, later_release):
    def reopened(*totals):
        lines = [line.partition("\t")[0] for line in duel.type(*totals).form["steps"].split("\n")[1:]]
        return Page(later_release("retreat", dodge=9), "\n".join(['{"format":1,"hp":[10,8]}', *lines]))

    assert "Left out of the fight: 1 later step." in reopened(10, 14, 4).part("turn").text
    assert "Left out: 1 saved step that today's rules cannot play." in reopened(12).log


def test_a_fight_of_format_1_is_protected_from_its_first_move_on(bridge, duel, later_release):
    lines = [line.partition("\t")[0] for line in duel.type(10, 14, 4).form["steps"].split("\n")[1:]]
    old = "\n".join(['{"format":1,"hp":[10,8]}', *lines])
    assert Page(later_release("damage", least_other=5), old).hp == [10, 8]
    played_on = Page(bridge, old).type(12)
    assert [line.partition("\t")[0] for line in played_on.form["steps"].split("\n")[1:-1]] == lines
    assert Page(later_release("damage", least_other=5), played_on.form["steps"]).log == played_on.log


def test_a_changed_roll_keeps_the_later_turns_and_is_undone_in_one_tap(duel):
    before = duel.type(*THREE_TURNS).form["steps"]
    change(duel, "rolls 4 for damage", total="3")
    assert duel.hp == [10, 8]
    assert "[GM] Changed: Fencer rolls 3 for damage" in duel.log
    assert "Thug rolls 12 to hit, against 9" in duel.log
    assert "later step" not in duel.part("turn").text
    assert (duel.move("undo").form["steps"], duel.hp) == (before, [10, 6])
    assert duel.move("redo").hp == [10, 8]


def test_steps_that_no_longer_fit_are_named(duel):
    change(duel.type(*THREE_TURNS), "Fencer rolls 10 to hit", total="17")
    said = duel.part("turn").text
    assert "Left out of the fight: 3 later steps." in said
    assert "Fencer rolls 4 for damage" in said
    assert duel.hp == [10, 10]


def test_later_turns_wait_while_a_miss_that_became_a_hit_is_played(bridge, duel):
    change(duel.type(*THREE_TURNS), "Thug rolls 12 to hit", total="6")
    assert "Fencer defends" in duel.part("answer").text
    assert "5 later steps will follow" in duel.part("turn").text
    reloaded = Page(bridge, duel.form["steps"]).type(8)
    assert (reloaded.hp, reloaded.staged["round"]) == ([10, 6], 2)
    assert "later step" not in reloaded.part("turn").text
    assert "Left out of the fight: 5" in duel.move("drop_waiting").part("turn").text


def test_a_choice_can_be_changed(duel):
    number = step_that_says(duel.type(*THREE_TURNS), "Fencer attacks")
    [at_the_leg] = [each for each in duel.look(changing=number).part("editor").choices if '"leg"' in each]
    assert "takes 3 injury to the leg" in change(duel, "Fencer attacks", target=at_the_leg).log


def test_a_correction_can_be_taken_out(duel):
    duel.move("amend", who=2, hp=11).type(*THREE_TURNS)
    assert duel.move("take_out", step=step_that_says(duel, "is changed")).hp == [10, 6]


def test_an_impossible_change_is_refused(duel):
    before = duel.type(*THREE_TURNS).form
    duel.move("change", step=step_that_says(duel, "rolls 4 for damage"), fields={"total": "7"})
    assert (duel.refusal.strip(), duel.form) == ("A roll of 1d must be from 1 to 6, not “7”.", before)


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"told":[[', '"told":[7,['),
        ('"Blue","hp":10', '"Blue","hp":"x"'),
        ('"at":', '"as":'),
        ("}]}", "}"),
    ],
)
def test_a_damaged_fight_is_refused_and_not_misread(duel, bridge, sound, damaged):
    steps = duel.type(10).form["steps"]
    assert sound in steps
    refusal = Page(bridge, steps.replace(sound, damaged)).refusal
    assert "damaged" in refusal or "cannot be read" in refusal


def test_a_step_of_format_1_that_was_written_by_hand_must_fit(bridge):
    assert "Step 1 cannot be played" in Page(bridge, '{"format":1}\n[{"do":"act"}]').refusal
