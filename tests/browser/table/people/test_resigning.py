"""Resigning at each kind of table, and what a game does to a rating."""

import re

from playwright.sync_api import expect

from tests.browser.friends import look, notice, open_people, seat_people, take_a_step, with_profile
from tests.browser.pages import BLANK, assert_accessible, assert_fits, start_game, store_game, stored_game
from tests.browser.playing import assert_sound, button, covers, log, next_control
from tests.loops import polls


def ask_to_resign(page):
    button(page, "Rules and settings").tap()
    button(page, "Resign").tap()
    return page.get_by_role("dialog", name=re.compile("[Rr]esign"))


def confirm(sheet, label="Resign"):
    button(sheet, label).tap()


def finale(page):
    return page.locator(".finale-card")


def test_resigning_ends_the_game_though_it_moved_on_unseen_and_both_ratings_change(phone, server):
    table, *pages = seat_people(phone, server, ("Ann", "Bob"))
    mover = look(server, table)["turn"]
    (winner, loser), (won, lost) = (pages[mover], pages[1 - mover]), (("Ann", "Bob") * 2)[mover : mover + 2]
    sheet = ask_to_resign(loser)
    expect(sheet).to_contain_text(f"The game ends now, and {won} wins.")
    expect(sheet).to_contain_text("This game is rated, and resigning counts as a loss.")
    assert_fits(loser)
    assert_accessible(loser)

    held = []
    loser.route("**/actions", lambda route: held.append(route), times=1)
    with loser.expect_request("**/actions"):
        confirm(sheet)
    take_a_step(server, table, {mover: winner})
    with loser.expect_response(lambda reply: reply.status == 409):
        held[0].continue_()

    expect(finale(loser)).to_contain_text("You resigned. The hand was not finished, and the scores stand.")
    expect(finale(loser)).to_contain_text(re.compile(r"Your rating: \d+\? −\d+"))
    expect(finale(winner)).to_contain_text(re.compile(rf"You win.*{lost} resigned\..*Your rating: \d+\? \+\d+"))
    expect(log(winner)).to_contain_text(f"{lost} resigned.")
    assert_sound(winner)
    button(winner, "Score sheet").tap()
    expect(winner.get_by_role("dialog")).to_contain_text(f"{lost} resigned.")


def test_a_partner_must_agree(phone, server):
    table, ann, bob, cy = seat_people(phone, server, ("Ann", "Bob", "Cy"), "texas-42", cpus=1)
    sheet = ask_to_resign(ann)
    expect(sheet).to_contain_text("If Cy agrees, the game ends and Bob and CPU win.")
    confirm(sheet, "Offer to resign")
    expect(notice(ann)).to_contain_text("You offered to resign. Cy must agree.")
    expect(notice(cy)).to_contain_text("Ann offers to resign.")
    assert_sound(cy)
    button(cy, "Play on").tap()
    expect(log(ann)).to_contain_text("The offer to resign is off.")

    confirm(ask_to_resign(cy), "Offer to resign")
    button(ann, "Agree").tap()
    expect(ann.get_by_role("dialog")).to_contain_text("Cy wants to resign. If you agree, the game ends now")
    button(cy, "Withdraw").tap()
    expect(ann.get_by_role("dialog")).to_have_count(0)
    expect(button(ann, "Agree")).to_have_count(0)

    confirm(ask_to_resign(ann), "Offer to resign")
    button(cy, "Agree").tap()
    expect(log(bob)).not_to_contain_text("resign")
    assert look(server, table)["phase"] == "playing"
    confirm(cy.get_by_role("dialog"))
    expect(finale(bob)).to_contain_text(re.compile("You and CPU win.*Ann and Cy resigned."))
    expect(finale(cy)).to_contain_text("You and Ann resigned.")


