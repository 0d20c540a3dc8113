"""The data for the home page's groups of calculators, and for the chart of options that combine."""

from collections.abc import Iterator
from dataclasses import dataclass

from cornerman.book import Game
from cornerman.book.models import Relation
from cornerman.kit import Doing
from cornerman.kit.calculator import Calculator


@dataclass(frozen=True)
class Pairings:
    """How one option goes with each of the others in the chart."""

    stated: dict[str, Relation]
    by_its_own_rule: list[str]
    """The options that are settled by its `combines_with_others`."""
    unstated: list[str]


def by_doing(game: Game) -> Iterator[tuple[str, list[Calculator]]]:
    """The calculators under each heading, with the everyday tasks first."""
    usable = [each for each in game.calculators.values() if not game.is_off(each.pages[0])]
    for doing in Doing:
        if found := [each for each in usable if each.doing is doing]:
            yield doing.value, sorted(found, key=lambda each: (not each.task, each.title))


def tasks(game: Game) -> list[Calculator]:
    return [each for _, group in by_doing(game) for each in group if each.task]


def charted(game: Game) -> list[str]:
    """The options that have a stated relation, by title."""
    related = (slug for slug, rule in game.rules.items() if game.relations[slug] or rule.combines_with_others)
    return sorted(related, key=lambda slug: game.rules[slug].title)


def pairings(game: Game, slug: str) -> Pairings:
    stated = dict(game.relations[slug])
    rest = [other for other in charted(game) if other != slug and other not in stated]
    if game.rules[slug].combines_with_others:
        return Pairings(stated, rest, [])
    stated |= {other: found for other in rest if (found := game.rules[other].combines_with_others)}
    return Pairings(stated, [], [other for other in rest if other not in stated])
