"""The fight's page as Python draws it and takes its moves, with no browser."""

import json
from copy import deepcopy

import pytest

from calculators.gurps.characters import STOCK
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Maneuver
from calculators.gurps.model.scene.steps import Defend, LetGo
from calculators.gurps.views.fight import moment
from cornerman.kit.journal import tap
from cornerman.kit.journal.game import MOST_STEPS
from harness.fight_page import FIGHT, Page, bridge_to


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_every_control_that_is_drawn_can_be_used(bridge, dice, seed):
    dice.seed(seed)
    page = Page(bridge)
    for side in ("Blue", "Red", "Red", "Blue"):
        page.add(dice.choice(list(STOCK)), side)
    editor = page.look(editing=1).part("editor")
    assert not page.move("teach", who=1, fields=editor.fields).refusal
    for _ in range(30):
        view = {}
        while (choices := page.part("turn").choices) and dice.random() < 0.55:
            view = {"choice": dice.choice(choices)}
            assert not page.look(**view).refusal
        if page.staged["is_over"]:
            assert not page.staged["next"]
            break
        moves = page.part("turn").moves
        move = dice.choice(moves) if moves and dice.random() < 0.2 else {"do": "next"}
        if move["do"] == "next" and "type the total" in page.staged["parts"]["prompt"]:
            move["total"] = "3"
        assert not page.move(view=view, fields={"amount": "5", "by": "-2"}, **move).refusal, page.refusal
    drawn = page.look().staged["parts"]
    assert page.move("undo").move("redo").staged["parts"] == drawn
    Page(bridge)
    assert page.look().staged["parts"] == drawn, "replayed from nothing"


def test_the_same_attack_again_is_one_tap_and_all_that_follows_one_more(bridge, rolls):
    page = Page(bridge, "Blue: boxer; Red: wrestler")
    [at_the_face] = [each for each in page.part("turn").choices if '"face"' in each]
    page.move("next", view={"choice": at_the_face}, total="16").type(16)
    rolls(10, 15, 3, 10)
    page.move("next").move("next")
    assert "takes 3 injury to the face" in page.part("answer").text
    assert "Wrestler attacks Boxer" in page.part("answer").text


def test_each_option_shows_its_exact_odds(duel):
    # Skill 16 is a critical on 20 of 216 and a plain hit on 192. The thug's Dodge of 11 fails on 81.
    assert f"Plain · lands {(20 + 192 * 81 / 216) / 216:.1%}" in duel.part("turn").text
    assert "Dodge11 · stops 62.5%" in duel.type(10).part("turn").text


def test_the_log_shows_each_numbers_working(duel):
    assert duel.type(10, 14, 4).log.splitlines()[-1] == (
        "Round 1, Fencer: Fencer attacks Thug (torso): Rapier (Thrust). "
        "Fencer rolls 10 to hit, against 16: a hit. Thug tries to dodge, with a retreat. "
        "Thug rolls 14 to defend, against 11 (Dodge 8, Retreat +3): a failure. "
        "Fencer rolls 4 for damage on 1d−1, which makes 3. DR 1 leaves 2. "
        "2 ×2 for impaling to the torso is 4 injury. Thug takes 4 injury to the torso: 8 HP left, shock −4."
    )


@pytest.mark.parametrize(("typed", "given"), [("19", ", not “19”"), ("x", ", not “x”"), ("", "")])
def test_an_impossible_roll_is_refused_with_the_range(duel, typed, given):
    before = duel.type(10).form
    assert (
        duel.move("next", total=typed, isEntered=True).refusal.strip()
        == f"A roll of 3d must be from 3 to 18{given}."
    )
    assert duel.form == before


def test_undo_and_redo_go_to_any_depth_and_a_new_step_drops_the_rest(duel):
    whole = duel.type(10, 14, 4).form["steps"]
    for _ in range(7):
        duel.move("undo")
    assert "Who is fighting?" in duel.part("answer").text
    for _ in range(5):
        duel.move("redo")
    assert duel.form["steps"] == whole
    assert duel.move("undo").type(1).form["undone"] == ""


