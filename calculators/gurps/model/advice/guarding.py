"""A fighter's defenses side by side, for a player who has yet to say which one their maneuver favors."""

from collections.abc import Iterator
from dataclasses import replace

from cornerman.kit import Rules

from ..defenses.options import Defense, ToDefend, defenses_in, having_defended
from ..scene.state import Scene
from ..scene.steps import Defend, Kind, Means


def side_by_side(rules: Rules, scene: Scene, asked: ToDefend, defend: Defend) -> Iterator[Defense]:
    """Each defense as if the maneuver favored it. Only `defend.means` takes a Riposte's penalty."""
    for kind in (Kind.DODGE, Kind.PARRY, Kind.BLOCK):
        favoring = scene.amended(asked.who, pose=scene[asked.who].pose._replace(favors=kind))
        options = defenses_in(rules, favoring, asked)
        for means, plain in options.all(replace(defend, riposte=0)).items():
            if means.kind is kind:
                yield options.all(defend)[means] if means == defend.means else plain


def having_used(rules: Rules, scene: Scene, asked: ToDefend, means: Means, times: int) -> Scene:
    """The scene after a defense has been used this many times. Two bare hands take turns, as in a fight."""
    for _ in range(times):
        if made := defenses_in(rules, scene, asked).all(Defend()).get(means):
            scene = scene.having(having_defended(scene[asked.who], asked.threat, Defend(), made))
    return scene
