"""Attack, Defense, Injury, Best attack and Riposte, with characters in their seats."""

from contextlib import suppress
from itertools import product

import pytest

from calculators.gurps.characters import read
from characters.gcs_files import SERGEANT, attack, gcs, gear, scores, skill
from cornerman.kit import Log, Refusal, Sheet, Skill, Trait, percent

ATTACK = "gurps/attack"
BRAWL = {"fighter": "karateka", "foe": "thug"}
OLD = Sheet(
    "gurps",
    "Saved by the first release",
    {"st": 11, "dx": 12, "will": 11},
    [
        Skill("Rapier", 17, "melee"),
        Skill("Judo", 16, "melee"),
        Skill("Karate", 15, "melee"),
        Skill("TA (Rapier Thrust/Vitals)", 16, "melee", "Rapier"),
    ],
    [Trait("Enhanced Parry", 2, "Rapier")],
)


@pytest.fixture(scope="module")
def form(book):
    return lambda name, **inputs: book.engines[f"gurps/{name}"].answer(inputs).form


def action(answer, label):
    [found] = [each.sets for each in answer.actions if each.label.startswith(label)]
    return found


def test_the_foe_retreats_unless_they_stand(values):
    assert values(ATTACK, **BRAWL)["p_lands"] == pytest.approx(0.426, abs=0.0005)
    assert values(ATTACK, **BRAWL, foe_stands=True)["p_lands"] == pytest.approx(0.648, abs=0.0005)


@pytest.mark.parametrize(
    ("inputs", "defense"),
    [
        ({"fighter": "thug", "attack": "Punch"}, 13),
        ({"fighter": "guard"}, 12),
        ({"fighter": "guard", "foe_stands": True}, 9),
        ({"fighter": "guard", "foe_stands": True, "hp_now": 3}, 7),
        ({"fighter": "guard", "foe_stands": True, "means": "thrust"}, 10),
        ({"fighter": "guard", "foe_defends_with": "Parry (Boxing)"}, 7),
        ({"fighter": "guard", "foe_defends_with": "Parry (Boxing), retreating"}, 10),
        ({"fighter": "guard", "foe_defends_with": "Dodge, retreating", "foe_stunned": True}, 9 - 4),
        ({"fighter": "guard", "foe_defends_with": "None"}, None),
        ({"fighter": "guard", "defense": 8, "telegraphic": True}, 10),
        ({"fighter": "guard", "defense": ""}, None),
        ({"fighter": "guard", "foe_stunned": True, "foe_posture": "lying"}, 9 - 4 - 3),
    ],
)
def test_a_boxer_defends(values, inputs, defense):
    assert values(ATTACK, foe="boxer", **inputs)["foe_defense"] == defense


def test_typing_the_figures_that_are_shown_changes_nothing(form, values):
    asked = {"fighter": "boxer", "foe": "guard", "target": "face", "deceptive": 1, "foe_posture": "kneeling"}
    shown = form("attack", **asked).figures
    assert values(ATTACK, **asked) == values(ATTACK, **asked, **shown)
    assert values(ATTACK, **asked) == values(ATTACK, **asked | {"fighter": "", "foe": ""}, **shown)


def test_a_targeted_attack_counts_only_at_its_own_target(values):
    def roll(**inputs):
        return values(ATTACK, fighter="boxer", foe="thug", **inputs)["roll"]

    assert (roll(target="face"), roll(target="neck")) == (12, 9)
    assert (roll(target="face", skill=16), roll(target="face", targeted=1)) == (14, 10)


def test_a_targeted_attack_that_the_house_rules_turn_off_is_not_counted(rule_data, changed_result):
    rule_data["rules"]["targeted-attack"]["off"] = True
    assert changed_result(ATTACK, fighter="boxer", foe="thug", target="face").values["roll"] == 9


def test_an_untrained_character_is_refused_what_a_fight_would_not_offer(refused):
    blamed = refused(ATTACK, fighter="bystander", foe="thug", modifier=4, deceptive=1)
    assert blamed == ("deceptive", "untrained-fighters")


def test_an_attack_whose_damage_cannot_be_read_asks_for_it(values):
    sheet = read(
        gcs(**SERGEANT | {"equipment": [gear("Odd Rod", attack("Broadsword", 13, damage="special"))]})
    )
    given = {"fighter": sheet, "foe": "thug", "attack": "Odd Rod"}
    with pytest.raises(Refusal, match=r"Not known for .*: Damage dice"):
        values(ATTACK, **given)
    assert values(ATTACK, **given, damage="1d+2", type="crushing")["roll"] == 13


def test_a_miss_by_one_meets_the_torsos_own_dr(result, values):
    near_miss = {"skill": 15, "damage": "1d+2", "type": "crushing", "target": "face", "defense": ""}
    near_miss |= {"dr": 1, "hp": 20, "ht": 10, "rolls": [11, 5]}
    assert values(ATTACK, **near_miss, foe="guard")["injury"] == 7 - 4
    assert values(ATTACK, **near_miss, torso_dr=3)["injury"] == 7 - 3
    assert values(ATTACK, **near_miss | {"target": "spine", "rolls": [8, 5]}, torso_dr=3)["injury"] == 7 - 3
    assumed = result(ATTACK, **near_miss)
    assert assumed.values["injury"] == 7 - 1
    assert "taken to have DR 1 too" in assumed.warnings[0].text


