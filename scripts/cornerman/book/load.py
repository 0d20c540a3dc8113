"""Loads a book from its files, with or without house rules."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from cornerman import content
from cornerman.kit.calculator import Calculator

from .book import Book, Game
from .discovery import calculator_files, find_calculators
from .documents import Document, read_document
from .files import GAME_FILE, GameFiles, game_folders, read_game
from .house import HouseRules
from .house_file import read_house_rules
from .models import GameFile, Rule
from .overlay import lay_over
from .problems import Problem, Problems, gathering
from .scope import GameScope, Outline, Scope
from .validation import validate


def load_book(
    folder: Path = content.RULES, house_rules: Path | None = None, calculators: Collection[str] | None = None
) -> Book:
    """Loads and validates the rules. Raises Problems, which lists every fault in the files."""
    problems: list[Problem] = []
    games = []
    for each in game_folders(folder, problems):
        found = find_calculators(each.name, problems, calculators)
        games.append(_game(each.name, _files(each, problems), found, HouseRules(), problems))
    book = _book(games, HouseRules(), problems)
    return under_house_rules(book, house_rules) if house_rules else book


def under_house_rules(book: Book, house_rules: Path) -> Book:
    """The same book with house rules applied, and its prose filled in again from their numbers."""
    house, problems = read_house_rules(read_document(house_rules), book), list[Problem]()
    games = [_game(each.id, each.files, each.calculators, house, problems) for each in book.games.values()]
    return _book(games, house, problems)


def _book(games: list[Game | None], house: HouseRules, problems: list[Problem]) -> Book:
    if problems:
        raise Problems(problems)
    return Book({game.id: game for game in games if game}, house)


def _files(folder: Path, problems: list[Problem]) -> GameFiles:
    files, shipped = read_game(folder, problems), content.RULES / folder.name
    if (shipped / GAME_FILE).is_file() and not shipped.samefile(folder):
        problems += lay_over(files, read_game(shipped, problems))
    return files


def _game(
    game_id: str,
    files: GameFiles,
    calculators: Mapping[str, Calculator],
    house: HouseRules,
    problems: list[Problem],
) -> Game | None:
    scope = GameScope(
        outlines={slug: Outline.of(document) for slug, document in files.rules.items()},
        calculators=calculator_files(game_id),
        house_rulings=house.rulings,
        house_numbers={
            slug: numbers for slug in files.rules if (numbers := house.numbers.get(f"{game_id}/{slug}"))
        },
    )
    with gathering(problems):
        if files.about.readable:
            scope.game = validate(GameFile, files.about, Scope(scope))
    rules = {}
    for slug, document in files.rules.items():
        with gathering(problems):
            if document.readable:
                rules[slug] = validate(Rule, document, Scope(scope, slug))
    problems += _stated_twice(rules, files.rules)
    if scope.game is None:
        return None
    sections = list(scope.game.sections)
    in_order = dict(sorted(rules.items(), key=lambda item: (sections.index(item[1].section), item[1].title)))
    return Game(game_id, scope.game, in_order, calculators, house, files, frozenset(scope.numbers_read))


def _stated_twice(rules: dict[str, Rule], documents: dict[str, Document]) -> Iterator[Problem]:
    switches: dict[str, str] = {}
    for slug, rule in rules.items():
        for other in rule.combines:
            if other <= slug and other in rules and slug in rules[other].combines:
                yield documents[slug].problem(
                    ("combines", other), f"is also stated in {other}. State it once."
                )
        for place, ruling in enumerate(rule.rulings):
            if ruling.id and ruling.id in (earlier.id for earlier in rule.rulings[:place]):
                yield documents[slug].problem(("rulings", place, "id"), "is already the id of a ruling here.")
            if ruling.switch in switches:
                message = f"is already the name of a switch in {switches[ruling.switch]}."
                yield documents[slug].problem(("rulings", place, "switch"), message)
            elif ruling.switch:
                switches[ruling.switch] = slug
