"""A game on the device outlasts a reload, a killed worker and a second tab."""

import pytest

from tests.browser.offline import eventually, play_a_tile, stored_events
from tests.browser.playing import HURRY, button, hand, next_control, places, playable
from tests.browser.site.test_backup import choose
from tests.js.backup.test_format import FORMAT_1

# The worker ends once it has stored a play, and before it has told the page.
DIE_BEFORE_ANSWERING = """() => {
    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (message) {
        self.postMessage = () => {};
        postMessage.call(this, message);
        close();
    };
}"""
# The worker reads only the first `count` events until it has tried to write, as if another tab wrote in between.
READ_TOO_EARLY = """(count) => {
    const { getAll, add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (range) {
        return getAll.call(this, range, self.hasWritten ? undefined : count);
    };
    IDBObjectStore.prototype.add = function (...given) {
        self.hasWritten = true;
        return add.apply(this, given);
    };
}"""
NOTE_REFUSALS = """() => {
    const post = self.postMessage;
    self.refusals = [];
    self.postMessage = (message) => {
        if (message.answer?.status >= 400) self.refusals.push(JSON.parse(message.answer.body).code);
        post(message);
    };
}"""


@pytest.fixture
def page(open_site):
    """In a game against `easy`, on the player's turn."""
    page = open_site(reduced_motion="reduce")
    page.context.add_init_script(HURRY)
    page.goto("./")
    button(page, "Play now").tap(timeout=60_000)
    playable(page).first.wait_for(timeout=60_000)
    return page


def tiles(page):
    next_control(page)
    return sorted(hand(page).get_by_role("button").evaluate_all("(all) => all.map((it) => it.ariaLabel.slice(0, 3))"))


def plays_by_the_person(page):
    return [body for kind, _, body in stored_events(page) if kind == "played" and '"seat":0' in body]


def test_a_reload_shows_the_same_game(page):
    play_a_tile(page)
    held, events = tiles(page), stored_events(page)
    page.reload()
    assert (tiles(page), stored_events(page)) == (held, events)
    play_a_tile(page)
    assert len(plays_by_the_person(page)) == 2


@pytest.mark.parametrize("death", ["() => close()", DIE_BEFORE_ANSWERING], ids=["idle", "after storing"])
def test_a_play_is_made_once_though_the_worker_is_killed(page, death):
    (worker,) = page.workers
    worker.evaluate(death)
    play_a_tile(page)
    next_control(page)
    eventually(page, lambda: page.workers and worker not in page.workers)
    assert len(plays_by_the_person(page)) == 1
    play_a_tile(page)
    assert len(plays_by_the_person(page)) == 2


@pytest.mark.parametrize("at_once", [False, True], ids=["one after the other", "at the same moment"])
def test_two_tabs_follow_one_game_and_cannot_both_take_a_turn(page, at_once):
    other = page.context.new_page()
    other.goto(page.url)
    assert tiles(other) == tiles(page)
    play_a_tile(other)
    held = tiles(other)
    eventually(page, lambda: tiles(page) == held)

    # This tab now hears nothing from the other, as one that the phone has put to sleep.
    other.workers[0].evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    page.workers[0].evaluate(NOTE_REFUSALS)
    if at_once:
        page.workers[0].evaluate(READ_TOO_EARLY, len(stored_events(page)))
    play_a_tile(other)
    held, events = tiles(other), stored_events(other)
    assert tiles(page) != held
    if playable(page).count():
        playable(page).first.tap()
        if places(page).count():
            places(page).first.tap()
    else:
        next_control(page).tap()
    eventually(page, lambda: tiles(page) == held)
    assert stored_events(page) == events
    assert page.workers[0].evaluate("[refusals, Boolean(self.hasWritten)]") == [["stale"], at_once]


@pytest.mark.parametrize("kept", ["a game", "a scorecard", "a saved file"])
def test_firefox_is_asked_for_lasting_storage_once_the_device_has_the_only_copy(open_site, kept):
    page = open_site(user_agent="Mozilla/5.0 Firefox/140.0")
    page.add_init_script("navigator.storage.persist = async () => (self.asked = true)")
    page.goto("./#/score" if kept == "a scorecard" else "./")
    assert not page.evaluate("self.asked")
    if kept == "a saved file":
        choose(page, FORMAT_1.read_bytes())
    else:
        page.get_by_role("button", name="Play now" if kept == "a game" else "Start").tap()
    page.wait_for_function("() => self.asked", timeout=60_000)
