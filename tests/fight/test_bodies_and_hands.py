"""Bodies, fatigue, crippled limbs and weapons in a fight. Stock figures: see characters/stock.py."""

from dataclasses import replace

import pytest

from calculators.gurps.model.bodies import (
    Anatomy,
    BodyPart,
    Fragility,
    RandomHit,
    Regeneration,
    Vulnerability,
)
from calculators.gurps.model.damage import DamageType
from calculators.gurps.model.defenses.options import defenses_in
from calculators.gurps.model.dice_rolls import Purpose, ToRoll
from calculators.gurps.model.fighters.fighter import Weapon
from calculators.gurps.model.locations import TAIL, Location
from calculators.gurps.model.maneuvers import ALL_OUT_ATTACKS, Facing, Maneuver, Posture
from calculators.gurps.model.scene.conditions import Affliction
from calculators.gurps.model.scene.events import News, Noted
from calculators.gurps.model.scene.steps import Amend, Defend, Grip, Injure, Kind, Means, Status, Where
from harness.fights import armed, stock

WAIT = {"maneuver": Maneuver.MOVE}
NO_DEFENSE = Defend()
HOUND = Anatomy(
    parts=(
        BodyPart(place=Location.TORSO),
        BodyPart(place=Location.LEG, penalty=-2, count=4),
        BodyPart(place=TAIL, penalty=-3),
        BodyPart(place=Location("tentacle"), penalty=-1),
    ),
    random_hits=(RandomHit(10, Location.TORSO), RandomHit(18, TAIL)),
)


def scores(fight):
    """Of each defense that is open to a fighter who stands."""
    legal = defenses_in(fight.rules, fight.fight.scene, fight.asked).legal(NO_DEFENSE)
    return {means.parry or means.kind: each.score.value for means, each in legal.items()}


def test_only_the_places_that_a_body_has_can_be_hit(table, rules):
    fight = table(a="fencer", b=stock(rules, "thug", anatomy=HOUND))
    assert set(fight.options("target")) == {"torso", "leg", "limb_artery", "tail", "tentacle", None}
    assert fight.choose(target=Location("tentacle")).wants() == (Purpose.ATTACK, 15)
    fight.roll(16).choose(**WAIT).choose(target=None).roll(10).do(NO_DEFENSE).roll(11, 6)
    assert fight[2].crippled == (TAIL,)


@pytest.mark.parametrize(("ours", "theirs", "modifier"), [(0, 3, 3), (0, 7, 4), (2, 2, 0), (3, 0, -3)])
def test_size_counts_by_its_difference(table, rules, ours, theirs, modifier):
    one, other = (
        stock(rules, "fencer", anatomy=Anatomy(size=ours)),
        stock(rules, "thug", anatomy=Anatomy(size=theirs)),
    )
    assert table(a=one, b=other).choose().wants()[1] == 16 + modifier


def test_the_larger_fighter_gains_in_a_pin(table, rules):
    fight = table(a=stock(rules, "wrestler", anatomy=Anatomy(size=1)), b="thug")
    fight.choose(move="grapple").roll(10).do(NO_DEFENSE).do(Amend(2, posture=Posture.LYING))
    assert fight.choose(maneuver=Maneuver.DO_NOTHING).choose(move="pin").wants()[1] == 14 + 2 + 3


def test_a_weakness_counts_only_when_the_gm_says_so(table, rules):
    def injury(weakness):
        werewolf = stock(rules, "boxer", anatomy=Anatomy(vulnerabilities=(Vulnerability("Silver", 3),)))
        return (
            table(a="fencer", b=werewolf)
            .choose(weakness=weakness)
            .roll(10)
            .do(NO_DEFENSE)
            .roll(2)[2]
            .body.injury
        )

    assert (injury(""), injury("Silver")) == (2, 6)


def test_a_chink_halves_dr(table):
    fight = table(a="fencer", b="guard").choose(chinks=True)
    assert fight.wants()[1] == 16 - 8
    assert fight.roll(8).do(NO_DEFENSE).roll(5)[2].body.injury == (4 - 2) * 2


def test_corrosion_eats_armor_and_fatigue_damage_tires(table):
    fight = (
        table(a="fencer", b="guard")
        .do(Injure(2, 5, DamageType.CORROSION))
        .do(Injure(2, 5, DamageType.FATIGUE))
    )
    assert (fight[2].body.injury, fight[2].fp) == (1, 11 - 2)


def test_regeneration_heals_each_turn(table, rules):
    troll = stock(rules, "fencer", anatomy=Anatomy(regeneration=Regeneration.VERY_FAST))
    assert table(a=troll, b="thug").do(Amend(1, hp=5)).choose(**WAIT)[1].body.hp_now == 6


