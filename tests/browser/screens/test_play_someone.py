"""Play someone: meeting a stranger, waiting for one, and walking away."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import HOME_SERVER, call, join, look, notice, open_people, phone, table_of
from tests.browser.pages import BLANK, SIZES, assert_accessible, assert_fits, store_game, stored_game
from tests.browser.playing import button, hand, log
from tests.browser.screens.profile.profiles import stored
from tests.browser.serving import Server
from tests.loops import polls

__all__ = ["phone"]


@pytest.fixture
def server(tmp_path):
    """One for each test, so that its lobby starts empty."""
    with Server(tmp_path, command=HOME_SERVER) as running:
        yield running


def play_someone(page, game="All Fives"):
    page.goto("/")
    button(page, game).tap()
    button(page, "Play someone").tap()
    return page


def waiting(page):
    expect(button(page, "Play the CPU meanwhile")).to_be_visible()
    return page


def wait_for_seats(server, count):
    """Until that many people sit at listed tables."""
    for _ in polls(20):
        tables = json.loads(server.get("/api/lobby"))["tables"]
        if sum(seat["kind"] == "person" for table in tables for seat in table["seats"]) == count:
            break
    return tables


def hosted_table(server, rules):
    """A listed table for four, at which its host waits."""
    made = call(server, "tables", {"rules": rules, "seats": ["open"] * 4, "listed": True})
    seat = call(server, f"tables/{made['id']}/seats", {"name": "Cy"})
    call(server, f"tables/{made['id']}/host", {"token": seat["token"]}, made["host_token"])
    return made["id"]


def say(page, phrase):
    open_people(page)
    with page.expect_response("**/phrases"):
        button(page, phrase).tap()


def test_two_strangers_meet_and_one_stays_muted_through_a_new_name_a_reload_and_a_rematch(phone, server):
    ann = waiting(play_someone(phone()))
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Save").tap()
    expect(button(ann, re.compile("^Seat 1: Ann"))).to_be_visible()
    bob = play_someone(phone())
    for page in (ann, bob):
        expect(hand(page)).to_be_visible()
        expect(page.get_by_role("timer")).to_be_visible()
    assert table_of(ann) == table_of(bob)

    say(bob, "Hello!")
    expect(log(ann)).to_contain_text("Hello!")
    open_people(ann)
    button(ann, "Mute Player").tap()
    expect(button(ann, "Unmute Player")).to_be_visible()
    assert_accessible(ann)
    open_people(bob)
    button(bob, "Change my name").tap()
    bob.get_by_label("Name", exact=True).fill("Bob")
    button(bob, "Save").tap()
    expect(ann.locator("[data-seat='1']")).to_contain_text("Bob")
    ann.reload()
    say(bob, "Ouch!")
    say(ann, "Thanks!")
    expect(log(ann)).to_contain_text("Thanks!")
    expect(log(ann)).not_to_contain_text("Ouch!")

    open_people(bob)
    button(bob, "Resign").tap()
    button(bob.get_by_role("dialog", name="Resign this game?"), "Resign").tap()
    for page in (ann, bob):
        button(page, "Rematch").tap()
    expect(hand(ann)).to_be_visible()
    open_people(ann)
    expect(button(ann, "Unmute Bob")).to_be_visible()


def test_a_mute_does_not_pass_to_someone_of_the_same_name_at_another_rematch(page):
    page.goto(BLANK)
    muted = page.evaluate(
        """async () => {
            const { followMuted, isMuted, setMuted } = await import("/static/table/people/muting.js");
            const table = (id, next) => ({ id, rematch: next && { id: next }, seats: [{ name: "Player" }] });
            setMuted(table("first"), 0, true);
            followMuted(table("first", "second"));
            followMuted(table("other"));
            return ["first", "second", "other"].map((id) => isMuted(table(id), 0));
        }"""
    )
    assert muted == [True, True, False]


def test_a_reload_makes_no_second_seat_and_whoever_goes_leaves_none(phone, server):
    page = phone(hurry=False)
    # The reply is lost with the page, after the seat has been given.
    page.route("**/seats", lambda route: None, times=1)
    with page.expect_request("**/seats") as asked:
        play_someone(page, "Texas 42")
    call(server, asked.value.url.partition("/api/")[2], asked.value.post_data_json)
    wait_for_seats(server, 1)
    page.reload()
    page.unroute_all()
    waiting(page).reload()
    expect(waiting(page).locator(".chair.person")).to_have_count(1)
    button(page, "Cancel").tap()
    wait_for_seats(server, 0)

    button(page, "Play someone").tap()
    waiting(page).go_back()
    expect(page.get_by_text("You are no longer waiting for a game.")).to_be_visible()
    wait_for_seats(server, 0)

    button(page, "Play someone").tap()
    waiting(page)
    hide = """(value) => {
        Object.defineProperty(document, "hidden", {value, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    wait_for_seats(server, 0)
    page.evaluate(hide, False)
    (table,) = wait_for_seats(server, 1)
    expect(page.locator(".chair.own")).to_be_visible()
    page.goto("about:blank")
    for _ in polls(10):
        if all(seat["kind"] == "open" for seat in look(server, table["id"])["seats"]):
            break


def test_the_place_is_kept_while_playing_the_cpu_and_the_game_opens_when_someone_comes(phone, server):
    ann = waiting(play_someone(phone(hurry=False)))
    button(ann, "Play the CPU meanwhile").tap()
    expect(notice(ann)).to_contain_text("Still looking for someone.")
    against_cpu = table_of(ann)
    assert json.loads(server.get(f"/api/tables/{against_cpu}/rating"))["reason"] == "casual"
    ann.reload()
    expect(notice(ann)).to_contain_text("Still looking for someone.")
    bob = play_someone(phone())
    expect(hand(bob)).to_be_visible()
    expect(ann.locator(".toast")).to_contain_text("is here to play. Your game against the CPU is kept on Home.")
    expect(ann.get_by_role("timer")).to_be_visible()
    assert table_of(ann) == table_of(bob) != against_cpu
    expect(bob.locator("[data-mine] .name")).to_have_text("You")


def test_whoever_has_listed_a_table_is_taken_back_to_it_and_keeps_it(phone, server):
    page = phone(hurry=False)
    page.goto("/")
    button(page, "Play a friend").tap()
    with page.expect_response("**/pace"):
        page.get_by_role("switch", name="List it for anyone").check()
    table = table_of(page)
    play_someone(page)
    expect(page.locator(".toast")).to_have_text("You are already waiting at this table.")
    expect(page.get_by_role("switch", name="List it for anyone")).to_be_checked()
    assert table_of(page) == table


def test_a_seat_that_is_still_stored_after_it_was_left_does_not_stop_a_search(phone, server):
    table = hosted_table(server, "texas-42")
    page = phone(hurry=False)
    page.goto(BLANK)
    stale = {"id": table, "hostToken": None, "tokens": {"1": "a" * 48}, "playedAt": 1, "standing": None}
    store_game(page, stale)
    page.goto("/play?game=texas-42")
    expect(waiting(page).get_by_text("2 of 4 players are here.")).to_be_visible()


def test_closing_one_of_two_tabs_is_not_put_down_to_the_host(phone, server):
    table = hosted_table(server, "texas-42")
    page = waiting(play_someone(phone(hurry=False), "Texas 42"))
    other = page.context.new_page()
    other.goto(page.url)
    waiting(other)
    with page.expect_response(f"**/{table}/seats"):
        other.goto("about:blank")
    expect(page.get_by_text("2 of 4 players are here.")).to_be_visible()


def test_a_guest_in_a_listed_room_keeps_the_seat_through_a_reload_and_leaves_it_with_the_page(phone, server):
    table = hosted_table(server, "five-up")
    page = phone(hurry=False)
    join(page, f"/t/{table}", "Ann", 3)
    expect(page.locator(".chair.own")).to_be_visible()
    with page.expect_response(f"**/{table}/seats"):
        page.reload()
    expect(page.locator(".chair.own")).to_be_visible()
    assert [seat["name"] for seat in look(server, table)["seats"]] == ["Cy", None, "Ann", None]
    page.goto("about:blank")
    wait_for_seats(server, 1)
    for name in "Bob", "Di", "Ed":
        call(server, f"tables/{table}/seats", {"name": name})
    page.goto("/")
    expect(button(page, "Play now")).to_be_visible()
    expect(page.locator(".game")).to_have_count(0)


def test_a_guest_keeps_the_seat_through_a_reload_that_comes_before_the_room_has_the_name(phone, server):
    table = hosted_table(server, "five-up")
    page = phone(hurry=False)
    page.route_web_socket("**/live", lambda _: None)
    page.goto(f"/t/{table}")
    page.get_by_label("Your name").fill("Ann")
    page.route(f"**/api/tables/{table}", lambda route: None, times=1)
    with page.expect_request(f"**/api/tables/{table}"):
        button(page, "Sit down").tap()
    expect(page.locator(".chair.own")).to_be_visible()
    page.goto("about:blank")
    wait_for_seats(server, 1)
    page.goto(f"/t/{table}")
    expect(page.locator(".chair.own")).to_contain_text("Ann")


def test_a_guest_gets_a_seat_that_is_given_only_after_the_page_has_reloaded(phone, server):
    table = hosted_table(server, "five-up")
    page = phone(hurry=False)
    page.route("**/seats", lambda route: None, times=1)
    with page.expect_request("**/seats") as asked:
        join(page, f"/t/{table}", "Ann")
    with page.expect_response("**/remember"):  # the last of the page's own looks at its profile
        page.reload()
    expect(button(page, "Sit down")).to_be_visible()
    call(server, f"tables/{table}/seats", asked.value.post_data_json)
    expect(page.locator(".chair.own")).to_contain_text("Ann")


def test_a_search_that_is_ended_leaves_no_row_on_home_and_no_words_over_the_next(phone, server):
    page = waiting(play_someone(phone(hurry=False)))
    profile = stored(page, "profile")
    headers = {"Authorization": f"Bearer {profile['token']}"}
    before = page.request.get(f"{server.url}/api/profiles/{profile['id']}?unfinished=true", headers=headers).json()
    assert len(before["games"]) == 1
    with page.expect_response("**/leave?*"):
        page.go_back()
    page.wait_for_function("() => !localStorage['allfives:seek']")
    store_late_reply = """async ({games}) =>
        (await import(new URL("screens/profile/games.js", document.querySelector("script[type=module]").src)))
        .storeGames(games)"""
    assert page.evaluate(store_late_reply, before) == []

    button(page, "Play someone").tap()
    assert not waiting(page).get_by_text("You are no longer waiting").is_visible()


def test_whoever_stops_waiting_for_a_strangers_rematch_is_not_left_in_it(phone, server):
    ann, bob = waiting(play_someone(phone(hurry=False))), play_someone(phone())
    expect(hand(ann)).to_be_visible()
    first = table_of(ann)
    resign = {"seq": look(server, first)["seq"], "resign": True}
    call(server, f"tables/{first}/actions", resign, stored_game(ann, first)["tokens"]["0"])
    button(ann, "Rematch").tap()
    ann.get_by_role("link", name="Play someone else").tap()
    expect(ann.locator(".toast")).to_have_text("You left the rematch.")
    button(bob, "Rematch").tap()
    expect(bob.locator(".chair.open")).to_be_visible()


def test_another_table_can_be_joined_and_a_guest_who_goes_home_leaves_its_seat(phone, server):
    def listed(name, rules, size):
        table = call(server, "tables", {"rules": rules, "seats": ["open"] * size, "listed": True})["id"]
        call(server, f"tables/{table}/seats", {"name": name})
        return table

    page = waiting(play_someone(phone(hurry=False)))
    alike, other = listed("Bob", "all-fives", 4), listed("Cy", "five-up", 4)
    page.get_by_role("link", name="Join Bob").tap()
    expect(page.get_by_text("2 of 4 players are here.")).to_be_visible()
    assert look(server, alike)["seats"][1]["kind"] == "person"
    page.get_by_role("link", name="Join Cy").tap()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Sit down").tap()
    expect(page.get_by_text("It is listed, so anyone may join.")).to_be_visible()
    page.get_by_role("link", name="Home").tap()
    expect(page.get_by_text("You left that table")).to_be_visible()
    assert [seat["name"] for seat in look(server, other)["seats"]] == ["Cy", None, None, None]
    wait_for_seats(server, 2)


def test_a_guest_who_goes_home_before_the_seat_is_given_leaves_it_too(phone, server):
    table = call(server, "tables", {"seats": ["open"] * 3, "listed": True})["id"]
    page, held = phone(hurry=False), []
    page.route(re.compile("/(seats|leave)$"), lambda route: held.append(route))
    with page.expect_request("**/seats"):
        join(page, f"/t/{table}", "Ann")
    page.get_by_role("link", name="Home").tap()
    expect(button(page, "Play now")).to_be_visible()
    with page.expect_request("**/leave"):
        held[0].continue_()
    page.evaluate("dispatchEvent(new Event('storage'))")
    expect(page.locator(".game")).to_have_count(1)
    held[1].continue_()
    expect(page.get_by_text("You left that table")).to_be_visible()
    assert [seat["kind"] for seat in look(server, table)["seats"]] == ["open"] * 3
    expect(page.locator(".game")).to_have_count(0, timeout=2000)  # sooner than Home next asks the server


def test_those_who_wait_see_each_other_and_the_other_tables_and_can_start_with_cpus(phone, server):
    slow = call(server, "tables", {"rules": "five-up", "seats": ["open"] * 4, "pace": "slow", "listed": True})["id"]
    call(server, f"tables/{slow}/seats", {"name": "Rob", "bot": True})
    ann, bob = (waiting(play_someone(phone(), "Texas 42")) for _ in range(2))
    expect(ann.get_by_text("2 of 4 players are here.")).to_be_visible()
    expect(ann.get_by_role("listitem")).to_have_text("Rob (Bot) Five-Up · Slow · 3 of 4 seats openJoin")
    expect(ann.get_by_role("link", name="Join Rob (Bot)")).to_have_attribute("href", f"/t/{slow}")
    for width, height in SIZES:
        ann.set_viewport_size({"width": width, "height": height})
        assert_fits(ann)
    assert_accessible(ann)
    button(bob, "Give the CPU the empty seats").tap()
    for page in (ann, bob):
        expect(hand(page)).to_be_visible()
    assert [seat["kind"] for seat in look(server, table_of(ann))["seats"]] == ["person", "person", "cpu", "cpu"]
