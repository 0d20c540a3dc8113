from functools import partial
from itertools import groupby
from typing import Annotated, assert_never

from cornerman.kit import (
    Action,
    Doing,
    Fact,
    Form,
    Menu,
    Result,
    Rolled,
    Rolls,
    Rules,
    Seat,
    Sheet,
    Sum,
    Table,
    Term,
    calculator,
    counted,
    number,
    signed,
    span,
)

from .characters.scores import level_of, styles_of
from .model.checks import PASSES, CheckFor, Outcome
from .model.incapacitate import NO_STRIKE, Bout, Event, Hit, Incapacitate, Miss
from .model.rolls import NewTurn
from .views.fields import level_field, modifier_field, style_field
from .views.in_force import AGENT, FEINT, FOE, MEDITATION, Json, effects_in, hits_field, into_a_scene, step
from .views.outcomes import check_facts, outcome_table, stated_effects
from .views.story import Story
from .views.working import as_sum, ruling_notes, target_warnings


@calculator(
    "Incapacitate",
    pages=["incapacitate"],
    doing=Doing.ATTACKING,
    example={"skill": 65, "level": 2},
    rulings=["meditation_gives_both", "breaks_follow_score"],
    tracker=True,
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, Seat("Agent")] = None,
    style: Annotated[str, Menu("Style", gives=["skill", "level"])] = "",
    skill: Annotated[int, style_field()],
    level: Annotated[int, level_field],
    modifier: Annotated[int, modifier_field()] = 0,
    meditation: Annotated[str, MEDITATION] = "none",
    feint: Annotated[str, FEINT] = "none",
    incapacitated: Annotated[int, hits_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls(hint=f"{number(NO_STRIKE)} is a turn with no strike")] = (),
) -> Result:
    """How badly is my foe hampered, and until when?"""
    if fighter:
        chosen = form.pick("style", styles_of(fighter))
        skill = form.figure("skill", level_of(chosen))
        level = form.figure("level", chosen.rank if chosen else None)
    strikes = Incapacitate(rules, skill, level, modifier=modifier, effects=effects_in(form))
    bout = strikes.bout(rolls)
    check = strikes.check_on(bout.turn)
    story = Story(bout.played, assert_never, partial(_words, rules))
    turns, penalty_now = strikes.turn_limits(Outcome.SUCCESS), bout.foe_penalty(bout.turn)
    wait = Action("Skip this turn", {"rolls": Rolls().spell((*rolls, NO_STRIKE))})
    return Result(
        values={
            "target": check.target,
            "p_pass": check.p_pass,
            "turns": list(turns),
            "lucky_turns": list(strikes.turn_limits(Outcome.LUCKY)),
            "turn": bout.turn,
            "foe_penalty_now": penalty_now,
        },
        headline=story.headline,
        facts=[
            *check_facts(check),
            Fact("Turns a hit lasts", span(*turns)),
            Fact(f"Foe, turn {bout.turn}", signed(penalty_now)),
        ],
        warnings=target_warnings(rules, check),
        lead=[*_timeline(bout), *story.log()],
        working=[
            as_sum("Target", check.score),
            _duration(rules, strikes),
            *ruling_notes(rules.incapacitate.ruling.timing, check),
        ],
        blocks=[
            outcome_table(check, _effects(rules, strikes), story.rolled(CheckFor.INCAPACITATE)),
            into_a_scene(form, _as_steps(bout, modifier), {"skill": skill, "level": level}),
        ],
        next_roll=story.next_roll,
        actions=[wait] if story.next_check and rolls else [],
    )


def _as_steps(bout: Bout, modifier: int) -> list[Json]:
    """The bout as scene steps. A scene counts the foe's turns, so the foe gets one before each strike."""
    turns: list[list[int]] = []
    for event in bout.played.events:
        if isinstance(event, NewTurn):
            turns.append([])
        elif isinstance(event, Rolled):
            turns[-1].append(event.total)
    steps: list[Json] = []
    for rolls in turns if turns[-1] else turns[:-1]:
        steps += [{"who": FOE, "technique": "wait"}] if steps else []
        steps += step("incapacitate", rolls, modifier) or [{"who": AGENT, "technique": "wait"}]
    return steps


def _words(rules: Rules, event: Event) -> str:
    match event:
        case Hit(turns) if turns:
            penalty = signed(rules.incapacitate.foe_penalty)
            return f"{penalty} for {counted(len(turns), 'turn')}, through turn {turns[-1]}."
        case Hit():
            return "It wears off at once."
        case Miss(outcome):
            return stated_effects(rules.incapacitate)[outcome]
        case _:
            return "No strike."


def _duration(rules: Rules, strikes: Incapacitate) -> Sum:
    dice, level = strikes.base_turns, strikes.level
    terms = [Term(f"Style level, added to {number(dice)}", level, rules.incapacitate)]
    return Sum("Turns a hit lasts", terms, shown_as=number(dice + level), is_modifier=True)


def _timeline(bout: Bout) -> list[Table]:
    if not (ahead := bout.hampered_turns):
        return []
    stretches = [(list(turns), penalty) for penalty, turns in groupby(ahead, bout.foe_penalty)]
    rows = [[span(turns[0], turns[-1]), signed(penalty)] for turns, penalty in stretches]
    rows.append([f"{ahead.stop} on", "0"])
    return [Table("The foe's penalty", ["Turn", "Attacks and defenses"], rows, current=0)]


def _effects(rules: Rules, strikes: Incapacitate) -> dict[Outcome, str]:
    effects = stated_effects(rules.incapacitate)
    for outcome in PASSES:
        effects[outcome] += f" Turns: {span(*strikes.turn_limits(outcome))}."
    return effects
