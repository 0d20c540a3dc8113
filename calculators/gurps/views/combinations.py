"""A Combination as it is designed: its notation, its rolls and its cost."""

from collections.abc import Iterator

from cornerman.kit import Copyable, Fact, Handoff, Note, Result, Rules, Sum, counted, signed, unofficial

from ..model.attacks.combinations import (
    BadCombination,
    Combination,
    Combining,
    Part,
    SkillAlternative,
    Step,
    skill_alternative,
)
from ..model.errors import Forbidden
from ..model.fighters.moves import Move
from ..model.modifiers import Why
from . import techniques
from .refusals import SHARED_MESSAGES, Messages
from .rolls import roll_list, unrollable
from .working import Labels, as_sum, name_of

MOVES: dict[str, str] = {move: name_of(move) for move in Move} | {Move.TECHNIQUE: "Other technique"}
LABELS: Labels = {
    **techniques.LABELS,
    Combining.ATTACKS: "{} attacks",
    Combining.ATTACKS_WITH_EACH_HAND: "{} attacks, one with each hand",
    Combining.MASTER: "Master",
    Combining.PENALTY: "Combination",
    Combining.KICK: "Kick",
    Combining.IMPROVED: "Improved level of {}",
}
MESSAGES: Messages = {
    Forbidden.GRAPPLE_TARGET: "Attack {place}: " + SHARED_MESSAGES[Forbidden.GRAPPLE_TARGET],
    BadCombination.NO_TARGET: "Attack {place} needs a target. A plain attack is at the torso.",
    BadCombination.THROW_WITHOUT_GRAPPLE: "Attack {place}: a throw needs a grapple before it.",
    BadCombination.TOO_FEW_HANDS: (
        "One attack with each hand takes two attacks made with the hands. "
        "A kick or a bite is not one, and a throw uses the hand that grappled."
    ),
    BadCombination.SKILL_AT_TWO_LEVELS: (
        "Attack {place} has its skill at {level}, but attack {earlier_place} has the same skill at "
        "{earlier_level}. Make them match, and put a raised attack under Improved level."
    ),
    BadCombination.LEVEL_OUT_OF_REACH: (
        "Attack {place}: Improved level must be from {default} to {highest}, not {level}. "
        "It is the level itself, and no more can be bought for this move and target."
    ),
    BadCombination.NOTHING_TO_IMPROVE: (
        "Attack {place} is at {default}, with no penalty to buy off, so it cannot be improved to {level}. "
        "Clear Improved level."
    ),
}


def answer(rules: Rules, combination: Combination, odds: Handoff) -> Result:
    purchase, steps = combination.purchase, list(enumerate(combination.steps, 1))
    rolls = [_roll(place, step) for place, step in steps]
    written, instead = notation(combination), skill_alternative(rules, combination)
    return Result(
        values={
            "penalty": combination.penalty.value,
            "default_levels": combination.levels_with(0),
            "levels": combination.levels,
            "usable": combination.usable,
            "points_used": purchase.used,
            "points_wasted": purchase.wasted,
            "full_cost": purchase.technique.full_cost,
            "notation": written,
            "skill_levels_instead": instead.raised,
        },
        headline=f"Roll {roll_list(combination.levels)}"
        if combination.usable
        else f"Needs {purchase.technique.cost(1)} points to use",
        facts=[
            Fact("With no points", roll_list(combination.levels_with(0))),
            Fact("Penalty left", signed(combination.penalty_left)),
            techniques.points_fact(purchase),
        ],
        warnings=[
            *_warnings(rules, combination),
            *techniques.waste(rules, purchase),
            *unrollable(rules, rolls),
        ],
        lead=[
            Copyable("For your sheet", written),
            _instead(rules, instead),
            *([odds] if combination.usable else []),
        ],
        working=[
            *rolls,
            as_sum("Combination penalty", combination.penalty, LABELS, is_modifier=True),
            *techniques.price(purchase),
            *_reminders(rules, combination),
            *map(unofficial, combination.rulings),
        ],
        blocks=[techniques.ladder(purchase, lambda bought: roll_list(combination.levels_with(bought)))],
        blanks={f"attacks.{place}.level": step.unimproved for place, step in steps},
    )


def notation(combination: Combination) -> str:
    names = " + ".join(_name(step.part) for step in combination.steps)
    split = "+".join(f"({level})" if level < 0 else str(level) for level in combination.levels)
    return f"Combination ({names})-{split}"


def _name(part: Part) -> str:
    aim = f"/{name_of(part.target).title()}" if part.target and part.move is not Move.THROW else ""
    move = "" if part.move is Move.TECHNIQUE else f" {MOVES[part.move]}"
    return f"{part.skill}{move}{aim}"


def _roll(place: int, step: Step) -> Sum:
    return as_sum(f"Attack {place} ({_name(step.part)})", step.level, {**LABELS, Why.SKILL: step.part.skill})


def _instead(rules: Rules, instead: SkillAlternative) -> Note:
    opening = f"Spent on {instead.skill or 'the skill'} instead, {counted(instead.points, 'point')} would"
    if not instead.raised:
        each = counted(rules.skill_cost.points_per_further_level, "point")
        return Note(f"{opening} buy nothing, at {each} a level.", rules.skill_cost)
    levels = instead.default_levels
    default = f", and this Combination would default to {roll_list(levels)}" if levels else ""
    return Note(f"{opening} give {signed(instead.raised)} to every use of it{default}.", rules.skill_cost)


def _warnings(rules: Rules, combination: Combination) -> Iterator[Note]:
    if not combination.usable:
        least = combination.purchase.technique.cost(1)
        yield Note(
            f"Only a master can use three attacks at default. Spend {least} points or more.",
            rules.combinations,
        )
    if combination.hands_in_doubt:
        text = "This takes the other technique to use a hand. For a knee or a kick, untick “each hand”."
        yield Note(text, rules.combinations)
    for place, step in enumerate(combination.steps, 1):
        if combination.each_hand and step.part.move in (Move.KICK, Move.BITE):
            text = f"Attack {place} is a {step.part.move}, so the other two must use one hand each."
            yield Note(text, rules.combinations)


def _reminders(rules: Rules, combination: Combination) -> Iterator[Note]:
    if any(step.part.move is Move.GRAPPLE for step in combination.steps[:-1]):
        yield Note("A hand that grapples can go on only to attacks that use the hold.", rules.combinations)
    yield from _apart_from_rapid_strike(rules)


def _apart_from_rapid_strike(rules: Rules) -> Iterator[Note]:
    """A note, if a house rule has made a Combination's penalty differ from Rapid Strike's."""
    rapid, own = rules.rapid_strike.penalty, rules.combinations.two_attack_penalty
    if rapid != own:
        text = (
            f"A Combination has its own penalty, {signed(own)} for two attacks, and does not follow "
            f"Rapid Strike's {signed(rapid)}. A house rule must change each."
        )
        yield Note(text, rules.combinations)
