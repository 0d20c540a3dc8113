"""What is typed in the forms of an agent's sheet, as steps."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cornerman.kit import Refusal, Rules
from cornerman.kit.fights.steps import within

from ..model.meditation import Harm
from ..model.scene.history import SCORES
from ..model.scene.state import Agent, Kind, Member, Status, Style, StyleName, Weapon
from ..model.scene.steps import AMOUNTS, MODIFIERS, Amend, Give, Hurt, Step
from ..views.scene.editor import conditions_offered
from .script import TYPED_WEAPON

Fields = Mapping[str, str]
_LONGEST_NOTE = 60


def edited(rules: Rules, me: Member, form: str, fields: Fields) -> Iterator[Step]:
    if form == "hit":
        yield Hurt(me.id, within(fields["amount"], AMOUNTS, "amount", "The damage"), Harm(fields["harm"]))
    elif form == "afflict":
        yield _condition(rules, me, fields)
    elif changes := _changes(rules, me, fields):
        yield Amend(me.id, **changes)


def _changes(rules: Rules, me: Member, fields: Fields) -> dict[str, Any]:
    given = {
        "agent": _agent(range(rules.skills.lowest_level, rules.skills.highest_level + 1), me.agent, fields),
        "con": _number(fields, "con", AMOUNTS, "CON now"),
        "bruise": _number(fields, "bruise", AMOUNTS, "Bruise") or 0,
        "wound": _number(fields, "wound", AMOUNTS, "Wound") or 0,
        "status": Status(fields["status"]),
        "side": fields["side"],
    }
    return {name: value for name, value in given.items() if value not in (None, getattr(me, name))}


def _agent(levels: range, agent: Agent, fields: Fields) -> Agent:
    """The agent with the form's edits applied. A skill that is left blank is removed."""
    styles = (
        Style(name, score, _number(fields, f"level.{name}", levels, "A style's level"))
        for name in dict.fromkeys([*(each.name for each in agent.styles), *StyleName])
        if (score := _number(fields, f"style.{name}", SCORES, "A skill"))
    )
    weapons = (
        replace(weapon, score=score)
        for place, weapon in enumerate(agent.weapons or [Weapon(TYPED_WEAPON, 0)], 1)
        if (score := _number(fields, f"weapon.{place}", SCORES, "A skill"))
    )
    con, wil = _number(fields, "normal_con", SCORES, "Normal CON"), _number(fields, "wil", SCORES, "WIL")
    return Agent(agent.name, tuple(styles), tuple(weapons), con, wil)


def _condition(rules: Rules, me: Member, fields: Fields) -> Give:
    _, condition = conditions_offered(rules)[fields["kind"]]
    condition = replace(condition, turns=_number(fields, "turns", AMOUNTS, "Turns") or condition.turns)
    if condition.kind is Kind.OWN:
        if not 0 < len(text := " ".join(fields["text"].split())) <= _LONGEST_NOTE:
            raise Refusal("text", f"Give your condition a name of up to {_LONGEST_NOTE} characters.")
        condition = replace(
            condition, text=text, amount=_number(fields, "amount", MODIFIERS, "The modifier") or 0
        )
    return Give(me.id, condition)


def _number(fields: Fields, name: str, allowed: range, label: str) -> int | None:
    typed = fields.get(name, "")
    return within(typed, allowed, name, label) if typed.strip() else None
