"""Holds, locks, sweeps, takedowns and throws in Attack and Best attack, against icepool and the fight."""

import pytest

from fight.test_odds_of_moves import lands, succeeds, wins

PAIR = {"fighter": "karateka", "foe": "thug", "defense": 9}
"""Karate-16, Judo-14 and ST 11, against ST 12, DX 11 and HT 11."""


@pytest.mark.parametrize(
    ("more", "roll", "chance"),
    [
        ({"attack": "Arm Lock"}, 14, lands(14)),
        ({"attack": "Arm Lock", "skill": 16, "deceptive": 2}, 12, lands(12, 7)),
        ({"attack": "Choke Hold"}, 12, lands(12, 7)),
        ({"attack": "Sweep"}, 13, lands(13) * wins(13, 12)),
        ({"attack": "Sweep", "skill": 15}, 15, lands(15) * wins(15, 12)),
        ({"attack": "Sweep", "foe_st": 15, "modifier": -1}, 12, lands(12) * wins(13, 15)),
        ({"attack": "Grapple", "target": "neck"}, 11, lands(11)),
        ({"attack": "Judo Throw"}, 14, lands(14)),
        ({"attack": "Judo Throw", "holding": True}, 14, wins(14, 12)),
        ({"attack": "Takedown", "shock": 2}, 12, wins(12, 12)),
        ({"attack": "Pin"}, 11, succeeds(11) * (1 - succeeds(12))),
        ({"attack": "Strangle"}, 11, wins(11, 12)),
        ({"attack": "Neck Snap"}, 7, wins(7, 12)),
    ],
)
def test_attack_gives_a_moves_odds(values, more, roll, chance):
    got = values("gurps/attack", **PAIR, **more)
    assert (got["roll"], got["p_lands"]) == (roll, pytest.approx(chance))


@pytest.mark.parametrize(
    ("more", "blamed"),
    [
        ({"attack": "Sweep", "foe": None, "hp": 10, "ht": 10}, "foe"),
        ({"attack": "Sweep", "foe_posture": "lying"}, "attack"),
        ({"attack": "Arm Lock", "target": "skull"}, "target"),
        ({"attack": "Takedown", "telegraphic": True}, "telegraphic"),
        ({"attack": "Takedown", "maneuver": "all_out_strong"}, "maneuver"),
        ({"attack": "Takedown", "skill": 15}, "skill"),
    ],
)
def test_attack_refuses_what_the_move_does_not_allow(refused, more, blamed):
    assert refused("gurps/attack", **PAIR | more)[0] == blamed


def test_attack_rolls_a_sweep_to_its_end(result):
    asked = result("gurps/attack", **PAIR, attack="Sweep", rolls=[10, 15])
    assert asked.next_roll.prompt.endswith("against 13")
    assert result("gurps/attack", **PAIR, attack="Sweep", rolls=[10, 15, 8, 12]).headline == "Thug falls"


@pytest.mark.parametrize("move", ["Sweep", "Arm Lock", "Choke Hold", "Grapple"])
def test_best_attack_gives_attacks_odds_for_a_move(values, move):
    pair = {"fighter": "karateka", "foe": "guard", "attack": move}
    best = values("gurps/best-attack", **pair)
    style = {"deceptive": best["deceptive_levels"], "telegraphic": best["best"] == "telegraphic"}
    assert best["p_plain"] == values("gurps/attack", **pair)["p_lands"]
    assert best["p_best"] == values("gurps/attack", **pair, **style)["p_lands"]


def test_every_move_on_attacks_menu_has_an_answer(book):
    engine = book.engines["gurps/attack"]
    for fighter in ("karateka", "wrestler", "guard", "swarm"):
        pair = {"fighter": fighter, "foe": "thug"}
        for move in engine.answer(pair).form.menus["attack"].options:
            assert 0 <= engine.answer(pair | {"attack": move}).result.values["p_lands"] < 1, (fighter, move)


@pytest.mark.parametrize(
    ("more", "roll", "defense"),
    [
        ({"attack": "Punch", "way": "counterattack"}, 16 - 5, 11 - 1),
        ({"fighter": "guard", "way": "dual_weapon_attack"}, 13 - 4, 11 - 1),
        ({"attack": "Punch", "way": "whirlwind_attack"}, 16 - 5, 11),
    ],
)
def test_attack_takes_a_technique_that_is_a_way_to_attack(values, more, roll, defense):
    got = values("gurps/attack", **{"fighter": "karateka", "foe": "thug"} | more)
    assert (got["roll"], got["foe_defense"]) == (roll, defense)


def test_a_counterattack_is_built_on_the_best_skill_everywhere(values):
    pair = {"fighter": "karateka", "foe": "thug"}
    assert values("gurps/technique", **pair, move="counterattack")["p_works"] == pytest.approx(lands(11, 10))
    best = values("gurps/best-attack", **pair, attack="Punch", way="counterattack")
    assert best["p_plain"] == pytest.approx(lands(11, 10))
