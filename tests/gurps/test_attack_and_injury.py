"""Attack's modifiers, refusals and play, and all that Injury says follows a wound."""

import pytest

from calculators.gurps.model.attacks.aiming import Declared, aim
from calculators.gurps.model.blows import landing_odds
from cornerman.kit import Log, Refusal, Rules

SWORD = {"skill": 16, "damage": "2d+1", "type": "cutting", "defense": 10, "dr": 2, "hp": 12, "ht": 11}
TWELVES = {"hp": 12, "ht": 12}


def some(found, expected):
    return {name: found[name] for name in expected}


@pytest.mark.parametrize(
    ("inputs", "roll", "defense"),
    [
        ({"shock": "-3"}, 13, 10),
        ({"posture": "lying", "grappled": True}, 8, 10),
        ({"evaluate": 5}, 19, 10),
        ({"evaluate": 3, "feint": 4, "telegraphic": True}, 20, 12),
        ({"evaluate": 2, "feint": 3, "deceptive": 4}, 10, 3),
        ({"rapid_strike": True}, 10, 10),
        ({"rapid_strike": True, "master": True}, 13, 10),
        ({"target": "skull", "facing": "behind"}, 11, None),
        ({"target": "face", "facing": "runaround"}, 9, 8),
        ({"target": "hand", "shield_side": True, "facing": "side"}, 8, 8),
        ({"target": "neck", "targeted": 3}, 14, 10),
        ({"maneuver": "move_and_attack", "telegraphic": True}, 9, 12),
        ({"defense": None, "telegraphic": True}, 20, None),
    ],
)
def test_modifiers(values, inputs, roll, defense):
    got = values("gurps/attack", **SWORD | inputs)
    assert (got["roll"], got["foe_defense"]) == (roll, defense)


@pytest.mark.parametrize(
    ("inputs", "blamed"),
    [
        ({"target": "vitals"}, ("target", "wounds-by-location")),
        ({"target": "spine", "facing": "front"}, ("target", "hit-locations")),
        ({"target": "jaw", "facing": "behind"}, ("target", "hit-locations")),
        ({"deceptive": 1, "telegraphic": True}, ("deceptive", "telegraphic-attack")),
        ({"deceptive": 3, "shock": 1}, ("deceptive", "deceptive-attack")),
        ({"deceptive": 1, "skill": 30, "maneuver": "move_and_attack"}, ("deceptive", "deceptive-attack")),
        ({"target": "neck", "targeted": 4}, ("targeted", "targeted-attack")),
        ({"hp_now": 13}, ("hp_now", None)),
        ({"other_dr": "elbow 3"}, ("other_dr", None)),
        ({"shock": 9}, ("shock", None)),
        ({"rolls": [17, 3]}, ("rolls", None)),
    ],
)
def test_refusals(refused, inputs, blamed):
    assert refused("gurps/attack", **SWORD | inputs) == blamed


def test_a_maneuver_that_is_turned_off_is_refused(changed_result, rule_data):
    rule_data["rules"]["committed-attack"]["off"] = True
    with pytest.raises(Refusal, match="turned off"):
        changed_result("gurps/attack", **SWORD, maneuver="committed_strong")


def test_a_blow_is_played_out_one_roll_at_a_time(result):
    rolls = [11, 12, 11, 9, 15]
    steps = [result("gurps/attack", **SWORD, target="neck", hp_now=8, rolls=rolls[:n]) for n in range(6)]
    assert [step.headline for step in steps] == [
        "Roll 11 or less",
        "Foe defends: 10 or less",
        "Damage: roll 2d (we add the +1)",
        "Foe's death roll: 11 or less",
        "Foe's knockdown roll: 11 or less",
        "20 injury: down and stunned",
    ]
    [log] = [block for block in steps[-1].lead if isinstance(block, Log)]
    assert "DR 2 leaves 10. 10 ×2 for cutting to the neck is 20 injury. A major wound." in log.entries[3]
    next_blow, _ = steps[-1].actions
    after = result("gurps/attack", **SWORD, **next_blow.sets)
    assert (next_blow.sets["hp_now"], after.values["foe_defense"]) == ("-12", 3)
    assert "reeling" in after.warnings[0].text


@pytest.mark.parametrize(
    ("inputs", "injury"),
    [
        ({"target": "neck", "rolls": [12, 11, 5]}, 6),
        ({"target": "neck", "rolls": [12, 11, 5], "other_dr": "Torso: 4; legs 1, feet 2, vitals 9"}, 3),
        ({"target": "neck", "rolls": [11, 11, 3], "other_dr": "neck 9, torso 4"}, 4),
        ({"target": "random", "rolls": [10, 11, 3, 6], "other_dr": "skull 4"}, 4),
        ({"rolls": [10, 10]}, 0),
        ({}, None),
    ],
)
def test_the_blow_meets_the_dr_of_the_place_that_it_finds(values, inputs, injury):
    assert values("gurps/attack", **SWORD | inputs)["injury"] == injury


@pytest.mark.parametrize(
    ("more", "rule"),
    [
        ({"rolls": [3]}, "critical-hit-table"),
        ({"rolls": [3], "target": "face", "dr": 0}, "critical-head-blow-table"),
        ({"rolls": [18]}, "critical-miss-table"),
        ({"rolls": [18], "means": "punch"}, "unarmed-critical-miss-table"),
        ({"rolls": [10, 18]}, "critical-results"),
    ],
)
def test_a_critical_links_to_its_table(result, more, rule):
    [warning] = result("gurps/attack", **SWORD | more).warnings
    assert warning.rule.slug == rule


