"""What the templates derive from the rules."""

import re
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from markdown import markdown
from markupsafe import Markup

from cornerman.book import Book, Game
from cornerman.book.models import NumberTable, Passage, Rule, Ruling, Section, Topic
from cornerman.book.prose import changed
from cornerman.kit import Rules, number, signed
from cornerman.kit.inputs import inputs_of
from cornerman.kit.loading import characters_of, module_name
from cornerman.kit.tags import Html, tag

from .forms import Control, controls_for
from .prose import Prose
from .readings import when

VERDICTS = {"allowed": ("✓", "Yes"), "no_benefit": ("≈", "No gain"), "barred": ("✕", "No")}


def sections(game: Game) -> Iterator[tuple[Section, dict[str, Rule]]]:
    for name, section in game.about.sections.items():
        if rules := {slug: rule for slug, rule in game.rules.items() if rule.section == name}:
            yield section, rules


def screen_bands(game: Game) -> Iterator[tuple[str, list[str], bool]]:
    """Each heading of the GM screen, its rules, and whether it is printed. The printed ones come first."""
    chosen = game.about.screen
    yield from ((title, slugs, True) for title, slugs in chosen.items())
    for section, rules in sections(game):
        if rest := [slug for slug in rules if not any(slug in slugs for slugs in chosen.values())]:
            yield f"More: {section.title}" if chosen else section.title, rest, not chosen


def rulings_on(game: Game, slug: str) -> list[Ruling]:
    return [*game.rules[slug].rulings, *(ruling for _, ruling in game.rulings() if slug in ruling.also_on)]


def house_rulings(game: Game, slug: str) -> list[str]:
    """The other readings that house rules choose for a rule."""
    chosen = (each for each in game.rules[slug].rulings if game.house.rulings.get(each.switch or ""))
    return [game.plain(each.other) for each in chosen]


def switched_rulings(game: Game, slug: str) -> Iterator[Html]:
    """A notice for each of a rule's switches, which shows while it is on."""
    for each in rulings_on(game, slug):
        if each.switch:
            notice = tag("p", f"Switched ruling: {game.plain(each.other)}", class_="cm-house")
            yield when(game, {each.switch: True}, notice)


def passage_prose(passage: Passage) -> list[str]:
    glance = [f"{label}: {figure}" for label, figure in passage.glance.items()]
    return [passage.summary, *glance, *passage.steps, passage.text, *passage.limits]


def rule_prose(rule: Rule) -> list[str]:
    passages = [text for passage in (rule, *rule.parts) for text in passage_prose(passage)]
    return [*passages, *rule.outcomes.values(), *(f"{each.question} {each.ruling}" for each in rule.rulings)]


def used_by(game: Game, prose: Prose) -> dict[str, list[str]]:
    """For each rule, the others whose prose names it."""
    users: dict[str, list[str]] = {slug: [] for slug in game.rules}
    for slug, rule in game.rules.items():
        for named in prose.rules_named("\n".join(rule_prose(rule))) - {slug}:
            users[named].append(slug)
    return users


def citations(game: Game, rule: Rule | Topic) -> list[Markup]:
    pages: dict[str, list[str]] = {}
    for reference in rule.pages:
        prefix, page = re.split(r"(?=\d)", reference, maxsplit=1)
        pages.setdefault(prefix, []).append(page.replace("-", "–"))
    return [
        Markup(markdown(f"{game.about.books[prefix]} {', '.join(each)}")) for prefix, each in pages.items()
    ]


def rests_on_one_source(rule: Rule) -> bool:
    """Whether any part of the rule rests on one source."""
    rulings, relations = rule.rulings, rule.combines.values()
    flags = [
        rule.one_source,
        *(each.one_source for each in rulings),
        *(each.one_source for each in relations),
    ]
    return any(flags) or "†" in rule.model_dump_json()


def table_rows(game: Game, slug: str, table: NumberTable) -> list[list[str]]:
    """A row's label and its figures, as prose."""
    book: Any = game.rules[slug].numbers
    house: Any = game.numbers(slug)

    def shown(figure: int | str) -> str:
        return signed(figure) if table.signed and isinstance(figure, int) else number(figure)

    def cell(name: str, key: str) -> str:
        return changed(shown(house[name][key]), shown(book[name][key])) if key in book[name] else ""

    keys = dict.fromkeys(key for name in table.columns.values() for key in book[name])
    return [
        [
            table.labels.get(key, key.replace("_", " ").capitalize()),
            *(cell(name, key) for name in table.columns.values()),
        ]
        for key in keys
    ]


def book_key(game: Game) -> Iterator[tuple[str, str]]:
    """For each book that is cited, one page reference and what it means."""
    for prefix, citation in game.about.books.items():
        cited = (page for rule in game.rules.values() for page in rule.pages)
        if found := next(filter(None, (re.match(rf"{prefix}(\d+)", page) for page in cited)), None):
            yield found[0], Markup(markdown(f"{citation} {found[1]}")).striptags()


def characters_in(game: Game) -> ModuleType | None:
    has_characters = game.calculators and find_spec(module_name(f"{game.id}/characters"))
    return characters_of(game.id) if has_characters else None


def stock_forms(game: Game) -> Mapping[str, Mapping[str, str]]:
    return getattr(characters_in(game), "STOCK", {})


def stock_in_forms(game: Game) -> dict[str, str]:
    return stock_names(game) if getattr(characters_in(game), "STOCK_IN_FORMS", True) else {}


def stock_names(game: Game) -> dict[str, str]:
    return {stock: form["name"] for stock, form in stock_forms(game).items()}


def character_forms(book: Book) -> Iterator[tuple[Game, list[Control], ModuleType]]:
    """Each game that has characters, with its hand-entry form."""
    for game in book.games.values():
        if characters := characters_in(game):
            yield game, controls_for(inputs_of(characters.enter, Rules(game.id, game.data)), {}), characters
