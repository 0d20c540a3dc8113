"""No calculator here uses a Tape, but other people's do."""

import pytest

from cornerman.kit import Dice, Log, NextRoll, Refusal, Tape

D6, PASS = Dice(1, 6), -1


def two_throws(*rolls):
    tape = Tape(rolls)
    with tape.playing():
        for turn in ("First", "Second"):
            thrown = "passed" if tape.take_marker(PASS) else tape.draw(D6, turn, confirm="Sure?")
            tape.record(f"{turn}: {thrown}.")
    return tape


def test_it_stops_at_the_first_die_that_is_not_rolled():
    assert two_throws().log() == []
    assert two_throws(4).next_roll == NextRoll("Second", D6, "Sure?")


def test_it_tells_the_whole_story_and_the_last_of_it():
    tape = two_throws(PASS, 2)
    assert tape.next_roll is None
    assert tape.log() == [Log("What happened", ["First: passed.", "Second: 2."], "Second: 2.")]


@pytest.mark.parametrize(("rolls", "told"), [([7], "from 1 to 6, not 7"), ([1, 2, 3], "comes after the end")])
def test_an_impossible_roll_is_refused(rolls, told):
    with pytest.raises(Refusal, match=told):
        two_throws(*rolls)
