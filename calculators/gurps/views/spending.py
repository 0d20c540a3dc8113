"""Where points do most: the ranking, the chart by budget, and what they take for granted."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from cornerman.kit import Cell, Fact, Note, Result, Rules, Steps, Table, counted, percent, span, unofficial

from ..model.advice.purchases import Buy
from ..model.advice.search import Build, Part
from ..model.advice.spending import Advice
from ..model.advice.student import Style
from ..model.bodies import HUMAN
from ..model.fight.forecast import forecast
from ..model.fight.runs import Measure
from ..model.fight.scenes import turn_of
from . import builds
from .build_links import builder_link, link
from .combination_play import roll_sum, rulings_of
from .fight.names import move_name

FIGURES = {Measure.LANDS: "Lands", Measure.INJURY: "Injury", Measure.KNOCKDOWN: "Knockdown"}
MEANINGS = {
    Measure.LANDS: "Lands is the chance that at least one of the turn's attacks gets through.",
    Measure.INJURY: "Injury is the mean HP that the foe loses in one turn, misses included.",
    Measure.KNOCKDOWN: "Knockdown is the chance that one of the turn's attacks puts the foe down.",
}
MOST_MIXES = 3


def answer(rules: Rules, advice: Advice, foe: dict[str, object]) -> Result:
    """The answer. `foe` holds the inputs that name the foe, for the links."""
    best, student = advice.best, advice.students[0]
    scene, plan = advice.turn(best)
    first = forecast(turn_of(rules, scene), plan[0].act)
    assert first
    ranking = _shortlist(advice)
    return Result(
        values={
            "worth": best.worth,
            "points_used": best.price,
            "best": _as_value(best),
            "ranking": list(map(_as_value, ranking)),
            "by_budget": [build.worth for build in advice.overall],
        },
        headline=f"Best: {builds.kinds(best, names_the_skill=len(advice.students) > 1)}"
        if best.price
        else "Save the points",
        facts=[
            Fact(FIGURES[advice.measure], _figure(advice, best)),
            Fact("Skill only", _figure(advice, advice.alone[Buy.SKILL][advice.budget])),
            Fact("No points", _figure(advice, advice.free)),
            Fact("Points used", f"{best.price} of {advice.budget}"),
        ],
        warnings=list(_warnings(rules, advice)),
        lead=[
            _ranking(rules, advice, ranking, foe),
            *(
                [builder_link(advice, best)]
                if best.drill.is_combination and all(each.target in HUMAN.places for each in best.parts)
                else []
            ),
            _chart(advice),
            _leaders(advice),
        ],
        working=[
            *([builds.price_sum(rules, best)] if best.price else []),
            roll_sum(
                "The attack"
                if len(plan) == 1
                else "Each attack"
                if len(set(best.parts)) == 1
                else "The first attack",
                first,
            ),
            *_assumptions(rules, advice),
            *map(unofficial, rulings_of(rules, plan, [first])),
        ],
        blanks={"invested": student.points_in_skill(rules) or rules.skill_cost.third_level_points},
    )


def _shortlist(advice: Advice) -> list[Build]:
    left_out = [build for build in advice.ranking if len(build.buys) > 1][MOST_MIXES:]
    return [build for build in advice.ranking if build not in left_out]


def _as_value(build: Build) -> dict[str, object]:
    levels = {str(kind.name).lower(): levels.bought for kind, levels in build.levels.items()}
    is_a_technique = build.lead.attack.rule is not None
    return {
        "worth": build.worth,
        "points": build.price,
        "skill": build.student.attacks[0].skill,
        "levels": levels
        | {"kicking": 0, "technique": 0}
        | {"technique" if is_a_technique else "kicking": build.technique.bought},
        "attacks": build.drill.attacks,
        "combination": build.drill.is_combination,
        **_part_as_value(build.lead),
        "parts": list(map(_part_as_value, build.parts)),
    }


def _part_as_value(part: Part) -> dict[str, object]:
    attack = part.attack
    return {
        "attack": move_name(attack.name),
        "move": attack.move and attack.move.value,
        "target": part.target.value,
        "roll": part.stroke.level,
    }


def _kind_name(advice: Advice, kind: Buy) -> str:
    is_kicking = kind is Buy.TECHNIQUE and not advice.students[0].has_techniques
    return "Kicking" if is_kicking else builds.KINDS[kind]


def _figure(advice: Advice, build: Build) -> str:
    return f"{build.worth:.2f}" if advice.measure is Measure.INJURY else percent(build.worth)


def _warnings(rules: Rules, advice: Advice) -> Iterator[Note]:
    if advice.students[0].shoots:
        yards = counted(advice.ring.yards, "yard")
        yield Note(
            f"This is one shot at {yards}, with no Aim. Reloading is not counted.", rules.ranged_attacks
        )
    elif len(advice.students) > 1 and advice.students[0].fighter.ranged_attacks:
        yield Note("To weigh a shot, choose it under Improve.", rules.ranged_attacks)
    if not advice.overall[-1].worth:
        most = counted(len(advice.overall) - 1, "point")
        yield Note(f"Even {most} would do nothing to this foe. You may need more damage.", rules.damage)
    elif not advice.best.price and (first := next((each for each in advice.overall if each.price), None)):
        price, bought = counted(first.price, "point"), builds.purchases(first)
        yield Note(f"The first gain takes {price}: {bought}.", rules.technique_cost)


def _ranking(rules: Rules, advice: Advice, ranking: list[Build], foe: dict[str, object]) -> Table:
    rows: list[list[str | Cell]] = [
        [
            Cell(
                builds.purchases(build),
                detail=builds.turn(rules, build, names_the_skill=len(advice.students) > 1),
                opens=link(advice, build, foe),
            ),
            str(build.price),
            Cell(_figure(advice, build), "plain" if place else "great"),
        ]
        for place, build in enumerate(ranking)
    ]
    also = " Skill also raises your Parry and your other attacks, which is not counted."
    also *= not advice.students[0].shoots
    idle = ", ".join(_kind_name(advice, kind) for kind in advice.no_gain)
    return Table(
        f"What {counted(advice.budget, 'point')} can buy",
        ["Tap one to open it", "Points", FIGURES[advice.measure]],
        rows,
        caption=MEANINGS[advice.measure] + also + (f" No gain by itself: {idle}." if idle else ""),
    )


def _budget_ranges(advice: Advice) -> Iterator[tuple[str, str, Build]]:
    """Each run of budgets over which the same kinds of purchase lead, with the best build at its end."""
    named = partial(builds.kinds, names_the_skill=len(advice.students) > 1)
    for _, run in groupby(enumerate(advice.overall), key=lambda each: named(each[1])):
        budgets, leaders = zip(*run, strict=True)
        yield span(budgets[0], budgets[-1]), named(leaders[-1]), leaders[-1]


def _chart(advice: Advice) -> Steps:
    lines = {"Best mix": advice.overall} | {
        _kind_name(advice, kind): each for kind, each in advice.alone.items()
    }
    ends = "; ".join(f"{label} {_figure(advice, each[-1])}" for label, each in lines.items())
    return Steps(
        f"{FIGURES[advice.measure]} by budget, each alone and mixed",
        "Points spent",
        {label: [build.worth for build in each] for label, each in lines.items()},
        summary=f"With no points: {_figure(advice, advice.free)}. With {len(advice.overall) - 1}: {ends}.",
        marked=advice.budget,
        are_chances=advice.measure is not Measure.INJURY,
    )


def _leaders(advice: Advice) -> Table:
    rows = [[budgets, kinds, _figure(advice, build)] for budgets, kinds, build in _budget_ranges(advice)]
    return Table("The best buy at each budget", ["Points", "Buy", "Up to"], rows, folded=True)


def _assumptions(rules: Rules, advice: Advice) -> Iterator[Note]:
    student = advice.best.student
    if not student.shoots:
        yield from _in_melee(rules)
    if student.style.unarmed_skill and not rules.combinations.off:
        yield Note(
            "A Combination of punches may use each hand, with no off-hand penalty.", rules.combinations
        )
    if student.points_in_skill(rules) is None:
        each = counted(rules.skill_cost.points_per_further_level, "point")
        yield Note(
            f"A level of skill costs {each}. If yours is newer, give the points in it.", rules.skill_cost
        )
    if student.fighter.dx is None and student.style is not Style.WEAPON:
        yield Note("With no DX given, more skill adds no damage.")


def _in_melee(rules: Rules) -> Iterator[Note]:
    yield Note(
        "Each figure is for one Attack maneuver from the front. Each attack is plain, Telegraphic or "
        "Deceptive, whichever is best. Every purchase is tried with one strike repeated, and the leaders "
        "with their strikes and targets mixed.",
        rules.combat_options,
    )
    yield Note(
        "Each attack meets an unhurt foe, who has not seen the Combination before. A character takes "
        "their best defense each time, and a typed score takes no penalty for extra parries. A "
        "critical hit does normal damage.",
        rules.combinations,
    )
    yield Note(
        "A build raises one skill, and one technique and one Targeted Attack for a strike with it. Levels "
        "add to those that you have, but a Combination is bought new. Holds and defenses are not weighed.",
        rules.technique_cost,
    )
