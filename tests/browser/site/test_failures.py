"""What goes wrong on a device gets a plain message, and loses nothing."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.offline import FILL_STORAGE, eventually, expect_ready, play_a_tile, snapshot_bytes, stored_events
from tests.browser.playing import HURRY, button, next_control, places, playable

DROP_THE_CONNECTION = """() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        if (given[1] === "readwrite") {
            IDBDatabase.prototype.transaction = transaction;
            this.close();
        }
        return transaction.apply(this, given);
    };
}"""
DIE_AT_THE_KERNEL = """{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (source, imports) => {
        if (!imports?.env?.NRT_MemInfo_call_dtor) return instantiate(source, imports);
        return new Promise(() => close());
    };
}"""
NEVER_GIVE_UP_A_DOWNLOAD = """{
    const { setTimeout } = self;
    self.setTimeout = (work, ms) => (ms >= 20_000 ? 0 : setTimeout(work, ms));
}"""
REFUSE = "async () => { throw new DOMException('', '%s') }"
# A service worker's message and its change of state reach a page in either order.
LATE_MESSAGES = """{
    const { postMessage } = Client.prototype;
    Client.prototype.postMessage = function (...given) { setTimeout(() => postMessage.apply(this, given), 300); };
}"""
BLOCK_STORAGE = """
    for (const name of ["indexedDB", "caches", "localStorage"]) {
        Object.defineProperty(self, name, { get() { throw new DOMException("", "SecurityError"); } });
    }"""


@pytest.fixture
def page(open_site):
    page = open_site(reduced_motion="reduce")
    page.add_init_script(HURRY)
    return page


def in_the_worker(host, script):
    """Runs the script before the worker's own."""
    (worker,) = host.folder.glob("engine/worker-*.js")
    worker.write_bytes(f"{script};".encode() + worker.read_bytes())


def said(page, words):
    return page.get_by_text(words).first


