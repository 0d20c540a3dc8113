"""Finds each `rules.some_rule.some_number` in the calculators' source, and holds it to the YAML."""

import ast
from collections.abc import Iterator

from .book import Game
from .discovery import code_files, source_name
from .figures import RESERVED_NAMES, kind_of
from .problems import Problem, suggestion

_KINDS = ("dice", "table", "dice_table")


def check_reads(game: Game) -> Iterator[Problem]:
    """A read that the YAML cannot supply is a problem, and so is a number or a switch that nothing reads."""
    read = {*game.numbers_in_prose, *(game.borrowed.numbers if game.borrowed else ())}
    for path in code_files(game.id):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Attribute) and (names := _attributes_of_rules(node)):
                read.add((names[0].replace("_", "-"), names[-1]))
                if fault := _fault(game, names):
                    yield Problem(source_name(path), node.lineno, ".".join(["rules", *names]), fault)
    for slug, rule in game.rules.items():
        for name in rule.numbers:
            if (slug, name) not in read:
                yield game.documents[slug].problem(
                    ("numbers", name), "is read by no prose and no calculator."
                )
        for place, ruling in enumerate(rule.rulings):
            if ruling.switch and ("readings", ruling.switch) not in read:
                yield game.documents[slug].problem(("rulings", place, "switch"), "is read by no calculator.")


def _attributes_of_rules(node: ast.expr) -> list[str] | None:
    match node:
        case ast.Name(id="rules"):
            return []
        case ast.Attribute(value=owner, attr=name) if (names := _attributes_of_rules(owner)) is not None:
            return [*names, name]
    return None


def _fault(game: Game, names: list[str]) -> str | None:
    slug = names[0].replace("_", "-")
    match names:
        case ["house_changes_read", *_]:
            return None
        case ["readings", switch] if switch not in game.data["rulings"]:
            return f"is not a ruling's switch. {suggestion(switch, game.data['rulings'])}"
        case ["readings", *_]:
            return None
        case [_] if slug not in game.rules:
            return f"is not a rule. {suggestion(slug, game.rules)}"
        case [_, "ruling" | "outcome"]:
            return None
        case [_, "ruling", name] if slug in game.rules and name not in game.data["rules"][slug]["rulings"]:
            return f"is not the id of a ruling. {suggestion(name, game.data['rules'][slug]['rulings'])}"
        case [_, "outcome", name] if slug in game.rules and name not in game.rules[slug].outcomes:
            return f"is not an outcome. {suggestion(name, game.rules[slug].outcomes)}"
        case [_, name] if name not in RESERVED_NAMES and slug in game.rules:
            return _wrong_figure(game, slug, "", name)
        case [_, kind, name] if kind in _KINDS and slug in game.rules:
            return _wrong_figure(game, slug, kind, name)
    return None


def _wrong_figure(game: Game, slug: str, kind: str, name: str) -> str | None:
    numbers = game.rules[slug].numbers
    file = game.documents[slug].name
    if name not in numbers:
        return f"is not under numbers in {file}. {suggestion(name, numbers)}"
    if kind != (found := kind_of(numbers[name])):
        return f"is read as {kind or 'a whole number'}, but {file} has {found or 'a whole number'}."
    return None
