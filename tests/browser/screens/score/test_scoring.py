"""One phone in the middle of a table."""

import csv

from playwright.sync_api import expect

from tests.browser.pages import LANDSCAPE, PHONE, assert_accessible, assert_fits
from tests.browser.screens.score.cards import (
    await_sent,
    button,
    close,
    correct,
    domino,
    expect_scores,
    open_card,
    open_entry,
    tap,
)

LONG_NAMES = ["Bartholomew Featherstonehaugh-Cholmond", "María de los Ángeles Fernández", "W" * 40, "<b>Zoë</b> 李"]


def test_two_taps_start_a_card_and_names_are_remembered(page):
    page.goto("/")
    assert not page.evaluate("isSecureContext")
    page.get_by_role("link", name="Keep score").click()
    tap(page, "Start", "15 for Player 1", "More for Player 2", "35")
    expect_scores(page, 15, 35)

    page.get_by_role("link", name="All cards").click()
    page.get_by_role("textbox", name="Player 1").fill("W" * 41)
    expect(page.get_by_text("at most 40 characters")).to_be_visible()
    page.get_by_role("radio", name="Teams").check()
    page.get_by_role("radio", name="Bones").check()
    page.get_by_label("Team 1").fill("Ann & Cy")
    page.get_by_label("Points to win", exact=True).fill("2000")
    tap(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("from 5 to 1000")
    assert_accessible(page)
    assert_fits(page)
    page.get_by_label("Points to win", exact=True).fill("200")
    tap(page, "Start", "5 for Ann & Cy")
    expect(page.get_by_role("log")).to_contain_text("it takes 10 to get in")
    expect_scores(page, 0, 0)

    page.goto("/score")
    expect(page.get_by_role("link", name="Ann & Cy 0 Team 2 0")).to_be_visible()
    tap(page, "Start")
    expect(page.get_by_role("heading", name="Bones to 200")).to_be_visible()
    expect(button(page, "5 for Ann & Cy")).to_be_visible()


def test_correcting_an_entry_from_three_hands_ago_unwins_the_game(page, server):
    card = open_card(page, server)
    tap(page, "More for Ann", "50")
    domino(page, "Ann", "Bob", 13)
    domino(page, "Bob", "Ann", 22)
    domino(page, "Ann", "Bob", 18)
    tap(page, "20 for Ann")
    expect(page.get_by_role("log")).to_contain_text("Ann wins!")
    expect(page.get_by_role("group", name="Ann")).to_contain_text("1 won")

    correct(page, "Ann +50", 5)
    expect_scores(page, 60, 20)
    expect(page.get_by_role("log")).not_to_contain_text("wins")
    expect(page.get_by_role("group", name="Ann")).not_to_contain_text("won")
    await_sent(page)
    assert (card.stored()["scores"], card.stored()["winner"]) == ([60, 20], None)

    tap(page, "Undo the correction")
    expect_scores(page, 105, 20)
    tap(page, "Undo Ann’s 20")
    open_entry(page, "Ann +50")
    page.get_by_role("radio", name="Bob").check()
    tap(page, "Save")
    close(page, "Entries")
    expect_scores(page, 35, 70)
    open_entry(page, "Bob +50")
    tap(page, "Remove")
    close(page, "Entries")
    expect_scores(page, 35, 20)
    tap(page, "Undo the removal")
    await_sent(page)
    assert card.stored()["scores"] == [35, 70]


def test_undoing_a_removal_puts_the_entry_back_in_its_place(page, server):
    card = open_card(page, server, rules="bones")
    tap(page, "10 for Ann", "5 for Ann")
    domino(page, "Bob", "Ann", 20)
    open_entry(page, "Ann +10")
    tap(page, "Remove")
    close(page, "Entries")
    expect_scores(page, 0, 20)
    tap(page, "Undo the removal")
    expect_scores(page, 15, 20)
    await_sent(page)
    entries = [(entry["awarded"], entry["ends_hand"]) for entry in card.stored()["entries"]]
    assert entries == [(10, False), (5, False), (20, True)]


def test_a_hand_is_corrected_in_pips_and_its_leader_shows_once_the_win_is_gone(page, server):
    card = open_card(page, server, ["Ann & Cy", "Bob & Di"], "all-fives teams=yes target=50")
    page.get_by_role("link", name="All cards").click()
    page.get_by_role("link", name="Ann & Cy").click()
    tap(page, "End hand", "Cy")
    page.get_by_label("Pips left with Bob").fill("41")
    page.go_back()
    page.get_by_role("link", name="Ann & Cy").click()
    tap(page, "End hand")
    page.get_by_label("Pips left with Di").fill("9")
    tap(page, "Score it")
    expect(page.get_by_role("log")).to_contain_text("Ann & Cy win!")

    open_entry(page, "+50")
    tap(page, "Correct it in pips")
    expect(page.get_by_label("Pips left with Di")).to_have_value("9")
    page.get_by_label("Pips left with Bob").fill("14")
    tap(page, "Save")
    close(page, "Entries")
    expect(page.get_by_role("log")).to_contain_text("Domino: 14 + 9 = 23 → 25. Cy leads next.")
    expect(page.get_by_role("group", name="Ann & Cy").get_by_text("Leads")).to_be_visible()
    await_sent(page)
    assert [(entry["points"], entry["pips"]) for entry in card.stored()["entries"]] == [(25, 23)]


def test_saving_a_hand_unchanged_sends_nothing(page, server):
    open_card(page, server)
    domino(page, "Ann", "Bob", 14)
    await_sent(page)
    sent = []
    page.on("request", lambda request: "/api/scorecards/" in request.url and sent.append(request.method))
    open_entry(page, "+15")
    tap(page, "Correct it in pips", "Save")
    close(page, "Entries")
    await_sent(page)
    assert "PUT" not in sent


def test_a_tied_block_is_nobodys_until_a_side_is_chosen(page, server):
    card = open_card(page, server)
    tap(page, "End hand", "Nobody: blocked")
    for name in ("Ann", "Bob"):
        page.get_by_label(f"Pips left with {name}").fill("7")
    tap(page, "Score it")
    await_sent(page)
    exported = page.evaluate("async (id) => (await fetch(`/api/scorecards/${id}/csv`)).text()", card.id)
    assert [row["Side"] for row in csv.DictReader(exported.splitlines())] == ["Nobody"]

    open_entry(page, "Nobody")
    tap(page, "Five more", "Save")
    expect(page.get_by_role("alert")).to_have_text("Choose whose points they are.")
    page.get_by_role("radio", name="Bob").check()
    tap(page, "Save")
    expect_scores(page, 0, 5)


def test_partners_with_long_names_can_be_told_apart(page, server):
    pair, family = "Wilhelmina & Bartholomew", "The Featherstonehaugh-Cholmond family"
    open_card(page, server, [pair, family], "bones teams=yes")
    tap(page, f"5 for {pair}")
    expect(page.get_by_role("log")).to_contain_text(f"{pair} score nothing")
    tap(page, "End hand")
    expect(button(page, f"{family} (B)").get_by_text("(B)", exact=True)).to_be_in_viewport(ratio=1)
    tap(page, f"{family} (B)")
    page.get_by_label("Pips left with Wilhelmina").fill("13")
    page.get_by_label("Pips left with Bartholomew").fill("7")
    outcome = page.get_by_role("dialog").get_by_role("status")
    expect(outcome).to_have_text("13 + 7 = 20 → 20 20 to The Featherstoneha… The Featherstoneha… (B) leads next.")


def test_scores_can_face_both_sides_of_the_table(page, server):
    open_card(page, server, LONG_NAMES)
    tap(page, "Menu")
    page.get_by_label("Face both sides of the table").check()
    page.reload()
    tap(page, f"10 for {LONG_NAMES[0]}")
    expect_scores(page, 10, 0, 0, 0)
    turns = page.locator(".score-side").evaluate_all("(all) => all.map((side) => getComputedStyle(side).rotate)")
    assert turns == ["180deg", "180deg", "none", "none"]


def test_the_board_leaves_room_for_the_scores_between_a_browsers_bars(page, server):
    open_card(page, server, LONG_NAMES)
    tap(page, "Show the cribbage board")
    digits = page.locator(".score-total").first
    tap(page, "End hand", LONG_NAMES[0])
    for name in LONG_NAMES[1:]:
        page.get_by_label(f"Pips left with {name}").fill("9")
    tap(page, "Score it")
    for width, height, least in [(320, 500, 24), (375, 553, 34), (667, 320, 34), (844, 390, 34)]:
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
        assert page.evaluate("document.documentElement.scrollHeight") <= height
        assert digits.evaluate("(digits) => parseFloat(getComputedStyle(digits).fontSize)") >= least
        expect(button(page, "End hand")).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("log").get_by_text("leads next.", exact=True)).to_be_in_viewport(ratio=1)
        board = page.get_by_role("img", name="Cribbage board")
        assert board.bounding_box()["height"] >= 55
        expect(board.get_by_text("50", exact=True)).to_be_visible()


