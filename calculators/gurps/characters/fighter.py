"""Turns a saved sheet into the model's Fighter."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from cornerman.kit import Rules, Sheet, Skill
from cornerman.kit.sheet import Snapshot

from ..model.bodies import Anatomy
from ..model.fighters import weapon_skills
from ..model.fighters.fighter import CombatSkills, Fighter, Fitness, Learned, PainThreshold, Technique, Traits
from ..model.fighters.figures import fright_bonus
from ..model.fighters.moves import Move
from ..model.locations import Location
from . import names, questions
from .armor import armor_of
from .attacks import attacks_of
from .body_traits import body_of
from .defenses import block_of, dodge_of, parries_of
from .derived import completed
from .hands import with_weapons
from .lines import lines_of
from .names import known_as, plain
from .places import places_of, with_places
from .questions import best_level, knows_of, trait_levels
from .snapshots import fighter_in

T = TypeVar("T")
PAIN_THRESHOLDS = {names.HIGH_PAIN_THRESHOLD: PainThreshold.HIGH, names.LOW_PAIN_THRESHOLD: PainThreshold.LOW}
FITNESSES = {names.VERY_FIT: Fitness.VERY_FIT, names.FIT: Fitness.FIT}


def fighter_of(rules: Rules, sheet: Sheet) -> Fighter:
    if isinstance(sheet, Snapshot):
        return fighter_in(sheet)
    sheet = completed(rules, sheet)
    known, anatomy = sheet.attributes.get, anatomy_of(rules, sheet)
    fighter = Fighter(
        name=sheet.name,
        st=known("st"),
        dx=known("dx"),
        iq=known("iq"),
        ht=known("ht"),
        will=known("will"),
        per=known("per"),
        hp=known("hp"),
        fp=known("fp"),
        basic_speed=sheet.measures.get("basic_speed"),
        basic_move=known("basic_move"),
        basic_lift=sheet.measures.get("basic_lift"),
        encumbrance=known("encumbrance", 0),
        striking_st=known("striking_st"),
        fright_check=known("fright_check") or _fright_check(rules, sheet),
        thrust=questions.dice_of(sheet, "thrust"),
        swing=questions.dice_of(sheet, "swing"),
        dodge=dodge_of(rules, sheet),
        block=block_of(rules, sheet),
        shield_db=known("shield_db"),
        parries=tuple(parries_of(rules, sheet)),
        attacks=tuple(attacks_of(rules, sheet)),
        techniques=_techniques(rules, sheet),
        armor=armor_of(sheet, _armored(sheet, anatomy)),
        anatomy=anatomy,
        male=bool(known("male", 1)),
        traits=traits_of(sheet),
        training=_with_levels(rules, sheet),
        learned=tuple(_learned(sheet)),
    )
    return with_weapons(rules, sheet, _within_its_limbs(fighter))


def anatomy_of(rules: Rules, sheet: Sheet) -> Anatomy:
    return with_places(rules, sheet, body_of(sheet))


def _armored(sheet: Sheet, anatomy: Anatomy) -> list[Location]:
    """The places whose DR is known."""
    places = [part.place for part in anatomy.parts] or places_of(())
    is_whole = sheet.body or questions.is_from_an_earlier_reader(sheet)
    return places if is_whole else [at for at in Location if at in sheet.armor]


def _within_its_limbs(fighter: Fighter) -> Fighter:
    """Removes attacks that the body has no limb for. GCS lists a Punch and a Kick even for a snake."""
    limbs = {Move.PUNCH: fighter.anatomy.has_arms, Move.KICK: Location.LEG in fighter.anatomy.places}
    attacks = tuple(
        each for each in fighter.attacks if not (each.unarmed and each.move in limbs) or limbs[each.move]
    )
    used = {attack.weapon for attack in attacks if attack.move is not Move.BITE}
    parries = (each for each in fighter.parries if limbs[Move.PUNCH] or not each.unarmed or each.name in used)
    return replace(fighter, attacks=attacks, parries=tuple(parries))


def traits_of(sheet: Sheet) -> Traits:
    def levels(name: str) -> int | None:
        return trait_levels(sheet, name) if knows_of(sheet, name) else None

    return Traits(
        combat_reflexes=questions.has_combat_reflexes(sheet),
        pain_threshold=_one_of(sheet, PAIN_THRESHOLDS, PainThreshold.NORMAL),
        fitness=_one_of(sheet, FITNESSES, Fitness.NORMAL),
        hard_to_kill=levels(names.HARD_TO_KILL),
        hard_to_subdue=levels(names.HARD_TO_SUBDUE),
        extra_attacks=levels(names.EXTRA_ATTACK),
        unfazeable=_one_of(sheet, {names.UNFAZEABLE: True}, False),
        ambidextrous=trait_levels(sheet, names.AMBIDEXTERITY) > 0,
        trained_by_a_master=trait_levels(sheet, names.TRAINED_BY_A_MASTER) > 0,
    )


def training_of(sheet: Sheet) -> CombatSkills:
    melee = questions.melee_skills(sheet)
    return CombatSkills(
        melee_skill=best_level(melee),
        art_skill=best_level(questions.art_skills(sheet)),
        ranged_skill=best_level(questions.ranged_skills(sheet)),
        acrobatics=best_level(skill for skill in sheet.skills if known_as(skill) == "acrobatics"),
        unarmed={
            kind: skill.level
            for skill in reversed(melee)
            if (kind := names.UNARMED_SKILLS.get(known_as(skill)))
        },
    )


def _fright_check(rules: Rules, sheet: Sheet) -> int | None:
    """Works out the Fright Check, for a sheet that does not print one."""
    will = sheet.attributes.get("will")
    return will and will + fright_bonus(
        rules, questions.has_combat_reflexes(sheet), questions.fearlessness(sheet)
    )


def _with_levels(rules: Rules, sheet: Sheet) -> CombatSkills:
    useful = [
        *questions.usable_skills(rules, sheet),
        *questions.ranged_skills(sheet),
        *(
            skill
            for skill in sheet.skills
            if skill.base is None and known_as(skill) in names.OF_USE_IN_A_FIGHT
        ),
    ]
    armed = [Skill(key, 0, "melee") for key in weapon_skills.DIFFICULTIES] + useful
    return replace(
        training_of(sheet),
        levels={_key(skill): skill.level for skill in sorted(useful, key=lambda skill: skill.level)},
        mastered=frozenset(_key(skill) for skill in armed if questions.is_weapon_master(sheet, skill)),
        enhanced_parry={
            _key(skill): levels
            for skill in armed
            if skill.use == "melee" and (levels := questions.enhanced_parry(sheet, skill))
        },
    )


def _key(skill: Skill) -> str:
    return names.skill_key(skill.stands_for or skill.name)


def _learned(sheet: Sheet) -> Iterator[Learned]:
    skills = {plain(skill.name): skill for skill in sheet.skills}
    for technique in questions.fighting_techniques(sheet):
        base, detail = plain(technique.base or ""), plain(names.qualifier(technique.name))
        is_base = detail in (base, base.removesuffix(" parry"), *skills)
        name = technique.name.partition("(")[0].strip() if is_base else technique.name
        yield Learned(name, technique.level, _key(skills.get(base) or Skill(technique.base or "", 0)))


def _one_of(sheet: Sheet, traits: Mapping[str, T], neither: T) -> T | None:
    held = (value for name, value in traits.items() if trait_levels(sheet, name))
    return next(held, neither if knows_of(sheet, *traits) else None)


def _techniques(rules: Rules, sheet: Sheet) -> tuple[Technique, ...]:
    return tuple(
        Technique(
            name=line.entry.name,
            level=line.entry.level,
            skill=line.skill.name,
            move=line.move,
            target=line.target,
        )
        for line in lines_of(rules, sheet)
        if line.is_technique
    )
