"""Gives a fighter a weapon or armor, and works out what they can do with it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from cornerman.kit import Dice, Rule, Rules
from cornerman.kit.typed import as_name

from ..damage import DamageType
from ..locations import Location
from . import figures
from .armor import Armor, bare_dr
from .fighter import Attack, Fighter, Parry, Quality, Weapon
from .moves import Move
from .notation import Grip, Strength, WrittenDamage, WrittenParry, damage_in, parry_in, reach_in, strength_in
from .parry import base_parry
from .weapon_skills import DIFFICULTIES, FLAILS, fast_draw_level


@dataclass(frozen=True, kw_only=True)
class Use:
    """One way to use a weapon, as a weapon table gives it."""

    name: str
    """The attack's name."""
    skill: str
    """The weapon's own skill, whether or not the fighter has it."""
    level: int
    damage: WrittenDamage
    move: Move | None
    reach: frozenset[int] | None
    parry: WrittenParry | None
    strength: Strength


def weapon_names(rules: Rules) -> dict[str, str]:
    """The names of the common weapons, by key, such as "large_knife"."""
    return _names(rules.weapons)


def armor_names(rules: Rules) -> dict[str, str]:
    return _names(rules.armor)


def with_weapon(rules: Rules, fighter: Fighter, key: str) -> Fighter:
    """The fighter with a common weapon added last to their `weapons`. A second Axe is "Axe #2"."""
    listed = weapon_names(rules)[key]
    name, lines = _free(listed, [each.name for each in fighter.weapons]), rules.weapons.catalog[listed]
    uses: list[Use] = []
    for line in lines:
        damage, strength, skill = damage_in(line["damage"]), strength_in(line["st"]), line["skill"]
        is_repeated = any(use.move is damage.basis for use in uses)
        usage = (
            "Two hands" if is_repeated and strength.grip is not Grip.ONE_HAND else str(damage.basis).title()
        )
        uses.append(
            Use(
                name=f"{name} ({usage})" if len(lines) > 1 else name,
                skill=skill,
                level=max(1, _skill_level(rules, fighter, skill) + weakness(rules, fighter.st, strength)),
                damage=damage,
                move=damage.basis,
                reach=reach_in(line["reach"]),
                parry=parry_in(line["parry"]),
                strength=strength,
            )
        )
    return armed(rules, fighter, Weapon(name=name), uses)


def with_armor(rules: Rules, fighter: Fighter, key: str) -> Fighter:
    """The fighter with a piece of common armor added over what they have."""
    armor = dict(fighter.armor)
    for line in rules.armor.catalog[armor_names(rules)[key]]:
        drs = [int(each) for each in re.findall("[0-9]+", line["dr"])]
        for at in (at for at in map(Location, line["covers"].split(", ")) if at in fighter.anatomy.places):
            bare = bare_dr(rules, at, fighter.anatomy)
            under = armor.get(at, Armor(bare)).as_ruled(rules)
            against = {kind: dr + drs[0] for kind, dr in under.against.items()}
            if len(drs) > 1:
                against[DamageType.CRUSHING] = under.against.get(DamageType.CRUSHING, under.dr) + drs[1]
            is_flexible = "*" in line["dr"] and (under.flexible or under.dr <= bare)
            armor[at] = Armor(under.dr + drs[0], against, is_flexible)
    return replace(fighter, armor=armor)


def armed(rules: Rules, fighter: Fighter, weapon: Weapon, uses: Sequence[Use]) -> Fighter:
    """The fighter with this weapon, which replaces any attack and Parry that came from its skill alone."""
    skills = {use.skill.lower() for use in uses}

    def stands_in(each: Attack | Parry) -> bool:
        return not (each.item or each.unarmed) and each.name.lower() in skills

    attacks = [each for each in fighter.attacks if not stands_in(each)]
    parries = [each for each in fighter.parries if not stands_in(each)]
    shared: dict[Parry, str] = {}
    strengths = {}
    for use in uses:
        parry = use.parry and _parry(rules, fighter, weapon, use, use.parry)
        if parry and parry not in shared:
            shared[parry] = _free(weapon.name, [each.name for each in parries])
            parries.append(replace(parry, name=shared[parry]))
        attack = Attack(
            name=_free(use.name, [each.name for each in attacks]),
            level=use.level,
            skill=use.skill,
            move=use.move,
            dice=use.damage.dice or damage_from_st(rules, fighter, use.skill, use.damage, use.strength),
            damage_type=use.damage.type,
            divisor=use.damage.divisor,
            tight_beam=use.damage.tight_beam,
            reach=use.reach,
            weapon=shared[parry] if parry else "",
            master=_is_master(fighter, use.skill),
            flail=use.skill.lower() in FLAILS,
            light_flail=is_light_flail(weapon.name),
            item=weapon.name,
        )
        attacks.append(attack)
        strengths[attack.name] = use.strength
    made = described(fighter, weapon, attacks[-len(uses) :], uses[0].skill)
    weapons = (*(each for each in fighter.weapons if each.name != weapon.name), made)
    fighter = replace(fighter, attacks=tuple(attacks), parries=tuple(parries), weapons=weapons)
    return with_grips(rules, fighter, strengths)


def described(fighter: Fighter, weapon: Weapon, attacks: Sequence[Attack], skill: str) -> Weapon:
    """The weapon with the details that follow from its attacks and the fighter's skills."""
    is_solid = all(
        each.damage_type is DamageType.CRUSHING and not (each.flail or each.ranged) for each in attacks
    )
    return replace(
        weapon,
        quality=Quality.STURDY if is_solid and weapon.quality is Quality.GOOD else weapon.quality,
        fast_draw=fast_draw_level(fighter.training.levels, skill.lower(), weapon.name),
    )


