from typing import Annotated

from cornerman.kit import Doing, Form, Menu, Number, Result, Rules, Seat, Sheet, calculator

from .model.anatomy import BadAim, check_aim
from .model.attacks.attack_roll import blow_of
from .model.bodies import Substance
from .model.damage import DamageType
from .model.fight.scenes import FOE, wound_from
from .model.fighters.fighter import Fitness
from .model.locations import Location
from .model.scene.steps import Act, Injure
from .seats import BODY_RULINGS, Seated, scene_of
from .seats.bodies import pick_place, pick_weakness, take_odd_body
from .views import injury as view
from .views import victims
from .views.body import NEEDS_OTHER_DAMAGE, body_chart
from .views.fields import level_field
from .views.refusals import refusing


@calculator(
    "Injury",
    aliases="damage calculator, wound calculator, apply damage, I got hit, take damage, how bad is it, "
    "body chart, I took damage, how much hp do I lose, damage taken, work out damage, got stabbed, "
    "got shot",
    pages=["damage"],
    doing=Doing.DEFENDING,
    task="Take a hit",
    example={"damage": 7, "type": "cutting", "dr": 2, "hp": 12, "ht": 11},
    rulings=["high_pain_skips_lesser_knockdown", *BODY_RULINGS],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, Seat("Victim", gives=[*victims.BODY, *victims.ODD_BODY, "st"])] = None,
    foe: Annotated[Sheet | None, Seat("Attacker")] = None,
    foe_attack: Annotated[str, Menu("Attack with", seat="foe", gives=["type", "divisor"])] = "",
    own_place: Annotated[str, Menu("Other body part")] = "",
    weakness: Annotated[str, Menu("Weakness that it hits")] = "",
    damage: Annotated[int, Number("Damage rolled", 0, 1000)],
    type: Annotated[DamageType, victims.type_field()],
    dr: Annotated[int, victims.dr_field("DR there", hint=victims.ARMOR_ONLY)] = 0,
    hp_now: Annotated[int | None, victims.hp_now_field("HP before the hit")] = None,
    fp_now: Annotated[int | None, victims.fp_now_field("FP before the hit")] = None,
    target: Annotated[Location, body_chart("Where", barred_if=NEEDS_OTHER_DAMAGE)] = Location.TORSO,
    hp: Annotated[int, victims.hp_field("Full HP")],
    ht: Annotated[int, level_field("HT")],
    high_pain_threshold: Annotated[bool, victims.trait_field("High Pain Threshold")] = False,
    low_pain_threshold: Annotated[bool, victims.trait_field("Low Pain Threshold")] = False,
    male: Annotated[bool, victims.male_field("Male")] = True,
    fitness: Annotated[Fitness, victims.fitness_field("Fitness")] = Fitness.NORMAL,
    hard_to_kill: Annotated[int, victims.levels_field("Hard to Kill")] = 0,
    hard_to_subdue: Annotated[int, victims.levels_field("Hard to Subdue")] = 0,
    st: Annotated[int | None, victims.st_field("ST")] = None,
    body: Annotated[Substance, victims.SUBSTANCE] = Substance.LIVING,
    flexible: Annotated[bool, victims.FLEXIBLE] = False,
    vulnerability: Annotated[int, victims.VULNERABILITY] = 1,
    damage_reduction: Annotated[int, victims.DAMAGE_REDUCTION] = 1,
    divisor: Annotated[float, victims.DIVISOR] = 1,
) -> Result:
    """I've been hit. How bad is it, and what do I roll?"""
    victim, attacker = Seated(rules, form, "fighter"), Seated(rules, form, "foe", attack="foe_attack")
    attack = attacker.take_attack(attacker.pick_attack(victim))
    place, weakness = pick_place(victim, Location(target)) or Location.TORSO, pick_weakness(victim)
    blow = blow_of(Act(weakness=weakness), attack, place)
    victim.take_body()
    victim.take_armor(place, blow.damage_type)
    take_odd_body(victim, blow)
    scene = victim.wounded(scene_of(attacker, victim), FOE, hp_now, fp_now)
    with refusing(dict.fromkeys(BadAim, "target"), victims.BAD_AIM):
        check_aim(rules, place, blow.damage_type)
        hurt = wound_from(rules, scene, Injure(FOE, damage, blow.damage_type, place, weakness, blow.divisor))
    return view.answer(rules, hurt, victim.fighter.st)
