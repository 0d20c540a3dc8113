"""The one path from raw inputs to a result, for the build, the command, the tests and the browser."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from types import ModuleType
from typing import Any

from .calculator import Calculator
from .fields import Switch
from .inputs import Input, flatten, inputs_of, parse_all
from .notes import unofficial
from .refusal import Refusal
from .result import Note, Result, Sum
from .rules import GameData, Rules, Ruling

NUMBER_ERRORS = (ArithmeticError, LookupError, ValueError)
"""What a number can make a calculator raise."""


def module_name(path: str) -> str:
    """calculators.my_game.best_attack, for my-game/best-attack."""
    return f"calculators.{path.replace('/', '.').replace('-', '_')}"


def import_calculator(calculator_id: str) -> Calculator:
    found = getattr(import_module(module_name(calculator_id)), "calculate", None)
    if not isinstance(found, Calculator):
        raise TypeError("a calculator's file must define `calculate`, decorated with @calculator")
    return replace(found, id=calculator_id)


def characters_of(game: str) -> ModuleType:
    """A game's `enter` and `describe` and, if it has a file format, `read`."""
    return import_module(module_name(f"{game}/characters"))


@dataclass(frozen=True)
class Answer:
    inputs: Mapping[str, str]
    """Every input, spelt as in a query string."""
    result: Result
    departures: Sequence[str] = ()
    """In a few words each, what shaped the answer besides the book and the site's own rulings."""


class Engine:
    """A calculator joined to its game's rules."""

    def __init__(self, calculator: Calculator, data: GameData, earlier: Collection[str] = ()) -> None:
        """`earlier` are the changes in `data` that are no house rules, but numbers of an earlier day."""
        self.calculator = calculator
        self._data = data
        self._earlier = earlier
        self.rule = self.rules()[calculator.pages[0]]
        self.own_inputs = inputs_of(calculator.function, self.rules())
        self.ruling_inputs = tuple(map(self._ruling_input, calculator.rulings))
        self.inputs = self.own_inputs + self.ruling_inputs
        self._prepared: tuple[Mapping[str, Any], Answer] | None = None

    def rules(self, readings: Mapping[str, bool] | None = None) -> Rules:
        return Rules(self.calculator.game, self._data, readings or {})

    def answer(self, raw: Mapping[str, object]) -> Answer:
        """Raises a Refusal for inputs that are out of range or against the rules."""
        if self.rule.off:
            raise Refusal("house_rules", f"{self.rule.title} is turned off by the house rules.", self.rule)
        values = parse_all(self.inputs, raw)
        if self._prepared and self._prepared[0] == values:
            return self._prepared[1]
        result, rules = self.run(values)
        departures = [*self._changed_numbers(rules), *self._readings_that_matter(result, values)]
        notes = [note for _, note in departures if note not in result.working]
        warnings = [*result.warnings, *_turned_off_warnings(result)]
        annotated = replace(result, warnings=warnings, working=[*result.working, *notes])
        return Answer(flatten(self.inputs, values), annotated, list(dict(departures)))

    def run(self, values: Mapping[str, Any]) -> tuple[Result, Rules]:
        """The calculator's own result for parsed inputs, and the rules, which know what it has read."""
        rules = self.rules({name: values[name] for name in self.calculator.rulings})
        arguments = {each.name: values[each.name] for each in self.own_inputs}
        return self.calculator.function(rules, **arguments), rules

    def prepare(self, raw: Mapping[str, object]) -> Answer:
        """Answers, and keeps the answer for when it is asked for again."""
        self._prepared = parse_all(self.inputs, raw), self.answer(raw)
        return self._prepared[1]

    def departures(self, rules: Rules) -> list[Note]:
        """Each changed number that these rules have read so far."""
        return [note for _, note in self._changed_numbers(rules)]

    def _ruling_input(self, name: str) -> Input:
        ruling = self._data["rulings"][name]
        return Input(name, Switch(ruling["other"], hint=ruling["question"]), default=ruling["house_choice"])

    def _changed_numbers(self, rules: Rules) -> Iterator[tuple[str, Note]]:
        for change, rule in rules.house_changes_read.items():
            if change in self._earlier:
                yield "Earlier numbers", Note(f"As when the dice were first rolled: {change}", rule)
            else:
                yield "House rule", Note(f"House rule: {change}", rule)

    def _readings_that_matter(self, result: Result, values: dict[str, Any]) -> Iterator[tuple[str, Note]]:
        for name in filter(values.get, self.calculator.rulings):
            try:
                matters = result != self.run(values | {name: False})[0]
            except Refusal:
                matters = True
            if matters:
                ruling = self._data["rulings"][name]
                switched = Ruling(self.rules()[ruling["rule"]], ruling["question"], ruling["other"], True)
                yield "Switched ruling", unofficial(switched)


def _turned_off_warnings(result: Result) -> list[Note]:
    terms = (term for step in result.working if isinstance(step, Sum) for term in step.terms)
    off = dict.fromkeys(term.rule for term in terms if term.amount and term.rule and term.rule.off)
    return [Note(f"This answer uses {rule.title}, which the house rules turn off.", rule) for rule in off]
