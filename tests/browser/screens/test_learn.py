"""The path and the drills, as a beginner meets them."""

import re

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits


def learner(open_page, **options):
    page = open_page(**{"reduced_motion": "reduce", **options})
    page.goto("/learn")
    page.evaluate("async () => (await import('/static/lib/storage/store.js')).saveSettings({speed: 'fast'})")
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def unpaused(page):
    expect(page.locator(".is-paused")).to_have_count(0)


def give(page, step, answer):
    """Answers by touch, as soon as the table allows."""
    if step["ask"] not in ("play", "claim"):
        button(page, answer["given"]).tap()
        return
    play, _, claim = answer["given"].partition(" for ")
    tile, _, on = play.partition(" on ")
    button(page, tile).tap()
    if sum(choice["tile"] == tile for choice in step["position"]["choices"]) > 1:
        button(page, f"Play on {on}").tap()
    if claim:
        button(page, f"Claim {claim}" if int(claim) else "No claim").tap()


def pick(step, right):
    return next((answer for answer in step["answers"] if answer["right"] == right), None)


def steps_of(page, lesson):
    return page.request.get(f"/api/lessons/{lesson}").json()["steps"]


def test_a_beginner_finishes_the_path_and_plays(open_page):
    page = learner(open_page)
    page.clock.install()
    page.get_by_role("link", name="Start").tap()
    for lesson in page.request.get("/api/lessons").json():
        if lesson["id"] == "partnerships":
            page.get_by_role("link", name="Next: Partnerships").tap()
        for step in steps_of(page, lesson["id"]):
            for drawn in step["before_draws"]:
                button(page, f"Draw from the boneyard, {drawn['boneyard']} tiles").tap()
            expect(page.locator(".asked")).to_have_text(step["prompt"])
            give(page, step, answer := pick(step, right=True))
            expect(page.locator(".told.right")).to_have_text(answer["says"])
            page.clock.fast_forward(1000)  # past the pause that guards against a double tap
            page.locator(".study-panel .primary").tap()
            page.clock.fast_forward(1000)
    expect(page.get_by_text("You have finished every lesson.")).to_be_visible()
    assert_accessible(page)
    button(page, "Play now").tap()
    expect(page).to_have_url(re.compile("/t/"))
    page.goto("/learn")
    expect(page.get_by_text("13 of 13 lessons done.")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)


def test_mistakes_are_explained_and_the_place_is_kept(open_page):
    page = learner(open_page)
    page.goto("/learn/count")
    told = page.locator(".told")
    button(page, "8").tap()
    expect(told).to_have_text("The ends make 6 + 1 = 7, not 8.")
    assert_accessible(page)
    assert_fits(page)
    page.keyboard.press("7")
    expect(button(page, "Next")).to_be_focused()

    page.reload()
    button(page, "5-4").tap(force=True)
    expect(told).to_have_text("5-4 does not fit: you need a 6 or a 1.")
    expect(button(page, "3-1")).to_be_enabled()
    button(page, "3-1").press("Enter")
    expect(told).to_have_text("That makes 6 + 3 = 9, which is not a multiple of five.")
    expect(page.locator(".count")).to_contain_text("6 + 3 = 9")
    expect(button(page, "Try again")).to_be_focused()
    unpaused(page)
    page.keyboard.press("Enter")
    expect(button(page, "3-1")).to_be_focused()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(told).to_have_text("That makes 6 + 4 = 10: 10 points!")
    expect(page.locator(".score").first).to_have_text("10")


def test_the_learner_finds_the_ends_and_their_values(open_page):
    page = learner(open_page, size=(320, 568))
    page.goto("/learn/count")
    told, marks = page.locator(".told"), page.locator(".board-mark")
    button(page, "2-0, touching 6-2 and 1-0").tap()
    expect(told).to_contain_text("not an end")
    expect(marks).to_have_count(0)
    button(page, "6-2, touching 2-0").tap()
    button(page, "8").tap()
    expect(told).to_contain_text("Only its free half counts")
    assert_accessible(page)
    assert_fits(page)
    button(page, "6").tap()
    expect(marks).to_have_text(["6"])
    unpaused(page)
    button(page, "1-0, touching 2-0").press("Enter")
    expect(button(page, "0")).to_be_focused()
    page.keyboard.press("1")
    expect(marks).to_have_text(["6", "1"])
    expect(page.locator(".asked")).to_contain_text("What do they add up to?")
    expect(page.locator(".count")).to_contain_text("Count it yourself")

    # A slow double tap, whose second tap strays beyond the guard that every screen has.
    button(page, "7").tap(trial=True)
    stays = page.evaluate(
        """async () => {
            document.querySelector(".number-pad button").click();
            await new Promise((resolve) => setTimeout(resolve, 450));
            document.querySelector(".study-panel .primary").click();
            return document.querySelector(".told.right")?.textContent;
        }"""
    )
    assert stays == "6 + 1 = 7."


