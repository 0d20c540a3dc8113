"""The GM's corrections, which may come at any time: who is in the fight, and their state."""

from dataclasses import replace

from cornerman.kit import Rules

from ..anatomy import check_aim
from ..errors import (
    AMOUNTS,
    LONGEST_NAME,
    MODIFIERS,
    MOST_FIGHTERS,
    MOST_NAMED_CONDITIONS,
    Fault,
    Misstep,
    require,
)
from ..fighters.equipment import armor_names, weapon_names, with_armor, with_weapon
from ..fighters.profile import profile_of
from ..health import is_dead
from ..scene.grips import dropped, with_grips
from ..scene.hands import Hand, is_armed, is_useless
from ..scene.state import Combatant, Edge, Nerves, Pose, Scene
from ..scene.steps import (
    Afflict,
    Amend,
    Correction,
    Footwork,
    Give,
    Grip,
    Injure,
    Join,
    Learn,
    LetGo,
    SitePlays,
    Status,
    Surprise,
    Try,
    Where,
)
from ..wounds import Shock
from .stat_rolls import attacks_listed

_AS_GIVEN = (
    "fp",
    "status",
    "posture",
    "side",
    "stunned",
    "shield_unready",
    "crippled",
    "attack_modifier",
    "defense_modifier",
    "orders",
)
SHOCKS = range(21)
LOWEST_HP_MULTIPLE = -100


def corrected(rules: Rules, scene: Scene, event: Correction) -> Scene:
    if isinstance(event, Join):
        return _within_the_limit(_joined(rules, scene, event))
    if isinstance(event, SitePlays | Afflict):
        for who in event.fighters or [0]:
            require("fighter's number", who, range(1, len(scene.fighters) + 1))
            me = scene[who]
            changed = (
                _afflicted(me, event) if isinstance(event, Afflict) else replace(me, site_plays=event.on)
            )
            scene = scene.having(changed)
        return scene
    if isinstance(event, Surprise):
        require("side", event.side, sorted(scene.sides_in))
        return scene
    require("who", event.who, range(1, len(scene.fighters) + 1))
    me = scene[event.who]
    match event:
        case Learn(routine=routine):
            if routine.name in me.routines:
                # It may be under way.
                require("attacks", len(routine.parts), [len(me.routines[routine.name].parts)])
            return scene.having(replace(me, routines={**me.routines, routine.name: routine}))
        case Give():
            return scene.having(_equipped(rules, me, event))
        case LetGo():
            require("foe", event.foe, [hold.victim for hold in scene.holds_by(me.id)])
            return scene.released(me.id, event.foe)
        case Amend():
            if event.orders:
                require("foe", event.orders.foe, range(len(scene.fighters) + 1))
            if event.pinned is not None:
                scene = scene.with_holds_changed(scene.holds_on(me.id), pins=event.pinned)
            return _within_the_limit(scene.having(_amended(rules, me, event)))
        case Injure():
            require("amount", event.amount, AMOUNTS)
            if event.damage_type:
                require("target", event.target, me.body.anatomy.places)
                check_aim(rules, event.target, event.damage_type)
            return scene
        case Try():
            require("modifier", event.modifier, MODIFIERS)
            if not event.ability:
                require("attack", event.attack, list(attacks_listed(me)))
            return scene


def _joined(rules: Rules, scene: Scene, join: Join) -> Scene:
    """The scene with a new fighter. The site plays them if it plays everyone else on their side."""
    friends = [each.site_plays for each in scene.fighters if each.side == join.side]
    scene = scene.joined(rules, join.side, join.fighter)
    return scene.amended(len(scene.fighters), site_plays=True) if friends and all(friends) else scene


def _afflicted(me: Combatant, step: Afflict) -> Combatant:
    if not (step.name.strip() and len(step.name) <= LONGEST_NAME):
        raise Misstep(Fault.BAD_NAME)
    for amount in (step.attack, step.defense, step.damage):
        require("modifier", amount, MODIFIERS)
    require("number of turns", step.turns or 0, AMOUNTS)
    others = tuple(each for each in me.conditions if each.name.casefold() != step.name.casefold())
    if step.turns == 0:
        return replace(me, conditions=others)
    if sum(bool(each.name) for each in others) >= MOST_NAMED_CONDITIONS:
        raise Misstep(Fault.TOO_MANY_CONDITIONS)
    return replace(me, conditions=(*others, step.condition))


def _within_the_limit(scene: Scene) -> Scene:
    if sum(each.status is not Status.LEFT for each in scene.fighters) > MOST_FIGHTERS:
        raise Misstep(Fault.TOO_MANY_FIGHTERS)
    return scene


def _equipped(rules: Rules, me: Combatant, gift: Give) -> Combatant:
    """The fighter with the GM's gift. A weapon goes into an empty main hand, or else is carried."""
    fighter, grips = me.profile.fighter, me.grips
    require("weapon", gift.weapon, [*weapon_names(rules), *[""] * bool(gift.armor)])
    require("armor", gift.armor, ["", *armor_names(rules)])
    if gift.weapon:
        fighter = with_weapon(rules, fighter, gift.weapon)
        where = Where.CARRIED if is_armed(me) or is_useless(me, Hand.MAIN) else Where.MAIN
        grips = (*grips, Grip(fighter.weapons[-1].name, where))
    if gift.armor:
        fighter = with_armor(rules, fighter, gift.armor)
    return replace(me, profile=profile_of(rules, fighter), grips=grips, habit_was_forced=bool(gift.weapon))


def _amended(rules: Rules, me: Combatant, amend: Amend) -> Combatant:
    me = replace(me, **{name: value for name in _AS_GIVEN if (value := getattr(amend, name)) is not None})
    require("fp", me.fp, range(-me.profile.fp, me.profile.fp + 1))
    require("attack_modifier", me.attack_modifier, MODIFIERS)
    require("defense_modifier", me.defense_modifier, MODIFIERS)
    if amend.orders:
        # New orders outrank what they chose before.
        me = replace(me, habit=None, usual_footwork=Footwork.RETREAT)
    if amend.stunned is not None:
        me = replace(me, stun=None)
    if amend.hp is not None:
        require("hp", amend.hp, range(LOWEST_HP_MULTIPLE * me.body.hp, me.body.hp + 1))
        me = replace(me, body=replace(me.body, injury=me.body.hp - amend.hp))
        if amend.status is None and me.is_in and is_dead(rules, me.body):
            me = replace(me, status=Status.DEAD)
    if amend.disarmed is not None:
        lost = [Grip(each.item, Where.MAIN) for each in me.grips if each.where is Where.DROPPED]
        rearmed = me.grips if is_armed(me) else with_grips(me.grips, *lost[:1])
        me = replace(me, grips=dropped(me.grips) if amend.disarmed else rearmed)
    for grip in amend.grips or ():
        require("item", grip.item, me.profile.items)
        me = replace(me, grips=with_grips(me.grips, grip))
    if amend.cured is not None:
        me = replace(me, conditions=tuple(each for each in me.conditions if each.kind not in amend.cured))
    if amend.berserk is not None:
        me = replace(me, body=replace(me.body, is_berserk=amend.berserk))
    if amend.male is not None:
        me = replace(me, body=replace(me.body, male=amend.male))
    if amend.shock is not None:
        require("shock", amend.shock, SHOCKS)
        me = replace(me, shock=Shock(amend.shock, least=amend.shock))
    if amend.shaky is not None:
        me = replace(me, nerves=Nerves.SHAKY if amend.shaky else Nerves.STEADY)
    return replace(me, pose=Pose(), edge=Edge()) if amend.clean_slate else me
