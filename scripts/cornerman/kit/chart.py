"""Draws a Steps chart as inline SVG. A unit is about a pixel on a small phone. chart.css styles it."""

from collections.abc import Sequence
from itertools import count, pairwise
from math import ceil, floor, log10

from .result import Steps
from .tags import Html, tag

WIDTH, HEIGHT = 320, 210
LEFT, RIGHT, TOP, BOTTOM = 38, 310, 8, 172
"""The edges of the plot."""
MOST_INTERVALS = 6
SMALLEST_SCALE = 0.01


def steps_html(chart: Steps) -> Html:
    last = max(max(map(len, chart.lines.values())) - 1, 1)
    heights = _gridlines([figure for line in chart.lines.values() for figure in line])

    def x(whole: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * whole / last, 1)

    def y(figure: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (figure - heights[0]) / (heights[-1] - heights[0]), 1)

    def path(figures: Sequence[float]) -> str:
        if chart.is_sloped:
            return "M" + "L".join(f"{x(at)} {y(each)}" for at, each in enumerate(figures))
        changes = ((at, now) for at, (was, now) in enumerate(pairwise(figures), 1) if now != was)
        return f"M{LEFT} {y(figures[0])}{''.join(f'H{x(at)}V{y(now)}' for at, now in changes)}H{RIGHT}"

    parts = []
    for height in heights:
        label = f"{height * 100:g}%" if chart.are_chances else f"{height:g}"
        parts.append(tag("path", d=f"M{LEFT} {y(height)}H{RIGHT}"))
        parts.append(_label(LEFT - 4, y(height) + 4, label, "end"))
    parts += (_label(x(at), BOTTOM + 16, str(at)) for at in range(0, last + 1, ceil(_round_interval(last))))
    parts.append(_label((LEFT + RIGHT) / 2, HEIGHT - 4, chart.across))
    parts += (
        tag("path", data_line=at, d=path(line))
        for at, line in enumerate(chart.lines.values(), chart.is_sloped)
    )
    if (marked := chart.marked) is not None:
        top = max(line[marked] for line in chart.lines.values())
        parts.append(tag("path", data_marked=True, d=f"M{x(marked)} {BOTTOM}V{y(top)}"))
        parts.append(tag("circle", cx=x(marked), cy=y(top), r=4))
    plot = tag("svg", parts, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=chart.summary)
    return tag("div", plot, _legend(chart), class_="cm-step-chart", data_side=chart.side)


def _gridlines(figures: Sequence[float]) -> list[float]:
    """The gridlines' values. They start just under the lowest figure, not 0, to keep close lines apart."""
    rise = _round_interval(max(max(figures) - min(figures), SMALLEST_SCALE))
    highest = max(ceil(round(max(figures) / rise, 9)), 1)
    lowest = min(floor(round(min(figures) / rise, 9)), highest - 1)
    return [rise * place for place in range(lowest, highest + 1)]


def _round_interval(extent: float) -> float:
    """The smallest of 1, 2, 5, 10 and so on, at any power of ten, that cuts `extent` in few enough parts."""
    intervals = (digit * 10.0**power for power in count(floor(log10(extent)) - 1) for digit in (1, 2, 5))
    return next(each for each in intervals if round(extent / each, 9) <= MOST_INTERVALS)


def _label(x: float, y: float, text: str, anchor: str = "middle") -> Html:
    return tag("text", text, x=x, y=y, text_anchor=anchor)


def _legend(chart: Steps) -> Html:
    keys = (
        tag("li", tag("svg", tag("path", data_line=at, d="M0 5H30"), viewBox="0 0 30 10"), label)
        for at, label in enumerate(chart.lines, chart.is_sloped)
    )
    return tag("ul", keys, class_="cm-legend", aria_hidden="true")