def test_a_berserker_must_attack_all_out_and_pays_for_it_afterwards(table, rules):
    fight = (
        table(a=stock(rules, "fencer", anatomy=Anatomy(berserk=12)), b="thug")
        .do(Injure(1, 2))
        .do(Injure(1, 1))
    )
    assert fight.wants() == (Purpose.SELF_CONTROL, 12)
    assert set(fight.roll(13).options("maneuver")) == set(ALL_OUT_ATTACKS)
    assert fight.do(Amend(1, hp=-10)).choose().wants() == (Purpose.CONSCIOUSNESS, 11 - 1 + 4)
    assert fight.roll(10, 17).do(Amend(1, berserk=False)).wants() == (Purpose.DEATH, 11)
    assert fight.roll(10).wants() == (Purpose.CONSCIOUSNESS, 10)


def test_the_fragile_burn_and_blow_up(table, rules):
    anatomy = Anatomy(fragile=frozenset({Fragility.COMBUSTIBLE, Fragility.EXPLOSIVE}))
    fight = table(a="fencer", b=stock(rules, "boxer", anatomy=anatomy)).do(Injure(2, 7, DamageType.BURNING))
    assert fight.roll(10).wants()[0] is Purpose.CATCH_FIRE
    assert fight.roll(15)[2].has(Affliction.ON_FIRE)
    assert Noted(News.BLOWS_UP, 2) in fight.do(Injure(2, 17)).roll(16).fight.told


@pytest.mark.parametrize(("fp", "hp", "dodge"), [(4, 12, 8), (3, 12, 4), (3, 3, 2)])
def test_low_fp_halves_dodge_and_stacks_with_reeling(table, fp, hp, dodge):
    assert scores(table(a="fencer", b="thug").do(Amend(2, fp=fp, hp=hp)).choose().roll(10))["dodge"] == dodge


def test_with_no_fp_any_maneuver_but_doing_nothing_needs_a_will_roll(table):
    fight = table(a="fencer", b="thug").do(Amend(1, fp=0)).choose(maneuver=Maneuver.DO_NOTHING)
    assert fight.choose(**WAIT).choose(**WAIT).wants() == (Purpose.EXHAUSTION, 11)
    assert fight.roll(12)[1].status is Status.COLLAPSED


def test_a_crippled_arm_drops_its_weapon_and_the_off_hand_takes_it_up(table, rules):
    fight = (
        table(a=armed(rules, "fencer"), b="thug").do(Injure(1, 6, DamageType.CRUSHING, Location.ARM)).roll(8)
    )
    assert fight[1].grips == (Grip("Rapier", Where.DROPPED),)
    assert "Rapier (Thrust)" not in fight.options("move")
    for _ in range(2):
        fight.choose(maneuver=Maneuver.READY, off_hand=True).choose(**WAIT)
    assert fight.choose(maneuver=Maneuver.ATTACK, move="Rapier (Thrust)").wants()[1] == 16 - 4
    assert scores(fight.roll(15).choose(maneuver=Maneuver.ATTACK).roll(9))["Rapier"] == 12 - 2


def test_a_crippled_shield_arm_cannot_block_and_loses_a_point_of_db(table, rules):
    fight = table(a="fencer", b=stock(rules, "guard", hp=4, ht=16, st=40))
    fight.choose(target=Location.ARM, shield_side=True).roll(10).do(NO_DEFENSE).roll(4, 8).choose(**WAIT)
    assert scores(fight.do(Amend(2, hp=4)).choose(target=Location.TORSO).roll(10)) == {
        "dodge": 9,
        "Broadsword": 10,
    }


def test_a_crippled_leg_keeps_a_fighter_down_until_the_gm_heals_it(table):
    fight = table(a="fencer", b="thug").do(Amend(1, crippled=(Location.LEG,)))
    assert fight[1].posture is Posture.LYING
    assert fight.options("posture", maneuver=Maneuver.CHANGE_POSTURE) == [Posture.SITTING]
    assert Posture.KNEELING in fight.do(Amend(1, crippled=())).options(
        "posture", maneuver=Maneuver.CHANGE_POSTURE
    )


def with_a_knife(rules, **changes):
    fencer = armed(rules, "fencer")
    stab = replace(fencer.attacks[0], name="Knife", item="Knife", weapon="", level=12)
    return replace(
        fencer, attacks=(*fencer.attacks, stab), weapons=(*fencer.weapons, Weapon(name="Knife", **changes))
    )


def test_a_second_weapon_must_be_drawn_and_the_hand_drops_what_it_held(table, rules):
    fight = table(a=with_a_knife(rules), b="thug")
    assert "Knife" not in fight.options("move")
    fight.choose(maneuver=Maneuver.READY, item="Knife").choose(**WAIT)
    assert fight[1].grips == (Grip("Rapier", Where.DROPPED), Grip("Knife", Where.MAIN))
    assert fight.draft().move == "Knife"


@pytest.mark.parametrize(("total", "next_up"), [(13, 1), (14, 2)])
def test_a_fast_draw_that_works_leaves_the_turn_to_come(table, rules, total, next_up):
    fight = table(a=with_a_knife(rules, fast_draw=13), b="thug").choose(
        maneuver=Maneuver.READY, off_hand=True
    )
    assert (fight.roll(total).asked.who, fight[1].grips[1].where) == (next_up, Where.OFF)


