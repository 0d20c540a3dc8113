"""The odds, held to a second statement of the rules that shares no code or data with the first."""

from functools import cache
from itertools import product

import icepool
import pytest

THREE_DICE = 3 @ icepool.d6


def grade(total, skill, critical_skill):
    if total <= 4 or (total == 5 and critical_skill >= 15) or (total == 6 and critical_skill >= 16):
        return "critical"
    if total == 18 or (total == 17 and skill <= 15) or total - skill >= 10:
        return "fumble"
    return "success" if total <= skill and total != 17 else "failure"


@cache
def roll(skill, bonus=0):
    return THREE_DICE.map(lambda total: grade(total, skill + bonus, skill))


@cache
def passes(score):
    return roll(score).map(lambda outcome: outcome in ("critical", "success"))


@cache
def lands(skill, defense, bonus=0):
    if skill + bonus < 3:
        return icepool.Die([False])
    undefended = passes(defense).map(lambda stopped: not stopped)
    return roll(skill, bonus).map(
        {"critical": True, "success": undefended, "failure": False, "fumble": False}
    )


def chance(die, outcome=True):
    return pytest.approx(float(die.probability(outcome)), abs=1e-12)


@pytest.mark.parametrize("telegraphic", [False, True])
def test_critical_hits(values, telegraphic):
    bonus = 4 if telegraphic else 0
    for skill in range(3 - bonus, 41):
        got = values(
            "gurps/critical-hits", skill=max(skill, 1), modifier=min(skill - 1, 0), telegraphic=telegraphic
        )
        assert got["p_success"] == chance(passes(skill + bonus))
        assert got["p_critical_success"] == chance(roll(skill, bonus), "critical")
        assert got["p_critical_failure"] == chance(roll(skill, bonus), "fumble")


def test_defense_rolls_below_three(values):
    for score in range(-19, 3):
        got = values("gurps/critical-hits", skill=1, modifier=score - 1, active_defense=True)
        assert got["p_success"] == chance(passes(score))
        assert got["p_critical_failure"] == chance(roll(score), "fumble")


@pytest.mark.slow
def test_best_attack(values):
    for skill, defense in product([*range(1, 25), 31, 40], [1, *range(4, 20), 27, 40]):
        options = {("plain", 0): lands(skill, defense), ("telegraphic", 0): lands(skill, defense + 2, 4)}
        for levels in range(1, (skill - 10) // 2 + 1):
            options["deceptive", levels] = lands(skill - 2 * levels, defense - levels)
        best = max(options, key=lambda option: options[option].probability(True))

        got = values("gurps/best-attack", skill=skill, defense=defense)
        assert (got["best"], got["deceptive_levels"]) == best, (skill, defense)
        assert got["p_best"] == chance(options[best])
        assert got["p_plain"] == chance(options["plain", 0])
        assert got["p_telegraphic"] == chance(options["telegraphic", 0])


def combination(attacks, defense, stacks):
    setups = {setup for _, setup in attacks}

    def attempt(story, level):
        if any(outcome != "hit" for place, outcome in enumerate(story) if place in setups):
            return (*story, "lost")
        failures = story.count("miss")
        bonus = 3 * failures if stacks else 3 * bool(failures)
        return lands(level, defense + bonus).map(lambda hit: (*story, "hit" if hit else "miss"))

    stories = icepool.Die([()])
    for level, _ in attacks:
        stories = stories.map(lambda story, level=level: attempt(story, level), star=False)
    return stories


@pytest.mark.sweep
@pytest.mark.parametrize("stacks", [False, True])
@pytest.mark.parametrize(
    "setups",
    [
        (None, None),
        (None, 0),
        (None, None, None),
        (None, 0, None),
        (None, None, 1),
        (None, 0, 1),
        (None, None, 0),
    ],
)
def test_combination_odds(values, setups, stacks):
    for levels, defense, use in product([(2, 12, 16), (15, 9, 11), (20, 3, 40)], [1, 8, 12, 16], [2, 3]):
        attacks = list(zip(levels, setups, strict=False))
        stories = combination(attacks, defense + (use >= 3), stacks)
        rows = [
            {"level": level, "needs_previous": setup == place - 1, "needs_first": (place, setup) == (2, 0)}
            for place, (level, setup) in enumerate(attacks)
        ]

        got = values(
            "gurps/combination-odds", attacks=rows, defense=defense, use=use, defense_bonus_stacks=stacks
        )
        assert got["p_each"] == [chance(stories.marginals[place], "hit") for place in range(len(attacks))]
        assert got["p_any"] == chance(stories.map(lambda story: "hit" in story, star=False))
        assert got["p_all"] == chance(stories, ("hit",) * len(attacks))


@pytest.mark.slow
def test_riposte(values):
    for skill, modifier in product(range(10, 41, 3), [-20, -2, 0, 3]):
        for penalty in range(skill // 2 - 4):
            got = values(
                "gurps/riposte",
                skill=skill,
                penalty=penalty,
                modifier=modifier,
                feint=1,
                foe_defense=14,
                foe_other_defense=11,
            )
            assert got["p_parry"] == chance(passes(3 + skill // 2 - penalty + modifier))
            assert got["p_counter"] == chance(lands(skill, max(14 - penalty, 11 - penalty // 2) - 1))


def test_fright_check(values):
    for will, modifier in product(range(1, 21), [-3, 0, 4]):
        got = values("gurps/untrained", will=will, dx=10, modifier=modifier)
        assert got["p_pass"] == chance(passes(min(will + 5 + modifier, 13)))
