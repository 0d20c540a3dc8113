"""What must hold for any calculator, so a new one is tested by being there."""

import ast
import json
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cornerman import content, kit
from cornerman.book import load_book
from cornerman.book.check import checked_book
from cornerman.kit import Bars, Refusal, Table
from cornerman.kit.inputs import unflatten
from cornerman.kit.markup import result_html
from cornerman.kit.plain import as_text
from harness.inputs import JUNK, games_of, result_or_none

ENGINES = load_book().engines
each_engine = pytest.mark.parametrize("engine", ENGINES.values(), ids=ENGINES)


def test_the_worked_examples_hold_and_cover_every_calculator():
    games = checked_book().games.values()
    shown = {
        f"{game.id}/{e.calculator}" for game in games for rule in game.rules.values() for e in rule.examples
    }
    assert shown == set(ENGINES)


@each_engine
@settings(max_examples=120)
@given(data=st.data())
def test_inputs_in_range_give_a_sound_answer_or_a_refusal(engine, data):
    try:
        answer = engine.answer(data.draw(games_of(engine)))
    except Refusal as refusal:
        blamed = {fault.input.split(".")[0] for fault in refusal.faults}
        assert blamed <= {each.name for each in engine.inputs}
        return
    result = answer.result
    assert_odds_add_up(json.loads(json.dumps(result.values, allow_nan=False)))
    for block in (*result.lead, *result.blocks):
        if isinstance(block, Bars):
            assert sum(bar.chance for bar in block.bars) == pytest.approx(1)
        if isinstance(block, Table):
            assert {len(row) for row in block.rows} <= {len(block.columns)}
    assert as_text(result).startswith(result.headline)
    assert "<script>" not in str(result_html(result, "/"))
    assert engine.answer(unflatten(answer.inputs)).result == result, "a link must give the same answer"


def assert_odds_add_up(values):
    odds = {name: value for name, value in values.items() if name.startswith("p_") and value is not None}
    for value in odds.values():
        assert all(0 <= chance <= 1 for chance in (value if isinstance(value, list) else [value]))
    slack = 1e-9
    match odds:
        case {"p_missed": _}:
            assert sum(odds.values()) == pytest.approx(1)
        case {"p_each": each, "p_any": some, "p_all": every}:
            assert every - slack <= min(each) <= max(each) <= some + slack <= sum(each) + 2 * slack
        case {"p_success": success, "p_critical_success": critical, "p_critical_failure": fumble}:
            assert critical <= success <= 1 - fumble + slack
        case {"p_best": best, "p_plain": plain}:
            assert best >= plain
        case {"p_outcomes": outcomes}:
            assert sum(outcomes) == pytest.approx(1)


@each_engine
@settings(max_examples=60)
@given(data=st.data(), junk=JUNK)
def test_junk_in_any_input_is_read_or_refused(engine, data, junk):
    name = data.draw(st.sampled_from([each.name for each in engine.inputs]))
    result = result_or_none(engine, {**engine.calculator.example, name: junk})
    assert result is None or result.headline


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name, 0) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or "", node.level


@pytest.mark.parametrize(
    "folder",
    [Path(kit.__file__).parent, *content.CALCULATORS.glob("[a-z]*/")],
    ids=lambda folder: folder.name,
)
def test_browser_code_imports_only_the_standard_library_the_kit_and_its_own_game(folder):
    for path in folder.rglob("*.py"):
        for module, level in imports_of(path):
            if level:
                assert level <= len(path.relative_to(folder).parts), f"{path} reaches outside {folder.name}"
            else:
                is_standard = module.partition(".")[0] in sys.stdlib_module_names
                assert is_standard or module.startswith("cornerman.kit"), f"{path} imports {module}"