def test_a_fist_on_armor_hurts(result):
    punch = SWORD | {"type": "crushing", "dr": 4, "rolls": [10, 11, 9]}
    assert "takes 2 crushing" in result("gurps/attack", **punch, means="punch").warnings[0].text
    assert not result("gurps/attack", **punch, means="swing").warnings


def test_two_figures_for_the_dr_of_the_target_are_pointed_out(result):
    [warning] = result("gurps/attack", **SWORD | {"dr": 0, "other_dr": "torso 4, skull 2"}).warnings
    assert warning.text == "DR 0 is counted, but “Foe's DR elsewhere” gives the torso DR 4."
    assert not result("gurps/attack", **SWORD | {"dr": 4, "other_dr": "torso 4, skull 2"}).warnings


def test_the_published_bullet(values):
    torso = {"injury": 10, "shock": -4, "knockdown_target": 12, "reeling": True}
    assert some(values("gurps/injury", damage=10, type="piercing", **TWELVES), torso) == torso
    vitals = {"injury": 30, "hp_after": -18, "death_rolls": 1, "consciousness_target": 11}
    assert (
        some(values("gurps/injury", damage=10, type="piercing", target="vitals", **TWELVES), vitals) == vitals
    )


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"damage": 3, "target": "groin"}, {"shock": -6, "knockdown_target": None}),
        ({"damage": 7, "target": "groin", "male": False}, {"shock": -4, "knockdown_target": 12}),
        ({"damage": 7, "target": "groin", "low_pain_threshold": True}, {"shock": -8, "knockdown_target": 3}),
        ({"damage": 2, "target": "face", "high_pain_threshold": True}, {"shock": 0, "knockdown_target": 15}),
        (
            {
                "damage": 2,
                "target": "face",
                "high_pain_threshold": True,
                "high_pain_skips_lesser_knockdown": True,
            },
            {"knockdown_target": None, "p_knockdown": 0},
        ),
        ({"damage": 5, "hp": 29}, {"shock": -2}),
        ({"damage": 8}, {"hp_after": 4, "reeling": False}),
        ({"damage": 9}, {"reeling": True, "consciousness_target": None}),
        ({"damage": 36, "hp_now": 0}, {"death_rolls": 3, "consciousness_target": 9}),
        ({"damage": 1, "hp_now": -12}, {"death_rolls": 0}),
        ({"damage": 12, "fitness": "very_fit", "hard_to_subdue": 1}, {"consciousness_target": 15}),
        ({"damage": 72}, {"dead": True, "death_rolls": 0, "knockdown_target": None}),
        ({"damage": 17, "st": 10}, {"knockback_yards": 2}),
        ({"damage": 17, "st": 10, "type": "cutting"}, {"knockback_yards": 0}),
    ],
)
def test_what_follows_a_wound(values, inputs, expected):
    assert some(values("gurps/injury", **{"type": "crushing", **TWELVES, **inputs}), expected) == expected


BLOW = {"skill": 16, "damage": "1d", "type": "crushing", "defense": 10, "hp": 10, "ht": 10}


def test_every_legal_level_of_deceptive_attack_is_weighed(result, table):
    ways = [row[0] for row in table(result("gurps/attack", **BLOW), "Ways")]
    assert ways == ["Plain", "Telegraphic", "Deceptive −2/−1", "Deceptive −4/−2", "Deceptive −6/−3"]


def test_too_many_deceptive_levels_blame_the_floor_and_not_a_cap(result):
    with pytest.raises(Refusal, match=r"below 10\. From 16, the most levels allowed is 3"):
        result("gurps/attack", **BLOW, deceptive=4)


def test_deceptive_levels_come_off_before_a_cap_that_the_house_has_raised(rule_data, changed_result):
    rule_data["rules"]["move-and-attack"]["numbers"]["highest_skill"] = 12
    running = BLOW | {"skill": 20, "maneuver": "move_and_attack", "deceptive": 3}
    assert changed_result("gurps/attack", **running).values["roll"] == 20 - 4 - 6


@pytest.mark.parametrize("st", [1, 2, 3])
def test_the_weakest_are_knocked_back_a_yard_for_each_point(values, st):
    assert values("gurps/injury", damage=4, type="crushing", hp=10, ht=10, st=st)["knockback_yards"] == 4


@pytest.mark.parametrize(("kind", "shock"), [("crushing", -4), ("piercing", -2)])
def test_only_a_crushing_blow_to_the_groin_doubles_shock(values, kind, shock):
    assert values("gurps/injury", damage=2, type=kind, target="groin", **TWELVES)["shock"] == shock


def test_hard_to_subdue_counts_by_the_houses_figure(rule_data, changed_result):
    rule_data["rules"]["toughness"]["numbers"]["hard_to_subdue_per_level"] = 2
    hurt = changed_result("gurps/injury", damage=12, type="crushing", hard_to_subdue=2, **TWELVES)
    assert hurt.values["consciousness_target"] == 12 + 4


def test_the_places_of_a_random_blow_and_its_misses_add_up(book):
    rules = Rules("gurps", book.games["gurps"].data)
    found = landing_odds(rules, aim(rules, Declared(skill=10, target=None)), [])
    assert found.chance(lambda place: place is None) == 0.5
