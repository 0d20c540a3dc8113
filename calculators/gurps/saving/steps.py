"""The stored form of each step. Its kind stands under "do"."""

from cornerman.kit.fights.steps import StepKinds
from cornerman.kit.stored import EMPTY, Schema

from ..model.damage import DamageType
from ..model.dice_rolls import Purpose
from ..model.locations import Location
from ..model.maneuvers import Facing, Maneuver, Posture
from ..model.rolls import Outcome
from ..model.scene import steps
from ..model.scene.conditions import Affliction
from ..model.scene.orders import Aims, Boldness, Flees, Orders, Quarry, Retreats
from ..model.scene.steps import Effect, FightStep, Footwork, Kind, Status, Topic, Where
from .fighters import SavedFighter


class SavedStyle(Schema, model=steps.Style):
    telegraphic: bool = False
    deceptive: int = 0


class SavedAct(Schema, model=steps.Act):
    maneuver: Maneuver = Maneuver.ATTACK
    favors: Kind | None = None
    limp: bool = False
    flees: bool = False
    posture: Posture | None = None
    series: str = ""
    move: str = ""
    foe: int = 0
    way: str = ""
    contested: bool = False
    yards: int | None = None
    range_penalty: int = 0
    shots: int = 1
    braced: bool = False
    effort: bool = False
    second_foe: int = 0
    facing: Facing = Facing.FRONT
    damaging: bool = False
    target: Location | None = Location.TORSO
    shield_side: bool = False
    second_target: Location = Location.TORSO
    hands: int = 0
    hard_surface: bool = False
    weakness: str = ""
    chinks: bool = False
    item: str = ""
    off_hand: bool = False
    style: SavedStyle = EMPTY
    modifier: int = 0


class SavedMeans(Schema, model=steps.Means):
    kind: Kind | None = None
    parry: str = ""


class SavedDefend(Schema, model=steps.Defend):
    way: str = ""
    footwork: Footwork = Footwork.NONE
    means: SavedMeans = EMPTY
    riposte: int = 0
    at_extremity: bool = False
    feverish: bool = False
    friend: int = 0
    modifier: int = 0


class SavedDecide(Schema, model=steps.Decide):
    on: Topic
    effect: Effect


class SavedRoll(Schema, model=steps.Roll):
    on: Purpose
    total: int


class SavedOverrule(Schema, model=steps.Overrule):
    on: Purpose
    outcome: Outcome | None = None
    amount: int | None = None


class SavedAdjust(Schema, model=steps.Adjust):
    on: Purpose
    by: int


class SavedRoutinePart(Schema, model=steps.RoutinePart):
    move: str
    target: Location = Location.TORSO
    level: int | None = None


class SavedRoutine(Schema, model=steps.Routine):
    name: str
    parts: tuple[SavedRoutinePart, ...]
    points: int = 0
    each_hand: bool = False


class SavedAbility(Schema, model=steps.Ability):
    name: str
    level: int
    attribute: str = ""


class SavedJoin(Schema, model=steps.Join):
    side: str
    fighter: SavedFighter
    skills: tuple[SavedAbility, ...] = ()
    character: str = ""


class SavedLearn(Schema, model=steps.Learn):
    who: int
    routine: SavedRoutine


class SavedGive(Schema, model=steps.Give):
    who: int
    weapon: str = ""
    armor: str = ""


class SavedLetGo(Schema, model=steps.LetGo):
    who: int
    foe: int


class SavedGrip(Schema, model=steps.Grip):
    item: str
    where: Where
    is_ready: bool = True
    turns: int = 0


class SavedOrders(Schema, model=Orders):
    quarry: Quarry = Quarry.WHOEVER_ATTACKS
    foe: int = 0
    boldness: Boldness = Boldness.STEADY
    aims: Aims = Aims.AS_BEFORE
    retreats: Retreats = Retreats.ALWAYS
    flees: Flees = Flees.NEVER


class SavedAmend(Schema, model=steps.Amend):
    who: int
    hp: int | None = None
    fp: int | None = None
    shock: int | None = None
    status: Status | None = None
    posture: Posture | None = None
    side: str | None = None
    stunned: bool | None = None
    pinned: bool | None = None
    disarmed: bool | None = None
    shield_unready: bool | None = None
    shaky: bool | None = None
    male: bool | None = None
    crippled: tuple[Location, ...] | None = None
    off_side: bool = False
    attack_modifier: int | None = None
    defense_modifier: int | None = None
    berserk: bool | None = None
    grips: tuple[SavedGrip, ...] | None = None
    cured: tuple[Affliction, ...] | None = None
    orders: SavedOrders | None = None
    clean_slate: bool | None = None


class SavedInjure(Schema, model=steps.Injure):
    who: int
    amount: int
    damage_type: DamageType | None = None
    target: Location = Location.TORSO
    weakness: str = ""
    divisor: float = 1


class SavedSurprise(Schema, model=steps.Surprise):
    side: str
    is_total: bool = False


class SavedSitePlays(Schema, model=steps.SitePlays):
    fighters: tuple[int, ...]
    on: bool = True


class SavedAfflict(Schema, model=steps.Afflict):
    fighters: tuple[int, ...]
    name: str
    attack: int = 0
    defense: int = 0
    damage: int = 0
    turns: int | None = None


class SavedTry(Schema, model=steps.Try):
    who: int
    ability: SavedAbility | None = None
    attack: str = ""
    modifier: int = 0


class SavedEndTurn(Schema, model=steps.EndTurn):
    pass


KINDS: dict[str, type[Schema]] = {
    "join": SavedJoin,
    "learn": SavedLearn,
    "give": SavedGive,
    "act": SavedAct,
    "defend": SavedDefend,
    "decide": SavedDecide,
    "roll": SavedRoll,
    "overrule": SavedOverrule,
    "adjust": SavedAdjust,
    "amend": SavedAmend,
    "injure": SavedInjure,
    "surprise": SavedSurprise,
    "site_plays": SavedSitePlays,
    "afflict": SavedAfflict,
    "try": SavedTry,
    "let_go": SavedLetGo,
    "end_turn": SavedEndTurn,
}
_STEPS = StepKinds[FightStep](KINDS)
saved_step, step_from = _STEPS.saved, _STEPS.restored
