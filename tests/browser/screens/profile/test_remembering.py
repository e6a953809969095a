"""A profile is made by itself, takes in what the browser holds, comes back, and may end."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.friends import join, link, table_of
from tests.browser.pages import BLANK, start_game
from tests.browser.playing import button, hand
from tests.browser.screens.profile.profiles import SHORT, Profile, store, stored, until
from tests.browser.screens.test_home import games
from tests.browser.screens.test_home_news import Client
from tests.server.clients import Party, ok

ENDED = "Your profile was deleted, or this device was cut off from it."

# A game waits only a moment for a profile, and on a busy machine would start without one.
PATIENT = "{ const { timeout } = AbortSignal; AbortSignal.timeout = (ms) => timeout.call(AbortSignal, 10 * ms); }"


def play_now(page):
    button(page, "Play now").tap()
    expect(hand(page)).to_be_visible()
    return table_of(page)


def test_play_now_makes_a_profile_that_comes_back_after_the_browser_clears_its_storage(page):
    page.add_init_script(PATIENT)
    page.goto("/")
    expect(page.get_by_role("link", name="Profile", exact=True)).to_be_visible()
    assert stored(page, "profile") is None
    table = play_now(page)
    profile = Profile.of(page)
    assert profile.tables() == [table]
    assert page.request.get(f"/api/tables/{table}/rating").json()["rated"]

    until(page, page.context.cookies)
    for address, sign in [("/", games(page)), (f"/t/{table}", hand(page).get_by_role("button").first)]:
        page.goto(BLANK)
        page.evaluate("localStorage.clear()")
        page.goto(address)
        expect(sign).to_be_visible()
        assert Profile.of(page).token == profile.token


@pytest.mark.parametrize("has_locks", [True, False])
def test_two_tabs_make_one_profile(open_page, phone, has_locks):
    first = open_page(modules=True) if has_locks else phone(hurry=False)
    tabs = [first, first.context.new_page()]
    held = []
    first.context.route("**/api/profiles", lambda route: held.append(route))
    for tab in tabs:
        tab.goto("/learn")
        assert tab.evaluate("'locks' in navigator") == has_locks
        tab.evaluate("async () => void (window.own = await import('/static/net/profile/own.js'))")
    for tab in tabs:
        tab.evaluate("void (window.making = own.ensureProfile().then(() => own.ensureProfile()))")
    until(first, lambda: held)[0].continue_()
    assert len({tab.evaluate("making")["id"] for tab in tabs}) == len(held) == 1


def test_a_game_starts_if_no_profile_can_be_made_and_joins_one_later(page):
    page.route("**/api/profiles", lambda route: route.abort())
    page.goto("/")
    table = play_now(page)
    assert stored(page, "profile") is None
    page.unroute("**/api/profiles")
    page.goto("/")
    assert until(page, Profile.of(page).tables) == [table]


def test_a_guest_gets_a_profile_and_a_shared_device_gives_its_own_one_seat(phone):
    host, guest = phone(), phone()
    for page in (host, guest):
        page.add_init_script(PATIENT)
    table = start_game(host, SHORT, ("Ann", "Cy", "friend"))
    join(guest, link(host), "Bob")
    expect(hand(guest)).to_be_visible()
    assert stored(guest, "profile")["name"] == "Bob"
    rating = guest.evaluate("async (id) => (await fetch(`/api/tables/${id}/rating`)).json()", table)
    assert [seat["rating"] is not None for seat in rating["seats"]] == [True, False, True]
    assert not rating["rated"]


def test_what_a_browser_held_before_is_taken_in_and_counts_once_on_each_device(open_page):
    old, new = open_page(), open_page()
    party = Party(Client(old), SHORT)
    won = party.finish(Random(0))["winner"] == 0
    card = ok(Client(old).post("/api/scorecards", json={"sides": ["Us", "Them"]}))
    game = {"id": party.id, "hostToken": None, "tokens": {"0": party.tokens[0]}, "playedAt": 1.7e12}
    progress = {"lesson:counting": 2, "house-rules:a": {"name": "Friday", "rules": SHORT, "players": 2}}
    store(old, {f"game:{party.id}": game, "name": "Ann", **progress})
    for page in (old, new):
        page.route("**/api/reviews", lambda route: route.abort())
    old.goto(f"/score/{card['id']}#pen={card['token']}")
    expect(button(old, "15 for Us")).to_be_visible()
    old.goto("/")
    tally = f"friends {won:d} won {not won:d} lost"
    expect(old.get_by_role("region", name="Your record")).to_contain_text(tally)
    old.reload()
    profile = Profile.of(old)
    until(old, lambda: profile.get("/cards")["cards"] and len(profile.get("/values")["values"]) == 3)
    assert (profile.name, profile.tables()) == ("Ann", [party.id])
    assert not any(token in profile.ask("/values").text for token in (party.tokens[0], card["token"], profile.token))

    profile.put_on(new)
    new.goto("/")
    expect(games(new)).to_have_count(1)
    expect(new.get_by_role("region", name="Your record")).to_contain_text(tally)
    assert {key: stored(new, key) for key in progress} == progress
    new.get_by_role("link", name="Keep score").tap()
    new.get_by_role("link", name="Us 0 Them 0").tap()
    button(new, "15 for Us").tap()
    until(new, lambda: ok(Client(new).get(f"/api/scorecards/{card['id']}"))["scores"] == [15, 0])


def test_a_device_whose_profile_has_ended_says_so_and_plays_on(page):
    first = Profile.make(page)
    first.game()
    first.put_on(page)
    page.add_init_script(PATIENT)
    page.goto("/")
    expect(games(page)).to_have_count(1)
    ok(first.ask(method="DELETE"))
    table = play_now(page)
    second = Profile.of(page)
    assert second.id != first.id
    assert second.tables() == [table]

    ok(second.ask(method="DELETE"))
    page.goto("/")
    expect(page.get_by_role("complementary", name="Your profile")).to_contain_text(ENDED)
    expect(page.get_by_role("link", name="Profile", exact=True)).to_be_visible()
    games(page).tap()
    expect(hand(page).get_by_role("button").first).to_be_visible()
    assert stored(page, "profile") is None
