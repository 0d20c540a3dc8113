from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from cornerman.kit import (
    PLACE,
    Doing,
    Form,
    Menu,
    Number,
    Refusal,
    Result,
    Rows,
    Rules,
    Seat,
    Sheet,
    Switch,
    calculator,
)

from .model.attacks.combinations import FEWEST_ATTACKS, MOST_ATTACKS
from .model.attacks.means import Means
from .model.attacks.series import RAPID_STRIKE_ATTACKS
from .model.fight.played_runs import PlayedRun
from .model.fight.runs import Measure, Run
from .model.fight.scenes import FOE, turn_of
from .model.fighters.moves import Move
from .model.scene.steps import RAPID_STRIKE
from .seats import BODY_RULINGS, Seated, choose_defense, threat_of
from .seats.runs import as_a_combination, as_a_rapid_strike, drilled_by
from .views import combination_play as view
from .views.combat_fields import FOE_STANDS, means_field
from .views.fields import defense_field, level_field, master_field

IS_FIRST = {PLACE: ["1"]}
COLUMNS = ["level", "means", "needs_previous", "needs_first", "target"]
FIGHTER = Seat("Fighter", gives=["master"], in_sight=["attacks.target", "points"])
FROM_THE_SHEET = Menu(
    "Combination",
    gives=["points", "remaining_penalty", "each_hand", *(f"attacks.{each}" for each in COLUMNS)],
)
DEFENDS_WITH = Menu("Defends with", seat="foe", gives=["defense", "attacks.defense"], adapts=True)
UNHURT = Switch("Leave out wounds and falls between attacks", hint="As Spend points does.", more=True)
REMAINING = Number(
    "Penalty not bought off", 0, 40, is_size=True, hint="2 means −2. For the comparison.", more=True
)


@dataclass(frozen=True, kw_only=True)
class Attack:
    attack: Annotated[str, Menu("From the sheet", gives=COLUMNS)] = ""
    target: Annotated[str, Menu("Target")] = ""
    level: Annotated[int, Number("You roll against", -30, 40, start=10, hint="With all penalties.")]
    needs_previous: Annotated[
        bool, Switch("Needs the attack before it", hint="As a throw needs a grapple.", hide_if=IS_FIRST)
    ] = False
    needs_first: Annotated[bool, Switch("Needs the first attack", more=True, hide_if=IS_FIRST)] = False
    means: Annotated[Means | None, means_field("Striking with")] = None
    defense: Annotated[
        int | None, level_field("Foe's defense against it", hint="Only if it differs.", more=True)
    ] = None


@calculator(
    "Combination odds",
    aliases="combo odds, chance a combo lands, is a combo worth it",
    pages=["combinations"],
    doing=Doing.ATTACKING,
    example={"attacks": [{"level": 14}, {"level": 12}], "defense": 9},
    rulings=[
        "head_butt_without_bonus",
        "defense_bonus_stacks",
        "masters_keep_each_hand_penalty",
        "telegraphic_fumbles_without_bonus",
        "high_pain_skips_lesser_knockdown",
        *BODY_RULINGS,
    ],
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, FIGHTER] = None,
    combination: Annotated[str, FROM_THE_SHEET] = "",
    points: Annotated[str, Menu("Points spent on it", gives=["remaining_penalty"])] = "",
    foe: Annotated[Sheet | None, Seat("Foe")] = None,
    foe_defends_with: Annotated[str, DEFENDS_WITH] = "",
    attacks: Annotated[Sequence[Attack], Rows.of("Attack", Attack, FEWEST_ATTACKS, MOST_ATTACKS)],
    defense: Annotated[int, defense_field()],
    use: Annotated[int, Number("Uses on this foe", 1, 99, hint="This fight, with this one.")] = 1,
    goal: Annotated[str, view.GOAL] = view.PLAIN,
    rapid_strike: Annotated[bool, view.rapid_strike_field] = False,
    foe_stands: Annotated[bool, FOE_STANDS] = False,
    unhurt: Annotated[bool, UNHURT] = False,
    remaining_penalty: Annotated[int, REMAINING] = 0,
    master: Annotated[bool, master_field(more=True)] = False,
    each_hand: Annotated[
        bool, Switch("One attack with each hand", hint="For a character.", more=True)
    ] = False,
) -> Result:
    """How likely is my Combination to land, and would a simpler attack do better?"""
    you, them = Seated(rules, form, "fighter"), Seated(rules, form, "foe", defends_with="foe_defends_with")
    for need in filter(vars(attacks[0]).get, ("needs_previous", "needs_first")):
        message = "Attack 1 cannot need a setup, since nothing comes before it."
        raise Refusal(f"attacks.1.{need}", message, rules.combinations)
    drilled = drilled_by(you, them, len(attacks))
    series = (
        as_a_rapid_strike(you, them, drilled) if rapid_strike else as_a_combination(you, them, drilled, use)
    )
    now = turn_of(rules, series.scene)
    scene = choose_defense(them, now.scene, FOE, threat_of(now, series.alone[0].act), stands=foe_stands)
    aim = None if goal == view.PLAIN else Measure(goal)
    wounds = bool(them.fighter.hp and them.fighter.ht) and drilled.has_known_damage
    if aim in (Measure.INJURY, Measure.KNOCKDOWN) and not wounds:
        raise Refusal("goal", "To weigh wounds, choose a foe, and a fighter whose damage is known.")

    plans = {"Rapid Strike" if rapid_strike else "Combination": series.plan}
    plans["One attack" if aim else "One plain attack"] = series.alone[:1]
    opening = series.alone[:RAPID_STRIKE_ATTACKS]
    if now.may_use(rules.rapid_strike) and all(each.act.move != Move.THROW for each in opening):
        plans["Rapid Strike"] = [each.within(RAPID_STRIKE) for each in opening]
    run = partial(PlayedRun, wounds=wounds) if (fighter or foe) and not unhurt else Run
    runs = {name: run(rules, scene, plan, aim) for name, plan in plans.items()}
    return view.answer(rules, runs, aim, is_whole=bool(fighter), wounds=wounds)
