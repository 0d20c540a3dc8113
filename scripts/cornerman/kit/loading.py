"""Loads a character from a stock name, a link's packed sheet or a file's path."""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType

from . import typed
from .inputs import inputs_of, parse_all, unflatten
from .refusal import Refusal
from .rules import Rules
from .sheet import PACKED, Sheet
from .wording import quoted


def module_name(path: str) -> str:
    """The module for a path: my-game/best-attack is calculators.my_game.best_attack."""
    return f"calculators.{path.replace('/', '.').replace('-', '_')}"


def characters_of(game: str) -> ModuleType:
    """A game's characters package, which has `enter`, `describe` and, if it has a file format, `read`."""
    return import_module(module_name(f"{game}/characters"))


def entered(game: str, rules: Rules, form: Mapping[str, str]) -> Sheet:
    enter = characters_of(game).enter
    sheet: Sheet = enter(rules, **parse_all(inputs_of(enter, rules), unflatten(form)))
    return sheet


def load_character(game: str, rules: Rules, text: str, input: str, *, files: bool = False) -> Sheet:
    """Loads the character, or refuses `input`. Only the command allows `files`: a link must not read one."""
    if PACKED.fullmatch(text):
        sheet = Sheet.unpacked(text, input)
        if sheet.game != game:
            raise Refusal(input, f"{sheet.name} is a character of another game.")
        return sheet
    module = characters_of(game)
    stock: Mapping[str, Mapping[str, str]] = getattr(module, "STOCK", {})
    for key, form in stock.items():
        if typed.as_name(text) in (typed.as_name(key), typed.as_name(form["name"])):
            return entered(game, rules, form).linked_as(key)
    others = f" The stock characters are {', '.join(stock)}." if stock else ""
    if not (files and hasattr(module, "read")):
        raise Refusal(input, f"{quoted(text)} is not a stock character.{others}")
    try:
        with open(text, "rb") as stream:  # noqa: PTH123 (The browser's Python does without pathlib.)
            # One byte over the limit is enough for the reader to refuse it.
            content = stream.read(module.MOST_BYTES + 1)
        read: Sheet = module.read(content, text.replace("\\", "/").rpartition("/")[2].partition(".")[0])
    except (OSError, ValueError) as error:
        raise Refusal(input, f"Cannot read {text}: {getattr(error, 'strerror', error)}.{others}") from error
    except Refusal as refusal:
        raise Refusal(input, f"{text}: {refusal}") from refusal
    return read
