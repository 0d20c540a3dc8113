"""The steps of a fight: choices, rolls, and the GM's corrections.

A fighter is known by a number: their place in the order of joining, from 1.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from ..damage import DamageType
from ..dice_rolls import NOBODY, Purpose
from ..fighters.fighter import Fighter
from ..locations import Location
from ..maneuvers import Facing, Maneuver, Posture
from ..rolls import Outcome
from .conditions import Affliction, Condition
from .orders import Orders

RAPID_STRIKE = "rapid_strike"
DUAL_WEAPON = "dual_weapon"
WHIRLWIND = "whirlwind"
NO_MORE = "nothing"
"""The move that gives up the attacks that are left."""
SHIELD = "shield"
DISARM, BEAT, RUSE, ACROBATIC = "disarm", "beat", "ruse", "acrobatic"
"""Ways to attack, to feint and to dodge, beside those that a technique's YAML gives."""


class Topic(StrEnum):
    """The questions that are left to the GM."""

    LEADERSHIP = auto()
    FIGHT_OR_NOT = auto()
    FRIGHT_TABLE = auto()
    CRITICAL_HIT = auto()
    CRITICAL_HEAD_BLOW = auto()
    CRITICAL_MISS = auto()
    UNARMED_CRITICAL_MISS = auto()
    CRITICAL_DEFENSE = auto()
    MISSED_KICK = auto()
    PIN = auto()
    ESCAPE_A_PIN = auto()
    RESIST_A_THROW = auto()
    CRIPPLED_ARM = auto()
    CRIPPLED_LEG = auto()
    WHICH_LIMB = auto()
    EXHAUSTED = auto()
    PICKING_UP = auto()
    TWIST = auto()
    TECHNIQUE = auto()
    WAIT = auto()
    LEADER = auto()
    PARRYING_LIMB = auto()


class Effect(StrEnum):
    NONE = auto()
    LED = auto()
    FIGHTS = auto()
    BACKS_OFF = auto()
    FLEES = auto()
    FALLS = auto()
    DROPS_WEAPON = auto()
    STUNNED = auto()
    PINNED = auto()
    FREED = auto()
    THROWN = auto()
    ARM = auto()
    LEG = auto()
    COLLAPSES = auto()
    HAS_IT = auto()
    TWISTS = auto()
    LEADS = auto()
    INTERRUPTS = auto()
    STOP_HIT = auto()
    HITS_THE_LIMB = auto()


class Status(StrEnum):
    FIGHTING = auto()
    FLED = auto()
    UNCONSCIOUS = auto()
    COLLAPSED = auto()
    MORTALLY_WOUNDED = auto()
    DEAD = auto()
    LEFT = auto()


class Kind(StrEnum):
    DODGE = auto()
    PARRY = auto()
    BLOCK = auto()
    SCORE = auto()
    """One typed score, which stands for whichever defense is best."""


class Footwork(StrEnum):
    """A retreat, or one of its variants."""

    NONE = auto()
    RETREAT = auto()
    SIDESLIP = auto()
    SLIP = auto()
    DIVE = auto()
    DROP = auto()
    """Dodge and Drop, which replaces a retreat against a ranged attack."""


class Where(StrEnum):
    MAIN = auto()
    OFF = auto()
    """In the off hand."""
    CARRIED = auto()
    DROPPED = auto()
    ELSEWHERE = auto()
    """Among the sheet's other equipment. It is picked up as a dropped weapon is."""
    BROKEN = auto()


class Grip(NamedTuple):
    """Where one weapon is."""

    item: str
    where: Where
    is_ready: bool = True
    turns: int = 0
    """The turns spent on picking it up so far."""

    @property
    def is_in_hand(self) -> bool:
        return self.where in (Where.MAIN, Where.OFF)


@dataclass(frozen=True)
class Style:
    telegraphic: bool = False
    deceptive: int = 0


@dataclass(frozen=True, kw_only=True)
class Act:
    """A maneuver with its first attack, or one more attack. What does not apply keeps its default."""

    maneuver: Maneuver = Maneuver.ATTACK
    favors: Kind | None = None
    """The defense that gains from the maneuver. All-Out Defense with none is the double defense."""
    limp: bool = False
    """Does Nothing with no defense, and so needs no roll to stay conscious."""
    flees: bool = False
    """Uses a Move to leave the fight."""
    posture: Posture | None = None
    series: str = ""
    """RAPID_STRIKE, DUAL_WEAPON, WHIRLWIND, or the name of a Combination."""
    move: str = ""
    """The name of an attack, a technique or a move in a hold. Or else NO_MORE."""
    foe: int = NOBODY
    way: str = ""
    """DISARM, BEAT, RUSE, or the name of a technique such as Counterattack."""
    contested: bool = False
    """The GM has the foe resist a technique that is played by hand, and not defend against it."""
    yards: int | None = None
    """The range of a shot, the speed of a slam, or how far a foe runs onto a stop thrust."""
    range_penalty: int = 0
    """The size of the book's penalty for a range past the end of our table."""
    shots: int = 1
    braced: bool = False
    effort: bool = False
    """Flurry of Blows in a Rapid Strike, and otherwise Mighty Blows."""
    second_foe: int = NOBODY
    facing: Facing = Facing.FRONT
    damaging: bool = False
    target: Location | None = Location.TORSO
    """The target location. None means a random one."""
    shield_side: bool = False
    second_target: Location = Location.TORSO
    hands: int = 0
    hard_surface: bool = False
    weakness: str = ""
    """The foe's weakness that the GM says this blow counts as."""
    chinks: bool = False
    item: str = ""
    """What is readied: a weapon or SHIELD. Blank stands for the first that needs it."""
    off_hand: bool = False
    style: Style = Style()
    modifier: int = 0

    def __hash__(self) -> int:
        return hash((self.maneuver, self.move, self.foe, self.target))


