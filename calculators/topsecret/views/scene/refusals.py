"""The messages for steps that a scene refuses."""

from cornerman.kit import Refusal, Rules, number

from ...model.scene.acts import barred, rule_of
from ...model.scene.history import Position
from ...model.scene.steps import Act, Misstep, Step, ToDamage, ToRoll, ToWithstand
from .log import purpose_of
from .words import BARS, STATUSES, TECHNIQUES, names_in


def refusal_of(rules: Rules, position: Position, step: Step, misstep: Misstep) -> Refusal:
    scene, field, allowed = position.scene, misstep.field, misstep.allowed
    names = names_in(scene)
    if not field:
        return Refusal("steps", f"That cannot come now: the scene is waiting for {_awaited(position)}.")
    if isinstance(allowed, range) and allowed:
        return Refusal("steps", f"The {field} must be from {number(allowed[0])} to {number(allowed[-1])}.")
    if isinstance(step, Act) and field in ("who", "technique") and 0 < step.who <= len(scene.members):
        me = scene[step.who]
        if not me.is_in:
            return Refusal("steps", f"{names[me.id]} cannot act: {STATUSES[me.status].lower()}.")
        if 0 <= step.at <= len(scene.members) and (bar := barred(rules, scene, step)):
            message = f"{TECHNIQUES[step.technique]} is barred to {names[me.id]}: {BARS[bar]}."
            return Refusal("steps", message, rule_of(rules, step.technique))
    shown = [
        names[each] if field == "at" and isinstance(each, int) else str(each) for each in allowed if each
    ]
    advice = f" It must be one of {', '.join(shown)}." if shown else ""
    return Refusal("steps", f"That “{field}” is not allowed here.{advice}")


def _awaited(position: Position) -> str:
    asked, names = position.question, names_in(position.scene)
    match asked:
        case ToRoll():
            return f"{names[asked.who]} to roll {purpose_of(asked)}"
        case ToDamage():
            return f"the damage to {names[asked.who]}"
        case ToWithstand():
            return f"{names[asked.who]} to say whether to withstand this blow"
    return "an agent to act"
