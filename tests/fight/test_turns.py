"""What a fight remembers from one turn to the next. Stock figures: see characters/stock.py."""

from copy import deepcopy
from dataclasses import replace

import pytest

from calculators.gurps.model.defenses.options import ToDefend
from calculators.gurps.model.dice_rolls import Purpose
from calculators.gurps.model.errors import MOST_FIGHTERS, Fault
from calculators.gurps.model.fight import Misstep
from calculators.gurps.model.fighters.fighter import Technique, Traits
from calculators.gurps.model.fighters.moves import Move
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Facing, Maneuver, Posture
from calculators.gurps.model.rolls import Outcome
from calculators.gurps.model.scene.questions import ToAct
from calculators.gurps.model.scene.steps import (
    RAPID_STRIKE,
    Adjust,
    Amend,
    Defend,
    Effect,
    Footwork,
    Join,
    Kind,
    Learn,
    Means,
    Overrule,
    Roll,
    Routine,
    RoutinePart,
    Status,
    Style,
)
from cornerman.kit import Rules
from harness.fights import Table, stock

DODGE, NO_DEFENSE = Means(Kind.DODGE), Defend()
SWORD, RAPIER = Means(Kind.PARRY, "Broadsword"), Means(Kind.PARRY, "Rapier")
STILL = {"footwork": Footwork.NONE}
WAIT = {"maneuver": Maneuver.MOVE}


def test_order_goes_by_speed_then_dx_then_dice(table):
    fight = table(a=["thug", "thug"], b="fencer").roll(4, 4, 2, 5)
    assert fight.fight.scene.order == (3, 2, 1)


def test_a_newcomer_takes_their_place_in_the_order(table, rules):
    fight = table(a="fencer", b="thug").choose(**WAIT).do(Join("b", stock(rules, "boxer")))
    assert [fight.asked.who, fight.choose(**WAIT).asked.who, fight.choose(**WAIT).asked.who] == [3, 2, 1]


def test_shock_lasts_one_turn_and_spares_defenses(table):
    fight = table(a="fencer", b="wrestler").choose().roll(10).do(NO_DEFENSE).roll(2)
    assert fight[2].body.injury == 2
    assert fight.choose(move="Punch").wants() == (Purpose.ATTACK, 12 - 2)
    assert fight.roll(14).choose(**WAIT).choose().wants() == (Purpose.ATTACK, 12)


def test_knockdown_stun_and_getting_back_into_it(table):
    fight = table(a="fencer", b="thug").choose().roll(10).do(NO_DEFENSE).roll(6)
    assert fight.wants() == (Purpose.KNOCKDOWN, 11)
    assert fight.roll(12).options("maneuver") == [Maneuver.DO_NOTHING]
    assert fight.choose().wants() == (Purpose.STUN, 11)
    fight.roll(12).choose().roll(10)
    assert fight.options("footwork") == [Footwork.NONE]
    assert fight.choose(means=DODGE).wants() == (Purpose.DEFENSE, 8 - 4 - 3)
    fight.roll(5, 1).choose().roll(11).choose(**WAIT)
    assert fight.draft().posture is Posture.KNEELING
    assert "Cudgel (Swing)" not in fight.options("move", maneuver=Maneuver.ATTACK)
    fight.choose().choose(**WAIT).choose(maneuver=Maneuver.READY, posture=Posture.STANDING).choose(**WAIT)
    assert fight.draft().maneuver is Maneuver.READY, "picking it up takes two"
    fight.choose().choose(**WAIT)
    assert fight.draft().move == "Cudgel (Swing)"


def test_staying_conscious_is_rolled_unless_they_lie_still(table):
    fight = table(a="fencer", b="thug").do(Amend(1, hp=0))
    fight.choose(maneuver=Maneuver.DO_NOTHING, limp=True).choose().roll(10)
    assert fight.wants() == (Purpose.DAMAGE, None), "one who lies still makes no defense"
    assert fight.roll(1).choose().wants() == (Purpose.CONSCIOUSNESS, 11)
    assert fight.roll(12).fight.is_over


