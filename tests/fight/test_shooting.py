"""Ranged attacks. The Archer has Bow-15, Acc 2, Bulk -7 and 1d impaling, to 165 and 220 yards."""

from dataclasses import replace

import pytest

from calculators.gurps.model.defenses.options import defenses_in
from calculators.gurps.model.dice_rolls import Purpose
from calculators.gurps.model.errors import Misstep
from calculators.gurps.model.fighters.fighter import Missile
from calculators.gurps.model.maneuvers import Maneuver, Posture
from calculators.gurps.model.scene.steps import Amend, Defend, Footwork, Grip, Injure, Kind, Means, Where
from cornerman.kit import Refusal
from harness.fights import shooter

DODGE, NO_DEFENSE, PASS = Means(Kind.DODGE), Defend(), {"maneuver": Maneuver.MOVE}
STANDS = {"means": DODGE, "footwork": Footwork.NONE}


def test_an_archer_shoots_reloads_and_shoots_from_as_far(table):
    fight = table(a="archer", b="thug")
    assert fight.choose(yards=13).wants() == (Purpose.ATTACK, 15 - 5)
    fight.roll(14)
    maneuvers = [fight.choose(**PASS).draft().maneuver, fight.choose().choose(**PASS).draft().maneuver]
    assert maneuvers == [Maneuver.READY] * 2
    assert fight.choose().choose(**PASS).draft().yards == 13


@pytest.mark.parametrize(
    ("choice", "skill"),
    [
        ({"yards": 0}, 15 - 7),
        ({"yards": 2, "maneuver": Maneuver.ALL_OUT_DETERMINED}, 15 + 1),
        ({"yards": 2, "maneuver": Maneuver.MOVE_AND_ATTACK}, 15 - 7),
    ],
)
def test_maneuvers_and_close_combat(table, choice, skill):
    assert table(a="archer", b="thug").choose(**choice).wants() == (Purpose.ATTACK, skill)


def test_a_shot_on_the_move_has_no_cap(table, rules):
    fight = table(a=shooter(rules, bulk=-1), b="thug").choose(yards=2, maneuver=Maneuver.MOVE_AND_ATTACK)
    assert fight.wants() == (Purpose.ATTACK, 15 - 2)


@pytest.mark.parametrize(("turns", "bonus"), [(1, 2), (2, 3), (3, 4), (4, 4)])
def test_aim(table, turns, bonus):
    fight = table(a="archer", b="thug")
    for _ in range(turns):
        fight.choose(maneuver=Maneuver.AIM).choose(**PASS)
    assert fight.choose(yards=2).wants() == (Purpose.ATTACK, 15 + bonus)


def test_a_defense_loses_an_aim_and_an_injury_may(table):
    aiming = table(a="archer", b="thug").choose(maneuver=Maneuver.AIM)
    assert aiming.do(Injure(1, 1)).wants() == (Purpose.KEEP_AIM, 10)
    assert aiming.roll(10)[1].edge.aim == 1
    assert aiming.choose(foe=1).roll(9).choose(**STANDS).roll(5)[1].edge.aim == 0


@pytest.mark.parametrize(
    ("kind", "kinds"),
    [
        (Missile.BULLET, {Kind.DODGE}),
        (Missile.ARROW, {Kind.DODGE, Kind.BLOCK}),
        (Missile.THROWN, {Kind.DODGE, Kind.BLOCK, Kind.PARRY}),
    ],
)
def test_the_defenses_that_each_missile_allows(table, rules, kind, kinds):
    fight = table(a=shooter(rules, kind=kind), b="guard").do(
        Amend(1, grips=(Grip("Hunting bow", Where.MAIN),))
    )
    fight.choose(move="Hunting bow", yards=2).roll(10)
    assert {each.kind for each in defenses_in(rules, fight.fight.scene, fight.asked).legal(Defend())} == kinds
    assert fight.options("footwork") == [Footwork.DROP, Footwork.NONE]
    assert (fight[1].grips[-1].where is Where.ELSEWHERE) == (kind is Missile.THROWN)


def test_dodge_and_drop(table):
    fight = table(a="archer", b="thug").choose(yards=2).roll(10).choose()
    assert (fight.wants(), fight.roll(11)[2].posture) == ((Purpose.DEFENSE, 8 + 3), Posture.LYING)


