from typing import Annotated

from cornerman.kit import (
    Choice,
    Dice,
    Doing,
    Form,
    Menu,
    Number,
    Refusal,
    Result,
    Rolls,
    Rules,
    Seat,
    Sheet,
    Switch,
    calculator,
)

from . import seats
from .model.attacks.attack_roll import blow_of, finds_chinks
from .model.attacks.means import Means
from .model.bodies import Substance
from .model.damage import DamageType
from .model.fight import trials
from .model.fight.scenes import FOE, YOU, crippled, disarmed, turn_to_strike
from .model.fighters.fighter import Fitness, Missile
from .model.locations import Location
from .model.maneuvers import ATTACKS, Facing, Maneuver, Posture, rule_of
from .model.scene.state import Edge
from .model.scene.steps import RAPID_STRIKE, Act, Style
from .model.wounds import Shock
from .seats import Seated, choose_defense, scene_of, threat_of
from .seats.bodies import pick_place, pick_weakness, take_odd_body
from .seats.moves import take_move, take_way, way_field
from .seats.shots import SHOT, as_the_technique_allows, at_range, check_shot, take_shot
from .views import attack as view
from .views import combat_fields as combat
from .views import victims
from .views.by_place import ByPlace, PlaceList
from .views.damage_types import DamageText
from .views.fields import deceptive_field, defense_field, level_field, modifier_field, telegraphic_field

DR = victims.dr_field(
    "Foe's DR there",
    hint=victims.ARMOR_ONLY,
    means="foe_dr",
    means_if={"target": [Location.TORSO, Location.VITALS, Location.SPINE, combat.RANDOM]},
)
CRIPPLED = PlaceList(
    "Foe's crippled parts", hint="Such as: arm, leg. For both arms: arm, hand.", more=True, cleared_by=["foe"]
)
OFF_SIDE = Switch(
    "The crippled arm is the off arm", more=True, cleared_by=["foe"], hide_if={"foe_crippled": [""]}
)
CHINKS = Switch("At a chink in the armor", more=True)
EFFORT = Switch("Extra effort", hint="Flurry of Blows in a Rapid Strike, or else Mighty Blows.", more=True)
HOLDING = Switch("You hold the foe", hint="With both hands.", more=True, cleared_by=["fighter", "foe"])
NO_CHINK = "Only an aimed impaling or piercing attack, or a tight beam, can find a chink."
ATTACK = Menu(
    "Attack with", gives=["skill", "damage", "type", "means", "master", "targeted", "divisor", *SHOT]
)
RANGE = Number("Range in yards", 0, 10_000, hint="To shoot or throw. 0 is close combat.")
FAR_PENALTY = Number(
    "Range penalty",
    0,
    60,
    is_size=True,
    hint="Only past the end of our table.",
    more=True,
    hide_if={"range": [""]},
)
MISSILES = {
    Missile.BULLET: "A bullet or a beam",
    Missile.ARROW: "An arrow",
    Missile.THROWN: "A thrown weapon",
}


def _of_a_shot(label: str, least: int, most: int) -> Number:
    return Number(label, least, most, hide_if={"range": [""]})


