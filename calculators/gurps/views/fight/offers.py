"""One moment of a GURPS fight as plain data, for the page and the command alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cornerman.kit.fights import offers

from ...model.dice_rolls import ToRoll
from ...model.fight.forecast import Forecast
from ...model.scene.questions import ToLookUp
from ...model.scene.steps import Choice

Option = offers.Option[Choice]
Menu = offers.Menu[Choice]


@dataclass(frozen=True, kw_only=True)
class Moment(offers.Moment[Choice]):
    forecast: Forecast | None = None
    roll: ToRoll[Any] | ToLookUp | None = None
    """The roll that is wanted, or that the current choice leads to."""
    who: int = 0
    """The fighter that the fight is waiting for."""
    actor: int = 0
    """Whose turn it is, if it is anybody's."""
    holding: Mapping[int, str] = field(default_factory=dict)
    """The held foes that the choosing fighter may let go of."""
    sides_to_surprise: Sequence[str] = ()
