"""A sync that fails, and a profile that leaves a device, lose nothing and give nothing to the next profile."""

from playwright.sync_api import expect

from tests.browser.pages import BLANK
from tests.browser.playing import button, hand
from tests.browser.screens.profile.profiles import Profile, play_until_turn_of, sign_in, store, stored
from tests.browser.screens.test_home import games
from tests.server.clients import ok

LOCAL = "local-0123456789abcdef"


def call(page, module, name, *arguments):
    script = "async ([module, name, args]) => (await import(`/static/${module}.js`))[name](...args)"
    return page.evaluate(script, [module, name, list(arguments)])


def open_blank(page):
    """Modules can be called here, with no screen and no sync in the background."""
    page.goto(BLANK)
    page.evaluate("document.head.append(document.createElement('title'))")


def sync(page):
    return call(page, "screens/profile/sync/index", "sync")


def held(party, tokens):
    return {f"game:{party.id}": {"id": party.id, "hostToken": None, "tokens": tokens, "playedAt": 1.7e12}}


def add_card(profile):
    card = ok(profile.client.post("/api/scorecards", json={"sides": ["Us", "Them"]}))
    ok(profile.ask(f"/cards/{card['id']}", "PUT", {"token": card["token"]}))
    return card


def test_signing_out_takes_the_profiles_cards_and_results_and_leaves_a_game_that_it_refused(page):
    ann, bob = Profile.make(page), Profile.make(page, "Bob")
    own, bobs, card = ann.game(), bob.game(), add_card(ann)
    open_blank(page)
    ann.put_on(page)
    seats = [{"name": "Ann", "side": 0}, {"name": "CPU", "side": 1}]
    view = {
        "id": LOCAL,
        "seq": 9,
        "title": "All Fives",
        "hand_number": 1,
        "winner": 0,
        "seats": seats,
        "scores": [5, 0],
    }
    store(page, {f"game:{LOCAL}": {"id": LOCAL, "hostToken": None, "tokens": {"0": "t"}, "playedAt": 1}})
    call(page, "lib/storage/store", "noteView", view)
    store(
        page, held(bobs, {"0": bobs.tokens[0]}) | {f"score-pen:{card['id']}": {"token": card["token"], "proven": True}}
    )
    assert sync(page) == ""
    assert f"result:{LOCAL}" in ann.get("/values")["values"]
    assert [call(page, "screens/home/status", "isInProfile", each.id) for each in (own, bobs)] == [True, False]

    call(page, "screens/profile/leaving", "signOut")
    assert [bool(stored(page, f"game:{id}")) for id in (own.id, bobs.id, LOCAL)] == [False, True, True]
    cy = Profile.make(page, "Cy").put_on(page)
    assert sync(page) == ""
    assert (cy.get("/values")["values"], cy.get("/cards")["cards"], cy.tables()) == ({}, [], [])
    assert stored(page, f"score-pen:{card['id']}") is None


def test_a_proxys_404_removes_no_card_and_full_storage_stops_nothing_from_being_sent(page):
    ann = Profile.make(page)
    card = add_card(ann)
    open_blank(page)
    ann.put_on(page)
    page.route("**/api/scorecards/*", lambda route: route.fulfill(status=404, body="<h1>Not Found</h1>"))
    assert "status 404" in sync(page)
    assert [each["id"] for each in ann.get("/cards")["cards"]] == [card["id"]]

    page.unroute_all()
    store(page, {f"lesson:{number}": 1 for number in range(60)})
    page.evaluate("void (Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); })")
    assert "storage is full" in sync(page)
    assert len(ann.get("/values")["values"]) == 60


def test_values_are_read_again_only_after_one_is_written(page):
    ann = Profile.make(page)
    open_blank(page)
    ann.put_on(page)
    store(page, {"lesson:a": 1})
    for _ in range(2):
        call(page, "screens/profile/sync/index", "syncChanges")
    page.evaluate("""() => {
        const { getItem } = Storage.prototype;
        window.read = [];
        Storage.prototype.getItem = function (key) { return read.push(key) && getItem.call(this, key); };
    }""")
    call(page, "screens/profile/sync/index", "syncChanges")
    assert "allfives:lesson:a" not in page.evaluate("read")
    call(page, "lib/storage/store", "saveLevel", "hard")
    call(page, "screens/profile/sync/index", "syncChanges")
    assert set(ann.get("/values")["values"]) == {"lesson:a", "level"}


def test_a_seats_link_never_gets_the_token_of_another_player_on_the_device(page):
    ann = Profile.make(page)
    party = ann.game(Profile.make(page, "Bob"))
    ann.put_on(page)
    store(page, held(party, {"0": "profile", "1": party.tokens[1]}))
    party.tokens[0] = call(page, "net/handover", "seatTokenFor", party.id, "profile")
    assert party.look(0)["seat"] == 0


def test_a_profile_with_only_a_card_is_asked_about_and_a_full_one_can_be_signed_out_of(page):
    ann, bob = Profile.make(page), Profile.make(page, "Bob")
    add_card(ann)
    open_blank(page)
    ann.put_on(page)
    sync(page)
    sign_in(page, bob.code())
    expect(page.get_by_role("dialog", name="Merge two profiles?")).to_be_visible()
    button(page, "Cancel").tap()

    full = {"code": "profile_full", "message": "A profile holds 4 MB."}
    page.route("**/values", lambda route: route.fulfill(status=409, json=full))
    store(page, {"lesson:a": 1})
    button(page, "Sign out").tap()
    page.get_by_role("dialog").get_by_role("button", name="Sign out").tap()
    expect(page.get_by_role("alert")).to_contain_text(full["message"])
    button(page, "Sign out anyway").tap()
    expect(page.get_by_role("link", name="Profile", exact=True)).to_be_visible()


def test_removing_a_game_that_may_be_rated_says_that_it_can_be_lost(page):
    ann = Profile.make(page)
    ann.game(Profile.make(page, "Bob"), "all-fives")
    ann.put_on(page)
    page.goto("/")
    page.get_by_role("button", name="Remove").tap()
    expect(page.get_by_role("dialog")).to_contain_text("If it is rated and waits for you for 14 days, you lose it.")


def test_a_slow_game_warns_before_it_is_removed_and_can_be_played_after_the_profile_is_deleted(page):
    ann = Profile.make(page)
    play_until_turn_of(ann.game(Profile.make(page, "Bob"), "all-fives", pace="slow"), 1)
    ann.put_on(page)
    page.goto("/")
    page.get_by_role("button", name="Remove").tap()
    expect(page.get_by_role("dialog")).to_contain_text("If it waits for you for 14 days, you lose it.")
    page.goto("/profile")
    button(page, "Delete profile").tap()
    button(page, "Delete it").tap()
    expect(page.get_by_role("link", name="Profile", exact=True)).to_be_visible()
    games(page).tap()
    expect(hand(page).get_by_role("button").first).to_be_visible()
