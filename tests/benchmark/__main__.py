import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from cornerman.book import load_book
from harness.site import build_site

from . import fight, full_storage, in_use, sampling, scale, search, size, visits
from .bench import Bench

# Each takes a Bench and yields Figures.
PARTS = {
    "visits": visits.unthrottled,
    "slow-signal": visits.on_a_slow_signal,
    "size": size.weights,
    "next": in_use.next_calculators,
    "changes": in_use.changed_inputs,
    "saved": full_storage.with_much_saved,
    "memory": in_use.memory,
    "fight": fight.long_fight,
    "sampling": sampling.whole_fights,
    "odds": sampling.in_the_browser,
    "search": search.accuracy,
    "scale": scale.ten_times_the_rules,
}

parser = argparse.ArgumentParser(prog="scripts/benchmark", description="Exits with 1 if a target is missed.")
parser.add_argument("--only", choices=PARTS, nargs="+", action="extend", help="the parts to run")
parser.add_argument("--runs", type=int, default=5, help="visits to take the median of")
parser.add_argument("--site", type=Path, help="a site that is already built")
arguments = parser.parse_args()

expect.set_options(timeout=60_000)
started, load, missed = time.monotonic(), os.getloadavg()[0], []
with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    site = arguments.site or build_site(Path(scratch, "site"))
    bench = Bench(playwright, load_book(), site, Path(scratch), arguments.runs)
    print("| Measure | Figure | Target | Detail |\n|---|---|---|---|")
    for name in arguments.only or PARTS:
        for figure in PARTS[name](bench):
            print(figure.row(), flush=True)
            if figure.is_missed:
                missed.append(figure.measure)

print(f"\nMissed: {'; '.join(missed)}." if missed else "\nEvery target is met.")
print(f"This took {time.monotonic() - started:.0f} s. The machine's load was {load:.1f} at the start.")
sys.exit(bool(missed))
