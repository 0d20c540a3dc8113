"""Spoilt caches, sign-in pages and stalls, each caused for real."""

import pytest
from playwright.sync_api import expect

from harness.server import Fault
from harness.visitor import CRITICAL_HITS, NEW_LINK, SNAPSHOTS

SKILL_10 = f"{CRITICAL_HITS}?skill=10"
SIGN_IN = "sign in to the Wi-Fi"
RUNTIME = [
    "python-worker.js",
    "runtime.json",
    "pyodide.mjs",
    ".asm.mjs",
    ".wasm",
    "stdlib-*",
    "engine-*",
    "rules-*",
]
CUT_SAVED_FILES = """async ([root, parts]) => {
  const cache = await caches.open(`cornerman ${root}`);
  const keys = (await cache.keys()).filter(({ url }) => parts.some((part) => url.includes(part)));
  for (const key of keys) {
    const saved = await cache.match(key);
    const whole = await saved.blob();
    await cache.put(key, new Response(whole.slice(0, whole.size / 2), { headers: saved.headers }));
  }
  return keys.length;
}"""
SAVED_TEXTS = """async (root) => {
  const saved = await (await caches.open(`cornerman ${root}`)).matchAll();
  return Promise.all(saved.map(async (each) => (await each.text()).slice(0, 100)));
}"""


def cut_saved_files(visitor, *parts):
    assert visitor.page.evaluate(CUT_SAVED_FILES, [visitor.root, parts]) == len(parts)
    forget_http_cache(visitor)


def forget_http_cache(visitor):
    visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")


def expect_to_work_with_the_server_gone(visitor, host):
    visitor.wait_until_ready_offline()
    host.down = True
    forget_http_cache(visitor)
    visitor.open(SKILL_10).sees("Roll 10 or less")


def click_link_to(visitor, address):
    visitor.page.evaluate(f"(href) => ({NEW_LINK})(href).click()", visitor.root + address)


def offline_status(visitor):
    return visitor.page.locator("offline-status")


@pytest.fixture
def saved(new_visitor):
    visitor = new_visitor(offline_copy=True).open(CRITICAL_HITS)
    visitor.wait_until_ready_offline()
    # With a snapshot, the next visit would not read the engine.
    visitor.wait_for_snapshot().page.evaluate(
        f"async (root) => (await {SNAPSHOTS}).delete(`${{root}}runtime/snapshot`)", visitor.root
    )
    return visitor


def test_saved_files_that_are_cut_short_are_fetched_again_unasked(saved, host):
    cut_saved_files(saved, ".wasm", "engine-", "js/main.js", f"{CRITICAL_HITS}index.html", "/gurps/dodge/")
    saved.open(SKILL_10).sees("Roll 10 or less")
    expect_to_work_with_the_server_gone(saved, host)
    expect(saved.open("gurps/dodge/").page.locator("footer")).to_be_visible()


@pytest.mark.parametrize("file", [".wasm", "engine-"])
def test_with_no_signal_a_cut_file_is_not_called_ready_and_mends_when_the_signal_returns(saved, host, file):
    cut_saved_files(saved, file)
    host.down = True
    saved.open(SKILL_10, "failed").reads("Check your signal")
    expect(offline_status(saved)).to_contain_text("Not saved for offline use:")
    host.down = False
    saved.page.context.set_offline(True)
    saved.page.context.set_offline(False)
    saved.sees("Roll 10 or less")
    expect_to_work_with_the_server_gone(saved, host)


@pytest.mark.parametrize(
    ("file", "fault"),
    [*((file, Fault.SIGN_IN) for file in RUNTIME), (".wasm", Fault.CUT_SHORT), ("engine-*", Fault.CUT_SHORT)],
)
def test_a_wrong_file_gets_a_plain_message_and_does_not_outlive_the_fault(visitor, host, file, fault):
    host.broken[file] = fault
    visitor.open(SKILL_10, "failed")
    expect(visitor.calculator.locator("div.cm-status span")).to_have_text(
        f"The calculator could not load. Check your signal, and {SIGN_IN} if it asks you to."
    )
    host.broken.clear()
    visitor.tap("Retry")
    visitor.sees("Roll 10 or less")


def test_a_servers_error_is_not_blamed_on_the_signal_and_is_retried_by_the_clock(visitor, host):
    visitor.page.clock.install()
    host.broken[".wasm"] = 503
    visitor.open(SKILL_10, "failed").reads("The site did not send it")
    host.broken.clear()
    visitor.page.clock.fast_forward(20_000)
    visitor.sees("Roll 10 or less")


def test_a_sign_in_page_in_place_of_the_pages_script(visitor, host):
    host.broken["js/main.js"] = Fault.SIGN_IN
    visitor.open(SKILL_10, "static").reads(SIGN_IN)
    host.broken.clear()
    visitor.tap("Retry")
    visitor.sees("Roll 10 or less")
    expect(visitor.page.locator("#not-loaded")).to_be_hidden()


