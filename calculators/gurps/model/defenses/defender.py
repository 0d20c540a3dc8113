"""How a fighter stands when an attack comes."""

from collections.abc import Iterator
from typing import NamedTuple

from cornerman.kit import Rules

from ..attacks.threat import Threat
from ..attacks.turn import rule_of_hold
from ..fighters.profile import Profile
from ..health import is_reeling
from ..maneuvers import Facing, Posture
from ..modifiers import Modifier, Why
from ..scene.conditions import Condition
from ..scene.fatigue import is_tired
from ..scene.hands import (
    Hand,
    bare_hands,
    can_use_shield,
    carries_shield,
    free_hands,
    is_clumsy,
    is_useless,
    striking_hands,
    wielding_hand,
)
from ..scene.orders import Retreats
from ..scene.state import Automated, Combatant, Pose, Scene
from ..scene.steps import Footwork


class Defender(NamedTuple):
    """Everything that one fighter's defenses depend on, so that it can be their cache key."""

    profile: Profile
    pose: Pose
    posture: Posture
    stunned: bool
    reeling: bool
    helpless: bool
    grappled: bool
    holding: bool
    locked: bool
    """The fighter is in a hold with this attacker, whoever made it."""
    tired: bool
    wielded: tuple[tuple[str, bool], ...]
    """Each weapon's Parry that is ready, and whether it is in a clumsy off hand."""
    bare_hands: tuple[Hand, ...]
    can_block: bool
    lost_db: int
    """The part of the shield's DB that is in their scores but does not apply."""
    minds_flails: bool
    conditions: tuple[Condition, ...]
    usual_footwork: Footwork
    modifier: int
    lock: Modifier | None = None
    """The penalty from a hold that has its own, such as a lock."""
    friends: tuple[int, ...] = ()


def defender_in(rules: Rules, scene: Scene, who: int, threat: Threat) -> Defender:
    me = scene[who]
    hands = bare_hands(scene, me)
    if threat.rammed:
        hands = [hand for hand in hands if hand in striking_hands(scene, me)]
    return Defender(
        profile=me.profile,
        pose=me.pose,
        posture=me.posture,
        stunned=me.stunned,
        reeling=is_reeling(rules, me.body),
        helpless=me.pose.limp or scene.is_pinned(who) or not me.is_in,
        grappled=bool(scene.holds_on(who)),
        holding=bool(scene.holds_by(who)),
        locked=scene.are_locked(who, threat.attacker),
        tired=is_tired(rules, scene, me),
        wielded=() if threat.rammed else tuple(_wielded(scene, me)),
        bare_hands=tuple(hands),
        can_block=can_use_shield(me) and not (threat.rammed or threat.at_weapon),
        lost_db=_lost_db(rules, scene, me, threat),
        minds_flails=Automated.HANDS in scene.plays,
        conditions=me.conditions,
        usual_footwork=me.usual_footwork if _may_retreat(me) else Footwork.NONE,
        modifier=me.defense_modifier,
        lock=_lock(rules, scene, who) if scene.holds else None,
        friends=tuple(
            [each.id for each in scene.fighters if each.side == me.side and each is not me and each.is_in]
        ),
    )


def _may_retreat(me: Combatant) -> bool:
    """Whether the fighter's orders let them retreat."""
    retreats = me.orders.retreats
    return retreats is Retreats.ALWAYS or (retreats is Retreats.WHEN_HURT and me.body.injury > 0)


def _lock(rules: Rules, scene: Scene, who: int) -> Modifier | None:
    for hold in scene.holds_on(who):
        if (rule := rule_of_hold(rules, scene, hold)) and rule.figures.victim_defense:
            return Modifier(Why.RULE, rule.figures.victim_defense, rule.page)
    return None


def _wielded(scene: Scene, me: Combatant) -> Iterator[tuple[str, bool]]:
    hands = free_hands(scene, me)
    for parry in me.profile.fighter.parries:
        if not parry.unarmed and (hand := wielding_hand(me, parry, hands)):
            yield parry.name, is_clumsy(me, hand)


def _is_uncovered(scene: Scene, threat: Threat) -> bool:
    return threat.facing in (Facing.OPEN_SIDE, Facing.RUNAROUND) and Automated.HANDS in scene.plays


def _lost_db(rules: Rules, scene: Scene, me: Combatant, threat: Threat) -> int:
    if not (db := me.profile.fighter.shield_db):
        return 0
    is_unready = me.shield_unready and Automated.HANDS in scene.plays
    if is_unready or threat.at_weapon or _is_uncovered(scene, threat) or not carries_shield(me):
        return db
    return min(-rules.crippling.shield_arm_db, db) if is_useless(me, Hand.OFF) else 0
