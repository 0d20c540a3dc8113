"""A fight as an ordinary answer, for the command and for a worked example."""

from cornerman.kit import Log, NextRoll, Note, Result, Rules, Table, number
from cornerman.kit.journal import Journal

from ...model.dice_rolls import TargetRoll, ToRoll
from ...model.fight import Fight, suggestion
from ...model.fight.forecast import Forecast
from ...saving.steps import saved_step
from .moment import moment_of
from .names import Names
from .phrases import is_read_from_the_book
from .roster import conditions, in_order


def summary(rules: Rules, journal: Journal[Fight]) -> Result:
    fight = journal.position
    scene, names = fight.scene, Names(fight.scene)
    moment = moment_of(rules, journal, names, suggestion(rules, fight))
    log, roll = journal.log(), moment.roll
    is_rolled = not is_read_from_the_book(moment.choice)
    fighters = [
        {
            "number": each.id,
            "name": names[each.id],
            "side": each.side,
            "hp": each.body.hp_now,
            "status": each.status,
            "site_plays": each.site_plays,
            "conditions": conditions(rules, scene, names, each),
        }
        for each in in_order(scene)
    ]
    rows = [
        [
            names[me.id],
            me.side,
            f"{number(me.body.hp_now)}/{me.body.hp}",
            ", ".join(conditions(rules, scene, names, me)),
        ]
        for me in in_order(scene)
    ]
    return Result(
        values={
            "round": scene.round,
            "steps": journal.steps,
            "over": fight.is_over,
            "winner": next(iter(scene.sides_in), None) if fight.is_over else None,
            "waiting_for": fight.question.who or None,
            "next_step": moment.choice and saved_step(moment.choice),
            "next_roll": roll and roll.purpose,
            "next_target": roll.target.value if isinstance(roll, TargetRoll) else None,
            "forecast": moment.forecast and forecast_values(moment.forecast),
            "hp": [each.body.hp_now for each in scene.fighters],
            "fighters": fighters,
            "log": log,
        },
        headline=moment.headline,
        facts=moment.facts,
        lead=[*map(Note, moment.notes), Table("Fighters", ["Fighter", "Side", "HP", "Conditions"], rows)],
        working=moment.working,
        blocks=[Log("Log", log)] if log else [],
        next_roll=NextRoll(moment.prompt, roll.dice) if isinstance(roll, ToRoll) and is_rolled else None,
    )


def forecast_values(odds: Forecast) -> dict[str, object] | None:
    """A forecast's values, named as in `gurps/attack`. None for a contest."""
    return odds.attempt and {
        "roll": odds.attempt.aim.skill.value,
        "foe_defense": odds.defenses[0].score.value if odds.defenses else None,
        "p_lands": odds.chance,
        "mean_injury": odds.prospects and odds.prospects.mean_injury,
    }
