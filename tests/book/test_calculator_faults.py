"""The first mistakes in a new calculator are told in words that say what to change."""

from dataclasses import replace
from typing import Annotated

import pytest

from cornerman.book import Book, Problems, check
from cornerman.kit import Dice, Number, Result, calculator


def sound(rules, *, level: Annotated[int, Number("Level", 1, 9)]):
    return Result(values={"level": level}, headline="")


def with_quoted_annotations(rules, *, level: "Annotated[int, Number('Level', 1, 9)]"):
    return sound(rules, level=level)


def without_a_field(rules, *, level: int):
    return sound(rules, level=level)


def with_dice_in_values(rules, *, level: Annotated[int, Number("Level", 1, 9)]):
    return Result(values={"damage": Dice(level)}, headline="")


@pytest.fixture
def faults(book, monkeypatch):
    def faults(function, pages=("check",), level=3):
        made = calculator("New", pages=pages, example={"level": level})(function)
        game = book.games["topsecret"]
        added = {**game.calculators, "topsecret/new": replace(made, id="topsecret/new")}
        monkeypatch.setattr(check, "load_book", lambda _: Book({game.id: replace(game, calculators=added)}))
        try:
            check.checked_book()
        except Problems as problems:
            return str(problems)
        return ""

    return faults


def test_annotations_may_be_strings(faults):
    assert faults(with_quoted_annotations) == ""


@pytest.mark.parametrize(
    ("function", "options", "told"),
    [
        (sound, {"pages": []}, "pages= is empty."),
        (sound, {"pages": ["chek"]}, "“chek” is not a rule. The nearest is “check”."),
        (sound, {"level": 30}, "example= is refused. Level must be a whole number from 1 to 9"),
        (without_a_field, {}, "the parameter “level” needs a field"),
        (with_dice_in_values, {}, "values= holds a Dice."),
    ],
)
def test_a_fault_names_the_file_and_the_cure(faults, function, options, told):
    assert faults(function, **options).startswith(f"calculators/topsecret/new.py: {told}")
