"""A result as HTML. `root` is the address of the site, ending in a slash."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TypedDict

from .chart import steps_html
from .notes import RulingNote
from .refusal import Fault
from .result import Bars, Block, Cell, Copyable, Gauge, Handoff, Log, Note, Result, Steps, Sum, Table
from .rules import Rule
from .wording import counted, number, percent


class Rendered(TypedDict):
    answer: str
    """What stays on screen. It goes inside <output>, which may hold only inline elements."""
    lead: str
    details: str


def result_html(result: Result, root: str, departures: Sequence[str] = ()) -> Rendered:
    def blocks(each: Iterable[Block]) -> str:
        return "".join(_block(block, root) for block in each)

    warnings = "".join(f'<p class="cm-warning">{_note(warning, root)}</p>' for warning in result.warnings)
    return Rendered(
        answer=answer_html(result, departures),
        lead=warnings + blocks(result.lead),
        details=working_html(result.working, root) + blocks(result.blocks),
    )


def refusal_html(faults: Iterable[Fault], root: str) -> Rendered:
    lines = "".join(f"<span>{escape(f.on_page or f.message)}{_see(f.rule, root)}</span> " for f in faults)
    return Rendered(answer=f'<span class="cm-refusal">{lines}</span>', lead="", details="")


def answer_html(result: Result, departures: Sequence[str]) -> str:
    facts = "".join(
        f'<span class="cm-fact"><span>{escape(fact.label)}</span> <b>{escape(fact.text)}</b></span> '
        for fact in result.facts
    )
    notes = [f"{counted(len(result.warnings), 'note')} below"] if result.warnings else []
    flags = (f' <span class="cm-flag">{escape(flag)}</span>' for flag in (*departures, *notes))
    headline = escape(result.headline) + "".join(flags)
    return f'<strong class="cm-headline">{headline}</strong> <span class="cm-facts">{facts}</span>'


def working_html(working: Sequence[Sum | Note], root: str, title: str = "Working") -> str:
    """Several rulings would fill a phone's screen, so they are folded away under the rest."""
    rulings = [step for step in working if isinstance(step, RulingNote)]
    folded = rulings if len(rulings) > 1 else []
    steps = _steps((step for step in working if step not in folded), root)
    if folded:
        steps += _fold(f"{len(folded)} unofficial rulings", _steps(folded, root))
    return f'<div class="cm-block cm-working">{_title(title)}{steps}</div>' if working else ""


def _steps(steps: Iterable[Sum | Note], root: str) -> str:
    return "".join(_sum(s, root) if isinstance(s, Sum) else f"<p>{_note(s, root)}</p>" for s in steps)


def _fold(title: str, body: str) -> str:
    return f'<details class="cm-fold"><summary>{escape(title)}</summary>{body}</details>'


def _title(text: str) -> str:
    return f'<p class="cm-title">{escape(text)}</p>' if text else ""


def _link(text: str, rule: Rule | None, root: str) -> str:
    return f'<a href="{escape(root + rule.id)}/">{escape(text)}</a>' if rule else escape(text)


def _see(rule: Rule | None, root: str) -> str:
    return f" ({_link(rule.title, rule, root)})" if rule else ""


def _note(note: Note, root: str) -> str:
    return escape(note.text) + _see(note.rule, root)


def _sum(working: Sum, root: str) -> str:
    terms = "".join(
        f'<tr><th scope="row">{_link(term.label, term.rule, root)}</th><td>{amount}</td></tr>'
        for term, amount in working.shown_terms
    )
    total = f'<tr><th scope="row">{escape(working.title)}</th><td>{escape(working.shown_total)}</td></tr>'
    return f'<table class="cm-sum"><tbody>{terms}</tbody><tfoot>{total}</tfoot></table>'


