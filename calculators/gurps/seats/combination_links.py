"""Links a Combination in the builder to its odds."""

from cornerman.kit import Form, Handoff, Rules, Sheet

from ..characters.combinations import NEW, attack_for
from ..model.attacks.combinations import Combination
from ..model.attacks.means import Means
from ..model.fighters.moves import Move
from ..views.working import name_of
from .choices import choices_of
from .seated import Seated

TITLE = "Will it land? See the odds"


def odds_link(rules: Rules, form: Form, sheet: Sheet | None, combination: Combination) -> Handoff:
    """The link. It includes the character if every attack is one of theirs, and otherwise only the levels."""
    choices = choices_of(Seated(rules, form, "fighter")) if sheet else []
    names = {each.attack: each.name for each in reversed(choices)}
    own = [
        attack_for((each.attack for each in choices), s.part.skill, s.part.move) for s in combination.steps
    ]
    inputs: dict[str, object] = {
        "remaining_penalty": abs(combination.penalty_left),
        "master": combination.master,
    }
    if all(own):
        inputs = {"fighter": sheet, "points": combination.purchase.used, "combination": NEW}
        inputs |= {"each_hand": True} if combination.each_hand else {}
        inputs |= {"master": combination.master} if form.is_typed("master") else {}
    for place, (step, attack) in enumerate(zip(combination.steps, own, strict=True), 1):
        row: dict[str, object] = {"level": step.level.value}
        if attack and all(own):
            is_typed = any(form.is_typed(f"attacks.{place}.{each}") for each in ("skill_level", "level"))
            target = step.part.target if step.part.move is not Move.THROW else None
            row = (row if is_typed else {}) | {"attack": names[attack], "target": target and name_of(target)}
        else:
            row["needs_previous"] = step.setup == place - 1
            row["needs_first"] = step.setup is not None and step.setup < place - 1
            row["means"] = step.part.move if step.part.move.value in set(Means) else None
        inputs |= {f"attacks.{place}.{name}": value for name, value in row.items() if value is not None}
    return Handoff(TITLE, "gurps/combination-odds", inputs)
