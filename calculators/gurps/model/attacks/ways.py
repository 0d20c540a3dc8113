"""What a technique, a special way of attacking or extra effort adds to a melee attack."""

from collections.abc import Iterator

from cornerman.kit import Rule, Rules

from ..anatomy import PAIR
from ..fighters.fighter import CLOSE, Attack
from ..fighters.masters import rapid_strike_penalty
from ..fighters.moves import Move
from ..fighters.repertoire import bought, skill_behind, skill_bonus
from ..locations import Location
from ..maneuvers import Facing, Posture, attacking_from, to_damage
from ..modifiers import Modifier, Why
from ..play import GRAPPLES, MELEE, WEAPON, MoveRule, Shape, move_rules
from ..scene.hands import free_hands, is_armed
from ..scene.reasons import InPlay
from ..scene.state import Automated, Combatant
from ..scene.steps import DISARM, DUAL_WEAPON, RAPID_STRIKE, WHIRLWIND, Act, Grip, Where
from .turn import Turn

ON_THE_GROUND = (Posture.LYING, Posture.CRAWLING)


def options_for(now: Turn, attack: Attack, foe: int) -> Iterator[MoveRule]:
    """The optional techniques, such as Counterattack, that this attack may use."""
    for rule in move_rules(now.rules).values():
        is_known = rule.shape is Shape.OPTION and default_with(now, rule.page, attack) is not None
        if is_known and now.meets(rule, foe):
            yield rule


def option_in(now: Turn, act: Act) -> MoveRule | None:
    known = move_rules(now.rules).values() if act.way else ()
    return next((each for each in known if each.name == act.way and each.shape is Shape.OPTION), None)


def default_with(now: Turn, page: Rule, attack: Attack) -> int | None:
    """A technique's default, if it can be built on this attack's skill."""
    rule, skill = move_rules(now.rules).get(page), skill_behind(now.me.profile.fighter, attack)
    keys = (skill, *([] if attack.unarmed else [WEAPON]), *([MELEE] if skill not in ("", "dx") else []))
    table = rule.figures.default if rule else {}
    return next((table[key] for key in keys if key in table), None)


def with_technique(now: Turn, page: Rule, attack: Attack) -> Modifier:
    """A technique's modifier to this attack's level, including the levels that the fighter has bought."""
    levels = bought(now.rules, now.me.profile.fighter, page, attack)
    return Modifier(Why.RULE, (default_with(now, page, attack) or 0) + levels, page)


def weapon_in_hand(fighter: Combatant) -> Attack | None:
    """The longest-reaching attack of the weapon in hand. With two weapons, it is the main hand's."""
    items = [each.item for where in (Where.MAIN, Where.OFF) for each in fighter.grips if each.where is where]
    every = (*fighter.profile.strikes.values(), *fighter.profile.fighter.ranged_attacks)
    uses = [each for each in every if items and each.item == items[0] and not (each.unarmed or each.shield)]
    return max(uses, key=lambda each: (not each.ranged, max(each.reach or [CLOSE])), default=None)


def is_aim_free(now: Turn, act: Act, attack: Attack) -> bool:
    """Whether the technique spares this attack the target's penalty."""
    if not attack.rule:
        return False
    words = attack.rule.words
    is_clinched = act.facing in (Facing.FRONT, Facing.UNSTATED) and now.scene.holds_by(now.me.id, act.foe)
    return words.pays_for_the_target or bool(is_clinched and act.target is words.free_target_if_held)


