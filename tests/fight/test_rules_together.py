"""Where two rules meet: stun and surprise, a Wait and shock, a fumble and an odd body."""

from dataclasses import replace

import pytest

from calculators.gurps.model.bodies import Anatomy
from calculators.gurps.model.dice_rolls import Purpose
from calculators.gurps.model.fighters.equipment import with_weapon
from calculators.gurps.model.injury.crippling import crippled_parts
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Facing, Maneuver
from calculators.gurps.model.scene.conditions import Affliction
from calculators.gurps.model.scene.steps import (
    BEAT,
    Afflict,
    Amend,
    Defend,
    Effect,
    Injure,
    Kind,
    Means,
    Surprise,
)
from harness.fights import stock

NO_DEFENSE, PASS, WAIT = Defend(), {"maneuver": Maneuver.MOVE}, {"maneuver": Maneuver.WAIT}


@pytest.fixture
def slow(rules):
    return stock(rules, "thug", basic_speed=1)


def test_a_blow_does_not_end_a_surprise_and_each_stun_needs_its_own_roll(table):
    fight = table(a="fencer", b="thug").do(Surprise("b", is_total=True)).roll(1).do(Injure(2, 7)).roll(13)
    assert fight.choose(**PASS).choose().wants() == (Purpose.STUN, 11)
    assert fight.roll(10)[2].stunned
    assert fight.choose(**PASS).choose().wants() == (Purpose.MENTAL_STUN, 10)
    assert not fight.roll(10)[2].stunned


def test_a_waits_response_makes_no_second_roll_to_stay_up(table):
    fight = table(a="fencer", b="thug").do(Amend(1, hp=0, fp=0)).choose(**WAIT).roll(8, 8)
    assert fight.choose().decide(Effect.INTERRUPTS).choose().wants() == (Purpose.ATTACK, 16)


def test_a_waits_response_has_the_shock_and_the_bonus_of_its_own_turn(table):
    fight = table(a="fencer", b="thug").choose(maneuver=Maneuver.EVALUATE).do(Injure(1, 3)).choose(**PASS)
    fight.choose(**WAIT).do(Injure(1, 1)).choose().decide(Effect.INTERRUPTS)
    assert fight.choose().wants() == (Purpose.ATTACK, 16 + 1 - 3)
    fight.roll(16).roll(15)
    assert fight.choose(maneuver=Maneuver.ATTACK).wants() == (Purpose.ATTACK, 16 - 1)


def test_a_bonus_lapses_with_a_wait_that_nothing_sets_off(table):
    fight = table(a="fencer", b="thug").choose(maneuver=Maneuver.EVALUATE).choose(**PASS).choose(**WAIT)
    fight.choose(maneuver=Maneuver.DO_NOTHING)
    assert fight.choose(maneuver=Maneuver.ATTACK).wants() == (Purpose.ATTACK, 16)


def test_shock_lowers_the_dx_roll_after_a_missed_kick(table):
    fight = table(a="karateka", b="thug").do(Amend(1, shock=4)).choose(move="Kick").roll(15)
    assert fight.wants() == (Purpose.BALANCE, 14 - 4)


def test_shock_does_not_lower_a_beat(table, slow):
    fight = table(a="guard", b=slow).choose(**PASS).choose().roll(10)
    fight.do(Defend(means=Means(Kind.PARRY, "Broadsword"))).roll(8).do(Amend(1, shock=3))
    assert fight.choose(maneuver=Maneuver.FEINT, way=BEAT).wants() == (Purpose.CONTEST, 13 + 1)


@pytest.mark.parametrize("row", [8, 10, 3])
def test_a_fumbled_spell_leaves_the_weapon_in_hand(table, rules, slow, row):
    guard = stock(rules, "guard")
    jet = replace(guard.attacks[0], name="Jet", item="", weapon="", innate=True)
    fight = table(a=replace(guard, attacks=(*guard.attacks, jet)), b=slow)
    grips = fight[1].grips
    assert fight.choose(move="Jet").roll(18, row)[1].grips == grips


def test_fumbled_talons_strain_a_leg(table, slow):
    fight = table(a="drake", b=slow).choose(move="Talons").roll(18, 4)
    assert [each.kind for each in fight[1].conditions] == [Affliction.USELESS_LEG]


