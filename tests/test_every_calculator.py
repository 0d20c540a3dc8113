"""What must hold for any calculator, so a new one is tested by being there."""

import ast
import json
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cornerman import content, kit
from cornerman.book import load_book
from cornerman.book.check import checked_book
from cornerman.book.wiring import result_faults
from cornerman.kit import Bars, Refusal, Table
from cornerman.kit.inputs import unflatten
from cornerman.kit.markup import result_html
from cornerman.kit.plain import as_text
from harness.inputs import JUNK, games_of, result_or_none

ENGINES = load_book().engines
each_engine = pytest.mark.parametrize("engine", ENGINES.values(), ids=ENGINES)
FEWER_TRIES = {"gurps/duel": 50, "gurps/encounter": 100}
"""For those that take long over their largest inputs."""


def in_order(*chances):
    return all(lower <= higher + 1e-9 for lower, higher in pairwise(chances))


LAWS_OF_ODDS = {
    ("p_outcomes",): lambda outcomes: sum(outcomes) == pytest.approx(1),
    ("p_outcomes", "p_pass"): lambda outcomes, passes: sum(outcomes[:2]) == pytest.approx(passes),
    ("p_missed", "p_escaped", "p_unconscious", "p_dead"): lambda *endings: sum(endings) == pytest.approx(1),
    ("p_all", "p_each", "p_any"): lambda every, each, some: in_order(every, *sorted(each), some, sum(each)),
    ("p_critical_success", "p_success", "p_critical_failure"): lambda critical, success, fumble: in_order(
        critical, success, 1 - fumble
    ),
    ("p_plain", "p_best"): in_order,
    ("p_both", "p_first"): in_order,
    ("p_both", "p_second"): in_order,
    ("p_free_action", "p_watches"): in_order,
}
"""What must hold in any answer that has all of these values."""


def test_the_worked_examples_hold_and_cover_every_calculator():
    games = checked_book().games.values()
    shown = {
        f"{game.id}/{e.calculator}" for game in games for rule in game.rules.values() for e in rule.examples
    }
    assert shown == set(ENGINES)


@each_engine
@pytest.mark.slow
def test_inputs_in_range_give_a_sound_answer_or_a_refusal(engine, monkeypatch):
    answers, switches_read, run = [], set(), engine.run

    def noting_switches(values):
        result, rules = run(values)
        switches_read.update(rules.switches_read)
        return result, rules

    monkeypatch.setattr(engine, "run", noting_switches)

    @settings(max_examples=FEWER_TRIES.get(engine.calculator.id, 120))
    @given(games_of(engine))
    def ask(inputs):
        try:
            answers.append(engine.answer(inputs))
        except Refusal as refusal:
            blamed = {fault.input.split(".")[0] for fault in refusal.faults}
            assert blamed <= {each.name for each in engine.inputs}
        else:
            assert_sound(engine, answers[-1])

    ask()
    assert len(answers) >= 10, "nearly every input was refused, so little was tested"
    assert switches_read <= set(engine.calculator.rulings), "a player's choice of a ruling would be ignored"


def assert_sound(engine, answer):
    result = answer.result
    assert_odds_add_up(json.loads(json.dumps(result.values, allow_nan=False)))
    for block in (*result.lead, *result.blocks):
        if isinstance(block, Bars):
            assert sum(bar.chance for bar in block.bars) == pytest.approx(1)
        if isinstance(block, Table):
            assert {len(row) for row in block.rows} <= {len(block.columns)}
    assert list(result_faults(result, engine, ENGINES)) == []
    assert as_text(result).startswith(result.headline)
    assert "<script>" not in str(result_html(result, "/"))
    assert engine.answer(unflatten(answer.inputs)).result == result, "a link must give the same answer"


def assert_odds_add_up(values):
    odds = {name: value for name, value in values.items() if name.startswith("p_") and value is not None}
    for value in odds.values():
        chances = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
        assert all(0 <= chance <= 1 for chance in chances)
    for names, holds in LAWS_OF_ODDS.items():
        if odds.keys() >= set(names):
            assert holds(*map(odds.get, names)), {name: odds[name] for name in names}


@pytest.mark.sweep
@pytest.mark.parametrize("names", LAWS_OF_ODDS, ids=" ".join)
def test_each_law_of_odds_applies_to_some_calculator(names):
    answers = (engine.answer(engine.calculator.example).result.values for engine in ENGINES.values())
    assert any(all(values.get(name) is not None for name in names) for values in answers)


@pytest.mark.sweep
@each_engine
@settings(max_examples=60)
@given(data=st.data(), junk=JUNK)
def test_junk_in_any_input_is_read_or_refused(engine, data, junk):
    # Junk can be a legal number of runs, each of which is a whole fight.
    name = data.draw(st.sampled_from([each.name for each in engine.inputs if each.name != "runs"]))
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
