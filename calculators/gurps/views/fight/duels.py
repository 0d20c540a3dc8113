"""Links two fighters on the roster to the duel calculator."""

from dataclasses import replace
from functools import lru_cache

from cornerman.kit import Handoff
from cornerman.kit.tags import Html, joined, tag

from ...characters.snapshots import snapshot_of
from ...model.fighters.profile import Profile
from ...model.scene.state import Combatant, Scene
from ...model.scene.steps import Footwork
from .names import Names, move_name


def duel_link(scene: Scene, names: Names, one: int, other: int, root: str) -> Html:
    """A link to a duel between the two, unhurt, each attacking and retreating as they last did."""
    inputs: dict[str, object] = {}
    for seat, prefix, me in (("fighter", "", scene[one]), ("foe", "foe_", scene[other])):
        if not (
            known := [name for name, each in me.profile.strikes.items() if each.dice and each.damage_type]
        ):
            return joined()
        inputs[seat] = _in_a_link(me.profile, names[me.id], me.body.male)
        inputs |= {prefix + name: value for name, value in _habits(me, known).items()}
    title = f"Who wins a fresh fight, {names[one]} or {names[other]}?"
    address = root + Handoff(title, "gurps/duel", inputs).address
    return tag("p", tag("a", title, href=address, class_="cm-button"), class_="cm-duel")


def _habits(me: Combatant, known: list[str]) -> dict[str, object]:
    habits: dict[str, object] = {"stands": True} if me.usual_footwork is Footwork.NONE else {}
    if me.habit and me.habit.move in known:
        habits |= {"attack": move_name(me.habit.move), "target": me.habit.target}
    return habits


@lru_cache(maxsize=64)
def _in_a_link(profile: Profile, name: str, male: bool) -> str:
    return str(snapshot_of(replace(profile.fighter, name=name, male=male)))
