"""What a scene asks for, the steps that answer it, and the events that come of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from cornerman.kit import Dice

from ..checks import Check, Outcome
from ..meditation import Harm
from ..rolls import Purpose
from .state import NOBODY, Agent, Condition, Status

MOST_AGENTS = 50
MODIFIERS = range(-150, 151)
AMOUNTS = range(1001)
UNARMED = "Unarmed"


class Technique(StrEnum):
    """What an agent does with a turn. Members from ESCAPE on are not techniques from the article."""

    ATTACK = auto()
    CHOKE_HOLD = auto()
    CRUSHING_BLOW = auto()
    DISARM = auto()
    FEINT = auto()
    INCAPACITATE = auto()
    MEDITATION = auto()
    WEAPON = auto()
    WEAPON_DISPLAY = auto()
    WITHSTAND_BLOW = auto()
    ESCAPE = auto()
    HEALING = auto()
    WAIT = auto()
    END = auto()


@dataclass(frozen=True, kw_only=True)
class Act:
    """An agent's choice for a turn. Fields that do not apply keep their defaults."""

    who: int
    at: int = NOBODY
    technique: Technique = Technique.ATTACK
    follow_up: Technique | None = None
    weapon: str = ""
    style: str = ""
    wood_inches: float = 0
    brick_inches: float = 0
    harm: Harm | None = None
    modifier: int = 0


@dataclass(frozen=True)
class Damage:
    """The damage that the players enter for a hit. 0 means that it was defended, or did nothing."""

    amount: int = 0
    harm: Harm = Harm.BRUISE


@dataclass(frozen=True)
class Withstand:
    this_blow: bool = True


@dataclass(frozen=True)
class Roll:
    on: str
    """What the roll is for, so that it is never applied to a different roll."""
    total: int


@dataclass(frozen=True)
class Overrule:
    """The GM's outcome for a check, in place of the dice."""

    on: str
    outcome: Outcome


@dataclass(frozen=True)
class Adjust:
    on: str
    by: int


@dataclass(frozen=True)
class EndTurn:
    """Ends the turn early, as when a technique is defended."""


@dataclass(frozen=True)
class Join:
    side: str
    agent: Agent


@dataclass(frozen=True)
class Amend:
    """The GM's change to an agent. A field that is None is not changed."""

    who: int
    agent: Agent | None = None
    con: int | None = None
    bruise: int | None = None
    wound: int | None = None
    status: Status | None = None
    side: str | None = None


@dataclass(frozen=True)
class Give:
    who: int
    condition: Condition


@dataclass(frozen=True)
class Clear:
    who: int
    condition: Condition


@dataclass(frozen=True)
class Hurt:
    """A hit from something that is not played here, such as a bullet."""

    who: int
    amount: int
    harm: Harm = Harm.WOUND


Choice = Act | Damage | Withstand
Correction = Join | Amend | Give | Clear | Hurt
"""The steps that may come at any time."""
Step = Choice | Roll | Overrule | Adjust | EndTurn | Correction


@dataclass(frozen=True)
class ToAct:
    """Asks who acts next. Any agent may, since the players track initiative themselves."""

    who: int = NOBODY


@dataclass(frozen=True)
class ToRoll:
    who: int
    purpose: Purpose
    dice: Dice

    @property
    def on(self) -> str:
        return self.purpose.purpose if isinstance(self.purpose, Check) else self.purpose


@dataclass(frozen=True)
class ToDamage:
    who: int
    by: int
    on = "damage"


@dataclass(frozen=True)
class ToWithstand:
    who: int
    on = "withstand"


Question = ToAct | ToRoll | ToDamage | ToWithstand


class News(Enum):
    AT_CON = auto()
    BRUISED = auto()
    WOUNDED = auto()
    UNHURT = auto()
    PASSES_OUT = auto()
    DIES = auto()
    WITHSTANDS = auto()
    SAVES_BRACE = auto()
    BREAKS_IT = auto()
    IT_HOLDS = auto()
    IGNORES_DISPLAY = auto()
    RECOVERS = auto()
    NO_SECOND_ATTACK = auto()
    HEALS = auto()


@dataclass(frozen=True)
class Noted:
    news: News
    who: int
    amount: int = 0


@dataclass(frozen=True)
class Chose:
    act: Act
    squeezes: bool


@dataclass(frozen=True)
class Made:
    asked: ToRoll
    step: Roll | Overrule


@dataclass(frozen=True)
class Gained:
    who: int
    condition: Condition


@dataclass(frozen=True)
class Lost:
    who: int
    condition: Condition


@dataclass(frozen=True)
class Corrected:
    who: int
    step: Correction | Adjust | EndTurn


Event = Noted | Chose | Made | Gained | Lost | Corrected


class Misstep(Exception):
    """A step that cannot come next. `field` names the fault, or is blank if the kind of step is wrong."""

    def __init__(self, field: str = "", allowed: Sequence[object] = ()) -> None:
        super().__init__(field, allowed)
        self.field = field
        self.allowed = allowed


def require(field: str, value: object, allowed: Sequence[object]) -> None:
    if value is not None and value not in allowed:
        raise Misstep(field, allowed)
