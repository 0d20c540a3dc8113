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
    assert choke("roll", rolls="41") == {"rolls": "41"}


def test_a_run_rolls_until_python_stops_it(choke, values):
    for _ in range(20):
        rolls = choke("run", "Roll to the end", rolls="10")["rolls"]
        assert rolls.startswith("10,")
        assert values("topsecret/choke-hold", **FIGHT, rolls=rolls)["status"] != "holding"


def test_the_tray_retells_the_turn_that_has_just_ended(book):
    engine = book.engines["topsecret/choke-hold"]
    state = tray_state(engine, engine.answer(FIGHT | {"rolls": "40,4,62"}).result)
    assert state["prompt"] == (
        "Attacker's grab: 40 against 40, passed. Damage to the victim: 4 on d6. The victim is at CON 56. "
        "Victim's escape: 62 against 12, Failure."
    )
