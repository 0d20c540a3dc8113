"""A result as text for a terminal."""

from collections.abc import Iterator, Sequence

from .result import Bars, Block, Cell, Copyable, Estimates, Gauge, Log, Note, Result, Steps, Sum, Table
from .wording import number, percent


def as_text(result: Result) -> str:
    opening = [result.headline, *_aligned([(fact.label, fact.text) for fact in result.facts])]
    opening += (f"Warning: {_note(warning)}" for warning in result.warnings)
    if result.next_roll:
        opening.append(f"Next roll ({result.next_roll.dice.name}): {result.next_roll.prompt}")
    parts = [*result.lead, *result.working, *result.blocks]
    paragraphs = [opening, *(list(_lines(part)) for part in parts)]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _lines(part: Block | Sum) -> Iterator[str]:
    match part:
        case Note():
            yield _note(part)
        case Sum():
            yield f"{part.title}: {part.shown_total}"
            terms = part.shown_terms
            yield from _aligned([(t.label, amount, t.rule.id if t.rule else "") for t, amount in terms])
        case Table(folded=False):
            yield part.title
            rows = [list(map(_cell, row)) for row in part.rows]
            yield from _aligned([part.columns, *rows] if part.columns else rows)
            yield from filter(None, [part.caption])
        case Bars():
            yield part.title
            yield from _aligned([(b.label, percent(b.chance), part.legend[b.tone]) for b in part.bars])
        case Estimates():
            yield part.title
            rows = [[label, *(percent(each.chance) for each in row)] for label, row in part.rows.items()]
            yield from _aligned([["", *part.columns], *rows] if part.columns else rows)
        case Steps():
            yield from (part.title, f"  {part.summary}")
        case Gauge():
            marks = "".join(f"; {label} at {value}" for label, value in part.marks.items())
            yield f"{part.title}: {number(part.value)} of {part.most}{marks}"
        case Log():
            yield part.title
            yield from (f"  {entry}" for entry in part.entries)
        case Copyable():
            yield f"{part.title}: {part.text}"


def _cell(cell: str | Cell) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell.text} ({cell.detail})" if cell.detail else cell.text


def _note(note: Note) -> str:
    return f"{note.text} ({note.rule.id})" if note.rule else note.text


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
