"""What the search worker indexes: each rule, sub-rule, section, calculator and reference page."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field

from cornerman.book import Book, Game
from cornerman.book.models import Passage, Rule, anchor_of

from . import views
from .pages import game_pages, table_pages

MOST_FIGURES = 4
_MOST_PAGES_IN_A_RANGE = 20


@dataclass(frozen=True)
class Entry:
    address: str
    title: str
    kind: str
    game: str = ""
    parent: str = ""
    aliases: list[str] = field(default_factory=list)
    summary: str = ""
    figures: list[tuple[str, str]] = field(default_factory=list)
    text: str = ""
    pages: list[str] = field(default_factory=list)
    off: bool = False


def search_index(book: Book) -> bytes:
    entries = [Entry(page.address, page.title, "page") for page in table_pages(book)]
    for game in book.games.values():
        entries += _game_entries(game)
    return json.dumps(
        [asdict(entry) for entry in entries], ensure_ascii=False, separators=(",", ":")
    ).encode()


def _game_entries(game: Game) -> Iterator[Entry]:
    name = game.about.short_title
    yield from (Entry(page.address, page.title, "page", name) for page in game_pages(game))
    for section, rules in views.sections(game):
        address = f"{game.id}/#{anchor_of(section.title)}"
        listing = ", ".join(rule.title for rule in rules.values())
        yield Entry(address, section.title, "page", name, aliases=section.aliases, summary=listing)
    for slug, rule in game.rules.items():
        yield _entry(game, slug, rule)
        yield from (_entry(game, slug, part) for part in rule.parts)
    for calculator in game.calculators.values():
        address = f"calculators/{calculator.id}/"
        title, off = f"{calculator.title} calculator", game.is_off(calculator.pages[0])
        yield Entry(address, title, "calculator", name, summary=calculator.question, off=off)


def _entry(game: Game, slug: str, passage: Passage) -> Entry:
    rule = game.rules[slug]
    figures = [(game.plain(label), game.plain(figure)) for label, figure in passage.glance.items()]
    text = [*passage.steps, passage.text, *passage.limits]
    if isinstance(passage, Rule):
        figures[:0] = (("House ruling", reading) for reading in views.house_rulings(game, slug))
        text += (*passage.outcomes.values(), *(ruling.question for ruling in passage.rulings))
        for table in passage.tables:
            rows = (" ".join(row) for row in views.table_rows(game, slug, table))
            figures.append((table.title, game.plain(", ".join(rows))))
    return Entry(
        address=f"{game.id}/{slug}/{'' if passage is rule else '#' + passage.anchor}",
        title=passage.title,
        kind="rule" if passage is rule else "part",
        game=game.about.short_title,
        parent="" if passage is rule else rule.title,
        aliases=[*passage.aliases, *(passage.names or ())],
        summary=game.plain(passage.summary),
        figures=figures[:MOST_FIGURES],
        text=game.plain("\n".join([*text, *(" ".join(figure) for figure in figures[MOST_FIGURES:])])),
        pages=list(_each_page(rule.pages)) if passage is rule else [],
        off=game.is_off(slug),
    )


def _each_page(references: Iterable[str]) -> Iterator[str]:
    """B343-345 is found by B343, B344 and B345, and by “p. 344”."""
    for reference in references:
        prefix = reference.rstrip("0123456789-")
        pages = [int(page) for page in re.findall(r"\d+", reference)]
        for page in range(pages[0], pages[-1] + 1)[:_MOST_PAGES_IN_A_RANGE]:
            yield from (f"{prefix}{page}", f"P{page}")