@pytest.mark.parametrize(("total", "status"), [(13, Status.MORTALLY_WOUNDED), (14, Status.DEAD)])
def test_a_failed_death_roll(table, total, status):
    fight = table(a="fencer", b="thug").do(Amend(2, hp=-11)).choose().roll(10).do(NO_DEFENSE).roll(3, total)
    assert (fight[2].status, fight.fight.is_over) == (status, True)


@pytest.mark.parametrize(("limb", "next_move"), [(Location.ARM, "Kick"), (Location.LEG, "Cudgel (Swing)")])
def test_the_obvious_tap_allows_for_a_crippled_limb(table, limb, next_move):
    fight = table(a="guard", b="thug").choose(target=limb).roll(10).do(NO_DEFENSE).roll(6, 10)
    assert (fight[2].crippled, fight[2].body.injury) == ((limb,), 7)
    fight.do(Amend(2, shock=0))
    assert (fight.draft().maneuver, fight.draft().move) == (Maneuver.ATTACK, next_move)


def test_a_knockdown_leaves_nothing_to_ask_about_a_crippled_limb(table):
    fight = table(a="guard", b="thug").choose(target=Location.ARM).roll(10).do(NO_DEFENSE).roll(6, 12)
    assert fight.asked == ToAct(2)


def test_parries_and_the_retreat_are_used_up_until_the_next_turn(table):
    fight = table(a=["fencer", "boxer"], b="guard").choose().roll(10)
    assert fight.choose(means=SWORD).wants() == (Purpose.DEFENSE, 11 + 1)
    fight.roll(10).choose().roll(10)
    assert fight.options("footwork") == [Footwork.NONE]
    assert fight.choose(means=SWORD).wants() == (Purpose.DEFENSE, 11 - 4)
    fight.roll(12, 1).choose(**WAIT).choose().roll(10)
    assert fight.choose(means=SWORD).wants() == (Purpose.DEFENSE, 11 + 1)


def test_all_out_attack_leaves_no_defense(table):
    fight = table(a="fencer", b="guard").choose(maneuver=Maneuver.ALL_OUT_DETERMINED)
    assert fight.wants() == (Purpose.ATTACK, 20)
    assert fight.roll(17).choose().roll(10).wants() == (Purpose.DAMAGE, None)


def test_committed_attack_gives_up_the_attacking_hand(table):
    fight = table(a="fencer", b="guard").choose(maneuver=Maneuver.COMMITTED_STRONG).roll(17).choose().roll(10)
    assert RAPIER not in fight.options("means")
    assert fight.choose(means=DODGE, **STILL).wants() == (Purpose.DEFENSE, 10 - 2)


def test_defensive_attack_helps_the_parry(table):
    fight = table(a="fencer", b="guard").choose(maneuver=Maneuver.DEFENSIVE).roll(17).choose().roll(10)
    assert fight.choose(means=RAPIER, **STILL).wants() == (Purpose.DEFENSE, 12 + 1)


def test_a_double_defense_tries_two_different_ones(table):
    fight = table(a="fencer", b="guard").choose(maneuver=Maneuver.ALL_OUT_DEFENSE, favors=None)
    fight.choose().roll(10).choose(means=RAPIER, **STILL).roll(14)
    assert RAPIER not in fight.options("means")
    assert fight.choose(means=DODGE, **STILL).roll(14).wants() == (Purpose.DAMAGE, None)


def test_evaluate_builds_to_its_cap_and_is_spent(table):
    fight = table(a="fencer", b="guard")
    for _ in range(4):
        fight.choose(maneuver=Maneuver.EVALUATE).choose(**WAIT)
    assert fight.choose().wants() == (Purpose.ATTACK, 16 + 3)
    assert fight.roll(17).choose(**WAIT).choose(target=Location.TORSO).wants() == (Purpose.ATTACK, 16)


