"""The odds of a Combination or a Rapid Strike, beside those of simpler attacks."""

from collections.abc import Iterator, Mapping, Sequence

from cornerman.kit import (
    Cell,
    Choice,
    Fact,
    Note,
    Result,
    Rules,
    Ruling,
    Sum,
    Switch,
    Table,
    number,
    percent,
    unofficial,
)

from ..model.attacks.combinations import FEWEST_ATTACKS
from ..model.copies import copy_with
from ..model.fight.forecast import Forecast, forecast
from ..model.fight.played_runs import PlayedRun
from ..model.fight.runs import Measure, Planned, Run, Stage
from ..model.modifiers import Total
from ..model.scene.reasons import InPlay
from ..model.scene.steps import Kind
from . import defenses
from .fight import names
from .rolls import how_attacks_land, roll_list, unrollable
from .tactics import option_name
from .working import name_of

LABELS = {**names.LABELS, InPlay.GM: "Other modifiers"}
PLAIN = "plain"
_GOALS: dict[str, str] = {
    PLAIN: "Plainly",
    Measure.LANDS: "To land most often",
    Measure.INJURY: "To injure most",
    Measure.KNOCKDOWN: "To knock down most often",
}
GOAL = Choice("Make each attack", _GOALS, hint="Plain, Telegraphic or Deceptive.", more=True)
_ENDINGS = ("a miss", "a defense", "", "a hit")


def rapid_strike_field(rules: Rules) -> Switch:
    return Switch("It is only a Rapid Strike", more=True, option=rules.rapid_strike)


def answer(
    rules: Rules, runs: Mapping[str, Run], goal: Measure | None, *, is_whole: bool, wounds: bool
) -> Result:
    """The answer for the first of `runs`. `is_whole` says that the fighter is a whole character."""
    run = next(iter(runs.values()))
    p_any, made = run.worth(Measure.LANDS), [stage.plain for stage in run.unbroken]
    injury, knockdown = (run.worth(each) if wounds else None for each in (Measure.INJURY, Measure.KNOCKDOWN))
    figures = {Measure.LANDS: (percent(p_any), "to land a hit", "Any hit")}
    if injury is not None and knockdown is not None:
        figures[Measure.INJURY] = (f"{injury:.2f}", "mean injury", "Mean injury")
        figures[Measure.KNOCKDOWN] = (percent(knockdown), "to knock down", "Knockdown")
    headline = figures.pop(goal or Measure.LANDS)
    rolls = [roll_sum(f"Attack {place}", each) for place, each in enumerate(made, 1)]
    return Result(
        values={
            "p_each": run.p_each,
            "p_any": p_any,
            "p_all": run.p_all,
            "levels": [each.total for each in rolls],
            "mean_injury": injury,
            "p_knockdown": knockdown,
        },
        headline=" ".join(headline[:2]),
        facts=[
            *(Fact(f"Attack {place}", percent(p)) for place, p in enumerate(run.p_each, 1)),
            Fact("All land", percent(run.p_all)),
            *(Fact(label, text) for text, _, label in figures.values()),
        ],
        warnings=[*unrollable(rules, rolls), *_warnings(rules, run, made)],
        lead=[_comparison(runs), _attack_by_attack(run, is_folded=not goal)],
        working=[
            *(rolls if is_whole else ()),
            *_defense("Foe's defense at first", run.first),
            *_defense("After one attack is stopped", run.first.after[1]),
            how_attacks_land(rules),
            *_assumed(rules, run),
            *map(unofficial, rulings_of(rules, run.plan, made)),
        ],
    )


def _skill(made: Forecast) -> Total:
    return made.attempt.aim.skill if made.attempt else made.contest.ours if made.contest else Total()


def roll_sum(title: str, made: Forecast) -> Sum:
    return defenses.combat_sum(title, _skill(made), LABELS)


def _defense(title: str, stage: Stage | None) -> list[Sum]:
    return [
        defenses.combat_sum(title, each.score, LABELS) for each in (stage.plain.defenses if stage else ())
    ]


