"""A choke hold's answer."""

from dataclasses import replace
from functools import partial

from cornerman.kit import Action, Fact, Gauge, Result, Rules, Run, Table, number, percent

from ..model.checks import Check, CheckFor
from ..model.choke import FIRST_ENDINGS, AttackerHurt, Event, Hold, Status, Struggle, Victim, VictimHurt
from .outcomes import outcome_table, stated_effects
from .story import Ending, Story
from .working import as_sum, ruling_notes, target_warnings

LINE_NAMES = {2: "Half", 4: "Quarter"}
ASK_FIRST = "The victim is unconscious, and more choking can kill. Keep squeezing?"
ENDINGS = {
    Status.MISSED: Ending("The grab misses", "There is no hold."),
    Status.ESCAPED: Ending("The victim breaks free", "The hold is broken."),
    Status.DEAD: Ending("The victim is dead", "The victim dies."),
    Status.RELEASED: Ending("The attacker lets go", "The attacker lets go."),
}


def choke_result(rules: Rules, hold: Hold, struggle: Struggle) -> Result:
    story = Story(struggle.played, partial(_ending, struggle), _words)
    headline, next_roll, next_check = story.headline, story.next_roll, story.next_check
    if next_roll and next_check and struggle.passed_out:
        headline, next_roll = "The victim is unconscious", replace(next_roll, confirm=ASK_FIRST)
    has_hold = struggle.status in (Status.HOLDING, Status.UNCONSCIOUS)
    escapes = stated_effects(rules.choke_hold)
    return Result(
        values={
            "status": struggle.status.value,
            "victim_con_now": struggle.victim_con,
            "attacker_con_now": struggle.attacker_con,
            "next_die": next_roll.dice.name if next_roll else None,
            "next_target": next_check.target if next_check else None,
            **{f"p_{ending}": struggle.odds.get(ending) for ending in FIRST_ENDINGS},
        },
        headline=headline,
        facts=_facts(struggle),
        warnings=target_warnings(rules, next_check) if next_check else [],
        lead=[_gauge(hold, struggle), *story.log()],
        working=[
            as_sum("Grab", hold.grab.score),
            as_sum("Escape", hold.escape.score),
            *ruling_notes(*hold.rulings),
        ],
        blocks=[
            _checks(hold, next_check),
            outcome_table(hold.escape, escapes, story.rolled(CheckFor.ESCAPE), "The victim's escape"),
        ],
        next_roll=next_roll,
        actions=[Action("Let go", {"released": "true"})] if has_hold else [],
        runs=_runs(hold) if next_roll and not struggle.passed_out else [],
    )


def _runs(hold: Hold) -> list[Run]:
    return [Run("Roll this turn", hold.dice_this_turn), Run("Roll to the end", hold.dice_until_decided)]


def _ending(struggle: Struggle, status: Status) -> Ending:
    if status is Status.RELEASED and struggle.passed_out:
        return ENDINGS[status]._replace(headline="Let go: the victim is out cold")
    return ENDINGS[status]


def _words(event: Event) -> str:
    match event:
        case VictimHurt(con):
            return f"The victim is at CON {con}."
        case AttackerHurt(con):
            return f"The attacker is at CON {con}."
        case Victim.DISORIENTED:
            return "The victim is disoriented, and loses the next escape."
        case _:
            return "The victim passes out."


def _facts(struggle: Struggle) -> list[Fact]:
    victim, odds = Fact("Victim's CON left", str(struggle.victim_con)), struggle.odds
    if not odds:
        return [victim, Fact("Attacker's CON left", str(struggle.attacker_con))]
    return [
        Fact("Grab misses", percent(odds[Status.MISSED])) if struggle.status is Status.READY else victim,
        Fact("Victim escapes", percent(odds[Status.ESCAPED])),
        Fact("Passes out", percent(odds[Status.UNCONSCIOUS])),
        Fact("Dies", percent(odds[Status.DEAD])),
    ]


def _gauge(hold: Hold, struggle: Struggle) -> Gauge:
    lines = {line.share.divisor: line.amount for line in hold.lines if line.share}
    marks = {LINE_NAMES.get(divisor, f"1/{divisor}"): line for divisor, line in lines.items()}
    return Gauge("Victim's CON left", struggle.victim_con, hold.victim_con, marks)


def _checks(hold: Hold, next_check: Check | None) -> Table:
    checks = {"Grab": hold.grab, "Squeeze": hold.squeeze, "Escape": hold.escape}
    if next_check and next_check.purpose is CheckFor.STAYING_AWAKE:
        checks["Stay awake"] = next_check
    return Table(
        "What each check needs",
        ["Check", "Target", "Chance"],
        [[name, number(check.target), percent(check.p_pass)] for name, check in checks.items()],
        caption=(
            f"A grab or squeeze does {number(hold.full_damage)} CON, and a failed squeeze "
            f"{number(hold.weak_damage)}. The odds say how the struggle first ends, so “Dies” is death "
            "without passing out."
        ),
    )
