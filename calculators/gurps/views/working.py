"""The model's totals, as the working shows them."""

from collections.abc import Mapping
from enum import Enum

from cornerman.kit import Sum, Term, number

from ..model.damage import Damage
from ..model.modifiers import Detail, Modifier, Reason, Total, Why

Labels = Mapping[Reason, str]
"""`{}` in a label stands for the modifier's detail."""

SHARED_LABELS: Labels = {
    Why.SKILL: "Skill",
    Why.DEFENSE: "Defense",
    Why.OTHER: "Other modifiers",
    Why.LOCATION: "{}",
    Why.GRAPPLED_LOCATION: "{}, grappled",
    Why.TELEGRAPHIC: "Telegraphic Attack",
    Why.DECEPTIVE: "Deceptive Attack",
    Why.EVALUATE: "Evaluate",
    Why.FEINT: "Feint",
    Why.PARRY_FROM_SKILL: "From skill {}",
    Why.ENHANCED_PARRY: "Enhanced Parry",
    Why.WEAPON_PARRY: "Weapon",
    Why.COMBAT_REFLEXES: "Combat Reflexes",
    Why.SHIELD: "Shield DB",
    Why.THRUST: "Thrust at ST {}",
    Why.SWING: "Swing at ST {}",
    Why.GIVEN_DAMAGE: "Usual damage",
}


def spoken(detail: Detail | None) -> str:
    """A detail as it is written inside a sentence: `limb artery`, `−2`."""
    if type(detail) is str:
        return detail
    return detail.name.replace("_", " ").lower() if isinstance(detail, Enum) else number(detail)


def name_of(member: Enum) -> str:
    """A member's name as it is written alone: `Limb artery`."""
    return spoken(member).capitalize()


def as_term(modifier: Modifier, labels: Labels | None = None) -> Term:
    """A modifier as a line of the working. `labels` adds to the shared labels, or replaces them."""
    if modifier.reason is Why.RULE and modifier.rule:
        return Term(modifier.rule.title, modifier.amount, modifier.rule)
    label = {**SHARED_LABELS, **(labels or {})}[modifier.reason]
    if modifier.detail is not None:
        filled = label.format(spoken(modifier.detail))
        label = filled[0].upper() + filled[1:]
    return Term(label, modifier.amount, modifier.rule)


def as_sum(title: str, total: Total, labels: Labels | None = None, *, is_modifier: bool = False) -> Sum:
    return Sum(title, [as_term(part, labels) for part in total.parts], is_modifier=is_modifier)


def damage_sum(title: str, damage: Damage, labels: Labels | None = None) -> Sum:
    source = as_term(Modifier(damage.reason, damage.base.adds, damage.rule, damage.detail), labels)
    start = Term(f"{source.label}: {number(damage.base)}", source.amount, source.rule)
    bonuses = (as_term(bonus, labels) for bonus in damage.bonuses)
    return Sum(title, [start, *bonuses], shown_as=number(damage.dice), is_modifier=True)
