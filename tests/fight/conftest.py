from functools import partial
from random import Random

import pytest

from cornerman.kit import Rules
from cornerman.kit.fights import director
from harness.fight_page import Page, bridge_to
from harness.fights import Table


@pytest.fixture(scope="session")
def rules(book):
    return Rules("gurps", book.games["gurps"].data)


@pytest.fixture
def table(rules):
    return partial(Table, rules)


@pytest.fixture(scope="module")
def bridge(book):
    return bridge_to(book.games["gurps"].data)


@pytest.fixture
def duel(bridge):
    return Page(bridge, "Blue: fencer; Red: thug")


@pytest.fixture
def dice(monkeypatch):
    """Seeds the site's dice."""
    random = Random(0)
    monkeypatch.setattr(
        director, "random_total", lambda dice, _: sum(random.choices(dice.faces, k=dice.count))
    )
    return random


@pytest.fixture
def rolls(monkeypatch):
    """Sets the totals that the site's dice will show."""
    coming = []
    monkeypatch.setattr(director, "random_total", lambda *_: coming.pop(0))
    return lambda *totals: coming.extend(totals)
