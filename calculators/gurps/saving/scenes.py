"""The stored form of a scene: all that a fight remembers from one turn to the next."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from cornerman.kit import Rules, remembered
from cornerman.kit.journal.entries import Json
from cornerman.kit.stored import EMPTY, Schema, restored, stored

from ..model.errors import require
from ..model.fighters.fighter import Fighter
from ..model.fighters.profile import Profile, profile_of
from ..model.health import victim_of
from ..model.locations import Location
from ..model.maneuvers import Maneuver, Posture
from ..model.scene.conditions import Affliction, Condition
from ..model.scene.state import (
    Automated,
    Clash,
    Combatant,
    Distance,
    Edge,
    Hold,
    Load,
    Nerves,
    Parried,
    Pose,
    RiposteSet,
    Scene,
    Stun,
)
from ..model.scene.steps import Footwork, Kind, Status
from ..model.wounds import Shock
from .fighters import SavedFighter
from .steps import SavedAct, SavedGrip, SavedOrders, SavedRoutine


class SavedShock(Schema, model=Shock):
    total: int = 0
    doubled: bool = False
    least: int = 0


class SavedPose(Schema, model=Pose):
    maneuver: Maneuver = Maneuver.ATTACK
    favors: Kind | None = None
    limp: bool = False
    attacked_with: frozenset[str] = frozenset()
    kicked: bool = False
    bashed: bool = False
    parries: tuple[str, ...] = ()
    blocks: int = 0
    footwork: Footwork = Footwork.NONE
    retreated_from: int = 0
    committed_defense: int | None = None
    has_tumbled: bool = False
    shock: int = 0


class SavedClash(Schema, model=Clash):
    foe: int
    kind: Kind
    is_own: bool


class SavedStun(Schema, model=Stun):
    score: int | None
    is_fright: bool = False
    seconds: int = 0
    bonus: int = 0
    grows: bool = False
    is_physical_too: bool = False


class SavedLoad(Schema, model=Load):
    item: str
    fired: int
    turns: int = 0


class SavedDistance(Schema, model=Distance):
    one: int
    other: int
    yards: int


class SavedRiposte(Schema, model=RiposteSet):
    foe: int
    penalty: int
    weapon: str
    parried: Parried
    turned_aside: str


class SavedEdge(Schema, model=Edge):
    foe: int = 0
    evaluate: int = 0
    feint: int = 0
    counters: tuple[SavedRiposte, ...] = ()
    may_throw: frozenset[int] = frozenset()
    clashes: tuple[SavedClash, ...] = ()
    aim: int = 0
    braced: bool = False


class SavedCondition(Schema, model=Condition):
    kind: Affliction
    attack: int = 0
    defense: int = 0
    damage: int = 0
    limb: str = ""
    foe: int = 0
    turns: int | None = None
    lasts_the_turn: bool = False
    guard: str = ""
    rule: str = ""
    name: str = ""


class SavedCombatant(Schema):
    side: str
    hp: int
    fp: int
    male: bool = True
    nerves: Nerves = Nerves.STEADY
    status: Status = Status.FIGHTING
    tie_breaks: tuple[int, ...] = ()
    posture: Posture = Posture.STANDING
    stunned: bool = False
    stun: SavedStun | None = None
    loads: tuple[SavedLoad, ...] = ()
    berserk: bool = False
    grips: tuple[SavedGrip, ...] = ()
    shield_unready: bool = False
    crippled: tuple[Location, ...] = ()
    conditions: tuple[SavedCondition, ...] = ()
    corroded: tuple[Location, ...] = ()
    recent_injury: int = 0
    shock: SavedShock = EMPTY
    later_shock: SavedShock = EMPTY
    pose: SavedPose = EMPTY
    edge: SavedEdge = EMPTY
    routines: tuple[SavedRoutine, ...] = ()
    shown: Mapping[str, tuple[int, ...]] = EMPTY
    habit: SavedAct | None = None
    habit_was_forced: bool = False
    usual_footwork: Footwork = Footwork.RETREAT
    orders: SavedOrders = EMPTY
    site_plays: bool = False
    attack_modifier: int = 0
    defense_modifier: int = 0

    @classmethod
    def dump(cls, value: Combatant, key: str) -> Any:
        body = value.body
        differing = {
            "hp": body.hp_now,
            "male": body.male,
            "berserk": body.is_berserk,
            "routines": value.routines.values(),
        }
        return differing[key] if key in differing else getattr(value, key)


class SavedHold(Schema, model=Hold):
    holder: int
    victim: int
    location: Location
    hands: int
    chokes: bool = False
    pins: bool = False
    technique: str = ""
    tries: int = 0
    next_try: int = 0
    has_crippled: bool = False


class SavedScene(Schema, model=Scene):
    """The stored scene. It also has the keys "fighters" and "states", each by the fighter's number."""

    holds: tuple[SavedHold, ...] = ()
    distances: tuple[SavedDistance, ...] = ()
    order: tuple[int, ...] = ()
    round: int = 0
    actor: int = 0
    has_begun: bool = False
    plays: frozenset[Automated] = frozenset()


def saved_scene(rules: Rules, scene: Scene) -> Json:
    return {
        **stored(SavedScene, scene),
        "fighters": {str(each.id): _saved_fighter(rules, each.profile) for each in scene.fighters},
        "states": {str(each.id): _saved_state(each) for each in scene.fighters},
    }


def scene_from(rules: Rules, saved: Json) -> Scene:
    rest = dict(saved)
    fighters, states = rest.pop("fighters"), rest.pop("states")
    numbers = range(1, len(states) + 1)
    combatants = tuple(_combatant(rules, who, fighters[str(who)], states[str(who)]) for who in numbers)
    scene: Any = restored(SavedScene, rest, "fight")
    for who in (*scene.order, *(each for hold in scene.holds for each in (hold.holder, hold.victim))):
        require("who", who, numbers)
    return cast(Scene, replace(scene, fighters=combatants))


def _combatant(rules: Rules, who: int, fighter: Json, state: Json) -> Combatant:
    profile = _profile_from(rules, json.dumps(fighter))
    values: Any = restored(SavedCombatant, state, "fight")
    body = victim_of(profile.fighter)
    assert body, "a profile needs HP and HT"
    body = replace(
        body, injury=body.hp - values.pop("hp"), male=values.pop("male"), is_berserk=values.pop("berserk")
    )
    routines = {each.name: each for each in values.pop("routines")}
    return Combatant(id=who, profile=profile, body=body, routines=routines, **values)


@remembered
def _profile_from(rules: Rules, fighter: str) -> Profile:
    return profile_of(rules, cast(Fighter, restored(SavedFighter, json.loads(fighter), "fight")))


@remembered
def _saved_fighter(_: Rules, profile: Profile) -> Json:
    return cast(Json, stored(SavedFighter, profile.fighter))


@lru_cache(maxsize=256)
def _saved_state(fighter: Combatant) -> Json:
    return cast(Json, stored(SavedCombatant, fighter))
