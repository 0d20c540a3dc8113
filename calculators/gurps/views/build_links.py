"""One way to spend points, as a link to a calculator that plays it with the points spent."""

from dataclasses import replace

from cornerman.kit import Handoff, counted

from ..characters.snapshots import snapshot_of
from ..model.advice.search import Build
from ..model.advice.spending import Advice
from ..model.fighters.moves import Move
from ..model.fighters.techniques import targeted_gain
from .fight.names import move_name
from .working import name_of

OF_COMBINATIONS = ("defense_bonus_stacks", "masters_keep_each_hand_penalty")
"""The rulings that Attack has no switch for."""


def link(advice: Advice, build: Build, foe: dict[str, object]) -> Handoff:
    """The link for a build. `foe` holds the inputs that name the foe, set their defense and switch
    rulings."""
    drill, trained, ring = build.drill, advice.trained(build), advice.ring
    name = f"{trained.name}, with {counted(build.price, 'point')} spent" if build.price else trained.name
    inputs = {"fighter": snapshot_of(replace(trained, name=name)), **foe}
    if build.attack.move is Move.KICK and ring.kick_defense:
        inputs["defense"] = ring.kick_defense
    if drill.attacks == 1 or ring.rules.combinations.off:
        inputs = {name: each for name, each in inputs.items() if name not in OF_COMBINATIONS}
        inputs |= {"attack": move_name(build.attack.name), "target": build.target, **vars(build.style)}
        return Handoff("Open in Attack", "gurps/attack", inputs | {"rapid_strike": drill.attacks > 1})
    for place in range(1, drill.attacks + 1):
        row = {"attack": move_name(build.attack.name), "target": name_of(build.target)}
        inputs |= {f"attacks.{place}.{column}": value for column, value in row.items()}
    inputs |= {"points": drill.levels.price} if drill.is_combination else {"rapid_strike": True}
    inputs |= {"each_hand": True} if drill.each_hand else {}
    return Handoff(
        "Open in Combination odds",
        "gurps/combination-odds",
        inputs | {"goal": advice.measure, "unhurt": True},
    )


def builder_link(advice: Advice, build: Build) -> Handoff:
    """A link to the Combination builder, for the build's notation and cost."""
    drill, student, rules = build.drill, advice.student, advice.ring.rules
    is_improved = build.kicking.bought or build.aiming.bought or student.kicking(rules, build.attack)
    is_improved = is_improved or targeted_gain(rules, student.fighter, build.attack, build.target)
    part = {
        "skill": build.attack.skill,
        "skill_level": student.skill + build.skill.bought,
        "move": build.attack.move,
        "target": build.target,
        "level": build.level - drill.penalty - drill.levels.bought if is_improved else None,
    }
    parts = {f"attacks.{at}.{name}": part[name] for at in range(1, drill.attacks + 1) for name in part}
    inputs = {
        **parts,
        "points": drill.levels.price,
        "master": build.attack.master,
        "each_hand": drill.each_hand,
    }
    return Handoff("Write the best Combination on your sheet", "gurps/combination", inputs)
