from typing import Annotated

from cornerman.kit import Choice, Doing, Form, Menu, Result, Rules, Seat, Sheet, Switch, calculator

from .characters.attacks import other_attacks
from .model.attacks.means import Means
from .model.attacks.routines import fits_a_series
from .model.fight.scenes import FOE, turn_to_strike
from .model.locations import Location
from .model.maneuvers import Facing
from .model.play import MoveRule, Shape
from .model.scene.steps import Act
from .seats import SIZE_RULING, Seated, choose_defense, scene_of, threat_of
from .seats.moves import take_move, take_way, way_field
from .views import best_attack as view
from .views import combat_fields as combat
from .views.fields import defense_field, level_field, master_field, modifier_field


def _untrained_field(rules: Rules) -> Switch:
    hint = "No melee skill at DX or better."
    return Switch("Untrained fighter", hint=hint, more=True, option=rules.untrained_fighters)


def _way_field(rules: Rules) -> Choice:
    return way_field(rules, series=False)


def _goes_with_any_option(rule: MoveRule) -> bool:
    return fits_a_series(rule) and not (rule.shape is Shape.STRIKE and rule.words.targets)


@calculator(
    "Best attack",
    aliases="deceptive or telegraphic, how many levels of deceptive, optimal deceptive, which attack is best",
    pages=["combat-options", "telegraphic-attack", "deceptive-attack"],
    rulings=["telegraphic_fumbles_without_bonus", SIZE_RULING],
    doing=Doing.ATTACKING,
    example={"skill": 16, "defense": 11},
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, Seat("Fighter", gives=["untrained"])] = None,
    attack: Annotated[str, Menu("Attack with", gives=["skill", "means", "master", "targeted"])] = "",
    foe: Annotated[Sheet | None, Seat("Foe")] = None,
    foe_defends_with: Annotated[str, combat.DEFENDS_WITH] = "",
    skill: Annotated[int, level_field("Your skill", means="attack_skill")],
    defense: Annotated[int, defense_field()],
    target: Annotated[str, combat.any_aim_field] = Location.TORSO,
    modifier: Annotated[int, modifier_field(hint="Shock, posture.", means="to_hit")] = 0,
    targeted: Annotated[int, combat.targeted_field] = 0,
    way: Annotated[str, _way_field] = "plain",
    foe_stands: Annotated[bool, combat.FOE_STANDS] = False,
    untrained: Annotated[bool, _untrained_field] = False,
    master: Annotated[bool, master_field(more=True)] = False,
    means: Annotated[Means | None, combat.means_field("Striking with", means="attack_means")] = None,
) -> Result:
    """Plain, Telegraphic or Deceptive: which attack is likeliest to land?"""
    you, them = Seated(rules, form, "fighter"), Seated(rules, form, "foe", defends_with="foe_defends_with")
    others = list(other_attacks(rules, fighter, you.fighter.attacks, attack)) if fighter else []
    aimed_at = combat.aimed_at(target)
    strike = you.take_attack(
        you.pick_attack(them, others, techniques=_goes_with_any_option, needs_damage=False), aimed_at
    )
    you.take_training()
    scene = scene_of(you, them)
    act = Act(move=strike.name, foe=FOE, facing=Facing.UNSTATED, target=aimed_at, modifier=modifier)
    scene, act = take_move(you, them, scene, act, strike)
    scene, act = take_way(you, scene, act, way)
    scene = choose_defense(
        them, scene, FOE, threat_of(turn_to_strike(rules, scene, act), act), stands=foe_stands
    )
    return view.answer(turn_to_strike(rules, scene, act), act)