def test_the_gms_changes_are_marked(duel):
    fields = duel.look(editing=2).part("editor").fields
    assert duel.move("edit", who=2, fields=fields).staged["inputs"] is None
    duel.move("edit", who=2, fields=fields | {"hp": "−3", "stunned": "true"})
    duel.move("set", outcome="failure")
    assert "[GM] Thug is changed. HP: −3; Stunned: yes." in duel.log
    assert "[GM] Fencer's roll to hit is set: a miss." in duel.log
    assert "−3/12 HP" in duel.part("roster").text
    assert "HP must be from" in duel.move("edit", who=2, fields=fields | {"hp": "13"}).refusal


def test_a_name_stays_text_and_copies_are_numbered(bridge):
    page, name = Page(bridge), "<img src=x>{who}"
    for side in ("Blue", "Red"):
        page.move("type_in", fields={"name": name, "side": side, "skill": "14", "armed": "true"})
    page.type(3, 4, 10).look(editing=1)
    for part in ("answer", "roster", "log", "editor", "prompt", "tally"):
        assert "img" not in page.part(part).tags
        assert (name if part == "tally" else f"{name} 1") in page.part(part).text


def test_a_fight_tells_its_round_and_who_is_in_it(bridge):
    staged = Page(bridge, "Blue: fencer; Red: thug; Red: thug; 3; 4").staged
    assert (staged["round"], staged["who"]) == (1, "Fencer v. Thug 1, Thug 2")


def test_a_saved_combination_joins_with_its_fighter(bridge):
    inputs = {"points": "5", "each_hand": "false"}
    for place, (move, target) in enumerate((("punch", "face"), ("kick", "leg")), 1):
        inputs |= {
            f"attacks.{place}.{k}": v for k, v in {"skill": "Karate", "move": move, "target": target}.items()
        }
    page = (
        Page(bridge).add("karateka", "Blue", kept=[{"name": "High-low", "inputs": inputs}]).add("thug", "Red")
    )
    [choice] = [each for each in page.part("turn").choices if "High-low" in each]
    assert "Skill 10" in page.look(choice=choice).part("answer").text


def test_a_fight_keeps_the_numbers_and_rulings_that_it_began_with(book, bridge):
    numbers = bridge.numbers(FIGHT)["numbers"]
    data = deepcopy(book.games["gurps"].data)
    data["rules"]["retreat"]["numbers"]["dodge"] = 1
    steps = "Blue: fencer; Red: thug; 10"
    assert "Dodge9 ·" in Page(bridge_to(data), steps).part("turn").text
    kept = Page(bridge_to(data), steps, numbers)
    assert "Dodge11 ·" in kept.part("turn").text
    assert "dodge: 3 (now 1)" in kept.part("changes").text


@pytest.mark.parametrize("was_off", [False, True])
def test_a_fight_keeps_what_the_house_rules_had_turned_off(book, was_off):
    def site(is_off):
        data = deepcopy(book.games["gurps"].data)
        data["rules"]["untrained-fighters"]["off"] = is_off
        return bridge_to(data)

    then = site(was_off)
    page = Page(then, "Blue: bystander; Red: thug", then.numbers(FIGHT)["numbers"]).type(14)
    later = Page(site(not was_off), page.form["steps"], page.numbers)
    assert ("Fright Check" in later.log, later.log) == (not was_off, page.log)


def test_a_later_format_is_left_alone(bridge):
    assert "later version" in Page(bridge, '{"format":3}\n[]').refusal


def test_at_the_limit_a_fight_takes_no_more_steps_but_can_be_copied_and_undone(duel, monkeypatch):
    for module in (tap, moment):
        monkeypatch.setattr(module, "MOST_STEPS", 4)
    assert "This fight is full" in duel.type(10).part("answer").text
    assert f"up to {MOST_STEPS:,} steps" in duel.move("next").refusal
    assert "Fencer rolls 10" in duel.log
    assert duel.move("undo").staged["next"] == "Roll to hit"