def test_like_names_are_told_apart_and_large_text_leaves_every_button_in_view(page, server):
    open_card(page, server, ["Christopher Robinson", "Christopher Robertson"])
    expect(page.get_by_role("heading", level=2)).to_have_text(["C. Robinson", "C. Robertson"])
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_fits(page)
    for name in ("20 for Christopher Robertson", "End hand"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)


def test_a_peg_is_as_far_along_the_board_as_its_score_is_towards_any_target(page):
    page.goto("/score")
    worst = page.evaluate(
        """async () => {
            const { cribbageBoard } = await import("/static/games/fives/peg-board.js");
            const misses = [50, 61, 100, 250, 255, 333, 500, 505, 750, 1000].flatMap((target) => {
                const board = cribbageBoard({ target, sides: 2 });
                const at = (score) => {
                    board.show([score, 0]);
                    const peg = board.element.querySelector(".crib-peg[data-side='0']:not(.is-rear)");
                    return new DOMMatrix(peg.style.transform).e;
                };
                const [start, end] = [at(0), at(target)];
                const scores = Array.from({ length: target / 5 }, (_, step) => 5 * step);
                return scores.map((score) => Math.abs((at(score) - start) / (end - start) - score / target));
            });
            return Math.max(...misses);
        }"""
    )
    assert worst < 0.1


