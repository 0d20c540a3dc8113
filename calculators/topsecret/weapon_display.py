from dataclasses import dataclass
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
    counted,
    number,
    percent,
)

from .characters import fills
from .mechanics.checks import Check, Outcome, check_at
from .mechanics.fields import martial_arts_field, modifier_field, score_field, weapon_field
from .mechanics.outcomes import check_facts, outcome_table
from .mechanics.story import Story
from .mechanics.working import blend_terms, modifier_term, ruling, share_term, target_warnings

DISPLAY, RECOVERY = "Display", "Foe recovers"
UNIMPRESSED = "The foe is unimpressed, and attacks at once."
FUMBLED = "The foe attacks, and you spend a turn on your grip."


@dataclass(frozen=True)
class Checks:
    display: Check
    resist: Check
    recover: Check
    keep_weapon: Check


def _agent(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    return fills.style(sheet, pick, fills.MARTIAL_ARTS) | fills.weapon(sheet, pick)


def _foe(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    return fills.attribute(sheet, "wil", "foe_wil")


@calculator(
    "Weapon Display",
    pages=["weapon-display"],
    example={"skill": 70, "weapon_skill": 60, "foe_wil": 50},
    rulings=["breaks_follow_score", "fractions_round_down"],
    fills={"Agent": _agent, "Foe": _foe},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, martial_arts_field()],
    weapon_skill: Annotated[int, weapon_field()],
    foe_wil: Annotated[int, score_field("Foe's WIL")],
    modifier: Annotated[int, modifier_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
) -> Result:
    """Will my foe stop to watch, and do I get a free attack?"""
    blend = blend_terms(rules, skill, weapon_skill, rules.weapon_display.blend_divisor)
    penalty = Term("Weapon Display", rules.weapon_display.penalty, rules.weapon_display)
    target = Sum("Target", [*blend, penalty, modifier_term(rules, modifier)])
    recovery = Sum(
        "Foe's check to recover", [share_term(rules, "WIL", foe_wil, rules.weapon_display.wil_divisor)]
    )
    checks = Checks(
        display=check_at(rules, target.total),
        resist=check_at(rules, foe_wil),
        recover=check_at(rules, recovery.total),
        keep_weapon=check_at(rules, sum(term.amount for term in blend)),
    )
    p_watches = checks.display.chances["lucky"] + checks.display.chances["success"] * (
        1 - checks.resist.p_pass
    )
    p_free_action = p_watches * (1 - checks.recover.p_pass)
    story = Story(rolls)
    with story.playing():
        _play(rules, story, checks)
    odds = [Fact("Foe watches", percent(p_watches)), Fact("Free action", percent(p_free_action))]
    return Result(
        values={
            "target": checks.display.target,
            "foe_half_wil": checks.recover.target,
            "p_watches": p_watches,
            "p_free_action": p_free_action,
        },
        headline=story.headline,
        # Once dice are down, odds from before the first roll would mislead.
        facts=check_facts(story.latest_check or checks.display)
        if rolls
        else [*check_facts(checks.display), *odds],
        warnings=target_warnings(rules, checks.display),
        lead=story.log(),
        working=[
            target,
            recovery,
            ruling(
                "a Lucky Break skips the first WIL check, and keeping the weapon uses the blended score.",
                rules.weapon_display,
            ),
        ],
        blocks=[outcome_table(checks.display, _effects(rules, checks), story.outcomes.get(DISPLAY))],
        next_roll=story.next_roll,
    )


def _play(rules: Rules, story: Story, checks: Checks) -> None:
    match story.check(DISPLAY, checks.display):
        case "lucky":
            _overawe(rules, story, checks)
        case "success":
            _impress(rules, story, checks)
        case "failure":
            story.end("The foe attacks at once", UNIMPRESSED)
        case "bad":
            _fumble(rules, story, checks)


def _overawe(rules: Rules, story: Story, checks: Checks) -> None:
    turns = _watch(rules, story)
    while not story.passes(RECOVERY, checks.recover):
        turns += 1
        story.record("The foe does nothing against you this turn.")
    story.end(f"The foe recovers after {counted(turns, 'turn')}", "The foe may act normally.")


def _impress(rules: Rules, story: Story, checks: Checks) -> None:
    if story.passes("Foe's WIL", checks.resist):
        return story.end("The foe ignores the display", "You may break off. Initiative is as usual.")
    turns = _watch(rules, story)
    if story.passes(RECOVERY, checks.recover):
        return story.end(f"The foe recovers after {counted(turns, 'turn')}", "The foe may fight right away.")
    return story.end("You get a free attack or action", "The foe cannot attack or defend for one more turn.")


def _watch(rules: Rules, story: Story) -> int:
    return story.roll("Turns the foe watches", rules.weapon_display.dice.display_turns)


def _fumble(rules: Rules, story: Story, checks: Checks) -> None:
    story.record(FUMBLED)
    if story.passes("Keep your grip", checks.keep_weapon):
        return story.end("You keep it, but lose a turn", "You hold on to the weapon.")
    feet = story.feet("Dropped! Distance", rules.weapon_display.dice.dropped_feet)
    return story.end(f"Your weapon lands {feet} away", "You have dropped the weapon.")


def _effects(rules: Rules, checks: Checks) -> dict[Outcome, str]:
    watches = f"watches for {number(rules.weapon_display.dice.display_turns)} turns"
    recover, feet = checks.recover.target, number(rules.weapon_display.dice.dropped_feet)
    return {
        "lucky": f"The foe {watches}, then leaves you alone until they pass at {recover}, trying each turn.",
        "success": (
            f"Failing at {checks.resist.target}, the foe {watches}. Failing again at {recover} "
            "gives you a free action."
        ),
        "failure": UNIMPRESSED,
        "bad": f"{FUMBLED} Pass at {checks.keep_weapon.target}, or drop the weapon {feet} feet away.",
    }
