"""Finds numbers and switches that nothing reads. mypy finds the opposite: a read of what does not exist."""

import re
from collections.abc import Iterator

from .book import Game
from .discovery import code_files
from .problems import Problem


def unread(game: Game) -> Iterator[Problem]:
    """Reports unused numbers and switches. Code uses a number if it names both the rule and the number."""
    code = "\n".join(path.read_text(encoding="utf-8") for path in code_files(game.id))
    attributes = set(re.findall(r"\.(\w+)", code))
    declared = {switch for calculator in game.calculators.values() for switch in calculator.rulings}
    played = re.findall(r"\w+", str([rule.play for rule in game.rules.values()]))
    for slug, rule in game.rules.items():
        document = game.files.rules[slug]
        is_named = slug.replace("-", "_") in attributes or f'"{slug}"' in code or bool(rule.play)
        for name in rule.numbers:
            has_a_reader = (slug, name) in game.numbers_in_prose or (is_named and name in attributes)
            if not has_a_reader and (slug, name) not in game.files.shipped_numbers:
                yield document.problem(("numbers", name), "is read by no prose and no calculator.")
        for place, ruling in enumerate(rule.rulings):
            if ruling.switch and ruling.switch not in declared & {*attributes, *played}:
                message = "is read by no calculator. One that reads it must list it in rulings=."
                yield document.problem(("rulings", place, "switch"), message)
