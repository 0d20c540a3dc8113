import pytest

from cornerman.kit import Rules


@pytest.fixture(scope="session")
def rules(book):
    return Rules("gurps", book.games["gurps"].data, {})
