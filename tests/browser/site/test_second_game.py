"""Texas 42 on the static site: it is downloaded only once it is chosen, and from then on needs no network."""

import json
import lzma
import re

from playwright.sync_api import expect

from allfives.texas42 import read_record
from tests.browser.offline import come_back_into_view, eventually, expect_ready, forget_downloads, stored_events
from tests.browser.playing import HURRY, button, more, playable
from tests.browser.site.releases import held, offered, publish
from tests.loops import bounded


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


def test_it_is_fetched_when_chosen_kept_through_an_upgrade_and_played_to_the_end_offline(open_site, host):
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
    button(page, "Play now").tap()
    tap_until(page, playable(page))
    before = stored_events(page)
    page.reload()  # Python starts from its snapshot, which lacks the game
    expect(playable(page).first).to_be_visible()
    assert stored_events(page) == before
    tap_until(page, button(page, "Rematch"))
    with page.expect_download() as download:
        more(page, "Download record").tap()
    record = read_record(download.value.path().read_bytes())
    assert max(record.game.scores) >= 7
    page.keyboard.press("Escape")
    button(page, "Rematch").tap()
    expect(page.get_by_text(re.compile("^Hand 1 ·"))).to_be_visible()
