import pytest

from cornerman.kit import Gauge, Log, Refusal

FIGHT = {"attacker_skill": 60, "victim_con": 21, "victim_skill": 41}
GRABBED = [30, 4]
AT_HALF = [30, 5, 50, 60, 5]
UNCONSCIOUS = [*AT_HALF, 12]


@pytest.fixture
def choke(result):
    return lambda rolls=(), **inputs: result("topsecret/choke-hold", rolls=list(rolls), **FIGHT | inputs)


@pytest.mark.parametrize(
    ("rolls", "status", "con", "die", "target", "headline"),
    [
        ([], "ready", 21, "d100", 30, "Attacker's grab: roll 30 or less"),
        ([31], "missed", 21, None, None, "The grab misses"),
        ([30], "holding", 21, "d6", None, "Damage to the victim: roll d6"),
        (GRABBED, "holding", 17, "d100", 11, "Victim's escape: roll 11 or less"),
        ([*GRABBED, 12], "holding", 17, "d100", 60, "Attacker's squeeze: roll 60 or less"),
        ([*GRABBED, 12, 61], "holding", 17, "d3", None, "Damage to the victim: roll d3"),
        ([*GRABBED, 11], "escaped", 17, "d6", None, "The victim is free. Damage to the attacker: roll d6"),
        ([*GRABBED, 4], "escaped", 17, "2d6", None, "The victim is free. Damage to the attacker: roll 2d6"),
        ([*GRABBED, 4, 12], "escaped", 17, None, None, "The victim breaks free"),
        ([*GRABBED, 95, 60, 1], "holding", 16, "d100", 60, "Attacker's squeeze: roll 60 or less"),
        ([*GRABBED, 95, 60, 1, 60, 1], "holding", 15, "d100", 11, "Victim's escape: roll 11 or less"),
        (AT_HALF, "holding", 11, "d100", 11, "Victim tries to stay awake: roll 11 or less"),
        (UNCONSCIOUS, "unconscious", 11, "d100", 60, "The victim is unconscious"),
        ([*UNCONSCIOUS, 60, 6], "unconscious", 5, "d100", 60, "The victim is unconscious"),
        ([*UNCONSCIOUS, 60, 6, 60, 6], "dead", 0, None, None, "The victim is dead"),
    ],
)
def test_each_step_names_the_next_roll(choke, rolls, status, con, die, target, headline):
    answer = choke(rolls)
    got = [answer.values[name] for name in ("status", "victim_con_now", "next_die", "next_target")]
    assert got == [status, con, die, target]
    assert answer.headline == headline
    assert (answer.values["p_escaped"] is not None) == (status in ("ready", "holding"))


def test_one_blow_across_both_lines_calls_for_two_checks(choke):
    prompts = [choke([30, 6, *checks], victim_con=8).next_roll.prompt for checks in ([], [2], [2, 2])]
    assert [prompt.partition(":")[0] for prompt in prompts] == ["Victim tries to stay awake"] * 2 + [
        "Victim's escape"
    ]


def test_an_escape_costs_the_attacker_con_down_to_zero(choke):
    assert choke([*GRABBED, 4, 9]).values["attacker_con_now"] == 41
    assert choke([*GRABBED, 4, 9], attacker_con=3).values["attacker_con_now"] == 0


def test_it_asks_before_each_squeeze_of_an_unconscious_victim(choke):
    stages = [GRABBED, [*GRABBED, 50], UNCONSCIOUS, [*UNCONSCIOUS, 60], [*UNCONSCIOUS, 60, 1]]
    assert [bool(choke(rolls).next_roll.confirm) for rolls in stages] == [False, False, True, False, True]


@pytest.mark.parametrize(
    ("rolls", "headline"),
    [(GRABBED, "The attacker lets go"), (UNCONSCIOUS, "Let go: the victim is out cold")],
)
def test_letting_go_ends_the_hold(choke, rolls, headline):
    (let_go,) = choke(rolls).actions
    answer = choke(rolls, **let_go.sets)
    assert (answer.values["status"], answer.next_roll, answer.actions) == ("released", None, [])
    assert answer.headline == headline


def test_letting_go_cannot_undo_an_escape(choke):
    answer = choke([*GRABBED, 11], released=True)
    assert (answer.values["status"], answer.values["next_die"]) == ("escaped", "d6")


