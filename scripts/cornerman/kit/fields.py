"""The kinds of input. A field gives a calculator its form control, its flag and its validation."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from . import typed
from .dice import MOST_DICE, Dice
from .refusal import Fault, Refusal
from .rules import Rule
from .wording import number, quoted, spelt


@dataclass(frozen=True)
class Field(ABC):
    label: str
    _: KW_ONLY
    hint: str = ""
    more: bool = False
    """Folded away under "More options"."""
    hide_if: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Hidden while another input of the same form or row has one of these values."""
    option: Rule | None = None
    """The optional rule that this input uses. If house rules turn it off, only the default is accepted."""
    means: str = ""
    """What the input means. Its value is copied to inputs of related calculators with the same meaning."""
    means_if: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Copy this input to a related calculator only while each of these inputs has one of these values."""
    takes_if: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Copy this input from a related calculator only if its inputs of these meanings have these values."""
    cleared_by: Sequence[str] = ()
    """What was typed here is dropped when one of these inputs, of the same form or row, changes.

    "fighter" or "foe" drops it when a character leaves that seat, as their wounds must.
    """
    shared_by: str = ""
    """In a list, what is typed here goes to each row that has the same text in this other column."""
    keeps_rolls: bool = False
    """Changing this input keeps the dice. Changing any other starts a new set of rolls."""

    @property
    @abstractmethod
    def allowed(self) -> str:
        """Describes the valid values, to follow the words "must be"."""

    @abstractmethod
    def parse(self, name: str, raw: object) -> object:
        """Parses the value, or raises a Refusal."""

    def check_against(self, name: str, raw: object, values: Mapping[str, object]) -> None:  # noqa: B027
        """Once every input has parsed, raises a Refusal if what was typed here contradicts another."""

    def spell(self, value: object) -> str:
        return spelt(value)

    def flatten(self, name: str, value: object) -> dict[str, str]:
        return {name: self.spell(value)}

    def ask_for(self, name: str) -> Refusal:
        """The Refusal for a required input that was left blank."""
        on_page = f"{'Choose' if isinstance(self, Choice) else 'Fill in'} “{self.label}”."
        return Refusal.of([Fault(name, f"{self.label} is needed: {self.allowed}.", on_page=on_page)])

    def refuse(self, name: str, raw: object) -> Refusal:
        on_page = f"“{self.label}” has no {quoted(raw)}. Choose another." if isinstance(self, Choice) else ""
        message = f"{self.label} must be {self.allowed}, not {quoted(raw)}."
        return Refusal.of([Fault(name, message, on_page=on_page)])


@dataclass(frozen=True)
class Number(Field):
    least: int
    most: int
    step: int = 1
    start: int | None = None
    """Where the stepper begins when the box is empty."""
    is_size: bool = False
    """The value is the size of a penalty, so "-4" and "4" mean the same."""

    @property
    def allowed(self) -> str:
        return f"a whole number from {number(self.least)} to {number(self.most)}"

    def parse(self, name: str, raw: object) -> int:
        value = typed.whole_number(raw)
        if value is not None and self.is_size:
            value = abs(value)
        if value is None or not self.least <= value <= self.most:
            raise self.refuse(name, raw)
        return value


@dataclass(frozen=True)
class Measure(Field):
    least: float
    most: float
    step: float = 1

    @property
    def allowed(self) -> str:
        return f"a number from {self.least:g} to {self.most:g}, such as 1.5 or 3/4"

    def parse(self, name: str, raw: object) -> float:
        value = typed.measurement(raw)
        if value is None or not self.least <= value <= self.most:
            raise self.refuse(name, raw)
        return value

    def spell(self, value: object) -> str:
        return super().spell(value).removesuffix(".0")


@dataclass(frozen=True)
class Switch(Field):
    @property
    def allowed(self) -> str:
        return "true or false"

    def parse(self, name: str, raw: object) -> bool:
        value = typed.yes_or_no(raw)
        if value is None:
            raise self.refuse(name, raw)
        return value


@dataclass(frozen=True)
class Choice(Field):
    options: Mapping[str, str]
    """Each value with its label."""
    _: KW_ONLY
    barred: Collection[str] = ()
    """Values that the menu leaves out. A link may still give one, and the calculator then cites the rule."""
    barred_if: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """For a value, the conditions that take it off the menu, written as in `hide_if`. "" is None."""
    gives_way: bool = False
    """When an edit bars the chosen value, the page moves to the first that is left, and shows no error."""

    @property
    def allowed(self) -> str:
        return f"one of {', '.join(self.options)}"

    def parse(self, name: str, raw: object) -> str:
        for value, label in self.options.items():
            if typed.as_name(raw) in (value, typed.as_name(label)):
                return value
        raise self.refuse(name, raw)


@dataclass(frozen=True)
class Text(Field):
    longest: int = 80

    @property
    def allowed(self) -> str:
        return f"text of 1 to {self.longest} characters"

    def parse(self, name: str, raw: object) -> str:
        text = " ".join(str(raw).split())
        if isinstance(raw, list | dict) or len(text) > self.longest:
            raise self.refuse(name, raw)
        return text


@dataclass(frozen=True)
class DiceText(Field):
    @property
    def allowed(self) -> str:
        return f"1 to {MOST_DICE} six-sided dice with adds up to 99, such as 1d-1 or 2d+1"

    def parse(self, name: str, raw: object) -> Dice:
        # A sheet writes the type of damage after the dice.
        dice = Dice.parse_six_sided(re.sub(r" +[a-z]{2,}(\+*|-)$", "", typed.tidy(raw)))
        if dice is None:
            raise self.refuse(name, raw)
        return dice