@calculator(
    "Attack",
    aliases="make an attack, attack roll, roll to hit, chance to hit, to hit calculator, "
    "resolve an attack, average damage, expected damage, roll damage, roll an attack, dps, "
    "will I hit, attack odds, chance to knock him down",
    pages=["attacking"],
    doing=Doing.ATTACKING,
    task="Make an attack",
    example={"skill": 14, "damage": "1d+2", "type": "cutting", "defense": 9, "dr": 1, "hp": 11, "ht": 11},
    rulings=[
        "telegraphic_fumbles_without_bonus",
        "high_pain_skips_lesser_knockdown",
        "head_butt_without_bonus",
        "wrench_resisted_by_ht",
        "full_damage_at_half_range",
        *seats.BODY_RULINGS,
    ],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, Seat("Attacker")] = None,
    attack: Annotated[str, ATTACK] = "",
    foe: Annotated[
        Sheet | None, Seat("Foe", gives=[*victims.BODY, *victims.ODD_BODY, "foe_st", "torso_dr", "other_dr"])
    ] = None,
    foe_defends_with: Annotated[str, combat.DEFENDS_WITH] = "",
    own_place: Annotated[str, Menu("Other body part", seat="foe")] = "",
    weakness: Annotated[str, Menu("Weakness that it hits", seat="foe")] = "",
    skill: Annotated[int, level_field("Your skill", means="attack_skill")],
    target: Annotated[str, combat.aim_field] = Location.TORSO,
    damage: Annotated[Dice, DamageText("Damage dice", means="damage")],
    type: Annotated[DamageType, victims.type_field(means="damage_type")],
    maneuver: Annotated[Maneuver, combat.maneuver_field("Maneuver", ATTACKS)] = Maneuver.ATTACK,
    modifier: Annotated[int, modifier_field(means="to_hit")] = 0,
    range: Annotated[int | None, RANGE] = None,
    range_penalty: Annotated[int | None, FAR_PENALTY] = None,
    aim: Annotated[int, _of_a_shot("Turns of Aim", 0, 20)] = 0,
    shots: Annotated[int, _of_a_shot("Shots fired", 1, 100)] = 1,
    missile: Annotated[Missile, Choice("Missile", MISSILES, hide_if={"range": [""]})] = Missile.BULLET,
    accuracy: Annotated[int, _of_a_shot("Acc", 0, 30)] = 0,
    half_damage: Annotated[int | None, _of_a_shot("1/2D, in yards", 0, 1_000_000)] = None,
    max_range: Annotated[int | None, _of_a_shot("Max, in yards", 0, 1_000_000)] = None,
    recoil: Annotated[int, _of_a_shot("Rcl", 1, 30)] = 1,
    bulk: Annotated[int, _of_a_shot("Bulk", -30, 0)] = 0,
    braced: Annotated[bool, Switch("Braced", hide_if={"range": [""]})] = False,
    deceptive: Annotated[int, deceptive_field(means="deceptive")] = 0,
    telegraphic: Annotated[bool, telegraphic_field(means="telegraphic")] = False,
    defense: Annotated[int | None, defense_field("Blank if none.")] = None,
    dr: Annotated[int, DR] = 0,
    torso_dr: Annotated[int | None, combat.TORSO_DR] = None,
    hp: Annotated[int, victims.hp_field("Foe's full HP", means="foe_hp")],
    ht: Annotated[int, level_field("Foe's HT", means="foe_ht")],
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
    shock: Annotated[int, combat.shock_field] = 0,
    posture: Annotated[Posture, combat.posture_field(more=True)] = Posture.STANDING,
    evaluate: Annotated[int, combat.evaluate_field] = 0,
    feint: Annotated[int, combat.feint_field("Your Feint won by", "feint")] = 0,
    targeted: Annotated[int, combat.targeted_field] = 0,
    facing: Annotated[Facing, combat.facing_field("Attacking from")] = Facing.UNSTATED,
    means: Annotated[
        Means | None, Choice("Striking with", combat.MEANS, more=True, means="attack_means")
    ] = None,
    grappled: Annotated[bool, combat.grappled_field()] = False,
    holding: Annotated[bool, HOLDING] = False,
    yards: Annotated[int | None, combat.YARDS_RUN] = None,
    rapid_strike: Annotated[bool, combat.rapid_strike_field] = False,
    way: Annotated[str, way_field] = "plain",
    effort: Annotated[bool, EFFORT] = False,
    master: Annotated[bool, Switch("A master with this attack", more=True, means="master")] = False,
    shield_side: Annotated[bool, Switch("At the shield arm or hand", more=True)] = False,
    hp_now: Annotated[int | None, victims.hp_now_field("Foe's HP now", "foe", more=True)] = None,
    fp_now: Annotated[int | None, victims.fp_now_field("Foe's FP now", "foe", more=True)] = None,
    foe_posture: Annotated[
        Posture, combat.posture_field("Foe's posture", "foe", more=True)
    ] = Posture.STANDING,
    foe_stunned: Annotated[bool, Switch("Foe is stunned", more=True, cleared_by=["foe"])] = False,
    foe_stands: Annotated[bool, combat.FOE_STANDS] = False,
    foe_disarmed: Annotated[
        bool, Switch("Foe has dropped their weapon", more=True, cleared_by=["foe"])
    ] = False,
    foe_shield_unready: Annotated[
        bool, Switch("Foe's shield is unready", more=True, cleared_by=["foe"])
    ] = False,
    foe_crippled: Annotated[tuple[Location, ...], CRIPPLED] = (),
    foe_off_side: Annotated[bool, OFF_SIDE] = False,
    other_dr: Annotated[ByPlace, combat.other_dr_field()] = (),
    foe_st: Annotated[int | None, victims.st_field("Foe's ST")] = None,
    fitness: Annotated[Fitness, victims.FOE_FITNESS] = Fitness.NORMAL,
    hard_to_kill: Annotated[int, victims.levels_field("Foe's Hard to Kill")] = 0,
    hard_to_subdue: Annotated[int, victims.levels_field("Foe's Hard to Subdue")] = 0,
    high_pain_threshold: Annotated[bool, victims.FOE_HIGH_PAIN] = False,
    low_pain_threshold: Annotated[bool, victims.FOE_LOW_PAIN] = False,
    male: Annotated[bool, victims.FOE_MALE] = True,
    body: Annotated[Substance, victims.SUBSTANCE] = Substance.LIVING,
    flexible: Annotated[bool, victims.FLEXIBLE] = False,
    vulnerability: Annotated[int, victims.VULNERABILITY] = 1,
    damage_reduction: Annotated[int, victims.DAMAGE_REDUCTION] = 1,
    divisor: Annotated[float, victims.DIVISOR] = 1,
    chinks: Annotated[bool, CHINKS] = False,
) -> Result:
    """What do I roll, will it land, and what does it do?"""
    you, them = (
        Seated(rules, form, "fighter"),
        Seated(rules, form, "foe", st="foe_st", defends_with="foe_defends_with"),
    )
    aimed_at, weakness = pick_place(them, combat.aimed_at(target)), pick_weakness(them)
    own = you.pick_attack(them, techniques=lambda _: True) if range is None else take_shot(you, shots)
    words = own.rule.words if own.rule and own.is_a_strike else None
    is_anywhere = not (words and words.targets) or (words.anywhere_if_lying and foe_posture is Posture.LYING)
    if words and not is_anywhere and aimed_at is Location.TORSO and aimed_at not in words.targets:
        aimed_at = words.targets[0]
        you.warn(f"{own.name} goes for the {aimed_at}.")
    strike = you.take_attack(own, aimed_at)
    them.take_body()
    them.take_armor(aimed_at, strike.damage_type)
    take_odd_body(them, blow_of(Act(weakness=weakness), strike, aimed_at or Location.TORSO))
    if chinks and not (aimed_at and finds_chinks(strike)):
        raise Refusal("chinks", NO_CHINK, rules.chinks_in_armor)
    scene = them.wounded(scene_of(you, them), FOE, hp_now, fp_now)
    edge = Edge(foe=FOE, evaluate=evaluate, feint=feint, aim=aim, braced=braced)
    scene = scene.amended(YOU, shock=Shock(shock, least=shock), posture=posture, edge=edge)
    scene = scene.amended(FOE, posture=foe_posture, stunned=foe_stunned, shield_unready=foe_shield_unready)
    scene = crippled(rules, scene, FOE, foe_crippled, off_side=foe_off_side)
    scene = disarmed(scene, FOE) if foe_disarmed else scene
    scene = seats.grappled(scene, YOU) if grappled else scene
    scene = trials.holding(scene, YOU, FOE) if holding else scene
    act = Act(
        maneuver=maneuver,
        series=RAPID_STRIKE if rapid_strike else "",
        move=strike.name,
        foe=FOE,
        facing=facing,
        target=aimed_at,
        shield_side=shield_side,
        weakness=weakness,
        chinks=chinks,
        yards=yards if range is None and not strike.is_a_strike else range,
        shots=1 if range is None else shots,
        effort=effort,
        style=Style(telegraphic, deceptive),
        modifier=modifier,
    )
    scene, act = take_move(you, them, scene, act, strike)
    scene, act = take_way(you, scene, act, way)
    now = turn_to_strike(rules, scene, act)
    act = as_the_technique_allows(you, now, act) if strike.is_a_strike else act
    if strike.ranged:
        options = {"deceptive": deceptive, "telegraphic": telegraphic, "rapid_strike": rapid_strike}
        act = at_range(you, act, strike, range_penalty)
        check_shot(
            now, act, strike, **options, evaluate=evaluate, feint=feint, effort=effort, grappled=grappled
        )
    if effort and act.maneuver is not Maneuver.ATTACK:
        raise Refusal("effort", "Extra effort goes only with a plain Attack.", rules.extra_effort)
    you.require_training(
        now,
        maneuver=rule_of(rules, maneuver),
        deceptive=deceptive and rules.deceptive_attack,
        telegraphic=telegraphic and rules.telegraphic_attack,
        rapid_strike=rapid_strike and rules.rapid_strike,
        evaluate=evaluate and rules.evaluate,
        feint=feint and rules.feint,
    )
    if not now.is_contest(act):
        scene = choose_defense(them, scene, FOE, threat_of(now, act), stands=foe_stands)
    answer = view.answer if strike.is_a_strike else view.answer_for_a_move
    return answer(turn_to_strike(rules, scene, act), act, rolls, form)