def test_a_download_shows_its_progress_and_one_that_breaks_off_can_be_tried_again(page, host):
    go_on = threading.Event()

    def break_off(path, body):
        if "/python-" not in path:
            return body
        go_on.wait(60)
        return body[: len(body) // 2]

    host.alter = break_off
    page.goto("./")
    page.wait_for_function("() => { const { value } = document.querySelector('progress') ?? {}; return value > 0.1; }")
    expect(said(page, "Downloading for offline play")).to_be_visible()
    go_on.set()
    expect(said(page, "download broke off")).to_be_visible()
    button(page, "Play now").tap()
    expect(page.get_by_role("alert")).to_contain_text("download broke off")
    expect(page.locator(".home-problem")).to_have_count(0)  # it is shown only once

    host.alter = lambda path, body: body
    button(page, "Try again").tap()
    expect_ready(page)
    button(page, "Play now").tap()
    play_a_tile(page)


def test_a_signal_that_never_lasts_for_a_whole_file_still_brings_it(page, host):
    host.serves_ranges = True
    host.alter = lambda path, body: body[:1_500_000]
    page.goto("./")
    ready = said(page, "Ready to play offline")

    def try_again():
        page.evaluate("dispatchEvent(new Event('online'))")
        return ready.is_visible()

    eventually(page, try_again)
    first, *later = (size for path, size in host.sent if "/python-" in path)
    assert first > 1_500_000 > later[-1]


def test_leaving_while_a_first_game_waits_for_the_download_calls_it_off(page, host):
    go_on = threading.Event()
    host.alter = lambda path, body: body if "/python-" not in path or go_on.wait(60) else b""
    page.goto("./")
    button(page, "Play now").tap()
    notice = page.locator(".wait-notice")
    expect(notice).to_contain_text("Downloading")
    page.get_by_role("link", name="Learn").tap()
    expect(notice).to_have_count(0)
    page.go_back()
    button(page, "Play now").tap()
    go_on.set()
    playable(page).first.wait_for(timeout=60_000)
    page.go_back()
    expect(page.locator(".game")).to_have_count(1)
    first_kind = stored_events(page)[0][0]
    assert [kind for kind, *_ in stored_events(page)].count(first_kind) == 1


def test_a_worker_whose_script_breaks_off_is_a_failed_download(page, host):
    host.alter = lambda path, body: body[:1000] if "/worker-" in path else body
    page.goto("./")
    expect(said(page, "download broke off")).to_be_visible()
    host.alter = lambda path, body: body
    button(page, "Try again").tap()
    expect_ready(page)


def test_easy_needs_no_kernel_and_the_expert_waits_for_a_download_that_broke(page, host):
    go_on = threading.Event()
    host.alter = lambda path, body: body if "/kernel-" not in path or go_on.is_set() else body[:100]
    in_the_worker(host, NEVER_GIVE_UP_A_DOWNLOAD)
    page.goto("./")
    button(page, "Play now").tap()
    playable(page).first.wait_for(timeout=60_000)
    play_a_tile(page)

    page.goto("./")
    page.get_by_label("CPU level").select_option("expert")
    button(page, "Play now").tap()
    stuck = page.locator(".table").get_by_text("will play once it has downloaded").first
    stuck.or_(playable(page)).first.wait_for()
    if not stuck.is_visible():
        play_a_tile(page)
    expect(stuck).to_be_visible()
    go_on.set()
    next_control(page)
    expect(stuck).to_be_hidden()


def test_with_full_storage_a_play_is_refused_and_can_be_made_later(page):
    page.goto("./")
    button(page, "Play now").tap()
    playable(page).first.wait_for(timeout=60_000)
    before = stored_events(page)
    page.workers[0].evaluate(FILL_STORAGE)
    playable(page).first.tap()
    if places(page).count():
        places(page).first.tap()
    expect(said(page, "storage is full")).to_be_visible()
    assert stored_events(page) == before

    page.workers[0].evaluate("() => void freeSpace()")
    play_a_tile(page)
    assert stored_events(page)[: len(before)] == before != stored_events(page)


def test_blocked_storage_is_named_and_lessons_still_work(open_site, host):
    page = open_site(service_workers="block")
    page.add_init_script(BLOCK_STORAGE)
    in_the_worker(host, BLOCK_STORAGE)
    page.goto("./")
    expect(said(page, "won’t open offline")).to_be_visible(timeout=60_000)
    button(page, "Play now").tap()
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked", timeout=60_000)
    page.goto("./#/learn/muggins")
    expect(page.locator(".table:not(.loading)")).to_be_visible()


@pytest.mark.parametrize(
    ("in_the_page", "in_the_service_worker", "words"),
    [
        ("delete Navigator.prototype.serviceWorker", "", "won’t open offline"),
        (f"navigator.serviceWorker.register = {REFUSE % 'SecurityError'}", "", "won’t open offline"),
        ("", f"Cache.prototype.put = {REFUSE % 'QuotaExceededError'}; {LATE_MESSAGES}", "won’t open offline"),
        ("", "self.fetch = async () => { throw new TypeError() }", "download broke off"),
    ],
    ids=["no service worker", "one that is refused", "full storage", "no network"],
)
def test_home_says_why_the_pages_were_not_kept(page, host, in_the_page, in_the_service_worker, words):
    script = host.folder / "service-worker.js"
    script.write_text(f"{in_the_service_worker};{script.read_text()}")
    page.add_init_script(in_the_page)
    page.goto("./")
    expect(page.locator(".home-ready")).to_contain_text(words, timeout=60_000)


def test_a_service_worker_that_is_refused_because_it_did_not_arrive_is_a_failed_download(page, host):
    page.add_init_script(f"navigator.serviceWorker.register = {REFUSE % 'SecurityError'}")
    (host.folder / "service-worker.js").unlink()
    page.goto("./")
    expect(page.locator(".home-ready")).to_contain_text("download broke off", timeout=60_000)


@pytest.mark.parametrize(
    "lack",
    [
        "delete self.WebAssembly",
        "WebAssembly.validate = () => false",
        "WebAssembly.compile = async () => {throw new WebAssembly.CompileError()}",
        "syntax of the future",
    ],
)
def test_a_browser_that_cannot_run_it_says_so_and_still_keeps_score(page, host, page_errors, lack):
    in_the_worker(host, lack)
    page.goto("./")
    expect(said(page, "can’t run a game")).to_be_visible()
    expect(button(page, "Try again")).to_have_count(0)
    button(page, "Play now").tap()
    expect(page.get_by_role("alert")).to_contain_text("can’t run a game")
    page.goto("./#/score")
    page.get_by_role("button", name="Start").tap()
    page.get_by_role("button", name="15 for").first.tap()
    page.reload()
    expect(page.locator(".score-total b").first).to_have_text("15")
    page_errors[:] = [error for error in page_errors if "WebAssembly is not defined" not in error]


@pytest.mark.parametrize("is_cut_short", [True, False])
def test_a_damaged_snapshot_or_engine_file_is_made_again(page, is_cut_short):
    page.goto("./")
    expect_ready(page)
    eventually(page, lambda: snapshot_bytes(page))
    page.evaluate(
        """async (isCutShort) => {
            for (const name of (await caches.keys()).filter((name) => /engine|snapshot/.test(name))) {
                const cache = await caches.open(name);
                for (const key of await cache.keys()) {
                    const kept = await cache.match(key);
                    const bytes = new Uint8Array(await kept.arrayBuffer());
                    const damaged = isCutShort ? bytes.slice(0, 5000) : bytes.fill(1, 9, 999);
                    await cache.put(key, new Response(damaged, kept));
                }
            }
        }""",
        is_cut_short,
    )
    page.reload()
    button(page, "Play now").tap()
    playable(page).first.wait_for(timeout=60_000)
    play_a_tile(page)
    eventually(page, lambda: snapshot_bytes(page) > 5000)


def test_a_worker_that_always_dies_on_the_cpus_turn_is_given_up_with_a_message(page, host):
    in_the_worker(host, DIE_AT_THE_KERNEL)
    page.goto("./")
    page.get_by_label("CPU level").select_option("hard")
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    button(page, "Play now").tap()
    stopped = said(page, "lack of memory")
    stopped.or_(playable(page)).first.wait_for(timeout=60_000)
    if not stopped.is_visible():
        playable(page).first.tap()
        if places(page).count():
            places(page).first.tap()
    expect(stopped).to_be_visible(timeout=60_000)
    page.wait_for_timeout(500)  # a dozen of the page's retries, which are hurried
    assert len(workers) <= 3


def test_a_connection_to_storage_that_the_browser_drops_is_opened_again(page):
    page.goto("./")
    button(page, "Play now").tap()
    playable(page).first.wait_for(timeout=60_000)
    page.workers[0].evaluate(DROP_THE_CONNECTION)
    play_a_tile(page)
