"""The format of a rule file and of a game file. A field's docstring is its help in an editor."""

import re
from typing import Annotated, Any, Literal, Self

from markdown.extensions.toc import slugify
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    JsonValue,
    PlainSerializer,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from cornerman.kit.rules import Figure, Verdict
from cornerman.kit.typed import as_name, whole_number

from .figures import RESERVED_NAMES, parse_figure
from .validation import Model

GAME_FORMAT = 3
"""Raise this in any release that corrects an answer, since older examples may expect the old one."""


def _in_scope(method: str) -> AfterValidator:
    """Validates a value with the file's Scope, so that a broken template or link is an ordinary error."""

    def check(value: str, info: ValidationInfo) -> Any:
        return getattr(info.context, method)(value, (info.data or {}).get("inputs"))

    return AfterValidator(check)


def _unreserved(name: str) -> str:
    if name in RESERVED_NAMES:
        raise ValueError("is a reserved word. Give the number another name.")
    return name


Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Prose = Annotated[str, _in_scope("fill")]
RuleName = Annotated[str, _in_scope("rule")]
Page = Annotated[str, StringConstraints(pattern=r"^[A-Z]+[0-9]+(-[0-9]+)?$"), _in_scope("page")]
Numbers = dict[Annotated[Name, AfterValidator(_unreserved)], Annotated[Figure, BeforeValidator(parse_figure)]]


def anchor_of(title: str) -> str:
    return slugify(title, "-")


class NumberTable(Model):
    title: str
    rows: str
    """The heading over the row names."""
    columns: dict[str, Annotated[str, _in_scope("table")]] = Field(min_length=1)
    """Each heading, with the name of a table under `numbers`."""
    labels: dict[str, str] = {}
    """Row names that differ from their keys."""
    signed: bool = True


class Column(Model):
    label: str = ""
    """Shown before each value."""
    pattern: Annotated[re.Pattern[str], PlainSerializer(lambda pattern: pattern.pattern)]
    """A regular expression that each value must match in full."""
    like: str
    """An example of a valid value, shown in the error for an invalid one."""


def _as_list(value: object) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value])]


_Cell = Annotated[
    list[str],
    Field(min_length=1),
    BeforeValidator(_as_list, json_schema_input_type=str | int | list[str | int]),
]


class Catalog(Model):
    columns: dict[Name, Column] = Field(min_length=1)
    rows: dict[str, dict[str, _Cell]]
    """The rows by name, which may end in †. A list in a column holds one value for each of the row's
    lines."""

    @model_validator(mode="after")
    def _rows_fit_the_columns(self) -> Self:
        for name, row in self.rows.items():
            if row.keys() != self.columns.keys():
                raise ValueError(f"must give “{name}” these and no others: {', '.join(self.columns)}.")
            if len({len(values) for values in row.values()} - {1}) > 1:
                raise ValueError(f"gives “{name}” lists of different lengths.")
            for key, column in self.columns.items():
                for value in (each for each in row[key] if not column.pattern.fullmatch(each)):
                    raise ValueError(
                        f"gives “{name}” the {key} “{value}”, which must be like “{column.like}”."
                    )
        return self

    @property
    def lines(self) -> dict[str, list[dict[str, str]]]:
        return {
            name.removesuffix("†").strip(): [
                {key: values[line % len(values)] for key, values in row.items()}
                for line in range(max(map(len, row.values())))
            ]
            for name, row in self.rows.items()
        }

    @property
    def shown(self) -> dict[str, list[str]]:
        """Each row's cells as they are shown, with no line break inside a figure."""

        def figure(label: str, values: list[str]) -> str:
            text = " / ".join(value.replace(" ", "\u00a0") for value in values)
            return re.sub(r"(?<![0-9])-(?=[0-9])", "−", f"{label}\u00a0{text}".strip())

        return {
            name.replace(" †", "\u00a0†"): [
                figure(each.label, row[key]) for key, each in self.columns.items()
            ]
            for name, row in self.rows.items()
        }


class Passage(Model):
    title: str
    summary: Prose
    """One sentence."""
    names: list[str] | None = None
    """The names by which other rules mention it. Each mention becomes a link. The default is the title."""
    aliases: list[str] = []
    """What players would type to find it."""
    glance: dict[Prose, Prose] = {}
    """The key numbers, most wanted first. Search results and the GM screen show them too."""
    steps: list[Prose] = []
    text: Prose = ""
    """Markdown, shown after the steps."""
    limits: list[Prose] = []

    @property
    def anchor(self) -> str:
        return anchor_of(self.title)


