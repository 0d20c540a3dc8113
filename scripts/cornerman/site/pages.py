"""Every generated page, as Markdown, and the navigation that lists them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from cornerman.book import Book, Game
from cornerman.book.models import Rule, anchor_of
from cornerman.kit.markup import working_html

from . import embeds, front, shape, views
from .forms import calculator_view, stage_view, under_each_reading
from .prose import ONE_SOURCE, Prose
from .readings import when

Navigation = list[str | dict[str, Any]]

_TEMPLATES = Environment(
    loader=PackageLoader("cornerman.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(
    views=views,
    embeds=embeds,
    front=front,
    shape=shape,
    calculator_view=calculator_view,
    stage_view=stage_view,
    under_each_reading=under_each_reading,
    when=when,
    anchor_of=anchor_of,
    working_html=working_html,
    ONE_SOURCE=ONE_SOURCE,
)


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    template: str
    context: dict[str, Any]
    is_index: bool = False
    """The front page of its section of the navigation."""

    @property
    def path(self) -> str:
        return f"{self.address}index.md" if self.is_index else f"{self.address.removesuffix('/')}.md"

    @property
    def link(self) -> dict[str, str]:
        return {self.title: self.path}


def render_pages(book: Book, runtime_version: str) -> dict[str, bytes]:
    prose = {game.id: Prose(game) for game in book.games.values()}
    shared = {
        "book": book,
        "runtime_version": runtime_version,
        "prose_of": prose,
        "used_by": {game.id: views.used_by(game, prose[game.id]) for game in book.games.values()},
    }
    return {
        page.path: _TEMPLATES.get_template(page.template)
        .render(shared | page.context, page=page, root="../" * page.address.count("/"))
        .encode()
        for page in _all_pages(book)
    }


def navigation(book: Book) -> Navigation:
    tabs: Navigation = [_home().link]
    calculators: Navigation = [_calculator_index().path]
    for game in book.games.values():
        sections = [
            {section.title: [_rule_page(game, slug, rule).link for slug, rule in rules.items()]}
            for section, rules in views.sections(game)
        ]
        index, *references = game_pages(game)
        tabs.append({game.about.short_title: [index.path, *sections, *(page.link for page in references)]})
        calculators.append({game.about.short_title: [page.link for page in _calculator_pages(book, game)]})
    return [*tabs, {"Calculators": calculators}, {"Your table": [page.link for page in table_pages(book)]}]


def game_pages(game: Game) -> Iterator[Page]:
    name = game.about.short_title
    yield Page(f"{game.id}/", game.about.title, "game.md", {"game": game}, is_index=True)
    if front.charted(game):
        yield Page(f"combining/{game.id}/", f"What combines in {name}", "combining.md", {"game": game})
    yield Page(f"gm-screen/{game.id}/", f"{name} GM screen", "screen.md", {"game": game})
    if game.about.not_covered:
        yield Page(f"not-covered/{game.id}/", f"Not covered in {name}", "not-covered.md", {"game": game})


def table_pages(book: Book) -> Iterator[Page]:
    yield Page("pinned/", "Pinned calculators", "pinned.md", {})
    yield Page("characters/", "Characters", "characters.md", {})
    yield Page("rulings/", "Rulings", "rulings.md", {})
    if book.house:
        yield Page("house-rules/", "House rules", "house-rules.md", {})
    yield Page("backup/", "Export and import", "backup.md", {})


def _all_pages(book: Book) -> Iterator[Page]:
    yield from (_home(), _calculator_index(), *table_pages(book))
    for game in book.games.values():
        yield from game_pages(game)
        yield from _calculator_pages(book, game)
        yield from (_rule_page(game, slug, rule) for slug, rule in game.rules.items())


def _home() -> Page:
    return Page("", "Home", "home.md", {}, is_index=True)


def _calculator_index() -> Page:
    return Page("calculators/", "Calculators", "calculators.md", {}, is_index=True)


def _rule_page(game: Game, slug: str, rule: Rule) -> Page:
    return Page(f"{game.id}/{slug}/", rule.title, "rule.md", {"game": game, "slug": slug, "rule": rule})


def _calculator_pages(book: Book, game: Game) -> Iterator[Page]:
    for calculator in sorted(game.calculators.values(), key=lambda each: each.title):
        context = {"game": game, "engine": book.engines[calculator.id]}
        template = "odds.md" if calculator.saves_as else "fight.md" if calculator.stage else "calculator.md"
        yield Page(f"calculators/{calculator.id}/", calculator.title, template, context)