def test_a_two_handed_weapon_puts_the_shield_aside_and_may_need_readying(table, rules):
    guard = armed(rules, "guard", basic_speed=9)
    heavy = tuple(
        replace(each, two_handed=True, unreadies=True) if each.item else each for each in guard.attacks
    )
    fight = table(a=replace(guard, attacks=heavy), b="thug").choose().roll(15).choose().roll(9)
    assert scores(fight) == {"dodge": 8, "Brawling": 5, "Bare hands": 5}
    assert fight.do(NO_DEFENSE).roll(1).draft().maneuver is Maneuver.READY


@pytest.mark.parametrize(("light", "parry", "block"), [(False, 7, 9), (True, 9, 10)])
def test_a_flail_is_hard_to_parry_and_to_block(table, rules, light, parry, block):
    thug = stock(rules, "thug", basic_speed=9)
    flails = tuple(replace(each, flail=True, light_flail=light) for each in thug.attacks[:1])
    found = scores(table(a=replace(thug, attacks=flails), b="guard").choose().roll(9))
    assert (found["dodge"], found["Broadsword"], found["block"]) == (10, parry, block)


def test_a_shield_does_not_cover_the_open_side(table):
    def dodge(facing):
        return scores(table(a="fencer", b="guard").choose(facing=facing).roll(10))["dodge"]

    assert (dodge(Facing.SIDE), dodge(Facing.OPEN_SIDE)) == (8, 6)


@pytest.mark.parametrize(("weight", "breaks_on"), [(5.9, None), (6, 2), (10, 4)])
def test_a_light_weapon_may_break_when_it_parries_a_heavy_one(table, rules, weight, breaks_on):
    def after(total):
        thug = armed(rules, "thug", weight=weight, basic_speed=9)
        fight = table(a=thug, b=armed(rules, "fencer", weight=2)).choose().roll(9)
        fight.choose(means=Means(Kind.PARRY, "Rapier")).roll(10)
        return fight.roll(total)[2].grips[0].where if isinstance(fight.asked, ToRoll) else None

    assert (after(breaks_on), after((breaks_on or 0) + 1)) == (
        (Where.BROKEN, Where.MAIN) if breaks_on else (None, None)
    )


def test_nothing_heavier_than_basic_lift_can_be_parried(table, rules):
    fight = table(a=armed(rules, "thug", weight=21, basic_speed=9), b=stock(rules, "fencer", basic_lift=20))
    assert list(scores(fight.choose().roll(9))) == ["dodge"]


def useless(fighter):
    return [(each.kind.removeprefix("useless_"), each.limb) for each in fighter.conditions]


@pytest.mark.parametrize(
    ("foe", "target", "places", "lost"),
    [
        ("thug", None, [8, 8], [("arm", "main")]),
        ("thug", None, [12, 8], [("arm", "off"), ("arm", "main")]),
        ("thug", None, [6, 7], [("leg", "main")]),
        ("thug", Location.ARM, [None, None], [("arm", "main"), ("arm", "off")]),
        ("guard", Location.ARM, [None, None], [("arm", "main")]),
    ],
)
def test_only_the_limb_that_is_hit_is_crippled(table, rules, foe, target, places, lost):
    fight = table(a="golem", b=stock(rules, foe, basic_speed=1))
    for place in places:
        fight.choose(move="Punch", target=target).roll(7).do(NO_DEFENSE).roll(*filter(None, [place]))
        fight.roll(fight.asked.dice.most, 5).do(Amend(2, hp=12))
        while isinstance(fight.asked, ToRoll):
            fight.roll(5)
        fight.choose(maneuver=Maneuver.DO_NOTHING)
    assert useless(fight[2]) == lost


@pytest.mark.parametrize(
    ("key", "hands", "where"),
    [("fencer", 1, Where.MAIN), ("fencer", 2, Where.DROPPED), ("guard", 1, Where.DROPPED)],
)
def test_a_grapple_empties_the_hands_that_it_needs(table, rules, key, hands, where):
    fight = table(a=key, b=stock(rules, "boxer", basic_speed=1)).choose(move="grapple", hands=hands)
    assert [each.where for each in fight[1].grips] == [where]


def test_low_fp_halves_the_st_behind_a_technique(table):
    fight = table(a="wrestler", b="thug").do(Amend(1, fp=2)).choose(move="grapple", target=Location.NECK)
    fight.roll(8).do(NO_DEFENSE).choose(**WAIT).choose(move="Neck Snap")
    assert fight.wants() == (Purpose.CONTEST, 14 // 2 - 4)


def test_a_spell_needs_no_hand(table, rules):
    guard = stock(rules, "guard")
    jet = replace(guard.attacks[0], name="Jet", item="", weapon="", innate=True)
    fight = table(a=replace(guard, attacks=(*guard.attacks, jet), basic_speed=9), b="thug")
    assert [each.item for each in fight[1].grips] == ["Broadsword"]
    assert "Jet" in fight.do(Amend(1, grips=(Grip("Broadsword", Where.DROPPED),))).options(
        "move", maneuver=Maneuver.ATTACK
    )
