"""HTML built from parts. A plain string is always text, so that nothing a user wrote can become markup."""

from collections.abc import Iterable
from functools import cache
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
    return Html(_markup(parts))


def tag(element: str, /, *children: Part, **attributes: object) -> Html:
    """Builds an element. `class_` is `class` and `data_next` is `data-next`. None or False omits one."""
    spelt = ""
    for name, value in attributes.items():
        if value is not None and value is not False:
            spelt += f'{_attribute(name)}"{"" if value is True else escape(str(value))}"'
    if element in _VOID:
        return Html(f"<{element}{spelt}>")
    return Html(f"<{element}{spelt}>{_markup(children)}</{element}>")


@cache
def _attribute(name: str) -> str:
    return f" {name.rstrip('_').replace('_', '-')}="


def _markup(parts: Iterable[Part]) -> str:
    pieces = []
    for part in parts:
        if isinstance(part, str):
            pieces.append(part if hasattr(part, "__html__") else escape(part, quote=False))
        elif part:
            pieces.append(_markup(part))
    return "".join(pieces)
