from dataclasses import replace
from typing import Annotated

from cornerman.kit import Choice, Doing, Form, Menu, Number, Result, Rules, Seat, Sheet, Switch, calculator

from . import seats
from .model.advice.guarding import having_used
from .model.attacks.means import Means
from .model.defenses.options import ToDefend, defenses_in
from .model.fight.scenes import FOE, turn_of, turn_to_strike
from .model.maneuvers import ATTACKS, Facing, Maneuver, Posture
from .model.scene import steps
from .model.scene.state import Parried, Pose, RiposteSet, Scene
from .model.scene.steps import Act, Defend, Footwork, Kind
from .seats import SIZE_RULING, Seated, scene_of, threat_of
from .seats.defender import take_defenses
from .views import combat_fields as combat
from .views import defense as view
from .views import defense_form as fields
from .views.defense_form import ParryWith, Used
from .views.fields import level_field, modifier_field

DEFENDER = Seat(
    "Defender",
    gives=["dodge", "block", "shield_master", "retreat", "attacked_with"],
    in_sight=["retreat"],
)
FIRST = Menu("Parry", gives=["parry", "parry_with", "master", "parry_skill", "enhanced_parry"], adapts=True)
SECOND = Menu("Second Parry", gives=["second_parry", "second_parry_with", "second_master"], adapts=True)


