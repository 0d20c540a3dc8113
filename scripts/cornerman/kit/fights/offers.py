"""What a fight is waiting for, as plain data that the page and the command both use."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, Literal, TypeVar

from ..result import Fact, Note, Sum

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class Option(Generic[Choice]):
    label: str
    choice: Choice
    """The complete legal choice that picking this option gives."""
    chosen: bool
    odds: str = ""
    barred: str = ""
    """Why it cannot be chosen."""
    does: str = ""
    """A few words on what it is for."""


@dataclass(frozen=True)
class Menu(Generic[Choice]):
    name: str
    label: str
    options: Sequence[Option[Choice]]
    shown: Literal["first", "all", "closed", "folded", "searched"] = "closed"
    """Tiles show "all" of its options. The rest are drop-downs: above those, below them, or with the GM's.

    One that is "searched" is a long list of tiles, in a fold of its own with a box that narrows it.
    """
    with_odds: Callable[[], Sequence[Option[Choice]]] | None = None
    """The options of a searched menu with their odds, which are worked out only once it is opened."""


@dataclass(frozen=True)
class Moment(Generic[Choice]):
    headline: str
    _: KW_ONLY
    facts: Sequence[Fact] = ()
    notes: Sequence[str] = ()
    choice: Choice | None = None
    menus: Sequence[Menu[Choice]] = ()
    working: Sequence[Sum | Note] = ()
    has_advice: bool = False
    """The game can rank this moment's choices, if it is asked to."""
    prompt: str = ""
    next: str = ""
    """The label of the obvious next step, while there is one."""