def test_the_gauge_and_the_log_lead(choke):
    gauge, log = choke(UNCONSCIOUS).lead
    assert gauge == Gauge("Victim's CON left", 11, 21, {"Half": 11, "Quarter": 6})
    assert isinstance(log, Log)
    assert [entry[:7] for entry in log.entries] == ["Turn 1.", "Turn 2."]
    assert log.entries[1].endswith("12 against 11, failed. The victim passes out.")


def test_a_modifier_changes_only_the_grab(choke):
    assert choke(modifier=40).values["next_target"] == 70
    assert choke([*GRABBED, 50], modifier=40).values["next_target"] == 60


def test_a_failed_escape_can_hurt_and_call_for_a_check(choke):
    assert choke([*GRABBED, 50], failed_escape_hurts=True).values["next_die"] == "d3"
    assert choke([*GRABBED, 95], failed_escape_hurts=True).values["next_die"] == "d100"
    assert choke([30, 6, 50, 3], victim_con=18, failed_escape_hurts=True).values["next_target"] == 9


def test_the_first_escape_can_wait_for_a_squeeze(choke):
    assert choke(GRABBED, first_escape_after_squeeze=True).values["next_target"] == 60
    assert choke([*GRABBED, 60, 1], first_escape_after_squeeze=True).values["next_target"] == 11


def test_rounding_down_moves_the_lines_and_the_escape(choke):
    answer = choke(AT_HALF, fractions_round_down=True)
    assert answer.lead[0].marks == {"Half": 10, "Quarter": 5}
    assert answer.headline == "Victim's escape: roll 10 or less"


@pytest.mark.parametrize("rolls", [[100], [30, 7], [30, 0], [31, 1], [*GRABBED, 4, 1], [-1]], ids=str)
def test_impossible_rolls_are_refused(choke, rolls):
    with pytest.raises(Refusal) as refusal:
        choke(rolls)
    assert refusal.value.faults[0].input == "rolls"


def test_the_table_of_escapes_follows_the_switch(choke):
    failures = [choke(failed_escape_hurts=hurts).blocks[1].rows[2][2] for hurts in (False, True)]
    assert ["1d3" in failure for failure in failures] == [False, True]


def run(answer, label, earlier, throws, most=1000):
    (chosen,) = (each for each in answer.runs if each.label == label)
    throws = iter(throws)
    return chosen.roll_on(earlier, lambda dice: next(throws), most)


@pytest.mark.parametrize(
    ("earlier", "turn"),
    [
        ([], [31]),
        ([], [30, 4, 50]),
        ([30], [4, 50]),
        (GRABBED, [50]),
        (GRABBED, [4, 12]),
        ([*GRABBED, 50], [60, 1, 50]),
        ([*GRABBED, 95], [60, 1]),
        ([30, 5, 50], [60, 5, 11, 50]),
        ([30, 5, 50], [60, 5, 12]),
    ],
    ids=str,
)
def test_rolling_this_turn_stops_where_the_turn_does(choke, earlier, turn):
    assert run(choke(earlier), "Roll this turn", earlier, [*turn, 1, 1, 1]) == [*earlier, *turn]


@pytest.mark.parametrize(
    "whole",
    [[31], UNCONSCIOUS, [*GRABBED, 50, 60, 1, 4, 12], [*AT_HALF, 0, 50, 60, 6, 0, 50, 60, 6]],
    ids=["missed", "unconscious", "escaped", "dead"],
)
def test_rolling_to_the_end_stops_once_the_struggle_is_decided(choke, whole):
    assert run(choke(), "Roll to the end", [], [*whole, 1, 1, 1]) == whole
    assert not choke(whole).runs


def test_a_run_stops_at_the_most_rolls_that_can_be_kept(choke):
    assert run(choke([30]), "Roll to the end", [30], [4, 50, 60, 1], most=3) == [30, 4, 50]


def test_no_run_follows_letting_go(choke):
    assert not choke(GRABBED, released=True).runs


def test_the_dice_retell_a_turn_once_it_is_over(choke):
    midway, over = (choke(rolls).lead[1].latest for rolls in (GRABBED, [*GRABBED, 50]))
    assert midway == "Damage to the victim: 4 on d6. The victim is at CON 17."
    assert (
        over == f"Attacker's grab: 30 against 30, passed. {midway} Victim's escape: 50 against 11, Failure."
    )
