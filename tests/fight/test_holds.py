"""Grappling, and Grab and Smash. The Wrestler has ST 14, +2 for Wrestling-14, and thrusts for 1d."""

from dataclasses import replace

import icepool
import pytest

from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.dice_rolls import Purpose
from calculators.gurps.model.fight.history import resumed
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Maneuver, Posture
from calculators.gurps.model.quick_contest import chance_to_gain, quick_contest
from calculators.gurps.model.scene.questions import ToAct, ToLookUp
from calculators.gurps.model.scene.state import Hold
from calculators.gurps.model.scene.steps import Amend, Defend, Footwork, Injure, Kind, LetGo, Means
from calculators.gurps.views.fight.acting import acting
from calculators.gurps.views.fight.names import Names

DODGE, NO_DEFENSE, WAIT = Means(Kind.DODGE), Defend(), {"maneuver": Maneuver.MOVE}


@pytest.fixture
def held(table):
    def hold(target=Location.TORSO, hands=2, foes="thug"):
        fight = table(a="wrestler", b=foes).choose(move="grapple", foe=2, target=target, hands=hands)
        return fight.roll(10).do(NO_DEFENSE)

    return hold


def test_a_hold_on_the_torso_hampers_everything(held):
    fight = held()
    assert fight.fight.scene.holds == (Hold(1, 2, Location.TORSO, 2),)
    assert fight.choose(move="Punch").wants() == (Purpose.ATTACK, 12 - 4)
    assert {means.kind for means in fight.roll(7).options("means")} == {Kind.DODGE, None}


def test_a_long_weapon_is_awkward_in_a_hold_and_useless_in_a_held_arm(held):
    assert held(Location.LEG).choose(move="Cudgel (Swing)").wants() == (Purpose.ATTACK, 11 - 4)
    assert "Cudgel (Swing)" not in held(Location.ARM).options("move")


@pytest.mark.parametrize(("hands", "grip"), [(1, 16), (2, 21)])
def test_breaking_free(held, hands, grip):
    fight = held(hands=hands).choose(move="break_free")
    assert fight.wants() == (Purpose.CONTEST, 12)
    assert fight.roll(8).wants() == (Purpose.RESIST, grip)
    assert fight.roll(17).fight.scene.holds == ()


@pytest.mark.parametrize(("rolls", "fallen"), [((10, 10), [2]), ((14, 10), []), ((15, 10), [1])])
def test_a_takedown_fells_the_loser(held, rolls, fallen):
    fight = held().choose(**WAIT).choose(move="takedown").roll(*rolls)
    assert [who for who in (1, 2) if fight[who].posture is Posture.LYING] == fallen


def test_an_all_out_attacker_is_taken_down_with_no_roll(held):
    fight = held().choose(maneuver=Maneuver.ALL_OUT_STRONG, move="Punch").roll(12).choose(move="takedown")
    assert (fight[2].posture, fight.asked) == (Posture.LYING, ToAct(2))


@pytest.mark.parametrize(("rolls", "pins"), [((10, 13), True), ((10, 12), False), ((17, 13), False)])
def test_a_pin_needs_one_success_and_one_failure(held, rolls, pins):
    fight = held().do(Amend(2, posture=Posture.LYING)).choose(**WAIT).choose(move="pin").roll(*rolls)
    assert fight.fight.scene.is_pinned(2) == pins


def test_a_pinned_foe_is_helpless_and_may_struggle_once_in_ten_seconds(held):
    fight = held().do(Amend(2, posture=Posture.LYING)).choose(**WAIT).choose(move="pin").roll(10, 13)
    assert fight.options("move") == ["break_free"]
    assert fight.choose().roll(10).wants() == (Purpose.RESIST, 16 + 10)
    assert fight.roll(10).choose(move="Kick").roll(9).wants() == (Purpose.DAMAGE, None)
    fight.roll(1)
    for _ in range(9):
        assert fight.options("maneuver") == [Maneuver.DO_NOTHING]
        fight.choose().choose(**WAIT)
    assert fight.options("move") == ["break_free"]


