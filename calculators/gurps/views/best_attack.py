"""The ways of attacking, ranked."""

from collections.abc import Iterable, Iterator

from cornerman.kit import Cell, Fact, Note, Result, Rules, Table, Tone, number, percent, signed

from ..model.advice.tactics import Plan, Tradeoff, best_by_scores, plans, tradeoffs
from ..model.attacks.aiming import Attacking
from ..model.attacks.delivery import Delivery, declared_option
from ..model.attacks.turn import Turn
from ..model.maneuvers import COMMITTED_ATTACKS
from ..model.scene.steps import Act, Kind
from .combat_fields import MANEUVERS
from .fight.names import means_name, series_name, worked
from .rolls import how_attacks_land
from .tactics import option_name

TONES: dict[Delivery, Tone] = {
    Delivery.PLAIN: "plain",
    Delivery.TELEGRAPHIC: "other",
    Delivery.DECEPTIVE: "good",
}
MAP_SKILLS = 13
MAP_DEFENSES = 7


def answer(now: Turn, act: Act) -> Result:
    rules, ranked = now.rules, plans(now, act)
    by_style = {plan.aim.option.delivery: plan for plan in ranked}
    best, plain, telegraphic = ranked[0], by_style[Delivery.PLAIN], by_style.get(Delivery.TELEGRAPHIC)
    option, working = best.aim.option, [worked("Your roll", best.aim.skill)]
    if met_by := best.defense:
        working.append(
            worked(
                f"Foe's {'defense' if met_by.kind is Kind.SCORE else means_name(met_by.means)}", met_by.score
            )
        )
    limited = Note("Options that need training are left out.", rules.untrained_fighters)
    is_free = now.me.profile.full_options or rules.untrained_fighters.off
    return Result(
        values={
            "p_plain": plain.p_lands,
            "p_telegraphic": telegraphic.p_lands if telegraphic else None,
            "best": option.delivery.value,
            "deceptive_levels": option.levels,
            "p_best": best.p_lands,
        },
        headline=f"Best: {option_name(option)}" if best.p_lands else "No roll allowed",
        facts=[
            Fact("Lands", percent(best.p_lands)),
            Fact("You roll", number(best.aim.skill.value)),
            Fact("Foe rolls", _foes_roll(best)),
            *([Fact("Plain attack", percent(plain.p_lands))] if option.rule else []),
        ],
        lead=[_ranking(ranked), _tradeoffs(rules, tradeoffs(now, act))],
        working=[*working, how_attacks_land(rules), *([] if is_free else [limited])],
        blocks=list(_map(rules, plain, trained=is_free)),
    )


def _foes_roll(plan: Plan) -> str:
    return number(plan.defense.score.value) if plan.defense else "No"


def _ranking(ranked: Iterable[Plan]) -> Table:
    rows = [
        [option_name(plan.aim.option), number(plan.aim.skill.value), _foes_roll(plan), percent(plan.p_lands)]
        for plan in ranked
    ]
    return Table("Keeping your defenses", ["Attack", "You", "Foe", "Lands"], rows, current=0)


def _tradeoffs(rules: Rules, offers: Iterable[Tradeoff]) -> Table:
    rows = []
    for plan in offers:
        name = series_name(plan.act.series) if plan.act.series else MANEUVERS[plan.act.maneuver]
        option = declared_option(rules, **vars(plan.act.style))
        style = f", {option_name(option)}" if option.rule else ""
        rows.append([name + style, percent(plan.p_lands), _price(rules, plan)])
    caption = "Each with its best option. For two attacks, the chance that one or both land."
    return Table("At a price", ["Attack", "Lands", "Gives up"], rows, caption=caption)


def _price(rules: Rules, plan: Tradeoff) -> str:
    if plan.act.series:
        penalty = sum(part.amount for part in plan.skill.parts if part.reason is Attacking.RAPID_STRIKE)
        return f"{signed(penalty)} to each attack"
    if plan.act.maneuver in COMMITTED_ATTACKS:
        return f"Defenses {signed(rules.committed_attack.own_defense)}, retreat, that hand's Parry"
    return "All defenses"


def _map(rules: Rules, plain: Plan, *, trained: bool) -> Iterator[Table]:
    if not plain.defense:
        return
    here = plain.aim.skill.value, plain.defense.score.value

    def cell(skill: int, defense: int) -> Cell:
        best = best_by_scores(rules, skill, defense, plain.act.target, trained)
        way = (
            Delivery.DECEPTIVE
            if best.deceptive
            else Delivery.TELEGRAPHIC
            if best.telegraphic
            else Delivery.PLAIN
        )
        return Cell(f"{way[0].upper()}{best.deceptive or ''}", TONES[way], current=(skill, defense) == here)

    skills, defenses = _around(here[0], MAP_SKILLS), _around(here[1], MAP_DEFENSES)
    yield Table(
        "The best attack, by skill and defense",
        ["Skill", *map(str, defenses)],
        [[str(skill), *(cell(skill, score) for score in defenses)] for skill in skills],
        dense=True,
        caption="Skill includes your modifiers, and the foe's defense runs across. "
        "P is plain, T is Telegraphic, and D is Deceptive with its levels.",
    )


def _around(middle: int, count: int) -> range:
    first = max(1, middle - count // 2)
    return range(first, first + count)
