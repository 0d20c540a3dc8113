"""A stage: a calculator that draws its own page and takes moves, as a fight does, in place of a form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from .rules import Rules
from .sheet import Sheet
from .tags import Html


@dataclass(frozen=True, kw_only=True)
class StageRequest:
    """What the page asks of a stage. See docs/assets/js/fight."""

    root: str
    inputs: Mapping[str, str]
    move: Mapping[str, Any] = field(default_factory=dict)
    """The data of the control that was tapped, with the `fields` of its form."""
    view: Mapping[str, Any] = field(default_factory=dict)
    """What the user has opened or is choosing, which is not saved."""
    sheet_of: Callable[[Any], Sheet] | None = None
    """Loads a character's sheet. None while the site is being built."""


@dataclass(frozen=True, kw_only=True)
class Staged:
    parts: Mapping[str, Html]
    """The HTML for each `data-part` of the page."""
    fixed: Mapping[str, object] = field(default_factory=dict)
    """Values for the page's template, which no move changes."""
    inputs: Mapping[str, str] | None = None
    """The new inputs, or None if the move did not change them."""
    next: str = ""
    """The label of the obvious next step, while there is one."""
    goes_on: bool = False
    """A long job is unfinished, and the page should send the move `go_on` for its next slice."""
    is_over: bool = False
    asks_the_same: bool = False
    """The same question is still open after the move, so the user's unfinished choice is kept."""
    title: str = ""
    round: int = 0
    """The current round, or 0 before the first."""
    who: str = ""
    """The fighters' names, by side. Lists of saved fights show it, with `round`."""
    notice: str = ""
    copy: str = ""
    """Text to copy to the clipboard."""
    party: Mapping[str, object] | None = None
    """Fighters to save, or to take to another fight. See `Party` in docs/assets/js/types."""


class Stage(Protocol):
    def __call__(self, rules: Rules, cue: StageRequest) -> Staged:
        """Makes the move and draws the page, or raises a Refusal. `rules` is reused, so it can key a
        cache."""
