from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Annotated

from cornerman.kit import (
    Cell,
    Fact,
    Note,
    Number,
    Result,
    Rolls,
    Rules,
    Sum,
    Switch,
    Table,
    Tape,
    Term,
    calculator,
    number,
    percent,
    signed,
)

from .characters import fills
from .mechanics.fields import level_field, modifier_field
from .mechanics.rolls import SuccessRoll, success_roll
from .mechanics.training import has_full_options


@dataclass(frozen=True)
class Moment:
    """Where the fight stands."""

    status: str
    headline: str
    advice: str = ""


@calculator(
    "Untrained fighter",
    pages=["untrained-fighters"],
    example={"will": 10, "dx": 10},
    rulings=["any_art_skill_avoids_fear"],
    tracker=True,
    fills={"Fighter": fills.untrained},
)
def calculate(
    rules: Rules,
    *,
    will: Annotated[int, level_field("Will")],
    dx: Annotated[int, level_field("DX")],
    melee_skill: Annotated[int | None, level_field("Best melee skill", hint="Blank if none.")] = None,
    art_skill: Annotated[int | None, level_field("Art or Sport skill", hint="Blank if none.")] = None,
    modifier: Annotated[int, modifier_field("Fright modifiers")] = 0,
    ranged_skill: Annotated[bool, Switch("Has a ranged combat skill")] = False,
    combat_reflexes: Annotated[bool, Switch("Combat Reflexes")] = False,
    leadership: Annotated[bool, Switch("The leader made a Leadership roll")] = False,
    fearlessness: Annotated[int, Number("Fearlessness", 0, 20, more=True)] = 0,
    rolls: Annotated[Sequence[int], Rolls()] = (),
) -> Result:
    """Does this fighter panic, and what may they do?"""
    full_options = has_full_options(rules, dx, melee_skill, art_skill)
    art_steadies = art_skill is not None and (
        rules.readings.any_art_skill_avoids_fear or has_full_options(rules, dx, None, art_skill)
    )
    has_combat_skill = melee_skill is not None or ranged_skill
    must_check = not (has_combat_skill or combat_reflexes or art_steadies)

    target = _fright_target(rules, will, modifier, leadership, fearlessness)
    check = success_roll(rules, target.total)
    # Rolls left from before the fighter was marked as trained are no mistake of the user's.
    tape = Tape(rolls if must_check else ())
    now = Moment("unafraid", "No Fright Check")
    with tape.playing():
        for moment in _fight(rules, tape, check) if must_check else ():
            now = moment

    working: list[Sum | Note] = [target] if must_check else []
    working += _reasons(rules, dx, must_check, full_options)
    if art_skill is not None and not (
        has_combat_skill or combat_reflexes or rules.readings.any_art_skill_avoids_fear
    ):
        text = "By our unofficial ruling, Art or Sport avoids Fear only when it also unlocks the options."
        working.append(Note(text, rules.untrained_fighters))
    return Result(
        values={
            "must_check": must_check,
            "fright_target": target.total if must_check else None,
            "p_pass": check.p_success if must_check else None,
            "full_options": full_options,
            "status": now.status,
        },
        headline=now.headline,
        facts=[
            Fact(f"Passes at {number(target.total)}", percent(check.p_success))
            if must_check
            else Fact("Coin Toss", "No"),
            Fact("Options", "All" if full_options else "Limited"),
        ],
        warnings=[Note(now.advice, rules.untrained_fighters)] if now.advice else [],
        lead=tape.log(),
        working=working,
        blocks=[_options(rules, full_options)],
        next_roll=tape.next_roll,
    )


