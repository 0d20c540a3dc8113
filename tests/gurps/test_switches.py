"""A ruling that a calculator reads but does not offer would keep its usual reading there alone."""

from contextlib import suppress
from itertools import product

import pytest

from cornerman.book import load_book
from cornerman.kit import Refusal

SEATED = {
    name: engine
    for name, engine in load_book().engines.items()
    if name.startswith("gurps/") and engine.layout.seats
}
PAIRS = (("karateka", "drake"), ("drake", "wrestler"), ("golem", "drake"))


@pytest.mark.sweep
@pytest.mark.parametrize("engine", SEATED.values(), ids=SEATED)
def test_a_calculator_offers_every_ruling_that_odd_bodies_bring_in(engine):
    example = engine.calculator.example
    required = {each.name: example.get(each.name) for each in engine.inputs if each.required}
    read = []
    for pair, given, more in product(
        PAIRS, ({}, required, example), ({}, {"target": "leg"}, {"divisor": 0.5})
    ):
        with suppress(Refusal):
            form = engine.form(given | more | dict(zip(engine.layout.seats, pair, strict=False)))
            read.append(engine.run(form)[1].switches_read)
    assert read
    assert set().union(*read) <= set(engine.calculator.rulings)
