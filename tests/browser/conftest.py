"""Chromium, and real servers for it to talk to."""

import os
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.tools import CHROMIUM_HELP, find_chromium
from tests.browser import bundle
from tests.browser.pages import PHONE
from tests.browser.serving import WIFI_NAME, Server

PATIENCE_MS = 20_000
LAG = Path(__file__).with_name("lag.js").read_text(encoding="utf-8")


@pytest.fixture(scope="package")
def browser(pytestconfig):
    """Ends with this folder's tests: while Playwright runs, no other test can start an event loop."""
    chromium = find_chromium()
    if chromium is None:
        pytest.fail(CHROMIUM_HELP, pytrace=False)
    expect.set_options(timeout=PATIENCE_MS)
    # Playwright would report each of the hundreds of files that a service worker caches. So no listener sees a
    # worker's own requests, and `set_offline` does not stop them: stop the server instead.
    os.environ["PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK"] = "1"
    with sync_playwright() as playwright:
        direct = [f"--host-resolver-rules=MAP {WIFI_NAME} 127.0.0.1", "--no-proxy-server"]
        # No test runs the engine for long enough to repay optimising its WebAssembly, which takes seconds of CPU.
        cheaper = ["--disable-gpu", "--js-flags=--liftoff-only"]
        if not pytestconfig.getoption("paint"):
            cheaper.append("--force-gpu-mem-available-mb=0")  # with no memory for pixels, none is painted
        pause = pytestconfig.getoption("pause")
        yield playwright.chromium.launch(executable_path=chromium, args=[*direct, *cheaper], slow_mo=pause)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server that one test may kill and restart: `open_page(server=own_server)`."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def page_errors():
    """The uncaught errors on this test's pages."""
    return []


@pytest.fixture
def open_page(browser, page_errors, request):
    """Opens blank pages that share no storage. An uncaught error on any of them fails the test.

    With `modules`, the page is never sent a bundle: see bundle.py.
    Other keywords go to Playwright's `new_context`, such as `color_scheme` and `reduced_motion`.
    """
    contexts = []

    def open_page(size=PHONE, server=None, modules=False, **options):
        server = server or request.getfixturevalue("server")
        viewport = {"width": size[0], "height": size[1]}
        options.setdefault("service_workers", "block")  # `page.route` does not see a worker's requests
        if options["service_workers"] == "block" and not (modules or bundle.could_tell(request.function)):
            options.setdefault("user_agent", bundle.USER_AGENT)
        context = browser.new_context(**{"base_url": server.url, "viewport": viewport, "has_touch": True, **options})
        context.set_default_timeout(PATIENCE_MS)
        if (lag := request.config.getoption("lag")) is not None:
            seed = Random(f"{lag} {request.node.nodeid} {len(contexts)}").getrandbits(32)
            context.add_init_script(f"{{ const seed = {seed}; {LAG} }}")
        context.on("weberror", lambda event: page_errors.append(event.error.stack or event.error.message))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not page_errors, "\n".join(page_errors)


@pytest.fixture
def page(open_page):
    """A phone, held upright."""
    return open_page()
