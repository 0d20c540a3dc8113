"""Combination odds with characters, against every path of the fight's own turn."""

from dataclasses import replace
from itertools import islice
from math import sqrt

import pytest

from calculators.gurps.characters import read
from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.dice_rolls import Purpose
from calculators.gurps.model.fight import turn
from calculators.gurps.model.fight.legal_acts import act_menus
from calculators.gurps.model.fight.policy import policy
from calculators.gurps.model.fight.scenes import FOE, YOU, face_off
from calculators.gurps.model.health import Footing
from calculators.gurps.model.locations import Location
from calculators.gurps.model.scene.bout import Bout
from calculators.gurps.model.scene.questions import ToAct
from calculators.gurps.model.scene.steps import Act, Routine, RoutinePart
from calculators.gurps.views.fight.names import move_name
from characters.gcs_files import attack, gcs, gear, scores, skill
from cornerman.kit import odds, percent, sample
from harness.fights import stock

POINTS = 6


@pytest.fixture(scope="module")
def rules(book):
    return book.engines["gurps/fight"].rules()


class Watched(Bout):
    knocked_down = False

    def roll(self, who, asked):
        result = super().roll(who, asked)
        self.knocked_down |= (who, asked.purpose) == (FOE, Purpose.KNOCKDOWN) and result is not Footing.STEADY
        return result


@pytest.fixture
def both(rules, values, monkeypatch):
    """The calculator's values, and a procedure for the same turn with its policy."""
    landed, make_attack = [], turn.make_attack
    monkeypatch.setattr(turn, "make_attack", lambda *made: landed.append(make_attack(*made)) or landed[-1])

    def set_up(fighter, foe, parts):
        routine = Routine("Drill", tuple(RoutinePart(move, Location(at)) for move, at in parts), POINTS)
        scene = face_off(rules, stock(rules, fighter), stock(rules, foe)).amended(
            YOU, routines={"Drill": routine}
        )

        def choose(asked, state):
            if not isinstance(asked, ToAct):
                return policy(rules)(asked, state)
            part = routine.parts[min(len(landed), len(parts) - 1)]
            draft = Act(series="Drill", move=part.move, foe=FOE, target=part.target)
            return act_menus(Turn(rules, state, asked)).settled(draft)

        def procedure(play):
            landed.clear()
            turn.play_on(bout := Watched(play, rules, replace(scene, actor=FOE), plain_criticals=True))
            each = (*landed, False, False)[: len(parts)]
            return each, bout[FOE].body.injury, bout.knocked_down or not bout[FOE].is_in

        rows = [{"attack": move_name(move), "target": at.title() * (move != "throw")} for move, at in parts]
        got = values("gurps/combination-odds", fighter=fighter, foe=foe, points=POINTS, attacks=rows)
        return got, procedure, choose

    return set_up


@pytest.mark.parametrize(
    ("fighter", "foe", "parts"),
    [
        ("karateka", "wrestler", [("Kick", "face"), ("Kick", "torso")]),
        ("karateka", "thug", [("Punch", "torso"), ("Kick", "leg")]),
        ("karateka", "wrestler", [("grapple", "torso"), ("throw", "torso")]),
        ("karateka", "wrestler", [("Sweep", "leg"), ("Punch", "torso")]),
        ("fencer", "thug", [("Rapier (Thrust)", "vitals"), ("Rapier (Thrust)", "arm")]),
    ],
)
@pytest.mark.slow
def test_two_attacks_have_the_odds_of_every_path(both, fighter, foe, parts):
    got, procedure, choose = both(fighter, foe, parts)
    exact = odds(procedure, policy=choose)
    assert got["p_each"] == pytest.approx([exact.chance(lambda way, at=at: way[0][at]) for at in (0, 1)])
    assert got["p_any"] == pytest.approx(exact.chance(lambda way: any(way[0])))
    assert got["p_all"] == pytest.approx(exact.chance(lambda way: all(way[0])))
    assert got["mean_injury"] == pytest.approx(exact.mean(lambda way: way[1]))
    assert got["p_knockdown"] == pytest.approx(exact.chance(lambda way: way[2]))


@pytest.mark.slow
def test_three_attacks_agree_with_sampled_turns(both):
    got, procedure, choose = both("fencer", "thug", [("Rapier (Thrust)", "torso")] * 3)
    turns = list(islice(sample(procedure, 1, choose), 1500))
    shares = [sum(each[at] for each, _, _ in turns) / len(turns) for at in range(3)]
    assert got["p_each"] == pytest.approx(shares, abs=3.5 * sqrt(0.25 / len(turns)))


def test_a_fall_after_a_missed_kick_costs_the_next_attack(values):
    kicks = {"fighter": "karateka", "defense": 9, "attacks": [{"attack": "Kick"}] * 2}
    played, steady = (values("gurps/combination-odds", **kicks, unhurt=each) for each in (False, True))
    assert played["p_each"][0] == pytest.approx(steady["p_each"][0])
    assert played["p_each"][1] < steady["p_each"][1] - 0.001


def test_a_second_weapon_is_in_the_off_hand(values):
    hands = [
        gear(name, attack(name, 14, "Thrust", "1d imp", "thr", parry="10")) for name in ("Rapier", "Knife")
    ]
    skills = [skill("Rapier", 14), skill("Knife", 14)]
    sheet = read(
        gcs(attributes=scores(st=10, dx=12, ht=10, hp=10, basic_speed=5.5), skills=skills, equipment=hands)
    )
    rows = [{"attack": "Rapier"}, {"attack": "Knife"}]
    got = values("gurps/combination-odds", fighter=sheet, foe="thug", attacks=rows, each_hand=True)
    assert got["levels"] == [14 - 4, 14 - 4 - 4]
    assert got["p_each"][1] > 0


def test_best_attack_gives_a_rapid_strike_the_same_odds(values, result, table):
    pair = {"fighter": "karateka", "foe": "thug"}
    [(name, lands, _), *_] = table(result("gurps/best-attack", **pair, attack="Kick"), "At a price")
    kicks = values("gurps/combination-odds", **pair, attacks=[{"attack": "Kick"}] * 2, rapid_strike=True)
    assert (name, lands) == ("Rapid Strike", percent(kicks["p_any"]))


def test_a_fall_may_leave_no_room_for_the_second_kicks_deceptive_levels(result, table):
    [(name, *_), *_] = table(
        result("gurps/best-attack", fighter="karateka", foe="guard", attack="Kick"), "At a price"
    )
    assert name.startswith("Rapid Strike, Deceptive")
