"""Shows the page any moment of a hand of Texas 42 at once, by speaking to it in the place of its socket."""

from allfives.games.texas42.views import game_fields
from tests.browser.pages import start_game, view_of
from tests.browser.staging import FAKE_SOCKET

# Seat 0 has four doubles, for a plunge. Seat 1 has low tiles, for nello.
DEAL = (
    "6-6 5-5 4-4 3-3 6-5 5-4 4-2",
    "0-0 1-0 2-0 3-0 2-1 3-1 4-1",
    "6-4 5-3 5-2 6-1 1-1 4-0 6-0",
    "2-2 6-3 6-2 5-1 5-0 4-3 3-2",
)


class Stage:
    """A table seen from seat 0, or by a spectator. With `names`, people have those; otherwise the others are CPUs."""

    def __init__(self, page, names=None, watching=False, **settings):
        self.page, self.seat = page, None if watching else 0
        page.add_init_script(FAKE_SOCKET)
        page.route("**/hands", lambda route: route.fulfill(json={"hands": []}))
        table = start_game(page, "social-42", ("Ann", *["cpu:medium"] * 3), **settings)
        self.view = view_of(page, table)
        if watching:
            page.evaluate("(id) => import('/static/lib/storage/store.js').then((store) => store.removeGame(id))", table)
            page.reload()
            del self.view["seat"], self.view["hand"]
        page.wait_for_function("() => window.socket")
        for seat, name in zip(self.view["seats"], names or (), strict=False):
            seat.update(name=name, kind="person", level=None)

    def show(self, hand):
        """Each is given a new hand's number, so that it is not taken for the last with moves taken back."""
        self.view["seq"] += 100
        self.view["hand_number"] += 1
        phase = "playing" if not hand.end else "between-hands" if hand.game_winner is None else "over"
        rules = {"rules": str(hand.rules), "options": hand.rules.options}
        fields = game_fields(hand.rules, hand, self.seat, None)
        view = {**self.view, **fields, **rules, "phase": phase, "winner": hand.game_winner}
        self.page.evaluate("(view) => socket.say(view)", view)
        self.page.locator(".trick-board").wait_for(state="attached")