def test_a_feint_and_a_riposte_add_up(table):
    fight = table(a="fencer", b="guard").choose(maneuver=Maneuver.FEINT).roll(11, 11)
    fight.choose().roll(10)
    assert fight.options("riposte", means=RAPIER) == [0, 1, 2, 3]
    assert fight.choose(means=RAPIER, riposte=3, **STILL).wants() == (Purpose.DEFENSE, 12 - 3)
    struck = fight.roll(9).choose().roll(10).fight
    assert fight.choose(means=SWORD, **STILL).wants() == (Purpose.DEFENSE, 11 - 3 - 3)
    fight.fight = struck
    assert fight.choose(means=DODGE, **STILL).wants() == (Purpose.DEFENSE, 10 - 3 - 1)
    fight.roll(6).choose(**WAIT).choose().roll(10)
    assert fight.choose(means=SWORD, **STILL).wants() == (Purpose.DEFENSE, 11)


def test_a_riposte_is_lost_on_another_weapon(table):
    fight = table(a="fencer", b="guard").choose(**WAIT).choose().roll(10)
    fight.choose(means=RAPIER, riposte=3).roll(9).choose(move="Kick").roll(10)
    assert fight.choose(means=SWORD, **STILL).wants() == (Purpose.DEFENSE, 11)


def test_deceptive_and_telegraphic_attacks(table):
    fight = table(a="fencer", b="guard")
    assert fight.options("style") == [
        Style(),
        Style(telegraphic=True),
        *(Style(deceptive=n) for n in (1, 2, 3)),
    ]
    assert fight.choose(style=Style(deceptive=3)).wants() == (Purpose.ATTACK, 10)
    assert fight.roll(10).choose(means=DODGE, **STILL).wants() == (Purpose.DEFENSE, 10 - 3)


def test_rapid_strike_and_extra_attack(table, rules):
    fight = table(a=stock(rules, "karateka", traits=Traits(extra_attacks=1)), b="guard")
    levels = []
    for series in (RAPID_STRIKE, RAPID_STRIKE, ""):
        levels.append(fight.choose(series=series, move="Punch").wants()[1])
        fight.do(Overrule(Purpose.ATTACK, Outcome.FAILURE))
    assert (levels, fight.asked.who) == ([13, 13, 16], 2)


def test_a_foe_learns_a_combination(table):
    one_two = Routine("One-two", (RoutinePart("Punch"), RoutinePart("Punch", Location.FACE)), points=5)
    fight = table(a="boxer", b="wrestler").do(Learn(1, one_two))
    dodges = []
    for _ in range(3):
        for level in (14 - 4, 12 - 4):
            assert fight.choose(series="One-two").wants() == (Purpose.ATTACK, level)
            dodges.append(fight.roll(7).choose(means=DODGE, **STILL).wants()[1])
            fight.roll(7)
        fight.choose(**WAIT)
    assert dodges == [8, 8 + 3, 8, 8 + 3, 8 + 1, 8 + 4]


def test_a_failed_setup_ends_a_combination(table):
    parts = (RoutinePart("grapple"), RoutinePart("throw"), RoutinePart("Kick"))
    fight = table(a="karateka", b="wrestler").do(Learn(1, Routine("Throw", parts)))
    assert fight.choose(series="Throw").wants() == (Purpose.ATTACK, 14 - 6)
    assert fight.roll(12).asked == ToAct(2)


def test_the_untrained_check_for_fear_and_toss_a_coin(table):
    fight = table(a="bystander", b="thug").decide(Effect.NONE)
    assert fight.wants() == (Purpose.FRIGHT, 13)
    fight.roll(13).choose(**WAIT).decide(Effect.FIGHTS).roll(3)
    assert fight.options("maneuver") == [Maneuver.ALL_OUT_DETERMINED]
    assert (fight.options("style"), fight.options("series")) == ([Style(), Style(telegraphic=True)], [""])
    fight.choose(move="Punch").roll(15).choose(**WAIT).decide(Effect.FIGHTS).roll(4)
    assert (fight.options("maneuver"), fight.options("favors")) == ([Maneuver.ALL_OUT_DEFENSE], [Kind.DODGE])


def test_the_worst_results_of_a_fright_check_are_the_gms_call(table):
    fight = table(a="bystander", b="thug").decide(Effect.NONE).roll(14, 11).decide(Effect.FLEES)
    assert (fight[1].status, fight.fight.is_over) == (Status.FLED, True)


def test_a_miss_by_one_finds_the_torso(table):
    fight = table(a="fencer", b="wrestler").choose(target=Location.VITALS).roll(14).do(NO_DEFENSE).roll(3)
    assert fight[2].body.injury == 2 * 2


