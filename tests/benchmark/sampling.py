"""Whole fights played by the site with four stock fighters a side: in CPython, and in the browser."""

import subprocess
import sys
from itertools import islice
from pathlib import Path
from time import perf_counter, process_time

from calculators.gurps.model.fight.policy import policy
from calculators.gurps.model.fight.sampled import SampledBout, play_out
from cornerman.kit import Rules, sample
from harness.fights import Table

from .bench import Figure
from .in_use import NEXT_CALCULATOR

SIDES = {"Blue": ["fencer", "karateka", "guard", "boxer"], "Red": ["thug", "wrestler", "guard", "thug"]}
FIGHTS, MOST_ROUNDS = 500, 200
RELEASE = "b896de8"
SHOWS = "(text) => document.querySelector('output').textContent.includes(text)"
BY_THE_RELEASE = f"""
import sys
sys.path[:0] = ["scripts", ".", "tests"]
from random import Random
from time import perf_counter, process_time
from cornerman.book import load_book
from cornerman.kit import Rules
rules = Rules("gurps", load_book().games["gurps"].data)
from harness.fights import Table, obvious_event, step
start, random, began = Table(rules, **{SIDES}).fight, Random(1), process_time()
for _ in range(40):
    fight = start
    while not fight.is_over and fight.scene.round < {MOST_ROUNDS}:
        fight = step(rules, fight, obvious_event(rules, fight, random))
print((process_time() - began) / 40)
"""


def whole_fights(bench):
    rules, memory = Rules("gurps", bench.book.games["gurps"].data), {}
    start, began = Table(rules, **SIDES).fight.start, process_time()
    fights = sample(
        lambda play: play_out(SampledBout(play, rules, start, memory), MOST_ROUNDS), 1, policy(rules)
    )
    rounds = sum(each.round for each in islice(fights, FIGHTS)) / FIGHTS
    took, before = (process_time() - began) / FIGHTS, _by_the_release(bench.scratch / RELEASE)
    detail = f"The mean of the first {FIGHTS}, which last {rounds:.0f} rounds"
    yield Figure("A sampled fight of four against four, in CPython", took * 1000, "ms", detail=detail)
    detail = f"Its fights take {before * 1000:.0f} ms"
    yield Figure("Times as fast as release 1.1.0", before / took, "×", at_least=20, detail=detail)


def in_the_browser(bench):
    sides = "; ".join(f"{side}: {key}" for side, keys in SIDES.items() for key in keys)
    with bench.visit() as (visitor, _):
        visitor.open("about/").wait_until_ready_offline()
        visitor.wait_for_snapshot()
        began = perf_counter()
        visitor.page.evaluate(NEXT_CALCULATOR, [visitor.root, "gurps/encounter", f"?sides={sides}"])
        visitor.page.wait_for_function(SHOWS, arg="Margin")
        first = perf_counter() - began
        visitor.page.wait_for_function(SHOWS, arg="Fights played 400", timeout=300_000)
        whole = perf_counter() - began
    yield Figure("The first estimate of that fight's odds, in the browser", first, "s", at_most=2)
    yield Figure("Fights a second, in the browser", 400 / whole, "a second", detail=f"400 take {whole:.0f} s")


def _by_the_release(folder):
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=Path(__file__).parents[2])
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return float(subprocess.check_output([sys.executable, "-c", BY_THE_RELEASE], cwd=folder))
