from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cornerman.kit import (
    PLACE,
    Choice,
    Doing,
    Form,
    Menu,
    Number,
    Refusal,
    Result,
    Rows,
    Rules,
    Seat,
    Sheet,
    Switch,
    Text,
    calculator,
)

from .characters import questions
from .characters.combinations import part_of, pick_combination
from .characters.fighter import fighter_of
from .characters.lines import can_make, lines_of, skills_without
from .characters.warnings import no_fighting_skill
from .model.attacks.combinations import AIMED, FEWEST_ATTACKS, MOST_ATTACKS, BadCombination, Part, design
from .model.errors import Forbidden
from .model.fighters.moves import Move
from .model.locations import Location
from .seats import SIZE_RULING
from .seats.combination_links import odds_link
from .views import combinations as view
from .views.fields import (
    LESS_FOR_A_GRAPPLE,
    level_field,
    master_field,
    no_grip_if,
    points_field,
    target_field,
)
from .views.refusals import Blame, refusing

NOT_WITH = {move: {"skill": skills_without(move)} for move in Move if skills_without(move)}
MOVE = Choice(
    "Move",
    view.MOVES,
    barred_if=NOT_WITH | {Move.THROW: NOT_WITH[Move.THROW] | {PLACE: ["1"]}},
    gives_way=True,
)
TARGET = target_field(
    "Target",
    hint=LESS_FOR_A_GRAPPLE,
    added_rows=True,
    hide_if={"move": [Move.THROW]},
    barred_if=no_grip_if(move=Move.GRAPPLE) | {"": {"move": list(AIMED)}},
)
IMPROVED_LEVEL = Number(
    "Improved level",
    -10,
    40,
    start=10,
    hint="If bought as a technique.",
    cleared_by=["move", "target"],
)
COLUMNS = ["skill", "skill_level", "move", "target", "level"]
FIGHTER = Seat(
    "Fighter", gives=["master"], in_sight=["points", "each_hand", "attacks.move", "attacks.target"]
)
FROM_THE_SHEET = Menu("Combination", gives=["points", "each_hand", *(f"attacks.{each}" for each in COLUMNS)])
BLAME: Blame = {
    Forbidden.GRAPPLE_TARGET: "attacks.{place}.target",
    BadCombination.NO_TARGET: "attacks.{place}.target",
    BadCombination.THROW_WITHOUT_GRAPPLE: "attacks.{place}.move",
    BadCombination.SKILL_AT_TWO_LEVELS: "attacks.{place}.skill_level",
    BadCombination.LEVEL_OUT_OF_REACH: "attacks.{place}.level",
    BadCombination.NOTHING_TO_IMPROVE: "attacks.{place}.level",
    BadCombination.TOO_FEW_HANDS: "each_hand",
}


@dataclass(frozen=True)
class Attack(Part):
    skill: Annotated[str, Text("Skill name", hint="A skill or a technique.")]
    skill_level: Annotated[int, level_field("Skill level", shared_by="skill")]
    move: Annotated[Move, MOVE]
    target: Annotated[Location | None, TARGET] = None
    level: Annotated[int | None, IMPROVED_LEVEL] = None
    attack: Annotated[str, Menu("From the sheet", gives=COLUMNS)] = ""


@calculator(
    "Combination builder",
    aliases="combo builder, combo calculator",
    pages=["combinations"],
    doing=Doing.BUILDING,
    task="Build a Combination",
    example={
        "attacks": [
            {"skill": "Karate", "skill_level": 16, "move": "punch", "target": "torso"},
            {"skill": "Karate", "skill_level": 16, "move": "kick", "target": "leg"},
        ],
        "points": 6,
    },
    rulings=["masters_keep_each_hand_penalty", SIZE_RULING],
    keeps="notation",
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, FIGHTER] = None,
    combination: Annotated[str, FROM_THE_SHEET] = "",
    attacks: Annotated[Sequence[Attack], Rows.of("Attack", Attack, FEWEST_ATTACKS, MOST_ATTACKS)],
    points: Annotated[int, points_field("Points spent")] = 0,
    master: Annotated[bool, master_field()] = False,
    each_hand: Annotated[bool, Switch("One attack with each hand")] = False,
) -> Result:
    """What do I roll for each attack of my Combination, and what does it cost?"""
    parts: Sequence[Part] = attacks
    if fighter:
        parts, points, master, each_hand = _from_the_sheet(rules, form, fighter, len(attacks))
    listed = {(each.skill, each.move) for each in fighter_of(rules, fighter).attacks} if fighter else ()
    for place, part in enumerate(parts, 1):
        if not (can_make(part.skill, part.move) or (part.skill, part.move) in listed):
            message = f"Attack {place}: a {part.move} cannot be made with {part.skill}. Change either."
            raise Refusal(f"attacks.{place}.move", message, rules.combat_skills)
    with refusing(BLAME, view.MESSAGES):
        designed = design(rules, parts, points=points, master=master, each_hand=each_hand)
    return view.answer(rules, designed, odds_link(rules, form, fighter, designed))


def _from_the_sheet(rules: Rules, form: Form, sheet: Sheet, rows: int) -> tuple[list[Part], int, bool, bool]:
    fighter, places = fighter_of(rules, sheet), range(1, rows + 1)
    if warning := no_fighting_skill(sheet):
        form.warn(f"Fighter: {warning}")
    own = pick_combination(rules, form, sheet, fighter, rows)
    offered = [] if own else lines_of(rules, sheet)
    picks = (
        form.pick(f"attacks.{at}.attack", offered, lambda each: (each.entry.name, each.entry.level))
        for at in places
    )
    lines, parts = own.lines if own else list(picks), []
    for place, line in enumerate(lines, 1):
        row, usual = f"attacks.{place}", own.combination.steps[place - 1].part if own else line
        move = form.figure(f"{row}.move", usual.move if usual else Move.PUNCH)
        target: Location | None = form.figure(f"{row}.target", usual.target if usual else Location.TORSO)
        part = line and part_of(rules, sheet, fighter, line, move, target)
        skill = form.figure(f"{row}.skill", part.skill if part else None)
        level = form.figure(f"{row}.skill_level", part.skill_level if part else None)
        improved = part.level if part and (skill, level) == (part.skill, part.skill_level) else None
        parts.append(Part(skill, level, move, target, form.figure(f"{row}.level", improved)))
    return (
        parts,
        form.figure("points", (own and own.entry.points) or 0),
        form.figure("master", all(line and questions.is_master(sheet, line.skill) for line in lines)),
        form.figure("each_hand", bool(own and own.combination.each_hand)),
    )
