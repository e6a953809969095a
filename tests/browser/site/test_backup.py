"""Saving everything to a file, and opening it on another device. tests/js/backup has the rules of merging."""

import codecs
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits, start_game
from tests.browser.playing import HURRY, button, hand, places, playable
from tests.browser.screens.score.cards import expect_scores, open_card
from tests.browser.serving import Server
from tests.js.backup.test_format import FORMAT_1

SAVE, OPEN = "Save everything to a file", "Open a saved file"
ALL_OF_IT = "2 games, 1 scorecard, 1 result, progress in Learn and settings."


def open_sheet(page):
    if not button(page, SAVE).is_visible():
        button(page, "Save or open a file").tap()


def save(page):
    open_sheet(page)
    with page.expect_download() as download:
        button(page, SAVE).tap()
    return download.value


def choose(page, content, name="saved.json"):
    open_sheet(page)
    with page.expect_file_chooser() as chooser:
        button(page, OPEN).tap()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def take_in(page, content, words):
    choose(page, content)
    expect(page.get_by_role("dialog", name="Opened your file")).to_contain_text(words)
    button(page, "Done").tap()
    # A game's row may now lie under that tap, where a second one is ignored for a moment.
    expect(page.locator("html.just-tapped")).to_have_count(0)


def problem(page):
    return page.get_by_role("dialog").get_by_role("alert")


def play_one(page, link, choice=0):
    """Opens a game from Home, and plays a tile."""
    link.tap()
    tile = playable(page).nth(choice)
    name = tile.get_attribute("aria-label")[:3]
    tile.tap()
    if places(page).count():
        places(page).first.tap()
    expect(hand(page).get_by_role("button", name=re.compile(f"^{name}"))).to_have_count(0)
    page.go_back()


def score(page, link, key, *scores):
    page.get_by_role("link", name="Keep score").tap()
    page.locator(".score-recent").wait_for()
    for summary in page.locator(".score-recent summary").all():
        summary.tap()
    page.get_by_role("link", name=link).tap()
    button(page, key).tap()
    expect_scores(page, *scores)
    page.go_back()
    page.go_back()


def test_what_went_two_ways_on_two_devices_is_kept_both_ways_and_plays_on(open_site):
    phone, tablet = (open_site(service_workers="block", reduced_motion="reduce") for _ in range(2))
    for page in phone, tablet:
        page.add_init_script(HURRY)
        page.goto("./")
        take_in(page, FORMAT_1.read_bytes(), f"Added: {ALL_OF_IT}")
        expect(page.get_by_role("heading", name="Your record")).to_be_visible()
    for choice, page in enumerate([phone, tablet]):
        play_one(page, page.get_by_role("link", name="Continue"), choice)
    score(phone, "Zoë 15", "5 for 李", 15, 5)
    score(tablet, "Zoë 15", "10 for 李", 15, 10)

    take_in(tablet, save(phone).path().read_bytes(), re.compile("twice: 1 game and 1 scorecard.*the latest card"))
    expect(tablet.get_by_role("link", name="Continue")).to_have_count(2)
    copy = phone.locator(".game.going").get_attribute("data-id")
    play_one(tablet, tablet.locator(f".game.going:not([data-id='{copy}']) a"))
    score(tablet, "Zoë 15 李 5", "15 for 李", 15, 20)

    back = save(tablet).path().read_bytes()
    take_in(phone, back, "Brought up to date: 1 game and 1 scorecard.")
    take_in(phone, back, "Already here: 3 games, 2 scorecards, 1 result")


def test_a_tab_that_lacked_a_game_opens_it_once_another_tab_has_it(open_site):
    home = open_site(service_workers="block", reduced_motion="reduce")
    other = home.context.new_page()
    other.goto("./#/t/local-fMJbUXgsZtMFY3I7")
    expect(other.get_by_text("This game is not on this device")).to_be_visible()
    home.goto("./")
    take_in(home, FORMAT_1.read_bytes(), "Added")
    playable(other).first.wait_for(timeout=60_000)


