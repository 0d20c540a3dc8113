"""Techniques and special moves, played. The Karateka has Karate-16, Judo-14 and thrust 1d-1."""

from dataclasses import replace

import pytest

from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.bodies import Anatomy, BodyPart, RandomHit
from calculators.gurps.model.defenses.options import defenses_in
from calculators.gurps.model.dice_rolls import Purpose
from calculators.gurps.model.fighters.equipment import with_weapon
from calculators.gurps.model.fighters.fighter import Learned
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Facing, Maneuver, Posture
from calculators.gurps.model.scene.conditions import Affliction
from calculators.gurps.model.scene.questions import ToAct
from calculators.gurps.model.scene.steps import (
    ACROBATIC,
    BEAT,
    DISARM,
    DUAL_WEAPON,
    RAPID_STRIKE,
    WHIRLWIND,
    Amend,
    Defend,
    Effect,
    Footwork,
    Grip,
    Kind,
    Learn,
    Means,
    Routine,
    RoutinePart,
    Surprise,
    Topic,
    Where,
)
from harness.fights import stock

DODGE, NO_DEFENSE, PASS = Means(Kind.DODGE), Defend(), {"maneuver": Maneuver.MOVE}


def knowing(rules, key, *learned, **changes):
    return stock(rules, key, learned=tuple(Learned(*each) for each in learned), **changes)


def acrobat(rules, key, level):
    fighter = stock(rules, key)
    return replace(fighter, training=replace(fighter.training, acrobatics=level))


def scores(fight, **choice):
    legal = defenses_in(fight.rules, fight.fight.scene, fight.asked).legal(Defend(**choice))
    return {means.parry or means.kind: each.score.value for means, each in legal.items()}


def having_parried(fight, parry="Judo"):
    """The first fighter lets the second attack, and parries."""
    return fight.choose(**PASS).choose(foe=1).roll(9).choose(means=Means(Kind.PARRY, parry)).roll(9)


@pytest.fixture
def locked(table):
    fight = having_parried(table(a="karateka", b="thug"))
    return fight.choose(move="Arm Lock").roll(10).do(NO_DEFENSE)


def test_the_level_on_the_sheet_beats_the_default(table, rules):
    assert table(a="karateka", b="thug").choose(move="Sweep").wants() == (Purpose.ATTACK, 16 - 3)
    drilled = knowing(rules, "karateka", ("Sweeping Kick", 14, "judo"))
    assert table(a=drilled, b="thug").choose(move="Sweep").wants() == (Purpose.ATTACK, 14)


def test_an_arm_lock_needs_a_parry_or_a_hold(table):
    fight = table(a="karateka", b="thug")
    assert "Arm Lock" not in fight.options("move")
    assert "Arm Lock" in having_parried(fight).options("move")
    assert "Arm Lock" not in fight.choose(**PASS).choose(**PASS).options("move")


def test_each_failed_escape_tightens_an_arm_lock(locked):
    grips = []
    for _ in range(2):
        grips.append(locked.choose(move="break_free").roll(10).wants()[1])
        locked.roll(10).decide(Effect.NONE).choose(**PASS)
    assert grips == [11 + 5 + 4, 11 + 5 + 4 + 1]


def test_an_arm_lock_does_its_margin_and_then_only_hurts(locked):
    locked.choose(**PASS).decide(Effect.TWISTS)
    assert locked.wants() == (Purpose.CONTEST, 14)
    locked.roll(6, 12, 10)
    assert (locked[2].body.hp_now, locked[2].crippled, locked.asked) == (12 - 7, (Location.ARM,), ToAct(1))
    locked.choose(**PASS).choose(**PASS).decide(Effect.TWISTS).roll(11, 12)
    assert (locked[2].body.hp_now, locked[2].shock.size(locked.rules)) == (12 - 7, 3)


def test_a_locked_foe_defends_at_minus_four(locked):
    locked.choose(**PASS).decide(Effect.NONE).choose(move="Kick", target=Location.TORSO).roll(10)
    assert scores(locked)[Kind.DODGE] == 8 - 4


def test_a_choke_hold_comes_from_behind_and_tires(table):
    fight = table(a="karateka", b="thug")
    assert fight.options("facing", move="Choke Hold") == [Facing.RUNAROUND, Facing.BEHIND]
    fight.choose(move="Choke Hold").roll(12).do(NO_DEFENSE).choose(**PASS)
    assert fight[2].fp == 11 - 1
    assert fight.choose(move="strangle").wants() == (Purpose.CONTEST, 11 + 3)


