"""Prose is Markdown inside a Jinja template over the rule's numbers, with two marks of its own."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Template, nodes
from jinja2.sandbox import SandboxedEnvironment

from cornerman.kit import counted, number, signed

LINK = re.compile(r"\[\[(?P<rule>[^\]#|]*)(?:#(?P<anchor>[^\]|]*))?(?:\|(?P<text>[^\]]*))?\]\]")
"""`[[riposte]]`, `[[riposte|a counter]]` or `[[untrained-fighters#fear|Fear]]`."""
CHANGE = re.compile(r"⟦(?P<house>[^¦]*)¦(?P<book>[^⟧]*)⟧")
"""A value that a house rule changes. Filling a template writes these; authors do not."""

_OPEN, _CLOSE = "\x02", "\x03"
_EXPRESSION = re.compile(f"{_OPEN}(.*?){_CLOSE}", re.DOTALL)
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FRACTIONS = {1: "all", 2: "half", 3: "a third", 4: "a quarter"}


def _fence(value: object) -> str:
    """Marks where each expression lands, so that two fillings of one template can be compared."""
    is_figure = isinstance(value, int) or re.fullmatch(r"\d+d\d*-\d+", str(value))
    return f"{_OPEN}{number(value) if is_figure else value}{_CLOSE}"


class _Templates(SandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Keys come first, so that a row named `items` or `values` is not taken for a method."""
        return self.getitem(obj, attribute)


_JINJA = _Templates(undefined=StrictUndefined, finalize=_fence, trim_blocks=True)
_JINJA.filters.update(
    signed=signed,
    counted=counted,
    word=lambda value: _WORDS[value] if 0 <= value < len(_WORDS) else number(value),
    fraction=lambda divisor: _FRACTIONS.get(divisor, f"1/{divisor}"),
    padded=lambda value: f"{value:02}",
)


def fill(text: str, book: Mapping[str, Any], house: Mapping[str, Any] | None) -> str:
    """Fills a template from the book's numbers or, marking each difference, from the house's."""
    if "{" not in text:
        return text.strip()
    template, _ = _compile(text)
    pieces = _EXPRESSION.split(template.render(book))
    if house:
        by_the_book, pieces = pieces, _EXPRESSION.split(template.render(house))
        if len(pieces) == len(by_the_book):
            pieces = [
                changed(ours, theirs) if place % 2 else ours
                for place, (ours, theirs) in enumerate(zip(pieces, by_the_book, strict=True))
            ]
    return "".join(pieces).strip()


def changed(house: str, book: str) -> str:
    return house if house == book else f"⟦{house}¦{book}⟧"


def names_read(text: str) -> tuple[tuple[str | None, str], ...]:
    """Each (rule, name) that a template mentions; the rule is None for its own numbers."""
    return _compile(text)[1] if "{" in text else ()


def as_plain(prose: str, title_of: Callable[[str], str]) -> str:
    text = LINK.sub(lambda link: link["text"] or title_of(link["rule"]), prose)
    text = CHANGE.sub(r"\g<house> (house rule; book: \g<book>)", text)
    return " ".join(re.sub(r"[*`]|^\s*- ", "", text, flags=re.MULTILINE).split())


@cache
def _compile(text: str) -> tuple[Template, tuple[tuple[str | None, str], ...]]:
    tree = _JINJA.parse(text)
    reads = tuple(_reads(tree))
    return _JINJA.from_string(tree), reads


def _reads(tree: nodes.Template) -> Iterator[tuple[str | None, str]]:
    for node in tree.find_all((nodes.Name, nodes.Getattr)):
        match node:
            case nodes.Name(name=name):
                yield None, name
            case nodes.Getattr(node=nodes.Getattr(node=nodes.Name(name="rules"), attr=rule), attr=name):
                yield rule.replace("_", "-"), name
