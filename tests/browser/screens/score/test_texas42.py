"""Four people keep the score of Texas 42."""

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits, double_tap
from tests.browser.screens.score.cards import (
    Made,
    await_sent,
    button,
    card_id,
    close,
    decide,
    expect_scores,
    open_card,
    open_entry,
    tap,
)


def expect_headline(page, words):
    expect(page.get_by_role("log")).to_contain_text(words)


def test_an_evening_with_no_network_is_scored_corrected_and_then_sent(page, server):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/score")
    expect(button(page, "Start")).to_be_visible()
    assert not [url for url in fetched if "texas42" in url]
    tap(page, "Texas 42")
    expect(page.get_by_label("Marks to win", exact=True)).to_be_visible()
    page.context.set_offline(True)
    for seat, name in enumerate(["Ann", "<b>Zoë</b>", "Cy", "ann"], 1):
        page.get_by_label(f"Player {seat}").fill(name)
    tap(page, "Start", "Shake", "Cy")
    tap(page, "Ann made it", "Bid 84 2 marks", "All passed", "<b>Zoë</b> was set", "Bid 168 4 marks")
    expect_headline(page, "<b>Zoë</b> shakes.")
    tap(page, "Cy made it", "Bid 31")
    expect_headline(page, "Ann & Cy win!")
    expect(page.get_by_role("img", name="7 marks of 7")).to_be_visible()

    open_entry(page, "Ann made 2 marks")
    page.get_by_role("radio", name="Set", exact=True).check()
    tap(page, "Save")
    close(page, "Entries")
    expect_scores(page, 5, 2)
    expect_headline(page, "Cy shakes.")
    tap(page, "Who takes this trick?", "Trump: twos", "6-3", "6-5", "6-2", "6-6")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("6-2 takes it: 1 point. Sixes were called")
    assert_accessible(page)
    assert_fits(page)
    close(page, "Who takes this trick?")

    tap(page, "Undo the correction", "Next game")
    expect_headline(page, "Cy shakes.")
    tap(page, "ann (2) made it")
    double_tap(page, button(page, "Bid 30"), 150)
    expect_scores(page, 0, 1)
    tap(page, "Menu", "Names")
    page.get_by_label("Player 3").fill("Cyrus")
    tap(page, "Save")
    page.context.set_offline(False)
    await_sent(page)
    card = Made(server, card_id(page), "").stored()
    assert card["sides"] == ["Ann & Cyrus", "<b>Zoë</b> & ann (2)"]
    assert (card["scores"], card["tally"], card["facts"]) == ([0, 1], [1, 0], {"shaker": 3})


def test_two_scorers_pay_a_hand_of_points_once(new_phone, server):
    ann, bob = new_phone(), new_phone()
    card = open_card(ann, server, ("Ann & Cy", "Bob & Di"), "texas-42 scoring=points")
    bob.goto(card.pen)
    tap(bob, "Ann made it", "Bid 31")
    tap(ann, "Ann made it", "Bid 31", "Took 35 to 7")
    expect_scores(bob, 35, 7)
    bob.get_by_label("Points taken").fill("30")
    tap(bob, "Score")
    expect(bob.get_by_role("alert")).to_have_text("30 is short of 31, so Ann was set.")
    tap(bob, "Score it as set")
    decide(bob, "Not counted: Ann’s bid of 31 (set, 30 taken)", "Use mine instead")
    expect_scores(ann, 0, 43)
    expect(button(ann, "Changed: Ann’s bid of 31 (made, 35 taken) See why")).to_be_visible()

    bob.route("**/texas42/**", lambda route: route.abort())
    bob.reload()
    expect(bob.get_by_role("alert")).to_contain_text("needs a connection")
    bob.unroute("**/texas42/**")
    tap(bob, "Try again")
    expect_scores(bob, 0, 43)
