"""What the page's worker calls. Requests and replies are JSON; see docs/assets/js/types/python.d.ts."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from .calculator import Seat
from .characters import Character, CharacterRequests, Reply
from .earlier import EarlierNumbers, numbers_of, unusable
from .engine import NUMBER_ERRORS, Engine, import_calculator
from .inputs import unflatten
from .lists import Rows
from .markup import refusal_html, result_html, working_html
from .refusal import Refusal
from .rules import GameData, Rules
from .stage import StageRequest
from .supply import supplied_by
from .tray import Move, play, tray_state
from .wording import quoted


class Bridge:
    """`numbers`, wherever it is taken, are those that the dice were first rolled under."""

    def __init__(self, games_json: str, root: str) -> None:
        self._games: dict[str, GameData] = json.loads(games_json)
        self._root = root
        self._characters = CharacterRequests(lambda game: Rules(game, self._data(game)), root)
        self._engine = lru_cache(maxsize=100)(self._build_engine)
        self._stage_rules = lru_cache(maxsize=4)(lambda engine, readings: engine.rules(dict(readings)))
        self._earlier = lru_cache(maxsize=8)(lambda game, numbers: EarlierNumbers(self._data(game), numbers))

    def __call__(self, request_json: str, file: Any = None) -> str:
        request = json.loads(request_json)
        if file:
            request["content"] = file.to_bytes()
        ask = request.pop("ask")
        try:
            reply = getattr(self if hasattr(self, ask) else self._characters, ask)(**request)
        except Refusal as refusal:
            reply = self._refused(refusal)
        except NUMBER_ERRORS:
            # A link can carry any numbers at all, such as a divisor of 0.
            if not request.get("numbers"):
                raise
            reply = self._refused(unusable())
        return json.dumps(reply)

    def prepare(self, calculator: str) -> None:
        """Does ahead of time what a calculator's first answer would otherwise wait for."""
        engine = self._engine(calculator, "")
        with suppress(Refusal):
            if engine.calculator.stage:
                self.stage(calculator, {name: str(each) for name, each in engine.calculator.example.items()})
            result_html(engine.prepare(engine.calculator.example).result, self._root)

    def answer(
        self,
        calculator: str,
        form: Mapping[str, str],
        numbers: str = "",
        readings: Mapping[str, bool] | None = None,
    ) -> Reply:
        """`readings` are the user's saved rulings, for a form that leaves them out."""
        engine = self._engine(calculator, numbers)
        saved = {name: on for name, on in (readings or {}).items() if name in engine.calculator.rulings}
        differences = numbers and self._earlier(engine.calculator.game, numbers).differences
        try:
            answer = engine.answer({**saved, **unflatten(form)})
        except Refusal as refusal:
            return self._refused(refusal) | {"differences": differences}
        result = answer.result
        return {
            "values": result.values,
            "inputs": answer.inputs,
            "blanks": result.blanks,
            **result_html(result, self._root, answer.departures),
            "tray": tray_state(engine, result),
            "keepAs": result.values.get(engine.calculator.keeps),
            "differences": differences,
        }

    def stage(self, calculator: str, form: Mapping[str, str], numbers: str = "", **cue: Any) -> Reply:
        engine = self._engine(calculator, numbers)
        assert engine.calculator.stage, "only a calculator with a stage is asked for one"
        readings = tuple((each.name, each.parse(form.get(each.name))) for each in engine.ruling_inputs)
        rules = self._stage_rules(engine, readings)
        asked = StageRequest(root=self._root, inputs=form, sheet_of=self._characters.sheet_of, **cue)
        staged = engine.calculator.stage(rules, asked)
        changes = working_html(engine.departures(rules), self._root, "Changed numbers")
        return {"staged": vars(staged) | {"parts": {**staged.parts, "changes": changes}}}

    def numbers(self, calculator: str, numbers: str = "") -> Reply:
        """Every number of the game, for the page to keep with the dice."""
        game = calculator.partition("/")[0]
        return {"numbers": numbers_of(self._earlier(game, numbers).data if numbers else self._data(game))}

    def play(
        self, calculator: str, form: Mapping[str, str], move: Move, entered: str, numbers: str = ""
    ) -> Reply:
        return play(self._engine(calculator, numbers), form, move, entered)

    def fill(
        self,
        calculator: str,
        seat: Seat,
        character: Character,
        picks: Mapping[str, str],
        typed: Mapping[str, str],
        rows: Mapping[str, int],
        readings: Mapping[str, bool],
        form: Mapping[str, str] | None = None,
        like: Mapping[str, str] | None = None,
    ) -> Reply:
        engine = self._engine(calculator, "")
        fill = engine.calculator.fills[engine.calculator.seats[seat]]
        sheet = self._characters.sheet_of(character)
        unused = [
            f"{each.field.label} {place + 1}"
            for each in engine.own_inputs
            if isinstance(each.field, Rows)
            for place in range(rows.get(each.name, each.field.most), each.field.most)
        ]
        return asdict(supplied_by(fill, engine.rules(readings), sheet, picks, typed, unused, form, like))

    def _data(self, game: str) -> GameData:
        if game not in self._games:
            raise Refusal("game", f"This site has no game called {quoted(game)}.")
        return self._games[game]

    def _build_engine(self, calculator_id: str, numbers: str) -> Engine:
        calculator = import_calculator(calculator_id)
        if not numbers:
            return Engine(calculator, self._data(calculator.game))
        earlier = self._earlier(calculator.game, numbers)
        return Engine(calculator, earlier.data, earlier.sentences)

    def _refused(self, refusal: Refusal) -> Reply:
        faults = refusal.faults
        return {"faults": [fault.input for fault in faults], **refusal_html(faults, self._root)}
