"""Every chance, against icepool. The rules are restated here, and share nothing with the calculators."""

from functools import cache
from itertools import product
from math import ceil, floor

import pytest
from icepool import Die, d

PASSED = ("lucky", "success")
SCORES = [1, 4, 5, 19, 24, 25, 33, 61, 94, 95, 99, 114, 119, 125, 150]
CHECK_SWITCHES = ("breaks_follow_score", "fractions_round_down")
CHOKE_SWITCHES = ("failed_escape_hurts", "first_escape_after_squeeze", *CHECK_SWITCHES)


def every_setting(switches):
    return [dict(zip(switches, on, strict=True)) for on in product([False, True], repeat=len(switches))]


def named(readings):
    return "+".join(filter(readings.get, readings)) or "our rulings"


def outcome_of(roll, target, strict):
    if roll <= 4 and (roll <= target or not strict):
        return "lucky"
    if roll >= 95 and (roll > target or not strict):
        return "bad"
    return "success" if roll <= target else "failure"


@cache
def percentile(target, strict):
    return Die([outcome_of(roll, target, strict) for roll in range(100)])


class Oracle:
    def __init__(self, readings):
        self.readings = readings

    def check(self, target):
        return percentile(target, self.readings["breaks_follow_score"])

    def passes(self, target):
        return self.check(target).map(lambda outcome: outcome in PASSED)

    def part(self, score, divisor):
        return (floor if self.readings.get("fractions_round_down") else ceil)(score / divisor)

    def choke(self, attacker_skill, victim_con, victim_skill):
        """The die of endings, before the grab."""
        lines = [self.part(victim_con, 2), self.part(victim_con, 4)]

        def hurt(con, damage, then):
            def after(points):
                left = con - points
                if left <= 0:
                    return "dead"
                ending = then(left)
                for _ in (line for line in lines if left <= line < con):
                    ending = self.passes(left).if_else(ending, "unconscious")
                return ending

            return damage.map(after).simplify()

        squeeze_damage = self.passes(attacker_skill).if_else(d(6), d(3))

        @cache
        def squeeze(con):
            return hurt(con, squeeze_damage, escape)

        @cache
        def escape(con):
            failed = hurt(con, d(3), squeeze) if self.readings["failed_escape_hurts"] else squeeze(con)
            dazed = hurt(con, squeeze_damage, squeeze)
            results = {"lucky": "escaped", "success": "escaped", "failure": failed, "bad": dazed}
            return self.check(self.part(victim_skill, 4)).map(results).simplify()

        for con in range(1, victim_con):  # Fills the caches from below, which keeps the recursion shallow.
            escape(con), squeeze(con)
        held = hurt(victim_con, d(6), squeeze if self.readings["first_escape_after_squeeze"] else escape)
        return self.passes(attacker_skill - 30).if_else(held, "missed")


def chance(die, outcome=True):
    return pytest.approx(float(die.probability(outcome)), abs=1e-12)


def assert_choke_odds(values, readings, attacker_skill, victim_con, victim_skill):
    fight = {"attacker_skill": attacker_skill, "victim_con": victim_con, "victim_skill": victim_skill}
    got, endings = values("topsecret/choke-hold", **fight, **readings), Oracle(readings).choke(**fight)
    for ending in ("missed", "escaped", "unconscious", "dead"):
        assert got[f"p_{ending}"] == chance(endings, ending), ending


@pytest.mark.sweep
@pytest.mark.parametrize("readings", every_setting(CHOKE_SWITCHES), ids=named)
@pytest.mark.parametrize("fight", [(1, 1, 1), (150, 2, 150), (28, 7, 9), (97, 13, 3), (70, 31, 49)], ids=str)
def test_choke_hold_under_every_ruling(values, readings, fight):
    assert_choke_odds(values, readings, *fight)


@pytest.mark.parametrize("switched", [False, True])
@pytest.mark.parametrize("fight", [(70, 60, 48), (45, 99, 150), (150, 150, 1)], ids=str)
def test_choke_hold_on_a_tough_victim(values, switched, fight):
    assert_choke_odds(values, dict.fromkeys(CHOKE_SWITCHES, switched), *fight)


