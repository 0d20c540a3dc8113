from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from cornerman.kit import (
    Choice,
    Copyable,
    Fact,
    Handoff,
    Note,
    Number,
    Refusal,
    Result,
    Rows,
    Rules,
    Sum,
    Switch,
    Term,
    Text,
    calculator,
    counted,
    number,
    signed,
)

from .characters import fills
from .mechanics.combinations import FEWEST_ATTACKS, MOST_ATTACKS, MOVES, combination_penalty
from .mechanics.fields import level_field, master_field, points_field
from .mechanics.locations import grapple_at, location_name, strike_at, target_field
from .mechanics.techniques import HardTechnique
from .mechanics.wording import roll_list, unrollable


@dataclass(frozen=True)
class Attack:
    skill: Annotated[str, Text("Skill", hint="Or a technique, such as Karate Knee Strike.")]
    skill_level: Annotated[int, level_field("Skill level")]
    move: Annotated[str, Choice("Move", MOVES)]
    target: Annotated[str | None, target_field("Target", hide_if={"move": ["throw"]})] = None
    level: Annotated[
        int | None,
        Number(
            "Improved level",
            -10,
            40,
            start=10,
            hint="If raised as a technique. Clear it for another move or target.",
        ),
    ] = None

    @property
    def name(self) -> str:
        aim = f"/{location_name(self.target).title()}" if self.target and self.move != "throw" else ""
        move = "" if self.move == "technique" else f" {MOVES[self.move]}"
        return f"{self.skill}{move}{aim}"


@calculator(
    "Combination builder",
    pages=["combinations"],
    example={
        "attacks": [
            {"skill": "Karate", "skill_level": 16, "move": "punch", "target": "torso"},
            {"skill": "Karate", "skill_level": 16, "move": "kick", "target": "leg"},
        ],
        "points": 6,
    },
    rulings=["masters_keep_each_hand_penalty"],
    keeps="notation",
    fills={"Fighter": fills.combination},
)
def calculate(
    rules: Rules,
    *,
    attacks: Annotated[Sequence[Attack], Rows.of("Attack", Attack, FEWEST_ATTACKS, MOST_ATTACKS)],
    points: Annotated[int, points_field()] = 0,
    master: Annotated[bool, master_field()] = False,
    each_hand: Annotated[bool, Switch("One attack with each hand")] = False,
) -> Result:
    """What do I roll for each attack of my Combination, and what does it cost?"""
    _check_sequence(rules, attacks, each_hand)
    penalty = combination_penalty(rules, len(attacks), master, each_hand)
    surcharge = Term(
        counted(len(attacks), "attack"),
        len(attacks) * rules.combinations.points_per_attack,
        rules.combinations,
    )
    technique = HardTechnique(rules, -penalty.total, (surcharge,))
    bought = technique.levels_for(points)

    for_all = [
        Term("Combination", penalty.total, rules.combinations),
        Term("Levels bought", bought, rules.technique_cost),
    ]
    rolls = [
        Sum(f"Attack {place} ({attack.name})", [*_own_level(rules, attack, place), *for_all])
        for place, attack in enumerate(attacks, 1)
    ]
    levels = [roll.total for roll in rolls]
    defaults = [level - bought for level in levels]
    usable = len(attacks) == 2 or master or bought > 0 or not technique.full_cost
    notation = _notation(attacks, levels)

    warnings = [*technique.waste(points), *unrollable(rules, rolls)]
    if not usable:
        text = f"Only a master can use three attacks at default. Spend {technique.cost(1)} points or more."
        warnings.insert(0, Note(text, rules.combinations))
    return Result(
        values={
            "penalty": penalty.total,
            "default_levels": defaults,
            "levels": levels,
            "usable": usable,
            "points_used": technique.cost(bought),
            "points_wasted": points - technique.cost(bought),
            "full_cost": technique.full_cost,
            "notation": notation,
        },
        headline=f"Roll {roll_list(levels)}" if usable else f"Needs {technique.cost(1)} points to use",
        facts=[
            Fact("Default", roll_list(defaults)),
            Fact("Penalty left", signed(penalty.total + bought)),
            Fact("Points used", f"{technique.cost(bought)} of {technique.full_cost}"),
        ],
        warnings=warnings,
        lead=[
            Copyable("For your sheet", notation),
            *([_odds_link(attacks, levels, penalty.total + bought, master)] if usable else []),
        ],
        working=[
            *rolls,
            penalty,
            *([technique.price(bought)] if bought else []),
            *_reminders(rules, attacks, master and each_hand),
        ],
        blocks=[technique.ladder(bought, lambda extra: roll_list([level + extra for level in defaults]))],
    )


