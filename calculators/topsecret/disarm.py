from typing import Annotated

from cornerman.kit import Pick, Result, Rolls, Rules, Sheet, Skill, Sum, Term, calculator, number

from .characters import fills
from .mechanics.checks import Check, Outcome, check_at
from .mechanics.fields import modifier_field, score_field, trained_style_field
from .mechanics.outcomes import check_facts, outcome_table
from .mechanics.story import Story
from .mechanics.working import blend_terms, modifier_term, ruling, target_warnings

DISARM = "Disarm"
UNARMED = Skill("Unarmed", 0)
STARTLED = "The foe cannot act next turn."
KEPT = "The foe keeps the weapon."
OFF_BALANCE = "You lose your balance, and spend a turn recovering."


def _agent(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    style = fills.style(sheet, pick, fills.TRAINED_STYLES)
    weapon = pick("Weapon", [UNARMED, *fills.weapons_of(sheet)])
    return style | {"weapon_skill": weapon.level if weapon and weapon != UNARMED else None}


@calculator(
    "Disarm",
    pages=["disarm"],
    example={"skill": 65},
    rulings=["breaks_follow_score", "fractions_round_down"],
    fills={"Agent": _agent},
)
def calculate(
    rules: Rules,
    *,
    skill: Annotated[int, trained_style_field()],
    weapon_skill: Annotated[int | None, score_field("Weapon skill", hint="Empty if unarmed")] = None,
    modifier: Annotated[int, modifier_field()] = 0,
    rolls: Annotated[tuple[int, ...], Rolls()] = (),
) -> Result:
    """Can I knock that weapon away, and where does it land?"""
    armed = weapon_skill is not None
    score = (
        [Term("Style skill", skill)]
        if weapon_skill is None
        else blend_terms(rules, skill, weapon_skill, rules.disarm.blend_divisor)
    )
    target = Sum(
        "Target", [*score, Term("Disarm", rules.disarm.penalty, rules.disarm), modifier_term(rules, modifier)]
    )
    check = check_at(rules, target.total)
    story = Story(rolls)
    with story.playing():
        _play(rules, story, check, armed)
    return Result(
        values={"target": check.target, "p_pass": check.p_pass},
        headline=story.headline,
        facts=check_facts(check),
        warnings=target_warnings(rules, check),
        lead=story.log(),
        working=[target, ruling("Basic Melee cannot be used, armed or not.", rules.disarm)],
        blocks=[outcome_table(check, _effects(rules, armed), story.outcomes.get(DISARM))],
        next_roll=story.next_roll,
    )


def _play(rules: Rules, story: Story, check: Check, armed: bool) -> None:
    match story.check(DISARM, check):
        case "lucky" | "success" as outcome:
            feet = story.feet("Disarmed! Distance", rules.disarm.dice.foe_weapon_feet)
            story.end(f"Disarmed: it lands {feet} away", f"The weapon lands {feet} from the foe.")
            if outcome == "lucky":
                story.end("Disarmed, and the foe loses a turn", STARTLED)
        case "failure":
            story.end("The foe keeps the weapon", KEPT)
        case "bad" if armed:
            feet = story.feet("Fumbled! Distance", rules.disarm.dice.own_weapon_feet)
            story.end(f"Your weapon lands {feet} away", "You have lost your own weapon.")
        case "bad":
            story.end("Off balance: you lose a turn", OFF_BALANCE)


def _effects(rules: Rules, armed: bool) -> dict[Outcome, str]:
    disarmed = f"The foe's weapon lands {number(rules.disarm.dice.foe_weapon_feet)} feet away."
    dropped = f"Your own weapon lands {number(rules.disarm.dice.own_weapon_feet)} feet away."
    return {
        "lucky": f"{disarmed} {STARTLED}",
        "success": disarmed,
        "failure": KEPT,
        "bad": dropped if armed else OFF_BALANCE,
    }
