"""The Analyse page: entering a position, its link, its answer, and playing on from it."""

import re

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits, view_of
from tests.browser.playing import HURRY, button, log, next_control, places, playable, scores, tile
from tests.browser.screens.analysing import COMPILING_MS, QUERY, enter, expect_layout, pick, ranked_plays, step


def check(page):
    assert_accessible(page)
    assert_fits(page)


def test_a_position_is_tapped_in_mended_and_answered_and_back_loses_nothing(open_page):
    page = open_page(reduced_motion="reduce")
    page.goto("/")
    page.get_by_role("link", name="Analyse").tap()
    expect(button(page, "Undo")).to_be_disabled()
    visited = page.evaluate("history.length")
    enter(page)
    expect(page).to_have_url(f"/analyse?{QUERY}&show=edit")
    expect(pick(page, "5-0")).to_be_disabled()
    expect(pick(page, "5-5")).to_have_accessible_name("5-5, fits")
    pick(page, "0-0").tap()
    expect(page.get_by_role("alert")).to_have_text("0-0 does not fit yet. The next tile needs a 1, 4, 5 or 6.")
    check(page)

    step(page, "Details").tap()
    page.get_by_role("textbox", name="You").press_sequentially("60")
    page.get_by_role("textbox", name="North").fill("100")
    button(page, "North: one tile more").tap()
    step(page, "Hand").tap()
    button(page, "Best play").tap()
    expect(page.get_by_role("region", name="Details").get_by_role("alert")).to_contain_text("100")
    check(page)
    page.get_by_role("textbox", name="North").fill("85")
    button(page, "Clear").tap()
    page.reload()
    button(page, "Undo").tap()
    asked = f"/analyse?{QUERY}&held=4&scores=60,85"
    expect(page).to_have_url(f"{asked}&show=edit")
    assert page.evaluate("history.length") == visited

    button(page, "Best play").tap()
    rows = ranked_plays(page)
    body = {"hand": "5-0 4-2 3-2 3-3 6-1", "table": "6-6, 6-3, 6-2, 3-1, 2-1 on 6-2, 6-4, 4-4, 5-1"}
    options = page.request.post("/api/advice", data=body | {"held": [4], "scores": [60, 85]}).json()["options"]
    expect(rows).to_have_text([re.compile(f"^{each['play']} .*{each['chance']:.1%}$") for each in options])
    rows.last.tap()
    expect(page.locator(".board-place")).to_have_attribute("aria-label", f"Play {options[-1]['play']}")
    check(page)
    page.get_by_role("link", name="Edit the position").tap()
    expect(page).to_have_url(f"{asked}&show=edit")
    page.go_back()
    expect(button(page, "Play now")).to_be_visible()


def test_a_friend_tries_the_position_first_and_plays_on_from_it(open_page):
    page = open_page(reduced_motion="reduce")
    page.add_init_script(HURRY)
    page.goto(f"/analyse?{QUERY}&scores=20,35&lacks=5&show=answer")
    best, worst = (row.text_content()[:10] for row in (ranked_plays(page).first, ranked_plays(page).last))
    button(page, "Share this position").tap()
    page.goto(page.get_by_role("textbox", name="Link").input_value() + ").")
    expect(page.get_by_text("North has no fives.").first).to_be_visible()
    tile(page, worst[:3]).tap()
    if places(page).count():
        button(page, f"Play {worst[4:]}").tap()
    expect(page.get_by_role("heading", name="There is better")).to_be_visible(timeout=COMPILING_MS)
    expect(page.locator("main")).not_to_contain_text(best)
    page.reload()
    button(page, "See the ranking").tap()
    expect(ranked_plays(page).last).to_contain_text("your pick")

    button(page, "Play on from here").tap()
    page.get_by_role("radio", name="medium").tap()
    check(page)
    button(page, "Start").tap()
    expect(playable(page)).to_have_count(3)
    expect_layout(page, 8)
    expect(log(page)).to_contain_text("8 tiles already on the table")
    expect(page.locator(".count")).to_contain_text("= 14")
    assert scores(page) == [20, 35]
    assert view_of(page, page.url.rpartition("/")[2])["seats"][1]["level"] == "medium"
    tile(page, "4-2").tap()
    expect(log(page)).to_contain_text("CPU played")
    next_control(page)
    page.reload()
    expect_layout(page, 10)
    button(page, "Take back").tap()
    expect_layout(page, 8)
    button(page, "Score sheet").tap()
    expect(page.get_by_role("table").get_by_role("cell")).to_have_text(["20", "35", "20", "35"])


