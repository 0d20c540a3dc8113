import pytest

from cornerman.book import house_file


@pytest.fixture(scope="session")
def house_model(book):
    return house_file.house_model(book)


@pytest.fixture
def ready_book(book, house_model, monkeypatch):
    """The book, ready to read many house-rules files. Making their model is most of the work of one."""
    monkeypatch.setattr(house_file, "house_model", lambda _: house_model)
    return book