def test_strangling_wounds_the_neck_and_costs_fp_until_let_go(held):
    fight = held(Location.NECK).choose(**WAIT).choose(move="strangle").roll(12, 10)
    assert fight[2].body.injury == 3
    assert fight.do(Amend(2, fp=1)).choose(**WAIT).choose(**WAIT).choose(**WAIT).roll(8)[2].fp == -1
    assert fight[2].body.injury == 4
    assert fight.do(LetGo(1, 2)).choose(**WAIT).choose(**WAIT).roll(8)[2].fp == -1


@pytest.mark.parametrize(("target", "dice"), [(Location.JAW, "1d+1"), (Location.TORSO, "1d-1")])
def test_grapple_and_strike_gains_on_the_held_part(table, target, dice):
    fight = table(a="wrestler", b="thug")
    fight.choose(maneuver=Maneuver.ALL_OUT_DOUBLE, move="grapple", target=Location.FACE)
    assert fight.wants() == (Purpose.ATTACK, 14 - 3)
    fight.roll(10).do(NO_DEFENSE).choose(move="Punch", target=target).roll(6)
    assert fight.choose(means=DODGE, footwork=Footwork.NONE).wants() == (Purpose.DEFENSE, 8 - 1)
    assert str(fight.roll(12).asked.damage.dice) == dice


def test_kiss_the_wall(held):
    assert "kiss_the_wall" not in held(hands=1).choose(**WAIT).options("move")
    fight = held(foes="guard").choose(**WAIT)
    fight.choose(move="kiss_the_wall", target=Location.FACE, hard_surface=True)
    assert fight.wants() == (Purpose.ATTACK, 14 - 5)
    assert Means(Kind.BLOCK) not in fight.roll(9).options("means")
    assert fight.do(NO_DEFENSE).roll(1)[2].body.injury == 1 + 1 + 2


def test_a_fumbled_ram_hurts_the_rammer_and_frees_the_foe(held):
    fight = held().choose(**WAIT).choose(move="kiss_the_wall").roll(18, 2)
    assert (fight[1].body.injury, fight.fight.scene.holds) == (4, ())


def test_ramming_one_foe_into_another(held):
    fight = held(foes=["thug", "guard"]).choose(**WAIT).choose(**WAIT)
    fight.choose(move="ram", target=Location.ARM, second_target=Location.HAND)
    assert fight.wants() == (Purpose.ATTACK, 14 - 4)
    assert Means(Kind.BLOCK) in fight.roll(9).do(NO_DEFENSE).options("means")
    fight.do(NO_DEFENSE).roll(1)
    assert [fight[who].body.injury for who in (2, 3)] == [3, 3]


def test_knocking_two_heads_together(table):
    fight = table(a="wrestler", b=["guard", "thug"])
    skulls = {"target": Location.SKULL, "second_target": Location.SKULL}
    fight.choose(maneuver=Maneuver.ALL_OUT_DOUBLE, move="grapple_both", foe=3, second_foe=2, **skulls)
    for _ in range(2):
        assert fight.wants() == (Purpose.ATTACK, 14 - 4 - 4)
        fight.roll(6).do(NO_DEFENSE)
    assert fight.wants() == (Purpose.ATTACK, 14)
    fight.roll(10).do(NO_DEFENSE).do(NO_DEFENSE).roll(3, 10)
    assert ([fight[who].body.injury for who in (2, 3)], fight.asked) == ([0, 4], ToAct(2))


def test_a_judo_throw_follows_a_judo_parry(table):
    fight = table(a="karateka", b="wrestler")
    assert "throw" not in fight.options("move")
    fight.choose(**WAIT).choose(move="Punch").roll(10).choose(means=Means(Kind.PARRY, "Judo")).roll(10)
    assert fight.choose(move="throw").wants() == (Purpose.ATTACK, 14)
    fight.roll(10).do(NO_DEFENSE).roll(13)
    assert (fight[2].posture, fight[2].stunned) == (Posture.LYING, True)


@pytest.mark.parametrize(("ours", "theirs"), [(12, 12), (16, 9), (12, 21), (3, 6)])
def test_the_odds_of_a_quick_contest_agree_with_icepool(rules, ours, theirs):
    def wins(mine, other):
        made, resisted = (
            total <= 4 or total <= min(skill, 16) for total, skill in ((mine, ours), (other, theirs))
        )
        return made if made != resisted else ours - mine > theirs - other

    expected = icepool.map(wins, 3 @ icepool.d6, 3 @ icepool.d6).probability(True)
    assert chance_to_gain(rules, quick_contest, ours, theirs) == pytest.approx(float(expected))


