"""An answer, as data. Every string here is plain text, which the renderers escape."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlencode

from .dice import Dice
from .rules import Rule
from .wording import number, signed, spelt

if TYPE_CHECKING:
    from .sampling import Estimate

Tone = Literal["great", "good", "plain", "other", "bad", "awful"]
"""A cell's color. Red is for bad outcomes, and "other" only sets a cell apart."""


@dataclass(frozen=True)
class Fact:
    label: str
    text: str


@dataclass(frozen=True)
class Term:
    label: str
    amount: int
    rule: Rule | None = None


@dataclass(frozen=True)
class Sum:
    """A starting number and its modifiers. A modifier of 0 is left out when shown."""

    title: str
    terms: Sequence[Term]
    shown_as: str = ""
    """Replaces the total when that is more than a number, such as dice with these adds."""
    is_modifier: bool = False
    """Every term and the total are shown with a sign."""

    @property
    def total(self) -> int:
        return sum(term.amount for term in self.terms)

    @property
    def shown_terms(self) -> list[tuple[Term, str]]:
        """The terms that are shown, each with its amount as printed."""
        first, *modifiers = self.terms
        start = signed(first.amount) if self.is_modifier else number(first.amount)
        return [(first, start), *((term, signed(term.amount)) for term in modifiers if term.amount)]

    @property
    def shown_total(self) -> str:
        return self.shown_as or (signed(self.total) if self.is_modifier else number(self.total))


@dataclass(frozen=True)
class Note:
    text: str
    rule: Rule | None = None


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone = "plain"
    current: bool = False
    detail: str = ""
    """A smaller line under the text."""
    opens: "Handoff | None" = None
    """Makes the cell a link."""


@dataclass(frozen=True)
class Table:
    """The first cell of a row is its heading. Four short columns fit a phone; more scroll sideways."""

    title: str
    columns: Sequence[str]
    """The column headings. Empty if the rows' own headings are enough."""
    rows: Sequence[Sequence[str | Cell]]
    _: KW_ONLY
    current: int | None = None
    """The index of the row that matches the answer."""
    caption: str = ""
    folded: bool = False
    dense: bool = False
    """Whether it is a compact grid of many narrow columns."""


@dataclass(frozen=True)
class Bar:
    label: str
    chance: float
    tone: Tone


@dataclass(frozen=True)
class Bars:
    title: str
    bars: Sequence[Bar]
    legend: Mapping[Tone, str]


@dataclass(frozen=True)
class Estimates:
    """A chart of sampled chances: a bar for each, with a line over its 95% interval."""

    title: str
    rows: Mapping[str, Sequence["Estimate"]]
    _: KW_ONLY
    columns: Sequence[str] = ()
    """A heading for each of a row's estimates, if it has several."""
    sides: Mapping[str, str] = field(default_factory=dict)
    """The side of a fight whose color each row takes."""
    caption: str = ""


@dataclass(frozen=True)
class Steps:
    """A chart of figures that change only at whole numbers, such as a chance at each budget."""

    title: str
    across: str
    """The label of the horizontal axis."""
    lines: Mapping[str, Sequence[float]]
    """Up to five labels, each with its figure at 0, 1, 2 and so on. The first is a band behind the others."""
    _: KW_ONLY
    summary: str
    """A description of the chart, for screen readers."""
    marked: int | None = None
    are_chances: bool = False
    is_sloped: bool = False
    """The figures are joined by straight lines, and none is a band."""
    side: str | None = None
    """The side of a fight whose color the line takes."""


@dataclass(frozen=True)
class Gauge:
    title: str
    value: int
    most: int
    marks: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Log:
    title: str
    entries: Sequence[str]
    latest: str = ""
    """What the last roll did, which the page repeats beside the dice."""


@dataclass(frozen=True)
class Copyable:
    title: str
    text: str


@dataclass(frozen=True)
class Handoff:
    """A link that opens another calculator with these inputs, named as in a query string."""

    title: str
    calculator: str
    inputs: Mapping[str, object]

    @property
    def address(self) -> str:
        """The link's address, relative to the root of the site."""
        query = urlencode({name: spelt(value) for name, value in self.inputs.items()})
        return f"calculators/{self.calculator}/?{query}"


Block = Note | Table | Bars | Estimates | Steps | Gauge | Log | Copyable | Handoff


@dataclass(frozen=True)
class NextRoll:
    prompt: str
    dice: Dice
    confirm: str = ""
    """A question that the user must answer with yes before rolling."""


@dataclass(frozen=True)
class Action:
    """A button beside the dice that sets inputs."""

    label: str
    sets: Mapping[str, str]


@dataclass(frozen=True)
class Run:
    """A button beside the dice that makes several rolls at once."""

    label: str
    wants: Callable[[Sequence[int], Sequence[int]], Dice | None] = field(compare=False)
    """Given the rolls from before the tap and those made since, the dice to roll next. None stops it."""

    def roll_on(self, earlier: Sequence[int], throw: Callable[[Dice], int], most: int) -> list[int]:
        """Rolls until the run stops or there are `most` rolls, and returns all the rolls."""
        made: list[int] = []
        while len(earlier) + len(made) < most and (dice := self.wants(earlier, made)):
            made.append(throw(dice))
        return [*earlier, *made]


@dataclass(frozen=True, kw_only=True)
class Result:
    values: Mapping[str, object]
    """The public, named results, as JSON types."""
    headline: str
    """The answer in a few words, such as "Roll 15 or less"."""
    facts: Sequence[Fact] = ()
    """Up to four short figures that stay on screen with the headline."""
    warnings: Sequence[Note] = ()
    lead: Sequence[Block] = ()
    """Shown before the working: what the player needs next."""
    working: Sequence[Sum | Note] = ()
    blocks: Sequence[Block] = ()
    """Shown after the working: comparisons and reference."""
    next_roll: NextRoll | None = None
    actions: Sequence[Action] = ()
    runs: Sequence[Run] = ()
    blanks: Mapping[str, int] = field(default_factory=dict)
    """What an empty input stands for, by its name in a query string. Its stepper counts from there."""
