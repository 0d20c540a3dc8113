"""Reads `rules_data/`: a folder for each game, with `_game.yml` and a file for each rule."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cornerman import content
from cornerman.kit.calculator import Calculator

from .book import Book, Game
from .discovery import calculator_files, code_files, find_calculators
from .documents import Document, read_document
from .house import HouseRules
from .house_file import read_house_rules
from .migration import GameFiles, top_up
from .models import GameFile, Rule
from .problems import Problem, Problems
from .scope import GameScope, Outline, Scope
from .validation import validate

GAME_FILE = "_game.yml"
# A rule named index would take the place of its game's front page.
_SLUG = re.compile(r"(?!index$)[a-z][a-z0-9]*(-[a-z0-9]+)*")


def load_book(
    folder: Path = content.RULES, house_rules: Path | None = None, *, with_calculators: bool = True
) -> Book:
    """Raises Problems with everything that is wrong with the files."""
    book = _load(folder, HouseRules(), with_calculators)
    return under_house_rules(book, folder, house_rules, with_calculators) if house_rules else book


def under_house_rules(book: Book, folder: Path, house_rules: Path, with_calculators: bool = True) -> Book:
    """`book` was loaded from `folder`, whose prose must now be filled in again."""
    return _load(folder, read_house_rules(read_document(house_rules), book), with_calculators)


def _load(folder: Path, house: HouseRules, with_calculators: bool) -> Book:
    problems: list[Problem] = []
    folders = sorted(path.parent for path in folder.glob(f"*/{GAME_FILE}"))
    if not folders:
        problems.append(Problem(str(folder), 0, "", f"has no game: no folder in it holds a {GAME_FILE}."))
    for path in folder.rglob("[!.]*.y*ml"):
        if path.name != GAME_FILE and not (
            path.parent in folders and path.suffix == ".yml" and _SLUG.fullmatch(path.stem)
        ):
            message = "is not where a rule goes. Name it <game>/<lower-case-words>.yml, but not index.yml."
            problems.append(Problem(path.relative_to(folder.parent).as_posix(), 0, "", message))
    games = [
        _load_game(each, house, find_calculators(each.name, problems) if with_calculators else {}, problems)
        for each in folders
    ]
    if problems:
        raise Problems(problems)
    return Book({game.id: game for game in games if game}, house)


def _read_game(folder: Path, problems: list[Problem]) -> GameFiles:
    """A file that cannot be read has no data, so that links to it are not reported too."""

    def read(path: Path) -> Document:
        name = path.relative_to(folder.parents[1]).as_posix()
        with _gathering(problems):
            return read_document(path, name)
        return Document(name, readable=False)

    return GameFiles(read(folder / GAME_FILE), {p.stem: read(p) for p in sorted(folder.glob("[!_.]*.yml"))})


def _load_game(
    folder: Path, house: HouseRules, calculators: dict[str, Calculator], problems: list[Problem]
) -> Game | None:
    files, borrowed = _read_game(folder, problems), None
    shipped = content.RULES / folder.name
    if files.is_outdated and shipped != folder and (shipped / GAME_FILE).is_file():
        code = "\n".join(path.read_text(encoding="utf-8") for path in code_files(folder.name))
        borrowed = top_up(files, _read_game(shipped, problems), code)
    documents = files.rules
    scope = GameScope(
        outlines={slug: Outline.of(document.data) for slug, document in documents.items()},
        calculators=calculator_files(folder.name),
        house_rulings=house.rulings,
        house_numbers={
            slug: house.numbers[f"{folder.name}/{slug}"]
            for slug in documents
            if f"{folder.name}/{slug}" in house.numbers
        },
    )
    with _gathering(problems):
        if files.about.readable:
            scope.game = validate(GameFile, files.about, Scope(scope))
    rules = {}
    for slug, document in documents.items():
        with _gathering(problems):
            if document.readable:
                rules[slug] = validate(Rule, document, Scope(scope, slug))
    problems += _stated_twice(rules, documents)
    if scope.game is None:
        return None
    sections = list(scope.game.sections)
    in_order = dict(sorted(rules.items(), key=lambda item: (sections.index(item[1].section), item[1].title)))
    in_prose = frozenset(scope.numbers_read)
    return Game(folder.name, scope.game, in_order, calculators, house, documents, in_prose, borrowed)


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


@contextmanager
def _gathering(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Problems as found:
        problems += found.problems
