"""Where the books are silent, the fight says what it has assumed, at the moment when that matters."""

from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.fight.policy import suggestion
from calculators.gurps.model.grappling.contests import contest_for
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Maneuver
from calculators.gurps.model.scene.steps import Amend, Defend, Footwork, Kind, Means
from calculators.gurps.views.fight.moment import question_of
from cornerman.kit import unofficial
from harness.fights import Table, stock

NAMES = {1: "Ana", 2: "Bo"}


def against_a_thug(rules, key):
    return Table(rules, blue=stock(rules, key, basic_speed=9), red="thug")


def defending(table):
    return question_of(table.rules, table.fight, NAMES, suggestion(table.rules, table.fight))


def attacked(table):
    return table.choose(maneuver=Maneuver.ATTACK).roll(6)


def test_a_holder_cannot_retreat(rules):
    table = against_a_thug(rules, "wrestler").choose(move="grapple", target=Location.LEG).roll(8)
    table.do(Defend()).choose(maneuver=Maneuver.ATTACK, move="Punch").roll(6)
    assert table.options("footwork") == [Footwork.NONE]
    assert unofficial(rules.retreat.ruling.while_holding) in defending(table).working


def test_defensive_attack_helps_one_parry(rules):
    table = against_a_thug(rules, "fencer").choose(maneuver=Maneuver.DEFENSIVE).roll(17)
    assert unofficial(rules.defensive_attack.ruling.which_parry) in defending(attacked(table)).working


def test_bare_hands_parry_once_in_a_double_defense(rules):
    table = attacked(against_a_thug(rules, "karateka").choose(maneuver=Maneuver.ALL_OUT_DEFENSE, favors=None))
    table.do(Defend(means=Means(Kind.PARRY, "Karate"))).roll(15)
    assert table.options("means") == [Means(Kind.DODGE), Means()]
    assert unofficial(rules.all_out_defense.ruling.bare_hands_once) in defending(table).working


def test_reeling_halves_the_whole_dodge_on_the_sheet(rules, result):
    ruling = unofficial(rules.losing_hp.ruling.reeling_with_a_shield)
    table = attacked(against_a_thug(rules, "guard").do(Amend(1, hp=3)).choose(maneuver=Maneuver.DO_NOTHING))
    assert ruling in defending(table).working
    assert table.do(Defend(means=Means(Kind.DODGE))).wants()[1] == 5
    assert ruling in result("gurps/defense", dodge=10, reeling=True).working


def test_wrestling_counts_in_a_takedown(rules):
    table = against_a_thug(rules, "wrestler").choose(move="grapple").roll(8).do(Defend())
    takedown = table.choose(maneuver=Maneuver.DO_NOTHING).draft(move="takedown")
    contest = contest_for(Turn(rules, table.fight.scene, table.asked), takedown)
    assert (contest.ours.value, contest.rulings) == (16, (rules.wrestling.ruling.where_it_counts,))


def test_a_shield_stays_on_in_a_knockdown(rules):
    table = Table(rules, blue="fencer", red="guard").choose(target=Location.FACE).roll(8).do(Defend()).roll(5)
    assert rules.knockdown.ruling.shield_stays in table.asked.rulings


def test_a_blinded_eye_is_left_to_the_gm(rules):
    table = against_a_thug(rules, "guard").do(Amend(1, crippled=(Location.EYE,)))
    (note,) = defending(attacked(table.choose(maneuver=Maneuver.DO_NOTHING))).notes
    assert note.startswith("Crippled: eye.")
    assert "B421" in note