def test_a_neck_snap_does_swing_damage(table):
    fight = table(a="wrestler", b="thug").choose(move="grapple", target=Location.NECK).roll(8)
    fight.do(NO_DEFENSE).choose(**PASS).choose(move="Neck Snap").roll(6, 12, 4)
    assert fight[2].body.injury == 4 * 3 // 2


@pytest.mark.parametrize(("rolls", "posture"), [((10, 10), Posture.LYING), ((11, 10), Posture.STANDING)])
def test_a_sweep_fells_a_foe_who_loses(table, rolls, posture):
    fight = table(a="karateka", b="thug").choose(move="Sweep").roll(13).do(NO_DEFENSE).roll(*rolls)
    assert (fight[1].posture, fight[2].posture, fight[2].body.injury) == (Posture.STANDING, posture, 0)


def test_a_missed_kick_needs_a_dx_roll(table):
    fight = table(a="karateka", b="thug").choose(move="Kick", target=Location.LEG).roll(15)
    assert fight.wants() == (Purpose.BALANCE, 14)
    assert fight.roll(15)[1].posture is Posture.LYING


def test_a_missed_stamp_kick_costs_only_the_retreat(table):
    fight = table(a="karateka", b="thug").choose(move="Stamp Kick").roll(14, 15).choose(foe=1).roll(9)
    assert (fight[1].posture, fight.options("footwork")) == (Posture.STANDING, [Footwork.NONE])


def test_a_flying_jump_kick_is_hard_to_parry_and_to_land_from(table):
    fight = table(a="karateka", b="thug")
    assert "Jump Kick" not in fight.options("move")
    fight.choose(maneuver=Maneuver.ALL_OUT_STRONG, move="Jump Kick").roll(10)
    assert (scores(fight)["Cudgel"], scores(fight)[Kind.DODGE]) == (8 - 2, 8)
    assert fight.choose(means=DODGE).roll(8).wants() == (Purpose.BALANCE, 14 - 4)


def test_a_spinning_kick_moves_the_defense_by_the_margin(table):
    fight = table(a="karateka", b="thug").choose(maneuver=Maneuver.COMMITTED_STRONG, move="Spinning Kick")
    assert scores(fight.roll(12, 9, 10))[Kind.DODGE] == 8 + 2
    fight.do(NO_DEFENSE).roll(1).choose(foe=1).roll(7)
    assert scores(fight)["Karate"] == 12 - 3


def test_an_axe_kick_lowers_only_later_parries(table):
    fight = table(a=["karateka", "boxer"], b="thug")
    fight.choose(maneuver=Maneuver.COMMITTED_STRONG, move="Axe Kick").roll(10)
    assert scores(fight)["Cudgel"] == 8
    fight.choose(means=DODGE).roll(8).choose(foe=3).roll(10)
    assert (scores(fight)["Cudgel"], scores(fight)[Kind.DODGE]) == (8 - 1, 8)


def test_a_back_kick_leaves_you_open(table):
    fight = table(a="karateka", b="thug").choose(move="Back Kick").roll(10).choose(means=DODGE).roll(8)
    assert scores(fight.choose(foe=1).roll(9))["Karate"] == 12 - 2


def test_a_knee_finds_the_groin_of_a_held_foe(table):
    fight = table(a="karateka", b="thug").choose(move="grapple").roll(10).do(NO_DEFENSE).choose(**PASS)
    assert fight.choose(move="knee_strike", target=Location.GROIN).wants() == (Purpose.ATTACK, 16 - 1)
    assert scores(fight.roll(10))[Kind.DODGE] == 8 - 1 - 2


def test_an_eye_poke_stops_at_blinding(table):
    fight = table(a="karateka", b="thug").choose(move="Eye-Poke").roll(7).do(NO_DEFENSE).roll(6)
    assert (fight[2].body.injury, fight[2].crippled) == (2, (Location.EYE,))
    assert fight.roll(4).wants() == (Purpose.FLINCH, 10)
    assert fight.roll(11)[2].has(Affliction.FLINCHING)


@pytest.mark.parametrize(("move", "hurts"), [("Punch", 0), ("Exotic Hand Strike", 1)])
def test_an_exotic_hand_strike_hurts_on_any_armor(table, move, hurts):
    fight = table(a="karateka", b="thug").choose(move=move).roll(10).do(NO_DEFENSE).roll(5)
    assert fight[1].body.injury == hurts


