"""Which calculators a page holds, and what each starts with there."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cornerman.book import Book, Game
from cornerman.kit.engine import Engine


@dataclass(frozen=True)
class Embed:
    engine: Engine
    start: Mapping[str, object]
    prefix: str = ""
    """Keeps its inputs apart from another calculator's in the page's query string."""
    lead: Mapping[str, object] = field(default_factory=dict)
    """The part of `start` that the rule itself sets."""


def standalone(engine: Engine) -> Embed:
    return Embed(engine, engine.calculator.example)


def embeds_on(book: Book, game: Game, slug: str) -> list[Embed]:
    """A rule's calculators, its lead first. Prefixes do not depend on the lead, so a new one breaks no
    link."""
    if game.is_off(slug):
        return []
    listed = (each for each in game.calculators.values() if slug in each.pages and not each.stage)
    ids = [each.id for each in sorted(listed, key=lambda each: (each.pages.index(slug), each.id))]
    lead = game.rules[slug].lead
    leader = f"{game.id}/{lead.calculator}" if lead else ""
    if leader and leader not in ids and not book.engines[leader].rule.off:
        ids.append(leader)

    def embed(calculator_id: str) -> Embed:
        engine = book.engines[calculator_id]
        changes = lead.inputs if lead and calculator_id == leader else {}
        prefix = "" if calculator_id == ids[0] else f"{calculator_id.partition('/')[2]}:"
        return Embed(engine, {**engine.calculator.example, **changes}, prefix, changes)

    return [embed(each) for each in sorted(ids, key=lambda each: each != leader)]


def homes_of(book: Book, engine: Engine) -> dict[str, Embed]:
    """Each page that holds a calculator, by its address."""
    game = book.games[engine.calculator.game]
    return {f"calculators/{engine.calculator.id}/": standalone(engine)} | {
        f"{game.id}/{slug}/": embed
        for slug in game.rules
        for embed in embeds_on(book, game, slug)
        if embed.engine is engine
    }
