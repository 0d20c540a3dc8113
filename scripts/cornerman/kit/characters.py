"""The page's requests about characters: reading, entering, correcting and describing them."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache, lru_cache
from typing import Any, NotRequired, TypedDict

from .corrections import correctables, corrected
from .loading import characters_of, entered, load_character
from .markup import result_html
from .refusal import Refusal
from .rules import Rules
from .sheet import Sheet
from .wording import quoted

Reply = dict[str, Any]


class Character(TypedDict):
    """A saved character or a stock one. With neither, it is a deleted character, who supplies no figures."""

    game: str
    name: str
    sheet: NotRequired[Mapping[str, Any]]
    corrections: NotRequired[Mapping[str, str]]
    stock: NotRequired[str]


class CharacterRequests:
    def __init__(self, rules_of: Callable[[str], Rules], root: str) -> None:
        self._rules_of = rules_of
        self._root = root
        # Each keystroke in a calculator asks for the same few sheets again.
        self._sheet_from = lru_cache(maxsize=16)(self._build_sheet)

    def sheet_of(self, character: Character) -> Sheet:
        return self._sheet_from(json.dumps(character))

    def read_character(self, game: str, content: bytes = b"", name: str = "") -> Reply:
        return {"sheet": asdict(characters_of(game).read(content, name))}

    def enter_character(self, game: str, form: Mapping[str, str]) -> Reply:
        return {"sheet": asdict(entered(game, self._rules_of(game), form))}

    def describe_character(self, character: Character) -> Reply:
        sheet = self.sheet_of(character)
        result = characters_of(sheet.game).describe(self._rules_of(sheet.game), sheet)
        return {**result_html(result, self._root)}

    def list_correctables(self, character: Character) -> Reply:
        """Each figure as it would be with no correction of its own, since one may follow another."""
        sheet, given = self.sheet_of({**character, "corrections": {}}), character.get("corrections", {})
        game, rules = characters_of(sheet.game), self._rules_of(sheet.game)

        @cache
        def without(left_out: str) -> dict[str, object]:
            others = {name: text for name, text in given.items() if name != left_out}
            # A correction that no longer fits must not keep the form that mends it from opening.
            with suppress(Refusal):
                changed = corrected(game, rules, sheet, others)
                return {each.name: each.value for each in correctables(game, rules, changed)}
            return {}

        found = (
            replace(each, value=without(each.name if each.name in given else "").get(each.name, each.value))
            for each in correctables(game, rules, sheet)
        )
        return {"controls": [each.as_control() for each in found]}

    def check_character(self, character: Character) -> Reply:
        self.sheet_of(character)
        return {}

    def _build_sheet(self, character_json: str) -> Sheet:
        character: Character = json.loads(character_json)
        game, name = character["game"], character["name"]
        rules = self._rules_of(game)
        try:
            module = characters_of(game)
        except ModuleNotFoundError as error:
            raise Refusal("character", f"The game {quoted(game)} has no characters.") from error
        if "sheet" in character:
            sheet = Sheet.from_json(character["sheet"])
            return replace(corrected(module, rules, sheet, character.get("corrections", {})), name=name)
        if "stock" in character:
            return load_character(game, rules, character["stock"], "character")
        return Sheet(game, name, {})
