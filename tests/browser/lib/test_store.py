"""What the browser keeps: versioned, shared by tabs, and never the reason that a game cannot be played."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import BLANK, start_game, stored_game
from tests.browser.playing import hand, playable

DEFAULTS = {"speed": "normal", "sound": False, "countMyself": False, "tapToDraw": False, "sortHand": False}
DEFAULTS |= {"chime": False, "phrases": True, "showCounts": False, "showUnseen": False, "showLacks": False}
DEFAULTS |= {"large": False, "scoreTrack": False}


@pytest.fixture
def page(open_page):
    """Home gets no news of these made-up games."""
    page = open_page()
    page.context.route("**/api/summaries", lambda route: route.abort())
    return page


def store(page, name, *arguments):
    return page.evaluate(
        "async ([name, args]) => (await import('/static/lib/storage/store.js'))[name](...args)", [name, list(arguments)]
    )


def game(table, **changes):
    return {"id": table, "hostToken": "h", "tokens": {"0": "t"}, "playedAt": 1, **changes}


def view(table, seq, scores):
    seats = [{"name": name, "side": seat % 2} for seat, name in enumerate(["Ann", "Bob", "Cy", "Di"])]
    return {
        "id": table,
        "seq": seq,
        "title": "Bones",
        "hand_number": 2,
        "winner": None,
        "seats": seats,
        "scores": scores,
    }


def put(page, items):
    page.evaluate("(items) => Object.assign(localStorage, items)", items)


def test_two_tabs_keep_each_others_games_and_settings(page):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto("/")
        assert store(tab, "listGames") == []
        assert store(tab, "getSettings") == DEFAULTS
    store(page, "saveGame", game("one"))
    store(page, "saveSettings", {"speed": "slow"})
    store(other, "saveGame", game("two"))
    other.wait_for_function("() => localStorage.length === 3")
    store(other, "saveSettings", {"sound": True})
    assert {each["id"] for each in store(other, "listGames")} == {"one", "two"}
    assert store(other, "getSettings") == DEFAULTS | {"speed": "slow", "sound": True}


def test_a_view_updates_only_this_browsers_games_and_never_backwards(page):
    page.goto("/")
    store(page, "saveGame", game("mine"))
    for seen in [view("mine", 5, [20, 10]), view("mine", 4, [0, 0]), view("watched", 1, [0, 0])]:
        store(page, "noteView", seen)
    (mine,) = store(page, "listGames")
    assert mine["standing"]["sides"] == [
        {"seats": [0, 2], "names": ["Ann", "Cy"], "score": 20},
        {"seats": [1, 3], "names": ["Bob", "Di"], "score": 10},
    ]
    store(page, "removeGame", "mine")
    store(page, "noteView", view("mine", 6, [25, 10]))
    assert store(page, "listGames") == []


def test_data_from_a_newer_release_is_refused_by_name_and_left_untouched(page):
    newer = {
        "allfives:game:next": json.dumps({"version": 7, "value": game("next")}),
        "allfives:settings": json.dumps({"version": 7, "value": {"speed": "slow"}}),
    }
    page.goto("/")
    put(page, newer)
    page.reload()
    expect(page.get_by_text("A newer allfives saved data in this browser (format 7")).to_be_visible()
    assert store(page, "getGame", "next") is None
    assert store(page, "getSettings") == DEFAULTS

    store(page, "saveSettings", {"speed": "fast"})
    store(page, "saveGame", game("next"))
    store(page, "removeGame", "next")
    assert store(page, "getSettings")["speed"] == "fast"
    assert page.evaluate("({...localStorage})") == newer


def test_damaged_values_are_passed_over(page):
    def kept(value):
        return json.dumps({"version": 1, "value": value})

    damaged = ["{", "null", "[]", '"text"', kept(None), kept(7), kept({"speed": "warp", "sound": "yes", "seats": 3})]
    page.goto("/")
    store(page, "saveGame", game("good"))
    store(page, "saveGame", game("scoreless", standing={"sides": [None], "winner": 4}, playedAt="then"))
    store(page, "saveGame", game("seatless", tokens=None))
    for text in damaged:
        put(page, dict.fromkeys(["allfives:game:bad", "allfives:settings", "allfives:last-setup"], text))
        assert [each["id"] for each in store(page, "listGames")] == ["good", "scoreless"]
        assert store(page, "getLastSetup") is None
        assert store(page, "getSettings") == DEFAULTS
        store(page, "saveSettings", {"sound": True})
        assert store(page, "getSettings") == DEFAULTS | {"sound": True}
    page.reload()
    expect(page.get_by_role("listitem")).to_have_count(2)


BLOCKED = """Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})"""
FULL = """for (let size = 1 << 23, key = 0; size; key++) {
    try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
}"""


@pytest.mark.parametrize("trouble", [BLOCKED, FULL], ids=["blocked", "full"])
def test_a_game_can_be_played_without_storage_and_the_player_is_warned(page, trouble):
    page.goto("/")
    page.evaluate(f"() => {{ {trouble} }}")
    page.get_by_role("button", name="Play now").tap()
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    expect(page.get_by_role("group", name="Your tiles").get_by_role("button").first).to_be_visible()
    page.go_back()
    expect(page.get_by_role("region", name="Your games").get_by_role("link")).to_have_count(1)


def test_storage_that_fills_up_loses_no_game_that_it_had(page):
    page.goto("/")
    table = start_game(page)
    expect(hand(page)).to_be_visible()
    seats = stored_game(page, table)["tokens"]
    page.evaluate(f"() => {{ {FULL} }}")
    page.go_back()
    page.get_by_role("button", name="Play now").tap()
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    page.goto(f"/t/{table}")
    expect(playable(page).first).to_be_visible()
    assert stored_game(page, table)["tokens"] == seats


def test_each_kind_of_value_is_upgraded_from_any_older_version(page):
    page.goto("/")
    older = {f"allfives:list:{n}": json.dumps({"version": n, "value": ["kept"]}) for n in (0, 1, 2, 3, 4)}
    older["allfives:list:damaged"] = json.dumps({"version": 1, "value": None})
    put(page, older)
    versioned = """new (await import("/static/lib/storage/versioned-store.js"))
        .VersionedStore("list:", [(v) => [...v, 2], (v) => [...v, 3]])"""
    read = page.evaluate(f"async () => {{ const s = {versioned}; return s.ids().sort().map((id) => s.read(id)); }}")
    assert read == [None, ["kept", 2, 3], ["kept", 3], ["kept"], None, None]
    assert page.evaluate("({...localStorage})") == older

    page.evaluate(f"async () => {versioned}.write([], '1')")
    store(page, "saveSettings", {"sound": True})
    stored = page.evaluate("({...localStorage})")
    assert [json.loads(stored[f"allfives:{key}"])["version"] for key in ("list:1", "settings")] == [3, 1]


def test_a_profiles_token_is_never_kept_as_a_seats(page):
    page.goto(BLANK)
    store(page, "saveGame", game("a", hostToken="p.x", tokens={"0": "p.x", "1": "t"}))
    assert store(page, "getGame", "a") == game("a", hostToken=None, tokens={"0": "profile", "1": "t"}, standing=None)
