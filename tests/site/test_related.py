"""What "Take these inputs to" hands from one calculator to the next."""

from collections import Counter
from itertools import permutations

import pytest

from cornerman.site.embeds import standalone
from cornerman.site.shape import calculator_shape, related


def following(book, source, destination, **typed):
    engine = book.engines[source]
    shape = calculator_shape(book, standalone(engine))
    form = shape["start"] | typed
    [names] = [names for other, names in related(book, engine) if other.calculator.id == destination]
    return {
        ours: theirs
        for ours, theirs in names.items()
        if all(form[other] in texts for other, texts in shape["meansIf"].get(ours, {}).items())
    }


def test_every_meaning_is_shared(book):
    uses = Counter(
        (engine.calculator.game, each.field.means)
        for engine in book.engines.values()
        for each in engine.own_inputs
    )
    assert [meaning for meaning, count in uses.items() if count == 1] == []


@pytest.mark.parametrize(
    ("source", "destination", "name", "change"),
    [
        ("attack", "duel", "dr", {"target": "skull"}),
        ("attack", "spend-points", "dr", {"target": "face"}),
        ("critical-hits", "attack", "skill", {"active_defense": "true"}),
        ("targeted-attack", "attack", "skill", {"grapple": "true"}),
    ],
)
def test_an_input_stays_behind_once_it_means_something_else(book, source, destination, name, change):
    assert name in following(book, f"gurps/{source}", f"gurps/{destination}")
    assert name not in following(book, f"gurps/{source}", f"gurps/{destination}", **change)


@pytest.mark.parametrize(("source", "destination"), list(permutations(["attack", "duel", "spend-points"], 2)))
def test_the_foe_follows_whole(book, source, destination):
    def of_the_foe(calculator, name):
        return f"foe_{name}" if calculator == "duel" else name

    names = following(book, f"gurps/{source}", f"gurps/{destination}")
    traits = ["high_pain_threshold", "low_pain_threshold", "fitness", "male"]
    for name in ["defense", "hp", "ht", "dr", "other_dr", *traits]:
        assert names[of_the_foe(source, name)] == of_the_foe(destination, name)
