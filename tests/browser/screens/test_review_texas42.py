"""A review of Texas 42. Its blunders are so plain that any net finds them."""

import re

from playwright.sync_api import expect

from tests.browser.pages import view_of
from tests.browser.screens.test_review import COMPILING_MS, check, tile

# Ann holds the five highest sixes. She passes them, and then bids them but names blanks.
DEAL = """
Ann holds: 6-6 6-5 6-4 6-3 6-2 5-5 4-4
Bob holds: 0-0 5-0 4-0 3-0 2-0 6-1 5-4
Cy holds: 1-1 2-1 3-1 4-1 5-1 2-2 3-2
Di holds: 6-0 1-0 3-3 4-2 4-3 5-2 5-3
"""
RECORD = f"""rules: texas-42
players: Ann, Bob, Cy, Di

hand 1
shaker: Ann{DEAL}Bob: pass
Cy: pass
Di: pass
Ann: pass

hand 2{DEAL}Cy: pass
Di: pass
Ann: bid 42
Bob: pass
Ann: trump 0
Ann: 6-6
Bob: 6-1
Cy: 1-1
Di: 6-0
"""


def reviewed(page, record):
    id = page.request.post("/api/reviews", data={"record": record}).json()["id"]
    page.goto(f"/review/{id}")
    expect(page.get_by_role("row").filter(has_text="Ann")).to_be_visible(timeout=COMPILING_MS)
    return f"/review/{id}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_bid_and_a_trump_are_tried_again_and_the_hand_is_shown_open(open_page):
    page = open_page((320, 568), reduced_motion="reduce")
    review = reviewed(page, RECORD)
    hands = page.locator(".hand-list").get_by_role("link")
    expect(hands).to_contain_text(["Everyone passed Thrown in", re.compile("Ann bid 42, blanks Set .*1 mark to Bob")])
    check(page)

    page.get_by_role("listitem").filter(has_text="Hand 2, naming trump").get_by_role("link", name="Try again").tap()
    expect(page.locator(".retry-words")).to_contain_text("Ann named blanks, and gave up")
    expect(button(page, "Trump: follow me")).to_be_in_viewport(ratio=1)
    button(page, "Tricks").tap()
    expect(page.get_by_role("dialog")).to_have_text(re.compile(r"Ann bid 42\. Bob passed\.$"))
    page.keyboard.press("Escape")
    button(page, "Trump: blanks").press("Enter")
    expect(page.get_by_text("That’s the choice from the game")).to_be_visible()
    button(page, "Try again").press("Enter")
    button(page, "Trump: sixes").press("Enter")
    expect(page.locator(".retry-words h2")).to_have_text(re.compile("the best( choice)?$"))
    expect(page.locator(".contract")).to_contain_text("Sixes are trump")

    page.goto(f"{review}?hand=1&play=1")
    button(page, "Next choice").tap()
    options = page.locator(".option")
    expect(options).to_have_count(4)
    expect(options.filter(has_text="Chosen")).to_contain_text("Pass")
    button(page, "11 more").press("Enter")
    options.filter(has_text="Bid 35").press("Enter")
    expect(page.locator(".contract")).to_contain_text("Ann bid 35")
    check(page)

    page.keyboard.press("End")
    expect(page.locator(".moment")).to_contain_text("With all hands open, the bid could not be made")
    button(page, "All four hands").press("Enter")
    rows = page.get_by_role("group", name="All four hands").locator("> [role=img]")
    expect(rows.last).to_have_accessible_name(re.compile("^Bob; Pass; 0-0, trump; 5-0, trump, count 5; 4-0, trump;"))
    check(page)
    page.keyboard.press("Escape")
    for _ in range(4):  # to Ann's lead, where no CPU can end the hand before the test has looked
        page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("heading", name="Hand 2 Trick 1")).to_be_visible()
    button(page, "Play on from here").press("Enter")
    page.get_by_role("radio", name="easy").check()
    button(page, "Start").press("Enter")
    page.wait_for_url(re.compile("/t/"))
    expect(tile(page, "6-5")).to_be_visible()
    seats = view_of(page, page.url.rpartition("/")[2])["seats"]
    assert [seat["level"] for seat in seats[1:]] == ["easy", "medium", "easy"]


def test_tiles_that_a_record_does_not_give_stay_face_down(page):
    reviewed(page, re.sub(r"(Bob|Cy|Di) holds: .*\n", "", RECORD))
    button(page, "Hand 2: all four hands").tap()
    rows = page.get_by_role("group", name="All four hands").locator("> [role=img]")
    expect(rows.last).to_have_accessible_name("Bob; Pass; 6-1; 6 not shown")
    expect(page.locator(".four-hands .tile-back")).to_have_count(18)
    expect(page.get_by_role("dialog")).to_contain_text("The record does not give every tile.")

    id = page.request.post("/api/reviews", data={"record": re.sub(r"\w+ holds: .*\n", "", RECORD)}).json()["id"]
    page.goto(f"/review/{id}")
    expect(page.get_by_text("Add a line such as Ann holds: …")).to_be_visible()
    expect(page.get_by_label("Whose game")).to_have_value("Ann")


def test_the_four_hands_fill_in_when_the_coach_reaches_them(page):
    page.route("**/findings?*", lambda route: None)  # held until the route is removed
    page.goto("/review/" + page.request.post("/api/reviews", data={"record": RECORD}).json()["id"])
    button(page, "Hand 2: all four hands").tap()
    expect(page.get_by_role("dialog")).to_contain_text("The coach has not reached this hand yet.")
    page.unroute("**/findings?*")
    expect(page.get_by_role("dialog")).to_contain_text("With all hands open", timeout=COMPILING_MS)


def test_the_four_hands_do_not_open_over_a_later_screen(page):
    reviewed(page, RECORD.partition("\nhand 2")[0])
    held = []
    page.route("**/api/reviews/*/hands/*", lambda route: held.append(route))
    button(page, "Hand 1: all four hands").tap()
    page.get_by_role("link", name="Home").press("Enter")
    expect(button(page, "Play now")).to_be_visible()
    with page.expect_response("**/hands/*"):
        held[0].continue_()
    page.wait_for_timeout(300)
    expect(page.get_by_role("dialog")).to_have_count(0)
