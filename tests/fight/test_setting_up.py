"""Getting fighters into a fight: several at once, and from a saved party."""

from dataclasses import replace

import pytest

from calculators.gurps.running.script import journal_of
from cornerman.kit import Refusal
from cornerman.kit.loading import load_character


@pytest.mark.parametrize(
    "foes", ["6 thug", "6 Thugs", "6x thug", "6 × thug", "6×thug", "2 thug; Red: 4 thug"]
)
def test_a_number_adds_that_many(rules, foes):
    names = journal_of(rules, f"Blue: fencer; Red: {foes}").names
    assert names == ["Fencer", *(f"Thug {each}" for each in range(1, 7))]


@pytest.mark.parametrize("count", ["0", "-1", "51", "9" * 5000])
def test_a_number_out_of_range_is_refused(rules, count):
    with pytest.raises(Refusal, match="Step 2: The number of fighters must be from 1 to 50"):
        journal_of(rules, f"Blue: fencer; Red: {count} thug")


def test_a_number_that_begins_a_name_is_no_count(rules):
    packed = str(replace(load_character("gurps", rules, "thug", "steps"), name="3 Fingers"))
    assert journal_of(rules, f"Red: {packed}").names == ["3 Fingers"]
    assert journal_of(rules, f"Red: 2 {packed}").names == ["3 Fingers 1", "3 Fingers 2"]
