"""Does things at random on a few devices, and checks after each what must always be true."""

import json
import random
import re
import time
import urllib.error
from collections import Counter
from contextlib import contextmanager

from tests.browser.explore.device import Device

ACTIONS = {"tap": 76, "double-tap": 12, "reload": 3, "back": 3, "drop": 4, "lose replies": 2}
TYPED = ["Dee", "<b>Zoë</b>", "7", "13", "0", "", "李"]
GAME_PATH = re.compile("/(t|score)/")
POINTS_KEY = re.compile(r"(\d+) for (.+)")


class Explorer:
    patience_seconds = 20

    def __init__(self, open_page, server, seed):
        self.server = server
        self.devices = []
        self.games = []
        """The paths of the game that the devices share, and of those after it. One that strays returns to the last."""
        self.points_tapped = Counter()
        """By side's name and points, how often that key of a card was pressed."""
        self.tiles_seen = {}
        """By deal and tile, the device that showed it in a hand."""
        self.steps = []
        self._open_page = open_page
        self._rng = random.Random(seed)
        (server.folder / "seed").write_text(str(seed))

    def add_device(self, name, **options):
        self.devices.append(device := Device(name, self._open_page, self.server, **options))
        device.open("/")
        return device

    def wander(self, steps, onward, allowed=lambda _device, _control: True):
        """`onward` matches the names of controls that move the game on. They are tapped more often than the rest."""
        self.check()
        for _ in range(steps):
            controls = {each: [one for one in each.controls if allowed(each, one)] for each in self.devices}
            moves = [(each, one) for each in self.devices for one in controls[each] if re.match(onward, one.name)]
            moves = [(each, one) for each, one in moves if self._is_in_game(each)]
            astray = [each for each in self.devices if each.network.state != "up" or not self._is_in_game(each)]
            device = self._rng.choice(self.devices + astray)
            # A link leaves the game, so it gets a third of a button's chance.
            offered = [one for one in controls[device] for _ in range(1 if one.role == "link" else 3)]
            control = self._rng.choice(offered or [None])
            (action,) = self._rng.choices(list(ACTIONS), ACTIONS.values())
            if moves and self._rng.random() < 0.7:
                device, control = self._rng.choice(moves)
            self._act(device, action, control)
            self._note_next_game()
            self.check()

    def _is_in_game(self, device):
        # Any card counts, because the next one can be begun with no network.
        return device.path in self.games or all(str(path).startswith("/score/") for path in (device.path, *self.games))

    def _note_next_game(self):
        last = self.stored(self.games[-1]) or {}
        if following := last.get("next") or (last.get("rematch") or {}).get("id"):
            self.games.append(f"{self.games[-1].rpartition('/')[0]}/{following}")

    def _act(self, device, action, control):
        def note(what):
            self.steps.append(f"{len(self.steps) + 1}. {device.name} at {device.path}: {what}")

        chance = self._rng.random()
        if device.network.state != "up" and chance < 0.4:
            note("network back")
            device.set_network("up")
        elif not self._is_in_game(device) and (chance > 0.5 or not control):
            note(f"open {self.games[-1]}")
            device.open(self.games[-1])
        elif action in ("drop", "lose replies"):
            note(action)
            device.set_network("down" if action == "drop" else "deaf")
        elif action in ("reload", "back"):
            note(action)
            getattr(device, action)()
        elif control:
            gap_ms = self._rng.choice([0, 80, 200]) if action == "double-tap" else None
            text = self._rng.choice(TYPED) if control.role == "textbox" else None
            note(f"{action} {control.role} {control.name!r}" + f" and type {text!r}" * (text is not None))
            if device.tap(control, chance, gap_ms) and text is not None:
                device.type(text)

    def check(self):
        for device in self.devices:
            self._await(device.look, f"{device.name} has a blank page")
            assert not device.errors, f"{device.name} had a script error: {device.errors}"
            while device.reports:
                report = device.reports.pop(0)
                (self._check_hand if report["kind"] == "hand" else self._check_tap)(device, report)

    def _check_hand(self, device, hand):
        shows = f"{device.name} shows {hand['tiles']}"
        assert "owner" in hand, f"{shows}, which are not a hand that it was sent"
        others = set(hand["named"]) - {hand["owner"]}
        assert not others, f"{shows}, the tiles of {hand['owner']}, while it names {others}"
        for tile in hand["tiles"]:
            first = self.tiles_seen.setdefault((hand["deal"], tile), device)
            assert first is device, f"{shows}, but {tile} is in the hand on {first.name}"

    def _check_tap(self, device, tap):
        assert not tap["isSecond"], f"On {device.name}, the second tap of a double tap reached {tap['name']!r}"
        if key := POINTS_KEY.fullmatch(tap["name"]):
            self.points_tapped[key[2], int(key[1])] += 1

    def _await(self, is_done, failure):
        deadline = time.monotonic() + self.patience_seconds
        while not is_done():
            assert time.monotonic() < deadline, failure() if callable(failure) else failure
            self.devices[0].page.wait_for_timeout(30)

    def stored(self, path):
        """The server's table or card for a page's address, or None."""
        api = path.replace("/t/", "/api/tables/").replace("/score/", "/api/scorecards/")
        try:
            return json.loads(self.server.get(api))
        except urllib.error.HTTPError as error:
            if error.code not in (404, 410):
                raise
        return None

    def settle(self, path):
        """Brings the networks back. Each device must catch up by itself where it is, and then agree at `path`."""
        self.steps.append("every network is back")
        for device in self.devices:
            device.set_network("up")
        for device in self.devices:
            if GAME_PATH.match(device.path or "") and device.scores():
                self._await_scores(device)
        for device in self.devices:
            if device.path != path or not device.scores():
                self.steps.append(f"{device.name} opens {path}")
                device.open(path)
        for device in self.devices:
            assert device.path, f"{device.name} could not open {path}"
            self._await_scores(device)
        self.check()

    def _await_scores(self, device):
        def expected():
            stored = self.stored(device.path)
            return set(enumerate(stored["scores"])) if stored and stored.get("phase") != "waiting" else set()

        self._await(
            lambda: not GAME_PATH.match(device.path or "") or device.scores() == expected(),
            lambda: f"{device.name} shows the scores {device.scores()} at {device.path}; the server has {expected()}",
        )

    def check_each_tap_counted_once(self, path):
        def written():
            card = self.stored(path)
            return Counter((card["sides"][entry["side"]], entry["points"]) for entry in card["entries"])

        self._await(
            lambda: written() == self.points_tapped,
            lambda: f"Taps lost: {self.points_tapped - written()}. Counted twice: {written() - self.points_tapped}",
        )


@contextmanager
def exploring(open_page, server, seed, pictures):
    """A failure is given the seed and the steps, and leaves a picture of each device in any folder of `pictures`."""
    explorer = Explorer(open_page, server, seed)
    try:
        yield explorer
    except Exception as failure:
        where = f"Screenshots are in {pictures}" if pictures else "For screenshots, add --paint"
        failure.add_note("\n".join([f"Seed {seed}. {where}. The steps:", *explorer.steps]))
        for device in explorer.devices if pictures else ():
            device.page.screenshot(path=pictures / f"{device.name}.png")
        raise
    finally:
        for device in explorer.devices:
            device.close()
