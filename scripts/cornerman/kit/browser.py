"""What the page's worker calls. Requests and replies are JSON text; see docs/assets/js/types.d.ts."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from .engine import Engine, characters_of, import_calculator
from .inputs import inputs_of, parse_all, unflatten
from .markup import refusal_html, result_html
from .refusal import Refusal
from .rules import GameData, Rules
from .sheet import Sheet, Skill
from .tray import Move, play, tray_state
from .wording import spelt

Reply = dict[str, Any]


class Bridge:
    def __init__(self, games_json: str, root: str) -> None:
        self._games: dict[str, GameData] = json.loads(games_json)
        self._root = root
        self._engines: dict[str, Engine] = {}

    def __call__(self, request_json: str, file: Any = None) -> str:
        request = json.loads(request_json)
        if file:
            request["content"] = file.to_bytes()
        try:
            reply = getattr(self, request.pop("ask"))(**request)
        except Refusal as refusal:
            reply = self._refused(refusal)
        return json.dumps(reply)

    def prepare(self, calculator: str) -> None:
        """Does ahead of time what a calculator's first answer would otherwise wait for."""
        engine = self._engine(calculator)
        with suppress(Refusal):
            result_html(engine.answer(engine.calculator.example).result, self._root)

    def answer(self, calculator: str, form: Mapping[str, str]) -> Reply:
        engine = self._engine(calculator)
        try:
            answer = engine.answer(unflatten(form))
        except Refusal as refusal:
            return self._refused(refusal) | {"tray": tray_state(engine, None)}
        result = answer.result
        return {
            "values": result.values,
            "inputs": answer.inputs,
            **result_html(result, self._root),
            "tray": tray_state(engine, result),
            "keepAs": result.values.get(engine.calculator.keeps),
        }

    def play(self, calculator: str, form: Mapping[str, str], move: Move, entered: str) -> Reply:
        return {"inputs": play(self._engine(calculator), form, move, entered)}

    def fill(
        self,
        calculator: str,
        role: str,
        sheet: Mapping[str, Any],
        picks: Mapping[str, str],
        unused: Sequence[str],
    ) -> Reply:
        """`unused` names the rows of the form that are not in use, which need no menu."""
        menus = []

        def pick(label: str, skills: Sequence[Skill]) -> Skill | None:
            options = {
                f"{skill.name} {skill.level or ''}".strip(): skill for skill in skills if label not in unused
            }
            chosen = picks[label] if picks.get(label) in options else next(iter(options), "")
            if options:
                menus.append({"label": label, "options": list(options), "chosen": chosen})
            return options.get(chosen)

        engine = self._engine(calculator)
        pick.typed = {}  # type: ignore[attr-defined]
        filled = engine.calculator.fills[role](engine.rules(), Sheet.from_json(sheet), pick)  # type: ignore[arg-type]
        return {"inputs": {name: spelt(value) for name, value in filled.items()}, "menus": menus}

    def read_character(self, game: str, content: bytes) -> Reply:
        return {"sheet": asdict(characters_of(game).read(content))}

    def enter_character(self, game: str, form: Mapping[str, str]) -> Reply:
        enter, rules = characters_of(game).enter, self._rules(game)
        return {"sheet": asdict(enter(rules, **parse_all(inputs_of(enter, rules), unflatten(form))))}

    def describe_character(self, sheet: Mapping[str, Any]) -> Reply:
        character = Sheet.from_json(sheet)
        result = characters_of(character.game).describe(self._rules(character.game), character)
        return {**result_html(result, self._root)}

    def _rules(self, game: str) -> Rules:
        return Rules(game, self._games[game], {})

    def _engine(self, calculator_id: str) -> Engine:
        if calculator_id not in self._engines:
            calculator = import_calculator(calculator_id)
            self._engines[calculator_id] = Engine(calculator, self._games[calculator.game])
        return self._engines[calculator_id]

    def _refused(self, refusal: Refusal) -> Reply:
        faults = refusal.faults
        return {"faults": [fault.input for fault in faults], **refusal_html(faults, self._root)}