def test_a_served_game_moves_by_a_file_that_notepad_has_saved_again(open_page):
    phone, tablet = open_page(), open_page()
    table = start_game(phone, seats=("Zoë", "cpu:easy"))
    expect(hand(phone)).to_be_visible()
    phone.goto("/")
    downloads = []
    phone.on("download", lambda download: downloads.append(download))
    open_sheet(phone)
    with phone.expect_download() as download:
        button(phone, SAVE).evaluate("(button) => [button.click(), button.click()]")
    name = download.value.suggested_filename
    assert re.fullmatch(r"allfives-\d{4}-\d\d-\d\d-\d{4}\.json", name)
    expect(phone.get_by_role("dialog").get_by_role("status")).to_have_text(
        f"Saved as “{name}”, with 1 game and settings."
    )
    assert_fits(phone)
    assert_accessible(phone)
    assert len(downloads) == 1

    text = json.dumps(json.loads(download.value.path().read_text()), indent=2, ensure_ascii=False)
    tablet.goto("/")
    take_in(tablet, codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"), "Added: 1 game")
    tablet.locator(f".game[data-id='{table}'] a").tap()
    expect(hand(tablet).get_by_role("button").first).to_be_visible()


@pytest.mark.parametrize("thing", ["game", "scorecard"])
def test_a_servers_things_move_to_its_other_address_but_not_to_another_server(open_page, server, tmp_path, thing):
    laptop, phone = open_page(), open_page()
    start_game(laptop) if thing == "game" else open_card(laptop, server)
    laptop.goto("/")
    content = save(laptop).path().read_bytes()
    with Server(tmp_path) as other:
        phone.goto(other.url)
        take_in(phone, content, f"Left out: 1 {thing} that can be opened only at {server.url}")
    phone.goto(f"http://localhost:{server.port}/")
    phone.route("**/api/**", lambda route: route.abort())
    take_in(phone, content, "If that is this server, open the file again")
    phone.unroute("**/api/**")
    take_in(phone, content, f"Added: 1 {thing}")
    phone.route("**/api/**", lambda route: route.abort())
    take_in(phone, content, f"Already here: 1 {thing}")


def test_a_wrong_file_and_failing_storage_are_explained_and_harm_nothing(page, tmp_path):
    page.goto("/")
    choose(page, FORMAT_1.read_bytes()[:2000], "<b>half</b>.json")
    expect(problem(page)).to_contain_text("“<b>half</b>.json” is cut short")
    with (tmp_path / "film.mov").open("wb") as film:
        film.truncate(3 * 10**9)
    page.locator("input[type=file]").set_input_files(tmp_path / "film.mov")
    expect(problem(page)).to_contain_text("“film.mov” is too large: it has 3000 MB, and a saved file has at most 50 MB")

    page.evaluate(
        """() => {
            let filler = "";
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                try {
                    localStorage.filler = filler + "x".repeat(size);
                    filler = localStorage.filler;
                } catch {}
            }
            localStorage.filler = filler.slice(1500);
        }"""
    )
    choose(page, FORMAT_1.read_bytes())
    expect(problem(page)).to_contain_text("storage is full")
    assert page.evaluate("Object.keys(localStorage)") == ["filler"]
    page.evaluate("delete localStorage.filler")
    take_in(page, FORMAT_1.read_bytes(), f"Added: {ALL_OF_IT}")

    page.evaluate(
        "() => { IDBDatabase.prototype.transaction = () => { throw new DOMException('', 'SecurityError'); } }"
    )
    save(page)
    expect(problem(page)).to_contain_text("The file lacks the games")
    choose(page, FORMAT_1.read_bytes())
    expect(problem(page)).to_contain_text("storage is blocked")


def test_an_iphones_home_screen_app_offers_the_file_to_its_share_sheet(page):
    page.add_init_script(
        """Object.assign(navigator, {standalone: true, canShare: () => true, share: async ({files}) => {
            if (window.shared) throw new DOMException("", "AbortError");
            window.shared = await files[0].text();
        }})"""
    )
    page.goto("/")
    open_sheet(page)
    for words in "Saved as", "No file was saved.":
        button(page, SAVE).tap()
        expect(page.get_by_role("dialog")).to_contain_text(words)
    assert json.loads(page.evaluate("shared"))["format"] == "allfives-saved-file"


def test_a_file_that_took_too_long_for_the_share_sheet_is_offered_on_another_tap(page):
    page.add_init_script(
        """Object.assign(navigator, {standalone: true, canShare: () => true, share: async ({files}) => {
            if (!event?.target.closest?.("[aria-label='Your file is ready']")) {
                throw new DOMException("", "NotAllowedError");
            }
            window.shared = files[0].name;
        }})"""
    )
    page.goto("/")
    open_sheet(page)
    for choice, words in ("Close", "No file was saved."), ("Save it", "Saved as"):
        button(page, SAVE).tap()
        button(page.get_by_role("dialog", name="Your file is ready"), choice).tap()
        expect(page.get_by_role("dialog").first).to_contain_text(words)
    assert page.evaluate("shared").endswith(".json")
