import pytest

UNTRAINED = "gurps/untrained"
CIVILIAN = {"will": 6, "dx": 11}


@pytest.mark.parametrize(
    ("training", "must_check", "full_options"),
    [
        ({}, True, False),
        ({"combat_reflexes": True}, False, False),
        ({"ranged_skill": True}, False, False),
        ({"unfazeable": True}, False, False),
        ({"melee_skill": 10}, False, False),
        ({"melee_skill": 11}, False, True),
        ({"art_skill": 13}, True, False),
        ({"art_skill": 14}, False, True),
        ({"art_skill": 9, "any_art_skill_avoids_fear": True}, False, False),
        ({"any_art_skill_avoids_fear": True}, True, False),
    ],
)
def test_the_two_tests_of_training(values, training, must_check, full_options):
    got = values(UNTRAINED, **CIVILIAN, **training)
    assert (got["must_check"], got["full_options"]) == (must_check, full_options)
    assert (got["fright_target"] is not None) == must_check


def test_the_cap_comes_after_every_modifier(values):
    assert values(UNTRAINED, will=14, dx=10, modifier=-4)["fright_target"] == 13
    assert (
        values(UNTRAINED, will=6, dx=10, modifier=-2, leadership=True, fearlessness=2)["fright_target"] == 12
    )


def test_what_is_allowed(result, table):
    def allowed(**training):
        rows = table(result(UNTRAINED, **CIVILIAN, **training), "What this fighter")
        return [name for name, status in rows if status == "Allowed"]

    assert allowed() == ["All-Out Attack", "All-Out Defense", "Telegraphic Attack"]
    assert {"Feint", "Riposte", "Combinations"} < set(allowed(melee_skill=11))


@pytest.mark.parametrize(
    ("rolls", "status", "next_die"),
    [
        ([], "ready", "3d"),
        ([12], "frightened", None),
        ([11], "steady", "1d"),
        ([11, 3], "attacks", "1d"),
        ([11, 3, 4], "defends", "1d"),
    ],
)
def test_the_fight_turn_by_turn(result, rolls, status, next_die):
    answer = result(UNTRAINED, **CIVILIAN, rolls=rolls)
    assert answer.values["status"] == status
    assert (answer.next_roll and answer.next_roll.dice.name) == next_die


def test_a_check_too_low_to_roll_fails(result):
    answer = result(UNTRAINED, **CIVILIAN, modifier=-9)
    assert (answer.values["status"], answer.values["p_pass"], answer.next_roll) == ("frightened", 0, None)


def test_earlier_rolls_are_set_aside_once_the_fighter_is_trained(result):
    answer = result(UNTRAINED, **CIVILIAN, combat_reflexes=True, rolls=[11, 3])
    assert (answer.values["status"], answer.next_roll) == ("unafraid", None)


@pytest.mark.parametrize("rolls", [[2], [11, 7], [12, 1]])
def test_impossible_rolls(refused, rolls):
    assert refused(UNTRAINED, **CIVILIAN, rolls=rolls) == ("rolls", None)