def test_the_next_blow_is_the_next_turn_of_the_scene(result, form):
    first = {"fighter": "guard", "foe": "fencer", "evaluate": 2, "feint": 3, "shock": 1}
    done = result("gurps/attack", **first, rolls=[10, 16, 2, 13])
    assert done.headline.endswith("down and stunned")
    second = first | action(done, "Next blow")
    assert result(ATTACK, **second).values["roll"] == 13
    assert "Parry (Rapier)" in form("attack", **first).menus["foe_defends_with"].options
    assert "Parry (Rapier)" not in form("attack", **second).menus["foe_defends_with"].options

    again = result(ATTACK, **second | {"rolls": [10, 14, 2, 5]})
    [log] = [block for block in again.lead if isinstance(block, Log)]
    assert "against knockdown" in log.entries[-1]
    assert "standing" not in " ".join(log.entries)
    assert action(again, "Next blow")["foe_posture"] == "lying"

    fresh = result(ATTACK, **second | action(again, "Fresh foe"))
    assert (fresh.values, fresh.actions) == (result(ATTACK, fighter="guard", foe="fencer").values, [])


def test_nothing_is_rolled_against_a_figure_that_nobody_gave(result):
    shove = {"skill": 12, "damage": "3d", "type": "crushing", "hp": 40, "ht": 10, "rolls": [10, 17]}
    assert result(ATTACK, **shove).next_roll is None
    assert result(ATTACK, **shove, foe_st=10).next_roll is None
    assert "to stay standing" in result(ATTACK, **shove, foe="thug", defense="").next_roll.prompt


@pytest.mark.parametrize(("hp_now", "dodge"), [(4, 10), (3, 5)])
def test_a_foe_under_a_third_of_their_hp_dodges_at_half(values, hp_now, dodge):
    asked = {"fighter": "thug", "foe": "guard", "foe_defends_with": "Dodge", "hp_now": hp_now}
    assert values(ATTACK, **asked)["foe_defense"] == dodge


def test_the_sheet_says_whether_the_victim_is_male(values):
    kick = {"damage": 3, "type": "crushing", "target": "groin", "hp": 10, "ht": 10}
    woman = read(gcs(attributes=scores(st=10, dx=10), profile={"name": "Ines", "gender": "Female"}))
    assert values("gurps/injury", fighter=woman, **kick)["shock"] == -3
    assert values("gurps/injury", fighter=woman, male=True, **kick)["shock"] == -6


def test_injury_meets_the_dr_of_the_place_and_the_type_of_the_attack(values):
    def injury(**inputs):
        return values("gurps/injury", fighter="guard", foe="fencer", damage=6, **inputs)["injury"]

    assert (injury(), injury(target="skull"), injury(dr=0), injury(type="crushing")) == (4, 4, 12, 2)


def scores_of(found):
    return [found[name] for name in ("dodge", "parry", "second_parry", "block")]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"fighter": "guard"}, [13, 12, None, 12]),
        ({"fighter": "guard", "retreat": False, "parry": 14, "block": ""}, [10, 14, None, None]),
        ({"fighter": "guard", "retreat": False, "parrying_first": "Brawling"}, [10, 7, 11, 11]),
        ({"fighter": "thug", "foe": "boxer", "retreat": False}, [8, 9, 8, None]),
        ({"fighter": "thug", "foe": "guard", "retreat": False, "parries_made": 1}, [8, 4, 6, None]),
        ({"fighter": "karateka", "retreat": False, "parries_made": 1}, [10, 12, None, None]),
        ({"fighter": "karateka", "retreat": False, "parries_made": 2}, [10, 10, None, None]),
        ({"fighter": "fencer", "maneuver": "committed_strong"}, [8, None, 6, None]),
    ],
)
def test_a_defender_brings_each_defense(values, inputs, expected):
    assert scores_of(values("gurps/defense", **inputs)) == expected


def test_an_old_sheet_says_what_it_lacks_and_parries_from_skill(form, values):
    asked = {"fighter": OLD, "parrying_first": "Rapier", "riposte_penalty": 5, "retreat": False}
    assert "no Dodge, weapons or shield" in form("defense", **asked).warnings[0]
    assert values("gurps/defense", **asked)["parry"] == 3 + 8 + 2 - 5


@pytest.mark.parametrize(
    ("attack", "shown"),
    [("Rapier", "17"), ("Judo", "16"), ("Karate", "15"), ("TA (Rapier Thrust/Vitals)", "16")],
)
def test_best_attack_takes_any_skill_or_technique_by_name(form, attack, shown):
    assert form("best-attack", fighter=OLD, attack=attack, defense=10).figures["skill"] == shown


def test_best_attack_knows_who_is_untrained(values, rule_data, changed_result):
    asked = {"fighter": "bystander", "skill": 16, "defense": 13}
    assert values("gurps/best-attack", **asked)["best"] == "plain"
    assert values("gurps/best-attack", **asked, untrained=False)["best"] == "deceptive"
    rule_data["rules"]["untrained-fighters"]["off"] = True
    assert changed_result("gurps/best-attack", **asked).values["best"] == "deceptive"


