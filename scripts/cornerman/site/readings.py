"""Prose that follows the reader's rulings. The page holds every reading, and <by-ruling> shows theirs."""

import json
from collections.abc import Callable, Mapping

from cornerman.book import Game
from cornerman.book.prose import Switched
from cornerman.kit.tags import Html, Part, joined, tag

_MARK = joined(" ", tag("span", "Switched ruling", class_="cm-tag cm-house"))


def when(game: Game, readings: Mapping[str, bool], html: Part) -> Html:
    """Wraps HTML that shows only under these readings. Until a script runs, the site's settings decide."""
    if not readings:
        return joined(html)
    conditions = [
        (f"{game.id}/{switch}", wanted, game.house.rulings.get(switch, False))
        for switch, wanted in readings.items()
    ]
    hidden = any(wanted != house for _, wanted, house in conditions)
    return tag("by-ruling", html, when=json.dumps(conditions), hidden=hidden)


def each_reading(game: Game, text: str, render: Callable[[str], Html]) -> Html:
    if not isinstance(text, Switched):
        return render(text)
    _, as_ruled = text.variants[0]
    return joined(
        when(game, readings, [render(each), each != as_ruled and _MARK]) for readings, each in text.variants
    )
