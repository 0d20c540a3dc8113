"""The working notes each ruling that shapes an answer, and no other. The prose follows each switch."""

import pytest

from cornerman.book.prose import Switched
from cornerman.kit import Note

EVEN = {"skill": 60, "weapon_skill": 60}
CHOKE = {"attacker_skill": 70, "victim_skill": 44}
ANY_CHOKE = "equal_passes first_escape failed_escape con_checks other_breaks"
MEDITATION = {"skill": 70, "technique_penalty": 20}


@pytest.mark.parametrize(
    ("name", "inputs", "noted"),
    [
        ("check", {"score": 4}, "equal_passes"),
        ("check", {"score": 3}, "check.breaks"),
        ("check", {"score": 94}, "equal_passes"),
        ("check", {"score": 95}, "check.breaks"),
        ("check", {"score": 51, "fraction": "half"}, "equal_passes check.rounding"),
        ("choke-hold", CHOKE | {"victim_con": 48}, ANY_CHOKE),
        ("choke-hold", CHOKE | {"victim_con": 50}, f"{ANY_CHOKE} check.rounding"),
        ("choke-hold", CHOKE | {"victim_con": 16}, f"{ANY_CHOKE} check.breaks"),
        ("crushing-blow", {"skill": 60, "wood_inches": 1}, "equal_passes units"),
        ("disarm", EVEN, "equal_passes percentages basic_melee"),
        ("feint", {"skill": 80, "follow_up_penalty": 20}, "equal_passes check.breaks opening"),
        ("incapacitate", {"skill": 60, "level": 1}, "equal_passes timing"),
        ("meditation", MEDITATION, "equal_passes both meditation.breaks"),
        (
            "meditation",
            MEDITATION | {"technique_penalty": 15},
            "equal_passes both meditation.breaks meditation.rounding",
        ),
        (
            "meditation",
            MEDITATION | {"meditation_gives_both": True},
            "equal_passes meditation.breaks lucky_with_both",
        ),
        ("meditation", MEDITATION | {"purpose": "wound"}, "equal_passes percentages healing"),
        ("weapon", EVEN, "equal_passes score"),
        ("weapon-display", EVEN | {"foe_wil": 51}, "equal_passes check.rounding weapon-display.breaks"),
        ("withstand-blow", {"skill": 60, "damage": 5}, "equal_passes skill"),
        ("withstand-blow", {"skill": 60, "damage": 5, "duration": 3}, "equal_passes skill duration"),
    ],
)
def test_the_rulings_in_the_working(book, result, name, inputs, noted):
    notes = [step.text for step in result(f"topsecret/{name}", **inputs).working if isinstance(step, Note)]
    found = {
        f"{slug}.{key}" if key in ("breaks", "rounding") else key
        for slug, rule in book.games["topsecret"].data["rules"].items()
        for key, ruling in rule["rulings"].items()
        if any(ruling["question"] in note for note in notes)
    }
    assert found == set(noted.split())


def test_every_switch_rewords_the_gm_screen(book):
    game = book.games["topsecret"]
    passages = [passage for rule in game.rules.values() for passage in (rule, *rule.parts)]
    lines = [line for passage in passages for line in passage.glance.values() if isinstance(line, Switched)]
    followed = {switch for line in lines for readings, _ in line.variants for switch in readings}
    assert followed == game.data["rulings"].keys()


def test_a_bad_break_that_must_also_fail_gives_way_to_a_high_score(values):
    found = values("topsecret/check", score=97, breaks_follow_score=True)
    assert found["p_outcomes"] == [0.05, 0.93, 0, 0.02]
