"""A whole game against the expert and its review, in each browser, with the host gone. Then Texas 42's kernel runs."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from allfives import read_record
from tests.browser.engines import tour
from tests.browser.engines.page import LAUNCHERS, open_engine, require
from tests.browser.offline import expect_ready, forget_downloads
from tests.browser.playing import HURRY, button, more, next_control, playable, scores, tap_until

TARGET = 20
WATCH = Path(tour.__file__).with_name("watch.js").read_text("utf-8")
SET_TARGET = """(points) => {
    const { control } = [...document.querySelectorAll("label")].find((each) => /^Points to win/.test(each.textContent));
    control.value = points;
    control.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def test_in_chromium(open_site, host):
    page = open_site(reduced_motion="reduce")
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(HURRY)
    page.goto("./")
    expect_ready(page)
    host.stop()
    forget_downloads(page)

    page.reload()
    page.get_by_role("link", name="New table").tap()
    page.get_by_label("Seat 2", exact=True).select_option("expert")
    page.evaluate(SET_TARGET, TARGET)
    button(page, "Start game").tap()
    next_control(page)
    button(page, "Hint").tap()
    expect(playable(page).and_(page.get_by_label(", hint"))).to_have_count(1)
    tap_until(page, "Rematch")
    shown = scores(page)
    with page.expect_download() as download:
        more(page, "Download record").tap()
    record = read_record(download.value.path().read_bytes())
    assert record.game.is_over
    assert sorted(record.game.scores) == sorted(shown)

    page.reload()
    page.get_by_role("link", name="Review").tap()
    page.wait_for_function("() => document.querySelector('main progress')?.value === 1", timeout=90_000)
    assert [url for url in asked if not url.startswith((host.url, "blob:"))] == []
    assert [path for path in [*asked, *dict(host.sent)] if "texas42" in path] == []

    page.goto("./")
    expect(page.get_by_role("region", name="Your record")).to_contain_text("expert")
    expect(page.locator(".record-rating")).to_have_count(0)  # because of the hint


@pytest.mark.parametrize("engine", LAUNCHERS)
def test_in_another_engine(engine, host, tmp_path):
    require(engine)
    with open_engine(engine, tmp_path, host.url) as page:
        page.goto("")
        page.wait_for(tour.SAID, "Ready to play offline", seconds=90)
        host.stop()

        page.goto("index.html", hurry=True)
        page.evaluate(f"() => {WATCH}")
        page.tap("link New table")
        page.choose("[aria-label='Seat 2']", "expert")
        page.evaluate(SET_TARGET, TARGET)
        page.tap("button Start game")
        page.wait_for(tour.SAID, "expert", seconds=90)
        assert "game-over" in list(tour.to_the_end(page))
        assert max(map(int, page.texts(".score"))) >= TARGET
        tour.open_review(page)

        host.start()
        page.evaluate("(address) => { location.hash = address }", tour.BID_ASKED + "&show=answer")
        page.wait_for(tour.SAID, "Chance to make", seconds=90)
        assert page.take_errors() == []
