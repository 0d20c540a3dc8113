import argparse
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from cornerman.book import load_book
from harness.queries import FOLDER, ranks, share_within
from harness.server import Host
from harness.site import build_site, chromium_options
from harness.visitor import PHONE, Visitor

from . import in_use, size, visits


@contextmanager
def visit(playwright, site, **options):
    with Host({"/site/": site}) as host, playwright.chromium.launch(**chromium_options()) as browser:
        yield Visitor(browser.new_page(**PHONE, **options), host.url), host


def report_visits(playwright, folder, runs):
    stock = visits.stock_site(folder / "stock")
    for name, link in (("unthrottled", {}), ("9 Mbps, 60 ms", {"megabits": 9, "latency": 0.06})):
        times = visits.compare(playwright, folder / "site", stock, runs, **link)
        for kind in ("first", "return"):
            ours, theirs = times["site", kind], times["stock", kind]
            print(f"{kind} visit, {name}: {ours:.0f} ms, stock {theirs:.0f} ms, ratio {ours / theirs:.2f}")


def report_in_use(playwright, folder, _):
    def summary(times):
        slowest = max(times, key=times.get)
        return f"median {median(times.values()):.0f} ms, slowest {times[slowest]:.0f} ms ({slowest[:45]})"

    calculators = list(load_book().engines)
    usual, largest = in_use.usual_and_largest(calculators)
    with visit(playwright, folder / "site") as (visitor, _):
        print("next calculator:", summary(in_use.next_calculators(visitor, calculators)))
        print("change of input:", summary(in_use.changes(visitor, usual)))
        print("change of input, largest:", summary(in_use.changes(visitor, largest)))
        for thousands, (heap, nodes, process) in enumerate(in_use.memory(visitor), 1):
            print(
                f"after {thousands},000 answers: heap {heap:.1f} MB, {nodes} nodes, process {process:.0f} MB"
            )


def report_size(playwright, folder, _):
    site = folder / "site"
    print(f"whole site, gzipped: {size.site_bytes(site) / 1e6:.2f} MB")
    rules = [f"{game.id}/{slug}" for game in load_book().games.values() for slug in game.rules]
    heaviest = max(rules, key=lambda rule: size.site_bytes(site / rule))
    with visit(playwright, site, service_workers="block") as (visitor, host):
        print(
            f"heaviest rule page ({heaviest}): {size.page_bytes(visitor, host, f'{heaviest}/') / 1e3:.0f} kB"
        )
    for file in ("queries.txt", "queries-held-out.txt"):
        ranked = ranks(site / "search/entries.json", FOLDER / file)
        first, top_three = share_within(ranked, 1), share_within(ranked, 3)
        print(f"{file}: {first:.0%} first, {top_three:.0%} in the top three, of {len(ranked)}")
    for times, options in ((1, ()), (10, ("--rules", size.tenfold_rules(folder / "rules_data")))):
        seconds = size.seconds_to_build(folder / f"times-{times}", *options)
        with visit(playwright, folder / f"times-{times}", service_workers="block") as (visitor, _):
            indexing, usual, slowest = size.search_times(visitor)
        searching = f"first query {indexing:.0f} ms, query {usual:.1f} ms (slowest {slowest:.0f})"
        print(f"{len(rules) * times} rules: build {seconds:.1f} s, {searching}")


REPORTS = {"visits": report_visits, "in-use": report_in_use, "size": report_size}

parser = argparse.ArgumentParser(prog="scripts/benchmark")
parser.add_argument("--only", choices=REPORTS)
parser.add_argument("--runs", type=int, default=7, help="visits to take the median of")
arguments = parser.parse_args()
expect.set_options(timeout=60_000)
with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    build_site(Path(scratch, "site"))
    for name in [arguments.only] if arguments.only else REPORTS:
        REPORTS[name](playwright, Path(scratch), arguments.runs)
