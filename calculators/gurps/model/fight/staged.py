"""An attack played with its first rolls already settled, so that only what follows them is left to chance."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from cornerman.kit import Play

from ..attacks.aiming import Hit
from ..copies import copy_with
from ..dice_rolls import Purpose, ToRoll
from ..health import Footing
from ..locations import Location
from ..quick_contest import Effort
from ..rolls import Outcome
from ..scene.bout import Bout
from ..strikes import commit, resolve
from .forecast import Forecast
from .turn import make_attack

T = TypeVar("T")
UNEVENTFUL: Mapping[Purpose, object] = {
    Purpose.PARRY_STRIKE: Outcome.FAILURE,
    Purpose.DAMAGE: 0,
    **dict.fromkeys((Purpose.BALANCE, Purpose.KNOCKBACK, Purpose.THROWN), Outcome.SUCCESS),
}
"""Results of the later rolls that leave nobody hurt, and nobody down by accident."""


class Settled(NamedTuple):
    hit: Hit
    defense: Outcome | None = None
    wins: bool = True
    """Whether it wins its Quick Contest, if it has one."""

    @property
    def works(self) -> bool:
        return self.hit.threatens and self.wins and not (self.defense and self.defense.succeeded)


class Staged(Bout):
    def __init__(self, play: Play[Any, Any], made: Forecast, given: Mapping[Purpose, Any] = {}) -> None:
        super().__init__(play, made.now.rules, made.now.scene, plain_criticals=True)
        self.actor = made.now.me.id
        self.knocked_down = set[int]()
        self._made, self._given = made, dict(given)

    def roll(self, who: int, asked: ToRoll[T]) -> T:
        result: T = self._given[asked.purpose] if asked.purpose in self._given else super().roll(who, asked)
        if asked.purpose is Purpose.KNOCKDOWN and result is not Footing.STEADY:
            self.knocked_down.add(who)
        return result

    def attack(self, settled: Settled) -> None:
        """Plays all but a strike's wound."""
        now, act, attempt = self._made.now, self._made.act, self._made.attempt
        self._given |= {
            Purpose.ATTACK: settled.hit,
            Purpose.DEFENSE: settled.defense,
            Purpose.CONTEST: Effort(settled.wins, 0),
            Purpose.RESIST: Effort(False, 0),
        }
        if attempt and now.strike(act.move):
            commit(self, act, attempt)
            # With no wound, where it lands is not worth a roll.
            aimed = attempt._replace(
                aim=copy_with(attempt.aim, target=Location.TORSO, near_miss=Location.TORSO)
            )
            resolve(self, now, act, aimed, settled.hit, land=lambda *_: None)
        else:
            make_attack(self, now, act)
