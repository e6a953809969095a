"""New table: what is chosen there is what is played."""

from playwright.sync_api import expect

from allfives.games import GAMES
from allfives.games.fives.rules.options import PRESETS, Rules
from tests.browser.pages import SIZES, assert_accessible, assert_fits, view_of

# Every value of every option that has a list of them, with the words that choose it.
HOUSE_RULES = {
    "spinner_ends": ("Counting a covered spinner", {"idle": "3 + 2 = 5", "count": "3 + 2 + 6 + 6 = 17"}),
    "spinners": ("Which doubles are spinners", {"first": "The first", "none": "None", "all": "All"}),
    "draw": ("When you can’t play", {"yes": "Draw", "no": "Pass"}),
    "reserve": ("Boneyard tiles never drawn", {0: "None", 1: "1", 2: "2"}),
    "claims": ("Who does the counting", {"auto": "The table", "muggins": "The players"}),
    "get_in": ("Smallest first score", {0: "Any", 5: "5", 10: "10", 15: "15", 20: "20"}),
    "blocked": ("A blocked hand pays", {"difference": "The difference", "total": "The total"}),
    "rounding": ("Round the pips left", {"sum": "All together", "each": "Hand by hand"}),
    "finish": ("Reaching the target wins", {"at-once": "At once", "hand-end": "After the hand"}),
    "first_lead": ("Who leads the first hand", {"heaviest": "Heaviest double", "lot": "Drawn by lot"}),
    "next_lead": ("Who leads after that", {"winner": "The winner", "domino": "Who went out", "rotate": "Each in turn"}),
}


def radio(page, group, answer):
    return page.get_by_role("group", name=group, exact=True).get_by_role("radio", name=str(answer)).first


def field(page, name):
    return page.get_by_label(name, exact=True)


def open_form(page):
    page.goto("/new")
    page.get_by_text("House rules", exact=True).click()


def start(page, seat=0):
    page.get_by_role("button", name="Start game").click()
    page.wait_for_url("**/t/*")
    return view_of(page, page.url.rpartition("/")[2], seat)


def shown_options(page):
    return page.evaluate(
        """() => ({
            teams: "no",
            pegging: "no",
            ...Object.fromEntries([...new FormData(document.querySelector("form"))].filter(([key]) => key !== "pace")),
            target: document.querySelector("#target").value,
            hand_size: document.querySelector("#hand_size").value,
        })"""
    )


def test_the_form_shows_each_presets_options_for_each_number_of_players(page):
    open_form(page)
    for preset in PRESETS:
        page.locator(f"[name=preset][value={preset}]").check()
        for players in GAMES[preset].players_of(preset):
            radio(page, "Number of players", players).check()
            wanted = {"preset": preset, "players": players, **Rules.parse(preset, players).options}
            assert shown_options(page) == {name: str(value) for name, value in wanted.items()}


def test_every_option_can_be_changed_reaches_the_table_and_is_remembered(page):
    open_form(page)
    radio(page, "Number of players", 4).check()
    page.get_by_role("switch", name="Partnerships").check()
    page.get_by_role("switch", name="Pegging").check()
    page.get_by_role("button", name="Raise: Points to win").click()
    page.get_by_role("button", name="Lower: Tiles dealt to each").click()
    wanted = {"teams": "yes", "target": 91, "hand_size": 4, "pegging": "yes"}
    for option, (question, answers) in HOUSE_RULES.items():
        for value, words in answers.items():
            radio(page, question, words).check()
            assert shown_options(page)[option] == str(value)
            wanted[option] = value
    assert all(wanted[option] != usual for option, usual in Rules.parse("all-fives", 4).options.items())
    chosen = shown_options(page)
    assert start(page)["options"] == wanted

    open_form(page)
    assert shown_options(page) == chosen
    expect(page.get_by_text("12 changed from All Fives")).to_be_visible()
    page.get_by_role("button", name="Back to the usual rules").click()
    assert start(page)["rules"] == "all-fives teams=yes target=91 pegging=yes"


def test_people_and_cpus_sit_where_they_were_put(page):
    page.goto("/new")
    radio(page, "Number of players", 4).check()
    field(page, "Seat 1").select_option(label="CPU · medium")
    field(page, "Seat 2").select_option(label="Me")
    field(page, "Name for seat 2").fill("<b>Zoë</b>")
    field(page, "Seat 4").select_option(label="On this device")
    seats = start(page, seat=3)["seats"]
    assert [seat["level"] or seat["name"] for seat in seats] == ["medium", "<b>Zoë</b>", "easy", "Player 4"]

    page.goto("/new")
    expect(field(page, "Name for seat 2")).to_have_value("<b>Zoë</b>")
    expect(field(page, "Name for seat 4")).to_have_value("")
    page.get_by_role("link", name="Home").click()
    page.get_by_role("button", name="Play now").click()
    page.wait_for_url("**/t/*")
    assert view_of(page, page.url.rpartition("/")[2])["seats"][0]["name"] == "<b>Zoë</b>"


