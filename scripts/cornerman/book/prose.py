"""Fills in a rule's prose: Markdown inside a Jinja template, with marks for links and house rules."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any

from jinja2 import StrictUndefined, Template, nodes
from jinja2.sandbox import SandboxedEnvironment

from cornerman.kit import counted, number, signed, times

LINK = re.compile(r"\[\[(?P<rule>[^\]#|]*)(?:#(?P<anchor>[^\]|]*))?(?:\|(?P<text>[^\]]*))?\]\]")
"""`[[riposte]]`, `[[riposte|a counter]]` or `[[untrained-fighters#fear|Fear]]`."""
CHANGE = re.compile(r"⟦(?P<house>[^¦]*)¦(?P<book>[^⟧]*)⟧")
"""Marks a value that a house rule changes. `fill` writes these marks; authors do not."""

MOST_SWITCHES = 6
"""The most switches in one piece of prose. A page holds a copy for each way of setting them."""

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
        """Looks up keys before attributes, so that a row named `items` is not taken for a method."""
        return self.getitem(obj, attribute)


_JINJA = _Templates(undefined=StrictUndefined, finalize=_fence, trim_blocks=True, optimized=False)
_JINJA.filters.update(
    signed=signed,
    counted=counted,
    times=times,
    word=lambda value: _WORDS[value] if 0 <= value < len(_WORDS) else number(value),
    fraction=lambda divisor: _FRACTIONS.get(divisor, f"1/{divisor}"),
    padded=lambda value: f"{value:02}",
)


class Switched(str):
    """Prose that depends on a ruling's switch. Its string value is the text under the site's settings."""

    variants: Sequence[tuple[Mapping[str, bool], str]]
    """Each way of setting its switches, with the prose that results."""


def fill(text: str, book: Mapping[str, Any], house: Mapping[str, Any] | None) -> str:
    """Fills a template from the book's numbers or, marking each difference, from the house's."""
    if "{" not in text:
        return text.strip()
    template, reads = _compile(text)
    switches = sorted({name for rule, name in reads if rule == "readings"})
    if not switches:
        return _render(template, book, house)
    if len(switches) > MOST_SWITCHES:
        raise ValueError(f"it tests more than {MOST_SWITCHES} switches, so split it")

    def under(readings: Mapping[str, bool]) -> str:
        chosen = {"readings": readings}
        return _render(template, {**book, **chosen}, house and {**house, **chosen})

    switched = Switched(under((house or book)["readings"]))
    settings = (
        dict(zip(switches, each, strict=True)) for each in product((False, True), repeat=len(switches))
    )
    switched.variants = [(each, under(book["readings"] | each)) for each in settings]
    return switched


def _render(template: Template, book: Mapping[str, Any], house: Mapping[str, Any] | None) -> str:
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


def wordings(prose: str) -> list[str]:
    """Every version of the prose, under every setting of its switches."""
    return [text for _, text in prose.variants] if isinstance(prose, Switched) else [prose]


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
            case nodes.Getattr(node=nodes.Name(name="readings"), attr=switch):
                yield "readings", switch
            case nodes.Getattr(node=nodes.Getattr(node=nodes.Name(name="rules"), attr=rule), attr=name):
                yield rule.replace("_", "-"), name
