import pytest

from cornerman.kit import Refusal
from cornerman.kit.tray import play, tray_state

FIGHT = {"attacker_skill": "70", "victim_con": "60", "victim_skill": "48"}


@pytest.fixture
def choke(book):
    return lambda move, entered="", **form: play(
        book.engines["topsecret/choke-hold"], FIGHT | form, move, entered
    )


def test_rolling_uses_the_die_that_is_wanted(choke):
    rolled = {choke("roll", rolls="40,4,50,71")["rolls"] for _ in range(100)}
    assert rolled == {f"40,4,50,71,{face}" for face in (1, 2, 3)}


def test_a_typed_roll_must_be_on_the_die(choke):
    assert choke("enter", "00") == {"rolls": "0"}
    with pytest.raises(Refusal, match="on d6 must be a whole number from 1 to 6, not “7”"):
        choke("enter", "7", rolls="40")


def test_nothing_is_rolled_after_the_end(choke):
    assert choke("roll", rolls="41") == {}


def test_a_finished_check_is_made_again_from_its_start(book):
    assert play(book.engines["topsecret/disarm"], {"skill": "60", "rolls": "20,7"}, "enter", "33") == {
        "rolls": "33"
    }


def test_the_tray_tells_what_the_last_roll_did(book):
    engine = book.engines["topsecret/choke-hold"]
    state = tray_state(engine, engine.answer(FIGHT | {"rolls": "40,4,62"}).result)
    assert state["prompt"] == "Victim's escape: 62 against 12, Failure."


def test_undo_takes_back_letting_go_before_any_roll(choke):
    assert choke("undo", rolls="40,4", released="true") == {"released": "false"}
    assert choke("undo", rolls="40,4", released="false") == {"rolls": "40"}


def test_undo_mends_a_refused_list(choke):
    assert choke("undo", rolls="40, 7") == {"rolls": "40"}
