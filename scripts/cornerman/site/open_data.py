"""The rules as JSON for other programs, and the schemas of every file format."""

import json
from typing import Literal

from pydantic import BaseModel

from cornerman.book import Book
from cornerman.book.house_file import house_model
from cornerman.book.models import GameFile, Rule
from cornerman.book.prose import CHANGE
from cornerman.book.validation import Model
from cornerman.kit.rules import Figure


class PublishedRule(Rule):
    """A rule file with its templates filled in. Prose is Markdown, where [[name]] links to a rule."""

    id: str
    """Also the address of its page, relative to the site."""
    book_numbers: dict[str, Figure]
    """`numbers` as they were before any house rule."""
    turned_off: bool


class PublishedGame(GameFile):
    id: str
    rules: list[PublishedRule]
    calculators: list[str]


class PublishedBook(Model):
    format: Literal[1]
    house_rulings: dict[str, bool]
    """The switches that house rules set. True takes the other reading."""
    games: list[PublishedGame]


def open_data(book: Book) -> dict[str, bytes]:
    schemas: dict[str, type[BaseModel]] = {
        "rules": PublishedBook,
        "rule-file": Rule,
        "game-file": GameFile,
        "house-rules": house_model(book),
    }
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    files = {
        f"data/{name}.schema.json": _json(dialect | model.model_json_schema())
        for name, model in schemas.items()
    }
    files["data/rules.json"] = CHANGE.sub(r"\g<house>", _json(_published(book)))
    return {path: text.encode() for path, text in files.items()}


def _published(book: Book) -> dict[str, object]:
    games = []
    for game in book.games.values():
        rules = [
            {
                "id": f"{game.id}/{slug}",
                **rule.model_dump(),
                "numbers": game.numbers(slug),
                "book_numbers": rule.numbers,
                "turned_off": game.is_off(slug),
            }
            for slug, rule in game.rules.items()
        ]
        games.append(
            {"id": game.id, **game.about.model_dump(), "rules": rules, "calculators": list(game.calculators)}
        )
    return {"format": 1, "house_rulings": book.house.rulings, "games": games}


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1)
