"""Draws the current turn as HTML."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..journal import Sentence, compact
from ..journal.entries import Json
from ..markup import answer_html as headline_html
from ..markup import working_html
from ..result import Result
from ..tags import Html, Part, joined, tag
from .controls import button, fold, grid, number_box
from .offers import Menu, Moment, Option

Saver = Callable[[Any], Json]
"""Converts a choice to its stored form, which each option carries in the HTML."""
_ASK_FOR_ADVICE = tag(
    "button",
    "What should I do?",
    type="button",
    id="fight-ask",
    class_="cm-ask",
    data_view=compact({"advising": True}),
)


def answer_html(moment: Moment[Any], latest: Sequence[Sentence], involved: Html) -> Html:
    now = headline_html(Result(values={}, headline=moment.headline, facts=moment.facts), ())
    return joined(tag("span", told_html(latest), class_="cm-latest") if latest else None, now, involved)


def prompt_html(moment: Moment[Any], latest: Sequence[Sentence]) -> Html:
    """The prompt. It repeats the latest result, since a phone's keypad may hide the rest of the page."""
    return joined(tag("span", latest[-1].text, " ", class_="cm-echo") if latest else None, moment.prompt)


def turn_html(
    moment: Moment[Any], saved: Saver, buttons: Part, overrides: Part, root: str, *, is_browsing: bool
) -> Html:
    working, first = working_html(moment.working, root, ""), list(dropdowns(moment, "first", saved))
    return joined(
        (tag("p", note, class_="cm-caption") for note in moment.notes),
        first and grid(first),
        (_laid_out(menu, saved) for menu in moment.menus if menu.shown == "all"),
        grid(dropdowns(moment, "closed", saved), buttons),
        tag(
            "div",
            moment.has_advice and _ASK_FOR_ADVICE,
            (_searched(menu, saved, is_browsing) for menu in moment.menus if menu.shown == "searched"),
            moment.next and fold("Modifiers, GM", overrides, id="fight-gm"),
            working and fold("Working", working, id="fight-working"),
            class_="cm-folds",
        ),
    )


def told_html(sentences: Iterable[Sentence]) -> Html:
    return joined([tag("strong", each.text) if each.is_upshot else each.text, " "] for each in sentences)


def dropdowns(moment: Moment[Any], shown: str, saved: Saver) -> Iterator[Html]:
    return (_dropdown(menu, saved) for menu in moment.menus if menu.shown == shown)


def modifier_html(least: int) -> Html:
    return grid(number_box("by", "Modifier to this roll", least=least), button("Apply", {"do": "modify"}))


def outcomes_html(title: str, outcomes: Mapping[Any, str]) -> Html:
    buttons = (button(label, {"do": "set", "outcome": outcome}) for outcome, label in outcomes.items())
    return joined(tag("p", title, class_="cm-title"), grid(buttons))


def pace_html(*, is_rolled: bool, is_a_turn: bool) -> Html:
    return joined(
        tag("p", "Take it slowly, or cut it short", class_="cm-title"),
        grid(
            is_rolled and button("Make one roll only", {"do": "one_die"}),
            is_a_turn and button("End this turn", {"do": "end_turn"}),
        ),
    )


def _dropdown(menu: Menu[Any], saved: Saver) -> Html:
    options = (
        tag(
            "option",
            " · ".join(filter(None, (each.label, each.odds, each.does))),
            value=compact(saved(each.choice)),
            selected=each.chosen,
        )
        for each in menu.options
    )
    # A closed select has no room for both a name and its odds, so it lies unseen over the name alone.
    return tag(
        "label",
        tag("small", menu.label),
        tag("span", (each.label for each in menu.options if each.chosen), aria_hidden="true"),
        tag("select", options, name=menu.name, id=f"fight-{menu.name}", data_choice=True),
        class_="cm-menu",
    )


def _searched(menu: Menu[Any], saved: Saver, is_open: bool) -> Html:
    box = tag(
        "input", type="search", placeholder="Search", aria_label=f"Search: {menu.label}", data_narrows=True
    )
    tiles = _laid_out(replace(menu, options=menu.with_odds()) if is_open and menu.with_odds else menu, saved)
    summary = tag("summary", menu.label, data_view=compact({"browsing": True}))
    return tag("details", summary, box, tiles, class_="cm-fold", id=f"fight-{menu.name}")


def _laid_out(menu: Menu[Any], saved: Saver) -> Html:
    def tile(option: Option[Any]) -> Html:
        radio = tag(
            "input",
            type="radio",
            name=menu.name,
            value=compact(saved(option.choice)),
            checked=option.chosen,
            disabled=bool(option.barred),
            data_choice=True,
        )
        detail = tag("small", option.barred) if option.barred else option.odds and tag("b", option.odds)
        return tag(
            "label", radio, tag("span", option.label), detail, option.does and tag("small", option.does)
        )

    return tag("div", map(tile, menu.options), class_="cm-tiles", role="radiogroup", aria_label=menu.label)
