from cornerman.kit import Note, Rules, unofficial
from cornerman.kit.markup import working_html


def test_several_rulings_are_folded_away_but_a_lone_or_switched_one_is_not(book):
    ruling = Rules("topsecret", book.games["topsecret"].data, {"breaks_follow_score": True}).check.ruling
    first, second, switched = map(unofficial, (ruling.rounding, ruling.equal_passes, ruling.breaks))
    assert "<details" not in working_html([first, switched], "/")
    shown, folded = working_html([first, Note("Plain"), second, switched], "/").split("<details")
    assert "Plain" in shown
    assert "Ruling switched" in shown
    assert "2 unofficial rulings" in folded
    assert (shown.count("Ruling (unofficial)"), folded.count("Ruling (unofficial)")) == (0, 2)
