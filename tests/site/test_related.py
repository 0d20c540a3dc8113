"""What "Take these inputs to" hands from one calculator to the next."""

from collections import Counter
from itertools import permutations

import pytest

from cornerman.site.embeds import standalone
from cornerman.site.shape import calculator_shape, related


def following(book, source, destination, **typed):
    engine = book.engines[source]
    form = calculator_shape(book, standalone(engine))["start"] | typed
    [shares] = [shares for other, shares in related(book, engine) if other.calculator.id == destination]
    return {
        ours: share["to"]
        for ours, share in shares.items()
        if all(form[other] in texts for other, texts in share["when"].items())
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
        ("best-attack", "riposte", "skill", {"means": "kick"}),
        ("attack", "spend-points", "skill", {"means": "kick"}),
        ("attack", "spend-points", "damage", {"means": "kick"}),
        ("best-attack", "spend-points", "skill", {"means": "kick"}),
        ("duel", "spend-points", "skill", {"means": "kick"}),
    ],
)
def test_an_input_stays_behind_once_it_means_something_else(book, source, destination, name, change):
    assert name in following(book, f"gurps/{source}", f"gurps/{destination}")
    assert name not in following(book, f"gurps/{source}", f"gurps/{destination}", **change)


def test_a_kick_follows_to_a_calculator_that_kicks_too(book):
    assert {"skill", "damage", "means"} <= following(book, "gurps/attack", "gurps/duel", means="kick").keys()


@pytest.mark.parametrize(("source", "destination"), list(permutations(["attack", "duel", "spend-points"], 2)))
def test_the_foe_follows_whole(book, source, destination):
    def of_the_foe(calculator, name):
        return f"foe_{name}" if calculator == "duel" else name

    names = following(book, f"gurps/{source}", f"gurps/{destination}")
    traits = ["high_pain_threshold", "low_pain_threshold", "fitness", "male"]
    for name in ["defense", "hp", "ht", "dr", "other_dr", *traits]:
        assert names[of_the_foe(source, name)] == of_the_foe(destination, name)