def test_a_push_kick_knocks_back_and_does_no_injury(table):
    fight = table(a="karateka", b="thug").choose(move="Push Kick", target=Location.LEG).roll(10)
    assert fight.do(NO_DEFENSE).roll(4).wants() == (Purpose.KNOCKBACK, 10 - 2)
    assert fight[2].body.injury == 0


@pytest.mark.parametrize(("rolls", "fallen"), [((4, 2), [2]), ((2, 4), [1]), ((1, 1), []), ((3, 3, 11), [2])])
def test_who_falls_in_a_slam(table, rolls, fallen):
    fight = table(a="wrestler", b="thug").choose(maneuver=Maneuver.MOVE_AND_ATTACK, move="Slam", yards=5)
    assert fight.wants() == (Purpose.ATTACK, 12)
    fight.roll(10).do(NO_DEFENSE).roll(*rolls)
    assert [who for who in (1, 2) if fight[who].posture is Posture.LYING] == fallen


def test_a_shield_rush_adds_db_and_a_drop_kick_ends_prone(table):
    rush = table(a="guard", b="thug").choose(move="Shield Rush", yards=5).roll(10).do(NO_DEFENSE)
    assert str(rush.asked.damage.dice) == "1d+1"
    kick = table(a="wrestler", b="thug").choose(maneuver=Maneuver.MOVE_AND_ATTACK, move="Drop Kick").roll(14)
    assert (kick[1].posture, kick[1].has(Affliction.NO_DODGE)) == (Posture.LYING, True)


def test_a_trip_fells_one_who_slams(table):
    fight = table(a="karateka", b="thug").choose(**PASS).choose(move="Slam").roll(9)
    fight.choose(way="Trip", means=Means(Kind.PARRY, "Trip"))
    assert (fight.wants()[1], fight.roll(9).wants()) == (11 - 1, (Purpose.BALANCE, 10 - 5))
    assert fight.roll(6)[2].posture is Posture.LYING


def test_an_aggressive_parry_wounds_the_arm_and_a_jam_needs_a_low_attack(table):
    fight = table(a="karateka", b="thug").choose(**PASS).choose(move="Punch").roll(9)
    assert fight.options("way") == ["", "Aggressive Parry"]
    fight.choose(way="Aggressive Parry", means=Means(Kind.PARRY, "Aggressive Parry")).roll(11)
    assert (fight.wants(), fight.roll(10, 6)[2].body.injury) == ((Purpose.PARRY_STRIKE, 16 - 2), 3)
    assert "Jam" in fight.choose(**PASS).choose(move="Kick", target=Location.LEG).roll(5).options("way")


@pytest.mark.parametrize(("effect", "crippled"), [(Effect.NONE, ()), (Effect.HITS_THE_LIMB, (Location.ARM,))])
def test_after_a_failed_aggressive_parry_the_foe_may_hit_that_arm(table, effect, crippled):
    fight = table(a="karateka", b="thug").choose(**PASS).choose(move="Cudgel (Swing)").roll(6)
    fight.choose(way="Aggressive Parry", means=Means(Kind.PARRY, "Aggressive Parry")).roll(14)
    assert fight.decide(effect).roll(4)[1].body.injury == 6
    assert fight[1].crippled == crippled


def test_a_counterattack_follows_a_defense(table):
    fight = table(a="fencer", b="thug")
    assert "Counterattack" not in fight.options("way")
    having_parried(fight, "Rapier").choose(way="Counterattack")
    assert fight.wants() == (Purpose.ATTACK, 16 - 5)
    assert (scores(fight.roll(10))["Cudgel"], scores(fight)[Kind.DODGE]) == (8 - 2, 8 - 1)


@pytest.mark.parametrize(
    ("rolls", "theirs", "ours"),
    [
        ((10, 10), (Where.DROPPED, True), Where.MAIN),
        ((15, 8), (Where.MAIN, False), Where.MAIN),
        ((15, 7), (Where.MAIN, True), Where.MAIN),
        ((18,), (Where.MAIN, True), Where.DROPPED),
    ],
)
def test_a_disarm(table, rules, rolls, theirs, ours):
    fight = table(a=knowing(rules, "fencer", ("Disarming", 18, "rapier")), b="thug").choose(way=DISARM)
    assert fight.wants() == (Purpose.ATTACK, 18 - 4)
    fight.roll(10).do(NO_DEFENSE).roll(*rolls)
    assert (fight[2].grips[0][1:3], fight[1].grips[0].where) == (theirs, ours)


