"""The one path from raw inputs to a result, for the build, the command, the tests and the browser."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from inspect import signature
from typing import Any

from .calculator import Calculator
from .fields import Switch
from .form import Form, Layout
from .inputs import Input, inputs_of
from .loading import load_character, module_name
from .notes import unofficial
from .plain import as_text
from .refusal import Refusal
from .result import Note, Result, Sum
from .rules import GameData, Rules, Ruling
from .sheet import Sheet

NUMBER_ERRORS = (ArithmeticError, LookupError, ValueError)
"""The exceptions that a bad number can make a calculator raise."""


def import_calculator(calculator_id: str) -> Calculator:
    found = getattr(import_module(module_name(calculator_id)), "calculate", None)
    if not isinstance(found, Calculator):
        raise TypeError("a calculator's file must define `calculate`, decorated with @calculator")
    return replace(found, id=calculator_id)


@dataclass(frozen=True)
class Answer:
    form: Form
    result: Result
    rules: Rules
    """The rules that were used, which record what the answer read from them."""
    departures: Sequence[str] = ()
    """Short names for whatever changed the answer from the book and the site's own rulings."""

    @property
    def inputs(self) -> dict[str, str]:
        """The inputs, written as in a query string."""
        return self.form.link


class Engine:
    """A calculator joined to its game's rules."""

    def __init__(self, calculator: Calculator, data: GameData, earlier: Collection[str] = ()) -> None:
        """`earlier` names the changes in `data` that are earlier numbers, and not house rules."""
        self.calculator = calculator
        self._data = data
        self._earlier = earlier
        self.rule = self.rules()[calculator.pages[0]]
        self.own_inputs = inputs_of(calculator.function, self.rules())
        self.ruling_inputs = tuple(map(self._ruling_input, calculator.rulings))
        self.inputs = self.own_inputs + self.ruling_inputs
        self.layout = Layout(self.inputs)
        self._takes_form = "form" in signature(calculator.function).parameters
        self._is_changed = any(rule["house_changes"] for rule in data["rules"].values())
        # What a model has worked out stays with its rules, and most of it serves the next keystroke too.
        self._kept_rules = lru_cache(maxsize=32)(lambda readings: self.rules(dict(readings)))
        self._prepared: Answer | None = None
        # Each keystroke names the same few characters again.
        self._character = lru_cache(maxsize=16)(self._load)

    def rules(self, readings: Mapping[str, bool] | None = None) -> Rules:
        return Rules(self.calculator.game, self._data, readings or {})

    def form(self, raw: Mapping[str, object], *, files: bool = False) -> Form:
        """Parses the inputs, or raises a Refusal. With `files`, a character may be given as a path."""
        if self.rule.off:
            raise Refusal("house_rules", f"{self.rule.title} is turned off by the house rules.", self.rule)
        load = self._load if files else self._character
        return Form(self.layout, raw, lambda text, name: load(str(text).strip(), name, files))

    def answer(self, raw: Mapping[str, object], *, files: bool = False) -> Answer:
        """Runs the calculator. Raises a Refusal for inputs that are out of range or against the rules."""
        return self.answer_to(self.form(raw, files=files))

    def answer_to(self, form: Form) -> Answer:
        """Answers a parsed form, and leaves the sheets' menus and figures on it, even after a Refusal."""
        if (
            self._prepared
            and self._prepared.form.values == form.values
            and self._prepared.inputs == form.link
        ):
            return self._prepared
        result, rules = self.run(form)
        departures = [*self._changed_numbers(rules), *self._readings_that_matter(result, form, rules)]
        notes = [note for _, note in departures if note not in result.working]
        warnings = [*result.warnings, *_turned_off_warnings(result)]
        annotated = replace(result, warnings=warnings, working=[*result.working, *notes])
        return Answer(form, annotated, rules, list(dict(departures)))

    def run(self, form: Form) -> tuple[Result, Rules]:
        """Calls the calculator. Returns its result, and the rules, which record what it read."""
        readings = tuple((name, form.values[name]) for name in self.calculator.rulings)
        # Fresh rules are the only way to learn which of the house's changes one answer reads.
        rules = self.rules(dict(readings)) if self._is_changed else self._kept_rules(readings)
        arguments: dict[str, Any] = {each.name: form.values[each.name] for each in self.own_inputs}
        if self._takes_form:
            arguments["form"] = form
        try:
            result = self.calculator.function(rules, **arguments)
        except Refusal:
            if not form.faults:
                raise
        if form.faults:
            raise Refusal.of(dict.fromkeys(form.faults))
        form.check_figures()
        return result, rules

    def prepare(self, raw: Mapping[str, object]) -> Answer:
        """Answers, and caches the answer for the same request."""
        self._prepared = self.answer(raw)
        return self._prepared

    def departures(self, rules: Rules) -> list[Note]:
        """A note for each changed number that has been read from these rules."""
        return [note for _, note in self._changed_numbers(rules)]

    def _load(self, text: str, name: str, files: bool) -> Sheet:
        return load_character(self.calculator.game, self.rules(), text, name, files=files)

    def _ruling_input(self, name: str) -> Input:
        ruling = self._data["rulings"][name]
        return Input(name, Switch(ruling["other"], hint=ruling["question"]), default=ruling["house_choice"])

    def _changed_numbers(self, rules: Rules) -> Iterator[tuple[str, Note]]:
        for change, rule in rules.house_changes_read.items():
            if change in self._earlier:
                yield "Earlier numbers", Note(f"As when the dice were first rolled: {change}", rule)
            else:
                yield "House rule", Note(f"House rule: {change}", rule)

    def _readings_that_matter(self, result: Result, form: Form, rules: Rules) -> Iterator[tuple[str, Note]]:
        for name in self.calculator.rulings:
            if not form.values[name] or name not in rules.switches_read:
                continue
            try:
                # A link that only passes the switch on is no difference.
                usual = self.run(form.under(**{name: False}))[0]
                matters = (result.values, as_text(result)) != (usual.values, as_text(usual))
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
