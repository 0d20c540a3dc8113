"""A fighter's techniques: the level on their sheet, or else the default from their best skill."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cornerman.kit import Dice, Rule, Rules, remembered

from ..damage import DamageType
from ..locations import Location
from ..play import LONG_WEAPON, MELEE, WEAPON, Figures, Limb, MoveRule, Shape, Words, move_rules
from .armor import bare_dr
from .fighter import CLOSE, Attack, Fighter, Learned, Parry, UnarmedSkill
from .figures import basic_damage, defense_bonus, unarmed_bonus
from .moves import Move
from .parry import base_parry

_NOT_MOVES = (Shape.PARRY, Shape.OPTION, Shape.BUILT_IN)
_MOVES = {Limb.HAND: Move.PUNCH, Limb.FOOT: Move.KICK}
_LONG_REACH = 2
_SHIELD = "shield"


class Level(NamedTuple):
    level: int
    skill: str
    base: int
    """The level of that skill."""
    is_learned: bool = False


def levels_in(fighter: Fighter, rule: MoveRule) -> list[Level]:
    """The fighter's level in a technique from each skill that they have, best first."""
    table, known = rule.figures.default, _skills(fighter)
    own = {_key(each.skill): each.level for each in _learned(fighter, rule)}
    found = [
        Level(own.pop(skill, base + penalty), skill, base)
        for key, penalty in table.items()
        for skill, base in (_melee(fighter, key) or {key: known.get(key, 0)}).items()
        if base
    ]
    found += (Level(level, skill, known.get(skill, level)) for skill, level in own.items())
    learned = {_key(each.skill) for each in _learned(fighter, rule)}
    marked = (each._replace(is_learned=each.skill in learned) for each in found)
    return sorted(marked, key=lambda each: -each.level)


def is_learned(fighter: Fighter, rule: MoveRule) -> bool:
    return any(each.name == rule.name or rule.answers_to(each.name) for each in fighter.learned)


def bought(rules: Rules, fighter: Fighter, page: Rule, use: Attack | Parry) -> int:
    """The levels above its default that they have in a technique, with the skill behind this attack."""
    if not fighter.learned or not (rule := move_rules(rules).get(page)):
        return 0
    skill, penalties = skill_behind(fighter, use), rule.figures.default
    default = penalties.get(skill, penalties.get(MELEE, penalties.get(WEAPON, 0)))
    base = _skills(fighter).get(skill, use.level)
    own = (each.level - base - default for each in _learned(fighter, rule) if _key(each.skill) == skill)
    return max([0, *own])


def skill_behind(fighter: Fighter, use: Attack | Parry) -> str:
    if use.unarmed_skill:
        return use.unarmed_skill
    if isinstance(use, Attack):
        return _key(use.skill)
    return next((_key(each.skill) for each in fighter.attacks if each.weapon == use.name), "")


@remembered
def techniques_of(rules: Rules, fighter: Fighter) -> dict[str, Attack]:
    """The techniques that the fighter may try besides their plain attacks, by name."""
    known = (each for each in move_rules(rules).values() if each.shape not in _NOT_MOVES)
    attacks = [
        attack
        for rule in known
        if not rule.words.key and (rule.shape is not Shape.BY_HAND or _learned(fighter, rule))
        for attack in attacks_by(rules, fighter, rule)
    ]
    attacks += (_by_hand(rules, each) for each in fighter.learned if not rule_for(rules, each.name))
    return {each.name: each for each in (*attacks, *fighter.ranged_attacks)}


def rule_for(rules: Rules, name: str) -> MoveRule | None:
    return next((each for each in move_rules(rules).values() if each.answers_to(name)), None)


