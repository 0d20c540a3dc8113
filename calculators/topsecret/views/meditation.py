"""Meditation's two answers: before a fight, and after one."""

from collections.abc import Sequence
from functools import partial

from cornerman.kit import Fact, Result, Rules, counted, number, replay

from ..model.checks import CheckFor, Outcome
from ..model.meditation import Focus, Harm, Healing, Preparation, Recovery
from ..model.scores import total
from .outcomes import OUTCOMES, check_facts, outcome_table
from .story import Ending, Story
from .working import as_sum, ruling_notes, target_warnings

DELAY_UNITS = {Harm.BRUISE: "hour", Harm.WOUND: "day"}


def preparation_result(rules: Rules, preparation: Preparation, rolls: Sequence[int]) -> Result:
    check, focuses = preparation.check, preparation.focuses
    story = Story(replay(preparation.play, rolls), _focused)
    rolled = story.rolled(CheckFor.MEDITATION)
    shown, if_passed = (focuses[rolled], "") if rolled else (focuses[Outcome.SUCCESS], " if you pass")
    rulings = [part.ruling for focus in focuses.values() for part in focus.technique if part.ruling]
    return Result(
        values={
            "target": check.target,
            "p_pass": check.p_pass,
            "attack_targets": [focus.attack for focus in focuses.values()],
            "technique_targets": [total(focus.technique) for focus in focuses.values()],
            "healed": None,
        },
        headline=story.headline,
        facts=[
            *check_facts(check),
            Fact(f"Attack{if_passed}", number(shown.attack)),
            Fact(f"Technique{if_passed}", number(total(shown.technique))),
        ],
        warnings=target_warnings(rules, check),
        lead=story.log(),
        working=[
            as_sum("Target", check.score),
            as_sum(f"Technique after a {OUTCOMES[shown.outcome]}", shown.technique),
            *ruling_notes(rules.meditation.ruling.both, rules.meditation.ruling.breaks, *rulings, check),
        ],
        blocks=[outcome_table(check, {each: _focused(focuses[each]).entry for each in Outcome}, rolled)],
        next_roll=story.next_roll,
    )


def _focused(focus: Focus) -> Ending:
    attack, technique = number(focus.attack), number(total(focus.technique))
    return Ending(
        f"{OUTCOMES[focus.outcome]}: attack at {attack}", f"Attack at {attack}, technique at {technique}."
    )


def healing_result(rules: Rules, healing: Healing, rolls: Sequence[int]) -> Result:
    check, played = healing.check, replay(healing.play, rolls)
    story = Story(played, partial(_recovered, healing))
    healed = played.outcome.healed if played.outcome else None
    return Result(
        values={
            "target": check.target,
            "p_pass": check.p_pass,
            "attack_targets": None,
            "technique_targets": None,
            "healed": healed,
        },
        headline=story.headline,
        facts=[
            *check_facts(check),
            Fact("Heals if you pass", number(healing.healed))
            if healed is None
            else Fact("Healed", str(healed)),
        ],
        warnings=target_warnings(rules, check),
        lead=story.log(),
        working=[
            as_sum("Target", check.score),
            *ruling_notes(rules.meditation.ruling.healing, rules.check.ruling.percentages, check),
        ],
        blocks=[outcome_table(check, _prospects(healing), story.rolled(CheckFor.MEDITATION))],
        next_roll=story.next_roll,
    )


def _recovered(healing: Healing, recovery: Recovery) -> Ending:
    if recovery.outcome is Outcome.FAILURE:
        return Ending("Nothing heals", "There is no second try for this fight.")
    if recovery.outcome is Outcome.BAD:
        return Ending(_slowed(healing, recovery.slowed), "Nothing heals.")
    is_lucky = recovery.outcome is Outcome.LUCKY and healing.lucky_extra
    luck = f"The Lucky Break adds {number(healing.lucky_extra)}. " if is_lucky else ""
    limit = ", all that this fight did" if recovery.is_capped else ""
    return Ending(
        f"You heal {recovery.healed} {healing.harm}",
        f"{luck}You heal {counted(recovery.healed, 'point')}{limit}.",
    )


def _prospects(healing: Healing) -> dict[Outcome, str]:
    cap = "" if healing.damage is None else f", up to {healing.damage}"
    return {
        Outcome.LUCKY: f"Heal {number(healing.healed + healing.lucky_extra)} {healing.harm}{cap}.",
        Outcome.SUCCESS: f"Heal {number(healing.healed)} {healing.harm}{cap}.",
        Outcome.FAILURE: "Nothing heals.",
        Outcome.BAD: f"Nothing heals, and {_slowed(healing, healing.slowed)}.",
    }


def _slowed(healing: Healing, points: object) -> str:
    delay = counted(healing.delay, DELAY_UNITS[healing.harm])
    return f"{number(points)} {healing.harm} takes {delay} longer to heal"
