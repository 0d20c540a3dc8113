"""From navigation to the first live answer: the site, and stock Pyodide on a bare page."""

import shutil
import tempfile
from collections import defaultdict
from statistics import median

from cornerman.site.packages import node_modules
from harness.server import Host
from harness.site import chromium_options

from .bench import Figure

CALCULATOR = "calculators/gurps/critical-hits/"
STOCK_PAGE = """<!doctype html><title>Stock</title><rule-calculator></rule-calculator>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  const element = document.querySelector("rule-calculator");
  element.textContent = (await loadPyodide()).runPython("1 + 1");
  element.dataset.state = "live";
</script>"""
NOTE_WHEN_LIVE = """new MutationObserver((changes) => {
  if (changes.some(({ target }) => target.dataset.state === "live")) window.liveAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
SECONDS_BETWEEN_VISITS = 3


def unthrottled(bench):
    return _ratios(bench, "", bench.runs, {"first": 0.3, "return": 0.17})


def on_a_slow_signal(bench):
    """The link sets the pace, so one run is enough."""
    return _ratios(bench, ", at 9 Mbps", 1, {"first": None}, megabits=9, latency=0.06)


def _ratios(bench, condition, runs, targets, **link):
    """The two sites take turns."""
    times = defaultdict(list)
    with Host({"/site/": bench.site, "/stock/": stock_site(bench.scratch / "stock")}, **link) as host:
        for _ in range(runs):
            for name, address in (("stock", "/stock/"), ("site", f"/site/{CALCULATOR}")):
                for visit, took in _visits(bench.playwright, host.origin + address, list(targets)):
                    times[name, visit].append(took)
    for visit, target in targets.items():
        ours, stock = median(times["site", visit]), median(times["stock", visit])
        measure = f"{visit.capitalize()} visit{condition}, as a share of stock Pyodide's"
        yield Figure(measure, ours / stock, at_most=target, detail=f"{ours:,.0f} ms against {stock:,.0f} ms")


def stock_site(folder):
    shutil.copytree(node_modules() / "pyodide", folder, dirs_exist_ok=True)
    (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def _visits(playwright, address, visits):
    # A profile on disk, as a real browser has: a private window's cache is too small for the runtime.
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **chromium_options()) as context,
    ):
        context.add_init_script(NOTE_WHEN_LIVE)
        context.set_default_timeout(120_000)
        for visit in visits:
            page = context.new_page()
            # Lets the browser finish starting this tab and closing the last, which is no work of the page's.
            page.wait_for_timeout(1000)
            page.goto(address, wait_until="commit")
            yield visit, page.wait_for_function("window.liveAt", polling=200).json_value()
            if visit != visits[-1]:
                if page.locator("offline-status").count():
                    page.wait_for_selector("offline-status[data-state=ready]")
                page.wait_for_timeout(SECONDS_BETWEEN_VISITS * 1000)
            page.close()
