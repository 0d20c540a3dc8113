"""One way to spend points, as a link to a calculator that plays it with the points spent."""

from dataclasses import replace

from cornerman.kit import Handoff, Rules, counted

from ..characters.snapshots import snapshot_of
from ..model.advice.search import Build, Part
from ..model.advice.spending import Advice
from ..model.fighters.moves import Move
from ..model.fighters.techniques import targeted_gain
from ..model.targets import strike_at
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
    scores = [ring.kick_defense if each.attack.move is Move.KICK else None for each in build.parts]
    if all(scores):
        inputs["defense"] = ring.kick_defense
    if drill.attacks == 1 or ring.rules.combinations.off:
        attack, target, _ = build.parts[0]
        inputs = {name: each for name, each in inputs.items() if name not in OF_COMBINATIONS}
        inputs |= {"attack": move_name(attack.name), "target": target, **vars(build.style)}
        inputs |= {"range": ring.yards} if attack.ranged else {}
        return Handoff("Open in Attack", "gurps/attack", inputs | {"rapid_strike": drill.attacks > 1})
    for place, (part, score) in enumerate(zip(build.parts, scores, strict=True), 1):
        row = {"attack": move_name(part.attack.name), "target": name_of(part.target), "defense": score}
        inputs |= {f"attacks.{place}.{column}": value for column, value in row.items() if value}
    inputs |= {"points": drill.levels.price} if drill.is_combination else {"rapid_strike": True}
    inputs |= {"each_hand": True} if drill.each_hand else {}
    return Handoff(
        "Open in Combination odds",
        "gurps/combination-odds",
        inputs | {"goal": advice.measure, "unhurt": True},
    )


def builder_link(advice: Advice, build: Build) -> Handoff:
    """A link to the Combination builder, for the build's notation and cost."""
    drill, inputs = build.drill, dict[str, object]()
    for place, part in enumerate(build.parts, 1):
        inputs |= {
            f"attacks.{place}.{name}": each for name, each in _row(advice.ring.rules, build, part).items()
        }
    inputs |= {"points": drill.levels.price, "master": build.lead.attack.master, "each_hand": drill.each_hand}
    return Handoff("Write the best Combination on your sheet", "gurps/combination", inputs)


def _row(rules: Rules, build: Build, part: Part) -> dict[str, object]:
    student, (attack, target, _) = build.student, part
    skill, added = student.attacks[0].skill, build.technique.bought * (attack == build.lead.attack)
    level = attack.level + build.skill.bought + added
    if attack.rule:
        return {
            "skill": f"{skill} {move_name(attack.name)}",
            "skill_level": level,
            "move": Move.TECHNIQUE,
            "target": None if attack.rule.words.pays_for_the_target else target,
        }
    aimed = targeted_gain(rules, student.fighter, attack, target) + build.aiming.bought * (part == build.lead)
    is_improved = added or aimed or student.kicking(rules, attack)
    return {
        "skill": skill,
        "skill_level": student.skill + build.skill.bought,
        "move": attack.move,
        "target": target,
        "level": level + strike_at(rules, target).amount + aimed if is_improved else None,
    }
