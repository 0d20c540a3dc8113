"""A rule's prose as HTML, with each rule that it names linked and each abbreviation explained."""

import re
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from cornerman.book import Game
from cornerman.book.prose import CHANGE, LINK
from cornerman.kit.tags import Html, joined

from .readings import each_reading

ONE_SOURCE = "Rests on one source, and is not confirmed by a second. Check it in the book."
Replace = Callable[[re.Match[str]], Element | None]


class Prose:
    """Turns prose into HTML. Call `on_page` first. Each name is marked once in each piece of prose."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._targets = _link_targets(game)
        self._root = self._slug = ""
        self._links = True
        self._marked: set[str] = set()
        self._markdown = Markdown(extensions=["tables"])
        self._markdown.preprocessors.deregister("html_block")
        patterns = self._markdown.inlinePatterns
        patterns.deregister("html")
        patterns.register(_Pattern(LINK.pattern, self._link), "rule_link", 175)
        patterns.register(_Pattern(CHANGE.pattern, _change), "house_change", 174)
        patterns.register(_Pattern(_any_of(self._targets), self._name), "rule_name", 5)
        patterns.register(_Pattern(f"{_any_of(game.about.abbreviations)}|†", self._abbreviation), "abbr", 4)

    def on_page(self, root: str, slug: str = "", *, links: bool = True) -> "Prose":
        self._root, self._slug, self._links = root, slug, links
        return self

    def block(self, text: str) -> Html:
        return each_reading(self._game, text, self._block)

    def inline(self, text: str) -> Html:
        return each_reading(self._game, text, self._inline)

    def plain(self, text: str) -> Html:
        return each_reading(self._game, text, lambda each: joined(self._game.plain(each)))

    def _block(self, text: str) -> Html:
        self._marked.clear()
        return Html(self._markdown.reset().convert(text).replace("<table>", '<table class="cm-table">'))

    def _inline(self, text: str) -> Html:
        # The word joiner keeps text such as "+ 2" or "1. " from opening a list.
        html = str(self._block(f"\u2060{text}")).replace("\u2060", "")
        return Html(html[3:-4] if html.count("<p>") == 1 and html.endswith("</p>") else html)

    def rules_named(self, text: str) -> set[str]:
        named = (
            self._targets[found[1]][0] for found in re.finditer(_any_of(self._targets), LINK.sub("", text))
        )
        return {*named, *(link["rule"] for link in LINK.finditer(text))}

    def _link(self, found: re.Match[str]) -> Element:
        return self._anchor(
            found["rule"], found["anchor"], found["text"] or self._game.rules[found["rule"]].title
        )

    def _name(self, found: re.Match[str]) -> Element | None:
        slug, anchor = self._targets[found[1]]
        if not self._links or slug == self._slug or f"{slug}#{anchor or ''}" in self._marked:
            return None
        return self._anchor(slug, anchor, found[0])

    def _anchor(self, slug: str, anchor: str | None, text: str) -> Element:
        self._marked.add(f"{slug}#{anchor or ''}")
        link = Element("a", href=f"{self._root}{self._game.id}/{slug}/{f'#{anchor}' if anchor else ''}")
        link.text = text
        return link

    def _abbreviation(self, found: re.Match[str]) -> Element | None:
        if found[1] in self._marked:
            return None
        self._marked.add(found[1] or "†")
        meaning = self._game.about.abbreviations[found[1]] if found[1] else ONE_SOURCE
        abbreviation = Element("abbr", title=meaning, tabindex="0")
        abbreviation.text = AtomicString(found[0])
        return abbreviation


class _Pattern(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a", "abbr")

    def __init__(self, pattern: str, replace: Replace) -> None:
        super().__init__(pattern)
        self._replace = replace

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element | None, int | None, int | None]:  # type: ignore[override]  # noqa: N802
        element = self._replace(m)
        return (None, None, None) if element is None else (element, m.start(), m.end())


def _change(found: re.Match[str]) -> Element:
    mark = Element("mark", {"class": "cm-house", "title": "House rule"})
    mark.text = f"{found['house']} "
    SubElement(mark, "small").text = f"(book: {found['book']})"
    return mark


def _link_targets(game: Game) -> dict[str, tuple[str, str]]:
    """Each name that prose uses, with its rule and anchor. A rule wins a name that a part also has."""
    rules = game.rules.items()
    parts = {
        name: (slug, part.anchor) for slug, rule in rules for part in rule.parts for name in part.names or ()
    }
    return parts | {
        name: (slug, "")
        for slug, rule in rules
        for name in ([rule.title] if rule.names is None else rule.names)
    }


def _any_of(names: Iterable[str]) -> str:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return rf"(?<![\w-])({longest_first})s?(?!\w)"