def test_a_fumble_cannot_knock_out_the_supernaturally_durable(table, rules, slow):
    boxer = stock(rules, "boxer", anatomy=Anatomy(supernatural_durability=True))
    assert table(a=boxer, b=slow).choose().roll(18, 3)[1].is_in


def test_one_who_falls_on_a_pick_takes_their_own_swing(table, rules):
    """The Karateka swings 1d+1, and a pick adds 1."""
    fight = table(a="karateka", b=with_weapon(rules, stock(rules, "wrestler"), "pick"))
    assert str(fight.choose(move="Punch").roll(18, 5).asked.damage.dice) == "1d+2"


def test_a_critical_slam_rolls_the_table(table, slow):
    """The table doubles the damage, and the Thug has DR 1."""
    fight = table(a="wrestler", b=slow).choose(move="Slam", maneuver=Maneuver.MOVE_AND_ATTACK).roll(3)
    assert fight.asked.purpose is Purpose.CRITICAL_TABLE
    rolled = fight.roll(5).asked.damage.adds + 2
    assert fight.roll(2, 1)[2].body.injury == 2 * rolled - 1


def test_a_slam_is_at_the_move_that_is_left(table, slow):
    fight = table(a="wrestler", b=slow).do(Amend(1, hp=2, fp=2))
    assert fight.draft(move="Slam", maneuver=Maneuver.MOVE_AND_ATTACK).yards == 2


def test_a_critical_from_behind_cannot_find_the_eye(table, slow):
    fight = table(a="fencer", b=slow).choose(facing=Facing.BEHIND, target=Location.SKULL).roll(4, 6, 1)
    assert not fight[2].crippled


@pytest.mark.parametrize("technique", ["Jam", "Aggressive Parry"])
def test_a_fumbled_parry_strains_the_limb_that_made_it(table, technique):
    fight = table(a="karateka", b="thug").choose(**PASS).choose(move="Kick", target=Location.LEG).roll(6)
    fight.choose(way=technique).roll(18, 4)
    lost = Affliction.USELESS_LEG if technique == "Jam" else Affliction.USELESS_ARM
    assert [each.kind for each in fight[1].conditions] == [lost]


def test_a_waiter_who_is_stunned_before_their_stop_hit_makes_none(table):
    fight = table(a="fencer", b="thug").choose(**WAIT).choose().decide(Effect.STOP_HIT)
    fight.do(Amend(1, stunned=True)).choose().roll(8)
    assert fight.asked.threat.attacker == 2


def test_a_parry_wounds_the_arm_that_punched(table, rules):
    fight = table(a=stock(rules, "thug", basic_speed=9), b="guard").choose(move="Punch").roll(7)
    fight.do(Defend(means=Means(Kind.PARRY, "Broadsword"))).roll(7, 7, 6, 8)
    assert ([each.limb for each in fight[1].conditions], fight[1].grips[0].is_in_hand) == (["off"], True)


def test_an_arm_that_is_numbed_and_then_crippled_is_one_arm(table, slow):
    fight = table(a="fencer", b=slow).choose(target=Location.ARM).roll(3, 8, 3)
    assert [each.turns is None for each in fight[2].conditions] == [False]
    fight.do(Amend(2, crippled=(Location.ARM,), off_side=True))
    assert crippled_parts(fight[2]) == ((Location.ARM,), True)


def test_a_waits_response_has_the_conditions_of_its_own_turn(table):
    fight = table(a="fencer", b="thug").choose(**PASS).do(Afflict((1,), "Dark", attack=-5, turns=1))
    fight.choose(**PASS).choose(**WAIT).choose(maneuver=Maneuver.ATTACK).decide(Effect.INTERRUPTS)
    assert fight.choose().wants() == (Purpose.ATTACK, 16 - 5)
    assert fight.roll(15).roll(15).choose(maneuver=Maneuver.ATTACK).wants() == (Purpose.ATTACK, 16)


def test_a_condition_changes_a_slams_damage(table, slow):
    def adds(might):
        fight = table(a="wrestler", b=slow).do(Afflict((1,), "Might", damage=might))
        return fight.choose(move="Slam").roll(8).do(NO_DEFENSE).asked.damage.adds

    assert adds(3) - adds(0) == 3
