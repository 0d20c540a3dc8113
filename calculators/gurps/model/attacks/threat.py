"""An attack, as the fighter who must defend against it sees it."""

from typing import NamedTuple

from ..dice_rolls import NOBODY
from ..fighters.fighter import Attack, Ranged
from ..fighters.moves import Move
from ..maneuvers import Facing
from ..modifiers import Modifier
from ..scene.state import Parried, RiposteSet
from .delivery import PLAIN, AttackOption


class Threat(NamedTuple):
    attacker: int = NOBODY
    attack: Attack | None = None
    """The attack, or None for a ram or a throw."""
    facing: Facing = Facing.UNSTATED
    option: AttackOption = PLAIN
    feint: int = 0
    """What the attacker won a Feint by."""
    riposte: RiposteSet | None = None
    extra: tuple[Modifier, ...] = ()
    """Other modifiers to the defense, such as those for a Combination."""
    weight: float | None = None
    limb: str = ""
    """The limb or weapon that makes it, if that could also parry."""
    parried: Parried = Parried.BODY
    rammed: bool = False
    """The defender's own body is driven at something, which only a Dodge or a free hand can stop."""
    on_parries: tuple[Modifier, ...] = ()
    on_others: tuple[Modifier, ...] = ()
    """Modifiers to Dodge and Block only."""
    stop_hit: str | None = None
    """What the defender attacked with, if they had the worse roll in a Stop Hit."""
    is_low: bool = False
    at_weapon: bool = False
    hits: int = 1
    slam_st: int = 0
    """The attacker's ST, if it is a slam."""

    @property
    def ranged(self) -> Ranged | None:
        return self.attack.ranged if self.attack else None

    @property
    def move(self) -> Move | None:
        return self.attack.move if self.attack else None

    @property
    def armed(self) -> bool:
        return bool(self.attack and not self.attack.unarmed)
