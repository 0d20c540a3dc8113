"""What the page's worker calls. Requests and replies are JSON; see docs/assets/js/types/python.d.ts."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from .characters import Character, CharacterRequests, Reply
from .earlier import EarlierNumbers, numbers_of, unusable
from .engine import NUMBER_ERRORS, Engine, import_calculator
from .form import Form
from .inputs import unflatten
from .markup import refusal_html, result_html, working_html
from .refusal import Refusal
from .rules import GameData, Rules
from .stage import StageRequest
from .tray import Move, dice_input, play, tray_state
from .wording import quoted


class Bridge:
    """Answers the page's requests. A `numbers` argument holds the numbers in force at the first roll."""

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
        """Loads a calculator in advance, so that its first answer is quick."""
        engine = self._engine(calculator, "")
        with suppress(Refusal):
            if engine.calculator.stage:
                self.stage(calculator, {"steps": engine.calculator.example_steps}, view={"stopped": True})
            else:
                result_html(engine.prepare(engine.calculator.example).result, self._root)

    def answer(
        self,
        calculator: str,
        form: Mapping[str, str],
        characters: Mapping[str, Character] | None = None,
        numbers: str = "",
        readings: Mapping[str, bool] | None = None,
    ) -> Reply:
        """Answers a form. `characters` and `readings` fill any seat or ruling that the form leaves out."""
        engine = self._engine(calculator, numbers)
        sheets = self._sheets(characters)
        saved = {name: on for name, on in (readings or {}).items() if name in engine.calculator.rulings}
        given = {**saved, **sheets, **form}
        earlier = self._earlier(engine.calculator.game, numbers) if numbers else None
        reply: Reply = {
            "numbers": earlier and earlier.for_a_link(),
            "packed": {seat: str(sheet) for seat, sheet in sheets.items()},
        }
        try:
            asked = engine.form(unflatten(given))
        except Refusal as refusal:
            return reply | self._refused(refusal) | _despite(refusal, engine, given)
        try:
            answer = engine.answer_to(asked)
        except Refusal as refusal:
            return reply | self._refused(refusal) | _from_sheets(asked)
        result = answer.result
        return reply | {
            "values": result.values,
            "inputs": answer.inputs,
            "blanks": result.blanks,
            "numbers": earlier and earlier.for_a_link(answer.rules),
            **_from_sheets(answer.form),
            **result_html(result, self._root, answer.departures),
            "tray": tray_state(engine, result),
            "keepAs": result.values.get(engine.calculator.keeps),
        }

    def fit(
        self,
        calculator: str,
        form: Mapping[str, str],
        otherwise: Mapping[str, str | None],
        characters: Mapping[str, Character] | None = None,
        numbers: str = "",
    ) -> Reply:
        """Finds the inputs from another calculator that do not fit here, and must use their `otherwise`
        value."""
        engine, given = self._engine(calculator, numbers), {**self._sheets(characters), **form}

        def faults(left: Sequence[str]) -> list[str]:
            try:
                engine.answer(unflatten(given | {name: otherwise[name] for name in left}))
            except Refusal as refusal:
                return [fault.input for fault in refusal.faults]
            return []

        left: list[str] = []
        while blamed := [name for name in faults(left) if name in otherwise and name not in left]:
            left += blamed
        if faults(left):
            tries = [*([*left, name] for name in otherwise if name not in left), list(otherwise)]
            left = next((each for each in tries if not faults(each)), left)
        return {"left": {name: engine.layout.cells[name].field.label for name in left}}

    def stage(self, calculator: str, form: Mapping[str, str], numbers: str = "", **cue: Any) -> Reply:
        engine = self._engine(calculator, numbers)
        if not engine.calculator.stage:
            raise Refusal("calculator", f"{quoted(calculator)} does not run a fight.")
        readings = tuple((each.name, each.parse(form.get(each.name))) for each in engine.ruling_inputs)
        rules = self._stage_rules(engine, readings)
        asked = StageRequest(root=self._root, inputs=form, sheet_of=self._characters.sheet_of, **cue)
        staged = engine.calculator.stage(rules, asked)
        changes = working_html(engine.departures(rules), self._root, "Changed numbers")
        return {"staged": vars(staged) | {"parts": {**staged.parts, "changes": changes}}}

    def numbers(self, calculator: str, numbers: str = "") -> Reply:
        """Every number of the game, which the page saves with the dice."""
        game = calculator.partition("/")[0]
        return {"numbers": numbers_of(self._earlier(game, numbers).data if numbers else self._data(game))}

    def check_saved(
        self, calculator: str, form: Mapping[str, str], is_whole: bool, numbers: str = ""
    ) -> Reply:
        """Refuses an imported form that would not open. One that `is_whole` must also have an answer."""
        try:
            engine = self._engine(calculator, numbers)
        except (ModuleNotFoundError, TypeError):
            raise Refusal("calculator", f"This site has no calculator called {quoted(calculator)}.") from None
        if (dice := dice_input(engine)) and form.get(dice.name):
            dice.parse(form[dice.name])
        return self.answer(calculator, form, numbers=numbers) if is_whole else {}

    def play(
        self,
        calculator: str,
        form: Mapping[str, str],
        move: Move,
        entered: str,
        characters: Mapping[str, Character] | None = None,
        numbers: str = "",
    ) -> Reply:
        raw = unflatten({**self._sheets(characters), **form})
        return play(self._engine(calculator, numbers), raw, move, entered)

    def _sheets(self, characters: Mapping[str, Character] | None) -> dict[str, object]:
        return {seat: self._characters.sheet_of(each) for seat, each in (characters or {}).items()}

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


def _from_sheets(form: Form) -> Reply:
    menus = {name: vars(menu) for name, menu in form.menus.items()}
    return {"figures": form.figures, "menus": menus, "warnings": form.warnings}


def _despite(refusal: Refusal, engine: Engine, given: Mapping[str, object]) -> Reply:
    """The sheets' menus and figures for a refused form, so that the page can go on showing them."""
    if not any(given.get(seat) for seat in engine.layout.seats):
        return {}
    form = None
    with suppress(Refusal):
        example = engine.form(engine.calculator.example).link
        stand_ins = {f.input: example.get(f.input) for f in refusal.faults}
        form = engine.form(unflatten({**given, **stand_ins}))
        engine.run(form)
    return _from_sheets(form) if form else {}
