from dataclasses import replace
from typing import Annotated

from cornerman.kit import (
    Choice,
    Doing,
    Form,
    Refusal,
    Result,
    Rules,
    Seat,
    Sheet,
    Switch,
    calculator,
    remembered,
)
from cornerman.kit.loading import load_character
from cornerman.kit.typed import as_name

from . import seats
from .characters import fighter_of
from .model.fight.scenes import FOE
from .model.fight.trials import act_by_way, act_with, after_a_parry, defenses_against
from .model.fighters.fighter import Fighter, Learned
from .model.fighters.repertoire import levels_in
from .model.locations import Location
from .model.maneuvers import Maneuver
from .model.play import MoveRule, Shape, move_rules
from .model.scene.steps import ACROBATIC, BEAT, DISARM, RUSE, Act, Defend
from .seats import Seated, scene_of
from .views import combat_fields as combat
from .views import trial as view
from .views.fields import level_field

WAYS = {DISARM: "Disarm", BEAT: "Beat", RUSE: "Ruse", ACROBATIC: "Acrobatic Dodge"}
STAND_INS, USUAL_FOE = ("fencer", "karateka", "wrestler"), "thug"
"""The stock fighters for an empty seat, since a technique needs a whole sheet."""


def _techniques(rules: Rules) -> dict[str, MoveRule]:
    return {as_name(each.page.title): each for each in move_rules(rules).values() if each.figures.default}


@remembered
def _stock(rules: Rules, name: str) -> Fighter:
    return fighter_of(rules, load_character("gurps", rules, name, "fighter"))


def _best_at(rules: Rules, rule: MoveRule | None) -> Fighter:
    def level(fighter: Fighter) -> int:
        return max((each.level for each in levels_in(fighter, rule)), default=0) if rule else 0

    return max((_stock(rules, name) for name in STAND_INS), key=level)


def move_field(rules: Rules) -> Choice:
    titles = {key: each.page.title for key, each in _techniques(rules).items()} | WAYS
    return Choice("Technique", dict(sorted(titles.items())))


@calculator(
    "Try a technique",
    aliases="technique odds, technique level, technique default, chance of a technique",
    pages=["other-techniques"],
    doing=Doing.ATTACKING,
    task="Try a technique",
    example={"move": "sweep"},
    rulings=[
        "head_butt_without_bonus",
        "wrench_resisted_by_ht",
        "high_pain_skips_lesser_knockdown",
        *seats.BODY_RULINGS,
    ],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, Seat("Fighter")] = None,
    foe: Annotated[Sheet | None, Seat("Foe")] = None,
    move: Annotated[str, move_field],
    level: Annotated[
        int | None, level_field("Your level", hint="Blank for the sheet's, or the default.")
    ] = None,
    target: Annotated[str, combat.any_aim_field] = Location.TORSO,
    all_out: Annotated[bool, Switch("As an All-Out Attack (Strong)", more=True)] = False,
    yards: Annotated[int | None, combat.YARDS_RUN] = None,
    iq: Annotated[int | None, level_field("Your IQ", hint="For a Ruse.", more=True)] = None,
    acrobatics: Annotated[int | None, level_field("Your Acrobatics", more=True)] = None,
) -> Result:
    """What is my level with this technique, and how likely is it to work?"""
    you, them, rule = Seated(rules, form, "fighter"), Seated(rules, form, "foe"), _techniques(rules).get(move)
    if not fighter:
        you.fighter = _best_at(rules, rule)
        you.warn(f"This is the stock {you.fighter.name}. Choose your own, or type your level.")
    if not foe:
        them.fighter = _stock(rules, USUAL_FOE)
        them.warn(f"This is the stock {them.fighter.name}.")
    if iq:
        you.change(iq=iq)
    if acrobatics:
        you.change(training=replace(you.fighter.training, acrobatics=acrobatics))
    if level and not rule:
        raise Refusal("level", f"{WAYS[move]} has no level of its own. Leave this blank.")
    if rule and level:
        skill = next((each.skill for each in levels_in(you.fighter, rule)), next(iter(rule.figures.default)))
        others = (each for each in you.fighter.learned if not rule.answers_to(each.name))
        you.change(learned=(*others, Learned(rule.page.title, level, skill)))
    scene = scene_of(you, them)
    if move == ACROBATIC:
        return view.of_an_acrobatic_dodge(defenses_against(rules, scene, ()))
    now = after_a_parry(rules, scene, rule)
    maneuver = Maneuver.ALL_OUT_STRONG if all_out else Maneuver.ATTACK
    draft = Act(maneuver=maneuver, foe=FOE, target=combat.aimed_at(target), yards=yards)
    if not rule:
        draft = replace(draft, way=move, maneuver=maneuver if move == DISARM else Maneuver.FEINT)
        return view.of_an_act(now, act_by_way(now, draft), WAYS[move], draft)
    if not (levels := levels_in(you.fighter, rule)):
        raise Refusal(
            "move", f"{you.fighter.name} has no skill that {rule.page.title} is built on.", rule.page
        )
    if rule.shape in (Shape.BUILT_IN, Shape.BY_HAND):
        return view.of_a_level(rule, levels[0])
    if rule.shape is Shape.PARRY:
        return view.of_a_parry(defenses_against(rules, scene, rule.words.needs), Defend(way=rule.name), rule)
    return view.of_an_act(now, act_with(now, rule, draft), rule.page.title, draft)
