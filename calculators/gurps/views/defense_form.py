"""Defense's own inputs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from cornerman.kit import Choice, Form, Number, Refusal, Rules, Switch, signed

from ..model.attacks.combination_play import foe_defense_bonus
from ..model.attacks.delivery import declared_option
from ..model.attacks.threat import Threat
from ..model.defenses.scores import dual_weapon_penalty
from ..model.scene.steps import Footwork
from . import fields
from .working import name_of

FIRST, SECOND = "Parry", "Second Parry"
"""The names of typed Parries."""


class ParryWith(StrEnum):
    WEAPON = auto()
    FENCING = auto()
    UNBALANCED = auto()
    JUDO_OR_KARATE = auto()
    BOXING = auto()
    BARE_HANDS = auto()


class Used(StrEnum):
    """What the defender's own last attack was made with."""

    OTHER = auto()
    PARRY = auto()
    SECOND_PARRY = auto()
    SHIELD = auto()
    KICK = auto()


_PARRIES: Mapping[str, str] = {
    ParryWith.WEAPON: "A weapon",
    ParryWith.FENCING: "Fencing (F)",
    ParryWith.UNBALANCED: "Unbalanced (U)",
    ParryWith.JUDO_OR_KARATE: "Judo or Karate",
    ParryWith.BOXING: "Boxing",
    ParryWith.BARE_HANDS: "Other bare hands",
}
_USED: Mapping[str, str] = {
    Used.PARRY: "What I parry with",
    Used.SECOND_PARRY: "My second Parry",
    Used.SHIELD: "My shield",
    Used.KICK: "A kick",
    Used.OTHER: "None of these",
}


def deceptive_field(rules: Rules) -> Number:
    return replace(fields.deceptive_field()(rules), label="Foe's Deceptive levels", hint="")


def telegraphic_field(rules: Rules) -> Switch:
    return Switch("Foe's attack is Telegraphic", option=rules.telegraphic_attack)


def retreat_field(rules: Rules) -> Switch:
    return Switch("Retreat", option=rules.retreat)


def parry_with_field(label: str, **extras: Any) -> Choice:
    return Choice(label, _PARRIES, **extras)


def made_field(label: str, **extras: Any) -> Number:
    return Number(label, 0, 9, hint="Since your turn.", cleared_by=["fighter"], **extras)


def used_field() -> Choice:
    return Choice("You last attacked with", _USED, hint="For Committed Attack, or a U weapon.", more=True)


def footwork_field(rules: Rules) -> Choice:
    ways: dict[str, str] = {
        each: name_of(each) for each in Footwork if each not in (Footwork.NONE, Footwork.DROP)
    }
    return Choice("Kind of retreat", ways, more=True, option=rules.dive_sideslip_slip)


def riposte_field(label: str) -> Callable[[Rules], Number]:
    return lambda rules: Number(
        label, 0, 40, is_size=True, hint="The penalty.", more=True, option=rules.riposte
    )


def rhythm_field(rules: Rules) -> Switch:
    bonus = signed(rules.combinations.defense_after_failure)
    label = f"Their Combination has missed or been stopped ({bonus})"
    return Switch(label, more=True, option=rules.combinations)


def dual_weapons_field(rules: Rules) -> Switch:
    label = f"Both blows of a Dual-Weapon Attack ({signed(rules.dual_weapon_attack.single_foe_defense)})"
    return Switch(label, more=True, option=rules.dual_weapon_attack)


def as_declared(rules: Rules, plain: Threat, form: Form) -> Threat:
    """The threat with the foe's declared options. The foe's skill may be unknown, so no limit is checked."""
    given = form.values
    if given["telegraphic"] and given["deceptive"]:
        message = "The foe's attack cannot be both Telegraphic and Deceptive. Drop one."
        raise Refusal("deceptive", message, rules.telegraphic_attack)
    option = declared_option(rules, telegraphic=given["telegraphic"], deceptive=given["deceptive"])
    if (
        given["foe_riposte_penalty"]
        and option.rule
        and option.rule.relation(rules.riposte).verdict == "barred"
    ):
        message = f"The foe's attack cannot be both a Riposte and {name_of(option.delivery)}. Drop one."
        raise Refusal("foe_riposte_penalty", message, option.rule)
    rhythm = foe_defense_bonus(rules, 1, (False,)).parts if given["broken_rhythm"] else ()
    dual = [dual_weapon_penalty(rules)] if given["dual_weapons"] else []
    return plain._replace(option=option, feint=given["feint"], extra=(*plain.extra, *rhythm, *dual))
