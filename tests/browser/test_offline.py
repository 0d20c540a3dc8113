import shutil

import pytest
from playwright.sync_api import expect

from cornerman import content
from harness.site import build_site
from harness.visitor import CRITICAL_HITS, FIGHT

RIPOSTE = "gurps/riposte/?skill=16&penalty=1"
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((resolve) => { worker.onstatechange = resolve; });
  return Boolean(registration.waiting);
}"""
NOTE_EACH_STATUS = """window.statuses = new Set();
new MutationObserver(() => {
  const status = document.querySelector("offline-status")?.textContent;
  if (status) statuses.add(status);
}).observe(document, { subtree: true, childList: true });"""


@pytest.fixture
def next_version(made_once):
    """The site again, with one number changed."""
    return made_once("next-version", build_next_version) / "site"


def build_next_version(folder):
    rule = shutil.copytree(content.RULES, folder / "rules_data") / "gurps/riposte.yml"
    text = rule.read_text(encoding="utf-8")
    rule.write_text(
        text.replace("lowest_parry: 8", "lowest_parry: 7").replace("max_penalty: 4", "max_penalty: 5"),
        encoding="utf-8",
    )
    build_site(
        folder / "site", "--rules", folder / "rules_data", "--site-url", "https://example.org/cornerman/"
    )


@pytest.fixture
def saved(new_visitor):
    """Someone who has visited one page, once."""
    visitor = new_visitor(offline_copy=True).open("gurps/dodge/")
    visitor.wait_until_ready_offline()
    return visitor


def expect_lowest_parry(visitor, lowest):
    """In the page and from Python alike."""
    visitor.open(RIPOSTE).reads(f"down to {lowest}")
    visitor.sees(f"Most you can take −{11 - lowest}")


def test_after_one_visit_everything_works_with_the_server_gone(saved, host, site, book):
    host.down = True
    saved.page.context.new_cdp_session(saved.page).send("Network.clearBrowserCache")
    tab = saved.new_tab().open(f"{FIGHT}&rolls=40")
    tab.sees("73.9%")
    tab.wait_until_ready_offline()
    expect(tab.search("ripsote")).to_contain_text("Riposte")
    tab.open("gurps/feint").reads("Feint")
    pages = [path.parent.relative_to(site).as_posix() + "/" for path in site.rglob("index.html")]
    assert tab.page.evaluate(
        "(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).ok))",
        [tab.root + page for page in pages],
    ) == [True] * len(pages)
    for calculator in book.engines:
        tab.go(f"calculators/{calculator}/").expect_state("live")


def test_a_return_visit_never_says_that_the_site_is_unsaved(saved, host):
    host.down = True
    saved.page.add_init_script(NOTE_EACH_STATUS)
    saved.open("about/").wait_until_ready_offline()
    assert saved.page.evaluate("[...statuses]") == ["Checking the offline copy…", "Ready offline."]


def test_an_unknown_address_gets_the_sites_own_page_with_the_server_gone(saved, host):
    host.down = True
    saved.open("gurps/no-such-rule/").reads("Not found")


def test_it_does_not_claim_to_be_ready_while_a_file_is_missing(new_visitor, host):
    host.broken["topsecret/disarm/"] = 503
    visitor = new_visitor(offline_copy=True).open(CRITICAL_HITS)
    expect(visitor.page.locator("offline-status")).to_contain_text("the signal dropped")
    host.broken.clear()
    visitor.tap("Save now")
    visitor.wait_until_ready_offline()


def test_it_notices_when_the_browser_has_evicted_its_files(saved, host):
    saved.page.evaluate(
        """async (root) => {
          const cache = await caches.open(`cornerman ${root}`);
          await cache.delete(`${root}topsecret/disarm/index.html`, { ignoreSearch: true });
        }""",
        saved.root,
    )
    host.down = True
    saved.page.context.new_cdp_session(saved.page).send("Network.clearBrowserCache")
    expect(saved.open("").page.locator("offline-status")).to_contain_text("the signal dropped")


def test_an_update_fetches_what_changed_and_waits_to_be_accepted(saved, host, next_version):
    saved.open(f"{FIGHT}&rolls=40,4").page.evaluate("window.sameVisit = true")
    host.folders["/table/"] = next_version
    host.sent.clear()
    assert saved.page.evaluate(CHECK_FOR_UPDATE)
    fetched = [path for path, _ in host.sent]
    assert "/table/gurps/riposte/" in fetched
    assert not [path for path in fetched if path.endswith((".wasm", ".bin", ".css", "/gurps/boxing/"))]

    saved.reads("An update is ready")
    saved.enter_rolls(50)
    assert saved.page.evaluate("window.sameVisit")
    other = saved.new_tab()
    expect_lowest_parry(other, 8)

    host.down = True
    with saved.page.expect_navigation():
        saved.tap("Reload")
    saved.sees("squeeze", "56")
    expect_lowest_parry(saved, 7)
    # The other tab keeps its old Python, so its next page must bring a new one.
    other.sees("Most you can take −3")
    other.search("critical hits calculator").click()
    other.sees("Roll 14 or less")


@pytest.mark.parametrize("fault", [503, b"<h1>Sign in to this hotspot</h1>"])
def test_a_broken_update_leaves_the_old_version_whole(saved, host, next_version, fault):
    host.folders["/table/"] = next_version
    host.broken["calculators/topsecret/weapon/"] = fault
    assert not saved.page.evaluate(CHECK_FOR_UPDATE)
    host.down = True
    expect_lowest_parry(saved, 8)
    saved.wait_until_ready_offline()


def test_two_copies_on_one_origin_keep_apart(saved, host, next_version):
    host.folders["/table/second/"] = next_version
    saved.open(CRITICAL_HITS).tap("Pin")
    second = saved.new_tab(f"{host.url}second/").open("pinned/")
    second.wait_until_ready_offline()
    second.reads("Nothing is pinned yet")
    host.down = True
    expect_lowest_parry(second, 7)
    expect_lowest_parry(saved, 8)


def test_full_storage_costs_only_the_offline_copy(new_visitor, host):
    visitor = new_visitor(offline_copy=True)
    quota = {"origin": host.origin, "quotaSize": 1_000_000}
    visitor.page.context.new_cdp_session(visitor.page).send("Storage.overrideQuotaForOrigin", quota)
    visitor.open(CRITICAL_HITS)
    expect(visitor.page.locator("offline-status")).to_contain_text("storage is full")
    visitor.tap("Raise Skill or defense")
    visitor.sees("Roll 15 or less")