def test_a_shield_is_no_help_against_a_disarm(table):
    plain = scores(table(a="fencer", b="guard").choose().roll(10))
    found = scores(table(a="fencer", b="guard").choose(way=DISARM).roll(10))
    assert (Kind.BLOCK in found, found[Kind.DODGE]) == (False, plain[Kind.DODGE] - 2)


def test_a_beat_lowers_one_defense_for_everyone_through_the_next_turn(table):
    fight = table(a=["fencer", "boxer"], b="thug")
    assert BEAT not in fight.options("way", maneuver=Maneuver.FEINT)
    fight.choose(**PASS).choose(**PASS).choose(foe=1).roll(9).choose(means=Means(Kind.PARRY, "Rapier")).roll(
        9
    )
    assert fight.choose(maneuver=Maneuver.FEINT, way=BEAT).wants() == (Purpose.CONTEST, 16 - 14 + 10)
    fight.roll(9, 15).choose(foe=3).roll(10)
    assert (scores(fight)["Cudgel"], scores(fight)[Kind.DODGE]) == (8 - 3, 8)
    assert fight.choose(means=DODGE).roll(8).choose(**PASS)[3].has(Affliction.BEATEN)
    assert not fight.choose(**PASS)[3].has(Affliction.BEATEN)


def test_ground_fighting(table, rules):
    fight = table(a=knowing(rules, "karateka", ("Ground Fighting", 15, "karate")), b="thug")
    fight.do(Amend(1, posture=Posture.LYING)).choose(maneuver=Maneuver.ATTACK, move="Punch")
    assert fight.wants() == (Purpose.ATTACK, 15)
    assert scores(fight.roll(16).choose(foe=1).roll(9))["Karate"] == 12 - 1


def test_a_dual_weapon_attack_uses_each_hand_once(table, rules):
    learned = ("Dual-Weapon Attack", 14, "rapier"), ("Off-Hand Weapon Training", 15, "rapier")
    fencer = with_weapon(rules, knowing(rules, "fencer", *learned), "rapier")
    fight = table(a=fencer, b="thug")
    assert DUAL_WEAPON not in fight.options("series")
    fight.do(Amend(1, grips=(Grip("Rapier", Where.MAIN), Grip("Rapier #2", Where.OFF))))
    assert fight.choose(series=DUAL_WEAPON, move="Rapier (Thrust)").wants() == (Purpose.ATTACK, 14)
    assert scores(fight.roll(10))[Kind.DODGE] == 8 - 1
    assert fight.choose(means=DODGE).roll(8).options("move") == ["Rapier #2", "nothing"]
    assert fight.choose().wants() == (Purpose.ATTACK, 14 - 1)


def test_a_whirlwind_strikes_each_foe_once_at_a_random_place(table):
    fight = table(a="karateka", b=["thug", "wrestler"])
    fight.choose(maneuver=Maneuver.ALL_OUT_DOUBLE, series=WHIRLWIND, move="Punch", foe=2)
    assert fight.roll(8).wants() == (Purpose.ATTACK, 16 - 5 - 2)
    assert fight.roll(12).options("foe") == [3]
    assert fight.choose().roll(10, 12).asked == ToAct(3)


@pytest.mark.parametrize("contested", [False, True])
def test_any_other_technique_is_played_by_hand(table, rules, contested):
    fight = table(a=knowing(rules, "wrestler", ("Head Lock", 13, "wrestling")), b="thug")
    fight.choose(move="Head Lock", contested=contested)
    assert fight.wants() == (Purpose.CONTEST if contested else Purpose.ATTACK, 13)
    fight.roll(8).roll(12) if contested else fight.roll(8).do(NO_DEFENSE)
    assert fight.asked.topic is Topic.TECHNIQUE
    assert fight.decide(Effect.FALLS)[2].posture is Posture.LYING


