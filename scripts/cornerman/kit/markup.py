"""A result as HTML. `root` is the address of the site, ending in a slash."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypedDict

from .chart import steps_html
from .notes import CorrectingNote, RulingNote
from .refusal import Fault
from .result import (
    Bars,
    Block,
    Cell,
    Copyable,
    Estimates,
    Gauge,
    Handoff,
    Log,
    Note,
    Result,
    Steps,
    Sum,
    Table,
)
from .rules import Rule
from .tags import Html, Part, joined, tag
from .wording import counted, number, percent


class Rendered(TypedDict):
    answer: Html
    """The headline and facts, which stay on screen. They go in <output>, which allows only inline HTML."""
    lead: Html
    details: Html


def result_html(result: Result, root: str, departures: Sequence[str] = ()) -> Rendered:
    warnings = (tag("p", _note(warning, root), class_="cm-warning") for warning in result.warnings)
    return Rendered(
        answer=answer_html(result, departures),
        lead=joined(warnings, (block_html(block, root) for block in result.lead)),
        details=joined(
            working_html(result.working, root), (block_html(block, root) for block in result.blocks)
        ),
    )


def refusal_html(faults: Iterable[Fault], root: str) -> Rendered:
    lines = ([tag("span", each.on_page or each.message, _see(each.rule, root)), " "] for each in faults)
    return Rendered(answer=tag("span", lines, class_="cm-refusal"), lead=Html(), details=Html())


def answer_html(result: Result, departures: Sequence[str]) -> Html:
    facts = (
        [tag("span", tag("span", fact.label), " ", tag("b", fact.text), class_="cm-fact"), " "]
        for fact in result.facts
    )
    notes = [f"{counted(len(result.warnings), 'note')} below"] if result.warnings else []
    flags = ([" ", tag("span", flag, class_="cm-flag")] for flag in (*departures, *notes))
    headline = tag("strong", result.headline, flags, class_="cm-headline")
    return joined(headline, " ", tag("span", facts, class_="cm-facts"))


def working_html(working: Sequence[Sum | Note], root: str, title: str = "Working") -> Html:
    """The notes. Several rulings would fill a phone's screen, so they are folded under the other notes."""
    rulings = [step for step in working if isinstance(step, RulingNote)]
    folded = rulings if len(rulings) > 1 else []
    steps = [_step(step, root) for step in working if step not in folded]
    if folded:
        steps.append(_fold(f"{len(folded)} unofficial rulings", (_step(step, root) for step in folded)))
    return tag("div", _title(title), steps, class_="cm-block cm-working") if working else Html()


def _step(step: Sum | Note, root: str) -> Html:
    return _sum(step, root) if isinstance(step, Sum) else tag("p", _note(step, root))


def _fold(title: str, body: Part) -> Html:
    return tag("details", tag("summary", title), body, class_="cm-fold")


def _title(text: str) -> Part:
    return text and tag("p", text, class_="cm-title")


def _link(text: str, rule: Rule | None, root: str) -> Part:
    return tag("a", text, href=f"{root}{rule.id}/") if rule else text


def _see(rule: Rule | None, root: str) -> Part:
    return [" (", _link(rule.title, rule, root), ")"] if rule else ""


def _note(note: Note, root: str) -> Part:
    if isinstance(note, CorrectingNote):
        corrections = json.dumps(note.corrections)
        return [
            note.text,
            " ",
            tag("button", "Correct it", type="button", class_="cm-button", data_correct=corrections),
        ]
    return [note.text, _see(note.rule, root)]


def _sum(working: Sum, root: str) -> Html:
    def row(label: Part, amount: str) -> Html:
        return tag("tr", tag("th", label, scope="row"), tag("td", amount))

    terms = (row(_link(term.label, term.rule, root), amount) for term, amount in working.shown_terms)
    total = row(working.title, working.shown_total)
    return tag("table", tag("tbody", terms), tag("tfoot", total), class_="cm-sum")


