"""The two files here stand for the fights on people's phones. Add to them, but never make them afresh."""

import json
from dataclasses import MISSING, fields, is_dataclass
from enum import EnumType
from pathlib import Path
from typing import get_args

from calculators.gurps.running.steps import KINDS
from cornerman.kit import Dice
from cornerman.kit.stored import stored

HERE = Path(__file__).parent
REQUIRED = "(required)"


def promises(kind, path):
    """For each key of a step, what its absence means, and each word that it may hold."""
    if isinstance(kind, EnumType):
        yield from (f"{path}: {word}" for word in kind)
    elif is_dataclass(kind) and kind is not Dice:
        for each in fields(kind):
            default = each.default if each.default_factory is MISSING else each.default_factory()
            yield f"{path}.{each.name} = {REQUIRED if default is MISSING else json.dumps(stored(default))}"
            yield from promises(each.type, f"{path}.{each.name}")
    else:
        for argument in get_args(kind):
            yield from promises(argument, path)


def test_no_key_word_or_default_of_a_step_has_changed():
    frozen = set()
    for line in (HERE / "format-1-keys.txt").read_text(encoding="utf-8").splitlines():
        path, _, words = line.partition(": ")
        frozen |= {f"{path}: {word}" for word in words.split()} or {line}
    today = {promise for name, kind in KINDS.items() for promise in promises(kind, name)}
    assert not frozen - today
    assert not [promise for promise in today - frozen if promise.endswith(REQUIRED)]


def test_a_fight_saved_in_the_first_format_keeps_its_meaning(result):
    values = result("gurps/fight", steps=(HERE / "format-1.txt").read_text(encoding="utf-8")).values
    assert (values["steps"], values["round"], values["hp"]) == (85, 6, [28, -7, -4, 10])


def test_a_fight_keeps_every_switch_so_that_no_house_rule_can_change_it_later(book):
    assert set(book.engines["gurps/fight"].calculator.rulings) == set(book.games["gurps"].data["rulings"])
