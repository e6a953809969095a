"""One person at the table: playing a tile, following the others, and the end of a hand."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, view_of
from tests.browser.playing import assert_sound, button, hand, log, places, playable, scores, sit_down, tap_until, tile

# After 6-6, 6-3 and 3-1 the ends are a six and a one, and the player holds 6-1.
TWO_WAYS = ("6-3 6-1 2-0", "6-6 3-1 5-5", "")


def plays(page, table):
    return [step["play"] for step in view_of(page, table)["history"] if step["action"] == "play"]


def test_a_play_is_counted_scored_and_told(page, server):
    sit_down(page, server)
    expect(playable(page)).to_have_count(2)
    expect(tile(page, "4-1")).to_have_attribute("aria-disabled", "true")
    assert_sound(page)
    page.evaluate(
        """() => {
            const strip = document.querySelector(".count");
            window.sums = new Set();
            new MutationObserver(() => sums.add(strip.lastChild.textContent)).observe(strip, {childList: true});
        }"""
    )
    tile(page, "6-3").tap()
    expect(log(page)).to_contain_text("3-1 on 6-3. Count: 12 + 1 = 13.Your turn.")
    told = log(page).locator("p").filter(has_not_text="CPU to play.")  # which is said only if its play is slow to come
    assert told.all_text_contents()[-4:-2] == [
        "You played 6-3 on 6-6. Count: 12 + 3 = 15.",
        "You scored 15. Score: You 15, CPU 0.",
    ]
    assert page.evaluate("[...sums]")[-2:] == ["12 + 3 = 15", "12 + 1 = 13"]
    assert scores(page) == [15, 0]
    page.keyboard.press("e")
    expect(log(page)).to_contain_text("Open ends: the double 6-6 and 1 on 3-1. Count: 12 + 1 = 13.")


def test_the_end_is_asked_for_only_when_it_matters(page, server):
    table = sit_down(page, server, "all-fives hand_size=3", deal=TWO_WAYS)
    tile(page, "6-3").tap()
    tile(page, "6-1").tap()
    expect(places(page)).to_have_count(2)
    assert_sound(page)
    page.keyboard.press("Escape")
    expect(places(page)).to_have_count(0)
    tile(page, "6-1").press("Enter")
    expect(places(page).first).to_be_focused()
    button(page, "Play on 3-1").press("Enter")
    expect(log(page)).to_contain_text("You played 6-1 on 3-1")
    assert plays(page, table)[:4] == ["6-6", "6-3 on 6-6", "3-1 on 6-3", "6-1 on 3-1"]


@pytest.mark.parametrize("on", ["6-6", "3-1"])
def test_a_dragged_tile_goes_where_it_is_dropped(page, server, on):
    table = sit_down(page, server, "all-fives hand_size=3", deal=TWO_WAYS)
    tile(page, "6-3").tap()
    expect(tile(page, "6-1")).to_be_enabled()

    def lift():
        tile(page, "6-1").hover()
        page.mouse.down()
        page.mouse.move(20, 620, steps=2)
        expect(places(page)).to_have_count(2)

    lift()
    page.mouse.up()
    expect(places(page)).to_have_count(0)
    assert len(plays(page, table)) == 3
    lift()
    button(page, f"Play on {on}").hover()
    page.mouse.up()
    expect(log(page)).to_contain_text(f"You played 6-1 on {on}")


def test_a_double_tap_plays_one_tile(page, server):
    table = sit_down(page, server, hurry=False)
    sent = []
    page.on("request", lambda request: request.url.endswith("/actions") and sent.append(request.post_data_json["play"]))
    tile(page, "6-3").dblclick(delay=40)
    expect(log(page)).to_contain_text("3-1 on 6-3")
    expect(playable(page).first).to_be_visible()
    assert sent == ["6-3 on 6-6"]
    assert len(plays(page, table)) == 3


def test_arrows_move_along_the_hand_and_sorting_reorders_it(page, server):
    sit_down(page, server)
    expect(tile(page, "6-3")).to_be_focused()
    for key, reached in [("ArrowRight", "6-2"), ("End", "4-0"), ("ArrowRight", "6-3"), ("ArrowLeft", "4-0")]:
        page.keyboard.press(key)
        expect(tile(page, reached)).to_be_focused()
    button(page, "Sort tiles").tap()
    names = hand(page).get_by_role("button").evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel)")
    assert names == ["6-3", "6-2", "4-1", "4-0", "3-2", "2-0", "1-0"]


def test_a_hand_of_twenty_one_fits(open_page, server):
    page = open_page(color_scheme="dark")
    boneyard = "3-0 3-1 3-2 3-3 4-0 4-1 4-2 4-3 5-0 5-1 5-2 5-3 5-4 6-0"
    deal = ("1-0 2-0 2-1 5-5 4-4 0-0 1-1", "6-6 6-5 6-4 6-3 6-2 6-1 2-2", boneyard)
    sit_down(page, server, "muggins", deal=deal)
    expect(playable(page)).to_have_count(1)
    expect(hand(page).get_by_role("button")).to_have_count(21)
    assert_sound(page)


def test_draws_can_wait_for_a_tap_on_the_boneyard(page, server):
    sit_down(page, server, "all-fives hand_size=3", deal=("1-0 2-0 2-1", "6-6 5-5 4-4", "0-0 6-0"), tapToDraw=True)
    button(page, "Draw from the boneyard, 22 tiles").tap()
    expect(button(page, "Draw from the boneyard, 21 tiles")).to_be_enabled()
    expect(hand(page).get_by_role("button")).to_have_count(4)
    expect(playable(page)).to_have_count(0)
    button(page, "Draw from the boneyard, 21 tiles").tap()
    expect(tile(page, "6-0")).to_be_enabled()
    expect(log(page)).to_contain_text("You drew 0-0.")


def test_sheets_show_the_plays_and_rules_and_can_hide_the_count(page, server):
    table = sit_down(page, server)
    tile(page, "6-3").tap()
    expect(log(page)).to_contain_text("3-1 on 6-3")
    sheet = page.get_by_role("dialog")
    rules = view_of(page, table)["rules_in_words"][0]
    for names, text in [(["Score sheet"], "12 + 3 = 15+15"), (["Rules and settings", "All Fives rules"], rules)]:
        for name in names:
            button(page, name).tap()
        expect(sheet).to_contain_text(text)
        assert_accessible(page)
        page.keyboard.press("Escape")
    button(page, "Rules and settings").tap()
    sheet.get_by_role("switch", name="Sound").check()
    sheet.get_by_role("switch", name="Count it myself").check()
    assert_accessible(page)
    button(page, "Close").tap()
    expect(page.locator(".count")).not_to_contain_text(re.compile(r"\d"))
    expect(page.locator(".board-mark")).to_have_count(0)
    tile(page, "6-2").tap()
    expect(log(page).get_by_text("You played 6-2")).to_have_text("You played 6-2 on 6-6.")


def test_the_end_of_a_hand_shows_the_arithmetic_and_waits(page, server):
    table = sit_down(page, server, "cutthroat hand_size=3", deal=("6-6 6-3 3-0", "5-4 2-1 1-1", ""))
    tap_until(page, "Next hand")
    expect(page.get_by_text("CPU holds 14 pips. That rounds to 15 for you.", exact=True)).to_be_visible()
    expect(page.get_by_role("img", name="5-4, 2-1, 1-1")).to_be_visible()
    expect(log(page)).to_contain_text("CPU passed.")
    assert scores(page) == [30, 0]
    assert_sound(page)
    assert view_of(page, table)["phase"] == "between-hands"
    button(page, "Next hand").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Hand 2")
    expect(playable(page)).to_have_count(3)


@pytest.mark.parametrize("rules", ["five-up target=1000", "cutthroat teams=yes target=5"])
def test_four_seats_fit_to_the_end(open_page, server, rules):
    page = open_page(reduced_motion="reduce")
    table = sit_down(page, server, rules, ("W" * 40, "cpu:easy", "cpu:medium", "cpu:easy"), deal=None)
    tap_until(page, re.compile("Next hand|Rematch"))
    assert scores(page) == view_of(page, table)["scores"]
    assert_sound(page)


def test_a_run_of_draws_speeds_up_and_each_is_shown(page, server):
    deal = ("1-0 2-0 2-1", "6-6 5-5 4-4", "0-0 1-1 2-2 3-3 6-0")
    table = sit_down(page, server, "all-fives hand_size=3", deal=deal)
    expect(tile(page, "6-0")).to_be_enabled()
    pace = """async ([view, speed]) => {
        const { Pacer } = await import("/static/table/pacing/pacer.js");
        const { gameOf, loadGame } = await import("/static/games/index.js");
        await loadGame(view.rules);
        const draws = [];
        await new Promise((settle) => {
            const pacer = new Pacer({
                gameOf, speed: () => speed, isLocal: () => false, beforeScore() {},
                perform: (at, beat, ms) => beat.action === "draw" && draws.push([at.hand.length, at.held[0], ms]),
                show: (frame) => frame.settled && settle(),
                fromDeal: true,
            });
            pacer.push(view);
        });
        return draws;
    }"""
    slow, fast = (page.evaluate(pace, [view_of(page, table), speed]) for speed in ("slow", "fast"))
    assert [draw[:2] for draw in slow] == [[4, 4], [5, 5], [6, 6], [7, 7], [8, 8]]
    assert all(later[2] < earlier[2] for earlier, later in pairwise(slow))
    assert fast[0][2] < slow[0][2]


def test_a_nameless_player_is_you_only_on_their_own_screen(page, server):
    table = sit_down(page, server, seats=("", "cpu:medium"))
    expect(page.locator(".seat .name").first).to_have_text("You")
    assert view_of(page, table)["seats"][0]["name"] == "Player"
    page.goto("/")
    expect(page.locator(".game-side bdi").first).to_have_text("You")


def test_each_bare_short_end_is_a_number_in_the_count(page, server):
    deal = ("6-3 1-0 2-0", "6-6 6-2 5-5", "")
    sit_down(page, server, "all-fives hand_size=3 spinner_ends=count", deal=deal)
    tile(page, "6-3").tap()
    expect(page.locator(".count .sum")).to_have_text("6 + 6 + 3 + 2 = 17")


@pytest.mark.parametrize(
    ("code", "shown"), [("stale", "Too late: the game had moved on."), ("newer_release", "allfives is too old.")]
)
def test_a_refusal_is_worded_by_its_code(page, server, code, shown):
    sit_down(page, server, hurry=False)
    refusal = {"code": code, "message": "allfives is too old."}
    page.route("**/actions", lambda route: route.fulfill(status=409, json=refusal))
    tile(page, "6-3").tap()
    expect(page.get_by_text(shown, exact=True)).to_be_visible()


def test_the_end_of_a_hand_shows_the_whole_layout(open_page, server):
    page = open_page(size=(320, 480), reduced_motion="reduce")
    sit_down(page, server, "cutthroat", deal=None)
    tap_until(page, "Next hand")
    felt = page.locator(".felt-board").bounding_box()
    boxes = [laid.bounding_box() for laid in page.locator(".board-tile").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) < 16, "small enough that play would have cropped it"
    for box in boxes:
        for start, size in [("x", "width"), ("y", "height")]:
            assert felt[start] <= box[start] <= felt[start] + felt[size] - box[size]
