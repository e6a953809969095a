"""Several games in a row, with a network and without."""

import csv

from playwright.sync_api import expect

from tests.browser.offline import wait_for_worker
from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.screens.score.cards import (
    await_sent,
    button,
    card_id,
    close,
    correct,
    domino,
    expect_scores,
    open_card,
    tap,
)
from tests.loops import polls


def start(page, target):
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_label("Player 2").fill("Bob")
    page.get_by_label("Points to win", exact=True).fill(str(target))
    tap(page, "Start")
    expect_scores(page, 0, 0)


def next_game(page):
    tap(page, "Next game")
    expect_scores(page, 0, 0)


def evening_on(server, card):
    rows = csv.DictReader(server.get(f"/api/scorecards/{card}/evening/csv").decode("utf-8-sig").splitlines())
    return [(row["Game"], row["Winner"], row["Side"], row["Points"], row["Pips"]) for row in rows]


def test_a_whole_evening_with_no_server_is_caught_up_with_from_home(open_page, own_server):
    page = open_page(server=own_server, service_workers="allow", reduced_motion="reduce")
    page.goto("/score")
    wait_for_worker(page)
    own_server.kill()
    page.reload()
    start(page, 20)
    tap(page, "10 for Ann")
    domino(page, "Ann", "Bob", 13)
    next_game(page)
    page.reload()
    tap(page, "20 for Bob")
    next_game(page)
    tap(page, "5 for Bob", "Menu", "Names")
    page.get_by_label("Player 2").fill("<b>Zoë</b>")
    tap(page, "Save", "Menu")
    page.get_by_role("link", name="Game 1 25 – 0").click()
    expect_scores(page, 25, 0)
    correct(page, "Ann +10", 15)
    tap(page, "Live game")
    expect_scores(page, 0, 5)
    expect(page.get_by_role("group", name="<b>Zoë</b>")).to_contain_text("1 won")
    expect(page.get_by_role("status")).to_have_text("Offline · 5 taps kept")
    live = card_id(page)

    page.goto("about:blank")
    own_server.start()
    lost = set()

    def lose_each_first_reply(route):
        reply = route.fetch()
        asked = (route.request.method, route.request.url.partition("?")[0], route.request.post_data)
        if asked in lost:
            return route.fulfill(response=reply)
        lost.add(asked)
        route.abort()
        return page.evaluate("() => { setTimeout(() => dispatchEvent(new Event('online')), 50); }")

    page.context.route("**/api/scorecards/**", lose_each_first_reply)
    page.goto("/")
    for _ in polls(60):
        if not page.evaluate("Object.keys(localStorage).some((key) => key.includes('score-tap'))"):
            break
        page.wait_for_timeout(100)
    page.context.unroute_all(behavior="wait")
    assert len(lost) > 9
    assert evening_on(own_server, live) == [
        ("1", "Ann", "Ann", "15", ""),
        ("1", "Ann", "Ann", "15", "13"),
        ("2", "<b>Zoë</b>", "<b>Zoë</b>", "20", ""),
        ("3", "", "<b>Zoë</b>", "5", ""),
    ]
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('score-notice'))")


def test_over_plain_http_an_open_page_goes_on_though_storage_is_full(page, server):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }")
    page.goto("/score")
    expect(button(page, "Start")).to_be_visible()
    page.context.set_offline(True)
    start(page, 20)
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    tap(page, "20 for Ann")
    next_game(page)
    tap(page, "5 for Bob", "Share")
    expect(page.get_by_role("dialog")).to_contain_text("safe on this device")
    close(page, "Follow the score")
    live = card_id(page)
    page.get_by_role("link", name="All cards").click()
    listed = page.get_by_role("link", name="Ann 0 Bob 5")
    expect(listed).to_contain_text("2 taps to send")
    page.context.set_offline(False)
    expect(listed).not_to_contain_text("to send")
    assert evening_on(server, live) == [("1", "Ann", "Ann", "20", ""), ("2", "", "Bob", "5", "")]


def test_followers_go_wherever_the_live_game_is_until_it_is_deleted(page, new_phone, server):
    card = open_card(page, server, rules="all-fives target=20")
    follower = new_phone()
    follower.goto(card.path)
    tap(page, "20 for Ann")
    next_game(page)
    expect(follower.get_by_role("status")).to_have_text("Game 2 · Hand 1 · Following")
    tap(page, "Undo Next game")
    for each in (page, follower):
        expect_scores(each, 20, 0)
    next_game(page)
    tap(page, "20 for Bob")
    next_game(page)
    tap(page, "5 for Bob")
    await_sent(page)

    latecomer = new_phone()
    latecomer.goto(card.path)
    for each in (follower, latecomer):
        expect_scores(each, 0, 5)
        expect(each.get_by_role("status")).to_have_text("Game 3 · Hand 1 · Following")

    second_scorer = new_phone()
    second_scorer.goto(f"/score/{card_id(page)}#pen={card.token}")
    tap(second_scorer, "Menu")
    assert_accessible(second_scorer)
    assert_fits(second_scorer)
    second_scorer.get_by_role("link", name="Game 1").click()
    expect_scores(second_scorer, 20, 0)
    correct(second_scorer, "Ann +20", 15)
    expect(follower.get_by_role("group", name="Ann")).not_to_contain_text("won")

    tap(latecomer, "Menu", "Delete")
    expect(button(latecomer, "Delete for everyone")).to_have_count(0)
    tap(latecomer, "Remove from this device")
    expect(button(latecomer, "Start")).to_be_visible()
    assert card.stored()["scores"] == [15, 0]
    tap(page, "Menu", "Delete", "Delete for everyone")
    expect(follower.get_by_role("heading", name="This card was deleted")).to_be_visible()
    await_sent(page)
    for each in (page, follower, latecomer):
        assert [key for key in each.evaluate("Object.keys(localStorage)") if "score" in key] == [
            "allfives:score-choices"
        ]
