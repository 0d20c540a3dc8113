"""What the search worker indexes: each rule, sub-rule, calculator, page and topic that is left out."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from itertools import chain
from typing import Literal

from cornerman.book import Book, Game
from cornerman.book.models import NumberTable, Passage, Rule, Topic, anchor_of
from cornerman.book.prose import Switched
from cornerman.kit.engine import Engine

from . import views
from .pages import Page, game_pages, table_pages
from .signposts import BY_TEMPLATE, ELSEWHERE, Signpost

_MOST_PAGES_IN_A_RANGE = 20
Variants = list[tuple[dict[str, bool], str]]


@dataclass(frozen=True)
class Entry:
    address: str
    title: str
    kind: Literal["rule", "part", "calculator", "page", "topic"]
    game: str = ""
    parent: str = ""
    """For a sub-rule, its rule's title."""
    aliases: list[str] = field(default_factory=list)
    summary: str = ""
    figures: list[tuple[str, str]] = field(default_factory=list)
    tables: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    """Each row's label and figures, by the table's title. A catalog's title is blank."""
    variants: dict[str, Variants] = field(default_factory=dict)
    """For the summary, a label or a figure, if a ruling's switch changes it."""
    text: str = ""
    """Text that is searched but never shown."""
    pages: list[str] = field(default_factory=list)
    """The rule's first page in each book. The rest are in `text`."""
    off: bool = False


def search_index(book: Book) -> bytes:
    entries = [*map(_page, table_pages(book))]
    entries += (
        _signposted(*page, each) for page, each in ELSEWHERE.items() if each.game in ("", *book.games)
    )
    for game in book.games.values():
        entries += (replace(entry, game=game.id) for entry in _game_entries(book, game))
    about = {game.id: game.about for game in book.games.values()}
    index = {
        "entries": [asdict(entry) for entry in entries],
        "games": {game: [each.short_title, *each.aliases] for game, each in about.items()},
        "readings": dict(book.house.rulings),
        "synonyms": [group for each in about.values() for group in each.synonyms],
    }
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()


def _game_entries(book: Book, game: Game) -> Iterator[Entry]:
    yield from map(_page, game_pages(game))
    for section, rules in views.sections(game):
        address = f"{game.id}/#{anchor_of(section.title)}"
        listing = ", ".join(rule.title for rule in rules.values())
        yield Entry(address, section.title, "page", aliases=section.aliases, summary=listing)
    for slug, rule in game.rules.items():
        yield from (_passage(game, slug, passage) for passage in (rule, *rule.parts))
    yield from (_calculator(game, book.engines[each]) for each in game.calculators)
    yield from (_topic(game, topic) for topic in game.about.not_covered)


def _page(page: Page) -> Entry:
    return _signposted(page.address, page.title, BY_TEMPLATE.get(page.template, Signpost("", "")))


def _signposted(address: str, title: str, signpost: Signpost) -> Entry:
    return Entry(
        address, title, "page", signpost.game, aliases=signpost.aliases.split(","), summary=signpost.summary
    )


def _passage(game: Game, slug: str, passage: Passage) -> Entry:
    rule = game.rules[slug]
    figures = list(passage.glance.items())
    text = [*passage.steps, passage.text, *passage.limits]
    tables: dict[str, list[tuple[str, str]]] = {}
    things: list[str] = []
    if isinstance(passage, Rule):
        tables = {each.title: _rows(game, slug, each) for each in passage.tables}
        if catalog := passage.catalog:
            things = list(catalog.lines)
            tables[""] = [(name, ", ".join(filter(None, row))) for name, row in catalog.shown.items()]
        text += (*passage.outcomes.values(), *(ruling.question for ruling in passage.rulings))
        text += _each_page(passage.pages)
    return Entry(
        address=f"{game.id}/{slug}/{'' if passage is rule else '#' + passage.anchor}",
        title=passage.title,
        kind="rule" if passage is rule else "part",
        parent="" if passage is rule else rule.title,
        aliases=[*passage.aliases, *(passage.names or ()), *things],
        summary=game.plain(passage.summary),
        figures=[(game.plain(label), game.plain(figure)) for label, figure in figures],
        tables=tables,
        variants=_variants(game, [passage.summary, *chain(*figures)]),
        text=game.plain("\n".join(text)),
        pages=_first_pages(rule.pages) if passage is rule else [],
        off=game.is_off(slug),
    )


def _rows(game: Game, slug: str, table: NumberTable) -> list[tuple[str, str]]:
    headings = [f"{heading} " for heading in table.columns] if len(table.columns) > 1 else [""]
    return [
        (game.plain(label), game.plain(", ".join(map(str.__add__, headings, figures))))
        for label, *figures in views.table_rows(game, slug, table)
    ]


def _variants(game: Game, shown: Iterable[str]) -> dict[str, Variants]:
    return {
        game.plain(prose): [(dict(readings), game.plain(text)) for readings, text in prose.variants]
        for prose in shown
        if isinstance(prose, Switched)
    }


def _calculator(game: Game, engine: Engine) -> Entry:
    calculator = engine.calculator
    return Entry(
        address=f"calculators/{calculator.id}/",
        title=f"{calculator.title} calculator",
        kind="calculator",
        aliases=[calculator.title, *calculator.aliases.split(",")],
        summary=calculator.question,
        text=" ".join(each.field.label for each in engine.inputs),
        off=game.is_off(calculator.pages[0]),
    )


def _topic(game: Game, topic: Topic) -> Entry:
    return Entry(
        address=f"not-covered/{game.id}/#{topic.anchor}",
        title=topic.title,
        kind="topic",
        aliases=topic.aliases,
        summary="; ".join(citation.striptags() for citation in views.citations(game, topic)),
        pages=_first_pages(topic.pages),
    )


def _first_pages(references: Iterable[str]) -> list[str]:
    by_book: dict[str, str] = {}
    for reference in references:
        by_book.setdefault(reference.rstrip("0123456789-"), reference.partition("-")[0])
    return list(_each_page(by_book.values()))


def _each_page(references: Iterable[str]) -> Iterator[str]:
    """B343-345 is found by B343, B344 and B345, and by “p. 344”."""
    for reference in references:
        prefix = reference.rstrip("0123456789-")
        pages = [int(page) for page in re.findall(r"\d+", reference)]
        for page in range(pages[0], pages[-1] + 1)[:_MOST_PAGES_IN_A_RANGE]:
            yield from (f"{prefix}{page}", f"P{page}")
