"""The foe that points are spent against, and the scenes in which a fighter meets them."""

from collections.abc import Sequence
from typing import NamedTuple

from cornerman.kit import Rules

from ..attacks.shooting import USUAL_RANGE
from ..fight.runs import Planned, with_score
from ..fight.scenes import FOE, YOU, armed_for_melee, face_off, turn_of, wielding
from ..fighters.fighter import Attack, Fighter
from ..fighters.moves import Move
from ..locations import Location
from ..scene.state import Scene
from ..scene.steps import RAPID_STRIKE, Act, Footwork, Routine, RoutinePart
from .purchases import Drill
from .weighing import Guard, guard_against

COMBINATION = "Combination"


class Ring(NamedTuple):
    rules: Rules
    foe: Fighter
    """With only the defenses that they may use."""
    footwork: Footwork
    kick_defense: int | None = None
    """A typed score that the foe has against kicks alone."""
    yards: int = USUAL_RANGE
    """The range of a shot."""

    def act(self, attack: Attack, at: Location = Location.TORSO, series: str = "") -> Act:
        yards = self.yards if attack.ranged else None
        return Act(series=series, move=attack.name, foe=FOE, target=at, yards=yards)

    def scene(self, fighter: Fighter, attack: Attack) -> Scene:
        """The fighter has this attack's weapon in hand."""
        scene = face_off(self.rules, fighter, self.foe).amended(FOE, usual_footwork=self.footwork)
        return wielding(armed_for_melee(self.rules, scene, YOU), YOU, attack.name)

    def turn(
        self, scene: Scene, strikes: Sequence[tuple[Attack, Location]], drill: Drill
    ) -> tuple[Scene, list[Planned]]:
        """The scene and the plan for a turn of these strikes."""
        series = COMBINATION if drill.is_combination else RAPID_STRIKE if drill.attacks > 1 else ""
        parts = tuple(RoutinePart(attack.name, at) for attack, at in strikes)
        routines = {series: Routine(series, parts, drill.levels.price, drill.each_hand)}
        plan = [
            Planned(
                self.act(attack, at, series),
                defense=self.kick_defense if attack.move is Move.KICK else None,
            )
            for attack, at in strikes
        ]
        return scene.amended(YOU, routines=routines if drill.is_combination else {}), plan

    def guard(self, scene: Scene, attacks: Sequence[Attack], is_combination: bool) -> Guard:
        drill = Drill(len(attacks), is_combination=is_combination)
        scene, plan = self.turn(scene, [(each, Location.TORSO) for each in attacks], drill)
        foes = [with_score(scene, each.defense)[FOE].profile for each in plan] if self.kick_defense else []
        return guard_against(turn_of(self.rules, scene), [each.act for each in plan], foes)