@pytest.mark.parametrize(("yards", "injury"), [(9, (6 - 1) * 2), (10, (3 - 1) * 2)])
def test_half_damage(table, rules, yards, injury):
    fight = table(a=shooter(rules, half_damage=10), b="thug").choose(yards=yards).roll(9).do(NO_DEFENSE)
    assert fight.roll(6)[2].body.injury == injury


def test_nothing_is_hit_past_max(table, rules):
    fight = table(a=shooter(rules, max_range=12), b="thug")
    with pytest.raises(Misstep):
        fight.do(replace(fight.draft(), yards=13))


def test_a_burst_hits_once_more_for_each_rcl_and_a_dodge_avoids_by_its_margin(table, rules):
    fight = table(a=shooter(rules, rate_of_fire=9, recoil=2, shots=12), b="thug").choose(yards=2, shots=9)
    assert fight.wants() == (Purpose.ATTACK, 15 + 2)
    fight.roll(10).choose(**STANDS).roll(7).roll(2, 3)
    assert fight[2].body.injury == (1 + 2) * 2
    assert fight.choose(**PASS).options("shots") == [1, 2, 3]


def test_a_gun_that_loads_a_round_at_a_time(table, rules):
    gun = shooter(rules, rate_of_fire=3, shots=3, reload=1, reloads_each=True)
    fight = table(a=gun, b="thug").choose(yards=2, shots=3).roll(16).choose(**PASS).choose().choose(**PASS)
    assert fight.options("shots") == [1]


def test_a_held_archer_cannot_shoot(table):
    fight = table(a="archer", b="wrestler").choose(**PASS).choose(move="grapple").roll(10).do(NO_DEFENSE)
    assert "Hunting bow" not in fight.options("move")


def test_attack_asks_for_the_penalty_past_the_end_of_the_table(values):
    shot = {"skill": 25, "damage": "5d", "type": "piercing", "hp": 10, "ht": 10, "range": 150}
    with pytest.raises(Refusal, match="ends at 100 yards") as refusal:
        values("gurps/attack", **shot)
    assert refusal.value.faults[0].input == "range_penalty"
    assert values("gurps/attack", **shot, range_penalty=-11)["roll"] == 14
    with pytest.raises(Refusal, match="−11 or worse"):
        values("gurps/attack", **shot, range_penalty=2)
    assert values("gurps/attack", **shot | {"range": 100}, range_penalty=11)["roll"] == 15


@pytest.mark.parametrize(("lead", "holds_the_bow"), [(0, False), (1, True)])
def test_only_one_who_shoots_better_than_they_fight_starts_with_the_bow(table, rules, lead, holds_the_bow):
    archer = shooter(rules)
    [bow], knife = archer.ranged_attacks, next(each for each in archer.attacks if each.item)
    fight = table(a=replace(archer, ranged_attacks=(replace(bow, level=knife.level + lead),)), b="thug")
    assert [each.item for each in fight[1].grips if each.is_in_hand] == [
        bow.item if holds_the_bow else knife.item
    ]


def test_the_odds_of_a_burst_let_the_foe_dodge_a_single_hit(values):
    shot = {"skill": 11, "damage": "2d", "type": "piercing", "hp": 10, "ht": 10, "range": 2, "defense": 10}
    # No roll makes a second hit at this Rcl. Of 216 rolls, 4 are critical and 131 more hit. Half are dodged.
    burst = values("gurps/attack", **shot, shots=2, recoil=9)
    assert burst["p_lands"] == pytest.approx((4 + 131 / 2) / 216)


def test_past_our_table_the_gm_gives_the_penalty_and_the_damage_is_halved(table):
    fight = table(a="archer", b="thug")
    assert max(fight.options("yards")) == 220
    assert fight.options("range_penalty", yards=100) == [0]
    assert fight.choose(yards=170, range_penalty=12).wants() == (Purpose.ATTACK, 15 - 12)
    fight.roll(3, 10, 6)
    assert fight[2].body.injury == (6 // 2 - 1) * 2


def test_the_range_is_kept_from_an_aim(table):
    fight = table(a="archer", b="thug").choose(maneuver=Maneuver.AIM, yards=50).choose(**PASS)
    assert fight.choose().wants() == (Purpose.ATTACK, 15 - 8 + 2)
