"""A scene, as the command plays it, and against each technique's own calculator."""

import json
import re
from random import Random

import pytest

from cornerman.kit import Handoff, Log, Refusal

SCENE = "topsecret/scene"
ADA = {"name": "Ada", "skill": 75, "level": 3, "con": 60, "wil": 60}
BO = {"name": "Bo", "skill": 60, "level": 1, "con": 50, "wil": 40}
CY = {"name": "Cy", "skill": 50, "con": 40, "weapon_skill": 70}
LUCKY, PASS, FAIL, BAD = 0, 5, 94, 99
ROLLS = {"lucky": LUCKY, "success": PASS, "bad": BAD}


def step(who, technique, *rolls, **more):
    return {"who": who, "technique": technique, "rolls": list(rolls), **more}


@pytest.fixture(scope="module")
def play(values):
    return lambda *steps, agents=(ADA, BO, CY), **more: values(
        SCENE, agents=list(agents), steps=list(steps), **more
    )


def marks(played, who):
    return next(each["conditions"] for each in played["agents"] if each["name"] == who)


def test_meditation_halves_each_penalty_and_spares_the_squeeze(play):
    got = play(
        step("Ada", "meditation", 20),
        step("Ada", "incapacitate", FAIL),
        step("Ada", "attack", FAIL),
        step("Ada", "choke_hold", PASS, 1),
        step("Ada", "choke_hold", PASS, 1),
        step("Ada", "feint", PASS, follow_up="disarm"),
        step("Ada", "disarm", FAIL),
    )
    assert got["targets"] == [45, 65, 85, 60, 75, 65, 85]


def test_a_bad_meditation_costs_a_grab_twenty_and_a_squeeze_ten(play):
    grab, squeeze = step("Ada", "choke_hold", PASS, 1), step("Ada", "choke_hold", PASS, 1)
    assert play(step("Ada", "meditation", BAD), grab, squeeze)["targets"] == [45, 25, 65]


def test_each_incapacitate_has_its_own_timer_in_the_foes_turns(play):
    hits = [step("Ada", "incapacitate", PASS, 1, at="Bo"), step("Cy", "incapacitate", PASS, 2, at="Bo")]
    got = play(*hits, *[step("Bo", "attack", FAIL)] * 5)
    assert got["targets"][2:] == [40, 40, 50, 50, 60]


def test_incapacitate_comes_after_the_fraction_and_spares_con(play):
    hit, grab = step("Ada", "incapacitate", PASS, 2), step("Ada", "choke_hold", PASS, 6)
    assert play(hit, grab, step("Bo", "escape", FAIL))["targets"][-1] == 15 - 10
    assert play(hit, grab, agents=(ADA, BO | {"con": 12}))["next_target"] == 6


@pytest.mark.parametrize("between", [step("Ada", "wait"), step("Ada", "disarm", FAIL, at="Cy")])
def test_a_feint_is_for_the_next_act_and_that_foe(play, between):
    got = play(step("Ada", "feint", PASS, at="Bo", follow_up="disarm"), between, step("Ada", "disarm", FAIL))
    assert set(got["targets"]) <= {55, None}


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ([step("Ada", "feint", FAIL, follow_up="disarm"), step("Ada", "attack")], "follow-up"),
        ([step("Ada", "feint", BAD, follow_up="disarm"), step("Ada", "disarm")], "Turn is lost"),
        ([step("Ada", "disarm", LUCKY, 7), step("Bo", "attack")], "Turn is lost"),
        ([step("Ada", "disarm", PASS, 7, at="Cy"), step("Cy", "weapon")], "Weapon dropped"),
        ([step("Cy", "weapon_display", PASS, FAIL, 2), step("Ada", "attack")], "Watching"),
        ([step("Ada", "weapon")], "No melee weapon skill"),
        ([step("Ada", "healing")], "after the fight"),
        ([step("Ada", "feint", PASS)], "follow_up"),
        ([step("Di", "attack")], "No agent is called"),
        ([step("Ada", "attack", FAIL, 3)], "Roll 2 comes after the end"),
        ([step("Ada", "attack", 100)], "from 0 to 99"),
        ([step("Ada", "incapacitate", PASS), step("Bo", "attack")], "another roll"),
        ([step("Ada", "attack", at="Ada")], "Bo, Cy"),
        ([7], "neither a step"),
    ],
)
def test_a_refusal_says_why(play, steps, why):
    with pytest.raises(Refusal, match=why):
        play(*steps)


