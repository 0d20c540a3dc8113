"""One procedure, replayed and enumerated."""

from fractions import Fraction
from itertools import count

import icepool
import pytest

from cornerman.kit import Dice, Log, Loop, NextRoll, Refusal, Rolled, Step, Wanted, enumeration, odds, replay

D6, THREE_D6 = Dice(1, 6), Dice(3, 6)


def blow(play):
    if not play.roll("attack", THREE_D6, lambda total: total <= 12):
        play.tell("miss")
        return 0
    damage = play.roll("damage", Dice(2, 6))
    if damage > 9:
        play.tell("hard")
        damage += play.roll("extra", D6)
    return damage


def strike(play):
    return play.roll("damage", D6) if play.roll("hit", D6, lambda total: total > 4) else 0


def wearing_down(points, *, until):
    step = Step(strike, lambda play, left, damage: max(0, left - damage))
    return Loop(points, lambda left: step, lambda left: left if left <= until else None, lambda left: -left)


def words(event):
    return (
        f"{event.purpose} {event.total}." if isinstance(event, Rolled) else {"hard": "Ouch."}.get(event, "")
    )


def exactly(found):
    return {outcome: Fraction(weight, found.total) for outcome, weight in found.weights.items()}


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die}


def test_a_replay_stops_at_the_roll_that_is_wanted():
    played = replay(blow, [9, 11])
    assert (played.wanted, played.outcome) == (Wanted("extra", D6), None)
    assert played.next_roll(str.title) == NextRoll("Extra", D6)
    assert played.log(words) == [
        Log("What happened", ["attack 9.", "damage 11.", "Ouch."], "damage 11. Ouch.")
    ]


def test_a_finished_replay_has_an_outcome():
    played = replay(blow, [13])
    assert (played.wanted, played.outcome, played.next_roll(str)) == (None, 0, None)
    assert played.events == [Rolled("attack", THREE_D6, 13), "miss"]
    assert played.log(words)[0].entries == ["attack 13."]


@pytest.mark.parametrize(
    ("rolls", "message"),
    [
        ([9, 13], "Roll 2 is on 2d6, so it must be from 2 to 12, not 13"),
        ([13, 4], "Roll 2 comes after the end"),
    ],
)
def test_a_roll_that_cannot_be_is_refused(rolls, message):
    with pytest.raises(Refusal, match=message):
        replay(blow, rolls)


def test_odds_agree_with_icepool():
    damage = (2 @ icepool.d6).map(lambda total: total + icepool.d6 if total > 9 else total)
    expected = (3 @ icepool.d6 <= 12).if_else(damage, 0)
    assert exactly(odds(blow)) == chances(expected)
    assert odds(blow).mean(int) == pytest.approx(float(expected.mean()))
    assert odds(blow).chance(bool) == 160 / 216


@pytest.mark.parametrize(
    ("dice", "die"),
    [
        (Dice(10, adds=-3), 10 @ icepool.d6 - 3),
        (Dice(1, 100, first_face=0), icepool.d100 - 1),
        (Dice(3, 2), 3 @ icepool.d2),
    ],
)
def test_the_ways_to_roll_each_total_agree_with_icepool(dice, die):
    assert list(dice.ways.items()) == list(die.items())


def test_odds_refuse_a_procedure_that_runs_on(monkeypatch):
    monkeypatch.setattr(enumeration, "MOST_PATHS", 1000)
    with pytest.raises(ValueError, match="over 100 rolls"):
        odds(lambda play: [play.roll("toss", D6) for _ in count()])
    with pytest.raises(ValueError, match="over 1000 ways"):
        odds(lambda play: sum(play.roll("toss", D6) for _ in range(4)))


def test_odds_start_from_the_rolls_so_far():
    assert exactly(odds(blow, [9, 11])) == chances(11 + icepool.d6)


@pytest.mark.parametrize(
    ("rolls", "start"), [([], 30), ([1, 5, 4], 26), ([6], 30 - icepool.d6), ([6, 6] * 4, 6)]
)
def test_a_loop_merges_its_states_and_retakes_a_step_that_changes_nothing(rolls, start):
    loop = wearing_down(30, until=6)
    expected = icepool.Die([start]).map(
        lambda points: points if points < 7 else points - icepool.d6, repeat=24
    )
    assert exactly(loop.odds(rolls)) == chances(expected)


def test_a_loop_replays_like_any_procedure():
    loop = wearing_down(5, until=0)
    assert replay(loop, [1, 6, 3, 5]).wanted == Wanted("damage", D6)
    assert replay(loop, [1, 6, 3, 5, 2]).outcome == 0


@pytest.mark.parametrize("order", [lambda n: n, lambda n: -n, lambda n: 0, lambda n: n * 7 % 5])
def test_a_loop_that_circles_has_exact_odds_in_any_order(order):
    """The gambler's ruin: from 4, up on a third of the rolls and down on the rest, until 0 or 10."""
    step = Step(lambda play: play.roll("toss", D6), lambda play, n, roll: n + 1 if roll > 4 else n - 1)
    found = Loop(4, lambda n: step, {0: "ruined", 10: "rich"}.get, order).odds()
    assert exactly(found)["rich"] == Fraction(2**4 - 1, 2**10 - 1)


def test_a_loop_that_cannot_end_is_an_error():
    step = Step(lambda play: None, lambda play, n, _: 1 - n)
    with pytest.raises(ValueError, match="never leaves"):
        Loop(0, lambda n: step, lambda n: None, int).odds()
