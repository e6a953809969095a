"""The turn chime under Safari's rules for audio, which the other engines do not have."""

import pytest

# Audio starts only during an event from the user, and an interrupted context never starts again.
SAFARI_AUDIO = """
    navigator.audioSession = { type: "auto" };
    window.contexts = [];
    window.heard = [];
    window.AudioContext = class extends OfflineAudioContext {
        #state = "suspended";
        #waiting = [];
        constructor() {
            super(1, 44100, 44100);
            contexts.push(this);
        }
        get state() { return this.#state; }
        interrupt() { this.#state = "interrupted"; }
        async close() { this.#state = "closed"; }
        resume() {
            const resumed = new Promise((resolve) => this.#waiting.push(resolve));
            if (window.event?.isTrusted && this.#state === "suspended") {
                this.#state = "running";
                for (const resolve of this.#waiting) resolve();
            }
            return resumed;
        }
    };
    OscillatorNode.prototype.stop = () => {};
    OscillatorNode.prototype.start = function () {
        heard.push([this.context.state, navigator.audioSession.type]);
    };
"""
CHIME = [["running", "ambient"]] * 2


@pytest.fixture
def page(open_page):
    page = open_page()
    page.add_init_script(SAFARI_AUDIO)
    page.goto("/")
    page.evaluate(
        """async () => {
            window.store = await import("/static/lib/storage/store.js");
            window.turnAlert = new (await import("/static/table/live/turn-alert.js")).TurnAlert();
        }"""
    )
    return page


def tap(page):
    page.touchscreen.tap(2, 2)


def notes_of_next_turn(page):
    page.evaluate("() => { turnAlert.show(''); turnAlert.show('Your turn', 'All Fives', true); }")
    return page.evaluate("heard.splice(0)")


def test_the_chime_sounds_after_any_tap_and_again_after_an_interruption(page):
    page.evaluate("store.saveSettings({ chime: true })")
    tap(page)
    assert notes_of_next_turn(page) == CHIME
    page.evaluate("contexts.at(-1).interrupt()")
    assert notes_of_next_turn(page) == []
    tap(page)
    assert notes_of_next_turn(page) == CHIME


def test_a_chime_that_was_held_back_does_not_sound_at_a_later_tap(page):
    page.evaluate("store.saveSettings({ chime: true })")
    assert notes_of_next_turn(page) == []
    page.wait_for_timeout(600)
    tap(page)
    assert page.evaluate("heard") == []


def test_with_sound_off_a_tap_opens_no_audio(page):
    tap(page)
    assert page.evaluate("contexts.length") == 0
