import pytest
from playwright.sync_api import expect, sync_playwright

from harness.server import Host
from harness.site import chromium_options
from harness.visitor import PHONE, Visitor

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium_options())


@pytest.fixture
def host(site):
    """Serves the site under a sub-path, and at another address than it was built for."""
    with Host({"/table/": site}) as running:
        yield running


@pytest.fixture
def new_visitor(chromium, host):
    """Someone on a phone of their own. A script error or a request to another origin fails the test."""
    contexts, faults = [], []

    def new_visitor(*, offline_copy=False, script="", **options):
        workers = "allow" if offline_copy else "block"
        context = chromium.new_context(**PHONE | options, service_workers=workers)
        context.add_init_script(script)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda sent: sent.url.startswith((host.origin, "blob:", "data:")) or faults.append(sent.url),
        )
        contexts.append(context)
        return Visitor(context.new_page(), host.url)

    yield new_visitor
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
