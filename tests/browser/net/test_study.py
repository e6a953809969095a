"""The study files answer as the server's API does."""

import json
from datetime import date, datetime, timedelta, timezone
from typing import get_args

import pytest

from allfives.games.fives.coach.lessons.drills import Kind
from allfives.games.fives.coach.puzzles import catalog
from allfives.games.fives.coach.strategy.measurements import examples

# `both` gives the status and text of a reply from the files, and from the server.
HELPERS = """async () => {
  const { fetchStudy } = await import("/static/net/study.js");
  const headers = { "Content-Type": "application/json" };
  const initOf = (body) => body && { method: "POST", body: JSON.stringify(body), headers };
  const read = async (reply) => ({ status: reply.status, json: await reply.json() });
  window.study = async (path, body) => read(await fetchStudy(path, initOf(body)));
  window.both = (path, body) => Promise.all([study(path, body), fetch(path, initOf(body)).then(read)]);
  window.fetchStudy = fetchStudy;
}"""
COMPARE_PUZZLES = """async (ids) => {
  const sorted = (_, value) => value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const found = { compared: 0, different: [] };
  const compare = async (path, body) => {
    const [ours, theirs] = await both(path, body);
    found.compared++;
    const same = JSON.stringify(ours, sorted) === JSON.stringify(theirs, sorted);
    if (theirs.status !== 200 || !same) found.different.push([path, body]);
    return theirs.json;
  };
  for (const id of ids) {
    const { position } = await compare(`/api/puzzles/${id}`);
    await Promise.all([null, ...position.legal].map((play) => compare(`/api/puzzles/${id}/answer`, { play })));
  }
  return found;
}"""


def with_study(page):
    page.goto("/healthz")
    page.evaluate(HELPERS)
    return page


@pytest.fixture
def page(open_page):
    return with_study(open_page())


def both(page, path, body=None):
    return page.evaluate("([path, body]) => both(path, body ?? undefined)", [path, body])


def test_puzzles_and_every_legal_play_of_them_are_answered_as_by_the_server(page):
    problems = dict([*catalog.puzzles().items(), *catalog.retired().items()][::12]) | examples()
    replies = sum(2 + len(problem.view.legal) for problem in problems.values())
    assert page.evaluate(COMPARE_PUZZLES, [*problems]) == {"compared": replies, "different": []}


def test_lessons_lists_and_refusals_are_the_servers(page):
    lessons = [f"lessons/{title['id']}" for title in both(page, "/api/lessons")[1]["json"]]
    drills = [f"drills?kind={kind}&seed=3" for kind in get_args(Kind)]
    missing = ["lessons/none", "puzzles/none", "puzzles/0", "puzzles/constructor"]
    for path in ["setup", "strategy", "lessons", "puzzles", "puzzles/today", *lessons, *drills, *missing]:
        ours, theirs = both(page, f"/api/{path}")
        assert ours == theirs, path
        assert ours["status"] == (404 if path in missing else 200)
    for path, body, refusal in [
        ("puzzles/none/answer", {"play": None}, (404, "no_such_puzzle")),
        ("puzzles/today/answer", {"play": "6-6 on 0-0"}, (422, "illegal_play")),
        ("drills?kind=none", None, (422, "bad_request")),
    ]:
        assert [(each["status"], each["json"]["code"]) for each in both(page, f"/api/{path}", body)] == [refusal] * 2
    assert page.evaluate("fetchStudy('/api/tables/any', {})") is None


def test_todays_puzzle_goes_by_the_devices_calendar(open_page):
    page = open_page(timezone_id="Pacific/Kiritimati")
    page.clock.set_fixed_time(datetime(2031, 3, 1, 0, 30, tzinfo=timezone(timedelta(hours=14))))
    listed = with_study(page).evaluate("study('/api/puzzles')")["json"]
    assert listed["today"] == catalog.of_the_day(date(2031, 3, 1)).id


def test_a_file_that_failed_is_fetched_again_and_drills_do_not_soon_repeat(page):
    page.route("**/study/*", lambda route: route.abort(), times=1)
    assert page.evaluate("study('/api/drills').catch((error) => error.name)") == "TypeError"
    replies = page.evaluate("Promise.all(Array.from({length: 20}, () => study('/api/drills?kind=doubles')))")
    assert len({json.dumps(question) for reply in replies for question in reply["json"]["count"]}) == 120
