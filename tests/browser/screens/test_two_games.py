"""Home, New table and the waiting room offer both games, and keep them apart."""

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits, view_of
from tests.browser.playing import button
from tests.browser.screens.test_new_table import radio, start


def table_on(page):
    page.wait_for_url("**/t/*")
    return page.url.rpartition("/")[2]


def seating(view):
    return [seat["level"] or seat["kind"] for seat in view["seats"]]


def test_42_starts_in_two_taps_and_is_remembered_and_all_fives_fetches_none_of_it(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    expect(page.get_by_role("link", name="Analyse")).to_be_visible()
    assert not [url for url in fetched if "texas42" in url]

    button(page, "Texas 42").tap()
    expect(page.get_by_label("Opponents").locator("option")).to_have_text(["easy", "medium", "hard", "expert"])
    expect(page.get_by_role("link", name="Analyse")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    button(page, "Play now").tap()
    view = view_of(page, table_on(page))
    assert (view["rules"], seating(view)) == ("texas-42", ["person", "easy", "medium", "easy"])

    page.goto("/")
    expect(button(page, "Texas 42")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Opponents").select_option("hard")
    button(page, "Play now").tap()
    assert seating(view_of(page, table_on(page))) == ["person", "hard", "hard", "hard"]


def test_the_list_and_the_record_tell_the_games_apart(page):
    page.route("**/api/summaries", lambda route: route.abort())
    page.goto("/healthz")
    page.evaluate(
        """async () => {
            const put = (key, value) => localStorage.setItem(`allfives:${key}`, JSON.stringify({version: 1, value}));
            const side = (seats, score) => ({seats, names: seats.map((seat) => `P${seat}`), score});
            const game = (id, more) => put(
                `game:${id}`, {id, tokens: {0: "t"}, playedAt: 1, standing: {seq: 9, hand: 9, winner: 0, ...more}});
            game("old", {title: "All Fives", sides: [side([0], 100), side([1], 45)]});
            const pairs = [side([0, 2], 7), side([1, 3], 1)];
            const levels = [null, "easy", "medium", "easy"];
            game("new", {title: "Texas 42", game: "texas-42", rules: "texas-42", sides: pairs, levels});
            const known = {at: 1, seat: 0, uncounted: null, gone: true};
            put("result:old", {...known, won: true, against: "hard"});
            put("result:lost", {...known, won: false, against: "easy", game: "texas-42"});
        }"""
    )
    page.goto("/")
    expect(page.locator("[data-id=new] .game-sides")).to_have_text("P0 & CPU 7 marks CPUs (easy) 1 mark")
    expect(page.locator("[data-id=new] a")).to_have_attribute("href", "/review?table=new")
    expect(page.locator("[data-id=old] a")).to_have_attribute("href", "/review?table=old")
    expect(page.get_by_role("region", name="Your record at All Fives").locator("li")).to_have_text("hard 1 won 0 lost")
    button(page, "Texas 42").tap()
    expect(page.get_by_role("region", name="Your record at Texas 42").locator("li")).to_have_text("easy 0 won 1 lost")
    assert page.evaluate("JSON.parse(localStorage['allfives:result:new']).value.game") == "texas-42"


def test_new_table_sends_42s_choices_and_loses_none_to_a_look_at_the_other_game(page):
    page.goto("/new?game=texas-42")
    radio(page, "Game", "Social 42").check()
    radio(page, "Keep score in", "Points").check()
    page.get_by_role("group", name="Your opponents").get_by_label("Seat 2", exact=True).select_option("medium")
    button(page, "All Fives").press("Enter")
    expect(radio(page, "Game", "All Fives")).to_be_checked()
    button(page, "Texas 42").press("Enter")
    expect(page.get_by_label("Points to win", exact=True)).to_have_value("250")
    page.get_by_label("Points to win", exact=True).fill("7")
    expect(page.get_by_role("alert")).to_have_text("The points to win must be from 50 to 1000.")
    page.get_by_label("Points to win", exact=True).fill("")
    view = start(page)
    assert (view["rules"], seating(view)) == ("social-42 scoring=points", ["person", "medium", "medium", "easy"])
    assert page.evaluate("Object.keys(localStorage).filter((key) => /level|setup/.test(key)).sort()") == [
        "allfives:last-setup:texas-42",
        "allfives:level:texas-42",
    ]


def test_a_friend_is_the_partner_unless_more_are_coming_and_cpus_fill_the_rest(page, open_page):
    page.goto("/")
    button(page, "Texas 42").tap()
    button(page, "Play a friend").tap()
    table = table_on(page)
    assert seating(view_of(page, table)) == ["person", "easy", "open", "easy"]
    guest = open_page()
    guest.goto(page.url)
    expect(guest.get_by_text("Your partner will be Player 1.")).to_be_visible()
    expect(guest).to_have_title("Texas 42")

    # The table must never be full on the way, or it would start.
    radio(page, "Who is joining you?", "One opponent").press("Space")
    expect(guest.get_by_text("Your partner will be a CPU.")).to_be_visible()
    expect(page.get_by_text("You and your friend each have a CPU partner.")).to_be_visible()
    radio(page, "Who is joining you?", "Two or three").press("Space")
    expect(guest.get_by_text("Waiting for 3 more")).to_be_visible()
    guest.get_by_label("Your name").fill("Bob")
    guest.keyboard.press("Enter")
    expect(button(page, "Seat 3: Bob, Your partner · Connected, Change")).to_be_visible()
    button(page, "Start now, with 2 CPUs").press("Enter")
    expect(page.get_by_role("group", name="Your tiles")).to_be_visible()
    assert seating(view_of(page, table)) == ["person", "medium", "person", "medium"]
    assert "texas-42" in guest.evaluate("localStorage['allfives:chosen-game']")


def test_a_game_that_cannot_be_fetched_says_so_and_the_other_still_starts(page):
    page.route("**/texas42/**", lambda route: route.abort())
    page.goto("/")
    button(page, "Texas 42").tap()
    expect(page.get_by_text("Texas 42 isn’t on this device yet")).to_be_visible()
    button(page, "All Fives").press("Enter")
    button(page, "Play now").press("Enter")
    assert view_of(page, table_on(page))["rules"] == "all-fives"


def test_the_default_games_code_on_home_is_no_sign_that_it_is_played(page):
    page.goto("/")
    button(page, "Texas 42").tap()
    page.reload()
    expect(page.get_by_text("Bid, name trump and take tricks.")).to_be_visible()
    in_use = """async () => {
        const app = document.querySelector("script[type=module]").src;
        return [...(await import(new URL("net/games-in-use.js", app))).gamesInUse];
    }"""
    assert page.evaluate(in_use) == ["texas42"]
