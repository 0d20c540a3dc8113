from typing import Annotated

from cornerman.kit import Doing, Log, NextRoll, Note, Result, Rules, Table, calculator

from .model.checks import Check
from .model.scene.history import suggestion
from .running.saving import saved_step
from .running.script import AGENTS, EXAMPLE, STEPS, TypedAgent, played
from .running.stage import stage
from .views.in_force import SWITCHES
from .views.scene.moment import moment_of
from .views.scene.words import card, names_in


@calculator(
    "Run a scene",
    aliases="top secret fight, top secret combat tracker, scene tracker, several agents, track effects, "
    "several chokes, run a top secret fight",
    pages=["lasting-effects"],
    example={"steps": EXAMPLE},
    rulings=SWITCHES,
    doing=Doing.FIGHTING,
    stage=stage,
)
def calculate(
    rules: Rules,
    *,
    agents: Annotated[tuple[TypedAgent, ...], AGENTS] = (),
    steps: Annotated[str, STEPS] = "",
) -> Result:
    """What does each agent need to roll, after all that has happened?"""
    journal, targets = played(rules, agents, steps)
    position = journal.position
    scene, names, log = position.scene, names_in(position.scene), journal.log()
    moment = moment_of(rules, position, suggestion(rules, position))
    roll, cards = moment.roll, [card(rules, scene, names, each) for each in scene.members]
    rows = [[each.name, each.side, each.health, "; ".join(each.marks)] for each in cards]
    return Result(
        values={
            "targets": targets,
            "turn": scene.turn,
            "over": scene.is_ended,
            "next_step": moment.choice and saved_step(moment.choice),
            "next_die": roll and roll.dice.name,
            "next_target": roll.purpose.target if roll and isinstance(roll.purpose, Check) else None,
            "agents": [
                {
                    "name": names[me.id],
                    "status": me.status,
                    "con": me.agent.con and me.con,
                    "bruise": me.bruise,
                    "wound": me.wound,
                    "conditions": list(cards[me.id - 1].marks),
                }
                for me in scene.members
            ],
            "log": log,
        },
        headline=moment.headline,
        facts=moment.facts,
        lead=[*map(Note, moment.notes), Table("Agents", ["Agent", "Side", "CON", "Conditions"], rows)],
        working=moment.working,
        blocks=[Log("Log", log)] if log else [],
        next_roll=NextRoll(moment.prompt, roll.dice) if roll else None,
    )