def test_the_books_damage_is_asked_for_with_the_bonus_that_it_has_earned(table):
    fight = table(a="wrestler", b="thug")
    fight.fight = resumed(fight.rules, replace(fight.fight.start, plays=frozenset()))
    fight.choose(maneuver=Maneuver.ALL_OUT_DOUBLE, move="grapple", target=Location.FACE).roll(10)
    fight.do(NO_DEFENSE).choose(move="knee_strike", target=Location.FACE).roll(6).do(NO_DEFENSE)
    assert isinstance(fight.asked, ToLookUp)
    assert sum(bonus.amount for bonus in fight.asked.bonuses) == 2


def test_a_weapon_cannot_parry_the_wall(held):
    fight = held().choose(**WAIT).choose(move="kiss_the_wall").roll(9)
    assert {means.parry for means in fight.options("means")} == {"", "Brawling", "Bare hands"}


def test_one_who_holds_on_cannot_retreat_and_one_who_is_held_resists_a_feint_badly(held):
    assert held().choose(move="Punch").roll(7).options("footwork") == [Footwork.NONE]
    fight = held(hands=1).choose(**WAIT).choose(maneuver=Maneuver.FEINT, move="Punch").roll(10)
    assert fight.wants() == (Purpose.RESIST, 12 - 4)


def test_the_obvious_move_follows_a_hold_up_and_does_not_repeat_a_takedown(held):
    fight = held().choose(**WAIT)
    assert fight.draft().move == "takedown"
    assert fight.choose().roll(8, 14).choose().draft().move == "Kick"


def test_a_retreat_ends_once_the_foe_has_a_grip(table):
    fight = table(a="wrestler", b="thug").choose(maneuver=Maneuver.ALL_OUT_DOUBLE, move="grapple")
    fight.roll(10).choose(footwork=Footwork.RETREAT).roll(15).choose(move="Punch").roll(10)
    assert fight.options("footwork") == [Footwork.NONE]


def test_a_foe_who_is_down_is_rammed_only_by_the_head(held):
    fight = held(foes=["thug", "guard"]).do(Amend(2, posture=Posture.LYING)).choose(**WAIT).choose(**WAIT)
    for ram in ("kiss_the_wall", "ram"):
        assert fight.options("target", move=ram) == [Location.FACE, Location.SKULL]


def test_an_arm_that_is_held_is_not_free_to_parry_the_wall(held):
    fight = held(Location.ARM, foes="guard").do(Amend(2, disarmed=True)).choose(**WAIT)
    assert fight.choose(move="kiss_the_wall").roll(9).options("means") == [DODGE, Means()]


def test_a_knockdown_ends_a_hold_but_a_fall_does_not(held):
    assert held().do(Amend(1, posture=Posture.LYING)).fight.scene.holds
    assert not held().do(Injure(1, 8)).roll(13).fight.scene.holds


def test_the_obvious_blow_after_a_grab_is_the_best_for_the_part_that_is_held(table):
    fight = table(a="wrestler", b="thug")
    fight.choose(maneuver=Maneuver.ALL_OUT_DOUBLE, move="grapple", target=Location.FACE).roll(10)
    assert (fight.do(NO_DEFENSE).draft().move, fight.draft().target) == ("Punch", Location.FACE)


def test_a_pinned_fighter_is_told_what_they_can_do(table):
    def notes():
        return acting(
            Turn(fight.rules, fight.fight.scene, fight.asked), Names(fight.fight.scene), fight.draft()
        ).notes

    fight = table(a="wrestler", b="thug").choose(move="grapple").roll(10).do(Defend())
    fight.choose(maneuver=Maneuver.MOVE).choose(move="takedown").roll(8, 12).choose(maneuver=Maneuver.MOVE)
    fight.choose(move="pin").roll(8, 15)
    assert notes() == [
        "Pinned: they can only try to break free, or Do Nothing. One try is allowed in 10 seconds."
    ]
    fight.choose(move="break_free").roll(10, 10).choose(maneuver=Maneuver.DO_NOTHING)
    assert notes() == ["Pinned: they cannot attack or defend. They may next try to break free in round 13."]