def block_html(block: Block, root: str) -> Html:
    match block:
        case Note():
            return tag("p", _note(block, root), class_="cm-block")
        case Handoff():
            link = tag("a", block.title, class_="cm-button", href=root + block.address, data_handoff=True)
            return tag("p", link, class_="cm-block")
        case Table(folded=True):
            return _fold(block.title, _table(block, root))
        case Table():
            body = _table(block, root)
        case Bars():
            body = _bars(block)
        case Estimates():
            body = _estimates(block)
        case Steps():
            body = steps_html(block)
        case Gauge():
            body = _gauge(block)
        case Log():
            entries = (tag("li", entry) for entry in reversed(block.entries))
            body = tag("ol", entries, class_="cm-log", reversed=True, tabindex=0)
        case Copyable():
            button = tag("button", "Copy", type="button", class_="cm-button cm-scripted", data_do="copy")
            body = tag("p", tag("span", block.text), button, class_="cm-copyable")
    return tag("div", _title(block.title), body, class_="cm-block")


def _table(table: Table, root: str) -> Html:
    head = [tag("th", text, scope="col") if text else tag("td") for text in table.columns]
    rows = (
        tag(
            "tr",
            (_cell(each, root, is_heading=column == 0) for column, each in enumerate(row)),
            aria_current=place == table.current and "true",
        )
        for place, row in enumerate(table.rows)
    )
    whole = tag(
        "table",
        head and tag("thead", tag("tr", head)),
        tag("tbody", rows),
        class_="cm-table cm-dense" if table.dense else "cm-table",
    )
    return joined(
        tag("div", whole, class_="cm-scroll", role="group", tabindex=0, aria_label=table.title),
        table.caption and tag("p", table.caption, class_="cm-caption"),
    )


def _cell(content: str | Cell, root: str, *, is_heading: bool) -> Html:
    cell = content if isinstance(content, Cell) else Cell(content)
    if not (cell.opens or cell.detail):
        return _plain_cell(cell.text, is_heading, cell.tone, cell.current)
    detail = cell.detail and [" ", tag("small", cell.detail)]
    body: Part = [cell.text, detail]
    if cell.opens:
        link = {"href": root + cell.opens.address, "title": cell.opens.title}
        body = tag("a", tag("span", cell.text), detail, class_="cm-opens", **link, data_handoff=True)
    return _cell_of(body, is_heading, cell.tone, cell.current)


def _cell_of(body: Part, is_heading: bool, tone: str, is_current: bool) -> Html:
    return tag(
        "th" if is_heading else "td",
        body,
        scope=is_heading and "row",
        data_tone=tone != "plain" and tone,
        aria_current="true" if is_current else None,
    )


_plain_cell = lru_cache(maxsize=512, typed=True)(_cell_of)
"""A dense table repeats a few cells many times, and again at the next keystroke."""


def _share(part: float, whole: float) -> str:
    return f"--share:{max(part, 0) / (whole or 1):.3f}"


def _bars(chart: Bars) -> Html:
    tallest = max(bar.chance for bar in chart.bars)
    bars = (
        tag(
            "span",
            tag("i", data_tone=bar.tone, style=_share(bar.chance, tallest)),
            bar.label,
            title=percent(bar.chance),
        )
        for bar in chart.bars
    )
    keys = []
    for tone, meaning in chart.legend.items():
        if labels := [bar.label for bar in chart.bars if bar.tone == tone]:
            ends = "–".join(dict.fromkeys((labels[0], labels[-1])))
            keys.append(tag("li", tag("i", data_tone=tone), meaning, " ", tag("b", ends)))
    return joined(tag("div", bars, class_="cm-bars", aria_hidden="true"), tag("ul", keys, class_="cm-legend"))


def _estimates(chart: Estimates) -> Html:
    def cell(chance: float, least: float, most: float) -> Html:
        bar = tag("i", style=f"--share:{chance:.3f};--least:{least:.3f};--most:{most:.3f}")
        return tag("td", percent(chance), bar)

    head = chart.columns and tag("tr", tag("td"), (tag("th", each, scope="col") for each in chart.columns))
    rows = (
        tag(
            "tr",
            tag("th", label, scope="row"),
            (cell(each.chance, *each.bounds) for each in row),
            data_side=chart.sides.get(label),
        )
        for label, row in chart.rows.items()
    )
    table = tag("table", tag("thead", head) if head else None, tag("tbody", rows), class_="cm-estimates")
    return joined(table, chart.caption and tag("p", chart.caption, class_="cm-caption"))


def _gauge(gauge: Gauge) -> Html:
    return tag(
        "div",
        tag("i", style=_share(gauge.value, gauge.most)),
        (tag("span", f"{label} {at}", style=_share(at, gauge.most)) for label, at in gauge.marks.items()),
        tag("b", f"{number(gauge.value)} of {gauge.most}"),
        class_="cm-gauge",
    )
