"""Several people, one screen."""

import json
import re

from playwright.sync_api import expect

from tests.browser.offline import eventually
from tests.browser.pages import stored_game, view_of
from tests.browser.playing import ANN, BOB, assert_sound, button, covers, hand, log, playable, sit_down, tap_until, tile


def test_a_cover_hides_each_hand_until_its_owner_taps(page, server):
    asked = []

    def note(sent):
        if sent.method == "GET" and "/api/tables/" in sent.url:
            asked.append(sent.headers.get("authorization", "")[7:])

    page.on("request", note)
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: asked.append(json.loads(text)["token"])))
    table = sit_down(page, server, seats=("Ann", "Bob"))
    tokens = stored_game(page, table)["tokens"]
    expect(button(page, "Show tiles for Bob")).to_be_visible()
    expect(hand(page)).to_have_count(0)
    assert not any(asked)
    assert_sound(page)

    covers(page).tap()
    tile(page, "6-6").tap()
    expect(button(page, "Show tiles for Ann")).to_be_visible()
    assert set(filter(None, asked)) == {tokens["1"]}
    assert not [
        held for held in f"{ANN} {BOB}".split() if held != "6-6" and held in page.locator("main").aria_snapshot()
    ]

    covers(page).tap()
    expect(tile(page, "6-3")).to_be_enabled()
    page.reload()
    expect(button(page, "Show tiles for Ann")).to_be_visible()
    expect(hand(page)).to_have_count(0)


def test_the_cover_goes_back_even_when_the_others_must_pass(page, server):
    deal = ("6-6 6-5 6-4", "1-0 2-0 2-1", "3-0 3-1 3-2", "")
    sit_down(page, server, "cutthroat hand_size=3", ("Ann", "Bob", "Cy"), deal)
    covers(page).tap()
    expect(tile(page, "6-6")).to_be_enabled()
    page.evaluate(
        """() => {
            window.shownTo = new Set();
            const prompt = document.querySelector(".prompt");
            const look = () => document.querySelector(".held") && shownTo.add(prompt.textContent);
            new MutationObserver(look).observe(document.body, {subtree: true, childList: true});
        }"""
    )
    tile(page, "6-6").tap()
    expect(log(page)).to_contain_text("Cy passed.")
    expect(button(page, "Show tiles for Ann")).to_be_visible()
    assert page.evaluate("[...shownTo]") == ["Ann to play"]


def test_the_table_turns_to_each_player_who_can_cover_their_tiles_again(page, server):
    sit_down(page, server, seats=("Ann", "Bob"))
    near = page.locator("[data-place=near] .name")
    covers(page).tap()
    expect(near).to_have_text("Bob")
    button(page, "Cover").tap()
    expect(hand(page)).to_have_count(0)
    button(page, "Show tiles for Bob").tap()
    tile(page, "6-6").tap()
    button(page, "Show tiles for Ann").tap()
    expect(near).to_have_text("Ann")
    expect(tile(page, "6-3")).to_be_enabled()
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(hand(page)).to_have_count(0)


def test_a_double_tap_on_the_cover_plays_nothing(page, server):
    table = sit_down(page, server, seats=("Ann", "Bob"), deal=(ANN, "3-1 5-5 5-4 6-6 5-1 4-2 2-2", ""), hurry=False)
    covers(page).dblclick(delay=40)
    expect(playable(page)).to_have_count(1)
    assert view_of(page, table)["history"] == []


def test_drawn_tiles_are_not_told_to_the_next_player(page, server):
    sit_down(page, server, "all-fives hand_size=3", ("Ann", "Bob"), ("1-0 2-0 2-1", "6-6 5-5 4-4", "3-2 6-0"))
    covers(page).tap()
    tile(page, "6-6").tap()
    button(page, "Show tiles for Ann").tap()
    tile(page, "6-0").tap()
    expect(button(page, "Show tiles for Bob")).to_be_visible()
    button(page, "Score sheet").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Ann drew a tile")
    assert "3-2" not in page.locator("body").text_content()


def test_odd_names_stay_text_and_one_tap_readies_everyone(open_page, server):
    page = open_page(reduced_motion="reduce")
    names = ("<b>Zoë</b>", "李", "O'Neil, Jr: #1", "李")
    table = sit_down(page, server, "cutthroat hand_size=3", names, deal=None)
    tap_until(page, "Next hand")
    shown = page.locator(".seat .name").all_text_contents()
    assert shown[:3] == list(names[:3])
    assert shown[3].startswith("李")
    assert len(set(shown)) == 4
    expect(log(page)).to_contain_text("<b>Zoë</b>")
    expect(page.locator("main b")).to_have_count(0)
    assert_sound(page)
    replies = []
    page.on("response", lambda reply: re.search("/api/.*/actions", reply.url) and replies.append(reply))
    button(page, "Next hand").tap()
    expect(covers(page)).to_be_visible()
    eventually(page, lambda: len(replies) >= 4)
    assert [reply.json().get("hand") for reply in replies] == [None] * 4
    expect(hand(page)).to_have_count(0)
    assert view_of(page, table)["hand_number"] == 2
