"""The seat of a fighter who has points to spend."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cornerman.kit import Rules, Sheet, Skill

from ..characters import names, questions
from ..characters.combinations import attack_for, written_combinations
from ..model.advice.student import Student, Style
from ..model.advice.weighing import does_known_harm
from ..model.attacks.means import Means, struck_with
from ..model.damage import DamageType
from ..model.errors import IllegalChoice
from ..model.fighters.fighter import Attack, Fighter
from ..model.fighters.moves import Move
from ..model.fighters.skill_cost import points_in
from ..model.fighters.techniques import TooManyLevels, kicking, kicking_levels, targeted_levels, with_attack
from ..views.refusals import refusing
from ..views.spending_form import ANY_SKILL, OF_THE_SKILL
from ..views.techniques import TOO_MANY_LEVELS
from .anywhere import take_targeted
from .choices import choices_of
from .seated import Seated


class _Study(NamedTuple):
    """A skill that can be raised, with its punch or its weapon."""

    name: str
    level: int
    style: Style
    attack: Attack
    kick: Attack | None = None
    invested: int | None = None


def students_in(you: Seated, foe: Seated) -> list[Student]:
    """One for each skill or weapon that is weighed. The form shows the figures of the first."""
    studies = list(_studies(you, foe, you.sheet)) if you.sheet else []
    options = [None, *studies] if studies else []
    picked = you.form.pick("attack", options, lambda it: (it.name, it.level) if it else (ANY_SKILL, None))
    if you.sheet and (written := [each.name for each in written_combinations(you.sheet)]):
        you.warn(f"Only a new Combination is weighed, so this is not counted: {'; '.join(written)}.")
    study = picked or next(iter(studies), None)
    if study and study.attack.ranged:
        return [_as_a_shot(you, study)]
    studies = [each for each in studies if not each.attack.ranged]
    first = _as_typed(you, study)
    if not study or any(map(you.is_typed, OF_THE_SKILL)):
        if study and not picked:
            you.warn(f"Figures are typed over the sheet's, so only {study.name} is weighed.")
        return [first]
    shown = study._replace(attack=first.attacks[0], kick=next(iter(first.attacks[1:]), None))
    groups = defaultdict[tuple[str, str], list[_Study]](list)
    for each in (shown, *(it for it in studies[1:] if not picked and does_known_harm(it.attack))):
        groups[each.attack.skill, each.attack.item or each.attack.weapon].append(each)
    return [_as_written(you.rules, you.fighter, each) for each in groups.values()]


def _as_a_shot(you: Seated, study: _Study) -> Student:
    """A shot is weighed by itself, since its worth depends on the range and on reloading."""
    own, style = study.attack, you.figure("style", study.style)
    shot = replace(
        own,
        level=you.figure("skill", own.level),
        dice=you.figure("damage", own.dice),
        damage_type=you.figure("type", own.damage_type),
    )
    you.change(ranged_attacks=(shot,))
    invested = you.figure("invested", None if you.is_typed("skill") else study.invested)
    return Student(you.fighter, Style.WEAPON if style.unarmed_skill else style, (shot,), invested)


def _as_written(rules: Rules, fighter: Fighter, uses: Sequence[_Study]) -> Student:
    attacks = [it for each in uses for it in (each.attack, each.kick) if it]
    for attack in (each for each in attacks if each not in fighter.attacks):
        fighter = with_attack(rules, fighter, attack, targeted_levels(rules, fighter, attack))
    return Student(fighter, uses[0].style, tuple(attacks), uses[0].invested, has_techniques=True)


def _as_typed(you: Seated, study: _Study | None) -> Student:
    style = you.figure("style", study.style if study else Style.WEAPON)
    own = study.attack if study else Attack(name="", level=0)
    keeps_its_kind = study and study.style.unarmed_skill is style.unarmed_skill
    attack = replace(
        own if keeps_its_kind else _plain_attack(style),
        level=you.figure("skill", own.level or None),
        dice=you.figure("damage", own.dice),
        damage_type=you.figure("type", own.damage_type),
        master=you.figure("master", own.master) or style is Style.WEAPON_MASTER,
    )
    swung, flail = you.figure("swung", own.move is Move.SWING), you.figure("flail", own.flail)
    if not style.unarmed_skill and (you.is_typed("swung") or you.is_typed("flail")):
        attack = struck_with(attack, Means.FLAIL if flail else Means.SWING if swung else Means.THRUST)
    is_stale = you.is_typed("skill") or you.is_typed("dx")
    invested: int | None = you.figure("invested", None if is_stale or not study else study.invested)
    you.take_training()
    you.change(dx=you.figure("dx", you.fighter.dx))
    with refusing({TooManyLevels.TARGETED: "targeted"}, TOO_MANY_LEVELS):
        take_targeted(you, "targeted", own, attack)
    kicks = [_take_kick(you, attack, study if keeps_its_kind else None)] if style.kicks else []
    weighed = {each.name: each for each in you.fighter.attacks}
    return Student(you.fighter, style, tuple(weighed[each.name] for each in (attack, *kicks)), invested)


def _take_kick(you: Seated, punch: Attack, study: _Study | None) -> Attack:
    rules = you.rules
    usual = replace(punch, name="Kick", move=Move.KICK, weapon="", damage_type=DamageType.CRUSHING, dice=None)
    own = (study and study.kick) or replace(usual, level=punch.level + rules.kicking.penalty)
    skill = study.level if study and study.kick else punch.level
    held = kicking_levels(rules, skill, own.level)
    harder = rules.unarmed_strikes.kick_damage - rules.unarmed_strikes.punch_damage
    dice = you.figure("kick_damage", None if you.is_typed("damage") else own.dice)
    with refusing(
        {TooManyLevels.KICKING: "kicking", TooManyLevels.TARGETED: "targeted_kicks"}, TOO_MANY_LEVELS
    ):
        if (levels := you.figure("kicking", held)) not in (steps := kicking(rules).steps):
            raise IllegalChoice(TooManyLevels.KICKING, rules.kicking, most=steps[-1])
        level = own.level + punch.level - skill + levels - held
        kick = replace(
            own, level=level, dice=dice or (punch.dice and punch.dice + harder), master=punch.master
        )
        take_targeted(you, "targeted_kicks", own, kick)
    return kick


def _plain_attack(style: Style) -> Attack:
    if bare := style.unarmed_skill:
        return Attack(
            name="Punch", level=0, skill=bare.title(), move=Move.PUNCH, unarmed=True, unarmed_skill=bare
        )
    return Attack(name="Weapon", level=0, skill="Weapon skill", move=Move.THRUST)


def _studies(you: Seated, foe: Seated, sheet: Sheet) -> Iterator[_Study]:
    """The skills that can be raised. That of the fight's default attack comes first, and shots come last."""
    rules, dx = you.rules, you.fighter.dx
    skills = {each.name: each for each in questions.usable_skills(rules, sheet)}
    attacks = list(dict.fromkeys(each.attack for each in choices_of(you, foe)))
    for attack in (each for each in attacks if each.skill in skills):
        skill: Skill = skills[attack.skill]
        kind = names.known_as(skill)
        if kind not in names.UNARMED and attack.move is not Move.TECHNIQUE:
            style = Style.WEAPON_MASTER if questions.is_weapon_master(sheet, skill) else Style.WEAPON
            difficulty = names.DIFFICULTIES.get(kind)
            invested = points_in(rules, difficulty, skill.level - dx) if difficulty and dx else None
            yield _Study(attack.name, attack.level, style, attack, invested=invested)
        elif kind in list(Style) and (punch := attack_for(attacks, skill.name, Move.PUNCH)):
            yield _Study(
                skill.name, punch.level, Style(kind), punch, attack_for(attacks, skill.name, Move.KICK)
            )
    for shot in (each for each in you.fighter.ranged_attacks if each.skill):
        yield _Study(shot.name, shot.level, Style.WEAPON, shot)
