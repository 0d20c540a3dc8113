"""The Combinations that are written on a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cornerman.kit import Form, Rules, Sheet, Skill

from ..model.attacks.combinations import FEWEST_ATTACKS, MOST_ATTACKS, Combination, Part, design
from ..model.errors import IllegalChoice
from ..model.fighters.fighter import Attack, Fighter
from ..model.fighters.moves import Move
from ..model.fighters.techniques import kicking_levels, targeted_attack, targeted_gain
from ..model.locations import CANNOT_BE_GRAPPLED, Location
from . import names, questions
from .attacks import attack_with
from .lines import Line, lines_of, move_and_target
from .names import family, known_as, plain, qualifier

NEW = "A new one"


@dataclass(frozen=True)
class SheetCombination:
    entry: Skill
    lines: Sequence[Line]
    """For each attack, the skill or technique that it is made with."""
    combination: Combination


def written_combinations(sheet: Sheet) -> list[Skill]:
    return [skill for skill in sheet.skills if known_as(skill) in ("combination", "combo")]


def read_combination(rules: Rules, sheet: Sheet, fighter: Fighter, entry: Skill) -> SheetCombination | None:
    """Parses a Combination. None unless it is in the book's notation, and the sheet has its skills and
    points."""
    lines = lines_of(rules, sheet)
    written = [_attack(plain(words), lines) for words in qualifier(entry.name).split("+")]
    attacks = list(filter(None, written))
    if not (sheet.whole and FEWEST_ATTACKS <= len(attacks) == len(written) <= MOST_ATTACKS):
        return None
    parts = [part_of(rules, sheet, fighter, *attack) for attack in attacks]
    master = all(questions.is_master(sheet, line.skill) for line, *_ in attacks)
    points, designs = entry.points or 0, []
    for each_hand in (False, True):
        try:
            designs.append(design(rules, parts, points=points, master=master, each_hand=each_hand))
        except IllegalChoice:
            break
    if not designs:
        return None
    # The notation does not say whether it takes both hands, so the sheet's level must.
    agreeing = (each for each in designs if each.levels[0] == entry.level)
    return SheetCombination(entry, [line for line, *_ in attacks], next(agreeing, designs[0]))


def pick_combination(
    rules: Rules, form: Form, sheet: Sheet, fighter: Fighter, rows: int
) -> SheetCombination | None:
    """Offers the sheet's Combinations in the form's menu. Returns the chosen one, or None for a new one."""
    found = {each.name: read_combination(rules, sheet, fighter, each) for each in written_combinations(sheet)}
    if unread := [name for name, each in found.items() if each is None]:
        form.warn(f"Not read from the sheet, so build it here: {'; '.join(unread)}.")
    # One with another number of attacks comes after a new one, so that it is taken only by choice.
    options = sorted(
        [*filter(None, found.values()), None], key=lambda each: bool(each and len(each.lines) != rows)
    )
    offered = options if len(options) > 1 or form.is_typed("combination") else []
    own = form.pick(
        "combination", offered, lambda each: (each.entry.name, each.entry.level) if each else (NEW, 0)
    )
    if own and len(own.lines) != rows:
        form.warn(f"The sheet's Combination has {len(own.lines)} attacks, and the answer is for those.")
    if own and own.entry.level != own.combination.levels[0]:
        form.warn(f"The sheet has it at {own.entry.level}. The levels here are those that its points buy.")
    return own


def part_of(
    rules: Rules, sheet: Sheet, fighter: Fighter, line: Line, move: Move, target: Location | None
) -> Part:
    """An attack with the skill of `line`, at whatever level the sheet has raised that attack to."""
    if line.move is Move.TECHNIQUE:
        # It stands in for the skill, so that a target still takes its penalty.
        name = f"{line.skill.name} {line.entry.name.partition('(')[0].strip()}"
        return Part(name, line.entry.level, move, target)
    skill = line.skill if line.is_technique else line.entry
    level = None
    if target and move is not Move.THROW and not (move is Move.GRAPPLE and target in CANNOT_BE_GRAPPLED):
        attack = attack_with(rules, sheet, skill, move)
        aimed = targeted_gain(rules, fighter, attack, target)
        if aimed or (move is Move.KICK and kicking_levels(rules, skill.level, attack.level)):
            level = attack.level + targeted_attack(rules, target, move is Move.GRAPPLE)[0].amount + aimed
    return Part(skill.name, skill.level, move, target, level)


def attack_for(attacks: Iterable[Attack], skill: str, move: Move) -> Attack | None:
    """The first attack that matches a part of a Combination. A technique's name may replace its skill."""

    def suits(attack: Attack) -> bool:
        if move is Move.TECHNIQUE:
            is_technique = attack.move is move or attack.rule is not None
            return is_technique and names.family(attack.name.replace("_", " ")) in names.plain(skill)
        kind = names.UNARMED_SKILLS.get(names.plain(skill))
        is_its = attack.skill.casefold() == skill.casefold() or (kind and kind is attack.unarmed_skill)
        return attack.move is move and bool(is_its) and attack.rule is None

    return next(filter(suits, attacks), None)


def _attack(words: str, lines: Sequence[Line]) -> tuple[Line, Move, Location | None] | None:
    """Parses one attack, such as `karate punch/face`, `karate knee strike/groin` or `judo throw`."""
    for line in sorted(lines, key=lambda line: -len(line.entry.name)):
        is_named = line.move is Move.TECHNIQUE
        name = f"{plain(line.skill.name)} {family(line.entry.name)}" if is_named else plain(line.entry.name)
        if not words.startswith(name) or (line.is_technique and not is_named):
            continue
        rest = f"{Move.TECHNIQUE if is_named else ''}{words.removeprefix(name)}".strip()
        if rest == Move.THROW or (rest == Move.TECHNIQUE and line.target is None):
            return line, Move(rest), None
        if aim := move_and_target(rest if "/" in rest else f"{rest}/{Location.TORSO}"):
            return line, *aim
    return None
