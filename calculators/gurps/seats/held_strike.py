"""The strike of All-Out Grapple and Strike: one from the sheet, with what was typed over it."""

from dataclasses import replace

from cornerman.kit import Dice, Menu, Refusal, Rules

from ..model.attacks.held_foes import Grappling
from ..model.attacks.turn import Turn
from ..model.damage import Damage, swing, thrust, top_st
from ..model.fight.hold_scenes import after_grapple, against_anyone
from ..model.fight.policy import obvious_act
from ..model.fighters.fighter import Attack
from ..model.fighters.moves import Move
from ..model.fighters.techniques import targeted_levels
from ..model.locations import Location
from ..model.modifiers import Modifier
from ..model.scene.steps import Act
from ..views.fight.names import MOVES, move_name
from .holds import check_st, strength, strength_of
from .seated import TYPED_ATTACK, Seated

STRIKE = Menu("Strike with", gives=["strike_skill", "thrusting", "reach", "damage_modifier", "damage"])


def take_strike(seated: Seated, grab: Act) -> tuple[Attack, Damage | None]:
    """Gives the fighter the chosen strike. Returns it with its usual damage, unless only the book has
    that."""
    rules, fighter = seated.rules, seated.fighter
    offered = _strikes(against_anyone(rules, fighter), grab) if seated.sheet else []
    own = seated.form.pick("attack", offered, lambda each: (move_name(each.name), each.level)) or TYPED_ATTACK
    level = seated.figure("strike_skill", own.level or None)
    thrusts = seated.figure("thrusting", own.move is not Move.SWING)
    reach = seated.figure("reach", 0 if rules.long_weapons_in_close_combat.off else own.awkward_reach)
    usual = _damage(seated, own, thrusts)
    move = Move.SWING if not thrusts else Move.THRUST if own.move is Move.SWING else own.move
    strike = replace(
        own, level=level, move=move, reach=frozenset({reach}), dice=usual.dice if usual else None
    )
    keeps_its_aim = own in fighter.attacks and move is own.move
    seated.arm(strike, targeted_levels(rules, fighter, own) if keeps_its_aim else {})
    return strike, usual


def _strikes(now: Turn, grab: Act) -> list[Attack]:
    """The strikes that one free hand allows: the fight's default first, and then the sheet's techniques."""
    holding, profile = after_grapple(now, grab, holds=True), now.me.profile
    obvious = obvious_act(holding).move
    strikes = [each for each in profile.strikes.values() if each.name in holding.moves]
    played = tuple(MOVES[name] for name in profile.strikes if name in MOVES)
    return [
        *sorted(strikes, key=lambda each: each.name != obvious),
        *(
            Attack(name=each.name, level=each.level, move=each.move, unarmed=True)
            for each in profile.fighter.techniques
            if (each.move, each.target) == (Move.TECHNIQUE, Location.TORSO)
            and not each.name.startswith(played)
        ),
    ]


def _damage(seated: Seated, own: Attack, thrusts: bool) -> Damage | None:
    """The strike's damage, split into ST and a modifier where possible, so that the working shows both."""
    rules = seated.rules
    sheets = _from_st(rules, *strength_of(seated), own.move is not Move.SWING)
    adds = (
        own.dice.adds - sheets.adds if own.dice and sheets and own.dice.count == sheets.dice.count else None
    )
    st, dice = strength(seated)
    is_retyped = any(map(seated.is_typed, ("st", "thrust", "damage_modifier")))
    modifier = seated.figure("damage_modifier", adds or 0)
    if whole := seated.figure("damage", own.dice if adds is None and not is_retyped else None):
        return Damage(whole)
    if seated.sheet and not (own.dice or is_retyped):
        seated.warn(f"The sheet gives no damage for {move_name(own.name)}. Type its modifier, or the whole.")
        return None
    if base := _from_st(rules, st, dice, thrusts):
        return base.plus(Modifier(Grappling.BLOW, modifier))
    check_st(rules, st or 0)
    raise Refusal("st", "Give your ST, or the strike's damage under More options.", rules.thrust_damage)


def _from_st(rules: Rules, st: int | None, own_thrust: Dice | None, thrusts: bool) -> Damage | None:
    if thrusts and own_thrust:
        return Damage(own_thrust, Grappling.OWN_THRUST)
    return (thrust if thrusts else swing)(rules, st) if st and st <= top_st(rules) else None
