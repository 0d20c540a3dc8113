"""What a technique costs, and the Targeted Attack."""

from collections.abc import Callable

from cornerman.kit import Fact, Note, Result, Rules, Sum, Table, counted, number, percent, signed

from ..model.fighters.techniques import AimedAttack, Bought, Purchase, TooManyLevels
from ..model.rolls import success_roll
from .refusals import Messages
from .rolls import unrollable
from .working import Labels, as_sum

LABELS: Labels = {
    Bought.LEVELS: "Levels bought",
    Bought.POINTS_FOR_HARD: "Hard technique",
    Bought.POINTS_FOR_ATTACKS: "{} attacks",
}
TOO_MANY_LEVELS: Messages = {
    TooManyLevels.KICKING: "The most levels that Kicking can have is {most}.",
    TooManyLevels.TARGETED: "The most levels that a Targeted Attack can have at the {target} is {most}.",
}


def answer(rules: Rules, attack: AimedAttack) -> Result:
    roll, purchase = as_sum("Targeted Attack", attack.level, LABELS), attack.purchase
    return Result(
        values={
            "default_level": attack.default,
            "max_level": attack.highest,
            "level": roll.total,
            "points_used": purchase.used,
            "full_cost": purchase.technique.full_cost,
        },
        headline=f"Roll against {number(roll.total)}",
        facts=[
            Fact("To hit", percent(success_roll(rules, roll.total).p_success)),
            Fact("With no points", number(attack.default)),
            Fact("Highest", number(attack.highest)),
            points_fact(purchase),
        ],
        warnings=[*waste(rules, purchase), *unrollable(rules, [roll])],
        working=[roll, *price(purchase)],
        blocks=[ladder(purchase, lambda levels: number(attack.default + levels))],
    )


def points_fact(purchase: Purchase) -> Fact:
    return Fact("Points used", f"{purchase.used} of {purchase.technique.full_cost}")


def price(purchase: Purchase) -> list[Sum]:
    """The working for the points spent. Empty if nothing was bought."""
    levels = counted(purchase.levels, "level")
    labels = {**LABELS, Bought.POINTS_FOR_LEVELS: levels}
    return (
        [as_sum(f"Points for {levels}", purchase.technique.price(purchase.levels), labels)]
        if purchase.levels
        else []
    )


def waste(rules: Rules, purchase: Purchase) -> list[Note]:
    """A warning, if some of the points buy nothing."""
    if not purchase.wasted:
        return []
    levels, technique = purchase.levels, purchase.technique
    if levels < technique.most_levels:
        why = f"The {'next' if levels else 'first'} level takes {technique.cost(levels + 1)} in all."
    else:
        why = "There are no more levels to buy."
    return [Note(f"{counted(purchase.wasted, 'point')} wasted. {why}", rules.technique_cost)]


def ladder(purchase: Purchase, roll_at: Callable[[int], str]) -> Table:
    rows = [
        [str(purchase.technique.cost(levels)), signed(levels) if levels else "Default", roll_at(levels)]
        for levels in purchase.technique.steps
    ]
    return Table("What each level costs", ["Points", "Bought", "Roll against"], rows, current=purchase.levels)