def _block(block: Block, root: str) -> str:
    match block:
        case Note():
            return f'<p class="cm-block">{_note(block, root)}</p>'
        case Handoff():
            address = escape(root + block.address)
            link = f'<a class="cm-button" href="{address}" data-handoff>{escape(block.title)}</a>'
            return f'<p class="cm-block">{link}</p>'
        case Table(folded=True):
            return _fold(block.title, _table(block, root))
        case Table():
            body = _table(block, root)
        case Bars():
            body = _bars(block)
        case Steps():
            body = steps_html(block)
        case Gauge():
            body = _gauge(block)
        case Log():
            entries = "".join(f"<li>{escape(entry)}</li>" for entry in reversed(block.entries))
            body = f'<ol class="cm-log" reversed tabindex="0">{entries}</ol>'
        case Copyable():
            button = '<button type="button" class="cm-button cm-scripted" data-do="copy">Copy</button>'
            body = f'<p class="cm-copyable"><span>{escape(block.text)}</span>{button}</p>'
    return f'<div class="cm-block">{_title(block.title)}{body}</div>'


def _table(table: Table, root: str) -> str:
    head = "".join(f'<th scope="col">{escape(text)}</th>' if text else "<td></td>" for text in table.columns)
    body = "".join(
        f"<tr{_current(place == table.current)}>{_cell(first, root, 'th')}"
        f"{''.join(_cell(each, root) for each in others)}</tr>"
        for place, (first, *others) in enumerate(table.rows)
    )
    caption = f'<p class="cm-caption">{escape(table.caption)}</p>' if table.caption else ""
    return (
        f'<div class="cm-scroll" role="group" tabindex="0" aria-label="{escape(table.title)}">'
        f'<table class="cm-table{" cm-dense" if table.dense else ""}">'
        f"{head and f'<thead><tr>{head}</tr></thead>'}<tbody>{body}</tbody></table></div>{caption}"
    )


def _cell(content: str | Cell, root: str, tag: str = "td") -> str:
    cell = content if isinstance(content, Cell) else Cell(content)
    tone = "" if cell.tone == "plain" else f' data-tone="{cell.tone}"'
    scope = ' scope="row"' if tag == "th" else ""
    text, detail = escape(cell.text), f" <small>{escape(cell.detail)}</small>" if cell.detail else ""
    body = text + detail
    if cell.opens:
        link = f'href="{escape(root + cell.opens.address)}" title="{escape(cell.opens.title)}"'
        body = f'<a class="cm-opens" {link} data-handoff><span>{text}</span>{detail}</a>'
    return f"<{tag}{scope}{tone}{_current(cell.current)}>{body}</{tag}>"


def _current(is_current: bool) -> str:
    return ' aria-current="true"' if is_current else ""


def _bars(chart: Bars) -> str:
    tallest = max(bar.chance for bar in chart.bars) or 1
    bars = "".join(
        f'<span title="{percent(bar.chance)}"><i data-tone="{bar.tone}" '
        f'style="--share:{bar.chance / tallest:.3f}"></i>{escape(bar.label)}</span>'
        for bar in chart.bars
    )
    bands = {tone: [bar.label for bar in chart.bars if bar.tone == tone] for tone in chart.legend}
    legend = "".join(
        f'<li><i data-tone="{tone}"></i>{escape(chart.legend[tone])} '
        f"<b>{escape('–'.join(dict.fromkeys((labels[0], labels[-1]))))}</b></li>"
        for tone, labels in bands.items()
        if labels
    )
    return f'<div class="cm-bars" aria-hidden="true">{bars}</div><ul class="cm-legend">{legend}</ul>'


def _gauge(gauge: Gauge) -> str:
    def share(value: float) -> str:
        return f'style="--share:{max(value, 0) / (gauge.most or 1):.3f}"'

    marks = "".join(
        f"<span {share(value)}>{escape(label)} {value}</span>" for label, value in gauge.marks.items()
    )
    reading = f"<b>{number(gauge.value)} of {gauge.most}</b>"
    return f'<div class="cm-gauge"><i {share(gauge.value)}></i>{marks}{reading}</div>'
