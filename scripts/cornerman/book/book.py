"""The loaded games, with their rules, calculators and house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cornerman.kit.calculator import Calculator
from cornerman.kit.engine import Engine
from cornerman.kit.rules import CitedData, Figure, GameData, RuleData, RulingData, Sentence

from . import prose
from .files import GameFiles
from .house import Change, HouseRules
from .models import GameFile, Relation, Rule, Ruling


@dataclass(frozen=True)
class Game:
    id: str
    about: GameFile
    rules: Mapping[str, Rule]
    """The rules by file name, sorted by section and then by title."""
    calculators: Mapping[str, Calculator]
    """The calculators by id."""
    house: HouseRules
    files: GameFiles
    numbers_in_prose: frozenset[tuple[str, str]]

    def plain(self, text: str) -> str:
        return prose.as_plain(text, lambda slug: self.rules[slug].title)

    def is_off(self, slug: str) -> bool:
        return f"{self.id}/{slug}" in self.house.turned_off

    def changes(self, slug: str) -> list[Change]:
        return [change for change in self.house.changes if change.rule == f"{self.id}/{slug}"]

    def numbers(self, slug: str) -> Mapping[str, Figure]:
        """A rule's numbers, with house rules applied."""
        return self.house.numbers.get(f"{self.id}/{slug}", self.rules[slug].numbers)

    def rulings(self) -> Iterator[tuple[str, Ruling]]:
        return ((slug, ruling) for slug, rule in self.rules.items() for ruling in rule.rulings)

    @cached_property
    def relations(self) -> dict[str, dict[str, Relation]]:
        """Which options combine. Each pair is listed under both of its rules."""
        both_ways = {slug: dict(rule.combines) for slug, rule in self.rules.items()}
        for slug, rule in self.rules.items():
            for other, relation in rule.combines.items():
                both_ways[other][slug] = relation
        return both_ways

    @cached_property
    def data(self) -> GameData:
        """Everything that calculators may read about the game, as JSON types."""
        rulings = {
            ruling.switch: RulingData(
                rule=slug,
                question=self.plain(ruling.question),
                other=self.plain(ruling.other),
                house_choice=self.house.rulings.get(ruling.switch, False),
            )
            for slug, ruling in self.rulings()
            if ruling.switch
        }
        return GameData(rules={slug: self._rule_data(slug) for slug in self.rules}, rulings=rulings)

    def _sentence(self, text: str) -> Sentence:
        if isinstance(text, prose.Switched):
            return [(dict(readings), self.plain(variant)) for readings, variant in text.variants]
        return self.plain(text)

    def _rule_data(self, slug: str) -> RuleData:
        title, catalog = self.rules[slug].title, self.rules[slug].catalog
        changes: dict[str, list[str]] = {}
        for change in self.changes(slug):
            changes.setdefault(change.name, []).append(str(change))
        return RuleData(
            title=title,
            numbers=dict(self.numbers(slug)),
            catalog=catalog.lines if catalog else {},
            play=self.rules[slug].play,
            house_changes={name: f"{title}, {'; '.join(each)}." for name, each in changes.items()},
            off=self.is_off(slug),
            relations={
                other: {"verdict": relation.verdict, "note": self._sentence(relation.note)}
                for other, relation in self.relations[slug].items()
            },
            rulings={
                each.id: CitedData(
                    question=self.plain(each.question), text=self._sentence(each.ruling), switch=each.switch
                )
                for each in self.rules[slug].rulings
                if each.id
            },
            outcomes={key: self._sentence(text) for key, text in self.rules[slug].outcomes.items()},
        )


@dataclass(frozen=True)
class Book:
    games: Mapping[str, Game]
    house: HouseRules = field(default_factory=HouseRules)

    @cached_property
    def engines(self) -> dict[str, Engine]:
        return {
            calculator_id: Engine(calculator, game.data)
            for game in self.games.values()
            for calculator_id, calculator in game.calculators.items()
        }
