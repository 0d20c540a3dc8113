from functools import partial

import pytest

from cornerman.kit import Rules
from harness.fights import Table


@pytest.fixture(scope="session")
def rules(book):
    return Rules("gurps", book.games["gurps"].data)


@pytest.fixture
def table(rules):
    return partial(Table, rules)
