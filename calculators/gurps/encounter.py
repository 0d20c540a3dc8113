from dataclasses import replace
from typing import Annotated

from cornerman.kit import Doing, Form, Refusal, Result, Rules, Text, calculator
from cornerman.kit.fights.steps import Script
from cornerman.kit.wording import quoted

from .fight import calculate as fight
from .model.fight.encounter import Curve, Trials, kinds_in
from .model.scene.state import Scene
from .running.odds import EXAMPLE, RUNS, SEED, USUAL_RUNS, USUAL_SEED, stage
from .running.script import journal_of
from .views.encounter import odds_result

SIDES = Script("Sides", takes="joining steps such as “Blue: fencer; Red: 3 thug”, or a saved fight's steps")


@calculator(
    "Will they survive?",
    aliases="encounter odds, balance an encounter, encounter difficulty, simulate a fight, combat simulator, "
    "party odds, total party kill, tpk, is this fight too hard, how many enemies, even fight, "
    "challenge rating, monte carlo, will the party survive, will we survive",
    pages=["turn-order"],
    example={"sides": EXAMPLE, "runs": 4},
    rulings=fight.rulings,
    doing=Doing.FIGHTING,
    stage=stage,
    saves_as="fight",
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    sides: Annotated[str, SIDES],
    runs: Annotated[int, RUNS] = USUAL_RUNS,
    seed: Annotated[int, SEED] = USUAL_SEED,
    how_many: Annotated[str, Text("Fighter whose number is varied", longest=200)] = "",
) -> Result:
    """Who is likely to win this fight, how long will it take, and who may die?"""
    try:
        position = journal_of(rules, sides, form.character).position
    except Refusal as refusal:
        raise Refusal.of(replace(each, input="sides") for each in refusal.faults) from None
    if not position.scene.is_contested:
        raise Refusal("sides", "Two sides must be able to fight, as in “Blue: fencer; Red: thug”.")
    trials = Trials(rules, position, seed, runs)
    curve = Curve(rules, position.scene, _named(position.scene, how_many), seed) if how_many else None
    for job in (trials, curve):
        while job and job.progress < 1:
            job.play()
    return odds_result(rules, trials, curve)


def _named(scene: Scene, typed: str) -> int:
    """The fighter with this name, or this side and name. Of two, the one who joined later."""
    kinds = {f"{each.side}: {each.profile.fighter.name}": each.id for each in kinds_in(scene)}
    wanted = " ".join(typed.replace(":", ": ").casefold().split())
    for name, who in reversed(kinds.items()):
        if wanted in (name.casefold(), name.casefold().partition(": ")[2]):
            return who
    raise Refusal("how_many", f"Nobody here is called {quoted(typed)}. Choose from: {'; '.join(kinds)}.")
