"""HTML built from parts. A plain string is always text, so that nothing a user wrote can become markup."""

from collections.abc import Iterable
from html import escape
from typing import Literal

_VOID = ("input", "br")


class Html(str):
    """Text that is already escaped HTML."""

    def __html__(self) -> str:
        """Tells Jinja and MarkupSafe that this is HTML, so that they do not escape it again."""
        return self


Part = str | Literal[0, False] | None | Iterable["Part"]
"""A child of a tag. None, False and empty parts are left out."""


def joined(*parts: Part) -> Html:
    return Html("".join(map(_markup, parts)))


def tag(element: str, /, *children: Part, **attributes: object) -> Html:
    """Builds an element. `class_` is `class` and `data_next` is `data-next`. None or False omits one."""
    spelt = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    opening = f"<{element}{spelt}>"
    return Html(opening if element in _VOID else f"{opening}{_markup(children)}</{element}>")


def _markup(part: Part) -> str:
    if isinstance(part, str):
        return part if hasattr(part, "__html__") else escape(part, quote=False)
    return "".join(map(_markup, part or ()))
