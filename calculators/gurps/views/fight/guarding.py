"""A fighter's choice of defense, with the odds of each."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import starmap

from cornerman.kit import Fact, Note, number, percent, signed, unofficial

from ...model.defender import Footwork
from ...model.fight.events import Defend
from ...model.fight.guards import Guards
from ..defenses import why_barred
from ..working import name_of
from .names import Names, means_name, worked
from .offers import Menu, Moment, Option
from .reminders import crippling_reminder

_TITLES = {"means": "Defense", "footwork": "Footwork", "riposte": "Riposte"}


def guarding(guards: Guards, names: Names, defend: Defend) -> Moment:
    offer = guards.offers(defend).get(defend.means)

    def option(name: str, other: Defend) -> Option:
        made = guards.offers(other).get(other.means)
        odds = f"{number(made.defense.score.value)} · {percent(made.defense.roll.p_success)}" if made else ""
        return Option(_label(name, other), other, getattr(other, name) == getattr(defend, name), odds)

    def menu(name: str, others: list[Defend]) -> Menu:
        if name != "means":
            return Menu(name, _TITLES[name], [option(name, each) for each in others])
        useful = (each for each in others if each == defend or not guards.is_outdone(each))
        return Menu(name, _TITLES[name], [option(name, each) for each in useful], "all")

    menus = list(starmap(menu, guards.menus.alternatives(defend)))
    facts = []
    if offer:
        score, chance = number(offer.defense.score.value), percent(offer.defense.roll.p_success)
        facts = [Fact(means_name(defend.means), score), Fact("Stops it", chance)]
    return Moment(
        f"{names[guards.me.id]} defends{' again' if guards.asked.tried else ''}",
        choice=defend,
        facts=facts,
        notes=list(crippling_reminder(guards.me)),
        menus=menus,
        working=[
            *([worked(means_name(defend.means), offer.defense.score)] if offer else []),
            *_notes(guards, defend),
        ],
        next="" if offer else "Take the hit",
    )


def _label(name: str, defend: Defend) -> str:
    if name == "means":
        return means_name(defend.means)
    if name == "riposte":
        return signed(-defend.riposte) if defend.riposte else "None"
    return "Stands" if defend.footwork is Footwork.NONE else name_of(defend.footwork)


def _notes(guards: Guards, defend: Defend) -> Iterator[Note]:
    for means, offer in guards.offers(replace(defend, riposte=0)).items():
        if offer.defense.barred:
            yield why_barred(means_name(means), offer.defense.barred)
    yield from map(unofficial, guards.rulings(defend))
