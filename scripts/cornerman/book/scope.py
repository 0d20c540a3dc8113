"""What one rule file may refer to: its game's numbers, rules, books, sections and calculators."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from jinja2 import UndefinedError

from cornerman.kit.rules import Figure
from cornerman.kit.wording import quoted

from . import prose
from .documents import Document
from .figures import parse_figure
from .models import GameFile, anchor_of
from .problems import UnknownName

GameNumbers = Mapping[str, Mapping[str, Figure]]


@dataclass
class Outline:
    """The parts of a rule that other files refer to. It is read leniently, so a fault is reported once."""

    numbers: dict[str, Figure] = field(default_factory=dict)
    anchors: list[str] = field(default_factory=list)
    switches: list[str] = field(default_factory=list)
    is_readable: bool = True

    @classmethod
    def of(cls, document: Document) -> "Outline":
        outline, data = cls(is_readable=document.readable), document.data
        with suppress(AttributeError, KeyError, TypeError):
            for name, raw in data["numbers"].items():
                outline.numbers[name] = 1
                with suppress(ValueError):
                    outline.numbers[name] = parse_figure(raw)
        with suppress(KeyError, TypeError):
            outline.anchors += (anchor_of(part["title"]) for part in data["parts"])
        with suppress(AttributeError, KeyError, TypeError):
            outline.switches += (str(each["switch"]) for each in data["rulings"] if each.get("switch"))
        return outline


@dataclass
class GameScope:
    outlines: Mapping[str, Outline]
    calculators: Collection[str]
    house_numbers: GameNumbers
    house_rulings: Mapping[str, bool]
    game: GameFile | None = None
    numbers_read: set[tuple[str, str]] = field(default_factory=set)

    @cached_property
    def unreadable(self) -> set[str]:
        """The rules whose files cannot be read. References to them are not reported as further faults."""
        return {slug for slug, outline in self.outlines.items() if not outline.is_readable}

    @cached_property
    def book_values(self) -> dict[str, Any]:
        return self._values({}, {})

    @cached_property
    def house_values(self) -> dict[str, Any]:
        return self._values(self.house_numbers, self.house_rulings)

    def _values(self, numbers: GameNumbers, rulings: Mapping[str, bool]) -> dict[str, Any]:
        outlines = self.outlines.items()
        return {
            "rules": {slug.replace("-", "_"): numbers.get(slug, each.numbers) for slug, each in outlines},
            "readings": {name: rulings.get(name, False) for _, each in outlines for name in each.switches},
        }


@dataclass
class Scope:
    """Each method checks one kind of value for the models, and raises ValueError with the cause."""

    shared: GameScope
    slug: str = ""

    def fill(self, text: str, inputs: object) -> str:
        def values(shared: dict[str, Any]) -> dict[str, Any]:
            return {**shared["rules"].get(self.slug.replace("-", "_"), {}), **shared, "inputs": inputs}

        has_house_rules = self.shared.house_numbers or self.shared.house_rulings
        house = values(self.shared.house_values) if has_house_rules else None
        try:
            reads = prose.names_read(text)
            self.shared.numbers_read.update((rule or self.slug, name) for rule, name in reads)
            if any(rule in self.shared.unreadable for rule, _ in reads):
                return text
            filled = prose.fill(text, values(self.shared.book_values), house)
        except Exception as error:  # A template is code, and can fail in any way.
            if isinstance(error, UndefinedError):
                self._check_names(text, error)
            raise ValueError(f"has a broken template: {error}.") from error
        self._check_links(" ".join(prose.wordings(filled)))
        return filled

    def _check_names(self, text: str, error: UndefinedError) -> None:
        """Raises an error that says where a name was looked for and what is there. Jinja's own says
        neither."""
        for rule, name in prose.names_read(text):
            if rule == "readings":
                _known(name, self.shared.book_values["readings"], "a ruling's switch")
            elif rule:
                _known(name, self.shared.outlines[self.rule(rule)].numbers, f"a number of {rule}")
            elif repr(name) in str(error):
                own = self.shared.outlines.get(self.slug, Outline())
                _known(name, own.numbers, "under numbers")

    def _check_links(self, filled: str) -> None:
        for link in prose.LINK.finditer(filled):
            outline = self.shared.outlines[self.rule(link["rule"])]
            if link["anchor"] is not None and outline.is_readable:
                _known(link["anchor"], outline.anchors, f"a part of {link['rule']}")
        if stray := re.search(r"\]\((?!https://)[^)]*\)|\[\[(?![^\]]*\]\])", filled):
            raise ValueError(f"has a broken link at “{stray[0]}”. Link to a rule as [[its-file-name]].")

    def rule(self, slug: str, _: object = None) -> str:
        return _known(slug, self.shared.outlines, "a rule of this game")

    def calculator(self, name: str, _: object) -> str:
        return _known(name, self.shared.calculators, "a calculator of this game")

    def table(self, name: str, _: object) -> str:
        self.shared.numbers_read.add((self.slug, name))
        numbers = self.shared.outlines[self.slug].numbers
        return _known(
            name, [key for key in numbers if isinstance(numbers[key], dict)], "a table under numbers"
        )

    def section(self, name: str, _: object) -> str:
        return _known(name, self.shared.game.sections, "a section") if self.shared.game else name

    def outcome(self, name: str, _: object) -> str:
        return _known(name, self.shared.game.outcomes, "an outcome") if self.shared.game else name

    def page(self, reference: str, _: object) -> str:
        if self.shared.game:
            _known(reference.rstrip("0123456789-"), self.shared.game.books, "one of the game's books")
        return reference


def _known(name: str, names: Collection[str], what: str) -> str:
    if name not in names:
        raise UnknownName(f"{quoted(name)} is not {what}.", name, names)
    return name
