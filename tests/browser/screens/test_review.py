"""The review's pages, and the record on Home."""

import re
from pathlib import Path

from playwright.sync_api import expect

from allfives.core.review.findings import loss_in_words
from tests.browser.offline import eventually
from tests.browser.pages import DESKTOP, LANDSCAPE, assert_accessible, assert_fits, stored_game
from tests.games.fives.coach.review.test_real_tables import SEEN
from tests.js.backup.test_format import FORMAT_1
from tests.loops import polls

AT_A_REVIEW = re.compile(r"/review/[\w-]{16}$")
COMPILING_MS = 300_000
SCORED = "(id) => [JSON.parse(localStorage[`allfives:result:${id}`]).value].find((result) => 'loss' in result)"
GAME = (Path(__file__).parents[2] / "data" / "game.txt").read_text(encoding="utf-8")
# Ann passes over 6-3, which scores 15.
OPENING = GAME.partition("Ann: 4-2 on")[0]


def tile(page, name):
    return page.get_by_role("group", name="Your tiles").get_by_role("button", name=name)


def check(page):
    assert_fits(page)
    assert_accessible(page)


def finished_game(page, level, preset="all-fives"):
    """A short game on this browser's list, played through the API. Returns its id and its last view."""
    setup = {"rules": f"{preset} target=15", "seats": [{"kind": "cpu", "level": level}, {"kind": "person", "name": ""}]}
    table = page.evaluate("async (setup) => (await import('/static/net/start-game.js')).startGame(setup)", setup)
    url, headers = f"/api/tables/{table}", {"Authorization": f"Bearer {stored_game(page, table)['tokens']['1']}"}
    for _ in polls():
        if (view := page.request.get(url, headers=headers).json())["phase"] == "over":
            break
        if view["legal"] or view["phase"] == "between-hands":
            action = {"seq": view["seq"], "play": view["legal"][0]} if view["legal"] else {}
            page.request.post(f"{url}/actions", headers=headers, data=action or {"ready": view["hand_number"] + 1})
    note(page, view)
    return table, view


def note(page, view):
    page.evaluate("async (view) => (await import('/static/lib/storage/store.js')).noteView(view)", view)


def test_a_record_is_reviewed_tried_again_and_stepped_through(open_page):
    page = open_page(reduced_motion="reduce")
    page.goto("/")
    page.get_by_role("link", name="Analyse").tap()
    page.get_by_role("link", name="Review a record").tap()
    page.get_by_role("textbox").fill(OPENING.replace("6-1 on", "5-5 on"))
    page.get_by_role("button", name="Review").tap()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("line 10: .*5-5"))
    check(page)
    saved = OPENING.replace("Bob", "<b>Zoë</b>").encode("utf-16")
    page.locator("[type=file]").set_input_files({"name": "game.txt", "mimeType": "text/plain", "buffer": saved})
    page.wait_for_url(AT_A_REVIEW)
    expect(page.get_by_text(re.compile("^Ann .* chance .* costlier mistakes"))).to_be_visible(timeout=COMPILING_MS)
    expect(page.get_by_role("rowheader")).to_have_text(["Ann", "<b>Zoë</b>"])
    skill, luck, result = (int(each[:-1].replace("−", "-")) for each in page.locator(".balance b").all_inner_texts())
    assert skill + luck == result
    card = page.get_by_role("listitem").filter(has_text="Hand 1, play 2")
    expect(card).not_to_contain_text("Scores 15")
    card.get_by_role("button", name="Show").tap()
    expect(card).to_contain_text(re.compile("Played 6-1 on 6-6.*Better 6-3 on 6-6.*Scores 15"))
    check(page)

    card.get_by_role("link", name="Try again").tap()
    expect(page.get_by_text("Find the best play")).to_be_visible()
    tile(page, "6-1").tap()
    expect(page.get_by_text("That’s the play from the game")).to_be_visible()
    expect(page.locator(".retry-words p")).to_contain_text("scores nothing")
    page.get_by_role("button", name="Try again").press("Enter")
    expect(page.get_by_text("Find the best play")).to_be_visible()
    tile(page, "6-3").press("Enter")
    expect(page.get_by_text("That’s the best play")).to_be_visible()
    expect(tile(page, "6-3")).to_have_count(0)
    check(page)

    page.get_by_role("link", name="Done").tap()
    page.get_by_role("link", name="Step through the game").tap()
    expect(page.get_by_text("Play 1 of 3")).to_be_visible()
    page.keyboard.press("ArrowRight")
    options = page.get_by_role("group", name="Chance to win after each play").get_by_role("button")
    expect(options).to_have_count(3)
    expect(options.first).to_have_text(re.compile(r"6-3 on 6-6 \d+\.\d% Best · scores 15"))
    check(page)
    for width, height in (LANDSCAPE, DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)

    page.get_by_role("combobox", name="Whose game").select_option(index=1)
    expect(tile(page, "4-4")).to_be_visible()
    expect(tile(page, "6-3")).to_have_count(0)
    page.get_by_role("slider").tap(position={"x": 2, "y": 10})
    expect(page.get_by_text("Only one play here.")).to_be_visible()
    expect(options).to_have_count(0)
    page.get_by_role("button", name="Forward").tap()
    page.wait_for_url(re.compile(r"\?seat=1&hand=1&play=2$"))
    page.reload()
    expect(page.get_by_text("Play 2 of 3")).to_be_visible()
    expect(tile(page, "4-4")).to_be_visible()


