"""The Critical Miss Table and the Unarmed Critical Miss Table."""

from dataclasses import replace
from typing import NamedTuple

from cornerman.kit import Dice

from ..anatomy import POINTED
from ..attacks.attack_roll import swing_of, thrust_of
from ..damage import Damage, DamageType
from ..dice_rolls import Purpose
from ..fighters.fighter import Attack, PainThreshold, Parry, Quality
from ..fighters.moves import Move
from ..fighters.profile import is_held_in_hand
from ..locations import Location
from ..maneuvers import Posture
from ..modifiers import Modifier
from ..scene.bout import Bout
from ..scene.conditions import HEAD_OR_NECK, LEG, Affliction, Condition
from ..scene.events import News
from ..scene.hands import Hand, body_part_for, grip_on, usable_attacks
from ..scene.reasons import InPlay
from ..scene.steps import Effect, Grip, Status, Topic, Where
from ..wounding import Blow
from .crippling import dx_target, lose_a_leg, lose_an_arm
from .critical_tables import plays_the_tables, roll_a_row, roll_for_a_table, row_for
from .effects import afflict, fall, leave_to_the_book, move_weapon, put_out
from .harm import lose_hp, roll_damage, strike_home, take_blow


class _Fumble(NamedTuple):
    who: int
    foe: int
    attack: Attack | None
    """The attack or weapon that was fumbled. None for a ram, a throw or a bare-handed Parry."""
    limb: str
    is_a_parry: bool = False


def critical_miss(bout: Bout, who: int, foe: int, attack: Attack | None) -> None:
    fumble = _Fumble(who, foe, attack, body_part_for(bout.scene, bout[who], attack))
    _roll(bout, fumble, armed=bool(attack and not attack.unarmed))


def critical_parry_miss(bout: Bout, who: int, foe: int, parry: Parry, hand: str) -> None:
    uses = (each for each in bout[who].profile.strikes.values() if each.weapon == parry.name)
    attack = (
        None if parry.unarmed else next(uses, Attack(name=parry.name, level=parry.level, item=parry.item))
    )
    # A Jam or a Trip is made with a leg, and goes by its own name.
    limb = body_part_for(bout.scene, bout[who], attack) if attack else hand if hand in list(Hand) else LEG
    _roll(bout, _Fumble(who, foe, attack, limb, is_a_parry=True), armed=not parry.unarmed)


def critical_defense(bout: Bout, attacker: int, defender: int, attack: Attack | None) -> None:
    if bout.plain_criticals or plays_the_tables(bout):
        critical_miss(bout, attacker, defender, attack)
    else:
        leave_to_the_book(bout, attacker, Topic.CRITICAL_DEFENSE)


def _roll(bout: Bout, fumble: _Fumble, *, armed: bool) -> None:
    if bout.plain_criticals:
        return
    if not plays_the_tables(bout):
        topic = Topic.CRITICAL_MISS if armed else Topic.UNARMED_CRITICAL_MISS
        leave_to_the_book(bout, fumble.who, topic, roll_for_a_table(bout, fumble.who))
    elif armed and fumble.attack:
        _with_a_weapon(bout, fumble, fumble.attack)
    else:
        _unarmed(bout, fumble)


def _with_a_weapon(bout: Bout, fumble: _Fumble, attack: Attack) -> None:
    who, table = fumble.who, bout.rules.critical_miss_table
    weapon = bout[who].profile.weapon(attack.item)
    quality = weapon.quality if weapon else Quality.GOOD
    row = roll_a_row(bout, who, table, table.table.up_to)
    if row.startswith("hits_self") and attack.damage_type in POINTED:
        row = roll_a_row(bout, who, table, table.table.up_to)
    if row == "breaks" and quality is Quality.STURDY:
        total = roll_for_a_table(bout, who)
        row = "breaks" if row_for(table.table.up_to, total) == "breaks" else "drops"
    match row:
        case "hits_self" | "hits_self_lightly":
            is_an_arm = bout.decide(who, Topic.WHICH_LIMB, Effect.LEG, Effect.ARM) is Effect.ARM
            at = Location.ARM if is_an_arm else Location.LEG
            _hit_self(bout, who, attack, at, table.light_hit_divisor if row == "hits_self_lightly" else 1)
        case "off_balance":
            _lose_balance(bout, who)
        case "strains_arm":
            lose_an_arm(bout, who, Hand(fumble.limb))
        case "falls":
            fall(bout, who)
        case _ if attack.innate:
            bout.note(News.NOTHING_TO_DROP, who)
        case _ if attack.shield:
            bout.change(who, shield_unready=True)
            bout.note(News.SHIELD_UNREADY, who)
        case "unready":
            move_weapon(bout, who, grip_on(bout[who], attack.item)._replace(is_ready=False), News.UNREADY)
        case "flies" if attack.move is Move.SWING and not fumble.is_a_parry:
            yards = bout.throw(who, Purpose.DISTANCE, table.dice.flies_dice)
            move_weapon(bout, who, Grip(attack.item, Where.DROPPED), News.FLIES, yards)
        case _ if row == "breaks" or (row == "drops" and quality is Quality.CHEAP):
            move_weapon(bout, who, Grip(attack.item, Where.BROKEN), News.BREAKS)
        case _:
            move_weapon(bout, who, Grip(attack.item, Where.DROPPED), News.DROPS)


