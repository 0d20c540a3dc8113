import re

import pytest

from cornerman.kit import Note, Rules, unofficial
from cornerman.kit.markup import working_html
from cornerman.site.forms import show


def test_several_rulings_are_folded_away_but_a_lone_or_switched_one_is_not(book):
    ruling = Rules("topsecret", book.games["topsecret"].data, {"breaks_follow_score": True}).check.ruling
    first, second, switched = map(unofficial, (ruling.rounding, ruling.equal_passes, ruling.breaks))
    assert "<details" not in working_html([first, switched], "/")
    shown, folded = working_html([first, Note("Plain"), second, switched], "/").split("<details")
    assert "Plain" in shown
    assert "Ruling switched" in shown
    assert "2 unofficial rulings" in folded
    assert (shown.count("Ruling (unofficial)"), folded.count("Ruling (unofficial)")) == (0, 2)


@pytest.mark.parametrize(
    ("calculator", "changes", "shown"),
    [
        ("gurps/attack", {"damage": "", "type": ""}, "Fill in “Damage dice”. Choose “Damage type”."),
        ("gurps/attack", {"type": "burn"}, "“Damage type” has no “burn”. Choose another."),
        ("gurps/combination-odds", {"attacks": [{"level": 9}, {}]}, "Attack 2: Fill in “You roll against”."),
    ],
)
def test_a_page_asks_for_a_field_without_listing_what_it_takes(book, calculator, changes, shown):
    engine = book.engines[calculator]
    html = show(engine, engine.calculator.example | changes, "/").html["answer"]
    assert re.sub("<.*?>", "", html).strip() == shown
