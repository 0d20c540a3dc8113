from collections.abc import Iterator
from functools import partial
from typing import Annotated

from cornerman.kit import (
    Doing,
    Fact,
    Form,
    Menu,
    Note,
    Result,
    Rolls,
    Rules,
    Seat,
    Sheet,
    calculator,
    number,
    percent,
    replay,
)

from .characters.scores import level_of, styles_of
from .model.checks import CheckFor, Outcome
from .model.feint import Feint, FollowUp, is_useful_at
from .model.scene.state import Kind
from .views.fields import (
    level_field,
    modifier_field,
    penalty_field,
    score_field,
    style_field,
)
from .views.in_force import AGENT, MEDITATION, Json, effects_in, given, hits_field, into_a_scene
from .views.outcomes import OUTCOMES, check_facts, outcome_table, stated_effects
from .views.story import Ending, Story
from .views.working import as_sum, ruling_notes, target_warnings


@calculator(
    "Feint",
    pages=["feint"],
    doing=Doing.PREPARING,
    example={"skill": 65, "follow_up_penalty": 20},
    rulings=["meditation_gives_both", "breaks_follow_score"],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, Seat("Agent")] = None,
    style: Annotated[str, Menu("Style", gives=["skill", "level"])] = "",
    skill: Annotated[int, style_field()],
    follow_up_penalty: Annotated[
        int, penalty_field("Follow-up's penalty", "For the technique that you use next")
    ],
    level: Annotated[int | None, partial(level_field, keeps_rolls=True)] = None,
    follow_up_skill: Annotated[
        int | None,
        score_field("Follow-up's score", hint="If not the style skill", more=True, cleared_by=["fighter"]),
    ] = None,
    modifier: Annotated[int, modifier_field("Modifiers to the feint")] = 0,
    meditation: Annotated[str, MEDITATION] = "none",
    incapacitated: Annotated[int, hits_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
) -> Result:
    """Is a feint worth the turn, and what does the follow-up need?"""
    if fighter:
        chosen = form.pick("style", styles_of(fighter))
        skill = form.figure("skill", level_of(chosen))
        level = form.figure("level", chosen.rank if chosen else None)
    feint = Feint(
        rules,
        skill,
        follow_up_penalty,
        follow_up_skill=follow_up_skill,
        modifier=modifier,
        effects=effects_in(form),
    )
    story = Story(replay(feint.play, rolls), partial(_ending, rules))
    rolled = story.rolled(CheckFor.FEINT)
    shown = rolled if rolled in feint.follow_ups else Outcome.SUCCESS
    return Result(
        values={
            "target": feint.check.target,
            "follow_up_targets": [check.target for check in feint.follow_ups.values()],
            "p_follow_up": feint.p_follow_up,
            "p_without_feint": feint.p_without_feint,
        },
        headline=story.headline,
        facts=_facts(feint, rolled),
        warnings=[*_level_warning(rules, level), *target_warnings(rules, story.latest_check)],
        lead=story.log(),
        working=[
            as_sum("Feint", feint.check.score),
            as_sum(f"Follow-up after a {OUTCOMES[shown]}", feint.follow_ups[shown].score),
            *ruling_notes(rules.feint.ruling.opening, feint.check, *feint.follow_ups.values()),
        ],
        blocks=[
            outcome_table(feint.check, _effects(rules, feint), rolled),
            into_a_scene(
                form, _left_behind(rolled if len(rolls) == 1 else None), {"skill": skill, "level": level}
            ),
        ],
        next_roll=story.next_roll,
    )


def _left_behind(rolled: Outcome | None) -> list[Json]:
    """The Feint's opening, as scene steps. This page knows only the follow-up's penalty, so any may
    follow."""
    if rolled is Outcome.BAD:
        return [given(AGENT, Kind.LOST_TURN, turns=1)]
    return [given(AGENT, Kind.FEINT, turns=1, outcome=rolled)] if rolled else []


def _facts(feint: Feint, rolled: Outcome | None) -> list[Fact]:
    if rolled in feint.follow_ups:
        return check_facts(feint.follow_ups[rolled])
    return [
        *check_facts(feint.check),
        Fact("Follow-up lands", percent(0 if rolled else feint.p_follow_up)),
        Fact("With no feint", percent(feint.p_without_feint)),
    ]


def _ending(rules: Rules, follow_up: FollowUp) -> Ending:
    if follow_up.outcome is None:
        return Ending("Bad Break: you lose next turn", rules.feint.outcome.bad)
    verb, outcome = "lands" if follow_up.lands else "fails", OUTCOMES[follow_up.outcome]
    return Ending(f"Follow-up {verb}: {outcome}", f"Apply that technique's {outcome}.")


def _effects(rules: Rules, feint: Feint) -> dict[Outcome, str]:
    effects = stated_effects(rules.feint)
    for outcome, check in feint.follow_ups.items():
        effects[outcome] += f" Target {number(check.target)} ({percent(check.p_pass)})."
    return effects


def _level_warning(rules: Rules, level: int | None) -> Iterator[Note]:
    if level is not None and not is_useful_at(rules, level):
        yield Note(f"A Feint is of no use below style level {rules.feint.useful_from_level}.", rules.feint)