def _fright_target(rules: Rules, will: int, modifier: int, leadership: bool, fearlessness: int) -> Sum:
    terms = [
        Term("Will", will),
        Term("Heat of battle", rules.fright_check.in_combat, rules.fright_check),
        Term("Leadership", rules.fright_check.leadership if leadership else 0, rules.fright_check),
        Term("Fearlessness", fearlessness * rules.fright_check.fearlessness_per_level, rules.fright_check),
        Term("Other modifiers", modifier, rules.fright_check),
    ]
    cap = rules.fright_check.highest_target
    excess = max(0, sum(term.amount for term in terms) - cap)
    return Sum("Fright Check", [*terms, Term(f"Capped at {cap}", -excess, rules.fright_check)])


def _fight(rules: Rules, tape: Tape, check: SuccessRoll) -> Iterator[Moment]:
    yield Moment("ready", f"Fright Check: {check.success_up_to} or less")
    if not _keeps_nerve(tape, check):
        advice = "Roll on the book's Fright Check Table or, if the GM prefers, drop any weapon and run."
        yield Moment("frightened", "Fails the Fright Check", advice)
        return
    yield Moment(
        "steady", "Passes the Fright Check", "Withdraw with Move maneuvers, or fight and roll each turn."
    )
    for turn in count(1):
        yield _coin_toss(rules, tape, turn)


def _keeps_nerve(tape: Tape, check: SuccessRoll) -> bool:
    if not check.can_roll:
        tape.record("The Fright Check is too low to roll, and fails.")
        return False
    roll = tape.draw(check.dice, f"Fright Check: {check.success_up_to} or less passes")
    passed = roll <= check.success_up_to
    tape.record(f"Fright Check: {roll} {'passes' if passed else 'fails'}.")
    return passed


def _coin_toss(rules: Rules, tape: Tape, turn: int) -> Moment:
    attacks_up_to = rules.untrained_fighters.attacks_up_to
    prompt = f"Coin Toss, turn {turn}: {attacks_up_to} or less attacks"
    roll = tape.draw(rules.untrained_fighters.dice.coin_toss_die, prompt)
    if roll <= attacks_up_to:
        tape.record(f"Turn {turn}: {roll}, All-Out Attack (Determined).")
        bonus = signed(rules.all_out_attack.determined_to_hit)
        advice = f"Attack the closest threat at {bonus}, with no defenses."
        return Moment("attacks", f"Turn {turn}: All-Out Attack", advice)
    tape.record(f"Turn {turn}: {roll}, All-Out Defense.")
    advice = (
        f"Back away from the closest foe with Dodge {signed(rules.all_out_defense.increased_defense)}. "
        "A ready weapon or shield lets Parry or Block take the bonus instead."
    )
    return Moment("defends", f"Turn {turn}: All-Out Defense", advice)


def _reasons(rules: Rules, dx: int, must_check: bool, full_options: bool) -> list[Note]:
    fear = "This fighter has neither." if must_check else "This fighter is spared."
    options = "This fighter qualifies." if full_options else "This fighter falls short."
    needed = f"a melee skill at {dx}, or an Art or Sport skill at {dx - rules.untrained_fighters.art_default}"
    return [
        Note(f"Combat training or Combat Reflexes avoids Fear. {fear}", rules.untrained_fighters),
        Note(f"Full options take {needed}. {options}", rules.untrained_fighters),
    ]


def _options(rules: Rules, full_options: bool) -> Table:
    options = [
        rules.all_out_attack,
        rules.all_out_defense,
        rules.telegraphic_attack,
        rules.committed_attack,
        rules.defensive_attack,
        rules.feint,
        rules.deceptive_attack,
        rules.defensive_grip,
        rules.rapid_strike,
        rules.riposte,
        rules.combinations,
    ]
    allowed, barred = Cell("Allowed", "good"), Cell("Barred", "bad")
    rows: list[list[str | Cell]] = [
        [
            option.title,
            allowed
            if full_options or rules.untrained_fighters.relation(option).verdict != "barred"
            else barred,
        ]
        for option in options
        if not option.off
    ]
    caption = "" if full_options else "Riposte and Combinations are barred by our unofficial ruling."
    return Table("What this fighter may use", ["Maneuver or option", "Status"], rows, caption=caption)
