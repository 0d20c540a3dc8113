"""A fight as an ordinary answer, for the command and for a worked example."""

from cornerman.kit import Log, NextRoll, Note, Result, Rules, Table, number

from ...model.fight import Fight, suggestion
from ...running.steps import as_step
from .log import Teller
from .moment import moment_of
from .names import Names
from .roster import conditions, in_order


def summary(rules: Rules, fight: Fight, warning: str) -> Result:
    scene, names = fight.scene, Names(fight.scene)
    moment = moment_of(rules, fight, names, suggestion(rules, fight))
    log = list(Teller(rules, names).lines(fight))
    fighters = [
        {
            "number": each.id,
            "name": names[each.id],
            "side": each.side,
            "hp": each.body.hp_now,
            "status": each.status,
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
            "steps": fight.steps,
            "over": fight.is_over,
            "winner": next(iter(scene.sides_in), None) if fight.is_over else None,
            "waiting_for": fight.question.who or None,
            "next_step": moment.choice and as_step(moment.choice),
            "next_roll": moment.roll and moment.roll.purpose,
            "next_target": moment.roll and moment.roll.target and moment.roll.target.value,
            "hp": [each.body.hp_now for each in scene.fighters],
            "fighters": fighters,
            "log": log,
        },
        headline=moment.headline,
        facts=moment.facts,
        lead=[*map(Note, moment.notes), Table("Fighters", ["Fighter", "Side", "HP", "Conditions"], rows)],
        warnings=[Note(warning)] if warning else [],
        working=moment.working,
        blocks=[Log("Log", log)] if log else [],
        next_roll=NextRoll(moment.prompt, moment.roll.dice) if moment.roll and moment.roll.dice else None,
    )