def test_a_weapon_that_parries_a_fist_may_wound_it(table):
    fight = table(a="karateka", b="guard").choose(move="Punch").roll(10).choose(means=SWORD).roll(10)
    assert fight.wants() == (Purpose.PARRY_STRIKE, 13 - 4)
    assert fight.roll(9, 1)[1].body.injury == 6


def test_punching_armor_hurts_and_knocks_back(table):
    fight = (
        table(a="boxer", b="guard").choose().roll(10).do(NO_DEFENSE).do(Overrule(Purpose.DAMAGE, amount=10))
    )
    assert fight.wants() == (Purpose.KNOCKBACK, 11)
    fight.roll(12)
    assert (fight[2].posture, fight[2].body.injury, fight[1].body.injury) == (Posture.LYING, 6, 2)


def test_there_is_no_defense_from_behind(table):
    fight = table(a="fencer", b="guard")
    assert Location.SPINE not in fight.options("target")
    assert fight.choose(facing=Facing.BEHIND, target=Location.SKULL).wants() == (Purpose.ATTACK, 16 - 5)
    assert fight.roll(10).wants() == (Purpose.DAMAGE, None)


def test_the_gm_adjusts_a_roll_and_overrules_another(table):
    fight = table(a="fencer", b="thug").choose(modifier=-2)
    assert fight.wants() == (Purpose.ATTACK, 14)
    fight.do(Overrule(Purpose.ATTACK, Outcome.SUCCESS)).do(NO_DEFENSE).roll(6).do(
        Adjust(Purpose.KNOCKDOWN, 2)
    )
    assert fight.wants() == (Purpose.KNOCKDOWN, 13)
    assert not fight.roll(13)[2].stunned


def test_a_fighter_who_leaves_mid_blow_ends_the_turn(table):
    fight = table(a="fencer", b=["boxer", "thug"]).choose(foe=2).roll(10)
    assert isinstance(fight.asked, ToDefend)
    assert fight.do(Amend(2, status=Status.LEFT)).asked == ToAct(3)


def test_what_the_house_rules_turn_off_is_not_offered(book):
    data = deepcopy(book.games["gurps"].data)
    for slug in ("committed-attack", "telegraphic-attack", "untrained-fighters"):
        data["rules"][slug]["off"] = True
    fight = Table(Rules("gurps", data), a="fencer", b="bystander")
    assert Maneuver.COMMITTED_STRONG not in fight.options("maneuver")
    assert Style(telegraphic=True) not in fight.options("style")


@pytest.mark.parametrize(
    ("event", "fault"),
    [
        (Roll(Purpose.ATTACK, 19), Fault.IMPOSSIBLE_ROLL),
        (Roll(Purpose.DAMAGE, 4), Fault.NOT_WANTED),
        (Defend(), Fault.NOT_WANTED),
        (Amend(3, hp=1), Fault.NOT_ALLOWED),
        (Amend(1, hp=11), Fault.NOT_ALLOWED),
    ],
)
def test_an_event_that_cannot_come_next_is_refused(table, event, fault):
    with pytest.raises(Misstep) as caught:
        table(a="fencer", b="guard").choose().do(event)
    assert caught.value.fault is fault


def test_the_roster_has_a_limit(table, rules):
    fight = table(a=[stock(rules, "thug")] * MOST_FIGHTERS)
    with pytest.raises(Misstep) as caught:
        fight.do(Join("b", stock(rules, "thug")))
    assert caught.value.fault is Fault.TOO_MANY_FIGHTERS


def test_a_wound_on_ones_own_turn_is_not_felt_until_the_next(table):
    fight = (
        table(a="wrestler", b="fencer").choose(**WAIT).choose(maneuver=Maneuver.ALL_OUT_DOUBLE, move="Punch")
    )
    fight.roll(10).choose(means=RAPIER).roll(10, 10, 3)
    assert fight.choose().wants() == (Purpose.ATTACK, 12)
    assert fight.roll(15).choose(**WAIT).choose(maneuver=Maneuver.ATTACK).wants() == (Purpose.ATTACK, 12 - 2)


