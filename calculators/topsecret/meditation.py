from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from cornerman.kit import (
    Choice,
    Dice,
    Fact,
    Note,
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
)

from .characters import fills
from .mechanics.checks import OUTCOMES, PASSES, Check, Outcome, check_at, divided_up
from .mechanics.fields import damage_field, martial_arts_field, modifier_field, penalty_field
from .mechanics.outcomes import check_facts, outcome_table
from .mechanics.story import Story
from .mechanics.working import modifier_term, ruling, target_warnings

MEDITATION = "Meditation"
PURPOSES = {"fight": "Prepare to fight", "bruise": "Heal bruises", "wound": "Heal wounds"}


def _agent(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    return fills.style(sheet, pick, fills.MARTIAL_ARTS)


@calculator(
    "Meditation",
    pages=["meditation"],
    example={"skill": 70, "technique_penalty": 20},
    rulings=["meditation_gives_both", "breaks_follow_score"],
    fills={"Agent": _agent},
)
def calculate(
    rules: Rules,
    *,
    purpose: Annotated[str, Choice("Meditate to", PURPOSES)] = "fight",
    skill: Annotated[int, martial_arts_field()],
    technique_penalty: Annotated[int, penalty_field("Technique's penalty")],
    damage: Annotated[
        int | None,
        damage_field(
            "Damage from this fight",
            hint="The most it can heal",
            hide_if={"purpose": ["fight"]},
            keeps_rolls=True,
        ),
    ] = None,
    modifier: Annotated[int, modifier_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
) -> Result:
    """What will meditating do for me, before the fight or after it?"""
    target = Sum(
        "Target",
        [
            Term("Oriental Martial Arts", skill),
            Term("Meditation", rules.meditation.penalty, rules.meditation),
            modifier_term(rules, modifier),
        ],
    )
    check = check_at(rules, target.total)
    story = Story(rolls)
    if purpose == "fight":
        result = _before_a_fight(rules, story, check, skill, technique_penalty)
    else:
        result = _after_a_fight(rules, story, check, _healing(rules, purpose, damage))
    not_applicable = dict.fromkeys(["attack_targets", "technique_targets", "healed"])
    return replace(
        result,
        values={"target": check.target, "p_pass": check.p_pass, **not_applicable, **result.values},
        facts=[*check_facts(check), *result.facts],
        warnings=target_warnings(rules, check),
        lead=story.log(),
        working=[target, *result.working],
        next_roll=story.next_roll,
    )


def _before_a_fight(rules: Rules, story: Story, check: Check, skill: int, penalty: int) -> Result:
    attacks = {outcome: skill + _attack_modifier(rules, outcome) for outcome in OUTCOMES}
    techniques = {outcome: _technique(rules, outcome, skill, penalty) for outcome in OUTCOMES}
    effects = {
        outcome: f"Attack at {number(attacks[outcome])}, technique at {number(techniques[outcome].total)}."
        for outcome in OUTCOMES
    }
    with story.playing():
        outcome = story.check(MEDITATION, check)
        story.end(f"{OUTCOMES[outcome]}: attack at {number(attacks[outcome])}", effects[outcome])
    rolled = story.outcomes.get(MEDITATION)
    shown, if_passed = (rolled, "") if rolled else ("success", "Pass: ")
    return Result(
        values={
            "attack_targets": list(attacks.values()),
            "technique_targets": [technique.total for technique in techniques.values()],
        },
        headline=story.headline,
        facts=[
            Fact(f"{if_passed}attack".capitalize(), number(attacks[shown])),
            Fact(f"{if_passed}technique".capitalize(), number(techniques[shown].total)),
        ],
        working=[techniques[shown], *_technique_rulings(rules)],
        blocks=[outcome_table(check, effects, rolled)],
    )


def _attack_modifier(rules: Rules, outcome: Outcome) -> int:
    return {
        "lucky": rules.meditation.lucky_attack_bonus,
        "success": rules.meditation.attack_bonus,
        "failure": 0,
        "bad": rules.meditation.bad_penalty,
    }[outcome]


def _technique(rules: Rules, outcome: Outcome, skill: int, penalty: int) -> Sum:
    modifiers = _technique_modifiers(rules, outcome, penalty)
    if outcome in PASSES and rules.readings.meditation_gives_both:
        modifiers["Attack bonus"] = _attack_modifier(rules, outcome)
    terms = [Term(label, amount, rules.meditation) for label, amount in modifiers.items()]
    return Sum(f"Technique after a {OUTCOMES[outcome]}", [Term("Oriental Martial Arts", skill), *terms])


def _technique_modifiers(rules: Rules, outcome: Outcome, penalty: int) -> dict[str, int]:
    match outcome:
        case "lucky":
            waived = -penalty >= rules.meditation.lucky_waived_penalty
            return {"In place of its penalty": 0 if waived else rules.meditation.lucky_technique_penalty}
        case "success":
            divisor = rules.meditation.technique_penalty_divisor
            return {f"Its penalty of {penalty} ÷ {divisor}": -divided_up(penalty, divisor)}
        case "failure":
            return {"Its penalty": -penalty}
        case "bad":
            return {
                "Its penalty": -penalty,
                "Distracted": rules.meditation.bad_penalty,
                "A technique while distracted": rules.meditation.bad_technique_penalty,
            }


def _technique_rulings(rules: Rules) -> Iterator[Note]:
    if not rules.readings.meditation_gives_both:
        yield ruling("a technique gets the smaller penalty, but not the attack bonus too.", rules.meditation)
    yield ruling(
        "a Lucky Break helps both attacks and techniques; a Bad Break's penalties add.", rules.meditation
    )


@dataclass(frozen=True)
class Healing:
    kind: str
    healed: Dice
    slowed: Dice
    delay: str
    """How much longer the slowed points take to mend."""
    damage: int | None

    def capped(self, points: int) -> int:
        return points if self.damage is None else min(points, self.damage)


def _healing(rules: Rules, kind: str, damage: int | None) -> Healing:
    if kind == "bruise":
        delay = counted(rules.meditation.bruise_extra_hours, "hour")
        return Healing(
            kind, rules.meditation.dice.bruise_healed, rules.meditation.dice.bruise_slowed, delay, damage
        )
    delay = counted(rules.meditation.wound_extra_days, "day")
    return Healing(
        kind, rules.meditation.dice.wound_healed, rules.meditation.dice.wound_slowed, delay, damage
    )


def _after_a_fight(rules: Rules, story: Story, check: Check, healing: Healing) -> Result:
    healed = None
    with story.playing():
        healed = _heal(rules, story, check, healing)
    cap = "" if healing.damage is None else f", up to {healing.damage}"
    effects: dict[Outcome, str] = {
        "lucky": f"Heal {number(healing.healed + rules.meditation.lucky_extra_healed)} {healing.kind}{cap}.",
        "success": f"Heal {number(healing.healed)} {healing.kind}{cap}.",
        "failure": "Nothing heals.",
        "bad": f"Nothing heals, and {number(healing.slowed)} {healing.kind} takes {healing.delay} longer.",
    }
    return Result(
        values={"healed": healed},
        headline=story.headline,
        facts=[Fact("Heals", number(healing.healed)) if healed is None else Fact("Healed", str(healed))],
        working=[
            ruling("healing is one attempt a fight, on one area, and never restores CON.", rules.meditation)
        ],
        blocks=[outcome_table(check, effects, story.outcomes.get(MEDITATION))],
    )


def _heal(rules: Rules, story: Story, check: Check, healing: Healing) -> int:
    """The points healed."""
    outcome = story.check(MEDITATION, check)
    if outcome == "failure":
        story.end("Nothing heals", "There is no second try for this fight.")
        return 0
    if outcome == "bad":
        slowed = healing.capped(story.roll("Bad Break! Points slowed", healing.slowed))
        story.end(f"{slowed} {healing.kind} takes {healing.delay} longer", "Nothing heals.")
        return 0
    extra = rules.meditation.lucky_extra_healed if outcome == "lucky" else 0
    rolled = story.roll("Passed! Healing", healing.healed) + extra
    healed = healing.capped(rolled)
    luck = f"The Lucky Break adds {extra}. " if extra else ""
    limit = ", all that this fight did" if healed < rolled else ""
    story.end(f"You heal {healed} {healing.kind}", f"{luck}You heal {counted(healed, 'point')}{limit}.")
    return healed
