"""A duel's answer: who wins, and how to do better."""

from collections.abc import Iterator

from cornerman.kit import Cell, Fact, Handoff, Note, Result, Rules, Sum, Table, number, percent, unofficial

from ..model.attrition import Chances
from ..model.duel import Duel, Offense, Plan
from ..model.fight.forecast import Forecast
from ..model.scene.steps import Kind
from .combination_play import LABELS
from .defenses import combat_sum
from .tactics import option_name
from .working import name_of, spoken

TARGETS_SHOWN = 5
ASSUMED = (
    "The two attack in turn, each always in the same way. A character takes their best defense each "
    "time, and a typed score is fixed. The first to fail a knockdown roll, be crippled or reach 0 HP "
    "loses."
)
COUNTED = (
    "Shock counts, and takes away any Deceptive levels that no longer fit. Reeling lowers a Dodge. A "
    "critical hit does normal damage, and a critical miss is only a miss."
)
LEFT_OUT = (
    "Left out: reach, other maneuvers, extra attacks, readying a weapon, knockback, an untrained fighter's "
    "fear, and what bare limbs suffer from a weapon's Parry or from armor."
)
SHORTLISTED = (
    "With this many HP, all {ways} plans were first ranked roughly, and only the leaders were worked out in "
    "full. The chances shown are exact, but a plan that was passed over could be slightly better."
)


def duel_result(rules: Rules, fought: Duel, ours: Offense, theirs: Offense, play: list[Handoff]) -> Result:
    wins, best = fought.chosen.wins, fought.plans[0]
    our_blow, their_blow = (each.forecast(each.tactic, later=True) for each in (ours, theirs))
    return Result(
        values={
            "p_win_first": wins.first,
            "p_win_second": wins.second,
            "p_plain_first": fought.plain.wins.first,
            "p_plain_second": fought.plain.wins.second,
            "best_target": best.tactic.target.value,
            "best": best.option.delivery.value,
            "deceptive_levels": best.tactic.style.deceptive,
            "p_best_first": best.wins.first,
            "p_best_second": best.wins.second,
            "gain": max(_gain(fought, best), 0.0),
            **_as_values(our_blow, "", "foe_"),
            **_as_values(their_blow, "foe_", ""),
        },
        headline="Neither can hurt the other" if ours.is_harmless and theirs.is_harmless else _verdict(wins),
        facts=[
            Fact("Win if first", percent(wins.first)),
            Fact("Win if second", percent(wins.second)),
            *_advice(fought),
        ],
        warnings=[
            Note(f"{each.name} must be readied after each attack, and these odds leave that turn out.")
            for each in (ours.attack, theirs.attack)
            if each.unreadies
        ],
        lead=[*([_plans(fought)] if best.wins.mean else []), *play],
        working=[
            *map(Note, (ASSUMED, COUNTED, LEFT_OUT)),
            *([Note(SHORTLISTED.format(ways=fought.ways))] if len(fought.plans) < fought.ways else []),
            *_sums(our_blow, "Your roll", "Foe's defense"),
            *_sums(their_blow, "Foe's roll", "Your defense"),
            *_rulings(rules, our_blow, their_blow, ours.forecast(best.tactic)),
        ],
        blocks=[_one_blow((ours, our_blow), (theirs, their_blow))],
    )


def _verdict(wins: Chances) -> str:
    # Rounded as shown, so that the words never disagree with the figures.
    worse, better = sorted(round(chance, 3) for chance in wins)
    if worse > 1 / 2:
        return "You are likelier to win"
    if better < 1 / 2:
        return "The foe is likelier to win"
    return "An even fight" if worse == better else "It turns on who strikes first"


def _advice(fought: Duel) -> Iterator[Fact]:
    if (best := fought.plans[0]).wins.mean:
        gain = "" if best == fought.plain else f" ({_points(_gain(fought, best))})"
        yield Fact(f"Best plan{gain}", _plan_name(best))


def _plan_name(plan: Plan) -> str:
    option = plan.option
    return f"{name_of(plan.tactic.target)}, {option_name(option) if option.rule else 'plain'}"


def _gain(fought: Duel, plan: Plan) -> float:
    return plan.wins.mean - fought.plain.wins.mean


def _points(gain: float) -> str:
    """The difference between two chances, as a signed percentage."""
    return number("+" if gain > 0 else "-") + percent(abs(gain)) if round(gain, 3) else "0%"


def _plans(fought: Duel) -> Table:
    best_at = {plan.tactic.target: plan for plan in reversed(fought.plans)}
    leaders = [plan for plan in fought.plans if best_at[plan.tactic.target] is plan][:TARGETS_SHOWN]
    by_tactic = {plan.tactic: plan for plan in (*leaders, fought.plain, fought.chosen)}
    shown = sorted(by_tactic.values(), key=lambda plan: plan.rank)
    rows: list[list[str | Cell]] = [
        [
            _plan_name(plan) + (" (yours)" if plan.tactic == fought.chosen.tactic else ""),
            percent(plan.wins.first),
            percent(plan.wins.second),
            _points(_gain(fought, plan)),
        ]
        for plan in shown
    ]
    return Table(
        "Your chance to win, by plan",
        ["Plan", "First", "Second", "Gain"],
        rows,
        current=0,
        caption=(
            f"Of {fought.ways} plans, the best at each leading target, if you strike first and if you "
            "strike second. The gain is what it adds, on average, to the chance with a plain blow to the "
            "torso. The foe keeps to their own plan."
        ),
    )


def _as_values(blow: Forecast, striker: str, victim: str) -> dict[str, object]:
    assert blow.attempt
    assert blow.prospects
    return {
        f"{striker}roll": blow.attempt.aim.roll.skill,
        f"{victim}defense": next((each.score.value for each in blow.defenses), None),
        f"{striker}p_lands": blow.prospects.p_lands,
        f"{striker}mean_injury": blow.prospects.mean_injury,
    }


def _sums(blow: Forecast, roll: str, defense: str) -> Iterator[Sum]:
    """The working for the roll and the defenses, but only for those that have modifiers."""
    assert blow.attempt
    for title, total in [(roll, blow.attempt.aim.skill), *((defense, each.score) for each in blow.defenses)]:
        if total.is_modified:
            yield combat_sum(title, total, LABELS)


def _rulings(rules: Rules, *blows: Forecast) -> list[Note]:
    rulings = dict.fromkeys(ruling for blow in blows for ruling in blow.rulings)
    return [unofficial(ruling) for ruling in rulings if ruling != rules.telegraphic_attack.ruling.fumbles]


def _one_blow(*both: tuple[Offense, Forecast]) -> Table:
    def column(offense: Offense, blow: Forecast) -> list[str]:
        figures, target = blow.prospects, offense.tactic.target
        assert figures
        wound = offense.harm.wound_of(0, target)
        met = (
            f"{name_of(each.kind) * (each.kind is not Kind.SCORE)} {number(each.score.value)}".strip()
            for each in blow.defenses
        )
        return [
            number(offense.aim_of(offense.tactic).roll.skill),
            next(met, "None"),
            f"{wound.blow.dr + wound.own_dr} ({spoken(target)})",
            percent(figures.p_lands),
            f"{figures.mean_injury:.1f}",
            percent(figures.p_knockdown),
        ]

    headings = ["Skill to hit", "Defense it meets", "DR it meets", "Lands", "Mean injury", "Knocks down"]
    rows = list(zip(headings, *(column(*each) for each in both), strict=True))
    return Table(
        "One attack, while both are unhurt", ["Attack", "Yours", "Foe's"], rows, caption="Misses included."
    )
