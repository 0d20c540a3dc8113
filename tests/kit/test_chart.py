from xml.etree import ElementTree

import pytest

from cornerman.kit import Cell, Handoff, Result, Steps, Table
from cornerman.kit.chart import BOTTOM, LEFT, RIGHT, TOP, steps_html
from cornerman.kit.markup import result_html
from cornerman.kit.plain import as_text


def drawn(lines, **extras):
    html = steps_html(Steps("Title", "Points", lines, summary="<Up>", **extras))
    return ElementTree.fromstring(html).find("svg")


def test_a_line_steps_up_where_its_figure_changes():
    svg = drawn({"<b>": [0, 0, 0.5, 0.5, 1]}, are_chances=True)
    middle, halfway = (LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2
    expected = f"M{LEFT} {BOTTOM}.0H{middle}V{halfway}H{RIGHT}.0V{TOP}.0H{RIGHT}"
    assert svg.find("path[@data-line]").get("d") == expected
    assert svg.get("aria-label") == "<Up>"


@pytest.mark.parametrize(
    ("figures", "are_chances", "labels"),
    [
        ([0, 1], True, "0% 20% 40% 60% 80% 100%"),
        ([0.47, 0.7], True, "45% 50% 55% 60% 65% 70%"),
        ([0, 0], True, "0% 0.2%"),
        ([1, 1], True, "99.8% 100%"),
        ([2.1, 15.9], False, "0 5 10 15 20"),
        ([0.3, 0.7], False, "0.3 0.4 0.5 0.6 0.7"),
    ],
)
def test_the_scale_is_round_and_holds_every_figure(figures, are_chances, labels):
    svg = drawn({"Line": figures}, are_chances=are_chances)
    assert [text.text for text in svg.findall("text[@text-anchor='end']")] == labels.split()


def test_a_cell_can_open_another_calculator():
    cell = Cell("<Go>", detail="now", opens=Handoff("Open", "game/other", {"skill": 12, "fast": True}))
    result = Result(values={}, headline="", lead=[Table("Rows", ["Row"], [[cell]])])
    html = result_html(result, "/")["lead"]
    assert 'href="/calculators/game/other/?skill=12&amp;fast=true"' in html
    assert "&lt;Go&gt;</span> <small>now</small></a>" in html
    assert "<Go> (now)" in as_text(result)
