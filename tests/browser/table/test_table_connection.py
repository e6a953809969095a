"""The table when the line to the server breaks, and what travels along it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, store_game, stored_game, view_of
from tests.browser.playing import STACKED, assert_sound, button, hand, log, playable, scores, sit_down, tap_until, tile
from tests.browser.serving import Server
from tests.loops import bounded, polls


def test_the_game_goes_on_after_a_reload_a_closed_tab_and_a_restart(open_page, tmp_path):
    with Server(tmp_path, command=STACKED) as server:
        page = open_page(server=server)
        sit_down(page, server)
        tile(page, "6-3").tap()
        expect(log(page)).to_contain_text("3-1 on 6-3")
        page.reload()
        expect(hand(page).get_by_role("button")).to_have_count(6)
        assert scores(page) == [15, 0]

        closed, page = page, page.context.new_page()
        closed.close()
        page.goto("/")
        page.get_by_role("link", name="Continue").tap()
        expect(hand(page).get_by_role("button")).to_have_count(6)
        assert scores(page) == [15, 0]

        server.kill()
        expect(page.get_by_text("Offline. Reconnecting…")).to_be_visible()
        expect(playable(page)).to_have_count(0)
        assert_accessible(page)
        server.start()
        tile(page, "6-2").tap()
        expect(log(page)).to_contain_text("You played 6-2 on 6-6")
        expect(page.get_by_text("Offline")).to_have_count(0)


def test_a_table_that_is_opened_with_the_server_away_says_where_the_game_is(page, server):
    sit_down(page, server)
    page.route("**/api/tables/**", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("This game is kept on the server")).to_be_visible()
    page.unroute("**/api/tables/**")
    expect(hand(page).get_by_role("button")).to_have_count(7)
    expect(page.get_by_text("Offline")).to_have_count(0)


def test_a_play_that_cannot_be_stored_is_explained_and_can_be_made_again(page, server):
    sit_down(page, server)
    refusal = {"code": "storage_failed", "message": "The disk is full. Nothing was changed."}
    page.route("**/actions", lambda route: route.fulfill(status=503, json=refusal), times=1)
    tile(page, "6-3").tap()
    expect(page.get_by_text(refusal["message"])).to_be_visible()
    tile(page, "6-3").tap()
    expect(log(page)).to_contain_text("You scored 15")


def lose_reply(page, how):
    """The next action is saved. Then its reply is dropped, never comes, or is that of a browser's own second try."""

    def lose(route):
        route.fetch()
        if how == "sent twice":
            route.fulfill(response=route.fetch())
        elif how == "dropped":
            route.abort()

    page.route("**/api/**/actions*", lose, times=1)


def watch_toasts(page):
    """Returns a function that lists every toast since."""
    page.locator(".toasts").wait_for(state="attached")
    page.evaluate("""() => {
        const region = document.querySelector(".toasts");
        window.toasts = [];
        new MutationObserver(() => toasts.push(region.textContent)).observe(region, {childList: true});
    }""")
    return lambda: page.evaluate("toasts")


@pytest.mark.parametrize("how", ["dropped", "sent twice", "never comes"])
def test_an_action_that_was_saved_is_not_reported_as_failed_when_its_reply_is_lost(open_page, server, how):
    page = open_page(reduced_motion="reduce")
    if how == "sent twice":
        page.route_web_socket("**/live", lambda _: None)  # so that only the refusal comes
    sit_down(page, server, "cutthroat hand_size=3", deal=("6-6 6-3 3-0", "5-4 2-1 1-1", ""))
    toasts = watch_toasts(page)
    lose_reply(page, how)
    tile(page, "6-6").tap()
    button(page, "Take back").tap()
    lose_reply(page, how)
    button(page, "Take it back").tap()
    expect(tile(page, "6-6")).to_be_enabled(timeout=10_000)  # well before a request gives up
    tap_until(page, "Next hand")
    lose_reply(page, how)
    button(page, "Next hand").tap()
    expect(playable(page).first).to_be_visible(timeout=10_000)
    assert toasts() == []


def test_a_play_that_never_arrived_is_sent_again_and_one_that_is_too_late_says_so(page, server):
    page.route_web_socket("**/live", lambda _: None)
    table = sit_down(page, server, "cutthroat hand_size=3", deal=("6-6 6-3 6-0", "5-4 2-1 1-1", ""))
    toasts = watch_toasts(page)
    page.route("**/actions", lambda route: route.abort(), times=2)
    tile(page, "6-6").tap()
    expect(tile(page, "6-3")).to_be_enabled()
    assert toasts() == []

    def play_elsewhere_first(route):
        route.fetch(post_data={"seq": view_of(page, table)["seq"], "play": "6-0 on 6-6"})
        route.continue_()

    page.route("**/actions", play_elsewhere_first, times=1)
    tile(page, "6-3").tap()
    expect(log(page)).to_contain_text("6-0 on 6-6")
    page.wait_for_function("() => toasts.length")
    assert toasts()[0] == "Too late: the game had moved on."