def test_the_second_of_two_attacks_meets_what_the_first_has_left(result, table):
    # Skill 13 hits 181 times in 216, 4 of them critically. The Parry is 15, and then the Dodge and it are 13.
    first, second = ((4 + 177 * (216 - stops) / 216) / 216 for stops in (206, 181))
    either = first + 35 / 216 * first + (181 / 216 - first) * second
    rows = table(result("gurps/best-attack", fighter="guard", foe="fencer", untrained=True), "At a price")
    assert rows[-1][:2] == ["All-Out (Double)", percent(either)]


def test_a_riposte_counters_with_what_parried(result, values):
    def met_by(**inputs):
        return result("gurps/riposte", foe="boxer", penalty=1, foe_stands=True, **inputs).working[-1]

    assert (met_by(fighter="guard").title[-5:], met_by(fighter="guard").total) == ("Dodge", 9)
    assert (met_by(fighter="fencer").title[-8:], met_by(fighter="fencer").total) == ("(Boxing)", 10)
    found = values("gurps/riposte", fighter=OLD, parrying="Rapier", penalty=1)
    assert (found["base_parry"], found["parry"]) == (13, 12)


def test_bare_hands_warn_only_of_an_attack_that_is_not_known(form):
    assert "swung weapon" in form("riposte", fighter="boxer", penalty=1).warnings[0]
    assert not form("riposte", fighter="boxer", penalty=1, against="punch").warnings
    assert "swung weapon" in form("best-attack", skill=12, foe="boxer").warnings[0]
    assert not form("best-attack", skill=12, foe="boxer", means="thrust").warnings


def test_skills_in_another_language_bring_a_warning(form):
    sheet = read(gcs(attributes=scores(st=10, dx=12, will=10), skills=[skill("Espada Ancha", 16)]))
    assert "say so on the Characters page" in form("best-attack", fighter=sheet, defense=9).warnings[0]


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["attack", "defense", "injury", "best-attack", "riposte"])
def test_every_pick_from_any_sheet_gives_an_answer_or_a_refusal(book, name):
    engine, soldier = book.engines[f"gurps/{name}"], read(gcs(**SERGEANT))
    typed = {key: each for key, each in engine.calculator.example.items() if key not in engine.layout.givers}
    giant = Sheet("gurps", "Giant", {"st": 90, "dx": 0, "will": -3}, [Skill("Brawling", 99, "melee")])
    assert engine.answer(typed | {"fighter": soldier, "foe": soldier})
    for sheet, seat in product([soldier, OLD, giant, Sheet("gurps", "Blank", {})], ["fighter", "foe"]):
        asked = typed | {"fighter": soldier, "foe": soldier, seat: sheet}
        with suppress(Refusal):
            engine.answer_to(first := engine.form(asked))
        for menu, offered in first.menus.items():
            for option in offered.options if engine.layout.cells[menu].field.seat == seat else ():
                with suppress(Refusal):
                    engine.answer(asked | {menu: option})


@pytest.mark.parametrize(
    ("foe", "state", "defense"),
    [
        ("guard", {"foe_crippled": "arm", "foe_off_side": True, "foe_stands": True}, 11 - 1),
        ("fencer", {"foe_crippled": "arm", "foe_stands": True}, 10),
        ("fencer", {"foe_crippled": "leg"}, 12 + 3 - 3),
    ],
)
def test_a_crippled_foe_defends_as_in_the_fight(values, foe, state, defense):
    assert values(ATTACK, fighter="guard", foe=foe, **state)["foe_defense"] == defense


def test_the_next_blow_knows_which_arm_is_crippled(result):
    done = result(ATTACK, fighter="guard", foe="guard", target="arm", shield_side=True, rolls=[8, 16, 6, 3])
    assert action(done, "Next blow").items() >= {"foe_crippled": "arm", "foe_off_side": "true"}.items()


def test_fatigue_past_zero_costs_hp(result, values):
    """The Thug has DR 1, 11 FP and 12 HP."""
    assert values("gurps/injury", fighter="thug", damage=15, type="fatigue")["hp_after"] == 9
    assert values("gurps/injury", fighter="thug", damage=5, type="fatigue", fp_now=1)["hp_after"] == 9
    done = result(ATTACK, skill=14, damage="3d", type="fatigue", foe="thug", rolls=[10, 16, 18])
    assert (done.headline, action(done, "Next blow")["fp_now"]) == ("17 FP lost and 6 injury", "-6")


def test_a_spinning_kick_gives_its_own_price(result):
    assert "You then defend at −3" in str(result(ATTACK, **BRAWL, attack="Spinning Kick").working)


def test_a_body_with_no_hands_is_given_no_parry(result):
    assert result("gurps/defense", fighter="swarm", foe="boxer").headline.startswith("Dodge")
    with pytest.raises(Refusal, match="Not known for Swarm"):
        result("gurps/riposte", fighter="swarm", foe="boxer", penalty=0)