@dataclass(frozen=True)
class Means:
    """The defense that is chosen. With no kind, no defense is made."""

    kind: Kind | None = None
    parry: str = ""


@dataclass(frozen=True, kw_only=True)
class Defend:
    way: str = ""
    """ACROBATIC, or the name of a technique such as Jam."""
    footwork: Footwork = Footwork.NONE
    means: Means = Means()
    riposte: int = 0
    at_extremity: bool = False
    """A parry that strikes back goes for the hand or foot, and not the arm or leg."""
    feverish: bool = False
    friend: int = NOBODY
    """The friend who first tries a Sacrificial Dodge."""
    modifier: int = 0


@dataclass(frozen=True)
class Decide:
    on: Topic
    effect: Effect


@dataclass(frozen=True)
class Roll:
    """A roll of the dice. It records its purpose, so that it is never applied to a different roll."""

    on: Purpose
    total: int

    def __int__(self) -> int:
        return self.total


@dataclass(frozen=True)
class Overrule:
    """The GM's outcome, or amount of damage, in place of the dice."""

    on: Purpose
    outcome: Outcome | None = None
    amount: int | None = None


@dataclass(frozen=True)
class Adjust:
    """The GM's modifier to the roll that is wanted."""

    on: Purpose
    by: int


@dataclass(frozen=True)
class RoutinePart:
    move: str
    target: Location = Location.TORSO
    level: int | None = None
    """This attack's own level, including the target's penalty, if it differs from the sheet's."""


@dataclass(frozen=True)
class Routine:
    """A Combination that a fighter knows."""

    name: str
    parts: tuple[RoutinePart, ...]
    points: int = 0
    each_hand: bool = False


class Ability(NamedTuple):
    """A skill or an attribute."""

    name: str
    level: int
    attribute: str = ""
    """The attribute that it is based on, in lower case, if the sheet says."""


@dataclass(frozen=True)
class Join:
    side: str
    fighter: Fighter
    skills: tuple[Ability, ...] = ()
    """Every skill on their sheet, for the stat block."""
    character: str = ""
    """The id of the saved character that they are a copy of, so that a party can follow the sheet."""


@dataclass(frozen=True)
class Learn:
    who: int
    routine: Routine


@dataclass(frozen=True)
class Give:
    """The GM hands out a weapon or armor, by its key in the rules' lists."""

    who: int
    weapon: str = ""
    armor: str = ""


@dataclass(frozen=True)
class LetGo:
    who: int
    foe: int


@dataclass(frozen=True)
class Amend:
    """The GM's change to a fighter. A field that is None is not changed."""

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
    """An arm that is newly crippled is the off arm."""
    attack_modifier: int | None = None
    defense_modifier: int | None = None
    berserk: bool | None = None
    grips: tuple[Grip, ...] | None = None
    """The new places of the weapons that have moved."""
    cured: tuple[Affliction, ...] | None = None
    orders: Orders | None = None
    clean_slate: bool | None = None
    """Forgets their last maneuver, the defenses that they have used, and any edge that they have earned."""


@dataclass(frozen=True)
class Injure:
    """Harm from something that is not played here, such as an arrow or a fall. Its rolls follow at once."""

    who: int
    amount: int
    damage_type: DamageType | None = None
    """The type of damage. With None, the amount is HP lost, as by a wound to the torso."""
    target: Location = Location.TORSO
    weakness: str = ""
    divisor: float = 1


@dataclass(frozen=True)
class Surprise:
    """A side is caught off guard. Its rolls follow at once."""

    side: str
    is_total: bool = False


@dataclass(frozen=True)
class SitePlays:
    """The GM hands these fighters to the site, or takes them back."""

    fighters: tuple[int, ...]
    on: bool = True


@dataclass(frozen=True)
class Afflict:
    """The GM puts a condition on these fighters, in place of any of the same name."""

    fighters: tuple[int, ...]
    name: str
    attack: int = 0
    defense: int = 0
    damage: int = 0
    turns: int | None = None
    """It lasts through this many of each one's turns. None lasts the fight, and 0 ends it."""

    @property
    def condition(self) -> Condition:
        modifiers = (self.attack, self.defense, self.damage)
        return Condition(Affliction.NAMED, *modifiers, turns=self.turns, lasts_the_turn=True, name=self.name)


@dataclass(frozen=True)
class Try:
    """A roll from the stat block, which changes nothing. It is for an ability, or else for an attack."""

    who: int
    ability: Ability | None = None
    attack: str = ""
    modifier: int = 0


@dataclass(frozen=True)
class EndTurn:
    """The GM cuts the turn short."""


Choice = Act | Defend | Decide
Correction = Join | Learn | Give | LetGo | Amend | Injure | Surprise | SitePlays | Afflict | Try
"""The steps that may come at any time."""
FightStep = Choice | Roll | Overrule | Adjust | Correction | EndTurn