def test_with_no_reply_at_all_the_page_does_not_say_that_the_play_failed(page, server):
    sit_down(page, server)
    toasts = watch_toasts(page)
    page.route("**/actions", lambda route: route.abort())
    tile(page, "6-3").tap()
    page.wait_for_function("() => toasts.length")
    assert toasts()[0].startswith("No answer")
    page.unroute_all()
    tile(page, "6-3").tap()
    expect(log(page)).to_contain_text("You scored 15")


def test_stale_and_repeated_views_change_nothing(page, server):
    sockets = []
    page.route_web_socket("**/live", lambda socket: sockets.append(socket))
    table = sit_down(page, server)
    expect(tile(page, "6-3")).to_be_enabled()
    stale = view_of(page, table)
    tile(page, "6-3").tap()
    expect(log(page)).to_contain_text("You scored 15")
    for _ in polls():
        if (fresh := view_of(page, table))["turn"] == 0:
            break
    for view in [fresh, stale, fresh, stale]:
        sockets[-1].send(json.dumps(view))
    expect(tile(page, "6-2")).to_be_enabled()
    expect(log(page).get_by_text("3-1 on 6-3")).to_have_count(1)
    assert scores(page) == [15, 0]


def test_a_hidden_tab_jumps_to_the_present(page, server):
    table = sit_down(page, server, "cutthroat hand_size=3", deal=("6-6 6-3 3-0", "5-4 2-1 1-1", ""))
    expect(tile(page, "6-6")).to_be_enabled()
    # With its timers stopped, the page can only get there by not waiting.
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true}); window.setTimeout = () => 0; null")
    headers = {"Authorization": f"Bearer {stored_game(page, table)['tokens']['0']}"}
    view = view_of(page, table)
    for _ in bounded():
        if not view["legal"]:
            break
        action = {"seq": view["seq"], "play": view["legal"][0]}
        view = page.request.post(f"/api/tables/{table}/actions", headers=headers, data=action).json()
    expect(button(page, "Next hand")).to_be_visible()
    assert scores(page) == [30, 0]


def test_no_hidden_tile_reaches_the_browser(page, server):
    texts, replies = [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: texts.append(text)))
    page.on("response", lambda reply: "/api/tables/" in reply.url and replies.append(reply))
    table = sit_down(page, server, deal=None)
    tap_until(page, "Next hand")
    texts += [reply.text() for reply in replies if not reply.url.endswith(("/seats", "/rating"))]
    during = [text for text in texts if (sent := json.loads(text)) != {"pong": True} and sent["result"] is None]
    final = view_of(page, table)
    ever_mine = {
        *final["hand"],
        *(step["play"][:3] for step in final["history"] if "play" in step and not step["seat"]),
    }
    assert len(during) > 10
    for text in during:
        view = json.loads(text.replace(table, ""))
        allowed = {*view["hand"], *(placed["tile"] for placed in view["layout"])}
        assert set(view["hand"]) <= ever_mine
        view.pop("rules_in_words")
        assert set(re.findall(r"\b[0-6]-[0-6]\b", json.dumps(view))) <= allowed


def test_a_spectator_follows_the_game_and_sees_no_hand(page, open_page, server):
    table = sit_down(page, server)
    watcher = open_page()
    watcher.goto(f"/t/{table}")
    expect(watcher.get_by_text("You are watching")).to_be_visible()
    tile(page, "6-3").tap()
    expect(log(watcher)).to_contain_text("Ann scored 15")
    expect(hand(watcher)).to_have_count(0)
    assert_sound(watcher)


def test_a_wrong_token_leaves_the_player_watching(page, server):
    table = sit_down(page, server)
    expect(log(page)).to_contain_text("Your turn")
    game = {**stored_game(page, table), "tokens": {"0": "wrong"}}
    store_game(page, game)
    page.reload()
    expect(page.get_by_text("You are watching this game.")).to_be_visible()


def test_an_unknown_table_says_so(page):
    page.goto("/t/AAAAAAAAAAAAAAAA")
    expect(page.get_by_role("heading", name="No such table")).to_be_visible()
    assert_accessible(page)
