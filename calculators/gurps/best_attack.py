from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from cornerman.kit import (
    Cell,
    Fact,
    Note,
    Result,
    Rule,
    Rules,
    Sum,
    Switch,
    Table,
    Term,
    Tone,
    calculator,
    number,
    percent,
    signed,
)

from .characters import fills
from .mechanics.fields import defense_field, level_field, master_field
from .mechanics.masters import rapid_strike_penalty
from .mechanics.odds import Odds
from .mechanics.wording import how_attacks_land

TONES: dict[str, Tone] = {"plain": "plain", "telegraphic": "bad", "deceptive": "good"}
MAP_SKILLS = 13
MAP_DEFENSES = 7
MOST_LEVELS_TRIED = 30
"""Stops a house rule that makes Deceptive Attack free from offering endless levels."""


@dataclass(frozen=True)
class Style:
    """One way to deliver an attack."""

    kind: str
    rule: Rule | None = None
    to_hit: int = 0
    foe_defense: int = 0
    levels: int = 0

    @property
    def name(self) -> str:
        trade = f" {signed(self.to_hit)}/{signed(self.foe_defense)}" if self.levels else ""
        return self.kind.capitalize() + trade

    @property
    def mark(self) -> str:
        return f"{self.kind[0].upper()}{self.levels or ''}"


@dataclass(frozen=True)
class Maneuver:
    """An alternative that has a price of its own."""

    name: str
    rule: Rule
    gives_up: str
    to_hit: int = 0
    attacks: int = 1


class Fighter:
    def __init__(self, rules: Rules, untrained: bool) -> None:
        self._rules = rules
        self._untrained = untrained
        self._odds = Odds(rules)

    def may_use(self, option: Rule) -> bool:
        barred = self._untrained and self._rules.untrained_fighters.relation(option).verdict == "barred"
        return not option.off and not barred

    def styles(self, skill: int) -> Iterator[Style]:
        """In the order that breaks a tie."""
        rules = self._rules
        yield Style("plain")
        if self.may_use(rules.telegraphic_attack):
            to_hit, foe_defense = rules.telegraphic_attack.to_hit, rules.telegraphic_attack.foe_defense
            yield Style("telegraphic", rules.telegraphic_attack, to_hit, foe_defense)
        if self.may_use(rules.deceptive_attack):
            for levels in range(1, MOST_LEVELS_TRIED + 1):
                to_hit = levels * rules.deceptive_attack.to_hit_per_level
                if skill + to_hit < rules.deceptive_attack.lowest_skill:
                    return
                foe_defense = levels * rules.deceptive_attack.foe_defense_per_level
                yield Style("deceptive", rules.deceptive_attack, to_hit, foe_defense, levels)

    def lands(self, style: Style, skill: int, defense: int) -> float:
        telegraphic = style.kind == "telegraphic"
        return self._odds.lands(skill + style.to_hit, defense + style.foe_defense, telegraphic=telegraphic)

    def ranked(self, styles: Sequence[Style], skill: int, defense: int) -> list[Style]:
        # Rounding keeps floating-point noise from breaking a true tie.
        return sorted(styles, key=lambda style: -round(self.lands(style, skill, defense), 12))


def _untrained_field(rules: Rules) -> Switch:
    hint = "No melee skill at DX or better."
    return Switch("Untrained fighter", hint=hint, more=True, option=rules.untrained_fighters)


