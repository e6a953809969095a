"""Taps that come twice, or in an odd order."""

from itertools import permutations

from playwright.sync_api import expect

from tests.browser.pages import double_tap
from tests.browser.screens.score.cards import (
    await_sent,
    button,
    close,
    expect_scores,
    open_card,
    open_entry,
    tap,
)


def test_a_second_tap_never_falls_through_a_sheet(page, server):
    card = open_card(page, server, ["Ann", "Bob", "Cy", "Di"])
    double_tap(page, button(page, "More for Di"), 150)
    expect_scores(page, 0, 0, 0, 0)
    double_tap(page, button(page, "75"), 185)
    expect_scores(page, 0, 0, 0, 75)
    double_tap(page, button(page, "5 for Ann"), 200)
    tap(page, "End hand", "Di")
    for name in ("Ann", "Bob", "Cy"):
        page.get_by_label(f"Pips left with {name}").fill("10")
    double_tap(page, button(page, "Score it"), 220)
    await_sent(page)
    assert (card.stored()["scores"], card.stored()["next"]) == ([5, 0, 0, 105], None)

    open_entry(page, "Ann +5")
    double_tap(page, button(page, "Five more"), 150)
    expect(page.get_by_label("Points", exact=True)).to_have_value("15")


def test_the_order_of_taps_never_changes_a_count(page, server):
    open_card(page, server, rules="all-fives spinner_ends=count")
    outcome = page.get_by_role("dialog").get_by_role("status")
    tap(page, "Count", "End 3", "End 2", "End 5", "Spinner 6")
    expect(outcome).to_contain_text("At most 4 ends")
    expect(page.get_by_role("button", name="+")).to_have_count(0)
    tap(page, "Spinner 6")
    expect(outcome).to_contain_text("3 + 2 + 5 + 6 = 16 No score")
    close(page, "What’s the count?")
    tap(page, "Count")
    double_tap(page, button(page, "End 4"), 150)
    double_tap(page, button(page, "Spinner 2"), 150)
    expect(outcome).to_contain_text("4 + 4 + 2 = 10 Scores 10")

    verdicts = """(orders) => orders.map((names) => {
        const named = (name) => document.querySelector(`dialog [aria-label^="${name}"]`);
        for (let ends = 0; ends < 9; ends++) named("Take away")?.click();
        for (const name of names) named(name).click();
        return document.querySelector("dialog [role=status] p").textContent;
    })"""
    for taps, verdict in {
        ("End 3", "End 1", "End 5", "Spinner 6", "Spinner 6"): "Scores 15.",
        ("End 3", "Double 6", "Spinner 6"): "There is only one 6-6.",
        ("Spinner 5", "Spinner 6"): "There is only one spinner.",
    }.items():
        (only,) = set(page.evaluate(verdicts, list(map(list, set(permutations(taps))))))
        assert only.startswith(verdict)