def test_what_is_shown_is_what_is_rolled_when_a_modifier_rules_a_choice_out(duel):
    [deepest] = [each for each in duel.part("turn").choices if '"deceptive":3' in each]
    view = {"choice": deepest, "modifier": "−2"}
    assert "Skill 14" in duel.look(**view).part("answer").text
    assert "against 14: a hit" in duel.move("next", view=view, total="10").part("answer").text


def test_the_command_takes_steps_in_short_or_in_full(result):
    short = result(FIGHT, steps="Blue: fencer; Red: thug; 10; 14; 4").values
    joins = ["Blue: fencer", "Red: thug"]
    full = [
        {"do": "act", "move": "Rapier (Thrust)", "foe": 2},
        {"do": "roll", "on": "attack", "total": 10},
        14,
        4,
    ]
    assert result(FIGHT, steps=[*joins, *full]).values == short
    assert (short["hp"], short["next_roll"], short["next_target"]) == ([10, 8], "attack", 11 - 4)


def test_a_combination_that_the_fighter_cannot_make_is_named(bridge):
    kept = {"name": "Lunge", "inputs": {"attacks.1.skill": "Rapier", "attacks.1.move": "thrust"}}
    assert (
        "Not brought into the fight: Lunge."
        in Page(bridge).add("boxer", "Blue", kept=[kept]).staged["notice"]
    )


def test_a_saved_fight_holds_its_fighters_and_not_where_they_came_from(book, bridge, monkeypatch):
    page = Page(bridge).add("fencer", "Blue").add("thug", "Red").type(10, 14, 4)
    monkeypatch.setitem(STOCK, "thug", STOCK["guard"])
    monkeypatch.delitem(STOCK, "fencer")
    assert Page(bridge_to(book.games["gurps"].data), page.form["steps"]).log == page.log


def test_the_gm_takes_hp_away_or_has_an_arrow_land(duel):
    fields = duel.look(editing=2).part("editor").fields
    assert (
        "Thug rolls against knockdown"
        in duel.move("edit", who=2, fields=fields | {"loses": "−7"}).part("answer").text
    )
    assert "[GM] Thug is hurt for 7. Thug takes 7 injury: 5 HP left, shock −4, a major wound." in duel.log
    arrow = {"amount": "3", "damage_type": "impaling", "target": "arm"}
    assert "2/12 HP" in duel.type(10).move("hit", who=2, fields=arrow).part("roster").text
    refused = duel.move("hit", who=2, fields=arrow | {"damage_type": "cutting", "target": "eye"})
    assert "The eye cannot be the target of cutting damage." in refused.refusal


def test_only_the_best_bare_handed_parry_and_judos_are_laid_out(bridge):
    turn = Page(bridge, "Blue: karateka; Red: boxer; 17; 10; 10").part("turn").text
    assert [name for name in ("Karate", "Judo", "Bare hands") if f"Parry ({name})" in turn] == [
        "Karate",
        "Judo",
    ]


def test_a_typed_fighter_who_has_dropped_their_weapon_can_still_punch(bridge):
    page = Page(bridge, "Red: thug")
    page.move("type_in", fields={"side": "Blue", "dx": "13", "hp": "13", "armed": "true"})
    [punch] = [
        each
        for each in page.move("amend", who=2, disarmed=True).part("turn").choices
        if '"maneuver"' not in each
    ]
    page.move("next", view={"choice": punch}, total="10").type(15)
    assert "against 13: a hit" in page.log
    assert "Damage 1d−1" in page.part("answer").text


def test_the_way_to_the_duel_says_that_it_counts_no_wounds(duel):
    assert "Who wins a fresh fight, Fencer or Thug?" in duel.part("roster").text


