"""Texas 42 on the static site: it is downloaded only once it is chosen, and from then on needs no network."""

import json
import lzma
import re
import threading

from playwright.sync_api import expect

from allfives.games.texas42.coach.puzzles import catalog
from allfives.texas42 import read_record
from tests.browser.offline import come_back_into_view, eventually, expect_ready, forget_downloads, stored_events
from tests.browser.playing import HURRY, button, more, playable, tile
from tests.browser.site.releases import held, offered, publish
from tests.browser.site.test_failures import NEVER_GIVE_UP_A_DOWNLOAD, in_the_worker
from tests.loops import bounded

CHOSEN = """localStorage["allfives:chosen-game"] = JSON.stringify({version: 1, value: "texas-42"})"""
ASKED = "/analyse?rules=texas-42&hand=6-6,6-5,6-3,6-1,5-5,3-2,1-0&bids=pass,31"
A_CHOICE = re.compile("^(Pass|Bid 42)$")


def tap_until(page, goal):
    """Bids two marks whenever it can, so that the game is soon over."""
    bold, others = button(page, "Bid 84"), button(page, re.compile("^(Pass|Bid 84|Trump: blanks|Next hand|Rematch)$"))
    for _ in bounded():
        (control := playable(page).or_(others).first).wait_for()
        if goal.count():
            return
        tapped = (bold if bold.count() else control).element_handle()
        tapped.tap()
        tapped.wait_for_element_state("hidden")


def test_the_shared_files_hold_none_of_its_code(site_folder):
    engine = json.loads((site_folder / "site.json").read_bytes())["engine"]
    packs = engine["files"]["library"], engine["games"]["texas42"]
    shared, own = (
        json.loads(lzma.decompress((site_folder / each["path"]).read_bytes()).split(b"\n")[0]) for each in packs
    )
    assert [name for name in shared if "texas42" in name] == [name for name in own if "texas42" not in name] == []
    holders = [path.name for path in site_folder.glob("static/*/js/*") if b"Name trump" in path.read_bytes()]
    assert holders and all(name.startswith("games.texas42.") for name in holders)


def test_it_is_fetched_when_chosen_kept_through_an_upgrade_and_has_its_expert_and_coach_offline(open_site, host):
    page = open_site(reduced_motion="reduce")
    page.add_init_script(HURRY)
    page.goto("./")
    expect_ready(page)
    assert [path for path, _ in host.sent if "texas42" in path] == []

    host.stop()
    button(page, "Texas 42").tap()
    expect(page.get_by_role("alert").filter(has_text="isn’t on this device yet")).to_be_visible()
    expect(page.get_by_text("Ready to play offline")).to_be_hidden()
    host.start()
    button(page, "Try again").tap()
    expect(page.get_by_role("heading", name="Texas 42")).to_be_visible()
    expect_ready(page)

    # The upgrade comes while the other game is the chosen one.
    button(page, "All Fives").tap()
    page.reload()
    expect_ready(page)
    publish(host.folder, "next", new_engine=True)
    come_back_into_view(page)
    page.wait_for_function("() => window.release === 'next'", timeout=90_000)
    eventually(page, lambda: held(page, host.url) == offered(host.folder, ["texas42"]))
    host.stop()
    forget_downloads(page)

    button(page, "Texas 42").tap()
    expect_ready(page)
    page.get_by_role("link", name="New table").tap()
    page.get_by_label("Marks to win", exact=True).fill("1")
    page.get_by_label("Seat 2", exact=True).select_option("expert")
    page.get_by_label("Seat 3", exact=True).select_option("hard")
    button(page, "Start game").tap()
    expect(button(page, A_CHOICE).first).to_be_visible(timeout=60_000)
    button(page, "Hint").tap()
    expect(page.locator(".choice[aria-current]")).to_have_count(1, timeout=60_000)
    tap_until(page, playable(page))
    before = stored_events(page)
    page.reload()  # Python starts from its snapshot, which lacks the game
    expect(playable(page).first).to_be_visible()
    assert stored_events(page) == before
    tap_until(page, button(page, "Rematch"))
    with page.expect_download() as download:
        more(page, "Download record").tap()
    record = read_record(download.value.path().read_bytes())
    assert record.game.is_over
    page.keyboard.press("Escape")
    finished = page.url
    button(page, "Rematch").tap()
    expect(page).not_to_have_url(finished)
    expect(page.get_by_text(re.compile("^Hand 1 ·"))).to_be_visible()

    page.goto(finished)
    page.get_by_role("link", name="Review").tap()
    page.wait_for_function("() => document.querySelector('main progress')?.value === 1", timeout=120_000)
    button(page, re.compile("all four hands")).last.tap()
    expect(page.get_by_role("dialog")).to_contain_text("With all hands open")

    page.goto(f"#{ASKED}&show=edit")
    button(page, "Best bid").tap()
    expect(page.get_by_role("group", name="Chance to make")).to_contain_text("Sixes", timeout=60_000)

    puzzle = next(each for each in catalog.puzzles().values() if each.view.trump)
    page.goto(f"#/puzzles/{puzzle.id}?game=texas-42")
    tile(page, puzzle.answers[0]).press("Enter")
    expect(page.locator(".study-panel")).to_contain_text(puzzle.why)


def test_medium_needs_no_kernel_and_hard_waits_for_its_own_alone(open_site, host):
    go_on = threading.Event()
    host.alter = lambda path, body: body if ".kernel." not in path or go_on.wait(300) else b""
    in_the_worker(host, NEVER_GIVE_UP_A_DOWNLOAD)
    page = open_site(reduced_motion="reduce")
    page.add_init_script(f"{HURRY}; {CHOSEN}")
    page.goto("./")
    page.get_by_label("Opponents").select_option("medium")
    button(page, "Play now").tap()
    expect(button(page, A_CHOICE).first).to_be_visible(timeout=60_000)
    waiting = page.get_by_text("The coach will answer once it has downloaded").first
    button(page, "Hint").press("Enter")
    expect(waiting).to_be_visible()
    tap_until(page, playable(page))
    page.goto(f"#{ASKED}&show=answer")
    expect(page.locator(".study-panel").filter(has=waiting)).to_be_visible()

    page.goto("#/")
    expect(page.get_by_text("Downloading for offline play")).to_be_visible()
    page.get_by_label("Opponents").select_option("hard")
    button(page, "Play now").tap()
    stuck = page.locator(".table").get_by_text("will play once it has downloaded").first
    stuck.or_(button(page, "Pass")).first.wait_for()
    if not stuck.is_visible():
        button(page, "Pass").tap()
    expect(stuck).to_be_visible()
    go_on.set()
    tap_until(page, playable(page))
    expect(stuck).to_be_hidden()
    page.go_back()
    expect_ready(page)
    assert [path for path, _ in host.sent if "/kernel-" in path] == []
