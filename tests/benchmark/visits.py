"""From navigation to the first live answer: the site, and stock Pyodide on a bare page."""

import shutil
import tempfile
from statistics import median

from cornerman.site.packages import node_modules
from harness.server import Host
from harness.site import chromium_options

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


def stock_site(folder):
    shutil.copytree(node_modules() / "pyodide", folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def compare(playwright, site, stock, runs, **link):
    """Median milliseconds by (site or stock, first or return). The two take turns."""
    times = {}
    with Host({"/site/": site, "/stock/": stock}, **link) as host:
        for _ in range(runs):
            for name, address in (("stock", "/stock/"), ("site", f"/site/{CALCULATOR}")):
                for visit, took in _two_visits(playwright, host.origin + address).items():
                    times.setdefault((name, visit), []).append(took)
    return {key: median(each) for key, each in times.items()}


def _two_visits(playwright, address):
    times = {}
    # A profile on disk, as a real browser has: a private window's cache is too small for the runtime.
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, **chromium_options())
        context.add_init_script(NOTE_WHEN_LIVE)
        context.set_default_timeout(120_000)
        for visit in ("first", "return"):
            page = context.new_page()
            # Lets the browser finish starting this tab and closing the last, which is no work of the page's.
            page.wait_for_timeout(1000)
            page.goto(address, wait_until="commit")
            times[visit] = page.wait_for_function("window.liveAt", polling=200).json_value()
            if visit == "first":
                if page.locator("offline-status").count():
                    page.wait_for_selector("offline-status[data-state=ready]")
                page.wait_for_timeout(SECONDS_BETWEEN_VISITS * 1000)
            page.close()
        context.close()
    return times