def test_changing_a_fighter_keeps_the_attack_that_was_being_declared(duel):
    [at_the_face] = [each for each in duel.part("turn").choices if '"face"' in each]
    duel.move("amend", view={"choice": at_the_face}, who=1, fp=10)
    assert duel.staged["asks_the_same"]
    assert "Skill 11" in duel.part("answer").text
    assert not duel.move("amend", view={"choice": at_the_face}, who=1, status="fled").staged["asks_the_same"]


def test_standing_is_remembered_for_the_next_defense(duel):
    [stands] = [
        each for each in duel.type(10).part("turn").choices if "dodge" in each and "footwork" not in each
    ]
    duel.move("next", view={"choice": stands}, total="6").type(16)
    assert "Foe's Parry 9" in duel.part("answer").text
    assert "Dodge8 ·" in duel.type(10).part("turn").text


@pytest.mark.parametrize("comes_in", ["joins", "wakes"])
def test_a_slow_fighter_who_comes_in_at_the_top_of_a_round_waits_for_their_turn(bridge, comes_in):
    page = Page(bridge, "Blue: fencer; Red: boxer" + "; Red: thug" * (comes_in == "wakes"))
    if comes_in == "wakes":
        page.move("amend", who=3, status="unconscious").type(17, 15).move("amend", who=3, status="fighting")
    else:
        page.type(17, 15).add("thug", "Red")
    assert page.staged["round"] == 2
    assert "Fencer attacks" in page.part("answer").text


def test_a_contest_is_prompted_with_its_whole_score(bridge):
    page = Page(bridge, "Blue: fencer; Red: thug")
    [feint] = [each for each in page.part("turn").choices if '"feint"' in each]
    assert "in the contest, against 21." in page.look(choice=feint, modifier="5").part("prompt").text


def test_the_roll_to_resist_a_throw_is_not_taken_for_the_stun_roll(bridge):
    steps = ["Blue: karateka", "Red: thug", {"do": "act", "move": "grapple", "foe": 2, "hands": 2}, 10, 15]
    steps += [{"do": "act", "maneuver": "do_nothing"}, {"do": "act", "move": "throw", "foe": 2}, 10]
    page = Page(bridge, json.dumps(steps))
    assert page.part("prompt").text.endswith("Thug rolls 3d to resist, against 12.")
    assert "Thug rolls 3d against stun" in page.type(12).part("prompt").text


def test_a_thug_who_is_let_go_goes_back_to_the_cudgel(table):
    fight = table(a="wrestler", b="thug").choose(move="grapple", target=Location.ARM).roll(8).do(Defend())
    assert fight.draft().move == "Punch"
    fight.choose().roll(14).choose(maneuver=Maneuver.MOVE).do(LetGo(1, 2))
    assert fight.draft().move == "Cudgel (Swing)"


def test_the_gm_hands_out_a_weapon_and_armor(bridge):
    page = Page(bridge, "Blue: boxer; Red: thug").move("equip", who=1, fields={"weapon": "axe", "armor": ""})
    # At default, DX 12 less 5; and swing+2 from ST 12.
    assert "Axe 7 1d+4 cutting" in Page(bridge, page.form["steps"]).look(editing=1).part("editor").text
    page.move("equip", who=2, fields={"weapon": "", "armor": "mail_hauberk"})
    assert "DR 5, 3 against crushing: torso" in page.look(editing=2).part("editor").text


def test_more_moves_gives_each_chance_only_once_it_is_opened(bridge):
    page = Page(bridge, "Blue: karateka; Red: thug")
    assert "Sweepfells the foe" in page.part("turn").text
    text = page.look(browsing=True).part("turn").text
    sweep = page.bridge.answer("gurps/attack", {"fighter": "karateka", "foe": "thug", "attack": "Sweep"}, "")
    assert f"Sweepworks {sweep['values']['p_lands']:.1%}fells the foe" in text
