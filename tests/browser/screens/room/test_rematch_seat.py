"""A device's seats at a rematch."""

from playwright.sync_api import expect

from tests.browser.friends import SHORT, open_people, play_out, two_friends
from tests.browser.pages import start_game, stored_game
from tests.browser.playing import HURRY, button, covers, hand, tap_until


def test_a_device_that_cuts_off_the_others_keeps_its_own_seat_at_the_rematch(phone, server):
    table, ann, bob = two_friends(phone, SHORT)
    play_out(server, table, {0: ann, 1: bob})
    button(bob, "Rematch").tap()
    expect(button(bob, "Leave seat")).to_be_visible()
    room = bob.url
    bob.goto(f"/t/{table}")
    expect(button(bob, "Rematch")).to_be_visible()
    open_people(bob)
    button(bob, "Move my seat to another device").tap()
    button(bob, "Stay here, and cut off other devices").tap()
    expect(bob.locator(".toast")).to_have_text("Only this device has the seat now.")
    bob.goto(room)
    expect(button(bob, "Leave seat")).to_be_visible()


def test_a_shared_device_is_never_taken_for_one_players_while_it_takes_its_seats(open_page):
    page = open_page(reduced_motion="reduce")
    page.add_init_script(HURRY)
    table = start_game(page, SHORT, ("Ann", "Bob"))
    tap_until(page, "Rematch")
    ann, bob = (f"Bearer {token}" for token in stored_game(page, table)["tokens"].values())
    rematch = page.request.post(f"/api/tables/{table}/rematch", headers={"Authorization": ann}).json()["id"]

    def withhold_bobs_reply(route):
        reply = route.fetch()
        if route.request.headers["authorization"] != bob:
            route.fulfill(response=reply)

    page.route("**/seats", withhold_bobs_reply)
    page.goto(f"/t/{rematch}")
    expect(covers(page)).to_be_visible()
    expect(hand(page)).to_have_count(0)
