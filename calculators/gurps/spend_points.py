from typing import Annotated

from cornerman.kit import Choice, Dice, Doing, Form, Number, Result, Rules, Sheet, calculator

from .characters.snapshots import snapshot_of
from .model.advice.ring import Ring
from .model.advice.spending import advise
from .model.advice.student import Style
from .model.anatomy import BadAim
from .model.attacks.attack_roll import attempt_at
from .model.attacks.shooting import USUAL_RANGE
from .model.damage import DamageType
from .model.fight.runs import Measure
from .model.fight.scenes import FOE, turn_of
from .model.fighters.fighter import Fitness
from .model.scene.steps import Act
from .seats import BODY_RULINGS, Seated, choose_defense, scene_of
from .seats.anywhere import take_armor
from .seats.shots import at_range
from .seats.students import students_in
from .views import spending as view
from .views import spending_form as fields
from .views import victims
from .views.by_place import ByPlace
from .views.combat_fields import FOE_STANDS
from .views.fields import defense_field, level_field, master_field
from .views.refusals import refusing

RULINGS = [
    "defense_bonus_stacks",
    "masters_keep_each_hand_penalty",
    "telegraphic_fumbles_without_bonus",
    "high_pain_skips_lesser_knockdown",
    *BODY_RULINGS,
]


@calculator(
    "Spend points",
    aliases="where to spend points, best use of points, what should I buy, skill or technique, "
    "is it worth buying, optimize my build, character points, point budget, advancement, level up, "
    "spend xp, min max, combo or skill, what to buy next",
    pages=["technique-cost", "skill-cost", "kicking", "combinations"],
    doing=Doing.BUILDING,
    example={
        "points": 12,
        "style": "karate",
        "skill": 14,
        "dx": 12,
        "damage": "1d",
        "defense": 9,
        "hp": 12,
        "ht": 11,
    },
    rulings=RULINGS,
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, fields.FIGHTER] = None,
    attack: Annotated[str, fields.IMPROVE] = "",
    foe: Annotated[Sheet | None, fields.FOE] = None,
    foe_defends_with: Annotated[str, fields.DEFENDS_WITH] = "",
    points: Annotated[int, Number("Points to spend", 0, 99)],
    measure: Annotated[Measure, Choice("Rank by", fields.MEASURES)] = Measure.INJURY,
    style: Annotated[Style, Choice("Your skill", fields.STYLES)] = Style.WEAPON,
    skill: Annotated[int, fields.SKILL],
    damage: Annotated[Dice, fields.DAMAGE],
    type: Annotated[DamageType, victims.type_field(means="damage_type")] = DamageType.CRUSHING,
    dx: Annotated[int | None, fields.DX] = None,
    defense: Annotated[int | None, defense_field("Their best. Blank if none.")] = None,
    dr: Annotated[int, victims.dr_field("Foe's DR", hint="On most of the body.", means="foe_dr")] = 0,
    hp: Annotated[int, victims.hp_field("Foe's HP", means="foe_hp")],
    ht: Annotated[int, level_field("Foe's HT", means="foe_ht")],
    target: Annotated[str, fields.target_menu] = fields.ANY_TARGET,
    range: Annotated[int, fields.range_field] = USUAL_RANGE,
    foe_stands: Annotated[bool, FOE_STANDS] = False,
    invested: Annotated[int | None, fields.invested_field] = None,
    targeted: Annotated[ByPlace, fields.targeted_field] = (),
    kicking: Annotated[int, fields.KICKING] = 0,
    targeted_kicks: Annotated[ByPlace, fields.targeted_kicks_field] = (),
    kick_damage: Annotated[Dice | None, fields.KICK_DAMAGE] = None,
    kick_defense: Annotated[int | None, fields.KICK_DEFENSE] = None,
    swung: Annotated[bool, fields.SWUNG] = False,
    flail: Annotated[bool, fields.FLAIL] = False,
    master: Annotated[bool, master_field(more=True)] = False,
    other_dr: Annotated[ByPlace, fields.OTHER_DR] = (),
    fitness: Annotated[Fitness, victims.FOE_FITNESS] = Fitness.NORMAL,
    high_pain_threshold: Annotated[bool, victims.FOE_HIGH_PAIN] = False,
    low_pain_threshold: Annotated[bool, victims.FOE_LOW_PAIN] = False,
    male: Annotated[bool, victims.FOE_MALE] = True,
) -> Result:
    """Where do my points do most: a skill, a technique, a Targeted Attack or a Combination?"""
    you, them = Seated(rules, form, "fighter"), Seated(rules, form, "foe", defends_with="foe_defends_with")
    them.take_body()
    students = students_in(you, them)
    first = students[0].attacks[0]
    take_armor(them, first.damage_type)
    unchosen = scene_of(you, them)
    act = Act(move=first.name, foe=FOE, yards=range if first.ranged else None)
    threat = attempt_at(turn_of(rules, unchosen), at_range(you, act, first, None)).threat
    scene = choose_defense(them, unchosen, FOE, threat, stands=foe_stands)
    ring = Ring(
        rules, scene[FOE].profile.fighter, scene[FOE].usual_footwork, them.figure("kick_defense", None), range
    )
    with refusing(dict.fromkeys(BadAim, "target"), victims.BAD_AIM):
        advice = advise(ring, students, measure, points, fields.only(target))
    is_as_written = foe and not any(map(form.is_typed, fields.FOE.gives))
    link: dict[str, object] = {"foe": foe if is_as_written else snapshot_of(them.fighter)}
    link |= {"defense": defense} if them.is_typed("defense") else {}
    link |= {"foe_stands": True} if foe_stands else {}
    is_limited = foe and foe_defends_with and scene[FOE].profile is not unchosen[FOE].profile
    link |= {"foe_defends_with": foe_defends_with} if is_limited else {}
    return view.answer(rules, advice, link | {name: True for name in RULINGS if form.values[name]})