def test_a_penalty_to_initiative_lasts_through_the_next_turn(play):
    fumble = step("Ada", "incapacitate", BAD)
    assert marks(play(fumble, step("Bo", "wait")), "Ada") == ["Initiative −5"]
    assert marks(play(fumble, step("Ada", "wait")), "Ada") == []


@pytest.mark.parametrize(
    ("opening", "recovery", "left"),
    [
        ([PASS, FAIL, 2], PASS, []),
        ([PASS, FAIL, 2], FAIL, ["Loses next turn"]),
        ([LUCKY, 2], FAIL, ["Overawed by Cy"]),
    ],
)
def test_a_foe_watches_a_display_and_then_checks_half_wil(play, opening, recovery, left):
    got = play(
        step("Cy", "weapon_display", *opening, at="Bo"), step("Bo", "wait"), step("Bo", "wait", recovery)
    )
    assert (got["targets"], marks(got, "Bo")) == ([40, None, 20], left)


@pytest.mark.parametrize(("brace", "taken"), [(LUCKY, 1), (PASS, 3), (FAIL, 7), (BAD, 9)])
def test_withstand_blow_counts_against_one_hit(play, brace, taken):
    hit = step("Bo", "attack", PASS, damage=7, harm="wound")
    assert play(step("Ada", "withstand_blow", brace), hit, hit)["agents"][0]["wound"] == taken + 7


def test_withstand_blow_halves_a_techniques_damage_and_duration(play):
    brace = step("Bo", "withstand_blow", PASS)
    assert marks(play(brace, step("Ada", "incapacitate", PASS, 2)), "Bo") == ["Incapacitated −10, 2 turns"]
    assert play(brace, step("Ada", "choke_hold", PASS, 5))["agents"][1]["con"] == 48


def test_chokes_run_side_by_side_and_end_when_the_attacker_falls(play):
    chokes = [step("Ada", "choke_hold", PASS, 6, at="Bo"), step("Cy", "choke_hold", PASS, 4, at="Ada")]
    got = play(*chokes)
    assert [each["con"] for each in got["agents"]] == [56, 44, 40]
    assert marks(got, "Ada") == ["Choked by Cy", "Choking Bo"]
    assert marks(play(*chokes, {"do": "amend", "who": 1, "status": "unconscious"}), "Bo") == []


def test_the_obvious_step_never_chokes_someone_who_has_passed_out(play):
    got = play(step("Ada", "choke_hold", PASS, 6, FAIL), agents=(ADA, BO | {"con": 12}))
    assert (got["agents"][1]["status"], got["next_step"]["technique"]) == ("unconscious", "end")


def test_healing_comes_once_after_the_fight_and_stops_at_what_it_did(play):
    fight = [step("Ada", "meditation", BAD), step("Bo", "attack", PASS, damage=4), step("Ada", "end")]
    got = play(*fight, step("Ada", "healing", PASS, 6))
    assert (got["targets"][-1], got["agents"][0]["bruise"], got["next_step"]) == (45, 0, None)
    with pytest.raises(Refusal, match="Once a fight"):
        play(*fight, step("Ada", "healing", FAIL), step("Ada", "healing"))


def random_inputs(random, name):
    def score():
        return random.randint(60, 110)

    return {
        "choke-hold": {
            "attacker_skill": score(),
            "victim_skill": score(),
            "victim_con": random.randint(5, 30),
        },
        "crushing-blow": {
            "skill": score(),
            "wood_inches": random.randint(1, 3),
            "brick_inches": random.choice([0, 0.3]),
        },
        "disarm": {"skill": score(), "weapon_skill": random.choice([None, score()])},
        "feint": {"skill": score(), "follow_up_penalty": 20},
        "incapacitate": {"skill": score(), "level": random.randint(0, 5)},
        "meditation": {"skill": score(), "technique_penalty": 20},
        "weapon": {"skill": score(), "weapon_skill": score()},
        "weapon-display": {"skill": score(), "weapon_skill": score(), "foe_wil": random.randint(20, 70)},
        "withstand-blow": {"skill": score(), "damage": 5},
    }[name]


def checks_in(log):
    """Each check's roll and target."""
    return re.findall(r"(\d\d)(?: [a-z ]+,)? against (−?\d+)", " ".join(log))


