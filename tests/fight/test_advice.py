"""What should I do? Its figures are held to the fight as it is played, and its search to brute force."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from calculators.gurps.model.advice.choices import advice_on
from calculators.gurps.model.advice.costs import costs_of
from calculators.gurps.model.advice.drafts import MANEUVERS
from calculators.gurps.model.advice.outlook import attacks_in, outlook
from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.bodies import Anatomy, BodyPart
from calculators.gurps.model.fight import step, suggestion
from calculators.gurps.model.fight.forecast import forecast
from calculators.gurps.model.fight.legal_acts import act_menus
from calculators.gurps.model.fight.runs import Measure, Planned, Run
from calculators.gurps.model.fight.scenes import FOE, YOU, face_off, turn_of
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Maneuver, Posture
from calculators.gurps.model.scene.questions import ToAct
from calculators.gurps.model.scene.state import Hold
from calculators.gurps.model.scene.steps import RAPID_STRIKE, Act, Kind, Learn, Routine, RoutinePart, Style
from calculators.gurps.model.wounds import Shock
from calculators.gurps.views.fight.advice import groups_of
from harness.fight_page import Page
from harness.fights import random_step, shooter, stock

AT_THE_FOE = Act(foe=FOE)
KICK = Act(move="Kick", foe=FOE)
ONE_TWO = Routine("One-two", (RoutinePart("Punch"), RoutinePart("Kick", Location.FACE)), points=9)


@pytest.fixture
def facing(rules):
    return lambda *keys: face_off(rules, *(stock(rules, each) for each in keys))


def every_strike(now):
    """Each legal act that is a strike, with any maneuver that the advice weighs."""
    menus = act_menus(now)
    acts = [Act(maneuver=each, foe=FOE) for each in MANEUVERS if each in menus.options("maneuver", Act())]
    for name in ("series", "move", "effort", "target", "chinks", "style"):
        acts = [
            each for act in acts for each in menus.varied(act, name) if not each.move or now.strike(each.move)
        ]
    return [
        act for act in acts if not menus.at_fault(act) and not (act.series and act.maneuver is MANEUVERS[-1])
    ]


@pytest.mark.slow
@pytest.mark.parametrize("pair", [("fencer", "guard"), ("thug", "wrestler")], ids="-".join)
def test_the_search_finds_what_trying_every_act_finds(rules, facing, pair):
    now = turn_of(rules, facing(*pair))
    advice, tried = (
        advice_on(now, AT_THE_FOE),
        {act: outlook(now, attacks_in(now, act)) for act in every_strike(now)},
    )
    plain = [odds for act, odds in tried.items() if act.maneuver is Maneuver.ATTACK and not act.effort]
    assert advice.strikes[0].odds.injury == pytest.approx(max(each.injury for each in plain))
    # One that does little more than a choice already shown is left out.
    shown = (*advice.strikes, *advice.bolder)
    assert (
        max(each.injury for each in tried.values()) <= max(each.odds.injury for each in shown) * 1.15 + 0.02
    )
    assert (
        max(each.knockdown for each in plain)
        <= max(each.odds.knockdown for each in advice.strikes) * 1.15 + 0.02
    )


@pytest.mark.parametrize(
    ("series", "style", "foe"),
    list(product((RAPID_STRIKE, ONE_TWO.name), (Style(), Style(True)), ("thug", "guard"))),
)
def test_the_odds_of_a_series_are_those_of_the_fights_run(rules, facing, series, style, foe):
    scene = facing("karateka", foe).amended(YOU, routines={ONE_TWO.name: ONE_TWO})
    now = turn_of(rules, scene)
    acts = attacks_in(now, Act(series=series, move="Punch", foe=FOE, target=Location.VITALS, style=style))
    run = Run(rules, scene, list(map(Planned, acts)))
    assert outlook(now, acts) == pytest.approx(tuple(map(run.worth, Measure)))


def test_a_double_attack_is_a_rapid_strike_without_the_penalty(rules, facing):
    now = turn_of(rules, facing("fencer", "guard"))
    thrust = Act(move="Rapier (Thrust)", foe=FOE, target=Location.FACE)
    double = replace(thrust, maneuver=Maneuver.ALL_OUT_DOUBLE)
    rapid = replace(thrust, series=RAPID_STRIKE, modifier=-rules.rapid_strike.penalty)
    assert outlook(now, attacks_in(now, double)) == pytest.approx(outlook(now, attacks_in(now, rapid)))


@pytest.mark.parametrize("seed", range(6))
def test_in_any_fight_each_offer_is_legal_and_has_the_fights_odds(rules, table, seed):
    random = Random(seed)
    keys = random.sample(["karateka", "wrestler", "fencer", "guard", "thug", "archer", "boxer"], 3)
    fight, seen = table(Blue=keys[0], Red=keys[1:]).fight, 0
    while seen < 8 and not fight.is_over:
        if isinstance(fight.question, ToAct) and (now := Turn(rules, fight.scene, fight.question)).moves:
            seen += 1
            rows = [row for rows in groups_of(now, suggestion(rules, fight))[1].values() for row in rows]
            assert len({row.act for row in rows}) == len(rows)
            for row in rows:
                step(rules, fight, row.act)
                if row.figures and row.act.move and len(attacks_in(now, row.act)) == 1:
                    made = forecast(now, row.act)
                    assert row.figures.get("p_lands", row.figures.get("p_works")) == pytest.approx(
                        made.chance
                    )
                    assert row.figures.get("mean_injury") in (
                        None,
                        made.prospects and made.prospects.mean_injury,
                    )
        fight = step(rules, fight, random_step(rules, fight, random))
    assert seen


def test_each_price_is_what_the_fight_would_charge(rules, facing):
    now = turn_of(rules, facing("karateka", "guard"))

    def costs(**changes):
        return costs_of(now, attacks_in(now, replace(KICK, **changes)))

    # A missed kick calls for a roll against DX 14.
    assert (costs().p_falls, costs(move="Punch").p_falls) == (pytest.approx(20 / 216), 0)
    assert costs(maneuver=Maneuver.ALL_OUT_STRONG).every_defense
    committed = costs(maneuver=Maneuver.COMMITTED_STRONG)
    assert (committed.defenses, committed.penalty, committed.retreat) == ((Kind.DODGE,), -2, True)
    assert (costs(effort=True).fp, costs(effort=True, series=RAPID_STRIKE).fp) == (1, 2)
    assert (costs().every_defense, costs().retreat, costs().penalty, costs().fp) == (False, False, 0, 0)


def test_a_combination_that_the_fighter_knows_is_weighed(rules, facing):
    two_kicks = replace(ONE_TWO, parts=(RoutinePart("Kick"),) * 2)
    scene = facing("karateka", "thug").amended(YOU, routines={ONE_TWO.name: two_kicks})
    assert advice_on(turn_of(rules, scene), AT_THE_FOE).strikes[0].acts[0].series == ONE_TWO.name


def test_a_hold_is_followed_up_and_one_who_is_held_may_break_free(rules, facing):
    scene = replace(facing("wrestler", "thug"), holds=(Hold(YOU, FOE, Location.TORSO, hands=2),))
    ours, theirs = (advice_on(turn_of(rules, scene, who), Act()).tricks for who in (YOU, FOE))
    assert "takedown" in [each.acts[0].move for each in ours]
    assert "break_free" in [each.acts[0].move for each in theirs]


def test_a_shot_keeps_the_players_range_and_may_be_a_burst(rules):
    gunner = shooter(rules, rate_of_fire=3, shots=9)
    now = turn_of(rules, face_off(rules, gunner, stock(rules, "thug")))
    draft = Act(move=gunner.ranged_attacks[0].name, foe=FOE, yards=3)
    [best, *_] = advice_on(now, draft).strikes[0].acts
    assert (best.move, best.yards, best.shots) == (draft.move, 3, 3)


def test_one_who_is_down_is_told_to_get_up_first(rules, facing):
    scene = facing("boxer", "thug").amended(YOU, posture=Posture.LYING)
    assert advice_on(turn_of(rules, scene), AT_THE_FOE).first.maneuver is Maneuver.CHANGE_POSTURE


def test_the_page_ranks_on_request_and_one_tap_chooses(bridge):
    page = Page(bridge, "Blue: karateka; Red: thug")
    assert not page.part("editor").text
    [ask] = [view for view, text in page.part("turn").views if text.startswith("What should I do?")]
    panel = page.look(**ask).part("editor")
    assert "by average injury" in panel.text
    view, text = next(each for each in panel.views if each[1].startswith("All-Out"))
    assert "No defense until your next turn." in text
    page.look(**view)
    assert not page.part("editor").text
    assert '"all_out_' in page.part("turn").fields["maneuver"]


def test_the_command_gives_steps_that_it_then_takes(values):
    steps = ["Blue: fencer", "Red: thug"]
    [best, *_] = values("gurps/fight", steps=steps, advice=True)["advice"]
    assert values("gurps/fight", steps=[*steps, best["step"]])["next_roll"] == "attack"
    assert values("gurps/fight", steps=[*steps, "next"], advice=True)["advice"] == []
    assert "advice" not in values("gurps/fight", steps=steps)


def test_a_combination_is_weighed_at_places_that_the_foe_has(rules, table):
    ooze = Location("ooze")
    blob = stock(rules, "thug", anatomy=Anatomy(parts=(BodyPart(place=ooze, penalty=0),)))
    one_two = Routine("One-two", (RoutinePart("Punch", Location.FACE), RoutinePart("Kick")))
    fight = table(a="karateka", b=blob).do(Learn(1, one_two))
    acts = attacks_in(Turn(rules, fight.fight.scene, ToAct(1)), fight.draft(series="One-two"))
    assert [each.target for each in acts] == [ooze, ooze]


def test_far_from_the_foe_only_shots_and_aim_are_weighed(rules, table):
    fight = table(a="archer", b="thug")
    now, far = Turn(rules, fight.fight.scene, fight.asked), fight.draft(yards=50)
    rows = [row for rows in groups_of(now, far)[1].values() for row in rows]
    assert {(row.act.move, row.act.yards) for row in rows} == {("Hunting bow", 50), ("", 50)}
    fight.do(rows[-1].act).choose(maneuver=Maneuver.MOVE)
    aimed = forecast(Turn(rules, fight.fight.scene, fight.asked), fight.draft())
    assert (aimed.attempt.aim.skill.value, aimed.chance) == (
        15 - 8 + 2,
        pytest.approx(rows[-1].figures["p_lands"]),
    )


def test_one_who_rises_from_a_knee_makes_every_attack_standing(rules, facing):
    now = turn_of(rules, facing("karateka", "thug").amended(YOU, posture=Posture.KNEELING))
    act = replace(KICK, posture=Posture.STANDING, series=RAPID_STRIKE, style=Style(deceptive=1))
    standing = turn_of(rules, facing("karateka", "thug"))
    assert costs_of(now, attacks_in(now, act)) == costs_of(standing, attacks_in(standing, act))


def test_the_risk_of_a_fall_counts_shock(rules, facing):
    """DX 14 less 4 fails half of the time."""
    now = turn_of(rules, facing("karateka", "thug").amended(YOU, shock=Shock(4, least=4)))
    assert costs_of(now, [KICK]).p_falls == pytest.approx(0.5)