def attacks_by(rules: Rules, fighter: Fighter, rule: MoveRule) -> Iterator[Attack]:
    """A technique's attacks: the best unarmed one, and one for each weapon that can make it."""
    levels, weapons = levels_in(fighter, rule), _weapons_for(fighter, rule)
    armed = {_SHIELD, *(_key(each.skill) for each in fighter.attacks if not each.unarmed)}
    best = next((each for each in levels if each.skill not in armed), None)
    if best and _has_the_limb(fighter, rule):
        yield _unarmed(rules, fighter, rule, best)
    for weapon in weapons:
        level = next((each.level for each in levels if each.skill == _key(weapon.skill)), None)
        if level is not None:
            name = (
                "Shield Rush"
                if weapon.shield and rule.shape is Shape.SLAM
                else f"{rule.name} ({weapon.item or weapon.name})"
            )
            dice = weapon.dice and weapon.dice + rule.figures.damage if rule.shape is Shape.STRIKE else None
            yield replace(weapon, name=name, level=level, dice=dice, rule=rule, unreadies=False)


@remembered
def parry_techniques(rules: Rules, fighter: Fighter) -> dict[str, tuple[MoveRule, Parry]]:
    found: dict[str, tuple[MoveRule, Parry]] = {}
    for rule in (each for each in move_rules(rules).values() if each.shape is Shape.PARRY):
        parries = [
            _parry(rules, fighter, rule, skill, level)
            for skill, level in fighter.training.unarmed.items()
            if skill in rule.figures.default and _has_the_limb(fighter, rule)
        ]
        if parries:
            found[rule.name] = rule, max(parries, key=lambda each: each.score)
    return found


def technique_damage(
    rules: Rules, fighter: Fighter, rule: MoveRule, skill: UnarmedSkill | None
) -> Dice | None:
    """A technique's damage: thrust, plus its own adds and the skill's bonus."""
    figures = rule.figures
    thrust = fighter.thrust or basic_damage(rules, fighter.st or 0, Move.THRUST)
    if not thrust:
        return None
    adds = figures.damage if skill or figures.untrained_damage is None else figures.untrained_damage
    if figures.or_damage is not None:
        adds = min(adds, figures.or_damage + figures.or_per_die * thrust.count)
    helm = fighter.armor.get(Location.SKULL)
    if helm and not helm.flexible and helm.dr > bare_dr(rules, Location.SKULL, fighter.anatomy):
        adds += figures.helm_damage
    return thrust + adds + thrust.count * skill_bonus(rules, fighter, skill) * rule.words.skill_bonus


def skill_bonus(rules: Rules, fighter: Fighter, skill: UnarmedSkill | None) -> int:
    """The skill's bonus to each die of damage."""
    level = fighter.training.unarmed.get(skill) if skill else None
    return unarmed_bonus(rules, skill, level - fighter.dx) if level and fighter.dx else 0


def _unarmed(rules: Rules, fighter: Fighter, rule: MoveRule, best: Level) -> Attack:
    skill = next((each for each in UnarmedSkill if each == best.skill), None)
    is_a_strike, limb = rule.shape is Shape.STRIKE, rule.words.uses
    strikes = is_a_strike or (rule.shape is Shape.SHOVE and limb is Limb.FOOT)
    title = rule.page.title.casefold()
    # A fighter from an earlier saved fight has these levels among their improved attacks.
    earlier = (each.level for each in fighter.techniques if each.name.casefold().startswith(title))
    kicks = rules.unarmed_strikes.kick_reach if limb is Limb.FOOT else CLOSE
    return Attack(
        name=rule.name,
        level=max([best.level, *(earlier if rule.words.key else ())]),
        skill=best.skill,
        move=Move.GRAPPLE
        if rule.shape is Shape.HOLD
        else _MOVES.get(limb)
        if strikes and limb in _MOVES
        else Move.TECHNIQUE,
        dice=technique_damage(rules, fighter, rule, skill) if strikes else None,
        damage_type=DamageType.CRUSHING,
        reach=frozenset({CLOSE, kicks, rule.figures.reach}),
        unarmed=True,
        unarmed_skill=skill,
        master=any(attack.master for attack in fighter.attacks if attack.unarmed),
        rule=rule,
    )


