"""Who is in a fight: their names, and a card for each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import count, filterfalse
from typing import NamedTuple

from ..journal import compact
from ..tags import Html, joined, tag

SIDES = ("Blue", "Red", "Green", "Gold", "Violet", "Gray")


class Names:
    """The fighters' names. Those who share a name are numbered in the order that they joined."""

    def __init__(self, joined: Sequence[tuple[str, str]]) -> None:
        """`joined` holds each fighter's side and name."""
        copies = Counter(name for _, name in joined)
        free = {
            name: filterfalse(copies.__contains__, map(partial("{} {}".format, name), count(1)))
            for name in copies
        }
        self.all = [name if copies[name] == 1 else next(free[name]) for _, name in joined]
        self._joined = joined

    def __getitem__(self, who: int) -> str:
        return self.all[who - 1]

    @property
    def title(self) -> str:
        """The fight's title: the first fighter of each of the first two sides."""
        return " v. ".join([names[0] for names in _by_side(self._joined).values()][:2])

    @property
    def in_brief(self) -> str:
        return " ".join(_counted(self._joined))

    @property
    def everyone(self) -> str:
        numbered = ((side, name) for (side, _), name in zip(self._joined, self.all, strict=True))
        return " v. ".join(map(", ".join, _by_side(numbered).values()))


class Card(NamedTuple):
    who: int
    name: str
    side: str
    health: str
    share: float
    """The share of full health that is left, from 0 to 1."""
    is_low: bool
    is_out: bool
    marks: tuple[str, ...]
    player: str = ""
    """Who plays them, if that is worth saying."""


def roster_html(heading: str, cards: Iterable[Card], acting: int) -> Html:
    rows = (_row(card, card.who == acting) for card in cards)
    return joined(tag("h2", heading), tag("ol", rows, class_="cm-roster"))


@lru_cache(maxsize=256)
def _row(card: Card, is_acting: bool) -> Html:
    opener = tag("button", _card(card), type="button", data_view=_editing(card), aria_haspopup="dialog")
    return tag("li", opener, id=f"fighter-{card.who}", aria_current=is_acting and "true")


def involved_html(cards: Iterable[Card]) -> Html:
    """Cards for the two fighters in this step, for a screen with no room for the whole roster."""
    shown = (tag("span", _card(each), data_view=_editing(each)) for each in cards)
    return tag("span", shown, class_="cm-involved", aria_hidden="true")


def tally(joined: Iterable[tuple[str, str]]) -> str:
    """A sentence that lists who has joined each side."""
    told = _counted(joined)
    return " ".join(told if len(told) > 1 else [*told, "A fight needs two sides."])


def _counted(joined: Iterable[tuple[str, str]]) -> list[str]:
    return [
        f"{side}: {', '.join(name + f' ×{n}' * (n > 1) for name, n in Counter(names).items())}."
        for side, names in _by_side(joined).items()
    ]


def _by_side(joined: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    sides: dict[str, list[str]] = {}
    for side, name in joined:
        sides.setdefault(side, []).append(name)
    return sides


def _card(card: Card) -> Html:
    marks = ([tag("em", each), " "] for each in card.marks)
    return tag(
        "span",
        tag("b", card.name),
        " ",
        tag("span", card.health, class_="cm-hp"),
        tag("i", style=f"--share:{max(card.share, 0):.3f}", data_low=card.is_low),
        tag(
            "span",
            " ",
            tag("small", card.side, card.player and f" · {card.player}"),
            " ",
            marks,
            class_="cm-marks",
        ),
        class_="cm-combatant",
        data_side=card.side,
        data_out=card.is_out,
    )


def _editing(card: Card) -> str:
    return compact({"editing": card.who})