def test_any_play_as_good_as_the_best_is_accepted(page):
    page.goto("/review")
    titles = page.evaluate(
        """async () => {
            const {compare} = await import("/static/screens/review/retry.js");
            const options = [[0.6, 0], [0.595, 0.003], [0.57, 0.003], [0.5, 0.003], [0.4, 0.01]]
                .map(([chance, error], play) => ({play, chance, error}));
            return options.map((option) => compare({options, play: 3, grade: "blunder"}, option).title);
        }"""
    )
    assert titles == [
        "That’s the best play",
        "As good as the best",
        "Better, but not the best",
        "That’s the play from the game",
        "Worse than in the game",
    ]


def test_home_keeps_a_record_without_practice_and_leads_to_each_review(page):
    page.goto("/")
    table, view = finished_game(page, "easy")
    _, practice = finished_game(page, "medium")
    note(page, practice | {"seq": practice["seq"] + 1, "practice": True})
    page.reload()
    record = page.get_by_role("region", name="Your record").get_by_role("listitem")
    tally = ["easy 1 won 0 lost" if view["winner"] == 1 else "easy 0 won 1 lost"]
    expect(record).to_have_text(tally)
    result = page.wait_for_function(SCORED, arg=table, timeout=COMPILING_MS).json_value()
    # So short a game may have had no choice in it.
    if result["choices"]:
        expect(page.get_by_text("given up per choice")).to_contain_text(re.compile(r"\d\.\d%"))
        assert set(result["levels"]) == {"easy", "medium", "hard"}
    check(page)

    page.locator(f"a[href$='{table}']").tap()
    page.wait_for_url(AT_A_REVIEW)
    expect(page.get_by_role("combobox", name="Whose game")).to_have_value("You")
    mine = page.get_by_role("row").filter(has_text="You")
    expect(mine).to_contain_text(f"in {result['choices']} choice" if result["choices"] else "No choice")
    page.get_by_role("link", name="Step through the game").tap()
    expect(page.locator(".seat").first).to_contain_text("CPUeasy")
    page.go_back()
    page.go_back()
    page.get_by_role("button", name="Remove All Fives").last.tap()
    page.get_by_role("button", name="Remove", exact=True).tap()
    expect(page.locator(f"a[href$='{table}']")).to_have_count(0)
    page.reload()
    expect(record).to_have_text(tally)


def test_a_loss_never_seems_to_have_reached_the_next_grade(page):
    page.goto("/review")
    losses = [0.0499, 0.05, 0.227]
    worded = "async (losses) => losses.map((await import('/static/screens/review/marks.js')).lossInWords)"
    assert page.evaluate(worded, losses) == list(map(loss_in_words, losses)) == ["4.9%", "5.0%", "22.7%"]


def test_a_practice_game_says_you_fits_a_short_phone_and_is_played_on_from(open_page):
    page = open_page((375, 553), reduced_motion="reduce")
    record = OPENING.replace("Ann", "Player").replace("\nhand 1", "practice: yes\n\nhand 1")
    id = page.request.post("/api/reviews", data={"record": record}).json()["id"]
    page.goto("/review")
    reason = page.evaluate(
        """async (id) => {
            (await import("/static/lib/storage/review-origins.js")).saveOrigin(id, {table: null, seat: 0});
            const {Viewer} = await import("/static/screens/review/viewer.js");
            const viewer = new Viewer(await (await fetch(`/api/reviews/${id}`)).json(), "1");
            return viewer.reason({seat: 1, why: "Player must draw. You leave Player 2 and Player no score."});
        }""",
        id,
    )
    assert reason == "Your opponent must draw. You leave Player 2 and your opponent no score. (Here “you” is Bob.)"
    page.goto(f"/review/{id}?seat=1")
    expect(page.get_by_role("rowheader")).to_have_text(["You", "Bob"], timeout=COMPILING_MS)
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    page.get_by_role("link", name="Step through the game").tap()
    expect(page.locator(".seats")).to_contain_text("You")
    assert "Player" not in page.locator("main").inner_text()

    page.goto(f"/review/{id}?hand=1&play=2")
    expect(page.locator(".graded")).to_contain_text("Bob led 6-6.")
    expect(tile(page, "6-3")).to_be_in_viewport(ratio=1)
    check(page)
    page.get_by_role("button", name="Play on from here").tap()
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url(re.compile("/t/"))
    expect(tile(page, "6-3")).to_be_visible()


