"""What each part of the benchmark is given, and what it gives back."""

from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Playwright

from cornerman.book import Book
from harness.server import Host
from harness.site import chromium_options
from harness.visitor import PHONE, Visitor

DECIMALS = {"": 2, "MB": 2, "s": 1, "%": 1}


@dataclass(frozen=True)
class Bench:
    playwright: Playwright
    book: Book
    site: Path
    scratch: Path
    runs: int

    @contextmanager
    def visit(self, site=None, **options):
        """A Visitor in a new browser, and the Host that serves them."""
        with (
            Host({"/site/": site or self.site}) as host,
            self.playwright.chromium.launch(**chromium_options()) as browser,
        ):
            yield Visitor(browser.new_page(**PHONE, **options), host.url), host


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""

    @property
    def is_missed(self):
        is_over = self.at_most is not None and self.value > self.at_most
        return is_over or (self.at_least is not None and self.value < self.at_least)

    def row(self):
        """Of a Markdown table, as in docs/manual/speed.md."""
        unit = f" {self.unit}".rstrip().replace(" %", "%")
        target = self.at_least if self.at_most is None else self.at_most
        against = "" if target is None else f"{target:g}{unit}: {'**missed**' if self.is_missed else 'met'}"
        value = f"{self.value:,.{DECIMALS.get(self.unit, 0)}f}{unit}"
        return f"| {self.measure} | {value} | {against} | {self.detail} |"
