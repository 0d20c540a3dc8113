"""The stored form of a scene and of its steps. docs/manual/formats.md describes it."""

from collections.abc import Mapping
from typing import Any

from cornerman.kit import Refusal
from cornerman.kit.fights.steps import StepKinds
from cornerman.kit.journal.entries import Json
from cornerman.kit.stored import Schema, restored, stored

from ..model.checks import Outcome
from ..model.meditation import Harm
from ..model.scene import state, steps
from ..model.scene.state import Kind, Scene, Status, StyleName
from ..model.scene.steps import Technique

VERSION = 1


class SavedStyle(Schema, model=state.Style):
    name: StyleName
    score: int
    level: int | None = None


class SavedWeapon(Schema, model=state.Weapon):
    name: str
    score: int
    ranged: bool = False


class SavedAgent(Schema, model=state.Agent):
    name: str
    styles: tuple[SavedStyle, ...] = ()
    weapons: tuple[SavedWeapon, ...] = ()
    con: int | None = None
    wil: int | None = None


class SavedCondition(Schema, model=state.Condition):
    kind: Kind
    turns: int = 0
    outcome: Outcome | None = None
    other: int = 0
    amount: int = 0
    text: str = ""


class SavedMember(Schema, model=state.Member):
    id: int
    side: str
    agent: SavedAgent
    con_lost: int = 0
    bruise: int = 0
    wound: int = 0
    status: Status = Status.FIGHTING
    conditions: tuple[SavedCondition, ...] = ()
    turns: int = 0
    has_healed: bool = False


class SavedScene(Schema, model=Scene):
    version: int
    members: Mapping[str, SavedMember]
    """The agents by number, so that a step stores only those that it changed."""
    turn: int = 0
    actor: int = 0
    is_ended: bool = False

    @classmethod
    def load(cls, values: dict[str, Any]) -> Scene:
        members = tuple(sorted(values["members"].values(), key=lambda each: each.id))
        numbers = [each.id for each in members]
        named = {values["actor"], *(held.other for each in members for held in each.conditions)}
        if numbers != list(range(1, len(members) + 1)) or not named <= {0, *numbers}:
            raise Refusal("steps", "What was saved about this scene's agents is damaged.")
        return Scene(members, values["turn"], values["actor"], values["is_ended"])

    @classmethod
    def dump(cls, value: Scene, key: str) -> Any:
        if key == "members":
            return {str(each.id): each for each in value.members}
        return VERSION if key == "version" else getattr(value, key)


class SavedAct(Schema, model=steps.Act):
    who: int
    at: int = 0
    technique: Technique = Technique.ATTACK
    follow_up: Technique | None = None
    weapon: str = ""
    style: str = ""
    wood_inches: float = 0
    brick_inches: float = 0
    harm: Harm | None = None
    modifier: int = 0


class SavedDamage(Schema, model=steps.Damage):
    amount: int = 0
    harm: Harm = Harm.BRUISE


class SavedWithstand(Schema, model=steps.Withstand):
    this_blow: bool = True


class SavedRoll(Schema, model=steps.Roll):
    on: str
    total: int


class SavedOverrule(Schema, model=steps.Overrule):
    on: str
    outcome: Outcome


class SavedAdjust(Schema, model=steps.Adjust):
    on: str
    by: int


class SavedEndTurn(Schema, model=steps.EndTurn):
    pass


class SavedJoin(Schema, model=steps.Join):
    side: str
    agent: SavedAgent


class SavedAmend(Schema, model=steps.Amend):
    who: int
    agent: SavedAgent | None = None
    con: int | None = None
    bruise: int | None = None
    wound: int | None = None
    status: Status | None = None
    side: str | None = None


class SavedGive(Schema, model=steps.Give):
    who: int
    condition: SavedCondition


class SavedClear(Schema, model=steps.Clear):
    who: int
    condition: SavedCondition


class SavedHurt(Schema, model=steps.Hurt):
    who: int
    amount: int
    harm: Harm = Harm.WOUND


KINDS: dict[str, type[Schema]] = {
    "join": SavedJoin,
    "act": SavedAct,
    "damage": SavedDamage,
    "withstand": SavedWithstand,
    "roll": SavedRoll,
    "overrule": SavedOverrule,
    "adjust": SavedAdjust,
    "end_turn": SavedEndTurn,
    "amend": SavedAmend,
    "give": SavedGive,
    "clear": SavedClear,
    "hurt": SavedHurt,
}
_STEPS = StepKinds[steps.Step](KINDS)
saved_step, step_from = _STEPS.saved, _STEPS.restored


def saved_scene(scene: Scene) -> Json:
    saved: Json = stored(SavedScene, scene)
    return saved


def scene_from(saved: Json) -> Scene:
    if isinstance(version := saved.get("version"), int) and version > VERSION:
        raise Refusal("steps", "This scene was saved by a later version of the site. Reload to update it.")
    try:
        scene: Any = restored(SavedScene, saved, "scene")
    except Refusal as refusal:
        raise Refusal("steps", str(refusal)) from None
    assert isinstance(scene, Scene)
    return scene
