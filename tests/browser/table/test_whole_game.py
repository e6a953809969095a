"""From "Play now" to "Rematch"."""

import re

from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, start_game, view_of
from tests.browser.playing import (
    HURRY,
    assert_sound,
    button,
    log,
    more,
    next_control,
    places,
    playable,
    scores,
    sit_down,
    tap_until,
    tile,
)
from tests.loops import bounded


def table_of(page):
    return page.url.rpartition("/")[2]


def test_a_whole_game_by_taps_on_a_phone(open_page):
    page = open_page(reduced_motion="reduce")
    page.add_init_script(HURRY)
    page.goto("/")
    button(page, "Play now").tap()
    tap_until(page, "Rematch")
    first = table_of(page)
    view = view_of(page, first)
    assert scores(page) == view["scores"]
    assert max(view["scores"]) >= 100
    expect(log(page)).to_contain_text(re.compile(r"wins?\. Score"))
    assert_sound(page)

    with page.expect_download() as download:
        more(page, "Download record").tap()
    assert download.value.path().read_text(encoding="utf-8").count("\nhand ") == view["hand_number"]
    page.keyboard.press("Escape")
    button(page, "Rematch").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Hand 1")
    assert table_of(page) != first


def test_a_whole_game_by_keyboard_alone(open_page):
    page = open_page(DESKTOP, has_touch=False)
    page.add_init_script(HURRY)
    page.goto("/")
    play_now = button(page, "Play now")
    expect(play_now).to_be_visible()
    for _ in range(10):
        if play_now.evaluate("(button) => button === document.activeElement"):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(next_control(page)).to_be_focused()
    start_game(page, "all-fives target=40")
    for _ in bounded():
        expect(next_control(page)).to_be_focused()
        if button(page, "Rematch").is_visible():
            break
        page.keyboard.press("Enter")
        if places(page).count():
            expect(places(page).first).to_be_focused()
            page.keyboard.press("Enter")
    assert scores(page) == view_of(page, table_of(page))["scores"]
    assert max(scores(page)) >= 40


def test_the_final_score_holds_the_last_play_and_the_payout_on_every_screen(page, open_page, server):
    # 6-6, then 6-5, then 5-3 for 15; and 14 pips pay 15 more.
    table = sit_down(page, server, "cutthroat hand_size=3 target=30", deal=("6-6 6-5 5-3", "4-4 2-1 3-0", ""))
    watcher = open_page()
    watcher.add_init_script(HURRY)
    watcher.goto(f"/t/{table}")
    tap_until(page, "Rematch")
    expect(page.get_by_role("heading", name="You win 30 – 0")).to_be_visible()
    expect(watcher.get_by_role("heading", name="Ann wins 30 – 0")).to_be_visible()
    assert scores(page) == scores(watcher) == [30, 0]
    expect(button(watcher, "Rematch")).to_have_count(0)
    page.reload()
    expect(button(page, "Rematch")).to_be_visible()
    assert scores(page) == [30, 0]


def test_while_the_finale_is_still_being_fetched_the_last_tile_cannot_be_played_again(page, server):
    held = []
    page.route("**/on-demand.js", lambda route: held.append(route))
    table = sit_down(page, server, "cutthroat hand_size=3 target=30", deal=("6-6 6-5 5-3", "4-4 2-1 3-0", ""))
    for name in ("6-6", "6-5"):
        tile(page, name).tap()
        if places(page).count():
            places(page).first.tap()
    with page.expect_response("**/api/**/actions*"):
        tile(page, "5-3").tap()
    assert view_of(page, table)["phase"] == "over"
    page.wait_for_timeout(200)
    assert (playable(page).count(), len(held)) == (0, 1)
    held[0].continue_()
    expect(button(page, "Rematch")).to_be_visible()
