"""The log on the page, and the form that changes one of its lines."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Any

from ..journal import Entry, Journal, Sentence, compact
from ..tags import Html, joined, tag
from ..wording import counted
from .controls import button, fold, grid, select
from .offers import Menu
from .page import Saver, told_html

PASSAGES_SHOWN = 8
_MOST_DROPPED_SHOWN = 6


def log_html(journal: Journal[Any], *, whole: bool) -> Html:
    """The log, latest turn first. Each step is a button that opens a form to change it."""
    passages, names = journal.passages(), tuple(journal.names)
    shown = [
        _passage(heading, tuple(entries), names)
        for heading, entries in islice(passages, None if whole else PASSAGES_SHOWN)
    ]
    more = tag("button", "Show all", type="button", class_="cm-button", data_view='{"wholeLog":true}')
    return joined(tag("ol", shown, class_="cm-story"), more if next(passages, None) else None)


@lru_cache(maxsize=4 * PASSAGES_SHOWN)
def _passage(heading: str, entries: tuple[Entry, ...], names: tuple[str, ...]) -> Html:
    def line(entry: Entry) -> Html:
        told = (Sentence(each.worded(names), is_upshot=each.is_upshot) for each in entry.told)
        view = compact({"changing": entry.number})
        return tag("button", told_html(told), type="button", data_view=view, aria_haspopup="dialog")

    return tag("li", heading and tag("b", heading), map(line, entries), id=f"fight-log-{entries[0].number}")


def change_html(journal: Journal[Any], entry: Entry, fields: list[Html] | None) -> Html:
    step = {"step": entry.number}
    return joined(
        tag("h2", "Change this line", id="fight-edited"),
        tag("p", entry.summary(journal.names)),
        fields
        and tag(
            "form",
            grid(fields),
            button("Change it", {"do": "change", **step}, primary=True, submits=True),
            novalidate=True,
        ),
        tag(
            "div",
            button("Remove this step" if fields is None else "Play it again", {"do": "take_out", **step}),
            class_="cm-buttons",
        ),
        tag(
            "p",
            "Later steps are kept wherever they still fit. Undo reverses the change.",
            class_="cm-caption",
        ),
    )


def later_steps_html(journal: Journal[Any]) -> Html:
    """After a change: the later steps that no longer fit, and those that wait for an answer first."""
    dropped, waiting = [tag("li", each) for each in journal.dropped], len(journal.waiting)
    shown, rest = dropped[:_MOST_DROPPED_SHOWN], dropped[_MOST_DROPPED_SHOWN:]
    if not (dropped or waiting):
        return joined()
    return tag(
        "div",
        dropped
        and [tag("p", f"Left out of the fight: {counted(len(dropped), 'later step')}."), tag("ul", shown)],
        rest and fold(f"{len(rest)} more", tag("ul", rest), id="fight-dropped"),
        waiting
        and [
            tag(
                "p",
                f"Play on from the change. Then {counted(waiting, 'later step')} will follow, if they fit.",
            ),
            button("Discard the later steps", {"do": "drop_waiting"}),
        ],
        class_="cm-later",
        role="status",
    )


def menu_fields(menus: Iterable[Menu[Any]], saved: Saver) -> list[Html]:
    """The menus for changing an earlier choice. Each option's value is a complete choice."""

    def field(menu: Menu[Any]) -> Html:
        options = {compact(saved(each.choice)): each for each in menu.options if not each.barred}
        chosen = next((value for value, each in options.items() if each.chosen), None)
        return select(menu.name, menu.label, {value: each.label for value, each in options.items()}, chosen)

    return [field(menu) for menu in menus if menu.shown != "searched"]
