"""A fighter who joins from a few typed numbers."""

from typing import Annotated

from cornerman.kit import Dice, Measure, Rules, Switch, Text

from ..characters.defenses import BARE_HANDS
from ..model.damage import DamageType, thrust, top_st
from ..model.fighters import figures
from ..model.fighters.armor import Armor, bare_dr
from ..model.fighters.fighter import Attack, CombatSkills, Fighter, Parry, Weapon
from ..model.fighters.moves import Move
from ..model.fighters.parry import base_parry
from ..model.locations import Location
from ..views.damage_types import DamageText
from ..views.fields import level_field
from ..views.victims import dr_field, hp_field, type_field


def from_numbers(
    rules: Rules,
    *,
    name: Annotated[str, Text("Name", longest=40)] = "Fighter",
    skill: Annotated[int, level_field("Skill")] = 12,
    damage: Annotated[Dice, DamageText("Damage")] = Dice(1),  # noqa: B008
    type: Annotated[DamageType, type_field()] = DamageType.CRUSHING,
    hp: Annotated[int, hp_field("HP")] = 10,
    ht: Annotated[int, level_field("HT")] = 10,
    dr: Annotated[int, dr_field("DR, all over")] = 0,
    dx: Annotated[int, level_field("DX")] = 10,
    st: Annotated[int | None, level_field("ST", hint="Blank: as HP.")] = None,
    speed: Annotated[float | None, Measure("Basic Speed", 1, 30, hint="Blank: from DX and HT.")] = None,
    dodge: Annotated[int | None, level_field("Dodge", hint="Blank: from Speed.")] = None,
    parry: Annotated[int | None, level_field("Parry", hint="Blank: from skill.")] = None,
    block: Annotated[int | None, level_field("Block", hint="Blank: none.")] = None,
    armed: Annotated[bool, Switch("Has a weapon")] = True,
) -> Fighter:
    """Makes a trained fighter with one attack. One who has a weapon can also punch and parry at DX."""
    speed = speed or figures.basic_speed(rules, dx, ht)
    means, from_skill = "Weapon" if armed else BARE_HANDS, base_parry(rules, skill).value
    move = Move.THRUST if type is DamageType.IMPALING else Move.SWING
    item = means if armed else ""
    attack = Attack(
        name="Weapon" if armed else "Punch",
        level=skill,
        move=move if armed else Move.PUNCH,
        dice=damage,
        damage_type=DamageType(type),
        weapon=means,
        unarmed=not armed,
        item=item,
    )
    score = parry or from_skill
    parries = [
        Parry(
            name=means,
            score=score,
            level=skill,
            weapon_modifier=score - from_skill,
            unarmed=not armed,
            item=item,
        )
    ]
    attacks, st = [attack], st or hp
    if armed:
        parries.append(Parry(name=BARE_HANDS, score=base_parry(rules, dx).value, level=dx, unarmed=True))
        attacks.append(_punch(rules, st, dx))
    return Fighter(
        name=name,
        st=st,
        dx=dx,
        ht=ht,
        hp=hp,
        fp=ht,
        basic_speed=speed,
        dodge=dodge or figures.base_dodge(rules, speed),
        block=block,
        parries=tuple(parries),
        attacks=tuple(attacks),
        weapons=(Weapon(name=item),) if armed else (),
        armor={at: Armor(dr + bare_dr(rules, at)) for at in Location if at is not Location.EYE},
        training=CombatSkills(melee_skill=skill),
    )


def _punch(rules: Rules, st: int, dx: int) -> Attack:
    dice = thrust(rules, min(st, top_st(rules))).dice
    return Attack(
        name="Punch",
        level=dx,
        move=Move.PUNCH,
        dice=figures.unarmed_damage(rules, dice, Move.PUNCH, None, 0),
        damage_type=DamageType.CRUSHING,
        weapon=BARE_HANDS,
        unarmed=True,
    )