@pytest.mark.sweep
@pytest.mark.parametrize("rolls", [[], [10], [10, 5], [10, 5, 50], [10, 5, 97], [10, 6, 97, 9, 6]], ids=str)
@pytest.mark.parametrize("hurts", [False, True])
def test_choke_odds_are_the_average_of_the_odds_after_the_next_roll(result, rolls, hurts):
    def odds(rolls):
        fight = {"attacker_skill": 70, "victim_con": 14, "victim_skill": 30, "failed_escape_hurts": hurts}
        return result("topsecret/choke-hold", **fight, rolls=rolls)

    now = odds(rolls)
    after = [odds([*rolls, face]).values for face in now.next_roll.dice.faces]
    for ending in ("missed", "escaped", "unconscious", "dead"):
        chances = [v["status"] == ending if v["p_dead"] is None else v[f"p_{ending}"] for v in after]
        assert now.values[f"p_{ending}"] == pytest.approx(sum(chances) / len(chances))


@pytest.mark.parametrize("readings", every_setting(CHECK_SWITCHES), ids=named)
class TestWithFractions:
    def test_check(self, values, readings):
        oracle = Oracle(readings)
        fractions = {"full": 1, "half": 2, "quarter": 4}
        for score, fraction, modifier in product(SCORES, fractions, [-30, 0, 5]):
            got = values("topsecret/check", score=score, fraction=fraction, modifier=modifier, **readings)
            assert got["p_pass"] == chance(oracle.passes(oracle.part(score, fractions[fraction]) + modifier))

    def test_disarm(self, values, readings):
        oracle = Oracle(readings)
        for skill, weapon in product(SCORES, [None, 1, 55, 150]):
            score = oracle.part(skill, 2) + oracle.part(weapon, 2) if weapon else skill
            got = values("topsecret/disarm", skill=skill, weapon_skill=weapon, **readings)
            assert got["p_pass"] == chance(oracle.passes(score - 20))

    def test_weapon(self, values, readings):
        oracle = Oracle(readings)
        for skill, weapon in product(SCORES, [1, 55, 150]):
            score = oracle.part(skill, 2) + oracle.part(weapon, 2)
            usual, lucky = oracle.passes(score - 30), oracle.passes(score - 20)
            first = oracle.check(score - 20)
            second = first.map({"lucky": lucky, "success": usual, "failure": usual, "bad": False})
            both = first.map({"lucky": lucky, "success": usual, "failure": False, "bad": False})
            got = values("topsecret/weapon", skill=skill, weapon_skill=weapon, **readings)
            assert (got["p_second"], got["p_both"]) == (chance(second), chance(both))

    def test_weapon_display(self, values, readings):
        oracle = Oracle(readings)
        for skill, wil in product(SCORES, [1, 45, 99, 150]):
            display = oracle.check(oracle.part(skill, 2) + oracle.part(61, 2) - 20)
            drawn_in = oracle.passes(wil).if_else(False, True)
            watches = display.map({"lucky": True, "success": drawn_in, "failure": False, "bad": False})
            free = watches.if_else(oracle.passes(oracle.part(wil, 2)).if_else(False, True), False)
            got = values("topsecret/weapon-display", skill=skill, weapon_skill=61, foe_wil=wil, **readings)
            assert (got["p_watches"], got["p_free_action"]) == (chance(watches), chance(free))


@pytest.mark.parametrize("readings", every_setting(["breaks_follow_score"]), ids=named)
class TestWithoutFractions:
    def test_feint(self, values, readings):
        oracle = Oracle(readings)
        for skill, penalty in product(SCORES, [0, 20, 30, 150]):
            modifiers = {"lucky": 20, "success": 10, "failure": -penalty}
            follow_ups = {outcome: oracle.passes(skill + each) for outcome, each in modifiers.items()}
            lands = oracle.check(skill - 20).map(follow_ups | {"bad": False})
            got = values("topsecret/feint", skill=skill, follow_up_penalty=penalty, **readings)
            assert got["p_follow_up"] == chance(lands)

    @pytest.mark.parametrize(
        ("name", "inputs", "penalty"),
        [
            ("crushing-blow", {"wood_inches": 4}, 40),
            ("incapacitate", {"level": 1}, 20),
            ("meditation", {"technique_penalty": 20}, 30),
            ("withstand-blow", {"damage": 3}, 20),
        ],
    )
    def test_a_single_check(self, values, readings, name, inputs, penalty):
        for skill in SCORES:
            got = values(f"topsecret/{name}", skill=skill, **inputs, **readings)
            assert got["p_pass"] == chance(Oracle(readings).passes(skill - penalty))
