"""The parts that calculators are built from. It runs in the browser, so it uses only the standard library."""

from .caching import remembered
from .calculator import Doing, calculator
from .corrections import Correctable
from .diagram import Diagram, Shape
from .dice import Dice
from .enumeration import Odds, odds
from .fields import Choice, DiceText, Field, Measure, Number, Switch, Text
from .form import Form
from .lists import PLACE, Roll, Rolls, Rows
from .loop import Loop, Step
from .notes import unofficial
from .procedure import Play, Replay, Rolled, Wanted, replay
from .refusal import Refusal
from .result import (
    Action,
    Bar,
    Bars,
    Block,
    Cell,
    Copyable,
    Estimates,
    Fact,
    Gauge,
    Handoff,
    Log,
    NextRoll,
    Note,
    Result,
    Run,
    Steps,
    Sum,
    Table,
    Term,
    Tone,
)
from .rules import Rule, Rules, Ruling
from .sampling import Estimate, sample
from .seats import Menu, Seat
from .sheet import Sheet, Skill, Trait, Weapon
from .wording import counted, number, percent, signed, span, times

__all__ = [
    "PLACE",
    "Action",
    "Bar",
    "Bars",
    "Block",
    "Cell",
    "Choice",
    "Copyable",
    "Correctable",
    "Diagram",
    "Dice",
    "DiceText",
    "Doing",
    "Estimate",
    "Estimates",
    "Fact",
    "Field",
    "Form",
    "Gauge",
    "Handoff",
    "Log",
    "Loop",
    "Measure",
    "Menu",
    "NextRoll",
    "Note",
    "Number",
    "Odds",
    "Play",
    "Refusal",
    "Replay",
    "Result",
    "Roll",
    "Rolled",
    "Rolls",
    "Rows",
    "Rule",
    "Rules",
    "Ruling",
    "Run",
    "Seat",
    "Shape",
    "Sheet",
    "Skill",
    "Step",
    "Steps",
    "Sum",
    "Switch",
    "Table",
    "Term",
    "Text",
    "Tone",
    "Trait",
    "Wanted",
    "Weapon",
    "calculator",
    "counted",
    "number",
    "odds",
    "percent",
    "remembered",
    "replay",
    "sample",
    "signed",
    "span",
    "times",
    "unofficial",
]
