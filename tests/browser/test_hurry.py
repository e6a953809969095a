"""HURRY, on which many tests rest."""

from tests.browser.pages import BLANK
from tests.browser.playing import HURRY


def test_a_toast_keeps_its_time_while_other_timers_are_hurried(page):
    page.add_init_script(HURRY)
    page.goto(BLANK)
    outlasts_a_longer_timer = page.evaluate(
        """async () => {
            (await import("/static/lib/toast.js")).toast("Hello");
            await new Promise((resolve) => setTimeout(resolve, 5000));
            return Boolean(document.querySelector(".toast"));
        }"""
    )
    assert outlasts_a_longer_timer
