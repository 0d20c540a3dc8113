"""A fighter's choice of defense, with the odds of each."""

from collections.abc import Iterator
from dataclasses import replace

from cornerman.kit import Fact, Note, number, percent, signed, unofficial

from ...model.defenses.defending import limb_struck
from ...model.defenses.options import Defense, Defenses
from ...model.defenses.scores import breaks_up_to
from ...model.scene.state import Combatant, Scene
from ...model.scene.steps import Defend
from ..defenses import why_barred
from ..working import name_of
from .names import Names, footwork_name, means_name, way_name, worked
from .offers import Menu, Moment, Option
from .reminders import crippling_reminder

_TITLES = {
    "means": "Defense",
    "footwork": "Footwork",
    "riposte": "Riposte",
    "way": "Technique",
    "at_extremity": "Strikes back at",
    "feverish": "Feverish Defense",
    "friend": "Sacrificial Dodge",
}
_FOLDED = ("feverish", "friend")


def defending(options: Defenses, scene: Scene, me: Combatant, names: Names, defend: Defend) -> Moment:
    defense = options.all(defend).get(defend.means)
    is_defenseless = options.best.means.kind is None

    def option(name: str, other: Defend) -> Option:
        made = options.all(other).get(other.means)
        odds = (
            f"{number(made.score.value)} · stops {percent(options.chance(other))}"
            if made and name != "friend"
            else ""
        )
        return Option(
            _label(options, names, name, other), other, getattr(other, name) == getattr(defend, name), odds
        )

    def menu(name: str, others: list[Defend]) -> Menu:
        if name == "friend" and is_defenseless:
            return Menu(name, _TITLES[name], [option(name, each) for each in others], "all")
        if name != "means":
            return Menu(
                name,
                _TITLES[name],
                [option(name, each) for each in others],
                "folded" if name in _FOLDED else "closed",
            )
        useful = (each for each in others if each == defend or not options.is_outdone(each))
        return Menu(name, _TITLES[name], [option(name, each) for each in useful], "all")

    def drafts(name: str, others: list[Defend]) -> list[Defend]:
        """The defense that each option leads to. Choosing no technique goes back to the best defense."""
        plain = replace(options.best, modifier=defend.modifier)
        return [plain if name == "way" and defend.way and not each.way else each for each in others]

    offered = sorted(options.menus.alternatives(defend), key=lambda each: each[0] == "way")
    menus = [menu(name, drafts(name, others)) for name, others in offered]
    facts = []
    if defense:
        score, chance = number(defense.score.value), percent(options.chance(defend))
        facts = [Fact(means_name(defend.means), score), Fact("Stops it", chance)]
    return Moment(
        f"{names[me.id]} {'cannot defend' if is_defenseless else 'defends'}{' again' * bool(options.tried)}",
        choice=defend,
        facts=facts,
        notes=[*crippling_reminder(scene, me), *_breakage(options, defense)],
        menus=menus,
        working=[
            *([worked(means_name(defend.means), defense.score)] if defense else []),
            *_notes(options, defend),
        ],
        next="" if defense or defend.friend else "Take the hit",
    )


def _label(options: Defenses, names: Names, name: str, defend: Defend) -> str:
    if name == "means":
        return means_name(defend.means)
    if name == "riposte":
        return signed(-defend.riposte) if defend.riposte else "None"
    if name == "way":
        return way_name(defend.way) if defend.way else "None"
    if name == "at_extremity" and options.threat.attack:
        return name_of(limb_struck(options.threat.attack, defend.at_extremity))
    if name == "feverish":
        return "Yes, for FP" if defend.feverish else "No"
    if name == "friend":
        return f"By {names[defend.friend]}" if defend.friend else "None"
    return footwork_name(defend.footwork)


def _notes(options: Defenses, defend: Defend) -> Iterator[Note]:
    for means, defense in options.all(replace(defend, riposte=0)).items():
        if defense.barred:
            yield why_barred(means_name(means), defense.barred)
    yield from map(unofficial, options.rulings(defend))


def _breakage(options: Defenses, defense: Defense | None) -> Iterator[str]:
    if (
        defense
        and defense.parry
        and (up_to := breaks_up_to(options.rules, options.me, options.threat, defense.parry))
    ):
        yield f"That blow is heavy. A weapon that parries it breaks on {up_to} or less, on one die."
