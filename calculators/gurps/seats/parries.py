"""The Parries that a calculator asks about one at a time: each from a sheet, or typed, or both."""

from dataclasses import replace

from cornerman.kit import Refusal

from ..characters.defenses import spare_parries
from ..model.defenses.barred import most_riposte
from ..model.defenses.options import Defenses, worth
from ..model.fighters.fighter import JUDO_AND_KARATE, Parry, UnarmedSkill
from ..model.fighters.parry import base_parry
from ..model.scene.steps import Defend
from ..views.defense_form import ParryWith
from .seated import Seated

_SKILLS = {ParryWith.JUDO_OR_KARATE: UnarmedSkill.KARATE, ParryWith.BOXING: UnarmedSkill.BOXING}


def typed_parry(name: str) -> Parry:
    return Parry(name=name, score=0, level=0, own_limb=True)


def ready_parries(options: Defenses, defend: Defend) -> list[Parry]:
    """The Parries that the fighter has a hand for, best first."""
    return [
        each.parry for each in sorted(options.all(defend).values(), key=worth, reverse=True) if each.parry
    ]


def other_parries(seated: Seated, ready: list[Parry]) -> list[Parry]:
    """The Parries that the fighter could make with other things in their hands."""
    spare = spare_parries(seated.rules, seated.sheet) if seated.sheet else []
    spare = spare if seated.fighter.anatomy.has_arms else []
    return [replace(each, own_limb=True) for each in (*seated.fighter.parries, *spare) if each not in ready]


def with_another_hand(ready: list[Parry], first: Parry | None) -> Parry | None:
    """The best Parry with a different hand. A second unarmed skill does not count."""
    others = (each for each in ready if first and each != first and not (each.unarmed and first.unarmed))
    return next(others, None)


def scored(seated: Seated, input_name: str, own: Parry | None, name: str) -> Parry | None:
    """The sheet's Parry, or else a typed one of this name, with the score of that input."""
    score = seated.figure(input_name, own.score if own else None)
    return None if score is None else replace(own or typed_parry(name), score=score)


def take_parry(seated: Seated, own: Parry | None, name: str, prefix: str = "") -> Parry | None:
    """Reads parry, parry_with and master."""
    parry = scored(seated, f"{prefix}parry", own, name)
    kind = seated.figure(f"{prefix}parry_with", _kind_of(own) if own else ParryWith.WEAPON)
    master = seated.figure(f"{prefix}master", bool(own and own.master))
    if parry and kind is not _kind_of(parry):
        parry = replace(
            parry,
            fencing=kind is ParryWith.FENCING,
            unbalanced=kind is ParryWith.UNBALANCED,
            unarmed=kind in (*_SKILLS, ParryWith.BARE_HANDS),
            unarmed_skill=_SKILLS.get(kind),
            own_limb=True,
        )
    return parry and replace(parry, master=master)


def check_riposte(seated: Seated, input_name: str, parry: Parry, penalty: int) -> None:
    rules = seated.rules
    if penalty > (most := most_riposte(rules, parry)):
        base = base_parry(rules, parry.level, parry.enhanced_parry).value
        room = f"the penalty must be from 0 to {most}" if most else "there is no room for a penalty"
        floor = f"A Riposte cannot take Parry below {rules.riposte.lowest_parry}"
        message = f"{floor}, counting only skill and Enhanced Parry. Yours is {base}, so {room}."
        raise Refusal(input_name, message, rules.riposte)


def _kind_of(parry: Parry) -> ParryWith:
    if parry.unarmed_skill in JUDO_AND_KARATE:
        return ParryWith.JUDO_OR_KARATE
    if parry.unarmed:
        return ParryWith.BOXING if parry.unarmed_skill is UnarmedSkill.BOXING else ParryWith.BARE_HANDS
    if parry.fencing:
        return ParryWith.FENCING
    return ParryWith.UNBALANCED if parry.unbalanced else ParryWith.WEAPON
