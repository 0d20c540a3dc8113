"""The odds of a whole fight."""

from dataclasses import replace

import pytest
from icepool import d6

from calculators.gurps.model.fight.encounter import MOST_ROUNDS, Curve, Trials
from calculators.gurps.model.scene.orders import Flees, Orders
from calculators.gurps.model.scene.steps import Amend
from calculators.gurps.running import odds
from cornerman.kit import Estimate, Refusal, Rules
from cornerman.kit.stage import StageRequest
from harness.fights import Table, stock

SIDES = "Blue: fencer; Red: 2 thug"


@pytest.fixture(scope="module")
def rules(book):
    return Rules("gurps", book.games["gurps"].data)


def played(job):
    while job.progress < 1:
        job.play()
    return job


def test_the_values_add_up_and_follow_the_seed(values):
    found = values("gurps/encounter", sides=SIDES, runs=30, seed=7)
    assert found == values("gurps/encounter", sides=SIDES, runs=30, seed=7)
    assert found != values("gurps/encounter", sides=SIDES, runs=30, seed=8)
    assert found["runs"] == 30
    assert sum(found["p_win"].values()) + found["p_draw"] == pytest.approx(1)
    fencer, *thugs = found["fighters"]
    assert [each["name"] for each in found["fighters"]] == ["Fencer", "Thug 1", "Thug 2"]
    assert fencer["p_down"] >= found["p_win"]["Red"]
    assert all(each["p_down"] >= max(each["p_dead"], found["p_win"]["Blue"]) for each in thugs)


@pytest.mark.parametrize(("times", "runs", "bounds"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_the_margin_is_wilsons(times, runs, bounds):
    assert Estimate(times, runs).bounds == pytest.approx(bounds, abs=1e-4)


def test_twins_each_win_half_of_the_time(rules):
    wins = played(Trials(rules, Table(rules, Blue="thug", Red="thug").fight, 1, 120)).wins
    assert all(each.bounds[0] < 0.5 < each.bounds[1] for each in wins.values())


def test_picking_targets_turns_the_odds_round_against_armor(result):
    sides = "Blue: karateka; Red: guard"
    plain, picked = (
        result("gurps/encounter", sides=sides + more, runs=40) for more in ("", "; blue PICKS targets")
    )
    assert plain.values["p_win"]["Blue"] + 0.25 < picked.values["p_win"]["Blue"]
    assert [sum("picks the strike" in note.text for note in each.working) for each in (plain, picked)] == [
        0,
        1,
    ]


def test_the_odds_from_the_middle_of_a_turn_begin_with_the_roll_that_is_wanted(rules):
    """The fencer, at 0 HP, has chosen to flee, and must first stay conscious on HT 11."""
    table = Table(rules, Blue="fencer", Red="thug").do(Amend(1, hp=0, orders=Orders(flees=Flees.AT_ZERO)))
    trials = played(Trials(rules, table.choose().fight, 1, 300))
    least, most = trials.fled(1).bounds
    assert least < (3 @ d6).probability("<=", 11) < most
    assert trials.fled(1).times + trials.dropped(1).times == trials.wins["Red"].times == 300
    assert trials.mean_rounds == 1


def test_a_fight_that_nobody_can_end_is_a_draw(rules):
    ghost = stock(rules, "swarm", hp=1000, basic_speed=9)
    trials = played(Trials(rules, Table(rules, Blue=ghost, Red=replace(ghost, basic_speed=8)).fight, 1, 2))
    assert (trials.draws.chance, trials.mean_rounds) == (1, MOST_ROUNDS)


@pytest.mark.slow
def test_the_curve_rises_and_agrees_with_the_odds_for_that_number(rules):
    curve = played(Curve(rules, Table(rules, Blue="fencer", Red=["thug"] * 2).fight.scene, 2, 1))
    chances = [each.chance for each in curve.wins]
    assert chances[0] < 0.2 < 0.8 < chances[-1]
    assert abs(chances[curve.even_at - 1] - 0.5) == min(abs(each - 0.5) for each in chances)
    for count in (1, 3):
        table = Table(rules, Blue="fencer", Red=["thug"] * count)
        assert played(Trials(rules, table.fight, 1, 60)).wins["Red"] == curve.wins[count - 1]


@pytest.mark.parametrize(
    ("inputs", "blamed", "said"),
    [
        ({"sides": "Blue: fencer"}, "sides", "Two sides"),
        ({"sides": "Blue: fencer; Red: nobody"}, "sides", "nobody"),
        ({"sides": "Blue: 30 fencer; Red: 30 thug"}, "sides", "50"),
        ({"sides": SIDES, "runs": 10**6}, "runs", "5000"),
        ({"sides": SIDES, "how_many": "guard"}, "how_many", "Red: Thug"),
    ],
)
def test_bad_input_is_refused(values, inputs, blamed, said):
    with pytest.raises(Refusal, match=said) as refusal:
        values("gurps/encounter", **inputs)
    assert refusal.value.faults[0].input == blamed


def test_the_page_comes_to_the_commands_answer_in_slices_and_can_be_stopped(rules, result, monkeypatch):
    monkeypatch.setattr(odds, "_SLICE_SECONDS", 0.001)

    def ask(**cue):
        inputs = {"steps": SIDES, "runs": "25", "seed": "3"}
        return odds.stage(rules, StageRequest(root="/", inputs=inputs, sheet_of=dict, **cue))

    stopped = ask(view={"stopped": True})
    assert ("Playing the first fights" in stopped.parts["answer"], stopped.goes_on) == (True, False)
    assert ask().goes_on
    slices = [ask(move={"do": "go_on"})]
    while slices[-1].goes_on:
        slices.append(ask(move={"do": "go_on"}))
    assert len(slices) > 3
    assert result("gurps/encounter", sides=SIDES, runs=25, seed=3).headline in slices[-1].parts["answer"]