def test_extra_effort_costs_fp_for_each_blow(table):
    fight = table(a="fencer", b="thug").choose(series=RAPID_STRIKE, effort=True)
    assert fight.wants() == (Purpose.ATTACK, 16 - 3)
    assert fight.roll(15).choose().roll(15)[1].fp == 11 - 2
    fight.choose(effort=True).roll(9)
    plain = scores(fight)[Kind.DODGE]
    assert fight.choose(means=DODGE, footwork=Footwork.NONE, feverish=True).wants()[1] == plain + 2
    assert str(fight.roll(15).asked.damage.dice) == "1d+4"
    assert (fight.roll(1)[1].fp, fight[2].fp) == (11 - 3, 11 - 1)
    assert not fight.draft().effort


@pytest.mark.parametrize(("roll", "dodge"), [(12, 8 + 2), (13, 8 - 2)])
def test_an_acrobatic_dodge(table, rules, roll, dodge):
    fight = table(a="fencer", b=acrobat(rules, "thug", 12)).choose(series=RAPID_STRIKE).roll(10)
    assert fight.choose(way=ACROBATIC, means=DODGE, footwork=Footwork.NONE).roll(roll).wants()[1] == dodge
    assert ACROBATIC not in fight.roll(5).choose().roll(10).options("way")


def test_a_body_without_limbs_has_no_move_that_needs_one(table):
    fight = table(a="swarm", b=["thug", "boxer"])
    assert set(Turn(fight.rules, fight.fight.scene, ToAct(1)).moves) == {"Scorch", "Slam"}


def test_a_sacrificial_dodge_may_shield_one_who_has_no_defense(table):
    fight = table(a="fencer", b=["thug", "wrestler"]).choose(foe=2, facing=Facing.BEHIND).roll(10)
    assert (fight.asked.who, fight.options("means")) == (2, [Means()])
    fight.choose(friend=3).roll(8, 2)
    assert (fight[2].body.injury, fight[3].body.injury) == (0, 2)


def test_a_sacrificial_dodge_takes_the_blow(table):
    fight = table(a="fencer", b=["thug", "wrestler"]).choose(foe=2).roll(10).choose(friend=3).roll(8, 2)
    assert (fight[2].body.injury, fight[3].body.injury) == (0, 2)


BLOB = Anatomy(
    parts=(BodyPart(place=Location("ooze"), penalty=-2),), random_hits=(RandomHit(18, Location("ooze")),)
)


@pytest.mark.parametrize(("target", "rolls"), [(Location("ooze"), (8, 2)), (None, (8, 10, 2))])
def test_a_sacrificial_dodge_takes_the_blow_on_its_own_body(table, rules, target, rolls):
    fight = table(a="fencer", b=[stock(rules, "thug", anatomy=BLOB), "wrestler"])
    fight.choose(foe=2, target=target).roll(10).choose(friend=3).roll(*rolls)
    assert (fight[2].body.injury, fight[3].body.injury) == (0, 2)


def test_a_foe_with_no_torso_is_disarmed_as_any_other_is(table, rules):
    foes = ("thug", stock(rules, "thug", anatomy=BLOB))
    human, blob = (table(a="fencer", b=foe).choose(way=DISARM).wants() for foe in foes)
    assert human == blob


@pytest.mark.parametrize(
    ("roll", "posture", "who"),
    [(4, Posture.STANDING, 1), (10, Posture.STANDING, 2), (11, Posture.SITTING, 2)],
)
def test_an_acrobatic_stand(table, rules, roll, posture, who):
    fight = table(a=acrobat(rules, "fencer", 16), b="thug").do(Amend(1, posture=Posture.LYING))
    fight.choose(posture=Posture.STANDING).roll(roll)
    assert (fight[1].posture, fight.asked.who) == (posture, who)


def test_a_held_fighter_has_fewer_maneuvers_and_may_drop_what_they_ready(table):
    fight = table(a="wrestler", b="thug").choose(move="grapple").roll(10).do(NO_DEFENSE)
    barred = {Maneuver.FEINT, Maneuver.WAIT, Maneuver.MOVE_AND_ATTACK}
    assert not barred & set(fight.options("maneuver"))
    fight.do(Amend(2, grips=(Grip("Cudgel", Where.CARRIED),))).choose(maneuver=Maneuver.READY)
    assert (fight.wants(), fight.roll(7)[2].grips[0].where) == ((Purpose.KEEP_HOLD, 10 - 4), Where.DROPPED)