def _assumed(rules: Rules, run: Run) -> Iterator[Note]:
    first = run.first.plain
    if any(each.kind is Kind.SCORE for each in first.defenses):
        yield Note("A typed defense takes no penalty for extra parries.", rules.extra_parries)
    else:
        text = (
            "The foe takes their best defense each time. A retreat counts against every attack, and each "
            "further Parry with one limb is harder."
        )
        yield Note(text, rules.extra_parries)
    if isinstance(run, PlayedRun) and run.wounds:
        text = (
            "Each attack finds both fighters as the earlier ones left them, whether hurt, stunned or fallen. "
            "Once the foe is out, no more land. A critical hit is normal damage, and a critical miss a miss."
        )
        yield Note(text, rules.knockdown)
    elif isinstance(run, PlayedRun):
        yield Note("Falls are counted. To count the foe's wounds too, choose both fighters.", rules.knockdown)


def _warnings(rules: Rules, run: Run, made: list[Forecast]) -> Iterator[Note]:
    if any(each.contest and not each.contest.theirs for each in made):
        text = (
            "A Judo Throw after a grapple is a Quick Contest. Choose a foe to count their side of it. Only "
            "your own roll is counted, so its chance is the most that it can be."
        )
        yield Note(text, rules.judo_throw)
    elif any(each.needs for each in run.plan) and not any(each.contest for each in made):
        text = (
            "These odds take a follow-up as a plain attack against the same defense, with no penalty for "
            "being held. A Judo Throw after a grapple is a Quick Contest instead, so for a throw they are "
            "only a guide."
        )
        yield Note(text, rules.judo_throw)
    if len(made) < len(run.plan):
        yield Note(f"Attack {len(made) + 1} cannot follow the attacks before it.", rules.combinations)


def rulings_of(rules: Rules, plan: Sequence[Planned], made: list[Forecast]) -> list[Ruling]:
    own = rules.combinations.ruling
    rulings = [ruling for each in made for ruling in each.rulings]
    rulings += [own.defended_setup] * any(each.needs or each.act.hands for each in plan)
    moot = [own.bonus_stacks] * (len(plan) == FEWEST_ATTACKS)
    return [each for each in dict.fromkeys(rulings) if each not in moot]


def _comparison(runs: Mapping[str, Run]) -> Table:
    rows = [
        [
            name,
            roll_list(_skill(stage.plain).value for stage in run.unbroken),
            percent(run.worth(Measure.LANDS)),
            f"{sum(run.p_each):.2f}",
        ]
        for name, run in runs.items()
    ]
    columns = ["Attack", "Rolls", "Any hit", "Average hits"]
    caption = "The others use your opening attacks, without any penalty that is not yet bought off."
    return Table("Against simpler attacks", columns, rows, current=0, caption=caption)


def _attack_by_attack(run: Run, *, is_folded: bool) -> Table:
    cases: dict[tuple[int, str, str], list[str]] = {}
    waiting = [(run.first, list[str]())]
    for stage, story in waiting:
        now, act = stage.plain.now, stage.plain.act
        made = forecast(now, copy_with(act, style=run.try_at(stage).style)) or stage.plain
        option = made.attempt and made.attempt.aim.option
        roll = number(_skill(made).value) + (f", {option_name(option)}" if option and option.rule else "")
        met = (
            f"{name_of(each.kind).replace('Score', '')} {number(each.score.value)}" for each in made.defenses
        )
        cases.setdefault((len(story) + 1, roll, next(met, "None").strip()), []).append(" and ".join(story))
        waiting += [
            (after, [*story, how]) for how, after in zip(_ENDINGS, stage.after, strict=True) if after and how
        ]
    places = [place for place, _, _ in cases]
    rows: list[list[str | Cell]] = [
        [Cell(str(place), detail=f"After {', or '.join(stories)}" * (places.count(place) > 1)), roll, met]
        for (place, roll, met), stories in cases.items()
    ]
    caption = "While nobody is hurt or has slipped." * isinstance(run, PlayedRun)
    columns = ["Attack", "Roll against", "Defense"]
    return Table("Attack by attack", columns, rows, caption=caption, folded=is_folded)