def with_grips(rules: Rules, fighter: Fighter, strengths: Mapping[str, Strength]) -> Fighter:
    """Marks the attacks, named in `strengths`, that need two hands, and adds one-handed uses where ST allows.

    A Parry needs two hands only if every attack that shares it does.
    """
    one_handed = {
        (each.item, each.move)
        for each in fighter.attacks
        if each.name in strengths and strengths[each.name].grip is Grip.ONE_HAND
    }
    attacks = []
    for attack in fighter.attacks:
        ways = _ways(rules, fighter.st or 0, attack, strengths.get(attack.name, Strength()))
        attacks += ways[:1] if (attack.item, attack.move) in one_handed else ways
    needs_one = {each.weapon for each in attacks if not each.two_handed}
    needs_two = {each.weapon for each in attacks} - needs_one
    parries = [replace(each, two_handed=each.name in needs_two) for each in fighter.parries]
    away = {each.name for each in fighter.weapons if not each.equipped}
    return replace(
        fighter,
        attacks=tuple(sorted(attacks, key=lambda each: (each.item in away, usefulness(each)))),
        parries=tuple(sorted(parries, key=lambda each: (each.item in away, -each.score, each.unarmed))),
    )


def usefulness(attack: Attack) -> tuple[bool, bool, bool, int]:
    """A sort key that puts the likeliest opening attack first, and a shield bash or a bite late."""
    return attack.unarmed, attack.move is Move.BITE, not attack.weapon, -attack.level


def is_light_flail(name: str) -> bool:
    return "nunchak" in name.lower()


def weakness(rules: Rules, st: int | None, strength: Strength) -> int:
    """The penalty to skill for having less ST than the weapon needs."""
    short = max(0, strength.least - st) if strength.least and st is not None else 0
    return short * rules.weapon_st.skill_per_point_short


def basic_dice(rules: Rules, fighter: Fighter, basis: Move, strength: Strength) -> Dice | None:
    own = fighter.swing if basis is Move.SWING else fighter.thrust
    return within_strength(rules, fighter.striking_st or fighter.st or 0, own, basis, strength)


def within_strength(rules: Rules, st: int, own: Dice | None, basis: Move, strength: Strength) -> Dice | None:
    """The fighter's `own` thrust or swing, capped at the most ST that the weapon allows."""
    most = strength.least * rules.weapon_st.most_damage_st_multiple if strength.least else st
    return own if own and st <= most else figures.basic_damage(rules, min(st, most), basis)


def damage_from_st(
    rules: Rules, fighter: Fighter, skill: str, damage: WrittenDamage, strength: Strength
) -> Dice | None:
    """A weapon's damage for this fighter. It includes Weapon Master, except at default."""
    dice = damage.basis and basic_dice(rules, fighter, damage.basis, strength)
    if not dice:
        return None
    level = fighter.training.levels.get(skill.lower(), 0) if skill.lower() in fighter.training.mastered else 0
    per_die = figures.weapon_master_bonus(rules, level - (fighter.dx or 0)) if level else 0
    return dice + damage.adds + dice.count * per_die


def _names(rule: Rule) -> dict[str, str]:
    return {as_name(name): name for name in rule.catalog}


def _free(name: str, taken: Iterable[str]) -> str:
    taken = set(taken)
    options = [name, *(f"{name} #{count}" for count in range(2, len(taken) + 2))]
    return next(each for each in options if each not in taken)


def _skill_level(rules: Rules, fighter: Fighter, skill: str) -> int:
    difficulty = DIFFICULTIES.get(skill.lower(), figures.Difficulty.AVERAGE)
    default = figures.weapon_default(rules, fighter.dx or 0, difficulty)
    return max(default, fighter.training.levels.get(skill.lower(), default))


def _is_master(fighter: Fighter, skill: str) -> bool:
    is_learned = skill.lower() in fighter.training.levels
    return fighter.traits.trained_by_a_master or (is_learned and skill.lower() in fighter.training.mastered)


def _parry(rules: Rules, fighter: Fighter, weapon: Weapon, use: Use, written: WrittenParry) -> Parry:
    enhanced = fighter.training.enhanced_parry.get(use.skill.lower(), 0)
    modifier = written.number + (fighter.encumbrance * rules.encumbrance.per_level if written.fencing else 0)
    bonus = figures.defense_bonus(rules, fighter.traits.combat_reflexes, fighter.shield_db or 0)
    return Parry(
        name=weapon.name,
        score=base_parry(rules, use.level, enhanced).value + modifier + bonus,
        level=use.level,
        enhanced_parry=enhanced,
        weapon_modifier=modifier,
        fencing=written.fencing,
        unbalanced=written.unbalanced,
        master=_is_master(fighter, use.skill),
        item=weapon.name,
        knife=use.skill.lower() == "knife",
    )


def _ways(rules: Rules, st: int, attack: Attack, strength: Strength) -> list[Attack]:
    """A weapon's attacks: as the table gives it, and then in one hand if ST allows."""
    if strength.grip is Grip.ONE_HAND:
        return [attack]
    rule, percent = rules.weapon_st, 100 * st / strength.least if strength.least else 0
    if strength.grip is Grip.UNWIELDY:
        unreadies = percent < rule.unwieldy_stays_ready_from_percent
        one_hand_from = freely_from = rule.unwieldy_one_hand_from_percent
    else:
        unreadies = False
        one_hand_from, freely_from = rule.one_hand_from_percent, rule.one_hand_freely_from_percent
    name = f"{attack.name[:-1]}, one hand)" if attack.name.endswith(")") else f"{attack.name} (One hand)"
    one_handed = [replace(attack, name=name, unreadies=percent < freely_from)] * (percent >= one_hand_from)
    return [replace(attack, two_handed=True, unreadies=unreadies), *one_handed]