def test_bad_points_are_refused_with_the_reason(page, server):
    card = open_card(page, server)
    tap(page, "More for Ann")
    for typed, reason in [
        ("-5", "negative"),
        ("12", "multiple of five"),
        ("9995", "at most 500"),
        ("ten", "whole number"),
    ]:
        page.get_by_label("Other points").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(reason)
    page.get_by_label("Other points").fill("２５")
    page.keyboard.press("Enter")
    await_sent(page)
    assert [entry["points"] for entry in card.stored()["entries"]] == [25]


def test_a_block_is_worked_out_from_numbers_and_tiles(page, server):
    open_card(page, server, ["Ann & Cy", "Bob & Di"], "all-fives teams=yes")
    outcome = page.get_by_role("dialog").get_by_role("status")
    tap(page, "End hand", "Nobody: blocked")
    for name, pips in [("Ann", "3"), ("Cy", "1"), ("Bob", "200")]:
        page.get_by_label(f"Pips left with {name}").fill(pips)
    expect(outcome).to_contain_text("only 168 pips")
    page.get_by_label("Pips left with Bob").fill("13")
    tap(page, "Tap the tiles left with Di", "6-1", "5-5", "2-0", "5-5")
    expect(outcome).to_have_text("13 + 9 − 4 = 18 → 20 20 to Ann & Cy. Cy leads next.")
    assert_accessible(page)
    assert_fits(page)
    tap(page, "Tap the tiles left with Bob")
    expect(button(page, "6-1")).to_be_disabled()
    tap(page, "Score it")
    expect_scores(page, 20, 0)
    expect(page.get_by_role("log")).to_contain_text("Cy leads next.")

    tap(page, "End hand", "Nobody: blocked")
    for pips in "4576":
        page.keyboard.type(pips)
        page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("nobody scores. The heaviest double leads.")
    expect(page.get_by_role("status")).to_have_text("Hand 3")


