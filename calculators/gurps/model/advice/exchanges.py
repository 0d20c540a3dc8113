"""How a Riposte and its counterattack fare at each penalty."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cornerman.kit import Rules

from ..attacks.threat import Threat
from ..defenses.barred import most_riposte
from ..defenses.options import Defense, ToDefend, defenses_in
from ..defenses.riposte import riposte_from
from ..fight.forecast import forecast
from ..fight.scenes import YOU, turn_of
from ..fighters.fighter import Parry
from ..scene.state import Scene
from ..scene.steps import Act, Defend


class Exchange(NamedTuple):
    penalty: int
    parry: Defense
    met_by: Defense | None
    """The foe's best defense against the counter."""
    p_counter: float

    @property
    def p_both(self) -> float:
        return self.parry.roll.p_success * self.p_counter


def set_up(scene: Scene, threat: Threat, parry: Parry, penalty: int) -> Scene:
    """The scene once your Riposte has stopped the threat."""
    return scene.amended(YOU, edge=replace(scene[YOU].edge, counters=(riposte_from(threat, parry, penalty),)))


def exchanges(
    rules: Rules, scenes: Sequence[Scene], threat: Threat, parry: Parry, defend: Defend, counter: Act
) -> Iterator[Exchange]:
    """The Exchange at each penalty, from none up. `scenes` differ only in the foe's defense; the best is
    used."""
    options = defenses_in(rules, scenes[0], ToDefend(YOU, threat))
    for penalty in range(most_riposte(rules, parry) + 1):
        turns = (turn_of(rules, set_up(each, threat, parry, penalty)) for each in scenes)
        ahead = min(filter(None, (forecast(now, counter) for now in turns)), key=lambda it: it.chance or 0)
        made = options.all(replace(defend, riposte=penalty))[defend.means]
        yield Exchange(penalty, made, next(iter(ahead.defenses), None), ahead.chance or 0.0)
