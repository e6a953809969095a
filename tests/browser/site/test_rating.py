"""Games that are played on the device: rated there on the static site, and taken into a server's profile."""

import os
import re

from playwright.sync_api import expect

from allfives import read_record
from tests.browser.offline import expect_ready
from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.playing import HURRY, button, tap_until
from tests.browser.screens.profile.profiles import Profile, until
from tests.browser.serving import Server
from tests.browser.site.test_whole_game import SET_TARGET


def test_a_game_is_rated_on_the_site_and_a_file_takes_it_into_a_profile(open_site, open_page, site_folder, tmp_path):
    page = open_site(reduced_motion="reduce")
    page.add_init_script(HURRY)
    page.goto("./")
    expect_ready(page)
    page.get_by_role("link", name="New table").tap()
    button(page, "Start game").wait_for()
    page.evaluate(SET_TARGET, 5)
    button(page, "Start game").tap()
    tap_until(page, "Rematch")
    table = page.url.rpartition("/")[2]
    change = page.locator(".new-rating")
    expect(change).to_have_text(re.compile(r"^Your rating: \d+\? [+−]\d+$"))
    rating, points = map(int, re.findall(r"\d+", change.inner_text()))
    assert abs(rating - 1500) == points
    page.goto("./")
    record = page.get_by_role("region", name="Your record")
    expect(record).to_contain_text(f"{rating} ± ")
    expect(record).to_contain_text("Still settling, after 1 rated game.")
    expect(page.get_by_role("link", name="Profile")).to_have_count(0)
    assert_fits(page)
    assert_accessible(page)
    button(page, "Save or open a file").tap()
    with page.expect_download() as download:
        button(page, "Save everything to a file").tap()

    with Server(tmp_path, env=os.environ | {"ALLFIVES_SITE": str(site_folder)}) as server:
        served = open_page(server=server, service_workers="allow")
        served.goto("/")
        expect_ready(served)
        button(served, "Save or open a file").tap()
        served.locator("input[type=file]").set_input_files(download.value.path())
        expect(served.get_by_role("dialog", name="Opened your file")).to_be_visible()
        profile = Profile.of(served)
        (game,) = until(served, lambda: profile.get()["games"])
        assert (game["table"], game["rating_change"]) == (table, None)
        assert list(read_record(profile.ask(f"/records/{table}").text).game.scores) == game["scores"]
