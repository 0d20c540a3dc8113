"""The terms and notes that show how a target was reached."""

from collections.abc import Iterable

from cornerman.kit import Note, Rules, Ruling, Sum, Term, counted, number, unofficial

from ..model.checks import Check, Outcome
from ..model.scores import Modifier, Reason, Score

LABELS = {
    Reason.SCORE: "Score",
    Reason.STYLE: "Style skill",
    Reason.MARTIAL_ARTS: "Oriental Martial Arts",
    Reason.WEAPON_SKILL: "Weapon skill",
    Reason.ATTACKER_SKILL: "Attacker's skill",
    Reason.VICTIM_SKILL: "Victim's skill",
    Reason.CON: "CON",
    Reason.WIL: "WIL",
    Reason.TECHNIQUE: "{rule.title}",
    Reason.OTHER: "Other modifiers",
    Reason.WOOD: "Wood, {units}",
    Reason.BRICK: "Brick, {units}",
    Reason.FIRST_ATTACK: "First attack",
    Reason.SECOND_ATTACK: "Second attack",
    Reason.OWN_PENALTY: "Its own penalty",
    Reason.IN_PLACE_OF_PENALTY: "{rule.title}, in place of the penalty",
    Reason.LESSENED: "After Meditation, penalty",
    Reason.INCAPACITATED: "Incapacitated",
    Reason.GM: "GM's modifier",
    Reason.ATTACK_BONUS: "Meditation's attack bonus",
    Reason.DISTRACTED: "Distracted",
    Reason.DISTRACTED_TECHNIQUE: "A technique while distracted",
}


def as_sum(title: str, score: Score) -> Sum:
    return Sum(title, [Term(_label(modifier), modifier.amount, modifier.rule) for modifier in score])


def _label(modifier: Modifier) -> str:
    label = LABELS[modifier.reason].format(rule=modifier.rule, units=counted(modifier.units, "unit"))
    if not (share := modifier.share):
        return label
    label += f" {share.whole} ÷ {share.divisor}"
    if excess := abs(modifier.amount) * share.divisor - share.whole:
        label += f", rounded {'up' if excess > 0 else 'down'} (ruling)"
    return label


def ruling_notes(*sources: Ruling | Check) -> list[Note]:
    """These rulings, and those that shape these checks, each once."""
    rulings: Iterable[Ruling] = (
        ruling for source in sources for ruling in (source.rulings if isinstance(source, Check) else [source])
    )
    return [unofficial(ruling) for ruling in dict.fromkeys(rulings)]


def target_warnings(rules: Rules, check: Check) -> list[Note]:
    """A warning if only Lucky and Bad Breaks can decide the check."""
    if not check.passing_rolls:
        warning = "no roll can pass"
    elif not check.rolls[Outcome.SUCCESS]:
        warning = "only a Lucky Break can pass"
    elif check.rolls[Outcome.BAD] and not check.rolls[Outcome.FAILURE]:
        warning = "only a Bad Break can fail"
    else:
        return []
    return [Note(f"At a target of {number(check.target)}, {warning}.", rules.check)]