def test_a_learner_of_an_earlier_release_goes_on_where_they_were(page):
    page.goto("/learn")
    page.evaluate("""for (const [id, value] of [["matching", 4], ["count", 4], ["doubles", 1]])
        localStorage.setItem(`allfives:lesson:${id}`, JSON.stringify({version: 1, value}))""")
    page.reload()
    expect(page.get_by_text("2 of 13 lessons done.")).to_be_visible()
    page.get_by_role("link", name="Continue: Doubles").tap()
    expect(page.get_by_role("img", name="Step 2 of 4")).to_be_visible()


def one_drill_each(page):
    """Serves a single known question of each sort, whatever the level."""
    batch = page.request.get("/api/drills?kind=ends&seed=1").json()
    count, play = batch["count"][0], batch["play"][0]
    count["position"]["history"][-1]["points"] = 5  # which the table must not let slip
    page.route("**/api/drills?*", lambda route: route.fulfill(json={"count": [count] * 6, "play": [play] * 6}))
    return count, play


def test_drills_explain_a_miss_and_remember_the_run(open_page):
    page = learner(open_page)
    count, play = one_drill_each(page)
    page.get_by_role("link", name="Drills").tap()
    asked, run = page.locator(".asked"), page.locator(".run")
    expect(asked).to_have_text("What is the count?")
    expect(page.locator(".count")).to_contain_text("Count it yourself")
    expect(page.locator(".board-mark")).to_have_count(0)
    assert_accessible(page)
    assert_fits(page)
    page.keyboard.type(pick(count, right=False)["given"])
    expect(page.locator(".told.wrong")).to_have_text(pick(count, right=False)["says"])
    unpaused(page)
    page.keyboard.press("Enter")
    expect(asked).to_have_text("What is the count?")
    page.keyboard.type(pick(count, right=True)["given"])
    expect(asked).to_have_text("Which tile scores?")
    expect(page.locator(".told")).to_be_empty()
    tile, _, on = pick(play, right=True)["given"].partition(" on ")
    button(page, tile).press("Enter")
    if sum(choice["tile"] == tile for choice in play["position"]["choices"]) > 1:
        button(page, f"Play on {on}").press("Enter")
    expect(run).to_have_text("2 in a row")
    page.reload()
    expect(run).to_have_text("2 in a row")


def test_drills_adapt_to_accuracy_and_speed(page):
    page.goto("/learn")
    found = page.evaluate(
        """async () => {
            const choice = await import("/static/screens/learn/drill-choice.js");
            const {course} = await import("/static/games/fives/learn/course.js");
            const afterAnswer = choice.afterAnswer.bind(null, course.drills);
            const nextDrill = choice.nextDrill.bind(null, course.drills);
            const fresh = choice.readRecord(course);
            const after = (times, answer, record = fresh) => {
                for (let n = 0; n < times; n++) record = afterAnswer(record, nextDrill(record, () => 0.9), answer);
                return record;
            };
            const [quick, slow, wrong] = [{right: true, seconds: 1}, {right: true, seconds: 30}, {right: false}];
            const top = after(40, quick);
            const slipped = afterAnswer(top, {level: 1, ask: "play"}, wrong);
            const records = [after(6, quick), after(6, slow), after(12, slow), top, after(9, wrong, top)];
            return {
                levels: records.map(({level}) => level),
                comesBack: [0, 1, 2, 3].map((rest) => nextDrill(after(rest, quick, slipped), () => 0.9).level),
            };
        }"""
    )
    assert found["levels"][:4] == [1, 0, 1, 4]
    assert found["levels"][4] < 4
    assert found["comesBack"] == [4, 4, 1, 4]


def test_the_list_of_lessons_is_a_row_for_each_with_a_small_tile(page):
    page.goto("/learn")
    row = page.locator("a[aria-current='step']")
    assert row.locator(".tile").bounding_box()["width"] < 40
    assert row.bounding_box()["height"] < 100
