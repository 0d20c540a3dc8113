import pytest
from hypothesis import HealthCheck, settings

from cornerman.book import load_book

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def book():
    return load_book()


@pytest.fixture(scope="session")
def result(book):
    """result("gurps/riposte", skill=16, ...) is that calculator's Result."""
    return lambda calculator_id, **inputs: book.engines[calculator_id].answer(inputs).result


@pytest.fixture(scope="session")
def values(result):
    return lambda calculator_id, **inputs: result(calculator_id, **inputs).values