def test_with_three_sides_a_cpu_plays_on_and_the_player_only_watches(phone, server):
    _, ann, bob = seat_people(phone, server, ("Ann", "Bob"), "all-fives target=500", cpus=1)
    sheet = ask_to_resign(ann)
    expect(sheet).to_contain_text("a CPU plays for you to the end. You finish last")
    confirm(sheet)
    expect(ann.get_by_text("You resigned, and are watching.")).to_be_visible()
    expect(button(ann, "Take my seat back")).to_have_count(0)
    expect(log(bob)).to_contain_text("Ann resigned, and a CPU plays on.")
    expect(bob.get_by_role("img", name="Resigned")).to_be_visible()
    open_people(ann)
    expect(ann.get_by_role("dialog").get_by_role("button", name=re.compile("Resign|Leave"))).to_have_count(0)


def test_home_says_that_a_game_against_cpus_is_resigned_while_they_play_on(phone, server):
    page = with_profile(phone(), server, "Ann")
    table = start_game(page, "all-fives target=500", ("Ann", "cpu:easy", "cpu:easy"))
    next_control(page)
    game = stored_game(page, table)
    game["standing"]["seating"]["resigned"] = [0]  # after a real resignation, the CPUs would soon have finished
    page.goto(BLANK)
    store_game(page, game)
    page.route("**/api/**", lambda route: route.abort())
    page.goto("/")
    expect(page.locator(".game")).to_contain_text("You resigned")
    page.get_by_role("button", name="Remove").tap()
    expect(page.get_by_role("dialog")).to_contain_text("It stays in your profile’s history.")
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile("does not resign|14 days"))


def test_partners_on_one_device_resign_together(phone):
    page = phone()
    start_game(page, "texas-42", ("Ann", "cpu:easy", "Cy", "cpu:easy"))
    expect(covers(page)).to_be_visible()
    button(ask_to_resign(page), "Cy").tap()
    sheet = page.get_by_role("dialog", name="Resign for Cy?")
    expect(sheet).to_contain_text("Ann loses with Cy, so ask first.")
    expect(sheet).to_contain_text("This game is not rated.")
    confirm(sheet)
    expect(finale(page)).to_contain_text("Ann and Cy resigned.")


def test_they_do_so_even_if_the_page_has_not_heard_of_the_first_ones_offer(phone, server):
    page = phone()
    page.route_web_socket("**/live", lambda _: None)
    table = start_game(page, "texas-42", ("Ann", "Bob", "Cy", "Di"))
    expect(covers(page)).to_be_visible()
    button(ask_to_resign(page), "Cy").tap()
    confirm(page.get_by_role("dialog", name="Resign for Cy?"))
    for _ in polls(20):
        if look(server, table)["winner"] == 1:
            break


def test_a_player_is_told_beforehand_that_an_aid_makes_the_game_unrated(phone, server):
    page = with_profile(phone(), server, "Ann")
    start_game(page, "texas-42", ("Ann", "cpu:easy", "cpu:easy", "cpu:easy"))
    expect(page.get_by_text("A hint, aid or take-back makes a game unrated.")).to_be_visible()
    button(page, "Rules and settings").tap()
    expect(page.get_by_role("dialog")).to_contain_text("This game is rated. With any of these on, it is not")
    with page.expect_response("**/aids"):
        page.get_by_role("switch", name="The tiles still unseen").check()
    button(page, "Close").tap()
    expect(page.get_by_text("An aid is on, which makes a game unrated.")).to_be_visible()
    open_people(page)
    expect(page.get_by_role("dialog")).to_contain_text("A game with a hint or an aid is not rated.")
    expect(page.get_by_role("dialog").get_by_role("listitem").nth(1)).to_have_text(re.compile(r"CPU 2 \d+ CPU, easy"))
    button(page, "Resign").tap()
    sheet = page.get_by_role("dialog", name="Resign this game?")
    expect(sheet).to_contain_text("CPU 2 and CPU 4 win. CPU 3 loses with you.")
    confirm(sheet)
    expect(finale(page)).to_contain_text("You resigned.")
    expect(finale(page)).not_to_contain_text("rating")