def test_the_count_follows_the_tables_rules(page, server):
    open_card(page, server, rules="all-fives spinner_ends=count")
    outcome = page.get_by_role("dialog").get_by_role("status")
    tap(page, "Count", "End 3", "End 2", "Spinner 6")
    expect(outcome).to_contain_text("3 + 2 + 6 + 6 = 17 No score")
    tap(page, "End 1")
    expect(outcome).to_contain_text("At most 4 ends")
    tap(page, "Take away end 1", "Spinner 6", "Double 2")
    expect(outcome).to_contain_text("3 + 2 + 6 + 4 = 15 Scores 15")
    assert_accessible(page)
    assert_fits(page)
    tap(page, "+15 Bob")
    expect_scores(page, 0, 15)


def test_four_long_names_fit_in_every_display(page, server):
    open_card(page, server, LONG_NAMES)
    tap(page, f"More for {LONG_NAMES[3]}", "65", f"10 for {LONG_NAMES[3]}")
    expect(page.get_by_role("heading", name=LONG_NAMES[3])).to_be_visible()
    for display, shown in [
        ("the cribbage board", page.get_by_role("img", name="Cribbage board: 0 to 0 to 0 to 75")),
        ("pencil houses", page.locator(".score-houses svg").last),
        ("large digits", page.locator(".score-total").last),
    ]:
        tap(page, f"Show {display}")
        for width, height in (LANDSCAPE, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            expect(shown).to_be_visible()
            assert_fits(page)
            assert page.evaluate("document.documentElement.scrollHeight") <= height
        assert_accessible(page)
    assert page.locator(".score-houses svg").evaluate_all("(all) => all.map((house) => house.children.length)") == [
        10,
        5,
    ]


def test_a_name_stays_text_in_the_export(page, server):
    open_card(page, server, ["=1+1", "Bob"])
    tap(page, "10 for =1+1")
    await_sent(page)
    tap(page, "Menu")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    (row,) = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert (row["Side"], row["Points"]) == ("'=1+1", "10")


def test_a_video_keeps_the_screen_awake_where_there_is_no_wake_lock(page, server):
    open_card(page, server)
    assert not page.evaluate("'wakeLock' in navigator")
    video = page.locator("video").element_handle()
    assert video.evaluate("(video) => new Promise((done) => (video.onseeked = () => done(!video.paused)))")
    page.get_by_role("link", name="All cards").click()
    expect(button(page, "Start")).to_be_visible()
    assert video.evaluate("(video) => video.paused")


def test_the_video_is_unmuted_only_where_that_leaves_music_playing(page, server):
    page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})")
    open_card(page, server)
    tap(page, "5 for Ann")
    assert page.locator("video").evaluate("(video) => video.muted")
    page.evaluate("navigator.audioSession = {type: 'auto'}")
    tap(page, "5 for Bob")
    assert page.locator("video").evaluate("(video) => [video.muted, navigator.audioSession.type]") == [False, "ambient"]


def test_a_wake_lock_is_asked_for_again_after_a_refusal_and_held_while_the_card_is_open(page, server):
    page.add_init_script(
        """window.locks = [];
        addEventListener("click", () => (window.wasTapped = true), true);
        navigator.wakeLock = {
            async request() {
                if (!window.wasTapped) throw new DOMException("", "NotAllowedError");  // as WebKit does
                return locks[locks.push({ release() { this.released = true; } }) - 1];
            },
        };"""
    )
    open_card(page, server)
    tap(page, "5 for Ann")
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks.map((lock) => !lock.released)") == [False, True]
    expect(page.locator("video")).to_have_count(0)
    page.get_by_role("link", name="All cards").click()
    expect(button(page, "Start")).to_be_visible()
    assert page.evaluate("locks.every((lock) => lock.released)")