def _check_sequence(rules: Rules, attacks: Sequence[Attack], each_hand: bool) -> None:
    for place, attack in enumerate(attacks, 1):
        if attack.move == "throw" and not _setup_for(attacks, place):
            message = f"Attack {place}: a throw needs a grapple earlier in the Combination."
            raise Refusal(f"attacks.{place}.move", message, rules.combinations)
    if each_hand and sum(attack.move != "kick" for attack in attacks) < 2:
        message = "One attack with each hand takes two attacks that are not kicks."
        raise Refusal("each_hand", message, rules.combinations)


def _setup_for(attacks: Sequence[Attack], place: int) -> int | None:
    """The place of the grapple that a throw depends on."""
    if attacks[place - 1].move != "throw":
        return None
    return max((at for at in range(1, place) if attacks[at - 1].move == "grapple"), default=None)


def _own_level(rules: Rules, attack: Attack, place: int) -> list[Term]:
    """The attack as it would be rolled outside the Combination."""
    terms = [Term(attack.skill, attack.skill_level), *_move_and_target(rules, attack, place)]
    if attack.level is not None:
        gain = attack.level - sum(term.amount for term in terms)
        terms.append(Term(f"Improved level of {number(attack.level)}", gain, rules.targeted_attack))
    return terms


def _move_and_target(rules: Rules, attack: Attack, place: int) -> list[Term]:
    blame = f"attacks.{place}.target"
    if attack.move == "throw" or (attack.move == "technique" and attack.target is None):
        return []
    if attack.target is None:
        message = f"Attack {place} needs a target. A plain attack is at the torso."
        raise Refusal(blame, message, rules.combinations)
    if attack.move == "grapple":
        return [grapple_at(rules, attack.target, blame)]
    kick = [Term("Kick", rules.kicking.penalty, rules.kicking)] if attack.move == "kick" else []
    return [*kick, strike_at(rules, attack.target)]


def _notation(attacks: Sequence[Attack], levels: Sequence[int]) -> str:
    names = " + ".join(attack.name for attack in attacks)
    split = "+".join(f"({level})" if level < 0 else str(level) for level in levels)
    return f"Combination ({names})-{split}"


def _reminders(rules: Rules, attacks: Sequence[Attack], two_handed_master: bool) -> Iterator[Note]:
    for place, attack in enumerate(attacks, 1):
        if attack.level is not None:
            text = (
                f"Attack {place} starts from its improved level of {number(attack.level)}, whatever its "
                f"skill, move and target. Clear that level unless it is for {attack.name}."
            )
            yield Note(text, rules.targeted_attack)
    if two_handed_master and not rules.readings.masters_keep_each_hand_penalty:
        yield Note("By our unofficial ruling, masters reduce the two-handed penalty too.", rules.combinations)
    if any(attack.move == "grapple" for attack in attacks[:-1]):
        yield Note("A hand that grapples can go on only to attacks that use the hold.", rules.combinations)
    if any(attack.move == "throw" for attack in attacks):
        yield Note("By our unofficial ruling, a throw needs no target.", rules.combinations)


def _odds_link(attacks: Sequence[Attack], levels: Sequence[int], penalty_left: int, master: bool) -> Handoff:
    inputs: dict[str, object] = {"remaining_penalty": abs(penalty_left), "master": master}
    for place, level in enumerate(levels, 1):
        setup = _setup_for(attacks, place)
        inputs[f"attacks.{place}.level"] = level
        inputs[f"attacks.{place}.needs_previous"] = setup == place - 1
        inputs[f"attacks.{place}.needs_first"] = setup is not None and setup < place - 1
    return Handoff("Will it land? See the odds", "gurps/combination-odds", inputs)