class Relation(Model):
    verdict: Annotated[Verdict, BeforeValidator(as_name)]
    note: Prose
    """Shown on both rules, so name both options."""
    one_source: bool = False


class Lead(Model):
    calculator: Annotated[str, _in_scope("calculator")]
    inputs: dict[str, Any] = {}
    """The calculator's starting inputs on this page. They override the calculator's own example."""


class Example(Model):
    title: str
    calculator: Annotated[str, _in_scope("calculator")]
    inputs: dict[str, Any]
    story: Prose
    """The situation, which may quote `inputs`. The calculator supplies the answer and the working."""
    expect: dict[str, Any] = Field(min_length=1)
    """The values that the calculator must give. `cornerman check` verifies them."""


class Ruling(Model):
    id: Name | None = None
    """Lets a calculator cite it, as `rules.<rule>.ruling.<id>`."""
    question: Prose
    ruling: Prose
    why: Prose
    other: Prose = ""
    """The other reading, worded to stand alone as the label of a checkbox."""
    switch: Name | None = None
    """The name of the input that chooses the other reading."""
    also_on: list[RuleName] = []
    """Other rules whose pages show this ruling."""
    one_source: bool = False

    @model_validator(mode="after")
    def _switch_has_a_reading(self) -> Self:
        if bool(self.other) != bool(self.switch):
            raise ValueError("needs both “other” and “switch”, or neither.")
        return self


class Rule(Passage):
    format: Literal[1] = 1
    section: Annotated[str, _in_scope("section")]
    """The section that lists the rule: a key under `sections` in the game's file."""
    pages: list[Page] = []
    """Book and page, such as MA124 or B343-345."""
    source_note: Prose = ""
    one_source: bool = False
    """The whole rule rests on one source. To mark one figure, write † after it."""
    optional: bool = False
    """Whether house rules may turn it off."""
    numbers: Numbers = {}
    play: dict[str, JsonValue] = {}
    """How a fight plays this technique. See “Adding a technique” in the manual."""
    tables: list[NumberTable] = []
    catalog: Catalog | None = None
    """A list of things, such as weapons, whose figures are text."""
    outcomes: dict[Annotated[str, _in_scope("outcome")], Prose] = {}
    lead: Lead | None = None
    """The calculator that comes first on its page."""
    parts: list[Passage] = []
    """Sub-rules, each with its own heading and search result."""
    combines: dict[RuleName, Relation] = {}
    """Which other options it combines with. State each pair on only one of its two rules."""
    combines_with_others: Relation | None = None
    """How it combines with any option that neither rule's `combines` names."""
    examples: list[Example] = []
    rulings: list[Ruling] = []
    related: list[RuleName] = []


class Section(Model):
    title: str
    intro: Prose = ""
    aliases: list[str] = []

    @property
    def anchor(self) -> str:
        return anchor_of(self.title)


class Topic(Model):
    """A topic that players look for, and that the site does not cover."""

    title: str
    pages: list[Page] = Field(min_length=1)
    aliases: list[str] = []
    related: list[RuleName] = []
    """The closest rules that the site does cover."""

    @property
    def anchor(self) -> str:
        return anchor_of(self.title)


class GameFile(Model):
    format: Annotated[Literal[1, 2, 3], BeforeValidator(whole_number)] = 1
    """Under an earlier format, an example that no longer holds is a warning and not an error."""
    title: str
    short_title: str
    summary: str
    books: dict[str, str]
    """For each prefix of a page reference, the citation that the page number follows."""
    sections: dict[str, Section]
    abbreviations: dict[str, str] = {}
    outcomes: dict[str, str] = {}
    """The keys and labels of a rule's `outcomes`, best first."""
    aliases: list[str] = []
    """Other names for the game. A search that holds one puts this game's results first."""
    synonyms: list[list[str]] = []
    """Groups of words that players use for one another. Search tries each for the others."""
    not_covered: list[Topic] = []
    screen: dict[str, list[RuleName]] = {}
    """The headings of the printed GM screen, each with its rules in order. The default is every section."""

    @model_validator(mode="after")
    def _topics_cite_its_books(self) -> Self:
        for topic in self.not_covered:
            if any(page.rstrip("0123456789-") not in self.books for page in topic.pages):
                raise ValueError(f"gives “{topic.title}” a page of a book that is not under “books”.")
        return self