def _by_hand(rules: Rules, learned: Learned) -> Attack:
    words = Words(Shape.BY_HAND)
    rule = MoveRule(rules.other_techniques, learned.name, words, Figures(default={_key(learned.skill): 0}))
    return Attack(name=learned.name, level=learned.level, skill=learned.skill, unarmed=True, rule=rule)


def _parry(rules: Rules, fighter: Fighter, rule: MoveRule, skill: UnarmedSkill, level: int) -> Parry:
    bonus = defense_bonus(rules, fighter.traits.combat_reflexes, fighter.shield_db or 0)
    plain = Parry(name="", score=base_parry(rules, level, 0).value + bonus, level=level, unarmed=True)
    full = next((each for each in fighter.parries if each.unarmed_skill is skill), plain)
    own = (each.level for each in _learned(fighter, rule) if _key(each.skill) == skill)
    score = max([full.score + rule.figures.default[skill], *(min(each, full.score) for each in own)])
    by_leg = rule.words.uses in (Limb.LEG, Limb.FOOT)
    return replace(full, name=rule.name, score=score, unarmed_skill=skill, own_limb=by_leg)


def _weapons_for(fighter: Fighter, rule: MoveRule) -> list[Attack]:
    """One attack for each weapon that can make this technique."""
    table = rule.figures.default

    def serves(use: Attack) -> bool:
        any_weapon = (MELEE in table or WEAPON in table) and not use.shield
        return _key(use.skill) in table or (_is_long(use) and LONG_WEAPON in table) or any_weapon

    listed = [each for each in reversed(fighter.attacks) if not each.unarmed]
    if fighter.shield_db and not any(each.shield for each in listed):
        listed.append(Attack(name=_SHIELD, level=0, skill=_SHIELD, shield=True, weapon=_SHIELD))
    uses = filter(serves, listed)
    return list({each.item or each.weapon: each for each in uses}.values())


def _is_long(use: Attack) -> bool:
    return use.two_handed and max(use.reach or [CLOSE]) >= _LONG_REACH


def _melee(fighter: Fighter, key: str) -> dict[str, int]:
    """The skills that a word such as "weapon" stands for."""
    if key not in (MELEE, WEAPON, LONG_WEAPON):
        return {}
    known = _skills(fighter)
    weapons = (
        each for each in fighter.attacks if not each.unarmed and (key != LONG_WEAPON or _is_long(each))
    )
    armed = {_key(each.skill): known.get(_key(each.skill), each.level) for each in weapons}
    return armed | {str(skill): level for skill, level in fighter.training.unarmed.items() if key == MELEE}


def _skills(fighter: Fighter) -> dict[str, int]:
    training = fighter.training
    others = {"st": fighter.st, "dx": fighter.dx, "acrobatics": training.acrobatics}
    return {
        **{_key(each.skill): each.level for each in fighter.attacks if each.shield},
        **{_key(name): level for name, level in training.levels.items()},
        **{str(skill): level for skill, level in training.unarmed.items()},
        **{name: level for name, level in others.items() if level},
    }


def _learned(fighter: Fighter, rule: MoveRule) -> list[Learned]:
    """The sheet's entries for a technique, except those based on an Art or Sport skill."""
    own = (each for each in fighter.learned if rule.answers_to(each.name))
    return [each for each in own if not each.skill.endswith((" art", " sport"))]


def _key(skill: str) -> str:
    """A skill's name as the `default` table spells it."""
    key = skill.casefold().removesuffix(" parry").partition("(")[0].strip()
    return UnarmedSkill.SUMO if key.startswith(UnarmedSkill.SUMO) else key.replace(" ", "_").replace("-", "_")


def _has_the_limb(fighter: Fighter, rule: MoveRule) -> bool:
    match rule.words.uses:
        case Limb.HAND | Limb.TWO_HANDS | Limb.ELBOW:
            return fighter.anatomy.has_arms
        case Limb.FOOT | Limb.LEG:
            return Location.LEG in fighter.anatomy.places
        case Limb.HEAD:
            return Location.SKULL in fighter.anatomy.places
        case Limb.BODY:
            return True