@calculator(
    "Best attack",
    pages=["combat-options", "telegraphic-attack", "deceptive-attack"],
    example={"skill": 16, "defense": 11},
    fills={"Fighter": fills.best_attack, "Foe": fills.defender},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, level_field("Your skill", hint="After hit location and the like.")],
    defense: Annotated[int, defense_field()],
    untrained: Annotated[bool, _untrained_field] = False,
    master: Annotated[bool, master_field(more=True)] = False,
) -> Result:
    """Plain, Telegraphic or Deceptive: which attack is likeliest to land?"""
    fighter = Fighter(rules, untrained)
    ranking = fighter.ranked(list(fighter.styles(skill)), skill, defense)
    chances = {style: fighter.lands(style, skill, defense) for style in ranking}
    by_kind = {style.kind: chance for style, chance in chances.items() if not style.levels}
    best = ranking[0]
    roll = Sum("Your roll", [Term("Skill", skill), Term(best.name, best.to_hit, best.rule)])
    foe = Sum("Foe's defense", [Term("Defense", defense), Term(best.name, best.foe_defense, best.rule)])
    return Result(
        values={
            "p_plain": by_kind["plain"],
            "p_telegraphic": by_kind.get("telegraphic"),
            "best": best.kind,
            "deceptive_levels": best.levels,
            "p_best": chances[best],
        },
        headline=f"Best: {best.name}" if chances[best] else "No roll allowed",
        facts=[
            Fact("Lands", percent(chances[best])),
            Fact("You roll", number(roll.total)),
            Fact("Foe rolls", number(foe.total)),
            *([Fact("Plain attack", percent(by_kind["plain"]))] if best.rule else []),
        ],
        lead=[_ranking(chances, skill, defense), _alternatives(rules, fighter, skill, defense, master)],
        working=[
            roll,
            foe,
            how_attacks_land(rules),
            *(
                [Note("Options that need training are left out.", rules.untrained_fighters)]
                if untrained
                else []
            ),
        ],
        blocks=[_map(fighter, skill, defense)],
    )


def _ranking(chances: dict[Style, float], skill: int, defense: int) -> Table:
    rows = [
        [style.name, number(skill + style.to_hit), number(defense + style.foe_defense), percent(chance)]
        for style, chance in chances.items()
    ]
    return Table("Keeping your defenses", ["Attack", "You", "Foe", "Lands"], rows, current=0)


def _maneuvers(rules: Rules, master: bool) -> list[Maneuver]:
    hurry = rapid_strike_penalty(rules, master)
    weakened = f"Defenses {signed(rules.committed_attack.own_defense)}, retreat, that hand's Parry"
    return [
        Maneuver("Rapid Strike", rules.rapid_strike, f"{signed(hurry)} to each attack", hurry, attacks=2),
        Maneuver("Committed", rules.committed_attack, weakened, rules.committed_attack.determined_to_hit),
        Maneuver(
            "All-Out (Determined)",
            rules.all_out_attack,
            "All defenses",
            rules.all_out_attack.determined_to_hit,
        ),
        Maneuver("All-Out (Double)", rules.all_out_attack, "All defenses", attacks=2),
    ]


def _alternatives(rules: Rules, fighter: Fighter, skill: int, defense: int, master: bool) -> Table:
    rows = []
    for maneuver in _maneuvers(rules, master):
        if not fighter.may_use(maneuver.rule):
            continue
        level = skill + maneuver.to_hit
        styles = [
            style
            for style in fighter.styles(level)
            if not style.rule or maneuver.rule.relation(style.rule).verdict == "allowed"
        ]
        best = fighter.ranked(styles, level, defense)[0]
        p_any = 1 - (1 - fighter.lands(best, level, defense)) ** maneuver.attacks
        name = f"{maneuver.name}, {best.name}" if best.rule else maneuver.name
        rows.append([name, percent(p_any), maneuver.gives_up])
    return Table(
        "At a price",
        ["Attack", "Lands", "Gives up"],
        rows,
        caption="Each with its best option. For two attacks, the chance that one or both land, "
        "against the same defense score.",
    )


def _around(middle: int, count: int) -> range:
    first = max(1, middle - count // 2)
    return range(first, first + count)


def _map(fighter: Fighter, skill: int, defense: int) -> Table:
    defenses = _around(defense, MAP_DEFENSES)
    rows: list[list[str | Cell]] = []
    for level in _around(skill, MAP_SKILLS):
        styles = list(fighter.styles(level))
        winners = {score: fighter.ranked(styles, level, score)[0] for score in defenses}
        cells = [
            Cell(style.mark, TONES[style.kind], current=(level, score) == (skill, defense))
            for score, style in winners.items()
        ]
        rows.append([str(level), *cells])
    return Table(
        "The best attack, by skill and defense",
        ["Skill", *map(str, defenses)],
        rows,
        dense=True,
        caption="Defense runs across. P is plain, T is Telegraphic, and D is Deceptive with its levels.",
    )
