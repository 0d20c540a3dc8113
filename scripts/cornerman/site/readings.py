"""Prose that follows the reader's rulings. The page holds every reading, and <by-ruling> shows theirs."""

import json
from collections.abc import Callable, Mapping

from markupsafe import Markup

from cornerman.book import Game
from cornerman.book.prose import Switched

_MARK = Markup(' <span class="cm-tag cm-house">Switched ruling</span>')


def when(game: Game, readings: Mapping[str, bool], html: Markup) -> Markup:
    """Until a script runs, the site's own choices decide whether it shows."""
    conditions = [
        (f"{game.id}/{switch}", wanted, game.house.rulings.get(switch, False))
        for switch, wanted in readings.items()
    ]
    hidden = "" if all(wanted == house for _, wanted, house in conditions) else " hidden"
    return Markup('<by-ruling when="{}"{}>{}</by-ruling>').format(json.dumps(conditions), hidden, html)


def each_reading(game: Game, text: str, render: Callable[[str], Markup]) -> Markup:
    if not isinstance(text, Switched):
        return render(text)
    _, as_ruled = text.variants[0]
    return Markup().join(
        when(game, readings, render(each) + ("" if each == as_ruled else _MARK))
        for readings, each in text.variants
    )