def test_a_feint_below_the_lowest_skill_is_not_rolled(table):
    fight = table(a="fencer", b="guard").choose(maneuver=Maneuver.FEINT, modifier=-14)
    assert (fight.asked, fight[1].edge.feint) == (ToAct(2), 0)


def test_defensive_attack_helps_only_the_first_parry_used(table):
    fight = table(a="fencer", b=["boxer", "wrestler"]).choose(maneuver=Maneuver.DEFENSIVE).roll(17)
    fight.choose(move="Punch").roll(10).choose(means=RAPIER, **STILL).roll(14, 1).choose(move="Punch").roll(
        10
    )
    assert fight.choose(means=Means(Kind.PARRY, "Bare hands"), **STILL).wants() == (Purpose.DEFENSE, 11)


def test_the_same_attack_again_is_not_assumed_to_come_from_behind(table):
    fight = table(a="fencer", b="guard").choose(facing=Facing.BEHIND, target=Location.NECK, modifier=2)
    again = fight.roll(16).choose(**WAIT).draft()
    assert (again.target, again.facing, again.modifier) == (Location.NECK, Facing.FRONT, 0)


def test_a_riposte_on_one_foe_does_not_cancel_another(table):
    fight = table(a="fencer", b=["guard", "thug"]).choose(**WAIT)
    for penalty in (3, 2):
        fight.choose().roll(10).choose(means=RAPIER, riposte=penalty, **STILL).roll(7)
    fight.choose(foe=2).roll(10)
    assert fight.choose(means=SWORD, **STILL).wants() == (Purpose.DEFENSE, 11 - 3)


def test_a_riposte_reaches_each_part_of_a_combination_but_only_the_first_of_a_rapid_strike(table):
    def second_dodge(series):
        fight = table(a="karateka", b="wrestler").do(Learn(1, Routine("Two", (RoutinePart("Punch"),) * 2)))
        fight.choose(**WAIT).choose(move="Punch").roll(10)
        fight.choose(means=Means(Kind.PARRY, "Karate"), riposte=2).roll(9)
        fight.choose(series=series, move="Punch").roll(10).do(NO_DEFENSE).roll(1).choose().roll(10)
        return fight.choose(means=DODGE, **STILL).wants()[1]

    assert (second_dodge("Two"), second_dodge(RAPID_STRIKE)) == (8 - 1, 8)


def test_a_targeted_attack_helps_only_the_attack_that_it_names(table, rules):
    def skill(fighter, **choice):
        return table(a=fighter, b="thug").choose(**choice).wants()[1]

    assert skill("boxer", move="Punch", target=Location.FACE) == 12
    assert skill("boxer", move="uppercut", target=Location.FACE) == 14 - 1 - 5
    breakfall = Technique(name="Breakfall", level=19, skill="Karate", move=Move.TECHNIQUE, target=None)
    karateka = stock(rules, "karateka", techniques=(breakfall,))
    assert skill(karateka, move="knee_strike", target=None) == 16 - 1
    throttle = Technique(name="TA", level=13, skill="Wrestling", move=Move.GRAPPLE, target=Location.NECK)
    wrestler = stock(rules, "wrestler", techniques=(throttle,))
    assert [skill(wrestler, move="grapple", target=at) for at in (Location.NECK, Location.FACE)] == [
        13,
        11,
    ]


def test_the_untrained_cannot_feint_by_way_of_an_all_out_attack(table, rules):
    fight = table(a=stock(rules, "boxer", dx=15), b="thug")
    assert Maneuver.ALL_OUT_DOUBLE in fight.options("maneuver")
    assert Maneuver.ALL_OUT_FEINT not in fight.options("maneuver")


def test_a_weapon_that_parries_a_bite_meets_the_face(table, rules):
    bite = replace(stock(rules, "boxer").attacks[0], name="Bite", move=Move.BITE, weapon="")
    fight = table(a=stock(rules, "boxer", attacks=(bite,)), b="guard").choose(move="Bite").roll(10)
    assert fight.choose(means=SWORD).roll(10, 10, 1).fight.told[-1].wound.blow.location is Location.FACE