def test_a_stop_thrust_goes_first_and_its_shock_spoils_the_attack(table):
    fight = table(a="fencer", b="thug").choose(maneuver=Maneuver.WAIT).choose(foe=1).decide(Effect.INTERRUPTS)
    fight.choose(yards=4).roll(10).do(NO_DEFENSE)
    assert str(fight.asked.damage.dice) == "1d+1"
    assert fight.roll(1).wants() == (Purpose.ATTACK, 11 - 2)
    assert fight.roll(12).asked == ToAct(1)


def test_the_worse_roll_of_a_stop_hit_defends_at_a_penalty(table):
    plain = scores(table(a="fencer", b="thug").choose(**PASS).choose(foe=1).roll(9))
    fight = table(a="fencer", b="thug").choose(maneuver=Maneuver.WAIT).choose(foe=1).decide(Effect.STOP_HIT)
    assert scores(fight.choose().roll(9, 10)) == plain
    fight.choose(means=DODGE).roll(8)
    assert (scores(fight)["Cudgel"], scores(fight)[Kind.DODGE]) == (8 - 3, 8 - 1)


def test_total_surprise_freezes_and_then_takes_an_iq_roll(table, rules):
    fight = table(a="fencer", b=stock(rules, "thug", iq=9)).do(Surprise("b", is_total=True)).roll(1)
    assert fight.choose(**PASS).choose().asked == ToAct(1)
    assert fight.choose(**PASS).choose().wants() == (Purpose.MENTAL_STUN, 9)
    assert not fight.roll(9)[2].stunned


def test_partial_surprise_stuns_the_loser_who_recovers_ever_more_easily(table, rules):
    fight = table(a=stock(rules, "fencer", iq=8), b=stock(rules, "thug", iq=9)).do(Surprise("b"))
    fight.decide(Effect.LEADS).decide(Effect.NONE).roll(3, 3)
    assert (fight[1].stunned, fight[2].stunned) == (True, False)
    assert fight.choose().wants() == (Purpose.MENTAL_STUN, 8 + 6)
    assert fight.roll(15).choose(**PASS).choose().wants() == (Purpose.MENTAL_STUN, 8 + 6 + 1)


@pytest.mark.parametrize(("table_roll", "will"), [(4, None), (6, 10), (8, 13)])
def test_a_failed_fright_check_stuns(table, table_roll, will):
    fight = table(a="fencer", b="bystander").decide(Effect.NONE).roll(14, table_roll)
    fight.choose(**PASS).choose()
    assert fight.wants() == (Purpose.MENTAL_STUN, will) if will else not fight[2].stunned


def test_a_technique_is_a_part_of_a_combination(table, values):
    routine = Routine("Drill", (RoutinePart("Hammer Fist"), RoutinePart("Sweep")))
    fight = table(a="karateka", b="thug").do(Learn(1, routine)).choose(series="Drill")
    assert fight.wants() == (Purpose.ATTACK, 16 - 1 - 3)
    assert fight.roll(14).choose().wants() == (Purpose.ATTACK, 16 - 3 - 3)

    rows = [{"attack": "Hammer Fist"}, {"attack": "Back Kick"}]
    found = values("gurps/combination-odds", fighter="karateka", foe="thug", attacks=rows, defense=3)
    # At 12, less the share of plain hits that a defense of 3 or 4 stops.
    assert found["p_each"][0] == pytest.approx(4 / 216 + 156 / 216 * 212 / 216)


@pytest.mark.parametrize(
    ("attack", "figures"), [("Jump Kick", (12, "1d+2")), ("Eye-Poke", (7, "1d-4")), ("Head Butt", (15, "1d"))]
)
def test_attack_plays_a_technique(values, attack, figures):
    found = values("gurps/attack", fighter="karateka", foe="thug", attack=attack)
    assert (found["roll"], found["damage"]) == figures


def test_a_lock_takes_the_arm_that_still_works(table):
    fight = having_parried(table(a="karateka", b="thug")).do(Amend(2, crippled=(Location.ARM,)))
    fight.choose(move="Arm Lock").roll(10).do(NO_DEFENSE).choose(**PASS).decide(Effect.TWISTS).roll(11, 12)
    assert fight[2].body.injury == 3


def test_low_fp_halves_the_st_behind_a_disarm(table):
    def contest(fp):
        fight = table(a="golem", b="guard").do(Amend(1, fp=fp))
        while fight.asked.who != 1:
            fight.choose(**PASS)
        return fight.choose(way=DISARM, modifier=8).roll(7).do(NO_DEFENSE).wants()[1]

    assert (contest(10), contest(1)) == (20, 11)
