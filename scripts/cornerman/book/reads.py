"""Finds what the calculators' source reads from the rules, and holds it to the YAML.

A name that is read through a variable is for mypy to check, with the plugin in scripts/rule_names.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from .book import Game
from .discovery import code_files, source_name
from .figures import RESERVED_NAMES, kind_of
from .problems import Problem, suggestion

_KINDS = ("dice", "table", "dice_table")
Holders = dict[str, set[str]]
"""The rules that each variable, field or function of one file may give."""


@dataclass(frozen=True)
class Scan:
    attributes: set[str]
    numbers: set[tuple[str, str]]
    """Each (rule, name) that may be read."""
    spelt_out: list[tuple[int, list[str]]]
    """The line and the names of each read that starts with `rules`."""


def check_reads(game: Game) -> Iterator[Problem]:
    """A read that the YAML cannot supply is a problem, and so is a number or a switch that nothing reads."""
    borrowed = game.files.borrowed
    read = {*game.numbers_in_prose, *(borrowed.numbers if borrowed else ())}
    attributes: set[str] = set()
    for path in code_files(game.id):
        scan = _scan(path.read_bytes(), frozenset(game.rules))
        attributes |= scan.attributes
        read |= scan.numbers
        for line, names in scan.spelt_out:
            if fault := _fault(game, names):
                yield Problem(source_name(path), line, ".".join(["rules", *names]), fault)
    declared = {switch for calculator in game.calculators.values() for switch in calculator.rulings}
    for slug, rule in game.rules.items():
        for name in rule.numbers:
            if (slug, name) not in read:
                yield game.files.rules[slug].problem(
                    ("numbers", name), "is read by no prose and no calculator."
                )
        for place, ruling in enumerate(rule.rulings):
            if ruling.switch and ruling.switch not in declared & attributes:
                message = "is read by no calculator. One that reads it must list it in rulings=."
                yield game.files.rules[slug].problem(("rulings", place, "switch"), message)


@lru_cache(maxsize=1000)
def _scan(source: bytes, every_rule: frozenset[str]) -> Scan:
    """Cached, since `serve` checks the book again at every edit."""
    nodes = list(ast.walk(ast.parse(source)))
    holders = _holders(nodes, every_rule)
    reads = [node for node in nodes if isinstance(node, ast.Attribute)]
    return Scan(
        attributes={node.attr for node in reads},
        numbers={(slug, node.attr) for node in reads for slug in _rules_in(node.value, holders)},
        spelt_out=[(node.lineno, names) for node in reads if (names := _attributes_of_rules(node))],
    )


def _holders(nodes: list[ast.AST], every_rule: Collection[str]) -> Holders:
    holders: Holders = defaultdict(set)
    for node in nodes:
        match node:
            case (
                ast.arg(arg=name, annotation=ast.expr() as kind)
                | ast.FunctionDef(name=name, returns=ast.expr() as kind)
                | ast.AnnAssign(target=ast.Name(id=name), annotation=kind)
            ) if "Rule" in map(_name_of, ast.walk(kind)):
                holders[name].update(every_rule)
    for node in nodes:
        match node:
            case (
                ast.Assign(targets=[target, *_], value=value)
                | ast.NamedExpr(target=target, value=value)
                | ast.For(target=target, iter=value)
                | ast.comprehension(target=target, iter=value)
            ):
                for name in set(map(_name_of, ast.walk(target))) - {"", "self"}:
                    holders[name] |= _rules_in(value, holders)
    return holders


def _rules_in(expression: ast.AST, holders: Holders) -> set[str]:
    found = set()
    for node in ast.walk(expression):
        found |= holders.get(_name_of(node), set())
        if names := _attributes_of_rules(node):
            found.add(names[0].replace("_", "-"))
    return found


def _name_of(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _attributes_of_rules(node: ast.AST) -> list[str] | None:
    if _name_of(node) in ("rules", "_rules"):
        return []
    if isinstance(node, ast.Attribute) and (names := _attributes_of_rules(node.value)) is not None:
        return [*names, node.attr]
    return None


def _fault(game: Game, names: list[str]) -> str | None:
    slug = names[0].replace("_", "-")
    match names:
        case ["readings", switch]:
            return _missing(switch, game.data["rulings"], "a ruling's switch")
        case [name] if name != "readings":
            return _missing(slug, game.rules, "a rule")
        case _ if slug not in game.rules:
            return None
        case [_, "ruling", name]:
            return _missing(name, game.data["rules"][slug]["rulings"], "the id of a ruling")
        case [_, "outcome", name]:
            return _missing(name, game.rules[slug].outcomes, "an outcome")
        case [_, name] if name not in (*RESERVED_NAMES, "ruling", "outcome"):
            return _wrong_figure(game, slug, "", name)
        case [_, kind, name] if kind in _KINDS:
            return _wrong_figure(game, slug, kind, name)
    return None


def _missing(name: str, known: Collection[str], what: str) -> str | None:
    return None if name in known else f"is not {what}. {suggestion(name, known)}"


def _wrong_figure(game: Game, slug: str, kind: str, name: str) -> str | None:
    numbers = game.rules[slug].numbers
    file = game.files.rules[slug].name
    if name not in numbers:
        return _missing(name, numbers, f"under numbers in {file}")
    if kind != (found := kind_of(numbers[name])):
        return f"is read as {kind or 'a whole number'}, but {file} has {found or 'a whole number'}."
    return None
