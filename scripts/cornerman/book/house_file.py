"""The house-rules file. Its model is made from the book, so editors can complete every key."""

from collections.abc import Callable, Collection, Iterator, Mapping
from copy import deepcopy
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    create_model,
    model_validator,
)

from cornerman.kit import number, typed
from cornerman.kit.rules import Figure
from cornerman.kit.wording import quoted, spelt

from .book import Book
from .documents import Document
from .figures import parse_entry
from .house import Change, HouseRules
from .problems import UnknownName, warn
from .validation import Model, keys_of, validate
from .yaml_advice import QUOTE_IT


class Typed(Model):
    """A section of the file. It may be empty, and its keys may use any case, spaces, hyphens or
    underscores."""

    # These models have no source, and looking for it takes longer than making them.
    model_config = ConfigDict(use_attribute_docstrings=False)

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return {} if data is None else data
        spellings = _spellings(keys_of(cls))
        respelt: dict[str, Any] = {}
        for key, value in data.items():
            if (known := spellings.get(typed.as_name(key), str(key))) in respelt:
                raise ValueError(f"gives “{known}” twice.")
            respelt[known] = value
        return respelt


def house_model(book: Book) -> type[BaseModel]:
    rules = {f"{game.id}/{slug}": rule for game in book.games.values() for slug, rule in game.rules.items()}
    numbers = {
        rule_id: (_figures_model(rule_id, rule.numbers), rule.title)
        for rule_id, rule in rules.items()
        if rule.numbers
    }
    rulings = {
        ruling.switch: (Annotated[bool, BeforeValidator(_switch)], f"true: {game.plain(ruling.other)}")
        for game in book.games.values()
        for _, ruling in game.rulings()
        if ruling.switch
    }
    optional = [rule_id for rule_id, rule in rules.items() if rule.optional]
    option = Annotated[str, BeforeValidator(partial(_option, _spellings(optional))), Field(examples=optional)]
    keys = {
        "format": (Annotated[Literal[1], BeforeValidator(typed.whole_number)], "The version of this format."),
        "name": (
            Annotated[str, Field(max_length=80), BeforeValidator(_name)],
            "What your group is called.",
        ),
        "numbers": (_model("Numbers", numbers), "Numbers to change, by rule."),
        "rulings": (_model("Rulings", rulings), "true takes a ruling's other reading."),
        "turn_off": (Annotated[list[option], BeforeValidator(_listed)], "Options that you do not use."),
    }
    return _model("HouseRules", keys)


def read_house_rules(document: Document, book: Book) -> HouseRules:
    valid = validate(house_model(book), document, context=document)
    given = valid.model_dump(by_alias=True, exclude_unset=True)
    changes: list[Change] = []
    numbers = {}
    for rule_id, figures in given.get("numbers", {}).items():
        game, slug = rule_id.split("/")
        by_the_book = book.games[game].rules[slug].numbers
        changes += _changes(rule_id, by_the_book, figures)
        numbers[rule_id] = _merged(by_the_book, figures)
    name, rulings = given.get("name", ""), given.get("rulings", {})
    return HouseRules(name, tuple(changes), numbers, rulings, frozenset(given.get("turn_off", ())), document)


def _changes(rule_id: str, book: Mapping[str, Any], house: Mapping[str, Any]) -> Iterator[Change]:
    for name, value in house.items():
        pairs = (
            {k: (book[name][k], v) for k, v in value.items()}
            if isinstance(value, dict)
            else {"": (book[name], value)}
        )
        yield from (
            Change(rule_id, name, entry, old, new) for entry, (old, new) in pairs.items() if old != new
        )


def _merged(book: Mapping[str, Any], house: Mapping[str, Any]) -> dict[str, Any]:
    merged = deepcopy(dict(book))
    for name, value in house.items():
        merged[name] = merged[name] | value if isinstance(value, dict) else value
    return merged


def _model(title: str, keys: Mapping[str, tuple[Any, str]]) -> type[BaseModel]:
    fields: dict[str, Any] = {
        f"key_{place}": (
            annotation,
            Field(default_factory=lambda: None, alias=key, title=key, description=help),
        )
        for place, (key, (annotation, help)) in enumerate(keys.items())
    }
    return create_model(title.replace("/", "."), __base__=Typed, **fields)


def _figures_model(title: str, figures: Mapping[str, Figure]) -> type[BaseModel]:
    keys: dict[str, tuple[Any, str]] = {}
    for name, figure in figures.items():
        if isinstance(figure, dict):
            keys[name] = (_figures_model(f"{title}.{name}", figure), "Give only the rows that change.")
        else:
            keys[name] = (
                Annotated[int | str, BeforeValidator(_like(name, figure))],
                f"In the book: {figure}.",
            )
    return _model(title, keys)


def _like(name: str, book: int | str) -> Callable[[object], int | str]:
    def parse(raw: object) -> int | str:
        value = parse_entry(raw)
        if type(value) is not type(book):
            kind = "a whole number" if isinstance(book, int) else "dice"
            raise ValueError(f"must be {kind}, like the book's {number(book)}, not {quoted(raw)}.")
        if isinstance(value, int) and isinstance(book, int):
            if value * book < 0:
                raise ValueError(
                    f"is {number(book)} in the book, and must keep its sign. Did you mean {-value}?"
                )
            if name.endswith("divisor") and value < 1:
                raise ValueError("divides, so it must be 1 or more.")
        return value

    return parse


def _switch(raw: object) -> bool:
    if (value := typed.yes_or_no(raw)) is None:
        raise ValueError(f"must be true (the other reading) or false (the ruling), not {quoted(raw)}.")
    return value


def _option(optional: Mapping[str, str], raw: object) -> str:
    if (name := typed.as_name(raw)) not in optional:
        raise UnknownName(
            f"{quoted(raw)} is not an option that can be turned off.", str(raw), optional.values()
        )
    return optional[name]


def _name(raw: object, info: ValidationInfo) -> str:
    if isinstance(raw, list | dict) and info.context:
        warn([info.context.problem(("name",), f"is garbled, since it starts with [ or {{. {QUOTE_IT}.")])
    return spelt(raw)


def _listed(raw: object) -> object:
    return [raw] if isinstance(raw, str) else raw or []


def _spellings(known: Collection[str]) -> dict[str, str]:
    return {typed.as_name(each): each for each in known}
