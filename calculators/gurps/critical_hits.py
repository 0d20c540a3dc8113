from typing import Annotated

from cornerman.kit import Form, Menu, Number, Result, Rules, Seat, Sheet, Switch, calculator

from .characters.lines import everything_rolled
from .model.attacks.skill_roll import BadRoll, skill_roll
from .views import skill_roll as view
from .views.fields import level_field, modifier_field, telegraphic_field
from .views.refusals import refusing


@calculator(
    "Critical hits",
    aliases="crit chance, crit calculator, roll odds, probability table",
    pages=["success-roll", "telegraphic-attack"],
    example={"skill": 14},
    rulings=["telegraphic_fumbles_without_bonus"],
    task="Check a critical",
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    fighter: Annotated[Sheet | None, Seat("Fighter")] = None,
    attack: Annotated[str, Menu("Roll against", gives=["skill"])] = "",
    skill: Annotated[
        int, level_field("Skill or defense", means="attack_skill", means_if={"active_defense": ["false"]})
    ],
    modifier: Annotated[
        int,
        modifier_field(
            "Modifiers", hint="All others, added up.", means="to_hit", means_if={"active_defense": ["false"]}
        ),
    ] = 0,
    evaluate: Annotated[int, Number("Turns of Evaluate", 0, 20, hint="For an attack.", means="evaluate")] = 0,
    telegraphic: Annotated[bool, telegraphic_field(means="telegraphic")] = False,
    active_defense: Annotated[bool, Switch("This is a defense roll")] = False,
) -> Result:
    """What do I need to roll, and when is it critical?"""
    if fighter:
        rolled = form.pick("attack", everything_rolled(rules, fighter))
        skill = form.figure("skill", rolled.level if rolled else None)
    with refusing({BadRoll.TELEGRAPHIC_DEFENSE: "telegraphic"}, view.MESSAGES):
        roll = skill_roll(
            rules,
            skill,
            modifier=modifier,
            evaluate=evaluate,
            telegraphic=telegraphic,
            is_defense=active_defense,
        )
    return view.answer(rules, roll)
