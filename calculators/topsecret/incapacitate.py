from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

from cornerman.kit import (
    Action,
    Fact,
    Result,
    Rolls,
    Rules,
    Sum,
    Table,
    Term,
    calculator,
    counted,
    number,
    signed,
    span,
)

from .characters import fills
from .mechanics.checks import PASSES, PERCENTILE, Check, Outcome, check_at
from .mechanics.fields import level_field, modifier_field, style_field
from .mechanics.outcomes import check_facts, outcome_table
from .mechanics.story import NO_ROLL, Story
from .mechanics.working import modifier_term, ruling, target_warnings

STRIKE = "Strike"


@calculator(
    "Incapacitate",
    pages=["incapacitate"],
    example={"skill": 65, "level": 2},
    rulings=["breaks_follow_score"],
    fills={"Agent": fills.style_and_level},
    tracker=True,
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, style_field()],
    level: Annotated[int, level_field],
    modifier: Annotated[int, modifier_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls(hint=f"{number(NO_ROLL)} is a turn with no strike")] = (),
) -> Result:
    """How badly is my foe hampered, and until when?"""
    target = Sum(
        "Target",
        [
            Term("Style skill", skill),
            Term("Incapacitate", rules.incapacitate.penalty, rules.incapacitate),
            modifier_term(rules, modifier),
        ],
    )
    check = check_at(rules, target.total)
    story = Story(rolls)
    hits: list[range] = []
    with story.playing():
        while True:
            hits += _play_turn(rules, story, check, level)
    penalty_now = _foe_penalty(rules, hits, story.turn)
    turns = _turn_limits(rules, level, "success")
    may_wait = story.next_roll is not None and story.next_roll.dice == PERCENTILE
    wait = Action("Skip this turn", {"rolls": Rolls().spell((*rolls, NO_ROLL))})
    return Result(
        values={
            "target": check.target,
            "p_pass": check.p_pass,
            "turns": turns,
            "lucky_turns": _turn_limits(rules, level, "lucky"),
            "turn": story.turn,
            "foe_penalty_now": penalty_now,
        },
        headline=story.headline,
        facts=[
            *check_facts(check),
            Fact("Turns a hit lasts", span(*turns)),
            Fact(f"Foe, turn {story.turn}", signed(penalty_now)),
        ],
        warnings=target_warnings(rules, check),
        lead=[*_timeline(rules, hits, story.turn), *story.log("Turn by turn")],
        working=[
            target,
            _duration(rules, level),
            ruling("each hit has its own timer, from the next turn, and does no damage.", rules.incapacitate),
        ],
        blocks=[outcome_table(check, _effects(rules, level), story.outcomes.get(STRIKE))],
        next_roll=story.next_roll,
        actions=[wait] if may_wait and rolls else [],
    )


def _play_turn(rules: Rules, story: Story, check: Check, level: int) -> list[range]:
    """The turns for which this turn's hit, if there is one, hampers the foe."""
    story.turn += 1
    if story.skips_roll():
        story.record("No strike.")
        return []
    outcome = story.check(STRIKE, check)
    if outcome not in PASSES:
        story.record(_effects(rules, level)[outcome])
        return []
    turns = _turns(rules, story.roll("Hit! Duration", rules.incapacitate.dice.base_turns), level, outcome)
    penalty = signed(rules.incapacitate.foe_penalty)
    story.record(f"{penalty} for {counted(turns, 'turn')}, through turn {story.turn + turns}.")
    return [range(story.turn + 1, story.turn + 1 + turns)]


def _turns(rules: Rules, roll: int, level: int, outcome: Outcome) -> int:
    return (roll + level) * (rules.incapacitate.lucky_turns_multiplier if outcome == "lucky" else 1)


def _turn_limits(rules: Rules, level: int, outcome: Outcome) -> list[int]:
    dice = rules.incapacitate.dice.base_turns
    return [_turns(rules, roll, level, outcome) for roll in (dice.least, dice.most)]


def _foe_penalty(rules: Rules, hits: Sequence[range], turn: int) -> int:
    return rules.incapacitate.foe_penalty * sum(turn in hit for hit in hits)


def _duration(rules: Rules, level: int) -> Sum:
    dice = rules.incapacitate.dice.base_turns
    terms = [Term(f"Style level, added to {number(dice)}", level, rules.incapacitate)]
    return Sum("Turns a hit lasts", terms, shown_as=number(dice + level), is_modifier=True)


def _timeline(rules: Rules, hits: Sequence[range], now: int) -> list[Table]:
    running = [hit for hit in hits if hit.stop > now]
    if not running:
        return []
    rows = []
    ahead = range(now, max(hit.stop for hit in running))
    for penalty, group in groupby(ahead, lambda turn: _foe_penalty(rules, running, turn)):
        turns = list(group)
        rows.append([span(turns[0], turns[-1]), signed(penalty)])
    rows.append([f"{ahead.stop} on", "0"])
    return [Table("The foe's penalty", ["Turn", "Attacks and defenses"], rows, current=0)]


def _effects(rules: Rules, level: int) -> dict[Outcome, str]:
    penalty = signed(rules.incapacitate.foe_penalty)
    hits = {
        outcome: f"The foe is at {penalty} for {span(*_turn_limits(rules, level, outcome))} turns."
        for outcome in PASSES
    }
    return {
        **hits,
        "failure": "You miss.",
        "bad": f"You miss, and take {signed(rules.incapacitate.bad_initiative)} on your next initiative.",
    }
