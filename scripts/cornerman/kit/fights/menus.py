"""A choice as a row of menus, each of which depends only on those before it.

The same menus say what is legal, mend a draft, and give the page its options.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

C = TypeVar("C")
_NOTHING = object()


class Menus(Generic[C]):
    copy: ClassVar[Any] = staticmethod(replace)

    def __init__(
        self, menus: Mapping[str, Callable[[C], Iterable[object]]], always: Mapping[str, object] | None = None
    ) -> None:
        """By field of the choice. No menu is ever empty, and its first option is the fallback.

        A long menu is lazy, since a replay reads it only as far as the option that was chosen. `always` has
        the values that are on their menus whatever else is chosen, so that those need not be opened at all.
        """
        self._menus = menus
        self._always = always or {}

    def options(self, name: str, choice: C) -> list[Any]:
        """The options for one field, given the fields before it."""
        return list(self._menus[name](choice))

    def at_fault(self, choice: C) -> str:
        """The first field whose value is not on its menu, if there is one."""
        return next(
            (name for name, menu in self._menus.items() if getattr(choice, name) not in menu(choice)), ""
        )

    def settled(self, draft: C, after: str = "") -> C:
        """The legal choice that keeps most of the draft. The fields up to `after` are taken as legal."""
        names = list(self._menus)
        for name in names[names.index(after) + 1 if after else 0 :]:
            menu, value = self._menus[name], getattr(draft, name)
            if self._always.get(name, _NOTHING) != value and value not in menu(draft):
                draft = self.copy(draft, **{name: next(iter(menu(draft)))})
        return draft

    def varied(self, choice: C, name: str) -> list[C]:
        """The choice with each option of one field, and nothing else changed."""
        return [self.copy(choice, **{name: option}) for option in self._menus[name](choice)]

    def alternatives(self, choice: C) -> Iterator[tuple[str, list[C]]]:
        """For each field with several options, the legal choice that each option leads to."""
        for name, menu in self._menus.items():
            if len(options := list(menu(choice))) > 1:
                yield name, [self.settled(self.copy(choice, **{name: option}), name) for option in options]