def to_hit_with(now: Turn, act: Act, attack: Attack) -> Iterator[Modifier]:
    rules, me = now.rules, now.me
    if rule := attack.rule:
        figures, is_aimed = rule.under(act.maneuver), act.target not in (None, Location.TORSO)
        yield Modifier(Why.RULE, figures.to_hit + figures.aimed_to_hit * is_aimed, rule.page)
    if me.posture in ON_THE_GROUND:
        levels = bought(rules, me.profile.fighter, rules.ground_fighting, attack)
        yield Modifier(
            Why.RULE, min(levels, -attacking_from(rules, me.posture).amount), rules.ground_fighting
        )
    if act.way == DISARM:
        yield from _at_the_weapon(now, act, attack)
    elif option := option_in(now, act):
        yield with_technique(now, option.page, attack)
    if act.series == WHIRLWIND:
        yield with_technique(now, rules.whirlwind_attack, attack)
    elif act.series == DUAL_WEAPON:
        levels = bought(rules, me.profile.fighter, rules.dual_weapon_attack, attack)
        yield Modifier(Why.RULE, min(rules.dual_weapon_attack.penalty + levels, 0), rules.dual_weapon_attack)
    elif act.series == RAPID_STRIKE and act.effort:
        size = -rapid_strike_penalty(rules, attack.master)
        yield Modifier(Why.RULE, size - size // rules.extra_effort.flurry_divisor, rules.extra_effort)


def damage_with(now: Turn, act: Act, attack: Attack, dice: int) -> Iterator[Modifier]:
    """The bonuses to an attack's damage, the maneuver's first."""
    rules, rule = now.rules, attack.rule
    if rule and (own := rule.by_maneuver.get(act.maneuver)):
        by_dice = dice // own.dice_per_damage if own.dice_per_damage else 0
        yield Modifier(Why.RULE, max(own.damage, by_dice) - rule.figures.damage, rule.page)
    else:
        yield to_damage(rules, act.maneuver, dice)
    if rule and (switch := rule.words.no_skill_bonus_if) and getattr(rules.readings, switch, False):
        bonus = skill_bonus(rules, now.me.profile.fighter, attack.unarmed_skill)
        yield Modifier(InPlay.SKILL_BONUS, -bonus * dice, rule.page)
    if option := option_in(now, act):
        yield Modifier(Why.RULE, option.figures.damage, option.page)
    if act.effort and act.series != RAPID_STRIKE:
        effort = rules.extra_effort
        yield Modifier(Why.RULE, max(effort.mighty_damage, dice * effort.mighty_damage_per_die), effort)
    if act.yards and now.asked.interrupts and attack.move is Move.THRUST and not attack.ranged:
        steps = act.yards // rules.wait.stop_thrust_yards_divisor
        yield Modifier(Why.RULE, steps * rules.wait.stop_thrust_damage, rules.wait)


def on_the_defense(now: Turn, act: Act, attack: Attack | None, *, parry: bool) -> tuple[Modifier, ...]:
    """A technique's modifiers to the foe's Parry, or to their Dodge and Block."""
    found = []
    for rule in filter(None, (attack.rule if attack else None, option_in(now, act))):
        figures = rule.under(act.maneuver)
        held = figures.held_foe_defense if now.scene.holds_by(now.me.id, act.foe) else 0
        if amount := held + (figures.foe_parry if parry else figures.foe_dodge_or_block):
            found.append(Modifier(Why.RULE, amount, rule.page))
    if act.series == DUAL_WEAPON:
        first = now.asked.series.acts[0] if now.asked.series else act
        if first.second_foe == first.foe:
            dual = now.rules.dual_weapon_attack
            found.append(Modifier(Why.RULE, dual.single_foe_defense, dual))
    return tuple(found)


def committed_defense(now: Turn, act: Act) -> int:
    """The penalty to defend after this act, if it is a Committed Attack."""
    rule = now.rule(act.move)
    own = rule.under(act.maneuver).committed_defense if rule else None
    return now.rules.committed_attack.own_defense if own is None else own


def in_the_way(now: Turn, act: Act) -> list[Grip]:
    """The weapons that the fighter must drop, to have hands for the hold that this act takes."""
    scene, me, shape = now.scene, now.me, now.shape(act.move)
    if shape not in (*GRAPPLES, Shape.HOLD) or Automated.HANDS not in scene.plays or not is_armed(me):
        return []
    scene = scene.released(me.id, act.foe) if shape is Shape.HOLD else scene
    hands = free_hands(scene, me)[::-1][: PAIR if shape is Shape.GRAPPLE_BOTH else act.hands or 1]
    return [each for each in me.grips if each.where.value in hands]


def weapon_size(rules: Rules, weapon: Attack) -> Modifier:
    """The penalty to hit a weapon of this size."""
    reach = max(weapon.reach or [CLOSE])
    is_a_long_arm = weapon.ranged and weapon.two_handed
    size = "longer" if reach > 1 else "one_yard" if reach or is_a_long_arm else "close_or_pistol"
    return Modifier(InPlay.WEAPON_SIZE, rules.disarm.table.to_hit[size], rules.disarm)


def _at_the_weapon(now: Turn, act: Act, attack: Attack) -> Iterator[Modifier]:
    rule = now.rules.disarm
    fences = any(each.fencing for each in now.me.profile.fighter.parries if each.name == attack.weapon)
    yield with_technique(now, now.rules.disarming, attack)
    if theirs := weapon_in_hand(now.scene[act.foe]):
        yield weapon_size(now.rules, theirs)
    yield Modifier(InPlay.NOT_FENCING, 0 if fences else rule.not_fencing, rule)