@calculator(
    "Defense",
    aliases="best defense, which defense, dodge or parry, parry or block, defense roll, defense odds, "
    "active defenses, I am attacked, how do I defend, compare defenses",
    pages=["defending"],
    doing=Doing.DEFENDING,
    task="Defend yourself",
    example={"dodge": 9, "parry": 11},
    rulings=[SIZE_RULING],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, DEFENDER] = None,
    parrying_first: Annotated[str, FIRST] = "",
    parrying_second: Annotated[str, SECOND] = "",
    foe: Annotated[Sheet | None, Seat("Attacker")] = None,
    foe_attack: Annotated[str, Menu("Attack with", seat="foe", gives=["against"])] = "",
    dodge: Annotated[int | None, level_field("Your Dodge", hint="With any shield.")] = None,
    block: Annotated[int | None, level_field("Your Block", hint="Blank if no shield.")] = None,
    parry: Annotated[int | None, level_field("Your Parry", hint="With any shield.")] = None,
    parry_with: Annotated[ParryWith, fields.parry_with_field("Parrying with")] = ParryWith.WEAPON,
    retreat: Annotated[bool, fields.retreat_field] = False,
    stunned: Annotated[bool, Switch("Stunned", cleared_by=["fighter"])] = False,
    parries_made: Annotated[int, fields.made_field("Parries so far")] = 0,
    posture: Annotated[Posture, combat.posture_field()] = Posture.STANDING,
    maneuver: Annotated[
        Maneuver, combat.maneuver_field("Your last maneuver", tuple(Maneuver))
    ] = Maneuver.ATTACK,
    against: Annotated[Means, Choice("Foe attacks with", combat.MEANS)] = Means.SWING,
    deceptive: Annotated[int, fields.deceptive_field] = 0,
    telegraphic: Annotated[bool, fields.telegraphic_field] = False,
    modifier: Annotated[int, modifier_field(more=True)] = 0,
    facing: Annotated[Facing, combat.facing_field("Attacked from")] = Facing.UNSTATED,
    feint: Annotated[int, combat.feint_field("Foe's Feint won by")] = 0,
    footwork: Annotated[Footwork, fields.footwork_field] = Footwork.RETREAT,
    reeling: Annotated[
        bool, Switch("You are reeling", hint="Low on HP.", more=True, cleared_by=["fighter"])
    ] = False,
    grappled: Annotated[bool, combat.grappled_field()] = False,
    attacked_with: Annotated[Used, fields.used_field()] = Used.PARRY,
    blocks_made: Annotated[int, fields.made_field("Blocks so far", more=True)] = 0,
    master: Annotated[bool, Switch("A master with the first Parry", more=True)] = False,
    shield_master: Annotated[bool, Switch("Weapon Master with the shield", more=True)] = False,
    second_parry: Annotated[
        int | None, level_field("Second Parry", hint="The other hand.", more=True)
    ] = None,
    second_parry_with: Annotated[
        ParryWith, fields.parry_with_field("Second Parry with", more=True)
    ] = ParryWith.WEAPON,
    second_parries_made: Annotated[int, fields.made_field("Second Parry's uses", more=True)] = 0,
    second_master: Annotated[bool, Switch("A master with the second Parry", more=True)] = False,
    riposte_penalty: Annotated[int, fields.riposte_field("Your Riposte")] = 0,
    parry_skill: Annotated[
        int | None, level_field("Parrying skill", hint="For your Riposte.", more=True)
    ] = None,
    enhanced_parry: Annotated[int, Number("Enhanced Parry", 0, 20, hint="For your Riposte.", more=True)] = 0,
    foe_riposte_penalty: Annotated[int, fields.riposte_field("Foe's Riposte")] = 0,
    foe_parried: Annotated[
        Parried, Choice("What their Riposte parried", combat.PARRIED, more=True)
    ] = Parried.HAND,
    broken_rhythm: Annotated[bool, fields.rhythm_field] = False,
    dual_weapons: Annotated[bool, fields.dual_weapons_field] = False,
) -> Result:
    """Dodge, Parry or Block: which is my best chance, and what do I roll?"""
    you, them = (
        Seated(rules, form, "fighter"),
        Seated(rules, form, "foe", attack="foe_attack", means="against"),
    )
    act = Act(move=them.take_attack(them.pick_attack(you, needs_damage=False)).name, foe=FOE, facing=facing)
    # As in a fight, a character retreats if they can, and has not yet attacked unless their maneuver says so.
    used = you.figure("attacked_with", Used.OTHER if maneuver is Maneuver.ATTACK else Used.PARRY)
    pose = Pose(maneuver, kicked=used is Used.KICK, bashed=used is Used.SHIELD)

    def as_they_stand() -> Scene:
        """The scene as it stands. It is an attack seen from the other side, so the player's fighter is
        FOE."""
        scene = scene_of(them, you).amended(FOE, posture=posture, stunned=stunned, pose=pose)
        scene = you.wounded(scene, FOE, 0 if reeling else None)
        return seats.grappled(scene, FOE) if grappled else scene

    scene = as_they_stand()
    threat = fields.as_declared(rules, threat_of(turn_to_strike(rules, scene, act), act), form)
    own = defenses_in(rules, scene, ToDefend(FOE, threat))
    retreats = you.figure("retreat", own.best.footwork is Footwork.RETREAT and not rules.retreat.off)
    defend = Defend(footwork=footwork if retreats else Footwork.NONE, modifier=modifier)
    first, second = (each and steps.Means(Kind.PARRY, each.name) for each in take_defenses(you, own, defend))

    scene = as_they_stand()
    you.require_training(turn_of(rules, scene, FOE), riposte_penalty=riposte_penalty and rules.riposte)
    limbs = {
        means: each.limb
        for means, each in defenses_in(rules, scene, ToDefend(FOE, threat)).all(defend).items()
    }
    limb = limbs.get((second if used is Used.SECOND_PARRY else first) or steps.Means(), "")
    if maneuver in ATTACKS and used in (Used.PARRY, Used.SECOND_PARRY):
        scene = scene.amended(FOE, pose=pose._replace(attacked_with=frozenset([limb])))
    if foe_riposte_penalty:
        opened = RiposteSet(
            foe=FOE, penalty=foe_riposte_penalty, weapon="", parried=foe_parried, turned_aside=limb
        )
        threat = threat._replace(riposte=opened)
    asked = ToDefend(FOE, threat)
    for means, times in (
        (first, parries_made),
        (second, second_parries_made),
        (steps.Means(Kind.BLOCK), blocks_made),
    ):
        scene = having_used(rules, scene, asked, means, times) if means else scene
    defend = replace(defend, means=first or steps.Means(), riposte=riposte_penalty)
    return view.answer(rules, scene, asked, defend)
