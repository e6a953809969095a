"""Two people hold the pen: nothing is paid twice, and nobody's work is dropped or undone without a word."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.screens.score.cards import (
    await_sent,
    button,
    close,
    correct,
    decide,
    domino,
    expect_scores,
    open_card,
    open_entry,
    tap,
)


@pytest.fixture
def card(page, server):
    return open_card(page, server, rules="all-fives target=50")


@pytest.fixture
def other(new_phone, card):
    other = new_phone()
    other.goto(card.pen)
    expect_scores(other, 0, 0)
    return other


def test_what_both_write_counts_once_and_undo_asks_whose(page, other, card):
    tap(other, "End hand", "Ann")
    other.get_by_label("Pips left with Bob").fill("18")
    domino(page, "Ann", "Bob", 13)
    await_sent(page)
    tap(other, "Score it")
    button(other, "Not counted: 20 for Ann See why").click()
    assert_accessible(other)
    assert_fits(other)
    assert card.stored()["scores"] == [15, 0]
    tap(other, "Use mine instead")
    decide(page, "Changed: 15 for Ann", "Leave it as it is")
    expect_scores(page, 20, 0)

    other.clock.install()
    other.clock.pause_at(other.evaluate("Date.now()") / 1000 + 4)  # so that the two taps are moments apart
    tap(page, "5 for Bob")
    expect_scores(other, 20, 5)
    button(other, "5 for Bob").press("Enter")
    other.clock.resume()
    expect_scores(other, 20, 5)
    decide(other, "Not counted: 5 for Bob", "Count it as another score")
    expect_scores(page, 20, 10)

    tap(other, "10 for Ann")
    tap(page, "Undo Ann’s 10")
    expect(button(page, "Take back theirs: 10 for Ann")).to_be_visible()
    tap(page, "Take back mine: 5 for Bob")
    expect(page.get_by_text("Took back 5 for Bob.")).to_be_visible()
    expect_scores(other, 30, 5)


def test_offline_taps_that_another_scorer_overtook_are_put_to_their_scorer(page, other, card):
    tap(page, "5 for Ann")
    expect_scores(other, 5, 0)
    other.context.set_offline(True)
    correct(other, "Ann +5", 10)
    tap(other, "15 for Bob", "20 for Bob", "Undo Bob’s 20")
    correct(page, "Ann +5", 20)
    tap(page, "More for Ann", "30", "Next game")
    expect_scores(page, 0, 0)
    await_sent(page)

    other.context.set_offline(False)
    await_sent(other)
    expect_scores(other, 0, 0)
    other.reload()
    button(other, "2 entries to check See why").click()
    expect(other.get_by_role("group", name="Not corrected: 5 for Ann")).to_contain_text("changed it to 20 for Ann")
    assert card.stored()["scores"] == [50, 0]
    tap(other, "Count it before the win", "Leave it as it is")
    await_sent(other)
    assert (card.stored()["scores"], card.stored()["winner"]) == ([50, 15], 0)


def test_undoing_a_removal_that_was_held_back_does_not_write_the_entry_twice(page, other, card):
    tap(page, "5 for Ann")
    expect_scores(other, 5, 0)
    other.context.set_offline(True)
    open_entry(other, "Ann +5")
    tap(other, "Remove")
    close(other, "Entries")
    tap(other, "Undo the removal")
    correct(page, "Ann +5", 15)
    await_sent(page)
    other.context.set_offline(False)
    await_sent(other)
    assert card.stored()["scores"] == [15, 0]