@pytest.mark.sweep
@pytest.mark.parametrize(
    "name",
    [
        "choke-hold",
        "crushing-blow",
        "disarm",
        "incapacitate",
        "meditation",
        "weapon",
        "weapon-display",
        "withstand-blow",
    ],
)
@pytest.mark.parametrize("seed", range(6))
def test_a_calculators_rolls_carry_on_into_a_scene_with_the_same_targets(book, result, name, seed):
    random, calculator = Random(f"{name}{seed}"), f"topsecret/{name}"
    engine = book.engines[calculator]
    extras = {
        "meditation": random.choice(["none", *ROLLS]),
        "feint": random.choice(["none", "success", "lucky"]),
        "incapacitated": random.randrange(3),
        "victim_incapacitated": random.randrange(2),
        "modifier": random.choice([0, -5, 10]),
        **{switch: random.random() < 0.4 for switch in engine.calculator.rulings},
    }
    inputs = random_inputs(random, name) | {key: extras[key] for key in extras if key in engine.layout.cells}
    rolls = []
    while (answer := result(calculator, **inputs, rolls=rolls)).next_roll and len(rolls) < 14:
        dice = answer.next_roll.dice
        rolls.append(
            random.choice([dice.least, dice.most, *random.choices(range(dice.least, dice.most + 1), k=5)])
        )
    [onward] = [each for each in answer.blocks if isinstance(each, Handoff)]
    [log] = [each for each in answer.lead if isinstance(each, Log)]
    scene = result(SCENE, **onward.inputs).values
    assert checks_in(scene["log"]) == checks_in(log.entries) != []
    if name == "choke-hold":
        assert [each["con"] for each in scene["agents"]] == [
            answer.values[f"{each}_con_now"] for each in ("attacker", "victim")
        ]
        assert (scene["agents"][1]["status"] == "dead") == (answer.values["status"] == "dead")


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(10))
def test_effects_earned_in_a_scene_give_the_targets_of_the_calculators(play, values, seed):
    random = Random(seed)
    skill, weapon_skill, hits = random.randint(80, 120), random.randint(30, 90), random.randrange(3)
    meditation, feint = random.choice([*ROLLS]), random.choice(["none", "success", "lucky"])
    both = {"meditation_gives_both": random.random() < 0.5}
    agents = (ADA | {"skill": skill, "weapon_skill": weapon_skill}, BO | {"level": 5})
    before = [step("Ada", "meditation", ROLLS[meditation]), *[step("Bo", "incapacitate", PASS, 2)] * hits]
    in_force, armed = (
        {"meditation": meditation, "incapacitated": hits, **both},
        {"weapon_skill": weapon_skill},
    )
    for name, inputs, value in [
        ("choke-hold", {"attacker_skill": skill, "victim_con": 50, "victim_skill": 60}, "next_target"),
        ("crushing-blow", {"skill": skill, "wood_inches": 1}, "target"),
        ("disarm", {"skill": skill, **armed}, "target"),
        ("incapacitate", {"skill": skill, "level": 3}, "target"),
        ("weapon", {"skill": skill, **armed}, "first_target"),
        ("weapon-display", {"skill": skill, **armed, "foe_wil": 40}, "target"),
    ]:
        technique = name.replace("-", "_")
        opening = [step("Ada", "feint", ROLLS[feint], follow_up=technique)] if feint != "none" else []
        got = play(*before, *opening, step("Ada", technique), agents=agents, **both)["targets"]
        assert got[-1] == values(f"topsecret/{name}", **inputs, **in_force, feint=feint)[value], name
    feinting = values("topsecret/feint", skill=skill, follow_up_penalty=20, **in_force)
    for roll, follow_up in zip((LUCKY, PASS, FAIL), feinting["follow_up_targets"], strict=True):
        steps = [step("Ada", "feint", roll, follow_up="incapacitate"), step("Ada", "incapacitate")]
        if feinting["target"] < FAIL:
            assert play(*before, *steps, agents=agents, **both)["targets"][-2:] == [
                feinting["target"],
                follow_up,
            ]
    bracing = values("topsecret/withstand-blow", skill=skill, damage=5, **in_force)["target"]
    assert play(*before, step("Ada", "withstand_blow"), agents=agents, **both)["targets"][-1] == bracing


def test_a_rolled_feint_carries_its_opening_into_a_scene(result):
    answer = result("topsecret/feint", skill=65, follow_up_penalty=20, rolls=[PASS])
    [onward] = [each for each in answer.blocks if isinstance(each, Handoff)]
    steps = [*json.loads(onward.inputs["steps"]), step("Agent", "disarm")]
    assert result(SCENE, steps=steps).values["targets"] == [75]