def test_a_link_gives_its_position_back_and_one_cut_anywhere_says_so(page):
    page.goto(f"/analyse?{QUERY}"[:-2])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    expect_layout(page, 7)
    wrong = page.evaluate(
        """async () => {
            const {linkTo, readLink} = await import("/static/games/fives/analyse/link.js");
            const entry = {
                rules: "five-up target=61 pegging=yes", players: 3, hand: ["5-0", "4-2"],
                table: ["6-6", "6-3 on 6-6"], held: [12, 4], scores: [10, 0, 45], lacks: [[], [4, 0]],
            };
            const link = linkTo(entry, "try");
            const text = (value) => JSON.stringify(Object.entries(value).sort());
            const isWhole = (read) => text(read.entry) === text(entry) && read.show === "try" && !read.damage;
            const isDamaged = (read) => read.show === "edit" && read.damage;
            const added = ["", ".", ").", "!?", "%22", "&fbclid=x"].map((tail) => link + tail);
            const escaped = [link.replaceAll(",", "%2C"), link.replaceAll("&", "&amp;")];
            const cut = Array.from(link, (_, end) => link.slice(0, end)).slice("/analyse?r".length);
            const changes = [["five-up", "six-up"], ["61", "0"], ["s=3", "s=9"], ["4-2", "4-7"], ["4-2", "3-6"],
                ["12,4", "12"], ["45", "4x"], ["4and0", "7"]];
            const changed = changes.map((pair) => link.replace(...pair));
            return [
                ...[...added, ...escaped].filter((each) => !isWhole(readLink(each))),
                ...[...cut, ...changed].filter((each) => !isDamaged(readLink(each))),
            ];
        }"""
    )
    assert wrong == []


def test_a_table_that_the_rules_do_not_allow_is_laid_as_far_as_it_can_be_and_mended(page):
    page.goto(f"/analyse?rules=muggins&{QUERY}&show=answer")
    expect(page.get_by_role("alert")).to_contain_text("6-4 on 6-6 cannot be laid under these rules")
    expect_layout(page, 5)
    pick(page, "6-4").tap()
    expect_layout(page, 6)
    expect(pick(page, "3-1")).to_be_disabled()
    page.context.set_offline(True)
    page.keyboard.type("5545")
    expect(button(page, "Try again")).to_be_visible()
    page.context.set_offline(False)
    expect(page).to_have_url(re.compile(",2-1on6-2,5-1on3-1,5-5on5-1,5-4on5-5&show=edit$"))


def test_typed_tiles_and_a_pasted_record_are_not_lost(page):
    page.goto("/analyse")
    page.get_by_role("link", name="Review a record").tap()
    page.get_by_role("textbox").fill("players: Ann, Bob")
    page.go_back()
    button(page, "More").tap()
    button(page, "Type or paste").tap()
    page.get_by_role("textbox", name="Your hand").fill("0-5, two-four")
    page.get_by_role("textbox", name="The table").fill("double six, 6-3, 5-5")
    button(page, "Use these tiles").tap()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("5-5")
    page.get_by_role("textbox", name="The table").fill("double six, 6-3")
    button(page, "Use these tiles").tap()
    expect(page).to_have_url("/analyse?hand=5-0,4-2&table=6-6,6-3on6-6&show=edit")
    page.go_forward()
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("players: Ann, Bob")