def test_house_rules_outlast_a_change_of_preset_unless_they_would_undo_it(page):
    open_form(page)
    radio(page, "Number of players", 4).check()
    page.get_by_role("switch", name="Partnerships").check()
    radio(page, "Counting a covered spinner", "3 + 2 + 6 + 6").check()
    radio(page, "Which doubles are spinners", "None").check()
    radio(page, "Game", "Five-Up").check()
    radio(page, "Number of players", 3).check()
    assert start(page)["rules"] == "five-up spinner_ends=count"


def test_a_refusal_shows_its_reason_and_loses_no_choice(page):
    open_form(page)
    alert, button = page.get_by_role("alert"), page.get_by_role("button", name="Start game")
    field(page, "Tiles dealt to each").fill("9")
    radio(page, "Number of players", 4).check()
    expect(alert).to_contain_text("36 tiles")
    expect(alert).to_be_in_viewport()
    radio(page, "Number of players", 3).check()

    for typed in ["1001", "-5", "lots", "1,5"]:
        field(page, "Points to win").fill(typed)
        button.click()
        expect(alert).to_contain_text("from 5 to 1000")
    field(page, "Points to win").fill(" 061")
    field(page, "Name for seat 1").fill("Ann")

    field(page, "Seat 1").select_option("easy")
    expect(alert).to_contain_text("Every seat has a CPU")
    field(page, "Seat 1").select_option(label="Me")
    view = start(page)
    assert (view["rules"], len(view["seats"])) == ("all-fives hand_size=9 target=61", 3)
    assert view["seats"][0]["name"] == "Ann"


def test_a_long_name_is_refused_as_it_is_typed_by_the_servers_count(page):
    open_form(page)
    made = []
    page.on("request", lambda request: request.url.endswith("/api/tables") and made.append(request))
    field(page, "Seat 2").select_option(label="On this device")
    field(page, "Name for seat 2").fill("x" * 41)
    expect(page.get_by_text("at most 40 characters, and this one has 41")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Start game").tap()
    expect(field(page, "Name for seat 2")).to_be_focused()
    assert not made

    field(page, "Seat 2").select_option("easy")
    field(page, "Name for seat 1").fill("  " + "😀" * 20 + "e\u0301" * 20)
    expect(page.get_by_text("at most 40")).to_be_hidden()
    assert start(page)["seats"][0]["name"] == "😀" * 20 + "é" * 20


def test_a_remembered_choice_that_is_no_longer_offered_is_dropped(page):
    page.goto("/")
    last = {
        "rules": "chicken-foot wild=yes target=200",
        "seats": [{"kind": "person", "name": "Ann"}, {"kind": "cpu", "level": "wizard"}],
    }
    page.evaluate("async (last) => (await import('/static/lib/storage/store.js')).saveLastSetup(last)", last)
    page.goto("/new")
    view = start(page)
    assert (view["rules"], view["seats"][1]["level"]) == ("all-fives target=200", "easy")


def test_a_table_is_set_up_by_keyboard_alone(page):
    page.goto("/new")
    expect(radio(page, "Game", "All Fives")).to_be_checked()
    preset, target, players = [*["Tab"] * 5, "ArrowRight"], ["Tab", "Enter", *["Tab"] * 3], ["Tab", "ArrowRight"]
    for key in [*preset, *target, *players, "Tab", "Tab", "J", "o", "Enter"]:
        page.keyboard.press(key)
    page.wait_for_url("**/t/*")
    view = view_of(page, page.url.rpartition("/")[2])
    assert (view["rules"], len(view["seats"]), view["seats"][0]["name"]) == ("five-up target=50", 3, "Jo")


def test_the_form_comes_back_when_the_server_does(page):
    for source in "**/api/setup", "**/study/setup*":
        page.route(source, lambda route: route.abort(), times=1)
    page.goto("/new")
    expect(page.get_by_role("alert")).to_contain_text("Can’t reach the game")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Start game")).to_be_visible()


def test_the_form_is_accessible_at_every_size(open_page):
    page = open_page(reduced_motion="reduce")
    open_form(page)
    radio(page, "Number of players", 4).check()
    field(page, "Seat 3").select_option(label="On this device")
    field(page, "Tiles dealt to each").fill("9")
    expect(page.get_by_role("alert")).to_contain_text("36 tiles")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("button", name="Start game")).to_be_in_viewport(ratio=1)
        assert_fits(page)
        assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)