def test_a_record_from_a_real_table_shows_its_warning_and_who_is_not_graded(page):
    page.goto("/review")
    page.get_by_role("textbox").fill(SEEN)
    page.get_by_role("button", name="Review").tap()
    page.wait_for_url(AT_A_REVIEW)
    page.reload()
    expect(page.get_by_text("line 7:")).to_be_visible()
    expect(page.get_by_role("row").filter(has_text="Bob")).to_contain_text("Tiles not known", timeout=COMPILING_MS)
    expect(page.get_by_role("option", name="Bob (not known)")).to_be_disabled()
    # A value there would put the record into a saved file.
    assert not page.evaluate("Object.keys(localStorage).filter((key) => key.includes('review:'))")


def test_a_short_phone_shows_the_whole_layout_and_plays_on_after_the_last_hand(open_page):
    page = open_page((375, 553), reduced_motion="reduce")
    id = page.request.post("/api/reviews", data={"record": GAME.partition("\nhand 2")[0]}).json()["id"]
    page.goto(f"/review/{id}?hand=1&play=14")
    expect(page.locator(".board-tile")).to_have_count(13)
    expect(page.locator(".board.is-cropped")).to_have_count(0)
    page.get_by_role("button", name="Play on from here").tap()
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url(re.compile("/t/"))


def test_a_link_can_carry_its_record_and_one_cut_short_says_so(page):
    page.goto("/review")
    pack = "async (text) => (await import('/static/screens/review/packed-record.js')).packRecord(new Blob([text]))"
    link = f"/review/local-{'a' * 16}?seat=1&record={page.evaluate(pack, OPENING.replace('Bob', 'Zoë'))}"
    page.goto(link[:-20])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.goto(f"{link}).")
    expect(page.get_by_role("heading", name="Zoë’s costliest plays")).to_be_visible()
    page.get_by_role("button", name="Share").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download record").tap()
    assert "players: Ann, Zoë" in download.value.path().read_text(encoding="utf-8")


def test_a_review_of_muggins_says_that_missed_claims_are_left_out(page):
    page.goto("/")
    table, _ = finished_game(page, "easy", "muggins")
    page.goto(f"/review?table={table}")
    expect(page.get_by_text("not claims or calls")).to_be_visible()


def test_a_review_that_fails_says_why(page):
    failure = {"code": "kernel_failed", "message": "The coach's compiled code cannot be loaded."}
    page.route("**/api/reviews", lambda route: route.fulfill(status=503, json=failure), times=1)
    page.route("**/findings?*", lambda route: route.fulfill(status=503, json=failure))
    page.goto("/review")
    page.get_by_role("textbox").fill(OPENING)
    page.get_by_role("button", name="Review").tap()
    expect(page.get_by_role("alert")).to_have_text(failure["message"])
    page.get_by_role("button", name="Review").tap()
    expect(page.get_by_role("status")).to_have_text(failure["message"])


def test_a_slow_record_says_that_it_is_being_read(page):
    held = []
    page.route(re.compile(r"/api/reviews(/[\w-]+)?$"), lambda route: held.append(route))
    page.goto("/review")
    page.get_by_role("textbox").fill(OPENING)
    page.get_by_role("button", name="Review").tap()
    for words in "Reading…", "Reading the record…":
        expect(page.get_by_text(words)).to_be_visible()
        eventually(page, lambda: held)
        held.pop().continue_()
    expect(page.get_by_text("Reading")).to_have_count(0)
    expect(page.get_by_role("heading", level=1)).to_have_count(1)


def test_a_saved_file_is_told_from_a_record(page):
    page.goto("/review")
    page.locator("input[type=file]").set_input_files(FORMAT_1)
    expect(page.get_by_role("alert")).to_contain_text("not a record. Open it with “Save or open a file” on Home.")


def test_a_review_that_does_not_exist_offers_to_open_a_record(open_page):
    page = open_page()
    page.goto(f"/review/{'a' * 16}")
    expect(page.get_by_role("alert")).to_contain_text("no such review")
    page.get_by_role("link", name="Review a record").tap()
    expect(page.get_by_role("heading", name="Review a record")).to_be_visible()
