from collections.abc import Iterator
from typing import Annotated

from cornerman.kit import (
    Action,
    Fact,
    Gauge,
    Note,
    Pick,
    Result,
    Rolls,
    Rules,
    Sheet,
    Sum,
    Switch,
    Table,
    Term,
    calculator,
    number,
    percent,
)

from .characters import fills
from .mechanics.checks import Outcome
from .mechanics.choke import ENDINGS, UNDECIDED, Hold, Status, Step
from .mechanics.fields import modifier_field, score_field, style_field
from .mechanics.outcomes import outcome_table
from .mechanics.struggle import CHECK_NAMES, Struggle
from .mechanics.working import modifier_term, ruling, share_term, target_warnings

LINE_NAMES = {2: "Half", 4: "Quarter"}


def _attacker(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    skill = fills.style(sheet, pick, fills.ANY_STYLE, "attacker_skill")
    return skill | fills.attribute(sheet, "con", "attacker_con")


def _victim(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    skill = fills.style(sheet, pick, fills.ANY_STYLE, "victim_skill")
    return skill | fills.attribute(sheet, "con", "victim_con")


@calculator(
    "Choke hold",
    pages=["choke-hold"],
    example={"attacker_skill": 70, "victim_con": 50, "victim_skill": 45},
    rulings=[
        "failed_escape_hurts",
        "first_escape_after_squeeze",
        "breaks_follow_score",
        "fractions_round_down",
    ],
    fills={"Attacker": _attacker, "Victim": _victim},
    tracker=True,
)
def calculate(
    rules: Rules,
    *,
    attacker_skill: Annotated[int, style_field("Attacker's skill")],
    attacker_con: Annotated[int, score_field("Attacker's CON", keeps_rolls=True)] = 50,
    victim_skill: Annotated[int, score_field("Victim's skill")],
    victim_con: Annotated[int, score_field("Victim's CON")],
    modifier: Annotated[int, modifier_field("Modifiers to the grab")] = 0,
    rolls: Annotated[tuple[int, ...], Rolls(ended_by="released")] = (),
    released: Annotated[bool, Switch("The attacker has let go", more=True, keeps_rolls=True)] = False,
) -> Result:
    """Who rolls what next, and how is this choke likely to end?"""
    grab = Sum(
        "Grab",
        [
            Term("Attacker's skill", attacker_skill),
            Term("Choke Hold", rules.choke_hold.grab_penalty, rules.choke_hold),
            modifier_term(rules, modifier),
        ],
    )
    escape = Sum(
        "Escape", [share_term(rules, "Victim's skill", victim_skill, rules.choke_hold.escape_divisor)]
    )
    hold = Hold(rules, grab=grab.total, squeeze=attacker_skill, escape=escape.total, victim_con=victim_con)
    struggle = Struggle(hold, attacker_con, rolls, released)
    odds = hold.odds(struggle.victim_con, struggle.agenda) if struggle.status in UNDECIDED else {}
    next_roll, next_check = struggle.story.next_roll, struggle.next_check
    return Result(
        values={
            "status": struggle.status,
            "victim_con_now": struggle.victim_con,
            "attacker_con_now": struggle.attacker_con,
            "next_die": next_roll.dice.name if next_roll else None,
            "next_target": next_check.target if next_check else None,
            **{f"p_{ending}": odds.get(ending) for ending in ENDINGS},
        },
        headline=_headline(struggle),
        facts=_facts(struggle, odds),
        warnings=target_warnings(rules, next_check) if next_check else [],
        lead=[_gauge(rules, struggle, victim_con), *struggle.story.log("Turn by turn")],
        working=[grab, escape, *_rulings(rules)],
        blocks=[_checks(struggle), _escapes(rules, struggle)],
        next_roll=next_roll,
        actions=[Action("Let go", {"released": "true"})]
        if struggle.status in ("holding", "unconscious")
        else [],
    )


def _headline(struggle: Struggle) -> str:
    if struggle.status == "unconscious" and struggle.next_check:
        return "The victim is unconscious"
    return struggle.story.headline


def _facts(struggle: Struggle, odds: dict[Status, float]) -> list[Fact]:
    victim = Fact("Victim's CON", str(struggle.victim_con))
    if not odds:
        return [victim, Fact("Attacker's CON", str(struggle.attacker_con))]
    return [
        Fact("Misses", percent(odds["missed"])) if struggle.status == "ready" else victim,
        Fact("Escapes", percent(odds["escaped"])),
        Fact("Passes out", percent(odds["unconscious"])),
        Fact("Dies", percent(odds["dead"])),
    ]


def _gauge(rules: Rules, struggle: Struggle, normal_con: int) -> Gauge:
    lines = {
        rules.choke_hold.first_line_divisor: struggle.hold.first_line,
        rules.choke_hold.second_line_divisor: struggle.hold.second_line,
    }
    marks = {LINE_NAMES.get(divisor, f"1/{divisor}"): line for divisor, line in lines.items()}
    return Gauge("Victim's CON", struggle.victim_con, normal_con, marks)


def _rulings(rules: Rules) -> Iterator[Note]:
    if not rules.readings.first_escape_after_squeeze:
        yield ruling("the victim may try to escape on the turn of the grab.", rules.choke_hold)
    if not rules.readings.failed_escape_hurts:
        yield ruling("a failed escape adds no damage.", rules.choke_hold)
    yield ruling("each line on the gauge calls for one check, at current CON.", rules.choke_hold)


def _checks(struggle: Struggle) -> Table:
    hold = struggle.hold
    checks = {
        "Grab": hold.checks[Step.GRAB],
        "Squeeze": hold.checks[Step.SQUEEZE],
        "Escape": hold.checks[Step.ESCAPE],
    }
    if struggle.next_check and struggle.agenda[0] is Step.CON_CHECK:
        checks["CON check"] = struggle.next_check
    full, weak = hold.victim_damage[Step.FULL_DAMAGE], hold.victim_damage[Step.WEAK_DAMAGE]
    return Table(
        "The checks",
        ["Check", "Target", "Chance"],
        [[name, number(check.target), percent(check.p_pass)] for name, check in checks.items()],
        caption=(
            f"A grab or squeeze does {number(full)} CON, and a failed squeeze {number(weak)}. "
            "The odds say how the struggle first ends, so “Dies” is death without passing out."
        ),
    )


def _escapes(rules: Rules, struggle: Struggle) -> Table:
    hold = struggle.hold
    price = f", and loses {number(hold.victim_damage[Step.FAILED_ESCAPE_DAMAGE])} CON"
    effects: dict[Outcome, str] = {
        "lucky": f"Free. The attacker loses {number(hold.attacker_damage[Step.LUCKY_ESCAPE_DAMAGE])} CON.",
        "success": f"Free. The attacker loses {number(hold.attacker_damage[Step.ESCAPE_DAMAGE])} CON.",
        "failure": f"Still held{price if rules.readings.failed_escape_hurts else ''}.",
        "bad": "Still held, and loses the next escape.",
    }
    latest = struggle.story.outcomes.get(CHECK_NAMES[Step.ESCAPE])
    return outcome_table(hold.checks[Step.ESCAPE], effects, latest, "The victim's escape")
