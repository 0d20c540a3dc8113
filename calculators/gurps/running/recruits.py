"""The fighters who can join: from stock, from a sheet, or from a few typed numbers."""

from collections.abc import Mapping
from typing import Annotated, Any

from cornerman.kit import Dice, DiceText, Measure, Refusal, Rules, Switch, Text
from cornerman.kit.inputs import inputs_of, parse_all, unflatten
from cornerman.kit.typed import whole_number
from cornerman.kit.wording import quoted

from ..characters import STOCK, enter, fighter_of
from ..model import figures
from ..model.damage import DamageType
from ..model.fight.events import Routine, RoutinePart, Special
from ..model.fight.profile import Profile
from ..model.fighter import Armor, Attack, Fighter, Parry, Training, own_dr
from ..model.locations import Location
from ..model.moves import Move
from ..model.parry import base_parry
from ..views.fields import level_field
from ..views.victims import dr_field, hp_field, type_field


def from_stock(rules: Rules, key: str) -> Fighter:
    if key not in STOCK:
        raise Refusal("steps", f"{quoted(key)} is not a stock fighter. They are {', '.join(STOCK)}.")
    return fighter_of(rules, enter(rules, **parse_all(inputs_of(enter, rules), unflatten(STOCK[key]))))


def from_numbers(
    rules: Rules,
    *,
    name: Annotated[str, Text("Name", longest=40)] = "Fighter",
    skill: Annotated[int, level_field("Skill")] = 12,
    damage: Annotated[Dice, DiceText("Damage")] = Dice(1),  # noqa: B008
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
    """Trained, with one attack."""
    speed = speed or figures.basic_speed(rules, dx, ht)
    means, from_skill = "Weapon" if armed else "Bare hands", base_parry(rules, skill).value
    move = Move.THRUST if type is DamageType.IMPALING else Move.SWING
    attack = Attack(
        name="Weapon" if armed else "Punch",
        level=skill,
        move=move if armed else Move.PUNCH,
        dice=damage,
        damage_type=DamageType(type),
        weapon=means,
        unarmed=not armed,
    )
    score = parry or from_skill
    return Fighter(
        name=name,
        st=st or hp,
        dx=dx,
        ht=ht,
        hp=hp,
        fp=ht,
        basic_speed=speed,
        dodge=dodge or figures.base_dodge(rules, speed),
        block=block,
        parries=(
            Parry(
                name=means, score=score, level=skill, weapon_modifier=score - from_skill, unarmed=not armed
            ),
        ),
        attacks=(attack,),
        armor={at: Armor(dr + own_dr(rules, at)) for at in Location if at is not Location.EYE},
        training=Training(melee_skill=skill),
    )


def kept_routine(profile: Profile, name: str, form: Mapping[str, str]) -> Routine | None:
    """From the Combination builder's inputs. None if the fighter has no attack for one of its parts."""
    inputs: dict[str, Any] = unflatten(form)
    parts = [_kept_part(profile, row) for row in inputs.get("attacks", ())]
    if None in parts:
        return None
    points, each_hand = whole_number(inputs.get("points")) or 0, inputs.get("each_hand") == "true"
    return Routine(name, tuple(filter(None, parts)), points, each_hand)


def _kept_part(profile: Profile, row: Mapping[str, str]) -> RoutinePart | None:
    move, skill = row.get("move"), row.get("skill", "").casefold()
    if move == Move.THROW:
        return RoutinePart(Special.THROW)
    target = next((at for at in Location if at == row.get("target")), Location.TORSO)
    attacks = (profile.grapple,) if move == Move.GRAPPLE else profile.strikes.values()
    alike = [each for each in attacks if each.move == move or move == Move.TECHNIQUE]
    named = (
        each
        for each in alike
        if each.name.replace("_", " ").casefold() in skill or each.skill.casefold() == skill
    )
    attack = profile.grapple if move == Move.GRAPPLE else next(named, None)
    return RoutinePart(attack.name, target, whole_number(row.get("level"))) if attack else None
