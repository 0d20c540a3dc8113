from collections.abc import Iterator
from functools import partial
from typing import Annotated

from cornerman.kit import (
    Fact,
    Note,
    Result,
    Rolls,
    Rules,
    Sum,
    Term,
    calculator,
    number,
    percent,
)

from .characters import fills
from .mechanics.checks import OUTCOMES, PASSES, Check, Outcome, check_at
from .mechanics.fields import level_field, modifier_field, penalty_field, score_field, style_field
from .mechanics.outcomes import check_facts, outcome_table
from .mechanics.story import Story
from .mechanics.working import modifier_term, ruling, target_warnings

FEINT = "Feint"
TURN_LOST = "You lose next turn, and the follow-up with it."


@calculator(
    "Feint",
    pages=["feint"],
    example={"skill": 65, "follow_up_penalty": 20},
    rulings=["breaks_follow_score"],
    fills={"Agent": fills.style_and_level},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, style_field()],
    follow_up_penalty: Annotated[int, penalty_field("Follow-up's penalty")],
    level: Annotated[int | None, partial(level_field, keeps_rolls=True)] = None,
    follow_up_skill: Annotated[
        int | None, score_field("Follow-up's score", hint="If not the style skill", more=True)
    ] = None,
    modifier: Annotated[int, modifier_field("Modifiers to the feint")] = 0,
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
) -> Result:
    """Is a feint worth the turn, and what does the follow-up need?"""
    target = Sum(
        "Feint",
        [
            Term("Style skill", skill),
            Term("Feint", rules.feint.penalty, rules.feint),
            modifier_term(rules, modifier),
        ],
    )
    feint = check_at(rules, target.total)
    sums = _follow_up_sums(rules, follow_up_skill or skill, follow_up_penalty)
    follow_ups = {outcome: check_at(rules, working.total) for outcome, working in sums.items()}
    p_follow_up = sum(feint.chances[outcome] * check.p_pass for outcome, check in follow_ups.items())
    story = Story(rolls)
    with story.playing():
        _play(story, feint, follow_ups)
    rolled = story.outcomes.get(FEINT)
    return Result(
        values={
            "target": feint.target,
            "follow_up_targets": [check.target for check in follow_ups.values()],
            "p_follow_up": p_follow_up,
            "p_without_feint": follow_ups["failure"].p_pass,
        },
        headline=story.headline,
        facts=(
            check_facts(follow_ups[rolled])
            if rolled in follow_ups
            else [
                *check_facts(feint),
                Fact("Follow-up lands", percent(0 if rolled else p_follow_up)),
                Fact("With no feint", percent(follow_ups["failure"].p_pass)),
            ]
        ),
        warnings=[*_level_warning(rules, level), *target_warnings(rules, feint)],
        lead=story.log(),
        working=[
            target,
            sums.get(rolled or "success", sums["success"]),
            ruling("the bonus replaces the follow-up's penalty, on its first roll only.", rules.feint),
        ],
        blocks=[outcome_table(feint, _effects(follow_ups), rolled)],
        next_roll=story.next_roll,
    )


def _follow_up_sums(rules: Rules, score: int, penalty: int) -> dict[Outcome, Sum]:
    """A Bad Break has no follow-up."""
    modifiers: dict[Outcome, Term] = {
        "lucky": Term("Feint, in place of the penalty", rules.feint.lucky_bonus, rules.feint),
        "success": Term("Feint, in place of the penalty", rules.feint.bonus, rules.feint),
        "failure": Term("Its own penalty", -penalty, rules.feint),
    }
    return {
        outcome: Sum(f"Follow-up after a {OUTCOMES[outcome]}", [Term("Score", score), modifier])
        for outcome, modifier in modifiers.items()
    }


def _play(story: Story, feint: Check, follow_ups: dict[Outcome, Check]) -> None:
    outcome = story.check(FEINT, feint)
    if outcome == "bad":
        return story.end("Bad Break: you lose next turn", TURN_LOST)
    follow_up = story.check("Follow-up", follow_ups[outcome])
    headline = f"Follow-up {'lands' if follow_up in PASSES else 'fails'}: {OUTCOMES[follow_up]}"
    return story.end(headline, f"Apply that technique's {OUTCOMES[follow_up]}.")


def _effects(follow_ups: dict[Outcome, Check]) -> dict[Outcome, str]:
    effects = {
        outcome: f"Follow up at {number(check.target)} ({percent(check.p_pass)})."
        for outcome, check in follow_ups.items()
    }
    effects["failure"] += " You must still make it."
    effects["bad"] = TURN_LOST
    return effects


def _level_warning(rules: Rules, level: int | None) -> Iterator[Note]:
    if level is not None and level < rules.feint.useful_from_level:
        yield Note(f"A Feint is of no use below style level {rules.feint.useful_from_level}.", rules.feint)
