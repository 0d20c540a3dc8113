from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from cornerman.kit import (
    Fact,
    Note,
    Number,
    Refusal,
    Result,
    Rows,
    Rules,
    Sum,
    Switch,
    Table,
    Term,
    calculator,
    number,
    percent,
)

from .characters import fills
from .mechanics.combinations import FEWEST_ATTACKS, MOST_ATTACKS
from .mechanics.fields import defense_field, master_field
from .mechanics.masters import rapid_strike_penalty
from .mechanics.odds import Odds
from .mechanics.wording import how_attacks_land, roll_list, unrollable

Landed = tuple[bool, ...]
"""For each attack that was made, whether it landed."""


@dataclass(frozen=True)
class Attack:
    level: Annotated[
        int,
        Number("Level", -30, 40, start=10, hint="With the Combination's penalty. A sheet gives the default."),
    ]
    needs_previous: Annotated[bool, Switch("Needs the attack before it")] = False
    needs_first: Annotated[bool, Switch("Needs the first attack", more=True)] = False


@dataclass(frozen=True)
class Endings:
    """Every way that a run of attacks can go, with its chance."""

    attacks: Sequence[Attack]
    chances: dict[Landed, float]

    @property
    def p_each(self) -> list[float]:
        return [
            sum((p for landed, p in self.chances.items() if any(landed[place : place + 1])), 0.0)
            for place in range(len(self.attacks))
        ]

    @property
    def p_any(self) -> float:
        return sum(p for landed, p in self.chances.items() if any(landed))

    @property
    def p_all(self) -> float:
        return self.chances[(True,) * len(self.attacks)]


@calculator(
    "Combination odds",
    pages=["combinations"],
    example={"attacks": [{"level": 14}, {"level": 12}], "defense": 9},
    rulings=["defense_bonus_stacks"],
    fills={"Fighter": fills.combination_odds, "Foe": fills.defender},
)
def calculate(
    rules: Rules,
    *,
    attacks: Annotated[Sequence[Attack], Rows.of("Attack", Attack, FEWEST_ATTACKS, MOST_ATTACKS)],
    defense: Annotated[int, defense_field()],
    use: Annotated[int, Number("Use on this foe", 1, 99, hint="1 for the first time this fight.")] = 1,
    remaining_penalty: Annotated[
        int,
        Number("Penalty left", 0, 40, hint="What you have not bought off. For the comparison.", more=True),
    ] = 0,
    master: Annotated[bool, master_field(more=True)] = False,
) -> Result:
    """How likely is my Combination to land, and would a simpler attack do better?"""
    _check_first(rules, attacks[0])
    repeat = rules.combinations.defense_against_repeat if use >= rules.combinations.repeat_from_use else 0
    terms = [Term("Defense", defense), Term("Has seen it before", repeat, rules.combinations)]
    at_first = Sum("Foe's defense at first", terms)
    broken = Term("An attack failed", rules.combinations.defense_after_failure, rules.combinations)

    def defense_after(failures: int) -> int:
        return at_first.total + broken.amount * (
            failures if rules.readings.defense_bonus_stacks else min(failures, 1)
        )

    odds = Odds(rules)
    combination = _play(odds, attacks, defense_after)
    unhurried = [replace(attack, level=attack.level + remaining_penalty) for attack in attacks]
    rivals = {"Combination": combination, **dict(_alternatives(rules, odds, unhurried, defense, master))}
    return Result(
        values={"p_each": combination.p_each, "p_any": combination.p_any, "p_all": combination.p_all},
        headline=f"{percent(combination.p_any)} to land a hit",
        facts=[
            *(Fact(f"Attack {place}", percent(p)) for place, p in enumerate(combination.p_each, 1)),
            Fact("All land", percent(combination.p_all)),
        ],
        warnings=unrollable(
            rules, [Sum(f"Attack {at}", [Term("Level", each.level)]) for at, each in enumerate(attacks, 1)]
        ),
        lead=[_comparison(rivals, remaining_penalty)],
        working=[at_first, Sum("After a miss or a defense", [*terms, broken]), *_assumptions(rules, attacks)],
    )


def _check_first(rules: Rules, first: Attack) -> None:
    if first.needs_previous or first.needs_first:
        blame = "needs_previous" if first.needs_previous else "needs_first"
        message = "Attack 1 cannot need a setup, since nothing comes before it."
        raise Refusal(f"attacks.1.{blame}", message, rules.combinations)


def _setup_has_failed(so_far: Landed, to_come: Sequence[Attack]) -> bool:
    """That ends the Combination at once, even if another attack comes before the follow-up."""
    if not so_far:
        return False
    lacks_previous = to_come[0].needs_previous and not so_far[-1]
    return lacks_previous or (not so_far[0] and any(attack.needs_first for attack in to_come))


def _play(odds: Odds, attacks: Sequence[Attack], defense_after: Callable[[int], int]) -> Endings:
    def endings(so_far: Landed, chance: float) -> Iterator[tuple[Landed, float]]:
        to_come = attacks[len(so_far) :]
        if not to_come or _setup_has_failed(so_far, to_come):
            yield so_far, chance
            return
        lands = odds.lands(to_come[0].level, defense_after(so_far.count(False)))
        yield from endings((*so_far, True), chance * lands)
        yield from endings((*so_far, False), chance * (1 - lands))

    return Endings(attacks, dict(endings((), 1.0)))


def _alternatives(
    rules: Rules, odds: Odds, attacks: Sequence[Attack], defense: int, master: bool
) -> Iterator[tuple[str, Endings]]:
    """The same opening attacks outside a Combination, where the foe earns no bonus."""
    yield "One plain attack", _play(odds, attacks[:1], lambda _: defense)
    if not rules.rapid_strike.off:
        penalty = rapid_strike_penalty(rules, master)
        hurried = [replace(attack, level=attack.level + penalty) for attack in attacks[:2]]
        yield "Rapid Strike", _play(odds, hurried, lambda _: defense)


def _comparison(rivals: dict[str, Endings], remaining_penalty: int) -> Table:
    rows = [
        [
            name,
            roll_list([attack.level for attack in run.attacks]),
            percent(run.p_any),
            f"{sum(run.p_each):.2f}",
        ]
        for name, run in rivals.items()
    ]
    basis = (
        f"with the Combination's remaining {number(-remaining_penalty)} taken away"
        if remaining_penalty
        else "and assume that the Combination is fully bought off"
    )
    return Table(
        "Against simpler attacks",
        ["Attack", "Rolls", "Any hit", "Average hits"],
        rows,
        current=0,
        caption=f"The others use your opening attacks, {basis}.",
    )


def _assumptions(rules: Rules, attacks: Sequence[Attack]) -> Iterator[Note]:
    yield how_attacks_land(rules)
    yield Note("The foe uses one score throughout, with no penalty for extra parries.", rules.extra_parries)
    if len(attacks) > 2 and not rules.readings.defense_bonus_stacks:
        yield Note("By our unofficial ruling, a second failure adds no further bonus.", rules.combinations)
    if any(attack.needs_previous or attack.needs_first for attack in attacks):
        yield Note("By our unofficial ruling, a setup that is defended has failed.", rules.combinations)
        text = "A follow-up counts as a plain attack here, with no Quick Contest or grappling penalty."
        yield Note(text, rules.judo_throw)