@pytest.mark.parametrize("file", ["service-worker.js", "topsecret/disarm/"])
def test_a_sign_in_page_is_never_saved_for_offline_use(new_visitor, host, file):
    host.broken[file] = Fault.SIGN_IN
    visitor = new_visitor(offline_copy=True).open(CRITICAL_HITS)
    expect(offline_status(visitor)).to_contain_text("Not saved for offline use:")
    assert not [text for text in visitor.page.evaluate(SAVED_TEXTS, visitor.root) if "Hotspot" in text]
    host.broken.clear()
    visitor.tap("Save now")
    expect_to_work_with_the_server_gone(visitor, host)


@pytest.mark.parametrize(("file", "midway"), [("runtime.json", False), (".asm.mjs", False), (".wasm", True)])
def test_a_stalled_download_says_so_and_can_be_retried(visitor, host, file, midway):
    stall = host.hold(file, midway=midway)
    visitor.page.clock.install()
    visitor.open(SKILL_10, "loading")
    wait_for_stall(visitor)
    # The first request is never answered, but a new one would be.
    (host.held_midway if midway else host.held).clear()
    visitor.tap("Retry")
    visitor.sees("Roll 10 or less")
    stall.set()


def test_a_stalled_download_that_resumes_needs_no_retry(visitor, host):
    stall = host.hold(".wasm", midway=True)
    visitor.page.clock.install()
    visitor.open(CRITICAL_HITS, "loading").field("skill").fill("10")
    wait_for_stall(visitor)
    stall.set()
    visitor.sees("Roll 10 or less")
    assert len([path for path, _ in host.sent if path.endswith(".wasm")]) == 1


def wait_for_stall(visitor):
    """The page's clock is hurried on, since each of the other files restarts its count as it arrives."""
    for _ in range(100):
        visitor.page.wait_for_timeout(1000)
        visitor.page.clock.fast_forward(12_000)
        if visitor.calculator.get_attribute("data-state") == "failed":
            return visitor.reads("The download has stalled")
    raise AssertionError("the stall was never reported")


def test_a_stalled_offline_copy_says_so_and_can_be_retried(new_visitor, host):
    stall = host.hold("topsecret/disarm/", midway=True)
    visitor = new_visitor(offline_copy=True).open(CRITICAL_HITS)
    expect(offline_status(visitor)).to_contain_text("Not saved for offline use:", timeout=60_000)
    host.held_midway.clear()
    visitor.tap("Save now")
    expect_to_work_with_the_server_gone(visitor, host)
    stall.set()


def test_a_sign_in_page_in_place_of_the_next_page_is_shown_whole_and_then_forgotten(visitor, host):
    host.broken["gurps/dodge/"] = Fault.SIGN_IN
    click_link_to(visitor.open("about/"), "gurps/dodge/")
    visitor.reads("Sign in to this hotspot")
    host.broken.clear()
    visitor.page.reload()
    expect(visitor.page.locator("h1")).to_contain_text("Dodge")


def test_a_next_page_that_stalls_says_so_until_it_comes(visitor, host):
    stall = host.hold("gurps/dodge/")
    visitor.page.clock.install()
    click_link_to(visitor.open("about/"), "gurps/dodge/")
    visitor.page.clock.fast_forward(12_000)
    visitor.reads("That page has not arrived")
    stall.set()
    expect(visitor.page.locator("h1")).to_contain_text("Dodge")
    expect(visitor.button("Retry")).to_be_hidden()


def test_search_outlives_a_sign_in_page_and_a_stall(visitor, host):
    host.broken["search-worker.js"] = host.broken["entries.json"] = Fault.SIGN_IN
    visitor.page.clock.install()
    visitor.open("about/").search("r")
    visitor.reads("Search could not load")
    for letter, mended in zip("ip", list(host.broken), strict=True):
        del host.broken[mended]
        if not host.broken:
            host.hold(mended)
        with visitor.page.expect_request("**/entries.json"):
            visitor.page.keyboard.insert_text(letter)
        visitor.page.clock.fast_forward(12_000)
        visitor.reads("Search could not load")
    host.held.pop("entries.json").set()
    visitor.page.keyboard.insert_text("oste")
    expect(visitor.page.locator(".cm-search li").first).to_contain_text("Riposte")


def test_a_pin_outlives_a_sign_in_page(visitor, host):
    visitor.open(SKILL_10).tap("Pin")
    forget_http_cache(visitor)
    host.broken[CRITICAL_HITS] = Fault.SIGN_IN
    visitor.go("pinned/").reads(SIGN_IN)
    host.broken.clear()
    visitor.tap("Retry")
    visitor.sees("Roll 10 or less")
