from typing import Annotated

from cornerman.kit import (
    Fact,
    Pick,
    Result,
    Rolls,
    Rules,
    Sheet,
    Sum,
    Term,
    calculator,
    number,
    percent,
    signed,
)

from .characters import fills
from .mechanics.checks import PASSES, Check, Outcome, check_at
from .mechanics.fields import martial_arts_field, modifier_field, weapon_field
from .mechanics.outcomes import outcome_table
from .mechanics.story import Story
from .mechanics.working import blend_terms, modifier_term, ruling, target_warnings

FIRST, SECOND = "First attack", "Second attack"
HEADLINES = {
    (True, True): "Both attacks hit",
    (True, False): "Only the first attack hits",
    (False, True): "Only the second attack hits",
    (False, False): "Both attacks miss",
}


def _agent(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    return fills.style(sheet, pick, fills.MARTIAL_ARTS) | fills.weapon(sheet, pick, ranged=False)


@calculator(
    "Weapon technique",
    pages=["weapon"],
    example={"skill": 70, "weapon_skill": 60},
    rulings=["breaks_follow_score", "fractions_round_down"],
    fills={"Agent": _agent},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, martial_arts_field()],
    weapon_skill: Annotated[int, weapon_field()],
    modifier: Annotated[int, modifier_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
) -> Result:
    """What does each of my two attacks need?"""
    blend = blend_terms(rules, skill, weapon_skill, rules.weapon.blend_divisor)

    def attack(title: str, penalty: int) -> Sum:
        return Sum(title, [*blend, Term(title, penalty, rules.weapon), modifier_term(rules, modifier)])

    first_sum = attack(FIRST, rules.weapon.first_penalty)
    second_sums: dict[Outcome, Sum] = {
        "lucky": attack(f"{SECOND}, after a Lucky Break", rules.weapon.lucky_second_penalty),
        "success": attack(SECOND, rules.weapon.second_penalty),
        "failure": attack(SECOND, rules.weapon.second_penalty),
    }
    first = check_at(rules, first_sum.total)
    seconds = {outcome: check_at(rules, working.total) for outcome, working in second_sums.items()}
    p_second_after = {outcome: first.chances[outcome] * check.p_pass for outcome, check in seconds.items()}
    p_second = sum(p_second_after.values())
    story = Story(rolls)
    with story.playing():
        _play(rules, story, first, seconds)
    rolled = story.outcomes.get(FIRST)
    shown: Outcome = "lucky" if rolled == "lucky" else "success"
    p_second_now = p_second if rolled is None else 0 if rolled == "bad" else seconds[rolled].p_pass
    return Result(
        values={
            "first_target": first.target,
            "second_target": seconds["success"].target,
            "p_first": first.p_pass,
            "p_second": p_second,
            "p_both": sum(p_second_after[outcome] for outcome in PASSES),
        },
        headline=story.headline,
        facts=[
            Fact("First target", number(first.target)),
            Fact("First hits", percent(first.p_pass)),
            Fact("Second target", "Lost" if rolled == "bad" else number(seconds[shown].target)),
            Fact("Second hits", percent(p_second_now)),
        ],
        warnings=target_warnings(rules, first) or target_warnings(rules, seconds[shown]),
        lead=story.log(),
        working=[
            first_sum,
            second_sums[shown],
            ruling(
                "both attacks use the blended score. A Lucky Break hits, and a Bad Break misses.",
                rules.weapon,
            ),
        ],
        blocks=[
            outcome_table(first, _first_effects(seconds), rolled, FIRST),
            outcome_table(seconds[shown], _second_effects(rules), story.outcomes.get(SECOND), SECOND),
        ],
        next_roll=story.next_roll,
    )


def _play(rules: Rules, story: Story, first: Check, seconds: dict[Outcome, Check]) -> None:
    opening = story.check(FIRST, first)
    if opening == "bad":
        return story.end("A miss, and no second attack", _first_effects(seconds)[opening])
    story.record(_first_effects(seconds)[opening])
    closing = story.check(SECOND, seconds[opening])
    return story.end(HEADLINES[opening in PASSES, closing in PASSES], _second_effects(rules)[closing])


def _first_effects(seconds: dict[Outcome, Check]) -> dict[Outcome, str]:
    effects = {
        outcome: f"A {'hit' if outcome in PASSES else 'miss'}. Attack again at {number(check.target)}."
        for outcome, check in seconds.items()
    }
    effects["bad"] = "A miss. You overreach, and lose the second attack."
    return effects


def _second_effects(rules: Rules) -> dict[Outcome, str]:
    return {
        "lucky": f"A hit. The foe takes {signed(rules.weapon.lucky_foe_initiative)} on the next initiative.",
        "success": "A hit.",
        "failure": "A miss.",
        "bad": f"A miss. You take {signed(rules.weapon.bad_initiative)} on your next initiative.",
    }