def _unarmed(bout: Bout, fumble: _Fumble) -> None:
    who, attack, limb, table = fumble.who, fumble.attack, fumble.limb, bout.rules.unarmed_critical_miss_table
    at = {LEG: Location.LEG, HEAD_OR_NECK: Location.NECK}.get(limb, Location.ARM)
    has_claws = bool(attack and attack.damage_type not in (None, DamageType.CRUSHING))
    match roll_a_row(bout, who, table, table.table.up_to):
        case "knocked_out" if bout[who].body.anatomy.supernatural_durability:
            bout.note(News.NO_KNOCKOUT, who)
        case "knocked_out":
            put_out(bout, who, Status.UNCONSCIOUS)
        case "strains_limb":
            _strain(bout, who, limb, at)
        case "hits_something_lightly" if has_claws:
            afflict(bout, who, Condition(Affliction.BROKEN_CLAWS, damage=table.broken_claw_damage, limb=limb))
        case "hits_something_hard" | "hits_something_lightly" as row:
            divisor = (
                bout.rules.critical_miss_table.light_hit_divisor if row == "hits_something_lightly" else 1
            )
            _hit_self(
                bout,
                who,
                _what_is_struck(bout, fumble),
                Location.FACE if limb == HEAD_OR_NECK else at,
                divisor,
            )
        case "stumbles_past" if not fumble.is_a_parry:
            afflict(bout, who, Condition(Affliction.BACK_TURNED, foe=fumble.foe, turns=1))
        case "stumbles_past" | "falls":
            _fall_or_be_hurt(bout, who)
        case "off_balance":
            _lose_balance(bout, who)
        case "trips":
            kicked = Modifier(InPlay.KICK, table.trip_after_kick if limb == LEG else 0, table)
            if not bout.check(who, Purpose.BALANCE, dx_target(bout, who).plus(kicked)):
                _fall_or_be_hurt(bout, who)
        case "drops_guard":
            afflict(bout, who, Condition(Affliction.GUARD_DOWN, defense=table.dropped_guard_defense, turns=1))
        case "tears_muscle":
            _tear(bout, who, limb, at)


def _lose_balance(bout: Bout, who: int) -> None:
    penalty = bout.rules.critical_miss_table.off_balance_defense
    afflict(bout, who, Condition(Affliction.OFF_BALANCE, defense=penalty, turns=1))


def _hit_self(bout: Bout, who: int, attack: Attack, at: Location, divisor: int) -> None:
    if attack.dice and attack.damage_type:
        amount = roll_damage(bout, who, Damage(attack.dice)) // divisor
        take_blow(bout, who, Blow(amount, attack.damage_type, at, divisor=attack.divisor))
    else:
        strike_home(bout, who, who, attack, Blow(0, attack.damage_type or DamageType.CRUSHING, at))


def _what_is_struck(bout: Bout, fumble: _Fumble) -> Attack:
    """What a fumbler runs into: the point of the foe's ready weapon, or something solid, at their own ST."""
    me, foe = bout[fumble.who], bout[fumble.foe]
    for attack in filter(is_held_in_hand, usable_attacks(bout.scene, foe)):
        if attack.damage_type is DamageType.IMPALING and attack.dice:
            basic = swing_of if attack.move is Move.SWING else thrust_of
            own, theirs = (basic(bout.rules, each.profile).dice for each in (me, foe))
            return replace(attack, dice=own + (attack.dice.adds - theirs.adds))
    return Attack(
        name="", level=0, dice=thrust_of(bout.rules, me.profile).dice, damage_type=DamageType.CRUSHING
    )


def _strain(bout: Bout, who: int, limb: str, at: Location) -> None:
    table = bout.rules.unarmed_critical_miss_table
    if limb == HEAD_OR_NECK:
        afflict(bout, who, Condition(Affliction.IN_PAIN, attack=table.pain))
        return
    lose_hp(bout, who, table.strain_injury, at)
    if limb == LEG:
        lose_a_leg(bout, who)
    else:
        lose_an_arm(bout, who, Hand(limb))


def _tear(bout: Bout, who: int, limb: str, at: Location) -> None:
    table = bout.rules.unarmed_critical_miss_table
    _roll_injury(bout, who, table.dice.torn_dice, at)
    is_stoic, sore = bout[who].body.pain_threshold is PainThreshold.HIGH, table.torn_for_a_turn
    lasting = table.torn_limb_high_pain if is_stoic else table.torn_limb
    afflict(
        bout, who, Condition(Affliction.STRAINED, attack=sore, defense=sore, turns=1, lasts_the_turn=True)
    )
    afflict(bout, who, Condition(Affliction.TORN_MUSCLE, attack=lasting, limb=limb))


def _fall_or_be_hurt(bout: Bout, who: int) -> None:
    me = bout[who]
    if me.posture is Posture.LYING or Location.LEG not in me.body.anatomy.places:
        _roll_injury(bout, who, bout.rules.unarmed_critical_miss_table.dice.cannot_fall_dice, Location.TORSO)
    else:
        fall(bout, who)


def _roll_injury(bout: Bout, who: int, dice: Dice, at: Location) -> None:
    if (injury := roll_damage(bout, who, Damage(dice))) > 0:
        # The neck's multiplier is not for injury that is given as such.
        lose_hp(bout, who, injury, Location.TORSO if at is Location.NECK else at)
